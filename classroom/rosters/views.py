"""A teacher pastes or uploads a class list, checks it, and saves it."""

from django.contrib import messages
from django.core.signing import BadSignature
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from classroom.accounts.access import adult_required, taught_class
from classroom.classes.services import MOST_IN_A_CLASS, ClassFullError, enrol_children
from classroom.classes.setting_up import SetUpStep, next_step
from classroom.rosters.forms import TOO_MANY, ClassListForm
from classroom.rosters.preview import preview, seal, unseal
from classroom.rosters.wording import DOUBTS, REASONS

MOST_SKIPPED_SHOWN = 500


@adult_required
def add_children(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    form = ClassListForm(request.POST, request.FILES) if request.method == "POST" else ClassListForm()
    step = next_step(classroom)
    context = {
        "classroom": classroom,
        "current_tab": "class-children",
        "form": form,
        "step": step if step is SetUpStep.ADD_CHILDREN else None,
    }
    if not form.is_valid():
        return render(request, "classroom/classes/add_children.html", context)
    roster = form.roster
    lines = preview(classroom, roster.pupils)
    context |= {
        "lines": lines,
        "new": sum(line.child is None for line in lines),
        "known": sum(line.child is not None for line in lines),
        "skipped": [(row, REASONS[row.reason]) for row in roster.skipped[:MOST_SKIPPED_SHOWN]],
        "skipped_unshown": len(roster.skipped[MOST_SKIPPED_SHOWN:]),
        "doubts": [words for doubt, words in DOUBTS.items() if doubt in roster.doubts],
        "sealed": seal(classroom, roster.pupils),
    }
    return render(request, "classroom/classes/preview.html", context)


@require_POST
@adult_required
def save_children(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    try:
        pupils = unseal(classroom, request.POST.get("list", ""), request.POST.getlist("chosen"))
        added = len(enrol_children(classroom, pupils))
    except BadSignature:
        messages.error(
            request, _("That preview was damaged, so no one was added. Please check the list again.")
        )
        return redirect("classroom:add-children", class_id)
    except ClassFullError:
        messages.error(request, TOO_MANY % {"most": MOST_IN_A_CLASS})
        return redirect("classroom:add-children", class_id)
    if added:
        note = ngettext("%(count)d child added.", "%(count)d children added.", added) % {"count": added}
    else:
        note = _("Everyone you ticked is in the class.")
    messages.success(request, note)
    return redirect("classroom:class-children", class_id)
