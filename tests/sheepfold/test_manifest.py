import re
import struct
from pathlib import Path

import pytest
from django.conf import settings
from django.contrib.staticfiles import finders
from django.test import Client
from django.urls import reverse
from django.utils import translation

from tests.classroom.browsing import url


def linked(page, relation):
    return re.search(rf'<link rel="{relation}" href="(.*?)"', page.text)[1]


def size_of_png(address):
    content = Path(finders.find(address.removeprefix(settings.STATIC_URL))).read_bytes()
    assert content.startswith(b"\x89PNG")
    return "{}x{}".format(*struct.unpack(">II", content[16:24]))


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_the_manifest_is_in_the_language_of_the_class(client, classroom, language):
    classroom.language = language
    classroom.save()
    with translation.override(language):
        description = translation.gettext("Adding, subtracting and logic games for your class.")
    page = client.get(url("class-link", classroom.code), follow=True)

    manifest = Client().get(linked(page, "manifest")).json()

    assert manifest["lang"] == language
    assert f"· {manifest['name']}</title>" in page.text
    assert manifest["description"] == description


def test_an_unknown_language_gives_way_to_the_browsers(client, db):
    reply = client.get(reverse("manifest"), {"language": "../x"}, headers={"Accept-Language": "zh-TW"})

    assert reply.json()["lang"] == "zh-hant"


def test_the_icon_opens_at_the_classs_animals_once_the_tablet_has_the_code(client, classroom, maya):
    start = client.get(reverse("manifest")).json()["start_url"]
    assert 'name="code"' in client.get(start).text

    client.post(url("class-code"), {"code": classroom.code})

    assert 'aria-label="Maya, cat, yellow"' in client.get(start).text


def test_the_icons_have_the_sizes_that_tablets_ask_for(client, db):
    icons = client.get(reverse("manifest")).json()["icons"]

    assert [size_of_png(icon["src"]) for icon in icons] == [icon["sizes"] for icon in icons]
    assert [icon["sizes"] for icon in icons] == ["192x192", "512x512"]
    assert size_of_png(linked(client.get(url("class-code")), "apple-touch-icon")) == "180x180"
