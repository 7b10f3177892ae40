"""Which moves are allowed, and why the others are not."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import assert_never

from games.blacksheep.cards import Card, Laid, Special, sheep_in
from games.blacksheep.moves import (
    Baa,
    Call,
    Catch,
    Draw,
    Farmer,
    Fox,
    Match,
    Move,
    Pair,
    Show,
    Swap,
    Take,
)
from games.blacksheep.state import Round


class Refusal(StrEnum):
    ROUND_OVER = "round_over"
    NO_SUCH_SEAT = "no_such_seat"  # The mover is not at the table, or a swap names no other player.
    NOT_YOUR_TURN = "not_your_turn"
    CARD_NOT_HELD = "card_not_held"
    KING_OUT_OF_RANGE = "king_out_of_range"
    NO_MATCH = "no_match"
    NOT_THE_PEN = "not_the_pen"  # The equation does not start from the pen's number.
    WRONG_SUM = "wrong_sum"  # Only for a pair with nothing else wrong, as it counts as a wrong answer.
    ANSWER_FARMER = "answer_farmer"
    ANSWER_FOX = "answer_fox"
    KING_NOT_A_SHEEP = "king_not_a_sheep"  # A king offered to a farmer.
    MUST_MATCH = "must_match"  # Taking the pen card while holding the sheep that the farmer wants.
    MUST_SHOW_SHEEP = "must_show_sheep"  # Showing a special card while holding a sheep.
    NOTHING_TO_ANSWER = "nothing_to_answer"  # A take or a show with no farmer or fox about.
    NO_SHEEP_FOR_SWAP = "no_sheep_for_swap"  # No sheep equals the size of that player's hand.
    SWAP_IS_POSSIBLE = "swap_is_possible"  # A swap given up although it would work.
    NO_NEED_TO_BAA = "no_need_to_baa"
    NOBODY_TO_CATCH = "nobody_to_catch"


def legal_moves(round_: Round, seat: int) -> list[Move]:
    """Every move that `seat` may make now, "baa" and "catch" included, in a fixed order."""
    if round_.ended:
        return []
    candidates: list[Move] = [Baa(), Catch()]
    if seat == round_.turn:
        candidates = [*_turn_candidates(round_), *candidates]
    return [move for move in candidates if refusal_of(round_, seat, move) is None]


def refusal_of(round_: Round, seat: int, move: Move) -> Refusal | None:
    """Why `seat` may not make `move`, or None if it may."""
    if round_.ended:
        return Refusal.ROUND_OVER
    if seat not in round_.seats:
        return Refusal.NO_SUCH_SEAT
    if isinstance(move, Baa):
        return None if round_.quiet == seat else Refusal.NO_NEED_TO_BAA
    if isinstance(move, Catch):
        return Refusal.NOBODY_TO_CATCH if round_.quiet in (None, seat) else None
    if seat != round_.turn:
        return Refusal.NOT_YOUR_TURN
    if round_.threat is Special.FARMER:
        return _farmer_answer_refusal(round_, move)
    if round_.threat is Special.FOX:
        return _fox_answer_refusal(round_.hands[seat], move)

    hand = round_.hands[seat]
    match move:
        case Match():
            return _match_refusal(round_, move)
        case Pair():
            return _pair_refusal(round_, move)
        case Swap():
            return _swap_refusal(round_, move)
        case Farmer():
            return _unless_held(hand, Special.FARMER)
        case Fox():
            return _unless_held(hand, Special.FOX)
        case Call():
            return _unless_held(hand, Special.BLACK)
        case Draw():
            return None
        case Take() | Show():
            return Refusal.NOTHING_TO_ANSWER
        case _:
            assert_never(move)


def true_pairs(hand: Sequence[Card], pen: int, within: int) -> Iterator[Pair]:
    """Every right equation that `hand` can lay on `pen`."""
    layable = [Laid(number) for number in sorted(set(sheep_in(hand)))]
    if Special.KING in hand:
        layable += [Laid(number, king=True) for number in range(1, within + 1)]
    for second in layable:
        gap = second.number - pen
        for first in layable:
            if first.number == abs(gap) and _holds(hand, first.card, second.card):
                yield Pair(pen, "+" if gap > 0 else "-", first, second)


def _turn_candidates(round_: Round) -> Iterator[Move]:
    """A short list that includes every legal turn; `refusal_of` alone decides which they are."""
    hand, pen = round_.hands[round_.turn], round_.pen_number
    yield from (Match(Laid(pen)), Match(Laid(pen, king=True)))
    yield from true_pairs(hand, pen, round_.options.within)
    yield from (Farmer(), Fox())
    yield from map(Swap, [*round_.seats, None])
    yield from map(Show, [*sorted(set(sheep_in(hand))), None])
    yield from (Call(), Take(), Draw())


def _farmer_answer_refusal(round_: Round, move: Move) -> Refusal | None:
    hand = round_.hands[round_.turn]
    match move:
        case Match(card=Laid(king=True)):
            return Refusal.KING_NOT_A_SHEEP
        case Match():
            return _match_refusal(round_, move)
        case Farmer():
            return _unless_held(hand, Special.FARMER)
        case Take():
            return Refusal.MUST_MATCH if round_.pen_number in hand else None
        case _:
            return Refusal.ANSWER_FARMER


def _fox_answer_refusal(hand: Sequence[Card], move: Move) -> Refusal | None:
    match move:
        case Show(number=int(number)):
            return _unless_held(hand, number)
        case Show():
            return Refusal.MUST_SHOW_SHEEP if sheep_in(hand) else None
        case Fox():
            return _unless_held(hand, Special.FOX)
        case _:
            return Refusal.ANSWER_FOX


def _match_refusal(round_: Round, move: Match) -> Refusal | None:
    if refusal := _laying_refusal(round_, move.card):
        return refusal
    return None if move.card.number == round_.pen_number else Refusal.NO_MATCH


def _pair_refusal(round_: Round, move: Pair) -> Refusal | None:
    if move.pen != round_.pen_number:
        return Refusal.NOT_THE_PEN
    if refusal := _laying_refusal(round_, move.first, move.second):
        return refusal
    return None if move.second.number == move.right_answer else Refusal.WRONG_SUM


def _laying_refusal(round_: Round, *cards: Laid) -> Refusal | None:
    if not _holds(round_.hands[round_.turn], *(laid.card for laid in cards)):
        return Refusal.CARD_NOT_HELD
    if any(laid.king and not 1 <= laid.number <= round_.options.within for laid in cards):
        return Refusal.KING_OUT_OF_RANGE
    return None


def _swap_refusal(round_: Round, move: Swap) -> Refusal | None:
    hand = round_.hands[round_.turn]
    if Special.BLACK not in hand:
        return Refusal.CARD_NOT_HELD
    others = [seat for seat in round_.seats if seat != round_.turn]
    reachable = [seat for seat in others if len(round_.hands[seat]) in hand]
    if move.to is None:
        return Refusal.SWAP_IS_POSSIBLE if reachable else None
    if move.to not in others:
        return Refusal.NO_SUCH_SEAT
    return None if move.to in reachable else Refusal.NO_SHEEP_FOR_SWAP


def _unless_held(hand: Sequence[Card], card: Card) -> Refusal | None:
    return None if card in hand else Refusal.CARD_NOT_HELD


def _holds(hand: Sequence[Card], *cards: Card) -> bool:
    return all(hand.count(card) >= cards.count(card) for card in cards)
