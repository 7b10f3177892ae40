"""Run in the server's data folder: seats signed-in children at Sheepland, perhaps late in the game."""

import json
import os
import sys

import django


def stage(session_keys, fences=None, **options):
    from django.contrib.sessions.models import Session
    from django.urls import reverse

    from classroom.models import User
    from tests.games.island.islands import open_island, opens_turn_of, play_on

    sessions = [Session.objects.get(pk=key).get_decoded() for key in session_keys]
    groups = [(each["device"], [User.objects.get(pk=pk) for pk, _ in each["children"]]) for each in sessions]
    table_id = open_island(groups, **options)
    if fences is not None:
        play_on(table_id, opens_turn_of(0, fences))
    return reverse("games:table", args=[table_id])


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "sheepfold.settings"
    django.setup()
    print(stage(**json.loads(sys.argv[1])))
