"""Predicts each answer in a file from those before it: `python benchmarks/learner_model.py FILE.csv`.

The columns are child, a, op, b, correct and rt_ms. Each line printed is `chance of being right,expected ms`.
"""

import argparse
import csv
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import log
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from practice.facts import Fact, Operation
from practice.learning.beliefs import Beliefs, Effect, effect
from practice.learning.model import Learner, Observation, Prediction, Question
from practice.learning.priors import Level, fixed_priors
from practice.learning.strategies import family_of, size_of, strategy_of

COLUMNS = ("child", "a", "op", "b", "correct", "rt_ms")
SECONDS_PER_ROW = 5  # The files have no clock, so each child's rows are taken as one sitting.


class LearnedPriors:
    """The fixed priors, corrected for each kind of fact by the earlier rows of all children."""

    def __init__(self) -> None:
        self.beliefs = Beliefs()

    def __call__(self, question: Question) -> Level:
        chance, log_ms = self._estimate(question)
        return Level(log(chance / (1 - chance)), log_ms)

    def observe(self, observation: Observation) -> None:
        kinds = self._kinds(observation.question.fact)
        chance, log_ms = self._estimate(observation.question)
        self.beliefs.learn_accuracy(kinds, chance, observation.correct, weight=1.0)
        if observation.speed_ms is not None:
            self.beliefs.learn_speed(kinds, log(observation.speed_ms) - log_ms)

    def _estimate(self, question: Question) -> tuple[float, float]:
        return self.beliefs.estimate(self._kinds(question.fact), *fixed_priors(question))

    @staticmethod
    def _kinds(fact: Fact) -> tuple[Effect, ...]:
        strategy = strategy_of(fact)
        first_part = family_of(fact).whole - fact.right
        return (
            effect("all", 1.0, 1.0),
            effect(strategy, 0.5, 0.2),
            effect(f"{strategy} of size {size_of(fact)}", 0.3, 0.1),
            effect(f"{strategy} with a whole of {family_of(fact).whole}", 0.2, 0.05),
            effect(f"{fact.operation} with the larger part first: {first_part >= fact.right}", 0.2, 0.05),
        )


def observation_in(row: dict[str, str], at: float) -> Observation:
    question = Question(Fact(int(row["a"]), Operation(row["op"]), int(row["b"])))
    return Observation(
        question,
        given=question.answer,  # The files do not say, and the model does not ask.
        correct=bool(int(row["correct"])),
        first_try=True,
        helped=False,
        ms=round(float(row["rt_ms"])) if row["rt_ms"] else None,
        at=at,
        day=1,
        source="drill",
    )


def predictions(rows: Iterable[dict[str, str]], learn_priors: bool) -> Iterator[Prediction]:
    learned = LearnedPriors()
    learners: dict[str, Learner] = defaultdict(
        lambda: Learner(priors=learned if learn_priors else fixed_priors)
    )
    for row in rows:
        learner = learners[row["child"]]
        observation = observation_in(row, at=learner.course.turn * SECONDS_PER_ROW)
        yield learner.predict(observation.question, observation.at)
        # The priors first, so that the child is credited only with the surprise that they leave.
        learned.observe(observation)
        learner.observe(observation)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--fixed-priors", action="store_true", help="learn nothing from other children")
    arguments = parser.parse_args()
    try:
        text = arguments.file.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        parser.error(str(error))
    rows = csv.DictReader(text.splitlines(), restval="")
    if absent := [column for column in COLUMNS if column not in (rows.fieldnames or ())]:
        parser.error(f"{arguments.file} has no column {', '.join(absent)}")
    try:
        for chance, expected_ms in predictions(rows, not arguments.fixed_priors):
            print(f"{chance:.5f},{expected_ms:.0f}")
    except ValueError as error:
        parser.error(f"line {rows.line_num} of {arguments.file}: {error}")


if __name__ == "__main__":
    main()
