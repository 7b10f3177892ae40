"""What adults call the strategies, statuses and slips."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from practice.learning.slips import Slip
from practice.learning.status import Status
from practice.learning.strategies import Strategy

STRATEGY_NAMES = {
    Strategy.ZERO: _("Zero facts"),
    Strategy.COUNT_ON: _("Counting on 1 or 2"),
    Strategy.COUNT_BACK: _("Counting back 1 or 2"),
    Strategy.DOUBLES: _("Doubles"),
    Strategy.PAIRS_TO_TEN: _("Pairs to ten"),
    Strategy.COUNT_ON_THREE: _("Counting on 3"),
    Strategy.TEN_PLUS: _("Ten and some more"),
    Strategy.NEAR_DOUBLES: _("Near doubles"),
    Strategy.THINK_ADDITION: _("Thinking addition"),
    Strategy.KEEP_THE_TEN: _("Keeping the ten"),
    Strategy.TAKE_TEN_FIRST: _("Taking ten first"),
    Strategy.MAKE_TEN: _("Making ten"),
    Strategy.BACK_THROUGH_TEN: _("Going back through ten"),
}
STATUS_NAMES = {
    Status.NOT_SEEN: pgettext_lazy("fact", "Not yet seen"),
    Status.LEARNING: pgettext_lazy("fact", "Learning"),
    Status.ACCURATE: pgettext_lazy("fact", "Accurate"),
    Status.FLUENT: pgettext_lazy("fact", "Fluent"),
}
SLIP_NAMES = {
    Slip.OTHER_OPERATION: _("Uses the other operation"),
    Slip.OFF_BY_ONE: _("Is off by one"),
    Slip.REPEATS_A_NUMBER: _("Repeats a number from the question"),
}
