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
from practice.learning.beliefs import Beliefs, Effect
from practice.learning.model import Learner, Observation, Prediction, Question
from practice.learning.priors import Level, fixed_priors
from practice.learning.strategies import size_of, strategy_of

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
        return (
            Effect("all", 1.0, 1.0),
            Effect(strategy, 0.5, 0.2),
            Effect(f"{strategy} of size {size_of(fact)}", 0.3, 0.1),
        )


def predictions(rows: Iterable[dict[str, str]], learn_priors: bool) -> Iterator[Prediction]:
    learned = LearnedPriors()
    learners: dict[str, Learner] = defaultdict(
        lambda: Learner(priors=learned if learn_priors else fixed_priors)
    )
    for row in rows:
        learner = learners[row["child"]]
        question = Question(Fact(int(row["a"]), Operation(row["op"]), int(row["b"])))
        at = learner.course.turn * SECONDS_PER_ROW
        yield learner.predict(question, at)
        observation = Observation(
            question,
            given=question.answer,  # The files do not say, and the model does not ask.
            correct=row["correct"] == "1",
            first_try=True,
            helped=False,
            ms=round(float(row["rt_ms"])) if row["rt_ms"] else None,
            at=at,
            day=1,
            source="drill",
        )
        learner.observe(observation)
        learned.observe(observation)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--fixed-priors", action="store_true", help="learn nothing from other children")
    arguments = parser.parse_args()
    with arguments.file.open(newline="", encoding="utf-8-sig") as source:
        for chance, expected_ms in predictions(csv.DictReader(source), not arguments.fixed_priors):
            print(f"{chance:.5f},{expected_ms:.0f}")


if __name__ == "__main__":
    main()
