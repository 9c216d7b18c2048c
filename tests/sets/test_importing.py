"""Bringing a set through its preview, and taking one out again."""

import csv
import io
import json
import zipfile

import pytest

from tests.support.classroom import Teacher
from tests.support.sets import Set, image, listed, picture, preview
from tests.support.tables import edited, sample, workbook, zipped

pytestmark = pytest.mark.both_databases

THREE = [
    ("What is 3/4 + 1/8?", ["7/8"]),
    ("Which of these is prime, and even?", ["2"]),
    ('Who said "Eureka"?', ["Archimedes"]),
]


def titles(teacher, query=""):
    return teacher.open(f"/teacher/sets/{query}").texts("#sets a")


@pytest.mark.parametrize("name", ["wayground.xlsx", "three.gift"])
def test_a_file_is_shown_first_and_saved_once_however_often_it_is_confirmed(teacher, name):
    shown = preview(teacher, sample(f"questions/{name}"), f"Unit_3.{name}")
    assert (listed(shown), titles(teacher)) == (THREE, ["Sample: space"])
    first, second = (teacher.submit(shown, "#set-confirm") for _ in range(2))
    assert (listed(first), first.url) == (THREE, second.url)
    assert titles(teacher) == [f"Unit 3.{name.split('.')[0]}", "Sample: space"]


def test_the_preview_lists_what_is_left_out(teacher):
    shown = preview(teacher, "Is it?{T}\n\nDescribe it.{}")
    assert shown.texts("#left-out li > p:first-child") == [
        "Line 3: Describe it. It is an essay, which Recess can't mark."
    ]


def test_a_changed_choice_is_shown_before_it_is_saved(teacher):
    shown = preview(teacher, "cat\tchat\ndog\tchien")
    again = teacher.submit(shown, "#set-confirm", side="second", answering="picked", title="Pets")
    assert titles(teacher) == ["Sample: space"]
    saved = teacher.submit(again, "#set-confirm")
    assert listed(again) == listed(saved) == [("chat", ["cat"]), ("chien", ["dog"])]
    assert (saved.text("h1"), saved.texts(".wrong-answer")) == ("Pets", ["dog", "cat"])


def test_a_teacher_can_name_their_own_separators(teacher):
    shown = preview(teacher, "cat##chat%%dog##chien")
    assert (shown.status, shown.html.select("#set-confirm")) == (422, [])
    again = teacher.submit(shown, "#set-choices", within="##", between="%%")
    assert listed(again) == [("cat", ["chat"]), ("dog", ["chien"])]


def test_a_teacher_can_choose_the_encoding_the_sheet_and_the_heading(teacher):
    def again(source, **chosen):
        return listed(teacher.submit(preview(teacher, source), "#set-confirm", **chosen))

    assert again("кот\tcat".encode("cp1251"), encoding="cp1251") == [("кот", ["cat"])]
    assert again(workbook(A=[["a", "b"]], B=[["c", "d"]]), sheet="1") == [("c", ["d"])]
    assert again("Frage;Ja;Nein\nWo?;Hier;Da", heading="1") == [("Wo?", ["Hier"])]


def test_a_typed_answer_becomes_a_number_only_when_the_teacher_says(teacher):
    text = "Simplify 14/16\t7/8\nA half\t1/2\nA color\tred"
    assert [box["value"] for box in preview(teacher, text).html.select("[name=number]")] == [
        "1",
        "2",
    ]
    saved = Set.imported(teacher, text, number=["2", "3"])
    assert saved.page.texts(".question > .hint") == ["1 · Typed", "2 · Number", "3 · Typed"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "Choose a file or paste"),
        (b"\n", "no questions"),
        (b"Question,Answer\n", "no questions"),
        (b"%PDF-1.7", "a PDF"),
        (image(), "a picture"),
        (b"a,b\n" * 2**21 + b"c", "up to 8 MiB"),
        ('Question,Answer\n"Open,a\nb,c', "never closed"),
        (zipped({"set.json": "[1"}), "damaged"),
        (zipped({"set.json": '{"version": 1, "questions": [{"kind": 1}]}'}), "damaged"),
        (zipped({"set.json": '{"version": 99}'}), "newer Recess"),
        (zipped({"set.json": bytes(40 * 2**20)}), "32 MiB unpacked"),
    ],
    # A zip file holds the time, and every worker must give a test the same name.
    ids=lambda value: value[:20] if isinstance(value, str) else "file",
)
def test_a_refusal_names_its_cause_and_keeps_what_was_pasted(teacher, source, cause):
    page = preview(teacher, source)
    assert (page.status, cause in page.text("#error")) == (422, True), page.text("#error")
    assert page.fields("#import-set")["text"] == [source if isinstance(source, str) else ""]


def test_a_preview_that_was_tampered_with_saves_nothing(teacher):
    page = teacher.submit(preview(teacher, "a\tb"), "#set-confirm", upload="forged")
    assert ("out of date" in page.text("#error"), titles(teacher)) == (True, ["Sample: space"])


@pytest.fixture
def full(teacher):
    """A set with every kind of question, and two pictures."""
    made = Set.from_sample(teacher)
    made.add("=1+1", "-3", "@a", file=picture(), picture_description="Teal", seconds="30")
    made.add("Red?", "Yes", "No", file=picture(color="red", kind="JPEG"), picture_description="Red")
    teacher.submit(made.page, "#set-settings", title="Mixed", ignores_accents="on")
    return made


def pictures_in(made):
    return [made.teacher.client.get(each["src"]).data for each in made.page.html.select("img")]


def test_a_colleague_imports_the_one_file_whole(app, full):
    exported = full.download("#set-file")
    theirs = Set.imported(Teacher.stored(app, "Teacher B"), exported)
    assert theirs.page.texts("h1, .question") == full.page.texts("h1, .question")
    assert [each[:2] for each in pictures_in(theirs)] == [b"\x89P", b"\xff\xd8"]
    assert pictures_in(theirs) == pictures_in(full)
    assert theirs.download("#set-file") == exported
    assert theirs.page.fields("#set-settings")["ignores_accents"] == ["on"]


def test_a_picture_in_an_exported_file_is_checked_like_any_other(teacher, full):
    exported = full.download("#set-file")
    assert "not a picture" in preview(teacher, edited(exported, "pictures/1", b"PNG", b"<p>")).text(
        "#error"
    )
    contents = json.loads(zipfile.ZipFile(io.BytesIO(exported)).read("set.json"))
    assert [each.get("picture") for each in contents["questions"][5:]] == [
        "pictures/1",
        "pictures/2",
    ]
    assert "damaged" in preview(teacher, edited(exported, "set.json", b"pictures/1", b"../x")).text(
        "#error"
    )


def test_the_csv_has_no_formula_and_imports_again_without_its_pictures(teacher, full):
    data = full.download("#set-csv")
    cells = [cell for row in csv.reader(io.StringIO(data.decode("utf-8-sig"))) for cell in row]
    assert [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))] == []
    assert len(preview(teacher, data).texts(".question .note")) == 2
    assert Set.imported(teacher, data).page.texts(".question") == full.page.texts(".question")


def test_a_search_looks_in_titles_questions_and_answers(teacher):
    Set.imported(teacher, "chat\tcat\nété\tsummer", title="French")
    found = [titles(teacher, f"?q={words}") for words in ("fren", "ETE cat", "saturn", "horse")]
    assert found == [["French"], ["French"], ["Sample: space"], []]
