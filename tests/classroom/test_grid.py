"""A class's grid by standard, and the small groups that it suggests."""

import csv
import io
import time
from datetime import date

import pytest

from app.classroom.logic.results.skill_columns import by_standard
from app.engine.catalog import SKILLS
from app.play import mastery
from app.store import tables
from app.store.queries import plays, rows
from app.store.queries.plays import MoveRow, PlayRow

pytestmark = pytest.mark.both_databases

ADD, MIXED, DECIMALS = "fractions/add", "fractions/mixed", "decimals/add"
FRACTIONS = "5.NF.A.1"


@pytest.fixture
def answers(room, database, clock):
    """Store a fifth grader's answers in a skill, one for each + or -."""
    known = set()
    with database.write() as connection:
        rows.change(connection, tables.classes, room.id, grade=5)

    def store(name, skill, pattern, mistake=None):
        if name not in known:
            room.enroll(name)
            known.add(name)
        player, now = room.id_of(name), time.time()
        play = PlayRow(rows.new_id(), player, "practice", 1, 1, True, None, False, {}, {}, now, now)
        made = [
            MoveRow(n, player, n, "", "1", {}, sign == "+", 0, skill, None, mistake, now)
            for n, sign in enumerate(pattern, 1)
        ]
        with database.write() as connection:
            plays.add_row(connection, play)
            plays.add_moves(connection, {play.id: made})
            mastery.count(connection, play, made)

    return store


def page_of(room, query=""):
    return room.teacher.open(f"{room.url}/skills{query}")


def column(page, heading):
    """What a screen reader says of each cell under a heading."""
    headings = page.texts("#skill-grid thead tr + tr th")
    [place] = (n for n, each in enumerate(headings) if each.startswith(heading))
    cells = (row.select("td")[place + 1] for row in page.select("#skill-grid tbody tr"))
    return [each.span["aria-label"] if each.span else "" for each in cells]


def groups(page):
    return [
        (each["data-standard"], [name.text for name in each.select(".members li")])
        for each in page.select(".small-group")
    ]


def download(room, page, link):
    data = room.teacher.client.get(page.attribute(link, "href")).data
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def test_a_standard_is_secure_only_when_all_its_skills_are(room, answers, clock):
    skills = by_standard()[FRACTIONS]
    for pattern in ("+++", "+"):
        clock(days=1)
        for name, some in [("Ann", skills), ("Bo", [ADD]), ("Cy", [ADD])]:
            for key in some:
                answers(name, key, pattern)
    answers("Cy", MIXED, "--")
    answers("Di", ADD, "+")
    answers("Ed", DECIMALS, "+")
    page = page_of(room)
    assert column(page, FRACTIONS) == [
        *("secure (was new)", f"secure skills: 1 of {len(skills)}"),
        *("weak", "learning", ""),
    ]
    assert page.texts("td.total") == ["1 ▲1", "0", "0", "0", "0"]
    inside = room.teacher.follow(page, f'#skill-grid a[href*="{FRACTIONS}"]')
    assert column(inside, str(SKILLS[MIXED].name))[1:3] == ["", "weak"]
    clock(days=7)
    assert column(page_of(room, f"?since={date.today()}"), FRACTIONS)[0] == "due"


def test_what_has_changed_is_shown_and_the_downloads_agree(room, answers, clock):
    answers("Ann", ADD, "+")
    answers("=Bo", ADD, "+++")
    clock(days=1)
    answers("=Bo", ADD, "+")
    clock(days=1)
    answers("Ann", ADD, "+++")
    answers("=Bo", ADD, "-")
    answers("Ann", "math-contest/add", "+")
    page = room.teacher.submit(page_of(room, f"?show={FRACTIONS}"), "#dates", since=date.today())
    assert page.texts("#skill-grid tbody :is(th, .total, [data-state])") == [
        *("=Bo", "0 ▼1", "◐▼"),
        *("Ann", "1 ▲1", "★▲"),
    ]
    heading, *lines = download(room, page, "#download-csv")
    assert heading[4:] == [f"{FRACTIONS}: {SKILLS[ADD].name}", "Math Contest: Add"]
    assert lines == [
        ["'=Bo", "0", "0", "1", "learning (was secure)", "new"],
        ["Ann", "1", "1", "0", "secure (was learning)", "learning"],
    ]
    heading, *_ = download(room, page := page_of(room), "#grid-csv")
    assert [each.split(":")[0] for each in heading[4:]] == page.texts("#skill-grid thead b")
    assert room.teacher.submit(page, "#dates", since="soon").status == 422


def test_the_classs_grade_comes_first_and_other_work_is_a_click_away(room, answers):
    answers("Ann", "fractions/simplify", "+")
    answers("Ann", "math-contest/add", "-")
    page = page_of(room)
    assert page.text("#parts [aria-current]") == "Grade 5"
    assert page.text("#not-begun").startswith("Nobody has tried these skills yet.")
    assert page.texts("#parts a:has(small)") == [
        *("Grade 4 1 skill tried", "Games and puzzles 1 skill tried")
    ]
    assert column(room.teacher.follow(page, '[href*="show=4"]'), "4.NF.A.1") == ["learning"]
    assert column(room.teacher.follow(page, '[href*="show=other"]'), "Add") == ["weak"]
    assert [page_of(room, f"?show={each}").status for each in ("9", "5.NF", "²")] == [404] * 3


def test_a_class_with_no_grade_opens_where_it_has_tried_most(room, answers, database):
    for key in (ADD, MIXED, "math-contest/add"):
        answers("Ann", key, "+")
    with database.write() as connection:
        rows.change(connection, tables.classes, room.id, grade=None)
    assert page_of(room).text("#parts [aria-current]").startswith("Grade 5")


def test_number_facts_have_a_page_of_their_own(room, join, peek):
    peek.answer(join("Ann").start("facts"), "+")
    assert "100" in room.teacher.follow(page_of(room), '[href*="show=facts"]').texts(".fact-map td")


def test_a_group_gets_work_on_just_what_it_needs(room, answers):
    usual, rare = SKILLS[ADD].skill.mistakes[:2]
    for name, mistake in [("Ann", rare), ("Bo", usual), ("Cy", usual)]:
        answers(name, ADD, "--", mistake.id)
    answers("Ann", MIXED, "++")
    answers("Di", ADD, "++")
    for name in ("Cy", "Di"):
        answers(name, DECIMALS, "-")
    page = page_of(room)
    assert groups(page) == [(FRACTIONS, ["Ann", "Bo", "Cy"]), ("5.NBT.B.7", ["Di"])]
    assert page.texts(".small-group .mistake") == [f"Watch for: {usual.name}"]
    form = room.teacher.follow(page, ".small-group:first-child .set-work").fields("#new-activity")
    assert form["skills"] == [ADD]
    assert form["chosen"] == [room.id_of(name) for name in ("Ann", "Bo", "Cy")]
    sheet = room.teacher.follow(page, ".small-group:first-child .print-work")
    assert [each["value"] for each in sheet.select("[name=skills][checked]")] == [ADD]


def test_a_group_is_the_six_who_miss_most_and_can_take_in_the_rest(room, answers):
    for name in "ABCDEFGH":
        answers(name, ADD, "+-" if name in "AB" else "---")
    page = page_of(room)
    assert groups(page) == [(FRACTIONS, list("CDEFGH"))]
    assert len(room.teacher.follow(page, ".set-for-all").fields("#new-activity")["chosen"]) == 8


def test_recent_trouble_comes_before_old(room, answers, clock):
    for name in ("Ann", "Bo"):
        answers(name, DECIMALS, "--")
    clock(days=29)
    answers("Cy", ADD, "--")
    assert groups(page_of(room)) == [(FRACTIONS, ["Cy"]), ("5.NBT.B.7", ["Ann", "Bo"])]
