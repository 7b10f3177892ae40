"""Writes tables in each form that schools have them in. A book maps its sheets' names to rows."""

import csv
import io
import quopri
from html import escape
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import openpyxl
import xlwt

OPEN_DOCUMENT = "urn:oasis:names:tc:opendocument:xmlns"


def separated(rows, separator=",", line_end="\r\n", quoting=csv.QUOTE_MINIMAL):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=line_end, quoting=quoting).writerows(rows)
    return text.getvalue()


def zipped(members):
    content = io.BytesIO()
    with ZipFile(content, "w") as archive:
        for name, member in members.items():
            archive.writestr(ZipInfo(name), member, ZIP_DEFLATED)
    return content.getvalue()


def unzipped(data):
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def saved(workbook):
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()


def xlsx(book, change=lambda workbook: None):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in book.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    change(workbook)
    return saved(workbook)


def xls(book, change=lambda workbook: None):
    workbook = xlwt.Workbook()
    for name, rows in book.items():
        sheet = workbook.add_sheet(name)
        for line, row in enumerate(rows):
            for place, cell in enumerate(row):
                sheet.write(line, place, cell)
    change(workbook)
    return saved(workbook)


def ods_cell(value, repeats=1):
    kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
    start = f'<table:table-cell table:number-columns-repeated="{repeats}"'
    text = f"<text:p>{escape(str(value))}</text:p>"
    return f"{start}/>" if value == "" else f"{start} office:value-type={kind}>{text}</table:table-cell>"


def ods_row(cells, repeats=1):
    return f'<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>'


# LibreOffice fills a formatted sheet out to its last row and column.
ODS_PADDING = ods_row(ods_cell("", 1024), 1_048_000)


def ods(book, ending=ODS_PADDING):
    tables = "".join(
        f'<table:table table:name="{escape(name)}">'
        + "".join(ods_row("".join(map(ods_cell, row))) for row in rows)
        + f"{ending}</table:table>"
        for name, rows in book.items()
    )
    spaces = " ".join(f'xmlns:{name}="{OPEN_DOCUMENT}:{name}:1.0"' for name in ("office", "table", "text"))
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{OPEN_DOCUMENT}:manifest:1.0"/>',
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>{tables}"
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def _table(rows, row_tag, cell_form):
    lines = ("".join(cell_form.format(escape(str(cell))) for cell in row) for row in rows)
    return "".join(f"<{row_tag}>{line}</{row_tag}>\n" for line in lines)


def web_page(book):
    tables = "".join(f"<table>{_table(rows, 'tr', '<td> <b>{}</b></td>')}</table>" for rows in book.values())
    return f"<html><head><style>td {{}}</style></head><body>{tables}</body></html>".encode()


def single_file_web_page(book):
    return (
        b'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="part"\n\n--part\n'
        b"Content-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n"
        + quopri.encodestring(web_page(book))
        + b"\n--part--\n"
    )


def excel_2003(book):
    cell = '<Cell><Data ss:Type="String">{}</Data></Cell>'
    sheets = "".join(
        f'<Worksheet ss:Name="{escape(name)}"><Table>{_table(rows, "Row", cell)}</Table></Worksheet>'
        for name, rows in book.items()
    )
    return f'<?xml version="1.0"?><Workbook><Author>Ann Day</Author>{sheets}</Workbook>'.encode()


def zip_of_lists(book):
    return zipped({f"lists/{name}.csv": separated(rows) for name, rows in book.items()})


WITH_SHEETS = [xlsx, xls, ods, excel_2003, zip_of_lists]
FORMS = [*WITH_SHEETS, web_page, single_file_web_page]

ONE_ROSTER = {
    "users.csv": "sourcedId,status,givenName,familyName,preferredFirstName,password\n"
    "u1,active,Mia,Stone,,secret\nu2,,Ann,Day,,secret\nu3,,Leo,Marsh,Lee,secret\n"
    "u4,tobedeleted,Kit,Roy,,secret\nu5,,Pat,Stone,,secret\n",
    "roles.csv": "userSourcedId,role\nu1,student\nu2,teacher\nu3,student\nu4,student\n",
    "classes.csv": "sourcedId,status,title,classType\n"
    "c1,,Art,scheduled\nc2,,1B,homeroom\nc3,tobedeleted,Old,\n",
    "enrollments.csv": "classSourcedId,userSourcedId,role\nc1,u1,student\nc2,u1,student\nc3,u3,student\n",
}
