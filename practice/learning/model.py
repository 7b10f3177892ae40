"""The learner model: a fold over one child's answers, in the order of answering."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field, fields
from functools import cache
from math import exp, log
from operator import attrgetter
from typing import NamedTuple, Self

from practice.facts import RANGES, Fact
from practice.learning.beliefs import CHILD, Beliefs, Effect, effects_near, effects_on
from practice.learning.course import Course
from practice.learning.history import DAY, History
from practice.learning.observations import Observation, Question, is_possible_time
from practice.learning.priors import Level, Priors, fixed_priors

__all__ = ["VERSION", "Learner", "Observation", "Prediction", "Question", "is_possible_time"]

VERSION = 2  # Raise it whenever the same answers would fold to a different state.

FULL_PRACTICE = Level(0.5, -0.2)  # What a freshly practised fact gains, and loses again with time.
FULL_RUST = Level(-0.5, 0.2)  # What every fact loses over a very long absence.
HALF_RUST = 60 * DAY
DRIFT_PER_ANSWER = 0.005  # The share of its first doubt that an effect regains whenever it is used.
DRIFT_PER_DAY = 0.1  # The same for the effects near a fact, for each day since it was tried.
WEAK_EVIDENCE = 0.5  # For an answer given with help, or in a game, where the child picks the numbers.

_saved_history = attrgetter(*(each.name for each in fields(History)))


class Prediction(NamedTuple):
    chance: float
    expected_ms: float  # The median time of a right answer, tapping included.


@cache
def _key_of(fact: Fact) -> str:
    return f"{fact.left}{fact.operation}{fact.right}"


@cache
def _plain_form_of(fact: Fact) -> tuple[str, Question, tuple[Effect, ...], Level]:
    """All that a prediction needs, in one look-up: hashing facts is the dearest part of a survey."""
    question = Question(fact)
    return _key_of(fact), question, effects_on(question), fixed_priors(question)


@dataclass
class Learner:
    beliefs: Beliefs = field(default_factory=Beliefs)
    histories: dict[str, History] = field(default_factory=dict)
    course: Course = field(default_factory=Course)
    priors: Priors = fixed_priors

    @property
    def is_placed(self) -> bool:
        return self.course.is_placed

    def history_of(self, fact: Fact) -> History | None:
        return self.histories.get(_key_of(fact))

    def predict(self, question: Question, at: float) -> Prediction:
        history = self.history_of(question.fact)
        return self._predict(effects_on(question), self.priors(question), history, at, self._rust(at))

    def predict_each(self, facts: Iterable[Fact], at: float) -> Iterator[tuple[History | None, Prediction]]:
        """What `history_of` and `predict` give for each fact in its plain form, at less cost."""
        rust, has_fixed_priors = self._rust(at), self.priors is fixed_priors
        for fact in facts:
            key, question, effects, prior = _plain_form_of(fact)
            prior = prior if has_fixed_priors else self.priors(question)
            history = self.histories.get(key)
            yield history, self._predict(effects, prior, history, at, rust)

    def observe(self, observation: Observation) -> None:
        """Take in the next answer. Second tries follow a picture of the answer, so they say nothing."""
        question, at = observation.question, observation.at
        if not observation.first_try or not question.fact.is_within(max(RANGES)):
            return
        effects = effects_on(question)
        history = self.histories.setdefault(_key_of(question.fact), History())
        rust = self._rust(at)
        self.beliefs.shift(CHILD, rust * FULL_RUST.log_odds, rust * FULL_RUST.log_ms)
        days_since = max(0, observation.day - history.day) if history.outcomes else 0
        self.beliefs.loosen(effects, DRIFT_PER_ANSWER)
        if days_since:
            self.beliefs.loosen(effects_near(question.fact), 1 - (1 - DRIFT_PER_DAY) ** days_since)

        expected = self._predict(effects, self.priors(question), history, at, rust=0.0)
        weight = 1.0 if observation.was_asked and not observation.helped else WEAK_EVIDENCE
        self.beliefs.learn_accuracy(effects, expected.chance, observation.correct, weight)
        if (ms := observation.speed_ms) is not None:
            self.beliefs.learn_speed(effects, log(ms / expected.expected_ms))
        self.course.add(observation)
        history.add(observation, self.course.turn)

    def to_json(self) -> str:
        state = {
            "version": VERSION,
            "beliefs": self.beliefs.known,
            "histories": {key: _saved_history(history) for key, history in self.histories.items()},
            "course": asdict(self.course),
        }
        return json.dumps(state, separators=(",", ":"), check_circular=False)

    @classmethod
    def from_json(cls, text: str) -> Self:
        state = json.loads(text)
        if state["version"] != VERSION:
            raise ValueError(f"Saved by version {state['version']} of the model; fold the answers again.")
        course = Course(**state["course"])
        course.probes = [(strategy, right) for strategy, right in course.probes]
        histories = {key: History(*saved) for key, saved in state["histories"].items()}
        return cls(Beliefs(state["beliefs"]), histories, course)

    def _rust(self, at: float) -> float:
        away = 0.0 if self.course.at is None else max(0.0, at - self.course.at)
        return away / (away + HALF_RUST)

    def _predict(
        self, effects: tuple[Effect, ...], prior: Level, history: History | None, at: float, rust: float
    ) -> Prediction:
        freshness = history.freshness_at(at) if history else 0.0
        chance, log_ms = self.beliefs.estimate(
            effects,
            prior.log_odds + freshness * FULL_PRACTICE.log_odds + rust * FULL_RUST.log_odds,
            prior.log_ms + freshness * FULL_PRACTICE.log_ms + rust * FULL_RUST.log_ms,
        )
        return Prediction(chance, exp(log_ms))
