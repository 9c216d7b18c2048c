"""A set goes out as a workbook, and comes back whole."""

import io

import openpyxl
import pytest

from tests.support.classroom import Teacher
from tests.support.importing import stored
from tests.support.sets import Set, picture, preview


@pytest.fixture
def made(teacher):
    made = Set.from_sample(teacher)
    made.add("=1+1", "3/4", "4-Mar", "007", "'=x", "_x0041_", seconds="30")
    made.add("Prime?", "2", "1", "3", kind="any", right=["1", "3"])
    made.add("if a:\n    b", "50%", "TRUE", file=picture(), picture_description="Teal")
    teacher.submit(made.page, "#set-settings", ignores_accents="on")
    return made


def contents(made):
    whole = stored(made.teacher, made.id)
    return [each._replace(id="") for each in whole.questions], whole.ignores_accents


def test_a_workbook_has_only_text_and_comes_back_equal(teacher, made):
    book = openpyxl.load_workbook(io.BytesIO(exported := made.download("#set-xlsx")))
    assert {cell.data_type for row in book.active for cell in row} <= {"s", "n", "inlineStr"}
    assert book.active.column_dimensions["C"].number_format == "@"  # for fractions typed later
    assert contents(Set.imported(teacher, exported)) == contents(made)


def test_the_csv_keeps_that_accents_do_not_count(teacher):
    made = Set.from_sample(teacher)
    teacher.submit(made.page, "#set-settings", ignores_accents="on")
    assert contents(Set.imported(teacher, made.download("#set-csv"))) == contents(made)


def test_a_workbook_gives_no_picture_to_another_teacher(app, made):
    other = Teacher.stored(app, "Teacher B")
    page = preview(other, made.download("#set-xlsx"))
    assert page.texts(".question .note") == [
        "Its picture was not brought in. Add it in the editor."
    ]
    saved = other.submit(page, "#set-confirm")
    assert (len(saved.texts(".question")), saved.html.select("img")) == (8, [])
