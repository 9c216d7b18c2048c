"""Files with tables in them, as users bring them."""

import io
import zipfile
from pathlib import Path

import openpyxl

SAMPLES = Path(__file__).parents[1] / "samples"


def sample(name):
    return (SAMPLES / name).read_bytes()


def workbook(hidden=(), **sheets):
    """An xlsx file. A sheet is a list of rows, or a dict of cells such as {"B2": "Name"}.

    A cell is a value, or a value and its number format. `hidden` numbers the rows to hide.
    """
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, content in sheets.items():
        sheet = book.create_sheet(title)
        if isinstance(content, dict):
            cells = [(sheet[place], value) for place, value in content.items()]
        else:
            cells = [
                (sheet.cell(row, column), value)
                for row, values in enumerate(content, 1)
                for column, value in enumerate(values, 1)
            ]
        for cell, value in cells:
            if isinstance(value, tuple):
                cell.value, cell.number_format = value
            else:
                cell.value = value
        for row in hidden:
            sheet.row_dimensions[row].hidden = True
    book.save(file := io.BytesIO())
    return file.getvalue()


def zipped(members):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def edited(data, member, old, new):
    """A zip file with the first `old` in one of its members replaced."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    assert old in members[member]
    return zipped(members | {member: members[member].replace(old, new, 1)})
