"""The best bot: it weighs the hand that each move leaves, and remembers where the black sheep went.

Moves are valued in penalty points, higher being better. The weights are estimates: check any change
with benchmarks/bots.py.
"""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import prod, sqrt
from statistics import NormalDist, fmean

from games.blacksheep.cards import Card, Special, deck, hand_penalty, penalty, sheep_in
from games.blacksheep.events import Event
from games.blacksheep.memory import ALL_BLACK_SHEEP, BlackSheepMemory
from games.blacksheep.moves import Call, Draw, Move, Show, Swap, Take
from games.blacksheep.rules import fox_cost
from games.blacksheep.seat_view import SeatView

ROUND_WON = 200.0
KNOCKED_OUT = 300.0
CARD_BURDEN = 10.0  # Each card stands between a hand and going out, whatever its points.
DRAWN_CARD_BURDEN = 16.0
KEPT_CARD_WORTH = {Special.KING: 25.0, Special.FOX: 18.0, Special.FARMER: 18.0, Special.BLACK: 10.0}
READY_HAND_WORTH = 15.0  # For a hand that can play whatever the pen shows.
KNOCKOUT_TRAP_WORTH = 30.0
CLOSE_TO_OUT = 2
CALL_CONFIDENCE = 0.8
CALL_CONFIDENCE_IN_DANGER = 0.6


def choose_turn(view: SeatView, history: Sequence[Event], rng: random.Random) -> Move:
    memory = BlackSheepMemory.recall(view, history)
    moves = [move for move in view.legal_turns if move not in (Call(), Swap(None))]
    moves = [move for move in moves if not memory.gives_knockout(move)]
    rng.shuffle(moves)  # Breaks ties, so that it does not always pick on the same seat.
    best = max(moves, key=lambda move: _value(memory, move))
    goes_out = len(view.shed_by(best)) == len(view.hand)
    if Call() in view.legal and not goes_out and _call_pays(memory):
        return Call()
    return best


def _value(memory: BlackSheepMemory, move: Move) -> float:
    view = memory.view
    left = list((Counter(view.hand) - Counter(view.shed_by(move))).elements())
    if isinstance(move, Take):
        left.append(view.pen[-1].card)
    value = _hand_value(memory, left) if left else ROUND_WON

    match move:
        case Swap(to=int(to)):
            return value - KNOCKED_OUT * memory.swap_knockout_chance(to)
        case Draw() | Show():
            count = fox_cost(view.options, move.number) if isinstance(move, Show) else 1
            chance = memory.draw_knockout_chance(count)
            return chance * ROUND_WON + (1 - chance) * (value - count * DRAWN_CARD_BURDEN)
        case _:
            return value


def _hand_value(memory: BlackSheepMemory, hand: Sequence[Card]) -> float:
    view = memory.view
    value = -hand_penalty(hand) - CARD_BURDEN * len(hand)
    value += READY_HAND_WORTH * _share_of_pens_playable(hand, view.options.within)
    if not _in_danger(view):
        value += sum(KEPT_CARD_WORTH[card] for card in hand if isinstance(card, Special))
    if hand.count(Special.BLACK) == ALL_BLACK_SHEEP - 1 and not memory.unseen:
        # Another player holds the third, and may well swap it here.
        value += KNOCKOUT_TRAP_WORTH
    return value


def _share_of_pens_playable(hand: Sequence[Card], within: int) -> float:
    sheep = sheep_in(hand)
    pens = set(sheep)
    for one, other in combinations(sheep, 2):
        pens.update((one + other, abs(one - other)))
    return sum(1 <= pen <= within for pen in pens) / within


def _rivals(view: SeatView) -> list[int]:
    return [seat for seat in range(len(view.hand_sizes)) if seat != view.seat]


def _in_danger(view: SeatView) -> bool:
    """Whether someone could go out with their next turn."""
    return any(view.hand_sizes[seat] <= CLOSE_TO_OUT for seat in _rivals(view))


def _call_pays(memory: BlackSheepMemory) -> bool:
    needed = CALL_CONFIDENCE_IN_DANGER if _in_danger(memory.view) else CALL_CONFIDENCE
    return _chance_of_lowest_hand(memory) >= needed


def _chance_of_lowest_hand(memory: BlackSheepMemory) -> float:
    """Takes each rival's hidden cards for a random sample of those not in sight, and their sum for normal."""
    view = memory.view
    out_of_sight = Counter(deck(view.options.within))
    out_of_sight.subtract([*view.hand, *(laid.card for laid in view.pen)])
    out_of_sight[Special.BLACK] = memory.unseen
    # Farmers and foxes are played sooner or later, so few of them are in a hand by the time a call is near.
    points = [penalty(card) for card in out_of_sight.elements() if card not in (Special.FARMER, Special.FOX)]
    mean = fmean(points)
    variance = fmean((point - mean) ** 2 for point in points)

    def chance_of_beating(seat: int) -> float:
        hidden = memory.hidden_in(seat)
        expected = memory.known[seat] * penalty(Special.BLACK) + hidden * mean
        if not hidden or not variance:
            return float(hand_penalty(view.hand) < expected)
        return 1 - NormalDist(expected, sqrt(hidden * variance)).cdf(hand_penalty(view.hand))

    return prod(map(chance_of_beating, _rivals(view)))
