"""What a name looks like, in Latin letters and in Chinese."""

import re
import unicodedata

from classroom.rosters.reader.roster import LONGEST_NAME, Pupil

HAN = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af"
_CHINESE = re.compile(f"[{HAN}]")
_PADDING = re.compile(f"(?<=[{HAN}·]) (?=[{HAN}·])")
# Joiners (U+200C, U+200D) stay, since Persian and Indic names are spelt with them.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_SPACE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff]+")
_NEVER_IN_A_NAME = re.compile(r"\S@|[:：=。！]|``|^#|\d{4}-\d|\d/\d|\d{7}")
_SENTENCE = re.compile(f"(\\S+ ){{8}}|(\\S+ ){{3,}}[a-z]{{3,}}[.!]$|.*[{HAN}]{{13}}")
_FORMULA = re.compile(r"=[^=\s]")
PLACEHOLDERS = {"n/a", "null", "none", "tbc", "tbd", "无", "無"}


def tidy(text: str) -> str:
    return _SPACE.sub(" ", _INVISIBLE.sub("", unicodedata.normalize("NFC", text))).strip()


def tidy_name(text: str) -> str:
    """Also closes the gap with which lists pad a two-character Chinese name."""
    return _PADDING.sub("", tidy(text))


def is_chinese(text: str) -> bool:
    return bool(_CHINESE.search(text))


def could_be_name(text: str) -> bool:
    if len(text) > LONGEST_NAME:
        return False
    # A spreadsheet exports a formula's result, so "=1+1" is what somebody typed as a name.
    return bool(_FORMULA.match(text)) or (
        not _SENTENCE.match(text)
        and any(character.isalpha() for character in text)
        and not _NEVER_IN_A_NAME.search(text)
        and text.casefold() not in PLACEHOLDERS
    )


def join_name(first: str, last: str) -> str:
    if is_chinese(first) and is_chinese(last):
        return last + first
    return f"{first} {last}".strip()


def short_name_of(pupil: Pupil) -> str:
    """What classmates see: the first name, or the whole of a Chinese name."""
    if is_chinese(pupil.name):
        return pupil.name
    return pupil.first_name or pupil.name.partition(" ")[0]


def name_key(name: str) -> str:
    """Equal for two typings of one name."""
    return unicodedata.normalize("NFKC", tidy_name(name)).casefold().replace("’", "'")
