"""Reports and downloads of marks, in the teacher's language and the class's number style."""

import io
from contextlib import closing

import openpyxl
import pytest

from app.classroom.logic.results.questions import deals_for, with_questions
from app.engine.catalog import CATALOG, LOGIC
from app.engine.coding.task import CHECK
from app.store import tables
from app.store.database.upgrade import upgrade
from app.store.queries import results, rows
from tests.languages.test_titles import speak
from tests.store.make_fixture import FIXTURES
from tests.store.test_fixtures import as_released
from tests.support.english import english
from tests.support.samples import sampled


@pytest.mark.both_databases
@pytest.mark.parametrize("revision", sampled(["0009", "0011"], "0009"))
def test_every_question_that_was_stored_in_english_is_worked_out_the_same(revision, tmp_path):
    """A Check answered no one question, so it is left out."""
    with closing(as_released(FIXTURES / f"{revision}.sqlite3", tmp_path / "data")) as database:
        upgrade(database)
        with database.read() as connection:
            query = results.MOVES.add_columns(tables.moves.c.data)
            every = rows.fetch(connection, results.GivenAnswer, query)
            stored = [each for each in every if each.skill != CHECK]
            deals = deals_for(connection, stored)
            with_questions(connection, stored[::2], deals)  # so that some are cached
            again = with_questions(connection, stored, deals)
    assert [english(each.question) for each in again] == [each.question for each in stored]
    later = {"practice", "skills", "placement", *(each.slug for each in LOGIC)}
    assert {each.game for each in stored} >= set(CATALOG) - later


def test_a_question_is_one_question_whatever_its_language_and_whenever_it_was_stored(
    teacher, room, join, peek, database
):
    quiz = room.open("ratios", number=1)
    peek.answer(join("Ann").start_activity(quiz), "-")
    with database.write() as connection:
        connection.execute(tables.moves.update().values(question="As a release had it"))
    peek.answer(speak(join("Bo"), "es").start_activity(quiz), "-")
    french = speak(join("Cy"), "fr").start_activity(quiz).prompt
    speak(teacher, "fr")
    report = quiz.report
    assert report.texts(".answers td:first-child") == [french] * 2
    assert room.report_on("Ann").texts(".answers td:first-child") == [french]
    [missed] = report.texts("#missed p")
    assert missed.startswith(f"{french}Ratée 2 fois sur 2.")
    assert "ratio in its simplest form" not in french


def test_an_answer_that_a_button_sent_is_shown_by_its_label(teacher, room, join):
    quiz, ann = room.open("odds-evens", number=1), speak(join("Ann"), "es")
    page = ann.start_activity(quiz).page
    button = page.html.select_one("#move [name=choice]")
    ann.press(page, "#move", "choice", button["value"])
    speak(teacher, "es")
    assert quiz.report.text(".answers td:nth-child(2)") == button.text.lower() != button["value"]


@pytest.fixture
def marked(clock, room, join):
    """Ann has 1 of 10 in a closed Math Contest, which Bo has missed."""
    ann, _ = map(join, ["Ann", "Bo"])
    quiz = room.open("math-contest", number=1, rounds=10)
    ann.start_activity(quiz).answer(-3)
    quiz.press("close")


@pytest.mark.parametrize(
    ("language", "style", "lines"),
    [
        (
            "en",
            "point",
            [
                "Student,Math Contest (2027-03-01),Average,Math Contest (2027-03-01): note",
                "Ann,10,10,unfinished",
                "Bo,0,0,missing",
            ],
        ),
        (
            "es",
            "point",
            [
                "Estudiante,Concurso de matemáticas (01/03/2027),Promedio,"
                "Concurso de matemáticas (01/03/2027): observación",
                "Ann,10,10,sin terminar",
                "Bo,0,0,sin entregar",
            ],
        ),
        (
            "fr",
            "comma",
            [
                "Élève;Concours de maths (01/03/2027);Moyenne;"
                "Concours de maths (01/03/2027)\u00a0: remarque",
                "Ann;10;10;inachevé",
                "Bo;0;0;non rendu",
            ],
        ),
    ],
)
def test_a_file_of_marks(marked, teacher, room, database, language, style, lines):
    with database.write() as connection:
        rows.change(connection, tables.classes, room.id, number_style=style)
    data = speak(teacher, language).client.get(f"{room.url}/gradebook.csv").data
    assert data.decode("utf-8-sig").splitlines() == lines


def test_a_workbook_of_skills(marked, teacher, room):
    response = speak(teacher, "es").client.get(f"{room.url}/skills.xlsx?since=2027-02-01")
    sheet = openpyxl.load_workbook(io.BytesIO(response.data)).active
    heading, ann, bo = sheet.values
    assert "Habilidades de Period 3.xlsx" in response.headers["Content-Disposition"]
    assert heading[:3] == ("Estudiante", "Dominadas", "Adquiridas desde el 01/02/2027")
    assert (ann, bo) == (("Ann", 0, 0, 0, "en proceso"), ("Bo", 0, 0, 0, "sin empezar"))


def test_the_projector_shows_nobodys_supports(teacher, room, join, peek, database):
    quiz = room.open("math-contest", minutes="5")
    for name, answers in [("Ann", "++"), ("Bo", "+")]:
        peek.answer(join(name).start_activity(quiz), answers)
    speak(teacher, "fr").submit(quiz.projector, "#names")
    before = str(quiz.projector.html.select_one("#showing .scores"))
    supports = {"language": "es", "aids": "large", "extra_time": "2"}
    with database.write() as connection:
        rows.change(connection, tables.students, room.id_of("Ann"), **supports)
    after = quiz.projector
    assert after.texts("#leaders bdi, .stats dt")[::3] == ["En cours", "Ann"]
    assert str(after.html.select_one("#showing .scores")) == before
