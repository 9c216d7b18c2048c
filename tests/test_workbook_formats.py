"""A workbook's cells are read as they look. The samples were saved by LibreOffice 7.4."""

import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from app.engine.errors import BadInput
from app.files import number_formats, uploads
from tests.support.tables import edited, sample, workbook, zipped

SHOWN = ["50%", "100%", "12.5%", "$5.00", "007", "1/3", "1 3/8", "0.00001", "0.00001", "2.50"]
SHOWN += ["2.68", "1,234,567", "(5)", "12 cm", "3.50 €", "$5.00", "6.02E+23", "3:30", "3/4"]
SHOWN += ["July 20, 1969", "10³", "H₂O", "two  spaces\nand a line", "hidden", "last"]


def cells(data):
    """The last column of the only sheet."""
    return [row.cells[-1] for row in uploads.from_file(data).sheets[0].rows]


@pytest.mark.parametrize("extension", ["xlsx", "xls", "ods"])
def test_a_cell_is_read_as_its_format_shows_it_and_a_hidden_row_is_known(extension):
    [sheet] = uploads.from_file(sample(f"workbooks/formats.{extension}")).sheets
    # An ods file has the spaces with which a fraction is lined up.
    assert [row.cells[-1].replace("1  3/8", "1 3/8") for row in sheet.rows] == SHOWN
    assert list(sheet.hidden) == [SHOWN.index("hidden") + 1]


def test_raised_text_is_found_in_a_workbook_that_has_no_other_looks():
    raised = TextBlock(InlineFont(vertAlign="superscript"), "3")
    assert cells(workbook(A=[[CellRichText("10", raised)]])) == ["10³"]


def test_rarer_formats_give_what_libreoffice_shows():
    shown = {
        (1, "0.#%"): "100%",
        (7, '0.##" cm"'): "7 cm",
        (0.5, "#.##"): ".5",
        (1, "?/10"): "10/10",
        (-1.375, "# ?/8"): "-1 3/8",
        (7, "[$-409]0.00"): "7.00",
        (-0.25, "[<1]0.00;0"): "-0.25",
        (1234567, '#,##0,"k"'): "1,235k",
        (1234567, r"000\-0000"): "123-4567",
        (0.00001, "0.00E+00"): "1.00E-05",
        (0, '0;(0);"none"'): "none",
        (datetime.timedelta(hours=36), "[h]:mm"): "36:00",
        (datetime.time(0, 5, 9), "mm:ss"): "05:09",
        (datetime.time(14, 24), "h:mm AM/PM"): "2:24 PM",
        (datetime.date(2026, 3, 4), "d-mmm"): "4-Mar",
    }
    assert cells(workbook(A=[[cell] for cell in shown])) == list(shown.values())


@given(
    st.floats(-1e30, 1e30),
    st.lists(st.sampled_from([*'0#?.,%/ ;"\\_*@[]8x', "E+", "[<1]", "General"])).map("".join),
)
def test_any_format_code_gives_some_text(value, code):
    assert isinstance(number_formats.as_number(value, code), str)


def test_a_format_is_found_in_a_far_column_and_where_cells_have_no_address():
    assert cells(workbook(A={"AB3": (0.5, "0%")})) == ["50%"]
    data = workbook(A=[["a", (0.5, "0%")]])
    for address in (b' r="1"', b' r="A1"', b' r="B1"'):
        data = edited(data, "xl/worksheets/sheet1.xml", address, b"")
    assert cells(data) == ["50%"]


def test_a_binary_workbook_is_refused_since_its_formats_cannot_be_read():
    with pytest.raises(BadInput, match="Save it as xlsx"):
        uploads.from_file(zipped({"xl/workbook.bin": ""}))
