import pytest

from games.blacksheep.records import GAME
from games.errors import RuleError
from games.models import Occupancy, Table
from games.tables import seating
from games.tables.pages import LUCK
from tests.cast import make_sitting
from tests.games.blacksheep.tables import spelled
from tests.games.tables.screens import Board, deal, everything_stored, seat

PATIENCE = seating.PATIENCE.total_seconds()


@pytest.mark.parametrize(
    ("devices", "bots"),
    [([1, 1], 0), ([2], 0), ([1], 2), ([1, 1, 1, 1], 0), ([2, 1], 2), ([6], 0), ([1], 5), ([1, 3, 1], 1)],
)
def test_any_mix_of_devices_and_bots_plays_a_lap(classroom, clock, devices, bots):
    screens = seat(classroom, devices, bots, gentle=True)
    screens[0].rig(*["1 2 3 4"] * (len(screens) + bots), pen="10", draw="1 " * 6)

    for screen in screens:
        assert screen.look().is_my_turn
        screen.play("draw")
    for _ in range(bots):
        clock.wait(2)
        screens[0].act("advance")

    assert list(screens[0].table.moves.values_list("seat", flat=True)) == list(range(len(screens) + bots))
    assert screens[0].look().is_my_turn


def test_each_device_is_dealt_its_own_seven_cards(classroom):
    screens = seat(classroom, [1, 1, 1])

    assert [screen.look().hand for screen in screens] == list(map(spelled, screens[0].round.hands))
    assert {len(hand) for hand in screens[0].round.hands} == {7}


def test_a_group_is_seated_whole_or_not_at_all(maya, classmate, clock):
    table = seating.open_table(seating.TablePlan(GAME, {}, size=2, bot_level=1, rounds=1), clock.now)
    seating.sit_down(table, [make_sitting(maya)], clock.now, LUCK)

    with pytest.raises(RuleError, match="no_room"):
        seating.sit_down(table, [make_sitting(classmate), make_sitting(maya)], clock.now, LUCK)
    assert Occupancy.objects.count() == 1

    seating.sit_down(table, [make_sitting(classmate)], clock.now, LUCK)
    assert Table.objects.get().phase == "playing"


def test_a_shared_tablet_shows_a_hand_only_when_its_owner_is_due_and_asks(classroom):
    ann, ben = deal(classroom, "1 2 3 4", "7 8 9 10", shared=True)

    for covered in (Board(ann.get("table")), ann.look(showing=""), ben.look()):
        assert (covered.hand, covered.values("data-uncover")) == ("", [ann.sitting])
    assert ann.look().hand == "1 2 3 4"

    handed_on = ann.play("draw")
    assert (handed_on.hand, handed_on.values("data-uncover")) == ("", [ben.sitting])
    assert ben.look().hand == "7 8 9 10"


def test_a_shared_tablet_shows_no_hand_while_someone_elsewhere_plays(classroom):
    ann, ben, cal = seat(classroom, [1, 2])

    assert (ben.look().hand, cal.look().hand) == ("", "")
    ann.play("draw")
    assert ben.look().hand


def test_a_robot_may_stand_in_only_for_the_child_who_has_kept_everyone_waiting(classroom, clock):
    ann, ben, cal = deal(classroom, "1 2 3 4", "7 8 9 10", "1 2 3 4")
    clock.wait(PATIENCE - 1)
    assert not ben.look().has("stand-in-0")
    assert ben.act("stand-in", seat=0)["refusal"] == "stale"
    clock.wait(1)
    before = everything_stored()

    assert {ben.act("stand-in", seat=number)["refusal"] for number in (cal.seat, 9, -1)} == {"stale"}
    assert ann.act("stand-in", seat=0)["refusal"] == "stale"
    assert everything_stored() == before

    assert ben.look().has("stand-in-0")
    ben.act("stand-in", seat=0)
    assert ben.act("advance").is_my_turn


def test_a_child_takes_their_seat_back_from_the_robot(classroom, clock):
    ann, ben = deal(classroom, "1 2 3 4", "7 8 9 10")
    clock.wait(PATIENCE)
    ben.act("stand-in", seat=0)
    assert ann.look().has("come-back")
    assert not ann.look().is_my_turn

    back = ann.act("come-back")
    ben.act("advance")

    assert (back.is_my_turn, back.hand, back.has("come-back")) == (True, "1 2 3 4", False)
    assert not ann.table.moves.exists()


def test_a_robot_standing_in_at_the_scores_lets_the_next_round_begin(classroom, clock):
    ann, ben = deal(classroom, "6", "7 8", rounds=2)
    ann.play("match 6")
    assert ann.act("ready")["phase"] == "scoring"
    clock.wait(PATIENCE)

    board = ann.act("stand-in", seat=ben.seat)

    assert (board["phase"], board["round"]) == ("playing", "2")


def test_a_seat_is_kept_for_a_child_who_goes_home_in_the_middle_of_a_game(classroom):
    ann, _ = deal(classroom, "1 2 3 4", "7 8 9 10")

    assert ann.post("leave").url == "/home/"
    assert ann.look().hand == "1 2 3 4"
