from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_safe

from classroom.accounts.access import adult_of, adult_required, taught_child, taught_class
from classroom.assignments.progress import open_sessions
from classroom.models import User
from classroom.reports import selectors
from classroom.reports.answer_lines import AnswerLine
from classroom.reports.charts import trend_of
from classroom.reports.periods import Period
from classroom.reports.refreshing import reloads_when_signed_out, render_refreshing

ANSWERS_FOR_TEACHERS = 40
ANSWERS_FOR_PARENTS = 10


@require_safe
@reloads_when_signed_out
@adult_required
def dashboard(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom, period, now = taught_class(request, class_id), _period(request), timezone.now()
    with timezone.override(classroom.zone):
        # Read before the totals, so that a sweep in between cannot make old totals pass as complete.
        backlog = selectors.backlog(User.objects.enrolled_in(classroom), now)
        context = {
            "classroom": classroom,
            "period": period,
            "periods": list(Period),
            "backlog": backlog,
            "results": selectors.class_results(classroom, period, timezone.localdate(now)),
            "open_sessions": open_sessions(classroom, now),
            "has_assigned": classroom.assignments.exists(),
        }
        return render_refreshing(request, "classroom/reports/dashboard.html", context)


@require_safe
@adult_required
def child_results(request: HttpRequest, child_id: int) -> HttpResponse:
    child = taught_child(request, child_id)
    classroom = selectors.class_shared(adult_of(request), child)
    with timezone.override(classroom.zone):
        context = _report(child, _period(request), ANSWERS_FOR_TEACHERS) | {"classroom": classroom}
        return render(request, "classroom/reports/child.html", context)


@require_safe
@adult_required
def family(request: HttpRequest) -> HttpResponse:
    children = User.objects.children_of(adult_of(request)).order_by("name", "pk")
    if len(children) == 1:
        return redirect("classroom:child-progress", children[0].pk)
    return render(request, "classroom/reports/family.html", {"children": children})


@require_safe
@adult_required
def child_progress(request: HttpRequest, child_id: int) -> HttpResponse:
    children = User.objects.children_of(adult_of(request))
    child = get_object_or_404(children, pk=child_id)
    with timezone.override(selectors.zone_of(child)):
        context = _report(child, _period(request), ANSWERS_FOR_PARENTS)
        context["has_siblings"] = children.count() > 1
        return render(request, "classroom/reports/progress.html", context)


def _period(request: HttpRequest) -> Period:
    chosen = request.GET.get("period", "")
    return Period(chosen) if chosen in Period.values else Period.WEEK


def _report(child: User, period: Period, answer_count: int) -> dict[str, Any]:
    now = timezone.now()
    return {
        "child": child,
        "period": period,
        "periods": list(Period),
        "backlog": selectors.backlog([child], now),
        "figures": selectors.child_figures(child, period, timezone.localdate(now)),
        "trend": trend_of(selectors.figures_by_day(child)),
        "lines": [AnswerLine(answer) for answer in selectors.latest_answers(child, answer_count)],
    }
