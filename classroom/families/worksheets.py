"""A page of each child's own weak facts, for those without a tablet."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime

from django.utils import timezone

from classroom.families.summary import unmastered
from classroom.families.ten_frames import Box, Picture, empty_frames, picture_of
from classroom.models import Classroom, User
from classroom.reports.answer_lines import fact_text
from classroom.reports.figures import stage_of
from classroom.reports.standing import Standing, standings_of
from practice.facts import Fact, facts_within
from practice.learning.status import Status
from practice.learning.strategies import Strategy, strategy_of
from practice.models import ChildSettings, Sitting
from practice.models.sittings import Support

FACTS_A_SHEET = 10  # Each is asked twice.


@dataclass(frozen=True)
class Worksheet:
    child: User
    example: Picture
    columns: list[list[tuple[str, int]]]  # Each question with its answer.
    frames: list[list[Box]]  # To draw in.


def worksheets_of(children: Sequence[User], classroom: Classroom, now: datetime) -> list[Worksheet]:
    standings = standings_of([child.pk for child in children], classroom, now)
    today, limits = timezone.localdate(now, classroom.zone), _smaller_ranges(children, classroom.within)
    return [
        _worksheet(child, standings[child.pk], classroom.within, limits.get(child.pk), today)
        for child in children
    ]


def neediest_facts(
    standing: Standing, class_within: int, limit: int | None, rng: random.Random
) -> list[Fact]:
    """The worst first. A child with few weak facts gets ones not yet met, and then some to revise."""

    def shuffled(facts: Sequence[Fact]) -> list[Fact]:
        return rng.sample(facts, len(facts))

    still_open = shuffled(unmastered(standing))
    others = shuffled([fact for fact in facts_within(class_within) if strategy_of(fact) is not Strategy.ZERO])
    ranked = [
        *(fact for difficulty in standing.weak for fact in difficulty.facts),
        *(fact for fact in still_open if standing.status(fact) is Status.LEARNING),
        *(fact for difficulty in standing.slow for fact in difficulty.facts),
        *(fact for fact in still_open if strategy_of(fact) is not Strategy.ZERO),
        *(fact for fact in others if standing.status(fact) is Status.NOT_SEEN),
        *others,
    ]
    allowed = (fact for fact in dict.fromkeys(ranked) if limit is None or stage_of(fact) <= limit)
    return list(allowed)[:FACTS_A_SHEET]


def _smaller_ranges(children: Sequence[User], class_within: int) -> dict[int, int]:
    """For each child with smaller numbers, the range that a sitting would ask them from."""
    chosen = ChildSettings.objects.filter(child__in=children).values_list("child", "supports")
    return {
        child_id: Sitting(within=class_within, supports=supports).scope.within
        for child_id, supports in chosen
        if Support.SMALLER_NUMBERS in supports
    }


def _worksheet(
    child: User, standing: Standing, class_within: int, limit: int | None, today: date
) -> Worksheet:
    rng = random.Random(f"{child.pk} {today}")
    facts = neediest_facts(standing, class_within, limit, rng)
    first = rng.sample(facts, len(facts))
    # Turned by about half, so that no question stands beside or just after its twin.
    turn = len(first) // 2 + rng.randint(-1, 1)
    columns = [
        [(fact_text(fact), fact.result) for fact in each] for each in (first, first[turn:] + first[:turn])
    ]
    return Worksheet(child, picture_of(facts[0]), columns, empty_frames(max(map(stage_of, facts))))
