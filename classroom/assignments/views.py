from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from classroom.accounts.access import adult_of, adult_required, taught_class
from classroom.assignments.forms import SessionForm
from classroom.assignments.progress import earlier_assignments, open_sessions, progress_of
from classroom.assignments.services import Plan, assign_session, withdraw_session
from classroom.models import Assignment
from classroom.reports.refreshing import reloads_when_signed_out, render_refreshing

SESSIONS_PER_PAGE = 10


@require_http_methods(["GET", "HEAD", "POST"])
@reloads_when_signed_out
@adult_required
def sessions(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom, now = taught_class(request, class_id), timezone.now()
    sent = request.POST if request.method == "POST" else None
    form = SessionForm(sent, Plan.usual_for(classroom), timezone.localdate(now, classroom.zone))
    if form.is_valid():
        last_day = form.cleaned_data["last_day"]
        if assign_session(classroom, adult_of(request), form.plan(), last_day, now).is_new:
            messages.success(request, _("The session is open. Children find it waiting when they sign in."))
        else:
            messages.info(request, _("That session is already open."))
        return redirect("classroom:dashboard", classroom.pk)
    page = Paginator(earlier_assignments(classroom, now), SESSIONS_PER_PAGE).get_page(request.GET.get("page"))
    context = {
        "classroom": classroom,
        "form": form,
        "open_sessions": open_sessions(classroom, now),
        "page": page,
        # The template calls this, so a poll, which does not show earlier sessions, does not read them.
        "earlier_sessions": lambda: progress_of(classroom, page, is_open=False),
    }
    with timezone.override(classroom.zone):
        return render_refreshing(request, "classroom/assignments/sessions.html", context)


@require_POST
@adult_required
def withdraw(request: HttpRequest, assignment_id: int) -> HttpResponse:
    assignment = get_object_or_404(Assignment.objects.taught_by(adult_of(request)), pk=assignment_id)
    withdraw_session(assignment, timezone.now())
    messages.success(request, _("The session is closed. Its answers still count."))
    return redirect("classroom:sessions", assignment.classroom_id)
