"""What must hold throughout any game, tried on seeded random ones."""

import json
import random
from itertools import pairwise, product

import pytest

from games.sheepland.events import Event
from games.sheepland.island import REGIONS, SPACES, TERRAINS
from games.sheepland.legality import cost_of, legal_moves, refusal_of
from games.sheepland.moves import Buy, Colour, Herd, Place, Walk, parse_move
from games.sheepland.records import dump_position, dump_record, load_position, replay
from games.sheepland.rules import play
from games.sheepland.scoring import scores
from games.sheepland.seat_view import view_for
from games.sheepland.state import Edition
from tests.games.sheepland.tables import random_game, with_other_secrets


@pytest.fixture(params=list(product(Edition, (2, 3, 4))), ids=lambda table: f"{table[0]}-{table[1]}")
def games(request):
    return [random_game(*request.param, seed) for seed in range(10)]


def conceivable_moves(position):
    yield from map(Place, SPACES)
    for space in {"s01", *(space for seat in position.shepherds for space in seat)}:
        yield from (Walk(space, to) for to in [*SPACES, "s00"])
        yield from (Herd(space, colour, region) for colour in Colour for region in [*REGIONS, "moon"])
        yield from (Buy(space, terrain) for terrain in [*TERRAINS, "town", "moon"])


def test_no_sheep_coin_or_tile_is_lost(games):
    for positions, events, _ in games:
        paid = 0
        for position, event in zip(positions[1:], events, strict=True):
            paid += event.paid
            assert sum(position.white) + (position.black in REGIONS) == 19
            assert min(*position.white, *position.coins) >= 0
            assert sum(position.coins) + paid == sum(positions[0].coins)
            assert sum(map(len, position.tiles)) == len(position.seats) + sum(position.prices)
            assert len(position.blocked) == len(position.fences) + sum(map(len, position.shepherds))


def test_only_the_seat_to_play_has_a_move_and_it_always_has_one(games):
    for positions, _, _ in games:
        for position in positions:
            able = [seat for seat in position.seats if legal_moves(position, seat)]
            assert able == ([] if position.ended else [position.turn])


def test_exactly_the_listed_moves_are_accepted(games):
    for positions, _, _ in games[:2]:
        for position in positions:
            listed = legal_moves(position, position.turn)
            accepted = {
                move for move in conceivable_moves(position) if not refusal_of(position, position.turn, move)
            }
            assert (set(listed), len(listed)) == (accepted, len(accepted))
            assert all(parse_move(str(move)) == move for move in listed)
            assert set(legal_moves(position, position.turn, jumps=False)) == {
                move for move in listed if not (isinstance(move, Walk) and cost_of(position, move))
            }


def test_every_game_ends_as_its_edition_says(games):
    for positions, events, _ in games:
        last = positions[-1]
        if last.edition is Edition.LONG:
            final_turns = [p for p in positions[:-1] if not p.done and len(p.fences) >= 20]
            assert (len(last.fences), len(final_turns)) == (32, 12)
        else:
            assert 20 <= len(last.fences) <= 32
            assert events[-1].seat == last.seats[-1]


def test_events_tell_of_every_fence_and_hop(games):
    for positions, events, _ in games:
        for (before, position), event in zip(pairwise(positions), events, strict=True):
            assert position.fences - before.fences == {event.fence} - {None}
            is_black_herd = isinstance(event.move, Herd) and event.move.colour is Colour.BLACK
            herded = event.herded_to if is_black_herd else before.black
            assert position.black == (event.roll.to if event.roll else herded)
            assert Event.from_json(json.loads(json.dumps(event.to_json()))) == event


def test_no_view_or_event_depends_on_another_seats_starting_tile(games):
    rng = random.Random(0)
    for positions, events, _ in games[:3]:
        for position, event in zip(positions, events, strict=False):
            for seat in position.seats:
                redealt = with_other_secrets(position, seat, rng)
                assert view_for(redealt, seat) == view_for(position, seat)
                assert view_for(position, seat).tiles == position.tiles[seat]
            assert play(redealt, event.seat, event.move, lambda roll=event.roll: roll.number)[1] == event


def test_the_end_shows_the_scores_but_still_no_starting_tile(games):
    last = games[0][0][-1]
    view = view_for(last, 0)

    assert view.scores == scores(last)
    assert view.board.tiles == tuple(tiles[1:] for tiles in last.tiles)
    with pytest.raises(ValueError, match="no seat -1"):
        view_for(last, -1)


def test_every_position_survives_storage(games):
    for positions, _, _ in games[:3]:
        loaded = [load_position(p.edition, json.loads(json.dumps(dump_position(p)))) for p in positions]
        assert loaded == positions
        assert len({*loaded, *positions}) == len(positions)


def test_a_record_from_any_point_replays_to_the_same_game(games):
    for seed, (positions, events, _) in enumerate(games):
        start = seed * len(events) // len(games)
        rest = events[start:]
        record = dump_record(
            positions[start], [(e.seat, e.move) for e in rest], [e.roll.number for e in rest if e.roll]
        )
        result = replay(json.loads(json.dumps(record)))

        assert (result["refused"], result["position"]) == (None, dump_position(positions[-1]))
        assert result["scores"] == list(scores(positions[-1]))
