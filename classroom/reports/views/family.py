"""What a parent sees."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_safe

from classroom.accounts.access import adult_of, adult_required
from classroom.models import User
from classroom.reports import selectors
from classroom.reports.answer_lines import AnswerLine
from classroom.reports.charts import trend_of
from classroom.reports.periods import Period
from classroom.reports.views.choices import chosen_period

LATEST_ANSWERS = 10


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
    child, period, now = get_object_or_404(children, pk=child_id), chosen_period(request), timezone.now()
    with timezone.override(selectors.zone_of(child)):
        context = {
            "child": child,
            "has_siblings": children.count() > 1,
            "period": period,
            "periods": list(Period),
            "backlog": selectors.backlog([child.pk], now),
            "figures": selectors.child_figures(child, period.days(timezone.localdate(now))),
            "trend": trend_of(selectors.latest_days(child)),
            "lines": [AnswerLine(answer) for answer in selectors.latest_answers(child, LATEST_ANSWERS)],
        }
        return render(request, "classroom/reports/progress.html", context)
