"""A tablet's side of the lesson: it says that it is there, and hears whether to stop."""

from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.http import require_GET

from classroom.accounts.access import number_in
from classroom.home.groups import group_on
from classroom.lesson import presence
from classroom.lesson.control import current_lesson
from classroom.lesson.presence import Heartbeat
from classroom.sign_in.remembering import remembered_class
from games.tables.pages import LUCK
from practice.devices import Device

LONGEST_ACTIVITY = 20


@require_GET
def heartbeat(request: HttpRequest) -> JsonResponse:
    device, now = Device.of(request), timezone.now()
    group = group_on(device)
    if group is None or group.is_at_home:
        # Its last children have signed out, which is not the same as going offline.
        if device.id and not device.is_at_home and (classroom := remembered_class(request)):
            presence.note(classroom.pk, device.id, Heartbeat(now.timestamp(), []))
        return JsonResponse({"paused": False, "over": False})
    sent = request.GET
    activity = sent.get("activity", "")[:LONGEST_ACTIVITY]
    beat = Heartbeat(
        now.timestamp(), group.child_ids, activity, number_in(sent, "player"), number_in(sent, "idle")
    )
    presence.note(group.classroom.pk, device.id, beat)
    lesson = current_lesson(group.classroom, now, LUCK)
    return JsonResponse({"paused": lesson.paused_at is not None, "over": lesson.is_over(now)})
