"""Short ways to write facts and answers."""

import re

from practice.facts import Fact, Missing, Operation
from practice.learning.history import DAY
from practice.learning.model import Learner, Observation, Question


def fact(text):
    left, operation, right = re.split(r"([+-])", text)
    return Fact(int(left), Operation(operation), int(right))


def ask(text, missing=Missing.RESULT):
    return Question(fact(text), missing)


def answer(question, right=True, ms=2000, day=1, second=0, first_try=True, helped=False, source="drill"):
    question = ask(question) if isinstance(question, str) else question
    given = question.answer + (not right)
    return Observation(question, given, right, first_try, helped, ms, day * DAY + second, day, source)


def fold(answers, learner=None):
    learner = learner or Learner()
    for each in answers:
        learner.observe(each)
    return learner
