"""The rows of a list that are not children: titles, notes and totals."""

import re

from classroom.rosters.reader.groups import group_in_title
from classroom.rosters.reader.headings import kinds_in
from classroom.rosters.reader.roles import heads_adults
from classroom.rosters.reader.roster import Reason
from classroom.rosters.reader.rows import Row

_TOTAL = re.compile(
    r"(grand |sub-?)?totals?\b|(count|sum|average)\W*(\d|$)|number of\b"
    r"|\d+ (children|pupils|students|rows|records)\b"
    r"|[合总總共小] ?[计計]|[总總]?人[数數]|共 ?\d|平均",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r"\b(class|classroom|roster|register|(name|child) list|list of"
    r"|school|term|semester|teacher|report|pupils|students"
    r"|kindergarten|reception|exported|printed|generated|(grade|year|room|page) \d+)\b"
    r"|^(mr|mrs|ms|miss|dr)\.? |^#|名[单單册冊]|年[级級]|[学學][校期年]|..小[学學]"
    r"|^(boys|girls|notes?|[男女]生|[备備][注註]|[说說]明|以下空白)$"
    r"|班主任|老[师師]|[\d一二三四五六七八九十甲乙丙丁大中小)）]班$",
    re.IGNORECASE,
)


def furniture(row: Row, names: list[str]) -> Reason | None:
    """`names` is what the row has where names belong."""
    if any(_TOTAL.match(cell) for cell in [row.filled[0], *names]):
        return Reason.TOTAL
    if len(row.filled) == 1 and is_title(row.filled[0]):
        return Reason.TITLE
    if all(map(heads_a_block, row.filled)) or introduces_adults(row):
        return Reason.TITLE
    return None


def heads_a_block(text: str) -> bool:
    return bool(group_in_title(text)) or text.casefold() in ("boys", "girls", "男生", "女生")


def introduces_adults(row: Row) -> bool:
    """Alone or beside other headings. Beside a name, "Teachers" says only who they are."""
    first, *rest = row.filled
    return heads_adults(first) and len(kinds_in(Row(row.line, tuple(rest)))) == len(rest)


def is_title(text: str) -> bool:
    return bool(_TITLE.search(text))
