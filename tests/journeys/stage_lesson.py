"""Run in the server's data folder: makes a class that has played before, and says how to sign in."""

import json
import os
import secrets
import subprocess
import sys
import uuid

import django

from tests.journeys.server import ROOT


def stage_lesson(server, names):
    staged = subprocess.run(
        [sys.executable, "-m", __name__, json.dumps(names)],
        cwd=ROOT,
        env=server.environment,
        capture_output=True,
        text=True,
    )
    assert staged.returncode == 0, staged.stderr
    return json.loads(staged.stdout)


def _stage(names):
    from django.urls import reverse
    from django.utils import timezone

    from classroom.classes.badges import ANIMALS
    from classroom.models import School
    from practice.paces import record_warm_up
    from tests.cast import PASSWORD, PICTURES, make_adult, make_child, make_class, make_sitting

    school = School.objects.create(name="Hill School")
    teacher = make_adult(secrets.token_hex(4), teaches_at=school)
    classroom = make_class(school, teacher, code=secrets.token_hex(3).upper())
    cards = {}
    for name, animal in zip(names, ANIMALS, strict=False):
        child = make_child(classroom, name, animal)
        record_warm_up(make_sitting(child), uuid.uuid4(), [800] * 6, timezone.now(), timezone.now())
        cards[name] = {"id": child.pk, "link": reverse("classroom:card", args=[child.card.key])}
    return {
        "teacher": {"username": teacher.username, "password": PASSWORD},
        "class": classroom.pk,
        "code": classroom.code,
        "pictures": PICTURES,
        "cards": cards,
    }


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "sheepfold.settings"
    django.setup()
    print(json.dumps(_stage(json.loads(sys.argv[1]))))
