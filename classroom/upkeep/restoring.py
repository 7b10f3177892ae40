"""Choosing a backup, seeing what it would replace, and restoring it."""

from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.contrib import auth, messages
from django.core.management import CommandError
from django.db import DatabaseError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from classroom.common import audit
from classroom.common.access import adult_of
from classroom.common.owner import only_at_this_computer, owner_required
from classroom.models import School, User
from classroom.upkeep import comparing
from classroom.upkeep.backups import zone_of
from classroom.upkeep.browsing import browse
from sheepfold.backups import archive, automatic, erasures, second_copy
from sheepfold.backups.restoring import restore_backup
from sheepfold.database import first_line
from sheepfold.server.controls import current_controls


class Offer(NamedTuple):
    made_at: datetime
    file: Path

    @property
    def undoes_a_restore(self) -> bool:
        return automatic.Reason.RESTORE in self.file.name


@require_http_methods(["GET", "HEAD", "POST"])
@owner_required
@only_at_this_computer
def restore(request: HttpRequest) -> HttpResponse:
    if settings.REDIS_URL:  # Its other processes cannot be stopped from here.
        raise Http404
    if not (named := request.POST.get("file") or request.GET.get("file")):
        return _choose(request)
    try:
        return _restore(request, Path(named)) if request.method == "POST" else _preview(request, Path(named))
    except CommandError as error:
        messages.error(request, str(error))
    except (DatabaseError, OSError) as error:
        messages.error(
            request, _("The backup could not be restored (%(cause)s).") % {"cause": first_line(error)}
        )
    return redirect("classroom:restore")


def _choose(request: HttpRequest) -> HttpResponse:
    looking = browse(request.GET.get("in", ""))
    if copies := second_copy.folder():
        looking.usual = {copies: _("A second copy")} | looking.usual
    if looking.typed:
        files = looking.contents.zips if looking.contents else []
    else:
        files = list(automatic.folder().glob("*.zip"))
    dates = {file: archive.date_of(file) for file in files}
    context = {
        "looking": looking,
        "offers": sorted((Offer(made_at, file) for file, made_at in dates.items() if made_at), reverse=True),
        "unusable": sorted(file.name for file, made_at in dates.items() if not made_at),
        "zone": zone_of(request),
    }
    return render(request, "classroom/upkeep/restore.html", context)


def _preview(request: HttpRequest, file: Path) -> HttpResponse:
    then, now = comparing.in_backup(file), comparing.here()
    lost = [name for key, name in now.children.items() if key not in then.children] if now else []
    context = {
        "file": file,
        "made_at": archive.date_of(file),
        "sides": [now, then],
        "lost": sorted(lost),
        "keeps_account": adult_of(request).username in then.adults,
        "zone": zone_of(request),
    }
    return render(request, "classroom/upkeep/preview.html", context)


def _restore(request: HttpRequest, file: Path) -> HttpResponse:
    if not (controls := current_controls()):
        raise Http404
    username, record = adult_of(request).username, file.with_name(erasures.file().name)
    with controls.as_if_stopped():
        restored = restore_backup(file, record if record.is_file() else None)
    by = User.objects.filter(username=username).first()
    for school in School.objects.all():
        audit.record(audit.Action.RESTORED, by, school)
    auth.logout(request)
    # Not a message, which would be signed with the secret key that has just been replaced.
    return render(request, "classroom/upkeep/restored.html", {"knows_erasures": restored.knows_erasures})
