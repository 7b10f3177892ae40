"""The Chinese catalogues are whole, compiled, and reach the children."""

import re
from pathlib import Path

import pytest
from babel.messages.mofile import read_mo
from babel.messages.pofile import read_po
from django.urls import reverse

import sheepfold
from tests.cast import tablet

LOCALES = Path(sheepfold.__file__).with_name("locale")
PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[sd%]|\{\w*\}")
TAG = re.compile(r"</?\w[^>]*>")
HOME_PROMPTS = {
    "en": "Tap the big button to play.",
    "zh-hans": "点大按钮，开始玩吧。",
    "zh-hant": "按下大按鈕，開始玩吧。",
}

each_locale = pytest.mark.parametrize("locale", ["zh_Hans", "zh_Hant"])


def written(locale):
    with (LOCALES / locale / "LC_MESSAGES" / "django.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(locale):
    with (LOCALES / locale / "LC_MESSAGES" / "django.mo").open("rb") as file:
        return read_mo(file)


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def entries(catalogue):
    """Each context and English text with its translations. Babel leaves a compiled context as bytes."""
    found = {}
    for message in catalogue:
        if message.id:
            context = message.context.decode() if isinstance(message.context, bytes) else message.context
            found[context, forms(message.id)] = forms(message.string)
    return found


@each_locale
def test_the_compiled_catalogue_holds_exactly_what_is_written(locale):
    assert entries(compiled(locale)) == entries(written(locale)), "Run scripts/translations."


def test_both_catalogues_translate_the_same_texts():
    assert entries(written("zh_Hans")).keys() == entries(written("zh_Hant")).keys()


@each_locale
def test_no_entry_is_empty_or_fuzzy(locale):
    catalogue = written(locale)

    assert len(catalogue) > 0
    assert not catalogue.fuzzy
    assert [m.id for m in catalogue if m.fuzzy or not all(map(str.strip, forms(m.string)))] == []


@each_locale
@pytest.mark.parametrize("pattern", [PLACEHOLDER, TAG], ids=["placeholders", "tags"])
def test_a_translation_keeps_the_marks_of_its_english(locale, pattern):
    differing = [
        (english, text)
        for (_context, english), texts in entries(written(locale)).items()
        for text in texts
        if sorted(pattern.findall(text)) != sorted(pattern.findall(english[-1]))
    ]

    assert differing == []


@pytest.mark.parametrize(("language", "browser"), [("zh-hans", "en"), ("zh-hant", "zh-CN"), ("en", "zh-CN")])
def test_a_childs_page_is_in_the_language_of_the_class_not_the_browser(classroom, maya, language, browser):
    classroom.language = language
    classroom.save()

    page = tablet(maya).get(reverse("classroom:child-home"), headers={"Accept-Language": browser}).text

    assert f'<html lang="{language}">' in page
    assert [code for code, prompt in HOME_PROMPTS.items() if prompt in page] == [language]
    assert bool(re.search(r"[\u4e00-\u9fff]", page)) == (language != "en")
