"""Telling children from the adults, and from those who have left."""

import re

_PUPIL = re.compile("student|pupil|learner|child|[学學][生员員]|幼[儿兒]|少先", re.IGNORECASE)
_ADULT = re.compile(
    r"teacher|staff|faculty|parent|guardian|mother|father|carer|contact|emergency|relative|coach|admin"
    r"|principal|professor|lecturer|instructor|tutor|proctor|assistant|adult|\baide\b"
    r"|[教老导導][师師]|[教职職][员員工]|班主任|家[长長]|校[长長]|[监監][护護]|[父母][亲親]|爸|妈|媽"
    r"|[联聯][系絡繫络]人|管理[员員]",
    re.IGNORECASE,
)
_ADULTS_TITLE = re.compile(
    r"(teachers|staff|parents|guardians|adults|(teacher|staff|parent) list|(teacher|parent)s? names?)[:：]?"
    r"|(任[课課])?([教老][师師]|教[职職][员員]?工|家[长長])(名[单單册冊]|姓名|信息)?",
    re.IGNORECASE,
)
_LEFT = re.compile(
    r"tobedeleted|inactive|deleted|withdrawn|left|leaver|transferred( out)?|graduated|archived"
    r"|已?([转轉][出学學]|退[学學]|休[学學]|[毕畢][业業]|[离離][校园園])",
    re.IGNORECASE,
)


def is_pupil_role(text: str) -> bool:
    return bool(_PUPIL.search(text)) and not names_an_adult(text)


def names_an_adult(text: str) -> bool:
    return bool(_ADULT.search(text))


def heads_adults(text: str) -> bool:
    return bool(_ADULTS_TITLE.fullmatch(text))


def has_left(status: str) -> bool:
    return bool(_LEFT.fullmatch(status))
