"""The facts that a teacher has assigned."""

from dataclasses import dataclass
from functools import lru_cache

from practice.facts import Fact, Operation, facts_within
from practice.learning.strategies import Strategy, strategy_of


@dataclass(frozen=True)
class Scope:
    within: int
    operations: frozenset[Operation] = frozenset(Operation)
    strategies: frozenset[Strategy] | None = None

    def facts_by_strategy(self) -> dict[Strategy, tuple[Fact, ...]]:
        """In teaching order. Strategies that leave nothing to ask, as making ten within 5, are ignored."""
        return _grouped(self.within, frozenset(self.operations), frozenset(self.strategies or Strategy))


@lru_cache(maxsize=256)
def _grouped(
    within: int, operations: frozenset[Operation], strategies: frozenset[Strategy]
) -> dict[Strategy, tuple[Fact, ...]]:
    facts = [fact for fact in facts_within(within) if fact.operation in operations or not operations]
    groups = {each: tuple(fact for fact in facts if strategy_of(fact) is each) for each in Strategy}
    in_range = {strategy: group for strategy, group in groups.items() if group}
    return {strategy: group for strategy, group in in_range.items() if strategy in strategies} or in_range
