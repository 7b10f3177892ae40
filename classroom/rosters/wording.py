"""The reader's codes, in a teacher's words."""

from django.utils.translation import gettext_lazy as _

from classroom.rosters.reader.roster import Doubt, Reason, Refusal

REFUSALS = {
    Refusal.TOO_BIG: _("That list is larger than 10 MB. Keep only this class's names, and try again."),
    Refusal.TOO_MANY_ROWS: _(
        "That list has over 20,000 rows or 500,000 cells. Keep only this class, and try again."
    ),
    Refusal.SPREADSHEET: _(
        "That is a spreadsheet, document or zip file. Open the list and save it as CSV, "
        "or copy the names and paste them here."
    ),
    Refusal.NOT_TEXT: _("That file is not plain text. Save the list as CSV, or paste the names here."),
    Refusal.BROKEN_QUOTES: _(
        "A quotation mark in that list never closes, or one cell is far too long. Mend it and try again."
    ),
    Refusal.NO_NAMES: _(
        "No names were found. Put one child on each line, or give the column of names the heading “Name”."
    ),
}
REASONS = {
    Reason.TITLE: _("A title or note"),
    Reason.HEADER: _("Column headings"),
    Reason.TOTAL: _("A total"),
    Reason.NO_NAME: _("No name in this row"),
    Reason.NOT_A_NAME: _("Does not look like a name"),
    Reason.ADULT: _("Not marked as a pupil"),
    Reason.REPEATED: _("Same name and id as a row above"),
}
DOUBTS = {
    Doubt.ENCODING: _(
        "The file does not say how its letters are stored. If a name looks wrong, "
        "save the list as “CSV UTF-8” or paste the names."
    ),
    Doubt.FIRST_NAME_FIRST: _(
        "Each line was read as a first name, then a last name. "
        "If it is the other way round, add a top line that says: Last name,First name"
    ),
    Doubt.LAST_NAME_FIRST: _(
        "Each line was read as one child: a last name, then a first name. "
        "If that is wrong, put each child's whole name on a line of its own."
    ),
    Doubt.OTHER_COLUMNS: _(
        "More than one column could hold the names, and the first was used. "
        "To use another, give it the heading “Name”."
    ),
    Doubt.DAMAGED_IDS: _("Some ids are too long, or were rounded by a spreadsheet. They are left out."),
    Doubt.SHARED_IDS: _("Some children have the same id as another. Those ids are left out."),
    Doubt.LOST_LETTERS: _(
        "Some names lost letters when the list was saved. Save it as “CSV UTF-8”, or rename them afterwards."
    ),
    Doubt.SEVERAL_CLASSES: _(
        "The list names more than one class. Untick the children who are not in this one."
    ),
}
