import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classroom.rosters.reader import Pupil, RosterError, read_file, read_text
from classroom.rosters.reader.names import short_name_of
from classroom.rosters.reader.roster import MOST_BYTES, MOST_ROWS, Doubt, Reason, Refusal


def names(roster):
    return [pupil.name for pupil in roster.pupils]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mia Stone\r\n\r\n  Leo   Marsh \r\n", ["Mia Stone", "Leo Marsh"]),
        ("1. Mia\n2) Leo\n(3) Ava\n4 Tom\n• Eve\n- Kit", ["Mia", "Leo", "Ava", "Tom", "Eve", "Kit"]),
        ("1、周　明\n2、林小雨", ["周明", "林小雨"]),
        ("１．周明\n２．林小雨", ["周明", "林小雨"]),
        ("1 周 明 男\n2 林小雨 女\n3 高 男", ["周明", "林小雨", "高男"]),
        ("Mia, Leo, Ava\nTom", ["Mia", "Leo", "Ava", "Tom"]),
        ("Mia Stone, Leo Marsh", ["Mia Stone", "Leo Marsh"]),
        ("周明、林小雨、司马青", ["周明", "林小雨", "司马青"]),
        ("周明 林小雨 司马青", ["周明", "林小雨", "司马青"]),
        ("Stone, Mia\nMarsh, Leo", ["Mia Stone", "Leo Marsh"]),
        ("Mia\tStone\nLeo\tMarsh", ["Mia Stone", "Leo Marsh"]),
        (
            "Mia Stone\nAva\nTom\nMarsh, Leo\nKit Day, Jr.",
            ["Mia Stone", "Ava", "Tom", "Leo Marsh", "Kit Day, Jr."],
        ),
        ("1\tMia Stone\tF\t1B\n2\tLeo Marsh\tM\t1B", ["Mia Stone", "Leo Marsh"]),
        ("Sum Yee Chan\nAnna List\n鲁班\nJulia Child", ["Sum Yee Chan", "Anna List", "鲁班", "Julia Child"]),
        ("Name\nMia\nLeo", ["Mia", "Leo"]),
        ("Students\n\nName,Age\nMia,6", ["Mia"]),
        ("Surname;Name\nStone;Mia", ["Mia Stone"]),
        ('Pupil name,Teacher\n"Stone, Mia",Ms Day', ["Mia Stone"]),
        ("Parent name,Child's Name,Shoe\nAnn Stone,Mia Stone,9", ["Mia Stone"]),
        ("sep=;\nLAST_NAME;first name [required]\nde la Cruz;José", ["José de la Cruz"]),
        ("First name,Last name\n小雨,林", ["林小雨"]),
        ("座號,姓名 Name\n1,林小雨", ["林小雨"]),
        ("序号,姓名,序号,姓名\n1,周明,3,高山\n2,林小雨,,", ["周明", "林小雨", "高山"]),
        ("Name,Age\nMia,6\nAge,Name\n7,Leo", ["Mia", "Leo"]),
    ],
)
def test_names_are_found_however_the_list_is_laid_out(text, expected):
    assert names(read_text(text)) == expected


@pytest.mark.parametrize(
    ("encoding", "expected"),
    [
        ("utf-8", ["Zoë Hill", "林小雨"]),
        ("utf-8-sig", ["Zoë Hill", "林小雨"]),
        ("utf-16", ["Zoë Hill", "林小雨"]),
        ("utf-16-le", ["Zoë Hill", "林小雨"]),
        ("utf-16-be", ["Zoë Hill", "林小雨"]),
        ("gb18030", ["陈晓东", "吴𠮷"]),
        ("big5", ["陳曉東", "許功蓋"]),
        ("cp1252", ["Søren Müller", "Éloïse O’Brien"]),
    ],
)
def test_the_encoding_is_found_and_a_guess_is_owned_up_to(encoding, expected):
    roster = read_file("\r\n".join(expected).encode(encoding))

    assert names(roster) == expected
    assert (Doubt.ENCODING in roster.doubts) == (not encoding.startswith("utf"))


def test_every_row_is_a_child_or_is_skipped_with_its_reason():
    roster = read_text(
        "Hill School\n\nId,Name,Role,Born\n007,Mia,Pupil,2019\n007,Mia,Pupil,2019\n,,,\n8,,Pupil,2018\n"
        "9,Ann Day,Lecturer,\n10,mia@example.org,Pupil,\n11,Mia,Pupil,\nTotal,2,,"
    )

    assert roster.pupils == (Pupil("Mia", "007"), Pupil("Mia", "11"))
    assert [(row.line, row.reason) for row in roster.skipped] == [
        (1, Reason.TITLE),
        (3, Reason.HEADER),
        (5, Reason.REPEATED),
        (7, Reason.NO_NAME),
        (8, Reason.ADULT),
        (9, Reason.NOT_A_NAME),
        (11, Reason.TOTAL),
    ]


@pytest.mark.parametrize(
    ("text", "ids", "doubts"),
    [
        ("序号,学号,姓名\n1,0101,周明\n2,0102,高山", ["0101", "0102"], set()),
        ('Id,Name\n="007",Mia\n8.0,Leo', ["007", "8"], set()),
        ("20240001 周明\n20240002 高山", ["20240001", "20240002"], set()),
        ("Mia,6\nLeo,7", ["", ""], set()),
        ("Id,Name\n4.4E+17,Mia\n4.4E+17,Mia", ["", ""], {Doubt.DAMAGED_IDS}),
        ("Id,Name\n1,Mia\n1,Leo", ["", ""], {Doubt.SHARED_IDS}),
    ],
)
def test_an_id_is_text_and_is_kept_only_if_it_can_be_trusted(text, ids, doubts):
    roster = read_text(text)

    assert ([pupil.id for pupil in roster.pupils], roster.doubts) == (ids, doubts)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mia Stone", "Mia"),
        ("First name,Surname\nMary Jane,Stone", "Mary Jane"),
        ("First name\nMia Stone", "Mia"),
        ("司马　青", "司马青"),
        ("姓,名\n林,小雨", "林小雨"),
    ],
)
def test_classmates_see_a_first_name_or_a_whole_chinese_name(text, expected):
    assert short_name_of(read_text(text).pupils[0]) == expected


REFUSED = {
    "zip": (b"PK\x03\x04rest", Refusal.SPREADSHEET),
    "xls": (b"\xd0\xcf\x11\xe0rest", Refusal.SPREADSHEET),
    "html": (b"<html><table><tr><td>Mia", Refusal.SPREADSHEET),
    "pdf": (b"%PDF-1.7", Refusal.NOT_TEXT),
    "png": (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", Refusal.NOT_TEXT),
    "blank": (b" \n,,\n", Refusal.NO_NAMES),
    "other headings": (b"Id,Username\n1,mstone", Refusal.NO_NAMES),
    "numbers": (b"1,2\n3,4", Refusal.NO_NAMES),
    "open quote": (b'Name\n"Mia\nLeo\nAva\n', Refusal.BROKEN_QUOTES),
    "many rows": (b"Mia\n" * (MOST_ROWS + 1), Refusal.TOO_MANY_ROWS),
    "many cells": ((b"," * 200 + b"\n") * 3000, Refusal.TOO_MANY_ROWS),
    "many line ends": (b"\r" * 1_000_000, Refusal.TOO_MANY_ROWS),
    "large": (b"a" * (MOST_BYTES + 1), Refusal.TOO_BIG),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_refusal_names_its_cause(kind):
    data, code = REFUSED[kind]

    with pytest.raises(RosterError) as refusal:
        read_file(data)

    assert refusal.value.code == code


@settings(derandomize=True, deadline=None)
@given(
    listed=st.lists(st.sampled_from(["Mia Stone", "Zoë O'Neill", "Jean-Luc Roy", "林小雨"]), min_size=1),
    order=st.permutations(["Student ID", "Name", "Notes"]),
    separator=st.sampled_from(",;\t"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    title=st.sampled_from(["", "Lambs, autumn\n\n"]),
)
def test_a_written_list_reads_back(listed, order, separator, encoding, title):
    pupils = tuple(Pupil(name, f"{place:03}") for place, name in enumerate(listed))
    text = io.StringIO()
    writer = csv.DictWriter(text, order, delimiter=separator)
    writer.writeheader()
    writer.writerows({"Student ID": one.id, "Name": one.name, "Notes": 'a; "b",\nc'} for one in pupils)

    assert read_file((title + text.getvalue()).encode(encoding)).pupils == pupils


PIECES = [
    "Name",
    "姓",
    "名",
    "Id",
    "Mia",
    "周明",
    "1",
    ".",
    " ",
    ",",
    ", ",
    ";",
    "\t",
    "\n",
    '"',
    "、",
    "Total",
]


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.binary() | st.lists(st.sampled_from(PIECES)).map(lambda pieces: "".join(pieces).encode()))
def test_any_bytes_give_usable_names_or_a_refusal(data):
    try:
        roster = read_file(data)
    except RosterError:
        return

    assert roster.pupils
    assert all(0 < len(pupil.name) <= 100 and short_name_of(pupil) for pupil in roster.pupils)
