"""Each child's learner model, kept level with the answer log."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, date, datetime
from functools import cached_property
from typing import Any, Self

from django.db.models import QuerySet

from practice.learning.model import VERSION, Learner
from practice.learning.observations import Observation
from practice.models import Answer, LearnerState
from practice.models.log import QUESTION_COLUMNS, counted_rows, question_in
from practice.models.sittings import COUNTED_OF_CHILD
from sheepfold import plain_sql

_COLUMNS = (
    *("answered_at", "day", "given", "correct", "first_try", "helped", "submit_ms", "source", "pictured"),
    *QUESTION_COLUMNS,
)
_BEFORE_ALL = datetime(1900, 1, 1, tzinfo=UTC)


def learner_of(child_id: int) -> Learner:
    """After every answer so far. It writes nothing, so it never waits for the disk."""
    return Replay.resumed(child_id).to_the_end()


def learner_for_planning(child_id: int) -> Learner:
    """It does not look for answers that came late, which would mean counting them all. The sweep does."""
    return Replay(child_id, _saved_state(child_id)).to_the_end()


def save_learner(child_id: int) -> Learner:
    return Replay.resumed(child_id).save()


class Replay:
    """One pass through a child's log, from its start or from a saved state."""

    def __init__(
        self,
        child_id: int,
        saved: LearnerState | None = None,
        also: Callable[[Observation], object] | None = None,
    ) -> None:
        self.child_id, self._also = child_id, also
        self._learner = Learner.from_json(saved.state) if saved else Learner()
        self.count = saved.answer_count if saved else 0
        self.until: datetime | None = saved.answered_until if saved else None

    @cached_property
    def _unseen(self) -> deque[tuple[datetime, Observation]]:
        return deque(observations_after(self.child_id, self.until))

    @classmethod
    def resumed(cls, child_id: int) -> Self:
        saved = _saved_state(child_id)
        # A late answer belongs among those already folded, so it means starting again.
        is_whole = saved and count_until(child_id, saved.answered_until) == saved.answer_count
        return cls(child_id, saved if is_whole else None)

    def before(self, day: date) -> Learner:
        """Use it before going on."""
        while self._unseen and self._unseen[0][1].day < day.toordinal():
            self.until, observation = self._unseen.popleft()
            self._learner.observe(observation)
            self.count += 1
            if self._also:
                self._also(observation)
        return self._learner

    def to_the_end(self) -> Learner:
        return self.before(date.max)

    def save(self) -> Learner:
        """Needs no lock: a saved state that has missed an answer is noticed by its count, and made again."""
        learner = self.to_the_end()
        if self.until is None:
            forget_learner(self.child_id)
            return learner
        fields = {
            "version": VERSION,
            "state": learner.to_json(),
            "surprises": learner.surprises,
            "answer_count": self.count,
            "answered_until": self.until,
        }
        LearnerState.objects.bulk_create(
            [LearnerState(child_id=self.child_id, **fields)],
            update_conflicts=True,
            unique_fields=["child"],
            update_fields=list(fields),
        )
        return learner


def forget_learner(child_id: int) -> None:
    """For when answers leave the log or change hands. The next reading replays what is there."""
    LearnerState.objects.filter(child_id=child_id).delete()


def saved_learners(child_ids: Iterable[int]) -> dict[int, Learner]:
    """As last saved, in one query. A child with no answers has a new learner."""
    learners = {child_id: Learner() for child_id in child_ids}
    for saved in LearnerState.objects.filter(child_id__in=learners).defer("surprises"):
        is_current = saved.version == VERSION
        learners[saved.child_id] = (
            Learner.from_json(saved.state) if is_current else learner_of(saved.child_id)
        )
    return learners


def observations_of(answers: QuerySet[Answer]) -> Iterator[tuple[datetime, Observation]]:
    """In the order in which a learner takes them, each with the time of its answer."""
    return _observations(answers.order_by("answered_at", "-first_try", "id").values_list(*_COLUMNS))


def observations_after(child_id: int, until: datetime | None) -> Iterator[tuple[datetime, Observation]]:
    later = "answered_at > %s ORDER BY answered_at, first_try DESC, id"
    found = counted_rows(_COLUMNS, child_id, later, until or _BEFORE_ALL)
    return _observations((plain_sql.moment(at), *rest) for at, *rest in found)


def count_until(child_id: int, until: datetime) -> int:
    sql = f"SELECT count(*) FROM practice_answer WHERE sitting_id IN {COUNTED_OF_CHILD} AND answered_at <= %s"
    return int(plain_sql.rows(sql, child_id, until)[0][0])


def _observations(rows: Iterable[Any]) -> Iterator[tuple[datetime, Observation]]:
    for at, day, given, correct, first_try, helped, ms, source, pictured, *asked in rows:
        how = correct, first_try, helped, ms, at.timestamp(), day.toordinal()
        yield at, Observation(question_in(*asked), given, *how, source, pictured)


def _saved_state(child_id: int) -> LearnerState | None:
    sql = "SELECT state, answer_count, answered_until FROM practice_learnerstate WHERE child_id = %s"
    for state, count, until in plain_sql.rows(f"{sql} AND version = %s", child_id, VERSION):
        return LearnerState(state=state, answer_count=count, answered_until=plain_sql.moment(until))
    return None
