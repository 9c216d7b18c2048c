"""Numbers such as 1,500 in a teacher's questions, and in students' answers to them."""

import pytest

from app.engine.errors import BadInput
from app.engine.number_style import NumberStyle
from app.engine.quiz.kinds.listed import Answer
from app.engine.sets.questions import Kind, SetQuestion, as_stored, checked
from app.engine.spelling import Spelling
from tests.support.importing import brought, stored
from tests.support.sets import Set, listed, preview

POINT, COMMA = Spelling(NumberStyle.POINT), Spelling(NumberStyle.COMMA)


def verdicts(question, spelling, *texts):
    def verdict(typed):
        try:
            return "right" if question.answer_kind().mark(typed, spelling).is_right else "wrong"
        except BadInput as refusal:
            return "asked" if "two things" in str(refusal) else str(refusal)

    return " ".join(map(verdict, texts))


def written(kind, answer, spelling=POINT, **fields):
    return checked(as_stored(SetQuestion(Kind(kind), "?", [Answer(answer)], **fields), spelling))


@pytest.mark.parametrize("kind", ["number", "typed"])
@pytest.mark.parametrize(
    ("answer", "spelling", "texts", "expected"),
    [
        ("1500", COMMA, ["1,500", "1.500", "1'500", "2,500"], "asked asked asked asked"),
        ("1500", COMMA, ["1 500", "1,5", "1,5000"], "right wrong wrong"),
        ("1500", POINT, ["1.500", "2.500", "1,500", "1 500"], "asked asked right right"),
        ("1500.5", COMMA, ["1,500", "1.500,5"], "asked right"),
        ("7", COMMA, ["1,500"], "asked"),
        ("1.5", POINT, ["1,500", "2,500", "1.500", "2.500"], "asked asked right wrong"),
        ("1.5", POINT, ["1,5"], "right"),
        ("1.125", COMMA, ["1,125", "2,125", "1125"], "right wrong wrong"),
        ("2.000", POINT, ["2.000"], "right"),
    ],
)
def test_a_student_is_asked_whether_they_are_near_or_not(kind, answer, spelling, texts, expected):
    assert verdicts(written(kind, answer), spelling, *texts) == expected


def test_the_question_offers_both_readings_in_spellings_that_are_then_taken():
    question = written("number", "1125")
    with pytest.raises(BadInput, match=r"Write 1125 or 1\.1250\.$"):
        question.answer_kind().mark("1.125", POINT)
    assert verdicts(question, POINT, "1125", "1.1250") == "right wrong"


@pytest.mark.parametrize(("answer", "typed"), [("1’500", "1500"), ("2 150/100", "3.5")])
def test_a_number_that_was_stored_before_it_was_asked_about_is_still_marked(answer, typed):
    assert verdicts(SetQuestion(Kind.NUMBER, "?", [Answer(answer)]), POINT, typed) == "right"


@pytest.mark.parametrize(
    ("chosen", "expected"),
    [
        ({}, "right right wrong"),
        ({"number_style": "comma"}, "right right wrong"),
        ({"number_style": "point"}, "wrong wrong wrong"),
    ],
)
def test_a_typed_answer_in_a_spanish_file_has_its_thousands(chosen, expected):
    [question] = brought("Question;Answer\nMetros?;1.500", tag="de", **chosen)
    assert verdicts(question, COMMA, "1500", "1 500", "15") == expected


def test_an_import_is_not_saved_without_a_number_that_waits_for_its_meaning(teacher):
    page = preview(teacher, "Question;Type;Answer\nA;Number;1.500\nB;Number;2")
    assert "under “How it is read”" in page.text("#waiting")
    page = teacher.submit(page, "#set-confirm")
    assert page.text("#error").startswith("Nothing was saved.")
    page = teacher.submit(page, "#set-confirm", number_style="comma")
    assert listed(teacher.submit(page, "#set-confirm")) == [("A", ["1500"]), ("B", ["2"])]


def test_choices_with_commas_are_kept_apart_where_a_key_is_in_doubt(teacher):
    page = preview(teacher, "Question;Option 1;Option 2;Option 3;Answer\nA;1,2;1,3;2,1;1,2")
    assert "“1,2; 1,3”" in page.text("#doubt")


@pytest.mark.parametrize("kind", ["number", "typed"])
@pytest.mark.parametrize(("meaning", "expected"), [("comma", "right"), ("point", "wrong")])
def test_the_editor_asks_once_if_a_class_has_another_style(teacher, room, kind, meaning, expected):
    room.change(number_style="comma")
    questions = Set.new(teacher)
    page = questions.add("Meters?", "1.500", kind=kind)
    assert (page.status, questions.questions) == (422, [])
    assert page.texts("#meaning label") == ["A decimal, between 1 and 2", "The whole number 1500"]
    teacher.submit(page, "#question", meaning=meaning)
    assert questions.edit(1, text="How many meters?", whys=["Yes."]).status == 200
    [question] = stored(teacher, questions.id).questions
    assert verdicts(question, COMMA, "1500") == expected


def test_the_editor_does_not_ask_if_every_class_has_its_style(teacher, room):
    questions = Set.new(teacher)
    questions.add("Meters?", "1.500", kind="number")
    assert questions.questions == [("Meters?", ["1.500"])]


def test_a_worksheet_starts_in_the_style_that_the_classes_share(teacher, room):
    def style():
        return teacher.open("/teacher/worksheets/decimals").fields("#worksheet")["numbers"]

    room.change(number_style="comma")
    assert style() == ["comma"]
    teacher.new_class("Another")
    assert style() == ["point"]


def test_a_report_says_how_an_answer_was_typed_before_the_style_changed(teacher, room, join):
    questions = Set.new(teacher)
    questions.add("How long?", "2.5", kind="number")
    room.change(number_style="comma")
    activity = room.open("own-questions", set=questions.id)
    join("Tom").start_activity(activity).answer("1,500")
    assert activity.report.texts(".as-typed") == []
    room.change(number_style="point")
    assert activity.report.texts(".as-typed") == ["Typed as 1,500"]


def test_a_downloads_name_keeps_an_ordinal(teacher):
    questions = Set.new(teacher, "5.º B ../x")
    sent = teacher.client.get(questions.page.attribute("#set-csv", "href"))
    assert sent.headers["Content-Disposition"].endswith("''5.%C2%BA%20B%20x.csv")
