"""A workbook's cells are read as they look. The samples were saved by LibreOffice 7.4."""

import pytest

from app.engine.errors import BadInput
from app.files import uploads
from tests.support.tables import edited, sample, workbook, zipped

SHOWN = ["50%", "100%", "12.5%", "$5.00", "007", "1/3", "1  3/8", "0.00001", "0.00001", "2.50"]
SHOWN += ["2.68", "1,234,567", "(5)", "12 cm", "3.50 €", "$5.00", "6.02E+23", "3:30", "3/4"]
SHOWN += ["July 20, 1969", "10³", "H₂O", "two  spaces\nand a line", "hidden", "last"]


def cells(data):
    return [row.cells[-1] for row in uploads.from_file(data).sheets[0].rows]


@pytest.mark.parametrize("extension", ["xlsx", "xls", "ods"])
def test_a_cell_is_read_as_its_format_shows_it(extension):
    assert cells(sample(f"workbooks/formats.{extension}")) == SHOWN


@pytest.mark.parametrize("extension", ["xlsx", "xls", "ods"])
def test_a_hidden_row_is_known(extension):
    [sheet] = uploads.from_file(sample(f"workbooks/formats.{extension}")).sheets
    assert list(sheet.hidden) == [SHOWN.index("hidden") + 1]


def test_a_format_is_found_in_a_far_column_and_where_cells_have_no_address():
    assert cells(workbook(A={"AB3": (0.5, "0%")})) == ["50%"]
    data = workbook(A=[["a", (0.5, "0%")]])
    for address in (b' r="1"', b' r="A1"', b' r="B1"'):
        data = edited(data, "xl/worksheets/sheet1.xml", address, b"")
    assert cells(data) == ["50%"]


def test_a_binary_workbook_is_refused_since_its_formats_cannot_be_read():
    with pytest.raises(BadInput, match="Save it as xlsx"):
        uploads.from_file(zipped({"xl/workbook.bin": ""}))
