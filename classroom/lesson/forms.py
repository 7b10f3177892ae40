"""The form that makes a table plan, from the children present or by hand."""

import random
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django import forms
from django.forms.boundfield import BoundField
from django.http import QueryDict
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from classroom.accounts.layout import AdultForm
from classroom.assignments.plans import most_seats
from classroom.lesson import arranging
from classroom.lesson.arranging import Tables, TooFewTabletsError
from classroom.lesson.levels import rank
from classroom.lesson.placing import USUAL_TABLE_SIZE, placings_today
from classroom.lesson.tables import kept_together
from classroom.models import LiveLesson, Step, User

MOST_TABLETS = 99
MOST_TABLES = 99


class TablePlanForm(AdultForm, forms.Form):
    tablets = forms.IntegerField(label=_("Tablets"), min_value=1, max_value=MOST_TABLETS)
    sharing = forms.ChoiceField(
        label=_("With too few tablets"),
        choices=[("share", _("Share them")), ("rotate", _("Take turns, a tablet each"))],
    )
    method = forms.ChoiceField(
        label=_("Tables"),
        choices=[("similar", _("Similar levels")), ("mixed", _("Mixed levels")), ("hand", _("By hand"))],
    )

    def __init__(
        self,
        data: QueryDict | None,
        lesson: LiveLesson,
        children: Sequence[User],
        game: Step | None,
        now: datetime,
    ) -> None:
        """`game` is the step that the tables are for, if one is assigned yet."""
        super().__init__(data)
        self.classroom, self.children, self.now = lesson.classroom, children, now
        self.size = game.table_size if game else USUAL_TABLE_SIZE
        self.within = game.within if game else lesson.classroom.within
        self.most_seats = most_seats(game.activity if game else Step.Activity.BLACK_SHEEP)
        numbers = {each.child_id: each.table for each in placings_today(lesson.classroom, now)}
        self.initial = {
            "tablets": lesson.tablets or min(len(children), MOST_TABLETS),
            "sharing": "rotate" if lesson.rotates else "share",
            "method": "hand" if any(numbers.values()) else "similar",
        }
        for child in children:
            self.fields[f"here_{child.pk}"] = forms.BooleanField(
                required=False, initial=numbers.get(child.pk, 0) is not None
            )
            self.fields[f"table_{child.pk}"] = forms.IntegerField(
                required=False,
                min_value=1,
                max_value=MOST_TABLES,
                initial=numbers.get(child.pk),
                widget=forms.NumberInput({"aria-label": gettext("Table of %(name)s") % {"name": child.name}}),
            )

    @property
    def rotates(self) -> bool:
        return bool(self.cleaned_data["sharing"] == "rotate")

    def child_fields(self) -> list[tuple[User, BoundField, BoundField]]:
        return [(child, self[f"here_{child.pk}"], self[f"table_{child.pk}"]) for child in self.children]

    def clean(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        if self.errors:
            return chosen
        present = [child.pk for child in self.children if chosen[f"here_{child.pk}"]]
        if not present:
            raise forms.ValidationError(_("Tick the children who are here."))
        try:
            chosen["tables"] = (
                self._by_hand(present) if chosen["method"] == "hand" else self._by_level(present)
            )
            arranging.hand_out_tablets(chosen["tables"], chosen["tablets"], rotates=self.rotates)
        except TooFewTabletsError as error:
            words = ngettext(
                "Sharing needs at least %(n)d tablet. Choose “Take turns” instead.",
                "Sharing needs at least %(n)d tablets. Choose “Take turns” instead.",
                error.needed,
            )
            self.add_error("tablets", words % {"n": error.needed})
        return chosen

    def _by_level(self, present: list[int]) -> Tables:
        """Children with a kept game stay together, and come first, since their button will open it."""
        tablets = self.cleaned_data["tablets"]
        kept: Sequence[Sequence[int]] = kept_together(self.classroom, present, self.now)
        if not self.rotates:
            kept, tablets = arranging.share_around(kept, len(present), tablets, self.most_seats)
        others = [pk for pk in present if all(pk not in group for group in kept)]
        dealt = self._deal(others, tablets) if others else {}
        return dict(enumerate([*kept, *(dealt[number] for number in sorted(dealt))], start=1))

    def _deal(self, child_ids: list[int], tablets: int) -> Tables:
        count = len(child_ids)
        if self.rotates:
            sizes = arranging.sizes_when_rotating(count, tablets, self.size)
        else:
            sizes = arranging.sizes_when_sharing(count, tablets, self.size, self.most_seats)
        is_similar = self.cleaned_data["method"] == "similar"
        deal = arranging.by_similar_level if is_similar else arranging.by_mixed_level
        rng = random.Random()
        return deal(rank(rng.sample(child_ids, count), self.within, self.now), sizes, rng)

    def _by_hand(self, present: list[int]) -> Tables:
        tables: defaultdict[int, list[int]] = defaultdict(list)
        for child_id in present:
            if number := self.cleaned_data[f"table_{child_id}"]:
                tables[number].append(child_id)
            else:
                self.add_error(f"table_{child_id}", _("Give a table number."))
        for number, seated in sorted(tables.items()):
            if len(seated) > self.most_seats:
                words = gettext("Table %(number)d has too many children. The most is %(most)d.")
                self.add_error(None, words % {"number": number, "most": self.most_seats})
        return tables
