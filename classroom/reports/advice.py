"""What a teacher might do next: whom to help, and whom to teach together."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from classroom.models import User
from classroom.reports.answer_lines import fact_text
from classroom.reports.standing import Difficulty, Standing
from practice.learning.strategies import Strategy
from practice.wording import STRATEGY_NAMES

FACTS_NAMED = 3
SMALLEST_GROUP, LARGEST_GROUP = 2, 6
MOST_GROUPS = 3


@dataclass(frozen=True)
class Help:
    child: User
    difficulty: Difficulty

    @property
    def strategy_name(self) -> str:
        return str(STRATEGY_NAMES[self.difficulty.strategy])

    @property
    def facts(self) -> list[str]:
        return [fact_text(fact) for fact in self.difficulty.facts[:FACTS_NAMED]]


@dataclass(frozen=True)
class SmallGroup:
    strategy: Strategy
    is_speed: bool
    children: list[User]

    @property
    def strategy_name(self) -> str:
        return str(STRATEGY_NAMES[self.strategy])


def who_needs_help(children: Sequence[User], standings: Mapping[int, Standing]) -> list[Help]:
    """Each with their weakest strategy; first the child with most to mend."""
    in_need = [child for child in children if standings[child.pk].weak]
    in_need.sort(key=lambda child: -sum(each.weight for each in standings[child.pk].weak))
    return [Help(child, standings[child.pk].weak[0]) for child in in_need]


def small_groups(children: Sequence[User], standings: Mapping[int, Standing]) -> list[SmallGroup]:
    """No child is in two, so they can all sit down at once. Being right comes before being quick."""
    free, groups = list(children), list[SmallGroup]()
    difficulties: list[Callable[[User], Sequence[Difficulty]]] = [
        lambda child: standings[child.pk].weak,
        lambda child: () if standings[child.pk].weak else standings[child.pk].slow,
    ]
    for difficulties_of in difficulties:
        while len(groups) < MOST_GROUPS and (group := _neediest_group(free, difficulties_of)):
            groups.append(group)
            free = [child for child in free if child not in group.children]
    return groups


def _neediest_group(
    children: Sequence[User], difficulties_of: Callable[[User], Sequence[Difficulty]]
) -> SmallGroup | None:
    sharing: defaultdict[Strategy, list[Help]] = defaultdict(list)
    for child in children:
        for difficulty in difficulties_of(child):
            sharing[difficulty.strategy].append(Help(child, difficulty))
    possible = [
        sorted(group, key=lambda each: -each.difficulty.weight)[:LARGEST_GROUP]
        for group in sharing.values()
        if len(group) >= SMALLEST_GROUP
    ]
    if not possible:
        return None
    best = max(possible, key=lambda group: sum(each.difficulty.weight for each in group))
    members = {each.child for each in best}
    shared = best[0].difficulty
    return SmallGroup(shared.strategy, shared.is_speed, [child for child in children if child in members])
