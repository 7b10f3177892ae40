"""From a file's bytes to its text. Excel saves in the computer's own encoding, and leaves no mark of it."""

import codecs
import re
import unicodedata

from classroom.rosters.reader.names import HAN
from classroom.rosters.reader.roster import Options, Refusal, RosterError

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_DECLARED = re.compile(rb"""<(?:meta|\?xml)[^<>]*?(?:charset|encoding)=["']?([\w-]+)""", re.IGNORECASE)
_DECLARED_AS = {b"gb2312": "gb18030", b"gbk": "gb18030", b"gb18030": "gb18030", b"big5": "cp950"}
# Offered to the teacher, and never guessed.
_RARER = ("cp1250", "cp1251", "cp932", "cp949")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,20}m")
_SAMPLE = 20_000

# The commonest surnames and heading words, in both scripts. They settle lists of only a few names.
_TELLING = frozenset(
    "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何高林罗羅郑鄭梁谢謝宋唐许許韩韓冯馮邓鄧曹彭曾"
    "萧蕭蔡潘董袁余叶葉蒋蔣杜苏蘇魏程吕呂丁沈姚卢盧钟鍾廖洪邱赖賴庄莊江小姓名学學号號班级級"
)
_HAN_IN_A_LATIN_WORD = re.compile(f"[A-Za-z][{HAN}]|[{HAN}][a-z]")
_FOREIGN_RUN = re.compile(r"[^\x00-\x7f]+")


def decode(data: bytes, chosen: str = "") -> tuple[str, tuple[str, ...]]:
    """The text and, if its encoding is not certain, those that fit it. `chosen` counts only then."""
    fitting: tuple[str, ...] = ()
    text = _certain(data)
    if text is None:
        if _is_binary(data.decode("latin-1")):
            raise RosterError(Refusal.NOT_A_LIST)
        fitting = _fitting(data)
        text = _attempt(data, chosen or fitting[0])
    if text is None:
        raise RosterError(Refusal.WRONG_ENCODING, Options(encodings=fitting))
    if _is_binary(text := _COLOUR_CODE.sub("", text)):
        raise RosterError(Refusal.NOT_A_LIST)
    return text.replace("\x00", ""), fitting


def _is_binary(text: str) -> bool:
    """A stray control character does not spoil a list."""
    sample = text.rstrip("\x00\x1a")[:_SAMPLE]
    return len(_CONTROLS.findall(sample)) > max(2, len(sample) // 50)


def _certain(data: bytes) -> str | None:
    marked = next((encoding for mark, encoding in _MARKS.items() if data.startswith(mark)), None)
    encoding = marked or _unmarked_utf16(data) or "utf-8"
    if (text := _attempt(data, encoding)) is not None:
        return text
    # A file that was cut short, or has one stray byte, loses that letter only.
    text = data.decode(encoding, "replace")
    lost = text.count("\ufffd")
    return text if marked or (encoding == "utf-8" and len(data) - len(text) > 20 * lost) else None


def _fitting(data: bytes) -> tuple[str, ...]:
    likelihoods = {
        encoding: likelihood(text[:_SAMPLE]) - handicap
        for encoding, likelihood, handicap in (
            ("cp1252", _as_western, 0),
            ("gb18030", _as_simplified, 0),
            ("cp950", _as_traditional, 0),
            ("big5hkscs", _as_traditional, 0),
            # It can decode any bytes, so there is always an answer.
            ("mac_roman", _as_western, 0.25),
        )
        if (text := _attempt(data[_near_first_foreign_byte(data) :], encoding)) is not None
    }
    declared = _DECLARED.search(data[:_SAMPLE])
    stated = _DECLARED_AS.get(declared[1].lower()) if declared else None
    ranked = sorted(likelihoods, key=lambda encoding: (encoding != stated, -likelihoods[encoding]))
    return (*ranked, *(encoding for encoding in _RARER if _attempt(data, encoding) is not None))


def _near_first_foreign_byte(data: bytes) -> int:
    """Where the evidence starts. A long list may have its first accent far down."""
    foreign = re.search(rb"[\x80-\xff]", data)
    return max(foreign.start() - 100, 0) if foreign else 0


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
    encoding = "utf-16-be" if even > odd else "utf-16-le"
    loses_line_ends = b"\n" in sample and "\n".encode(encoding) not in data[: _SAMPLE + 1]
    return None if loses_line_ends else encoding


def _as_western(text: str) -> float:
    """Accented letters come in ones and twos, inside words."""
    scores: list[float] = []
    for run in _FOREIGN_RUN.finditer(text):
        beside = text[max(run.start() - 1, 0) : run.start()] + text[run.end() : run.end() + 1]
        in_a_word = len(run[0]) <= 3 and any(character.isalpha() for character in beside)
        follows_small_letter = text[max(run.start() - 1, 0) : run.start()].islower()
        for character in run[0]:
            is_usual = unicodedata.category(character) in ("Ll", "Lu", "Pd", "Pi", "Pf", "Zs")
            is_odd = character in "ƒﬁﬂ‹›" or (character.isupper() and follows_small_letter)
            scores.append(-1 if is_odd or not is_usual else 1 if in_a_word else 0)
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
