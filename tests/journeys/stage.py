"""Run in the server's data folder: makes a class, for journeys that are about what comes after."""

import json
import os
import secrets
import sys
import uuid

import django

ANIMALS = ["cat", "frog", "lion", "panda", "whale", "bee"]


def stage(names, step):
    from django.urls import reverse

    from classroom.models import Assignment, School, Step
    from practice.paces import record_warm_up
    from tests.cast import make_adult, make_child, make_class, make_sitting

    is_warmed_up = step.pop("warmed_up", True)
    school = School.objects.create(name="Hill School")
    teacher = make_adult(secrets.token_hex(4), teaches_at=school)
    classroom = make_class(school, teacher, code=secrets.token_hex(3).upper())
    if step:
        Step.objects.create(assignment=Assignment.objects.create(classroom=classroom), **step)
    cards = {}
    for name, animal in zip(names, ANIMALS, strict=False):
        child = make_child(classroom, name, animal)
        sitting = make_sitting(child)
        if is_warmed_up:
            record_warm_up(sitting, uuid.uuid4(), [], sitting.started_at, sitting.started_at)
        cards[name] = {"id": child.pk, "link": reverse("classroom:card", args=[child.card.key])}
    return cards


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "sheepfold.settings"
    django.setup()
    print(json.dumps(stage(*json.loads(sys.argv[1]))))
