"""What teachers must be told about the computer itself."""

from typing import Any

from django import template
from django.conf import settings

from classroom.common import owner
from classroom.common.access import adult_of, signed_in_adult
from classroom.models import Classroom, School
from sheepfold import clock, trouble
from sheepfold.backups import advice, archive, automatic
from sheepfold.server import whereabouts

register = template.Library()


@register.inclusion_tag("classroom/upkeep/warnings.html", takes_context=True)
def upkeep_warnings(context: template.RequestContext) -> dict[str, Any]:
    """It makes no query while all is well."""
    found = {
        "is_in_doubt": clock.is_in_doubt(),
        "is_damaged": trouble.DAMAGE.is_noted(),
        "is_overdue": automatic.is_overdue(),
    }
    adult = signed_in_adult(context.request) if any(found.values()) else None
    if adult is None or not adult.teaches:
        return {}
    classroom = context.get("classroom") or Classroom.objects.taught_by(adult).last()
    backups = advice.restorable(1) if found["is_damaged"] else []
    computers = clock.computers_time()
    return found | {
        "zone": classroom.time_zone if classroom else settings.TIME_ZONE,
        "computers": computers,
        "own": clock.now(),
        "may_be_right": computers >= clock.EARLIEST,
        "backups": [archive.made_at(each) for each in backups],
        "is_owner": owner.is_owner(context.request),
        "cause": trouble.BACKUP_FAILED.cause(),
    }


@register.simple_tag(takes_context=True)
def is_owner(context: template.RequestContext) -> bool:
    return owner.is_owner(context.request)


@register.simple_tag(takes_context=True)
def is_at_this_computer(context: template.RequestContext) -> bool:
    return whereabouts.is_at_this_computer(context.request)


@register.simple_tag(takes_context=True)
def owned_school(context: template.RequestContext) -> School | None:
    return owner.owned_school(adult_of(context.request))
