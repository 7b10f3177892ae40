import struct
from datetime import date

import pytest

from classroom.rosters.reader import Choices, Pupil, RosterError, read_file
from classroom.rosters.reader.roster import MOST_ROWS, MOST_UNPACKED_BYTES, Doubt, Reason, Refusal
from tests.classroom.rosters import files
from tests.classroom.rosters.files import ONE_ROSTER, ods, ods_cell, ods_row, unzipped, xls, xlsx, zipped

MIA = {"Sheet1": [["Name"], ["Mia"]]}


def listed(roster):
    return [(pupil.name, pupil.id, *pupil.groups) for pupil in roster.pupils]


def edited(data, member, old, new):
    members = unzipped(data)
    assert old in members[member]
    return zipped(members | {member: members[member].replace(old, new)})


@pytest.mark.parametrize("write", files.WITH_SHEETS)
def test_each_sheet_of_children_is_a_class_and_other_sheets_are_passed_over(write):
    book = {
        "Instructions": [["Name"], ["Jo Example"]],
        "Lambs": [["Name"], ["Mia"], ["Leo"]],
        "Teachers": [["Name"], ["Ann Day"]],
        "二班": [["周明"], ["高山"]],
        "Marks": [["Name", "Score"], ["Leo", 3], ["Mia", 4]],
        "Colours": [["Red"], ["Blue"]],
    }

    roster = read_file(write(book))

    assert listed(roster) == [
        ("Mia", "", "Lambs"),
        ("Leo", "", "Lambs"),
        ("周明", "", "二班"),
        ("高山", "", "二班"),
    ]
    assert {row.sheet: row.reason for row in roster.skipped if row.line is None} == {
        "Instructions": Reason.OTHER_SHEET,
        "Teachers": Reason.OTHER_SHEET,
        "Marks": Reason.REPEATED_SHEET,
        "Colours": Reason.OTHER_SHEET,
    }
    assert roster.options.sheets == tuple(book)


def test_a_hidden_sheet_is_read_only_when_chosen():
    def hide(workbook):
        workbook["Old"].sheet_state = "hidden"

    data = xlsx(MIA | {"Old": [["Name"], ["Kit"]]}, hide)

    assert listed(read_file(data)) == [("Mia", "")]
    assert listed(read_file(data, Choices(sheet="Old"))) == [("Kit", "")]


@pytest.mark.parametrize("write", [xlsx, xls, ods])
def test_a_number_becomes_an_id_unless_excel_rounded_it(write):
    roster = read_file(
        write({"A": [[], ["", "Id", "Name"], ["", 7, "Mia"], ["", 440102201901011234, "Leo"]]})
    )

    assert (listed(roster), roster.doubts) == ([("Mia", "7"), ("Leo", "")], {Doubt.DAMAGED_IDS})
    assert roster.skipped[0].line == 2


def test_an_id_keeps_the_zeros_that_its_format_shows():
    def pad(workbook):
        workbook["A"]["A2"].number_format = "000"

    data = xlsx({"A": [["Id", "Name", "Born"], [7, "Mia", date(2019, 1, 2)], [8, "Leo"]]}, pad)

    assert listed(read_file(data)) == [("Mia", "007"), ("Leo", "8")]


def test_a_sheet_that_only_claims_to_be_huge_is_read():
    data = edited(xlsx(MIA), "xl/worksheets/sheet1.xml", b'ref="A1:A2"', b'ref="A1:XFD1048576"')

    assert listed(read_file(data)) == [("Mia", "")]


def test_a_web_page_may_merge_cells_leave_tags_open_and_state_its_encoding():
    page = (
        "<meta charset=big5><title>Kit</title><!-- <td>Kit --><script>'<td>Kit'</script><h1>名單</h1>"
        "<TABLE><tr><th>班級<th colspan=2>備註<th>姓名<tr><td rowspan='2'>甲<td><td><td>周&nbsp;明"
        "<tr><td><td><td>Zo&euml;<br>Hill"
    )

    assert listed(read_file(page.encode("big5"))) == [("周明", "", "甲"), ("Zoë Hill", "", "甲")]


def test_excel_2003_xml_leaves_out_its_empty_cells():
    data = files.excel_2003({"A": [["Id", "Name"], ["Mia"]]})

    assert listed(
        read_file(data.replace(b'<Row><Cell><Data ss:Type="String">M', b'<Row><Cell ss:Index="2"><Data>M'))
    ) == [("Mia", "")]


def test_one_roster_gives_pupils_with_their_homeroom_first():
    litter = {"__MACOSX/export/._users.csv": b"\x00\x05"}

    roster = read_file(zipped(litter | {f"export/{name.title()}": text for name, text in ONE_ROSTER.items()}))

    assert roster.pupils == (Pupil("Mia Stone", "u1", "Mia", ("1B", "Art")), Pupil("Leo Marsh", "u3", "Leo"))
    assert [(row.text, row.reason) for row in roster.skipped[1:]] == [
        ("Ann Day", Reason.ADULT),
        ("Kit Roy", Reason.LEFT),
        ("Pat Stone", Reason.ADULT),
    ]
    assert "secret" not in repr(roster)


def test_users_without_their_roles_bring_a_warning():
    assert read_file(ONE_ROSTER["users.csv"].encode()).doubts == {Doubt.NO_ROLES}
    assert read_file(zipped(ONE_ROSTER)).doubts == set()


def test_the_first_school_data_sync_keeps_sections_with_one_name_apart():
    export = {
        "Teacher.csv": "SIS ID,First Name,Last Name\n9,Ann,Day",
        "Student.csv": "SIS ID,School SIS ID,First Name,Last Name\n1,5,Mia,Stone\n2,5,Leo,Marsh",
        "Section.csv": "SIS ID,Section Name\n11,Maths\n12,Maths",
        "StudentEnrollment.csv": "Section SIS ID,SIS ID\n11,1\n12,2",
    }

    assert listed(read_file(zipped(export))) == [
        ("Mia Stone", "1", "Maths (11)"),
        ("Leo Marsh", "2", "Maths (12)"),
    ]


def test_a_zipped_workbook_is_read():
    assert listed(read_file(zipped({"list.xlsx": xlsx(MIA), "logo.png": b"\x89PNG"}))) == [("Mia", "")]


def in_its_directory(data, offset, value):
    """The zip, with a field changed in the directory's entry for its first member."""
    start = data.index(b"PK\x01\x02") + offset
    return data[:start] + value + data[start + len(value) :]


def far_cell(reference):
    return xlsx(MIA, lambda workbook: workbook["Sheet1"].__setitem__(reference, "x"))


REFUSED = {
    "zip bomb": (lambda: zipped({"a.csv": bytes(MOST_UNPACKED_BYTES + 1)}), Refusal.TOO_BIG_UNPACKED),
    "bomb in a bomb": (
        lambda: zipped({"a": bytes(30_000_000), "a.xlsx": zipped({"xl/workbook.xml": bytes(30_000_000)})}),
        Refusal.TOO_BIG_UNPACKED,
    ),
    "lying size": (
        lambda: in_its_directory(zipped({"a.csv": b"Mia\n" * 9999}), 24, struct.pack("<I", 8)),
        Refusal.DAMAGED,
    ),
    "locked zip": (lambda: in_its_directory(zipped({"a.csv": "Mia"}), 8, b"\x01"), Refusal.PASSWORD),
    "locked xlsx": (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), Refusal.PASSWORD),
    "xlsx corners": (lambda: far_cell("XFD1048576"), Refusal.HUGE_SHEET),
    "xlsx last row": (lambda: far_cell("A1048576"), Refusal.HUGE_SHEET),
    "xls corners": (
        lambda: xls(MIA, lambda book: book.get_sheet(0).write(65535, 255, 1)),
        Refusal.HUGE_SHEET,
    ),
    "ods repeats": (lambda: ods(MIA, ods_row(ods_cell("Mia", 16384), 1_000_000)), Refusal.HUGE_SHEET),
    "ods rows": (lambda: ods(MIA, ods_row(ods_cell("Mia"), MOST_ROWS)), Refusal.TOO_MANY_ROWS),
    "page rows": (lambda: b"<table>" + b"<tr><td>Mia" * (MOST_ROWS + 2), Refusal.TOO_MANY_ROWS),
    "many files": (lambda: zipped({f"{n}.csv": "Mia" for n in range(51)}), Refusal.TOO_MANY_SHEETS),
    "cut xlsx": (lambda: xlsx(MIA)[:-100], Refusal.DAMAGED),
    "cut xls": (lambda: xls(MIA)[:700], Refusal.DAMAGED),
    "docx": (lambda: zipped({"[Content_Types].xml": "", "word/document.xml": "Mia"}), Refusal.NOT_A_LIST),
    "empty xlsx": (lambda: xlsx({"A": []}), Refusal.NO_NAMES),
    "only adults": (
        lambda: zipped(ONE_ROSTER | {"roles.csv": "userSourcedId,role\nu1,aide"}),
        Refusal.NO_PUPILS,
    ),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_refusal_names_its_cause(kind):
    make, code = REFUSED[kind]

    with pytest.raises(RosterError) as refusal:
        read_file(make())

    assert refusal.value.code == code
