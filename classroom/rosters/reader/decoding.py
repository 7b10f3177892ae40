"""From a file's bytes to its text. Excel saves in the computer's own encoding, and leaves no mark of it."""

import codecs
import re
import unicodedata

from classroom.rosters.reader.names import HAN
from classroom.rosters.reader.roster import MOST_BYTES, Refusal, RosterError

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DOCUMENTS = (b"%PDF", b"{\\rtf")
_MARKUP = re.compile(r"\s*<(!doctype|\?xml|html|table|meta|head|body|div|style)\b", re.IGNORECASE)
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_SAMPLE = 20_000

# The commonest surnames and heading words, in both scripts. They settle lists of only a few names.
_TELLING = frozenset(
    "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何高林罗羅郑鄭梁谢謝宋唐许許韩韓冯馮邓鄧曹彭曾"
    "萧蕭蔡潘董袁余叶葉蒋蔣杜苏蘇魏程吕呂丁沈姚卢盧钟鍾廖洪邱赖賴庄莊江小姓名学學号號班级級"
)
_HAN_IN_A_LATIN_WORD = re.compile(f"[A-Za-z][{HAN}]|[{HAN}][a-z]")
_FOREIGN_RUN = re.compile(r"[^\x00-\x7f]+")


def decode(data: bytes) -> tuple[str, bool]:
    """The text, and whether its encoding had to be guessed."""
    if len(data) > MOST_BYTES:
        raise RosterError(Refusal.TOO_BIG)
    if data.startswith((_ZIP, _OLD_OFFICE)):
        raise RosterError(Refusal.SPREADSHEET)
    if data.startswith(_DOCUMENTS):
        raise RosterError(Refusal.NOT_TEXT)
    text, guessed = _decode(data)
    if _MARKUP.match(text):
        raise RosterError(Refusal.SPREADSHEET)
    if _CONTROLS.search(text := text.rstrip("\x00\x1a")):
        raise RosterError(Refusal.NOT_TEXT)
    return text, guessed


def _decode(data: bytes) -> tuple[str, bool]:
    marked = next((encoding for mark, encoding in _MARKS.items() if data.startswith(mark)), None)
    if (text := _attempt(data, marked or _unmarked_utf16(data) or "utf-8")) is not None:
        return text, False
    readings = [
        (likelihood(text[:_SAMPLE]), text)
        for encoding, likelihood in (
            ("cp1252", _as_western),
            ("gb18030", _as_simplified),
            ("cp950", _as_traditional),
            ("big5hkscs", _as_traditional),
        )
        if not marked and (text := _attempt(data, encoding)) is not None
    ]
    if not readings:
        raise RosterError(Refusal.NOT_TEXT)
    return max(readings, key=lambda reading: reading[0])[1], True


def _attempt(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None


def _unmarked_utf16(data: bytes) -> str | None:
    """Its line ends and Latin letters each carry a zero byte, always on the same side."""
    sample = data.rstrip(b"\x00")[:_SAMPLE]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) * 20 <= len(sample):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _as_western(text: str) -> float:
    """Accented letters come in ones and twos, inside words."""
    scores: list[float] = []
    for run in _FOREIGN_RUN.finditer(text):
        beside = text[max(run.start() - 1, 0) : run.start()] + text[run.end() : run.end() + 1]
        in_a_word = len(run[0]) <= 3 and any(character.isalpha() for character in beside)
        for character in run[0]:
            is_usual = unicodedata.category(character) in ("Ll", "Lu", "Pd", "Pi", "Pf", "Zs")
            scores.append(-1 if not is_usual else 1 if in_a_word else 0)
    return sum(scores) / max(len(scores), 1)


def _as_simplified(text: str) -> float:
    return _as_chinese(text, "gb2312", b"\xb0\xa1", b"\xd7\xf9")


def _as_traditional(text: str) -> float:
    return _as_chinese(text, "big5", b"\xa4\x40", b"\xc6\x7e")


def _as_chinese(text: str, standard: str, first_common: bytes, last_common: bytes) -> float:
    """Both standards keep their everyday characters in one block, and a wrong reading strays outside it."""
    foreign = "".join(_FOREIGN_RUN.findall(text))
    score = -2.0 * len(_HAN_IN_A_LATIN_WORD.findall(text))
    for character in foreign:
        if character in _TELLING:
            score += 2
        elif first_common <= character.encode(standard, "ignore") <= last_common:
            score += 1
        elif unicodedata.category(character) == "Co" or "\u0370" <= character <= "\u04ff":
            score -= 1
    return score / max(len(foreign), 1)
