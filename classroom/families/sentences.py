"""The three sentences: can do, working on, try at home. They use no word that only a teacher knows."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from classroom.families.summary import Aim, Summary
from classroom.reports.answer_lines import fact_text
from practice.facts import Fact
from practice.learning.strategies import Strategy, strategy_of

CAN_DO = {
    Strategy.ZERO: _("%(name)s can do sums with zero, such as %(sum)s."),
    Strategy.COUNT_ON: _("%(name)s can add 1 or 2 to a number, such as %(sum)s."),
    Strategy.COUNT_BACK: _("%(name)s can take 1 or 2 from a number, such as %(sum)s."),
    Strategy.DOUBLES: _("%(name)s can add a number to itself, such as %(sum)s."),
    Strategy.PAIRS_TO_TEN: _("%(name)s can add pairs that make ten, such as %(sum)s."),
    Strategy.COUNT_ON_THREE: _("%(name)s can add 3 to a number, such as %(sum)s."),
    Strategy.TEN_PLUS: _("%(name)s can add ten and some more, such as %(sum)s."),
    Strategy.NEAR_DOUBLES: _("%(name)s can add next-door numbers, such as %(sum)s."),
    Strategy.THINK_ADDITION: _("%(name)s can take away 3 or more, such as %(sum)s."),
    Strategy.KEEP_THE_TEN: _("%(name)s can do sums between 10 and 20, such as %(sum)s."),
    Strategy.TAKE_TEN_FIRST: _("%(name)s can take away ten or more, such as %(sum)s."),
    Strategy.MAKE_TEN: _("%(name)s can add past ten, such as %(sum)s."),
    Strategy.BACK_THROUGH_TEN: _("%(name)s can take away back past ten, such as %(sum)s."),
}
SOME_RIGHT = _("%(name)s gets some sums right without help, such as %(sum)s.")
MADE_A_START = _("%(name)s has made a start on adding and subtracting.")
NO_SUMS_YET = _("%(name)s has not answered any sums here yet.")

LEARNING = {
    Strategy.ZERO: _("%(name)s is learning sums with zero, such as %(sum)s."),
    Strategy.COUNT_ON: _("%(name)s is learning to add 1 or 2 to a number, such as %(sum)s."),
    Strategy.COUNT_BACK: _("%(name)s is learning to take 1 or 2 from a number, such as %(sum)s."),
    Strategy.DOUBLES: _("%(name)s is learning to add a number to itself, such as %(sum)s."),
    Strategy.PAIRS_TO_TEN: _("%(name)s is learning the pairs that make ten, such as %(sum)s."),
    Strategy.COUNT_ON_THREE: _("%(name)s is learning to add 3 to a number, such as %(sum)s."),
    Strategy.TEN_PLUS: _("%(name)s is learning to add ten and some more, such as %(sum)s."),
    Strategy.NEAR_DOUBLES: _("%(name)s is learning to add next-door numbers, such as %(sum)s."),
    Strategy.THINK_ADDITION: _("%(name)s is learning to take away 3 or more, such as %(sum)s."),
    Strategy.KEEP_THE_TEN: _("%(name)s is learning sums between 10 and 20, such as %(sum)s."),
    Strategy.TAKE_TEN_FIRST: _("%(name)s is learning to take away ten or more, such as %(sum)s."),
    Strategy.MAKE_TEN: _("%(name)s is learning to add past ten, such as %(sum)s."),
    Strategy.BACK_THROUGH_TEN: _("%(name)s is learning to take away back past ten, such as %(sum)s."),
}
OTHER_AIMS = {
    Aim.SPEED_UP: _("%(name)s gets sums such as %(sum)s right, and is working on getting quicker."),
    Aim.SETTLE: _("%(name)s is practising sums such as %(sum)s, so that they stick."),
    Aim.MEET: _("Next, %(name)s will meet sums such as %(sum)s."),
    Aim.KEEP: _("%(name)s knows all the sums that the class is doing, and is keeping them fresh."),
}

# Each is done with the hands, needs no reading, and uses the numbers of the child's own fact.
AT_HOME = {
    Strategy.ZERO: _(
        "Put a few spoons on a plate, pretend to add or take some with an empty hand, then take them all, "
        "and ask each time how many there are."
    ),
    Strategy.COUNT_ON: _(
        "Hide %(larger)s buttons under a cup, put %(smaller)s more beside it, "
        "and count on together from %(larger)s without lifting the cup."
    ),
    Strategy.COUNT_BACK: _(
        "Count %(left)s buttons into a cup, take out %(right)s, counting backwards together, "
        "then tip out the rest to check."
    ),
    Strategy.DOUBLES: _(
        "Lay spoons in a row, %(left)s in all, let %(name)s lay a matching row beneath, "
        "and ask how many there are together."
    ),
    Strategy.PAIRS_TO_TEN: _(
        "Hold up ten fingers, fold down %(smaller)s, and let %(name)s show how many are up "
        "and how many are hiding."
    ),
    Strategy.COUNT_ON_THREE: _(
        "Stand side by side and say “%(larger)s”, then take three big steps, saying the next number at each."
    ),
    Strategy.TEN_PLUS: _(
        "Tie ten pencils or chopsticks in a bundle, lay %(smaller)s more beside it, "
        "and ask how many there are without counting the bundle."
    ),
    Strategy.NEAR_DOUBLES: _(
        "Lay two rows of %(smaller)s spoons and ask how many there are, "
        "then add one spoon to a row and ask again."
    ),
    Strategy.THINK_ADDITION: _(
        "Count out %(left)s buttons together, hide some under a cup so that %(right)s still show, "
        "and ask how many are hiding."
    ),
    Strategy.KEEP_THE_TEN: _(
        "Tie ten pencils or chopsticks in a bundle, lay a few more beside it, "
        "and act out %(sum)s by moving only the loose ones."
    ),
    Strategy.TAKE_TEN_FIRST: _(
        "Lay out %(left)s pencils or chopsticks with ten of them tied in a bundle, "
        "and let %(name)s take away %(right)s, starting with the whole bundle."
    ),
    Strategy.MAKE_TEN: _(
        "Draw ten boxes, put a button in %(larger)s of them, and give %(name)s %(smaller)s more "
        "to fill the ten first and then count what is left over."
    ),
    Strategy.BACK_THROUGH_TEN: _(
        "Lay out %(left)s buttons with ten of them on a plate, and let %(name)s take away %(right)s, "
        "starting with those that are not on the plate."
    ),
}


class Sentences(NamedTuple):
    can_do: str
    working_on: str
    at_home: str


def sentences_of(summary: Summary, name: str) -> Sentences:
    """In the active language."""
    if summary.sure_of is None:
        can_do = (MADE_A_START if summary.statuses else NO_SUMS_YET) % {"name": name}
    else:
        wording = CAN_DO[strategy_of(summary.sure_of)] if summary.knows_its_strategy else SOME_RIGHT
        can_do = wording % _blanks(summary.sure_of, name)
    strategy, blanks = strategy_of(summary.working_on), _blanks(summary.working_on, name)
    working_on = LEARNING[strategy] if summary.aim is Aim.LEARN else OTHER_AIMS[summary.aim]
    return Sentences(can_do, working_on % blanks, AT_HOME[strategy] % blanks)


def _blanks(fact: Fact, name: str) -> dict[str, object]:
    smaller, larger = sorted((fact.left, fact.right))
    unbroken = fact_text(fact).replace(" ", "\N{NO-BREAK SPACE}")
    numbers = {"left": fact.left, "right": fact.right, "smaller": smaller, "larger": larger}
    return {"name": name, "sum": unbroken, **numbers}
