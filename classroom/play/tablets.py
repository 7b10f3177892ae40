"""A tablet's side of the lesson: it says that it is there, and hears whether to stop."""

import json

from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.urls import reverse
from django.views.decorators.http import require_GET

from classroom.assignments.work import Work
from classroom.common.access import number_in, numbers_in
from classroom.live import presence
from classroom.live.control import current_lesson
from classroom.live.placing import is_out_of_turn
from classroom.live.presence import Heartbeat
from classroom.models import StepSitting
from classroom.play.groups import group_on
from classroom.play.trying import trial_group
from classroom.sign_in.remembering import remembered_class
from games.tables.pages import LUCK
from practice.activities import Activity
from practice.devices import Device
from practice.models import Sitting
from sheepfold import clock
from sheepfold.middleware import View


@require_GET
def heartbeat(request: HttpRequest) -> JsonResponse:
    return JsonResponse(_news(request, request.GET))


def carry_heartbeats(get_response: View) -> View:
    """A page that is sending answers anyway puts its heartbeat's query in a header."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if (query := request.META.get("HTTP_HEARTBEAT")) and response.status_code == 200:
            response["Room-News"] = json.dumps(_news(request, QueryDict(query)))
        return response

    return middleware


def _news(request: HttpRequest, sent: QueryDict) -> dict[str, object]:
    device, now = Device.of(request), clock.now()
    group = group_on(device) or trial_group(request)
    news: dict[str, object] = {"paused": False, "over": False, "reached": _has_reached_goal(request, sent)}
    if not {*numbers_in(sent, "child")} <= {*(group.child_ids if group else ())}:
        return news | {"leaveFor": reverse("classroom:menu")}
    if group is None or not group.is_in_class:
        # Its last children have signed out, which is not the same as going offline.
        if not group and device.id and not device.is_at_home and (classroom := remembered_class(request)):
            presence.note(classroom.pk, device.id, Heartbeat(now.timestamp(), []))
        return news
    activity = next((each.key for each in Activity.all() if each.key == sent.get("activity")), "")
    numbers = (number_in(sent, name) for name in ("player", "idle", "friend"))
    beat = Heartbeat(now.timestamp(), group.child_ids, activity, *numbers)
    presence.note(group.classroom.pk, device.id, beat)
    lesson = current_lesson(group.classroom, now, LUCK)
    is_over = lesson.is_over(now) or is_out_of_turn(group.classroom, lesson, group.child_ids, now)
    return news | {"paused": lesson.paused_at is not None, "over": is_over}


def _has_reached_goal(request: HttpRequest, sent: QueryDict) -> bool:
    """Puzzles go on for ever, so it is the session that must say when there have been enough."""
    if "goal" not in sent:
        return False
    held = StepSitting.objects.filter(sitting__in=Sitting.objects.held_by(Device.of(request)))
    link = held.select_related("sitting", "step__assignment").filter(pk=number_in(sent, "goal")).first()
    if link is None:
        return False
    child_id = link.sitting.child_id
    return Work([link.step.assignment], link.day, [child_id]).is_done(link.step, child_id, link.day)
