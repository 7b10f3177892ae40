"""The 36-fact check: its parallel forms, and its score against the two marks."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256

from practice.facts import Fact, Operation, facts_within
from practice.learning.strategies import Strategy, family_of, size_of, strategy_of

ADD, SUBTRACT = Operation.ADD, Operation.SUBTRACT
CHECK_LENGTH = 36
TWO_MINUTES_MS = 120_000
FOUR_MINUTES_MS = 240_000

# Half of each operation. Zero facts are a third of all those within 10, so they get less than their share.
MAKE_UP: dict[int, dict[tuple[Strategy, Operation], int]] = {
    10: {
        (Strategy.ZERO, ADD): 1,
        (Strategy.COUNT_ON, ADD): 8,
        (Strategy.DOUBLES, ADD): 2,
        (Strategy.PAIRS_TO_TEN, ADD): 3,
        (Strategy.COUNT_ON_THREE, ADD): 2,
        (Strategy.NEAR_DOUBLES, ADD): 2,
        (Strategy.ZERO, SUBTRACT): 2,
        (Strategy.COUNT_BACK, SUBTRACT): 6,
        (Strategy.THINK_ADDITION, SUBTRACT): 10,
    },
    20: {
        (Strategy.ZERO, ADD): 1,
        (Strategy.COUNT_ON, ADD): 3,
        (Strategy.DOUBLES, ADD): 2,
        (Strategy.PAIRS_TO_TEN, ADD): 1,
        (Strategy.COUNT_ON_THREE, ADD): 1,
        (Strategy.TEN_PLUS, ADD): 1,
        (Strategy.NEAR_DOUBLES, ADD): 2,
        (Strategy.KEEP_THE_TEN, ADD): 2,
        (Strategy.MAKE_TEN, ADD): 5,
        (Strategy.ZERO, SUBTRACT): 1,
        (Strategy.COUNT_BACK, SUBTRACT): 3,
        (Strategy.THINK_ADDITION, SUBTRACT): 4,
        (Strategy.KEEP_THE_TEN, SUBTRACT): 2,
        (Strategy.TAKE_TEN_FIRST, SUBTRACT): 2,
        (Strategy.BACK_THROUGH_TEN, SUBTRACT): 6,
    },
}
ROUNDS = 6


@dataclass(frozen=True)
class CheckScore:
    right_at_2: int
    right_at_4: int
    finish_ms: int | None  # None unless all 36 were answered in four minutes.
    meets_4: bool
    meets_2: bool


def check_form(within: int, number: int) -> tuple[Fact, ...]:
    if within not in MAKE_UP:
        raise ValueError(f"There is no check within {within}.")

    def luck(purpose: str, fact: Fact) -> bytes:
        # A hash, because `random` may shuffle differently in another Python.
        return sha256(
            f"{within} {number} {purpose} {fact.left}{fact.operation}{fact.right}".encode()
        ).digest()

    facts = [
        min(band, key=lambda fact: luck("pick", fact))
        for (strategy, operation), count in MAKE_UP[within].items()
        for band in _size_bands(within, strategy, operation, count)
    ]
    # Every run of six gets one fact from each sixth by difficulty, so stopping early is fair on any form.
    facts.sort(key=lambda fact: (list(Strategy).index(strategy_of(fact)), size_of(fact)))
    sixths = [
        sorted(facts[start : start + ROUNDS], key=lambda fact: luck("deal", fact))
        for start in range(0, CHECK_LENGTH, ROUNDS)
    ]
    runs = (sorted(run, key=lambda fact: luck("order", fact)) for run in zip(*sixths, strict=True))
    return tuple(fact for run in runs for fact in run)


def _size_bands(within: int, strategy: Strategy, operation: Operation, count: int) -> list[list[Fact]]:
    facts = [
        each for each in facts_within(within) if each.operation is operation and strategy_of(each) is strategy
    ]
    facts.sort(key=lambda fact: (size_of(fact), family_of(fact).whole))
    return [facts[len(facts) * band // count : len(facts) * (band + 1) // count] for band in range(count)]


def score_check(answers: Iterable[tuple[bool, int]]) -> CheckScore:
    """From one (correct, milliseconds since the start) for each fact answered."""
    in_order = sorted(answers, key=lambda answer: answer[1])[:CHECK_LENGTH]
    in_time = [(correct, ms) for correct, ms in in_order if ms <= FOUR_MINUTES_MS]
    right_at_2 = sum(correct for correct, ms in in_time if ms <= TWO_MINUTES_MS)
    right_at_4 = sum(correct for correct, _ in in_time)
    finish_ms = in_time[-1][1] if len(in_time) == CHECK_LENGTH else None
    return CheckScore(
        right_at_2, right_at_4, finish_ms, right_at_4 == CHECK_LENGTH, right_at_2 == CHECK_LENGTH
    )
