"""The form that assigns a session. Sent untouched, it assigns the class's usual game for today."""

from dataclasses import asdict
from datetime import date, timedelta
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from classroom.accounts.layout import AdultForm
from classroom.assignments.services import Plan
from classroom.models.assignments import BotLevel
from classroom.models.classes import Deck

MINUTES = (3, 5, 10, 15, 20, 30)
ROUNDS = range(1, 11)
TABLE_SIZES = range(2, 7)
FURTHEST_AHEAD = timedelta(days=366)


def _lengths() -> list[tuple[str, list[tuple[str, str]]]]:
    minutes = [(f"{n}-minutes", ngettext("%(n)d minute", "%(n)d minutes", n) % {"n": n}) for n in MINUTES]
    rounds = [(f"{n}-rounds", ngettext("%(n)d round", "%(n)d rounds", n) % {"n": n}) for n in ROUNDS]
    return [(gettext("By the clock"), minutes), (gettext("By rounds"), rounds)]


class SessionForm(AdultForm, forms.Form):
    within = forms.TypedChoiceField(label=_("Deck"), choices=Deck.choices, coerce=int)
    length = forms.ChoiceField(label=_("Length"), choices=_lengths)
    company = forms.ChoiceField(
        label=_("Each tablet plays"),
        choices=[("classmates", _("With classmates")), ("bots", _("Against bots"))],
    )
    table_size = forms.TypedChoiceField(
        label=_("Seats at a table"), choices=[(size, size) for size in TABLE_SIZES], coerce=int
    )
    bot_level = forms.TypedChoiceField(label=_("Bot level"), choices=BotLevel.choices, coerce=int)
    gentle = forms.BooleanField(
        label=_("Gentle mode"),
        required=False,
        help_text=_("A fox costs at most 3 cards, and nobody is caught for forgetting “baa”."),
    )
    asks_questions = forms.BooleanField(
        label=_("Questions between turns"),
        required=False,
        help_text=_("Addition and subtraction accuracy and speed come from these."),
    )
    until = forms.ChoiceField(
        label=_("Open until"),
        choices=[("today", _("End of today")), ("date", _("A date")), ("withdrawn", _("Withdrawn"))],
    )
    last_day = forms.DateField(
        label=_("Last day"),
        required=False,
        widget=forms.DateInput({"type": "date", "placeholder": "YYYY-MM-DD"}, format="%Y-%m-%d"),
        input_formats=["%Y-%m-%d"],
        help_text=_("Only for “A date”."),
        error_messages={"invalid": _("Write the date as year-month-day, such as 2030-05-31.")},
    )

    def __init__(self, data: QueryDict | None, usual: Plan, today: date) -> None:
        choices = {"length": f"{usual.minutes}-minutes", "company": "classmates", "until": "today"}
        super().__init__(data, initial=asdict(usual) | choices)
        self.today = today

    def clean(self) -> dict[str, Any]:
        until, last_day = self.cleaned_data.get("until"), self.cleaned_data.get("last_day")
        if until is None or self.has_error("last_day"):
            return self.cleaned_data
        if until != "date" and last_day:
            self.add_error("last_day", _("Choose “A date” under “Open until”, or clear this date."))
        elif until != "date":
            self.cleaned_data["last_day"] = self.today if until == "today" else None
        elif not last_day:
            self.add_error("last_day", _("Choose the last day on which children can play."))
        elif last_day < self.today:
            self.add_error("last_day", _("That day has passed. Choose today or a later day."))
        elif last_day > self.today + FURTHEST_AHEAD:
            self.add_error("last_day", _("Choose a day within the next year."))
        return self.cleaned_data

    def plan(self) -> Plan:
        chosen = self.cleaned_data
        count, unit = chosen["length"].split("-")
        return Plan(
            within=chosen["within"],
            gentle=chosen["gentle"],
            asks_questions=chosen["asks_questions"],
            table_size=chosen["table_size"],
            with_classmates=chosen["company"] == "classmates",
            bot_level=chosen["bot_level"],
            rounds=int(count) if unit == "rounds" else None,
            minutes=int(count) if unit == "minutes" else None,
        )
