from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from classroom.accounts.layout import AdultForm
from classroom.classes.services import MOST_IN_A_CLASS
from classroom.rosters.reader import Roster, RosterError, read_file, read_text
from classroom.rosters.reader.roster import MOST_BYTES
from classroom.rosters.wording import REFUSALS

TOO_MANY = _("A class holds up to %(most)d children. Keep only this class's names, and try again.")


class ClassListForm(AdultForm, forms.Form):
    names = forms.CharField(
        label=_("Names"),
        help_text=_("One child on each line. You can also paste columns from a spreadsheet."),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 10, "spellcheck": "false", "autocomplete": "off"}),
    )
    file = forms.FileField(
        label=_("Or a CSV or text file"),
        help_text=_("Only names and pupil ids are kept. The file is not stored."),
        required=False,
    )
    roster: Roster

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            self.roster = self._read(self.cleaned_data["names"], self.cleaned_data["file"])
            if len(self.roster.pupils) > MOST_IN_A_CLASS:
                raise ValidationError(TOO_MANY, params={"most": MOST_IN_A_CLASS})
        return self.cleaned_data

    def _read(self, names: str, file: Any) -> Roster:
        if file and names.strip():
            raise ValidationError(_("Use the names or a file, not both. To use the file, empty the box."))
        if not file and not names.strip():
            raise ValidationError(_("Type or paste the children's names, or choose a file."))
        try:
            return read_file(file.read(MOST_BYTES + 1)) if file else read_text(names)
        except RosterError as error:
            raise ValidationError(REFUSALS[error.code], code=error.code) from error
