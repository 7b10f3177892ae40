"""Properties that hold throughout seeded random rounds, for every deck, mode and size of table."""

import json
import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice, product

import pytest

from games.blacksheep.bots import Level, choose_turn
from games.blacksheep.cards import Laid, Options, deck, in_order
from games.blacksheep.events import Event
from games.blacksheep.hints import suggest
from games.blacksheep.legality import refusal_of
from games.blacksheep.moves import Match, Pair, Show, Swap, parse_move
from games.blacksheep.records import dump_position, dump_record, load_position, replay
from games.blacksheep.rules import Ending, legal_moves, play
from games.blacksheep.seat_view import view_for
from games.errors import RuleError
from tests.games.blacksheep.tables import random_game, unshuffled

TABLES = list(product([5, 10, 20], [False, True], range(2, 7)))
every_table = pytest.mark.parametrize(("within", "gentle", "seats"), TABLES)


@cache
def games(within, gentle, seats):
    return [random_game(Options(within, gentle), seats, seed) for seed in range(2)]


def through_json(value):
    return json.loads(json.dumps(value))


@cache
def every_move(within, pen):
    """Includes numbers just outside the deck. Pairs start from `pen`; other starts are tried separately."""
    numbers = range(within + 2)
    laid = [Laid(number, king) for number in numbers for king in (False, True)]
    return [
        *map(parse_move, ["farmer", "fox", "call", "draw", "take", "baa", "catch"]),
        *map(Match, laid),
        *map(Show, [None, *numbers]),
        *map(Swap, [None, *range(-1, 7)]),
        *(Pair(pen, *rest) for rest in product("+-", laid, laid)),
    ]


def with_hidden_cards_redealt(round_, seat, rng):
    others = [other for other in round_.seats if other != seat]
    hidden = [*round_.draw, *(card for other in others for card in round_.hands[other])]
    cards = iter(rng.sample(hidden, len(hidden)))
    hands = tuple(
        in_order(islice(cards, len(hand))) if other in others else hand
        for other, hand in enumerate(round_.hands)
    )
    return replace(round_, hands=hands, draw=tuple(cards))


def test_the_random_rounds_reach_every_kind_of_move_and_ending():
    events = [event for table in TABLES for _, events, _ in games(*table) for event in events]

    assert len({type(event.move) for event in events}) == 11
    assert {event.ended for event in events} == {None, *Ending}
    assert any(event.reshuffled for event in events)


@every_table
def test_the_same_72_cards_are_always_on_the_table(within, gentle, seats):
    whole_deck = Counter(deck(within))
    for rounds, _, _ in games(within, gentle, seats):
        for round_ in rounds:
            held = [card for hand in round_.hands for card in hand]
            penned = [laid.card for laid in round_.pen]
            assert Counter([*held, *penned, *round_.draw, *round_.side]) == whole_deck


@every_table
def test_exactly_the_listed_moves_are_accepted(within, gentle, seats):
    rng = random.Random(seats)
    for rounds, _, _ in games(within, gentle, seats):
        for round_ in [*rng.choices(rounds, k=6), rounds[-1]]:
            pen = round_.pen_number if round_.pen else 1
            for seat in range(-1, seats + 1):
                listed = legal_moves(round_, seat)
                accepted = [move for move in every_move(within, pen) if not refusal_of(round_, seat, move)]
                assert Counter(accepted) == Counter(listed)
                for move in listed:
                    play(round_, seat, move, unshuffled)
                    if isinstance(move, Pair):
                        with pytest.raises(RuleError):
                            play(round_, seat, replace(move, pen=pen + 1), unshuffled)


@every_table
def test_hidden_cards_change_no_view_hint_or_bot_choice(within, gentle, seats):
    rng = random.Random(seats)
    for rounds, events, _ in games(within, gentle, seats):
        for index in range(0, len(events), 7):
            round_, history = rounds[index], events[:index]
            for seat in round_.seats:
                view = view_for(round_, seat)
                twin = view_for(with_hidden_cards_redealt(round_, seat, rng), seat)
                assert twin == view
                if seat == round_.turn:
                    assert suggest(view, history) == suggest(twin, history) in view.legal_turns
                    for level in Level:
                        choice = choose_turn(level, view, history, random.Random(index))
                        assert choice == choose_turn(level, twin, history, random.Random(index))
                        assert choice in view.legal_turns


@every_table
def test_an_event_does_not_tell_which_cards_were_drawn(within, gentle, seats):
    rng = random.Random(seats)
    for rounds, events, _ in games(within, gentle, seats):
        for round_, event in zip(rounds, events, strict=False):
            if event.drew:
                twin = with_hidden_cards_redealt(round_, event.seat, rng)
                _, seen = play(twin, event.seat, event.move, unshuffled)
                # Other cards may make or unmake a knockout, which is announced anyway.
                assert replace(seen, ended=None) == replace(event, ended=None)


@every_table
def test_a_record_replays_to_the_same_game(within, gentle, seats):
    for rounds, events, shuffles in games(within, gentle, seats):
        record = dump_record(rounds[0], [(event.seat, event.move) for event in events], shuffles)
        result = replay(through_json(record))

        assert result["refused"] is None
        assert result["position"] == dump_position(rounds[-1])


@every_table
def test_positions_and_events_survive_being_stored(within, gentle, seats):
    for rounds, events, _ in games(within, gentle, seats):
        for round_ in rounds[::-5]:
            assert load_position(round_.options, through_json(dump_position(round_))) == round_
        for event in events:
            assert Event.from_json(through_json(event.to_json())) == event


@pytest.mark.parametrize("seat", [-1, 2])
def test_there_is_no_view_from_a_seat_that_is_not_at_the_table(seat):
    [first, *_], _, _ = games(10, False, 2)[0]

    with pytest.raises(ValueError, match="no seat"):
        view_for(first, seat)
