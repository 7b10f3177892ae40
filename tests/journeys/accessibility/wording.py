"""Whether a page's words are in the language asked for, judged by the catalogues."""

import re
from functools import cache

from babel.messages.pofile import read_po

from tests.journeys.server import ROOT

LOCALES = {"zh-hans": "zh_Hans", "zh-hant": "zh_Hant"}
# Codes and units have no run of three small letters.
LATIN_WORD = re.compile(r"[A-Za-z]*[a-z]{3}[A-Za-z]*")
HAN = re.compile("[\u4e00-\u9fff]")
# Placeholders, tags, addresses and time zones.
NOT_WORDS = re.compile(r"%\(\w+\)\w|{\w+}|<[^>]+>|https?://\S+|\S*\.test\S*|[A-Z][a-z]+/[A-Z]\w+")


@cache
def translations(language):
    with (ROOT / "sheepfold/locale" / LOCALES[language] / "LC_MESSAGES/django.po").open("rb") as file:
        messages = [message for message in read_po(file) if message.id]
    return {text for each in messages for text in (each.string if each.pluralizable else [each.string])}


def latin_in(texts):
    return set(LATIN_WORD.findall(NOT_WORDS.sub(" ", " ".join(texts))))


@cache
def borrowed_by(language):
    """Such as "Excel"."""
    return latin_in(translations(language))


def foreign(texts, language, names):
    if language == "en":
        return [text for text in texts if HAN.search(text)]
    [other] = set(LOCALES) - {language}
    in_other_script = translations(other) - translations(language)
    allowed = borrowed_by(language) | latin_in(names)
    return [text for text in texts if text in in_other_script or latin_in([text]) - allowed]
