"""From a file or pasted text to a table of text cells.

The files in samples/workbooks were saved by LibreOffice 7.4, and password.xlsx by msoffcrypto-tool.
"""

import subprocess
import sys
from datetime import date, datetime

import pytest

from app.engine.errors import BadInput
from app.files import delimited, uploads, workbooks
from app.files.choices import Choices
from app.files.tables import column_letter
from tests.support.english import english
from tests.support.server import ROOT
from tests.support.tables import edited, sample, workbook, zipped

OLD_OFFICE = bytes.fromhex("d0cf11e0a1b11ae1")
SHEET = "xl/worksheets/sheet1.xml"


@pytest.mark.parametrize("extension", ["xls", "ods"])
def test_a_workbook_gives_its_visible_sheets_with_each_cell_in_its_place(extension):
    notes, students = uploads.from_file(sample(f"workbooks/class.{extension}")).sheets
    assert (notes.title, students.title) == ("Notes", "Class")
    assert notes.rows[:2] == [(1, ["Week", "1"], []), (2, ["Due", "2026-09-01"], [1])]
    assert [row[:2] for row in students.rows] == [
        (2, ["", "Period 3"]),
        (4, ["", "ID", "Last name", "First name"]),
        (5, ["", "11", "Müller", "Zoë"]),
        (6, ["", "12", "Wiśniak", "Łucja"]),
        (7, ["", "13", "Quill", "Mara"]),
    ]


def test_every_kind_of_cell_becomes_text():
    row = [0, 7.0, 0.1 + 0.2, True, date(2026, 3, 4), datetime(2026, 3, 4, 9, 30), " a\nb "]
    [table] = uploads.from_file(workbook(Empty=[], One=[row, ["_x001B_[32mgreen"]])).sheets
    assert [row.cells for row in table.rows] == [
        ["0", "7", "0.3", "TRUE", "2026-03-04", "2026-03-04 9:30:00", "a\nb"],
        ["green"],
    ]


def test_a_sheet_past_a_limit_says_so_and_the_others_are_still_read():
    data = workbook(Long=[[n] for n in range(2001)], Wide={"A1": "a", "GZ1": "b"}, Fine=[["c"]])
    long, wide, fine = uploads.from_file(data).sheets
    assert (long.rows, str(long.refusal)) == ([], "That list has more than 2,000 rows.")
    assert english(wide.warnings) == ["Only the first 200 columns were read."]
    assert (fine.rows, list(fine.warnings)) == ([(1, ["c"], [])], [])


@pytest.mark.parametrize("delimiter", ",;\t|")
def test_text_is_split_at_its_delimiter_and_rows_keep_their_numbers(delimiter):
    text = 'Title\r\n\r\na_b_c\r\n__\r\n"d,;|"_"e\r\nf"_\r\ng_h'.replace("_", delimiter)
    table = delimited.read_table(text, delimited.guess_delimiter(text))
    assert [row[:2] for row in table.rows] == [
        (1, ["Title"]),
        (3, ["a", "b", "c"]),
        (5, ["d,;|", "e\nf"]),
        (6, ["g", "h"]),
    ]


def test_a_stray_control_character_does_not_make_a_file_binary():
    assert uploads.from_file(b"Name\nAl\0 Ray\nBo\n").text == "Name\nAl Ray\nBo\n"


@pytest.mark.parametrize(
    "encoding", ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"]
)
def test_a_unicode_file_needs_no_encoding(encoding):
    text = "Name\nAl Ray\n" + ("" if encoding == "ascii" else "Łucja Wiśniak\n王小禾\n")
    upload = uploads.from_file(text.encode(encoding))
    assert (upload.text, upload.is_unicode) == (text, True)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Zoë Bérard", "cp1252"),
        ("Françoise Åse", "mac_roman"),  # with bytes that Windows-1252 does not have
        ("Šťastný Ťuk", "cp1250"),
        ("Саша Ли", "cp1251"),
        ("Νίκη Ζώη", "cp1253"),
        ("Çağrı Şen", "cp1254"),
        ("山田 太郎", "cp932"),
        ("김민준", "cp949"),
        ("陳小明", "cp950"),
    ],
)
def test_any_other_file_is_kept_to_be_read_in_the_encoding_that_is_chosen(name, encoding):
    upload = uploads.from_file(f"Name,Class\r\n{name},7\r\n".encode(encoding))
    choices = Choices({"encoding": encoding})
    assert choices.text(upload) == f"Name,Class\r\n{name},7\r\n"
    assert str(choices.menus["encoding"].options[encoding]).startswith(f"{name} (")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7", "a PDF"),
        (b"{\\rtf1 Al}", "rich text"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "a picture"),
        (bytes(range(256)), "not text"),
        ("\ufeff<table><tr><td>Zoë".encode("utf-16-le"), "a web page"),
        ('\r\n<meta charset="latin1"><table><td>Zoë'.encode("cp1252"), "a web page"),
        (b"MIME-Version: 1.0\r\nX-Document-Type: Workbook", "a web page"),
        (b'<?xml version="1.0"?><Workbook>', "XML"),
        (zipped({"Index/Document.iwa": "", "preview.jpg": ""}), "a Numbers"),
        (zipped({"word/document.xml": "Al"}), "a Word document"),
        (OLD_OFFICE + "WordDocument".encode("utf-16-le") + bytes(99), "a Word document"),
        (zipped({"class.csv": "Al"}), "a zip file"),
        (zipped({"xl/workbook.xml": " " * (20 * 2**20 + 1)}), "20 MiB unpacked"),
        *((sample(f"workbooks/password.{each}"), "a password") for each in ["xlsx", "xls", "ods"]),
        (sample("workbooks/class.ods")[:2000], "damaged"),
        (sample("workbooks/class.xls")[:2000], "damaged"),
        (zipped({"xl/workbook.xml": "<"}), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_has_no_table_is_refused_for_what_it_is(data, cause):
    with pytest.raises(BadInput, match=cause):
        uploads.from_file(data)


def test_a_workbooks_own_entities_are_not_expanded():
    data = edited(workbook(One=[[1]]), SHEET, b"<v>1</v>", b"<v>&a;</v>")
    with pytest.raises(BadInput, match="empty"):
        uploads.from_file(edited(data, SHEET, b"<", b'<!DOCTYPE x [<!ENTITY a "2">]><'))


def test_a_workbook_that_takes_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(workbooks, "MAX_SECONDS", 0)
    with pytest.raises(BadInput, match="too large"):
        uploads.from_file(sample("workbooks/class.xls"))


def repeated(rows, columns):
    """An ods file with one cell that is said to fill so many rows and columns."""
    row = (
        f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell '
        f'table:number-columns-repeated="{columns}" office:value-type="float" office:value="1"/>'
        "</table:table-row></table:table>"
    )
    return edited(sample("workbooks/class.ods"), "content.xml", b"</table:table>", row.encode())


# The cap is far above the reader's own, so that it is the reader's that is tested.
READ_UNDER_A_CAP = """
import resource, sys
from pathlib import Path
from app.engine.errors import BadInput
from app.files import uploads

resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
for path in sys.argv[1:]:
    try:
        print(uploads.from_file(Path(path).read_bytes()).sheets[0].rows[-1].number)
    except BadInput as refusal:
        print(refusal)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024)
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps a process's memory")
def test_a_workbook_with_a_distant_cell_is_read_or_refused_under_a_cap_on_memory(tmp_path):
    places = ["B60000", "IV65536", "ALL90000", "XFD1048576"]
    files = [workbook(One={"A1": "Name", "A2": "Al", place: "x"}) for place in places]
    files += [sample("workbooks/distant.xls"), sample("workbooks/distant.ods")]
    files += [repeated(50_000, 1000), repeated(10**9, 10**9)]
    paths = [tmp_path / str(place) for place in range(len(files))]
    for path, data in zip(paths, files, strict=True):
        path.write_bytes(data)
    command = [sys.executable, "-c", READ_UNDER_A_CAP, *paths]
    printed = subprocess.check_output(command, cwd=ROOT, text=True)
    last_row, *refusals, peak_mebibytes = printed.splitlines()
    assert last_row == "60000"
    assert ["a cell far from the rest" in each for each in refusals] == [True] * 7
    assert int(peak_mebibytes) <= 256


def test_columns_have_a_spreadsheets_letters():
    assert list(map(column_letter, [0, 25, 26, 199])) == ["A", "Z", "AA", "GR"]
