import json
import random
from uuid import UUID

from django.http import HttpRequest, JsonResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_GET, require_POST

from practice.devices import Device
from practice.inbox import take_in
from practice.models import Sitting
from practice.questions import next_questions

MOST_AT_ONCE = 100


@require_GET
def questions(request: HttpRequest, sitting_id: UUID) -> JsonResponse:
    sitting = get_object_or_404(Sitting.objects.held_by(Device.of(request)), pk=sitting_id)
    return JsonResponse({"questions": next_questions(sitting, random.Random())})


@csrf_exempt  # No cookie is trusted here: each answer carries its own sitting's token.
@require_POST
def answers(request: HttpRequest) -> JsonResponse:
    try:
        queued = json.loads(request.body)
    except (ValueError, RecursionError):
        queued = None
    if not isinstance(queued, list) or len(queued) > MOST_AT_ONCE or {*map(type, queued)} - {dict}:
        error = _("Send a JSON list of at most %(most)d answers.") % {"most": MOST_AT_ONCE}
        return JsonResponse({"error": error}, status=400)
    return JsonResponse({"refused": take_in(queued, timezone.now())})
