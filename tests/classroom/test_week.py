"""A week of teaching, planned on Sunday night, and every page that tells of it."""

import csv
import io

import openpyxl
import pytest

from tests.support.classroom import Activity, grid

pytestmark = [pytest.mark.both_databases, pytest.mark.slow]

TITLES = ["Temperature", "Factors", "Odds and Evens"]


def downloads(teacher, page, prefix):
    """The CSV and the xlsx that a page links to, as text."""
    files = [teacher.client.get(page.attribute(f"{prefix}-{k}", "href")) for k in ("csv", "xlsx")]
    sheet = openpyxl.load_workbook(io.BytesIO(files[1].data)).active
    return (
        list(csv.reader(io.StringIO(files[0].data.decode("utf-8-sig")))),
        [["" if cell is None else str(cell) for cell in row] for row in sheet.values],
    )


def restart(make_app, *people):
    """Give everyone's cookie to a new Recess on the same data."""
    app = make_app()
    name = app.config["SESSION_COOKIE_NAME"]
    for person in people:
        cookie, person.client = person.client.get_cookie(name), app.test_client()
        person.client.set_cookie(name, cookie.value)


def test_a_week(clock, make_app, teacher, room, join, peek):
    ann, bo, cy, di = students = [join(name) for name in ("Ann", "Bo", "Cy", "Di")]

    clock(days=6, hours=11)  # Sunday, March 7, at 20:00
    unit = room.set_unit(
        "own",
        title="Week 2",
        item=["temperature", "factors", "odds-evens"],
        bonus=["3"],
        opens_at="2027-03-08T09:00",
        due_at="2027-03-10T16:00",
        closes_at="2027-03-12T15:00",
    )
    first, second, bonus = unit.items
    assert ann.open("/class").texts(".activity") == []
    assert room.gradebook.texts("#marks thead a") == []

    clock(hours=14)  # Monday at 10:00. Recess was off at 9:00
    restart(make_app, teacher, *students)
    titles = ann.open("/class").texts(".checklist h3")
    assert titles == [*TITLES[:2], f"{TITLES[2]} Bonus"]
    for item, pattern in [(first, "+++++"), (second, "++++-"), (bonus, "+----")]:
        peek.answer(ann.start_activity(item), pattern)
    peek.answer(bo.start_activity(first), "+++--")
    peek.answer(cy.start_activity(first), "++++-")
    peek.answer(di.start_activity(first), "++---")
    peek.answer(di.start_activity(second), "++")

    clock(days=3)  # Thursday
    assert "You can still do it." in bo.open("/class").text(".unit .due:first-of-type")
    peek.answer(bo.start_activity(second), "++++-")
    room.change_mark(second, "Cy", is_excused="on", comment="Get well soon.")
    room.change_mark(first, "Di", mark="70", comment="We went over it.")

    assert grid(unit.page) == {
        "Ann": ["100", "80", "20", "2 of 2"],
        "Bo": ["60", "80 late", "", "2 of 2"],
        "Cy": ["80", "Excused", "", "2 of 2"],
        "Di": ["70✎ earned 40", "40*", "", "1 of 2"],
    }
    assert bo.open("/class").texts(".checklist .mark") == ["60", "80"]
    assert "Late" in bo.open("/class").text(f"#activity-{second.id} small")
    assert cy.open("/class").text(f"#activity-{second.id} .comment") == "Get well soon."
    assert cy.open("/class").text(".excused") == "Your teacher has excused this."
    assert di.open("/class").texts(".checklist .mark") == ["70"]
    assert di.start_activity(first).text("#teachers-mark") == "70"
    seats = dict(each.split(" ", 1) for each in second.board.texts(".seats li"))
    assert seats["Bo"].split(" · ")[::2] == ["Mark 80", "Late"]
    assert seats["Cy"] == "Excused"

    clock(days=2)  # Saturday. It closed on Friday, with Recess off again
    restart(make_app, teacher, *students)
    assert di.open("/class").texts(".activity") == []
    assert "Closed" in unit.page.text("#state")
    marks = {
        "Ann": ["100", "80", "20", "90"],
        "Bo": ["60", "80", "", "70"],
        "Cy": ["80", "", "", "80"],
        "Di": ["70", "40", "", "55"],
    }
    assert grid(room.gradebook) == {
        "Ann": ["100", "80", "20", "90"],
        "Bo": ["60", "80 late", "", "70"],
        "Cy": ["80", "Excused", "", "80"],
        "Di": ["70✎ earned 40", "40*", "", "55"],
    }
    for place, item in enumerate(unit.items):
        reported = Activity(teacher, item.url).marks()
        assert reported == {name: theirs[place] for name, theirs in marks.items()}
    for student, (name, theirs) in zip(students, marks.items(), strict=True):
        report = room.report_on(name)
        assert report.texts(".result .mark")[::-1] == theirs[:3]
        assert report.text("#average") == theirs[3]
        shown = student.open("/class/work").texts("#earlier dd")
        assert [each for each in shown[::-1] if each.isdigit()] == list(filter(None, theirs[:3]))

    headings = [f"Week 2: {title} (2027-03-08)" for title in TITLES]
    notes = {
        "Ann": ["", "", "not in the average"],
        "Bo": ["", "late", ""],
        "Cy": ["", "excused", ""],
        "Di": ["changed, earned 40", "unfinished", ""],
    }
    table = [
        ["Student", *headings, "Average", *(f"{each}: note" for each in headings)],
        *([name, *marks[name], *notes[name]] for name in marks),
    ]
    assert downloads(teacher, room.page, "#results") == (table, table)
    assert downloads(teacher, room.gradebook, "#download") == (table, table)
