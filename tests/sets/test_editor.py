"""Typing and changing a set, with its pictures and formulas."""

import io

import pytest
from PIL import Image

from tests.support.classroom import Teacher
from tests.support.sets import Set, image, picture, upload

pytestmark = pytest.mark.both_databases


@pytest.fixture
def shapes(teacher):
    return Set.new(teacher)


def texts(made):
    return [text for text, _ in made.questions]


def test_saving_leads_to_the_next_question_of_the_same_kind(shapes):
    page = shapes.add("Sides of a square?", "4", "four", kind="typed", right=["1", "2"])
    assert (page.text("h1"), page.fields("#question")["kind"]) == ("Question 2", ["typed"])
    assert shapes.questions == [("Sides of a square?", ["4", "four"])]


def test_spellings_typed_before_the_kind_was_chosen_are_all_accepted(shapes):
    shapes.add("Like a cloud?", "gray", "grey", "blue", kind="typed", whys=["", "", "The sky is."])
    assert shapes.questions == [("Like a cloud?", ["gray", "grey"])]


def test_a_saved_choice_that_becomes_typed_does_not_accept_its_wrong_choices(shapes):
    shapes.add("Capital?", "Paris", "Lyon")
    shapes.edit(1, kind="typed")
    assert shapes.questions == [("Capital?", ["Paris"])]


def test_a_refused_question_keeps_all_that_was_typed_and_its_picture(teacher, shapes):
    typed = {"explanation": "Count.", "whys": ["", "Look again."], "picture_description": "Teal"}
    page = shapes.add("Sides?", "4", "4", file=picture(), **typed)
    assert (page.status, page.text("#error")) == (422, "Two choices are both “4”.")
    teacher.submit(page, "#question", answers=["4", "3"])
    assert shapes.page.texts(".question-text, .why, .explanation") == [
        "Sides?",
        "Look again.",
        "Count.",
    ]
    assert shapes.page.attribute("img", "alt") == "Teal"


def test_a_preview_saves_nothing(teacher, shapes):
    typed = {"text": r"\(x^2\)", "answers": ["a", "b"]}
    page = teacher.press(shapes.editor(), "#question", "do", "preview", **typed)
    assert (page.texts("#preview msup, #preview .option"), shapes.questions) == (
        ["x2", "a", "b"],
        [],
    )


def test_a_form_sent_twice_adds_once_and_two_tabs_lose_nothing(teacher, shapes):
    tab = shapes.editor()
    for text in ("One?", "One?", "Two?", "Two?"):
        page = teacher.submit(tab, "#question", text=text, answers=["a", "b"])
    assert (texts(shapes), "both versions" in page.text("#done")) == (["One?", "Two?"], True)


@pytest.mark.slow
def test_questions_are_moved_duplicated_edited_and_deleted(teacher, shapes):
    for text in "ABC":
        shapes.add(text, "a", "b")
    first, _, last = shapes.question_ids
    page = shapes.page
    for name, value in [("move", f"{last}:2")] * 2 + [("duplicate", first)] * 2:
        assert page.html.select(f'button[form=arrange][name={name}][value="{value}"]')
        teacher.client.post(f"{shapes.url}/questions", data=page.fields("#arrange") | {name: value})
    assert texts(shapes) == ["A", "A", "C", "B"]
    shapes.edit(1, text="Z", place="4")
    teacher.submit(teacher.follow(shapes.page, ".question:first-child .delete"), "#confirm")
    assert texts(shapes) == ["C", "B", "Z"]


def test_the_sample_can_be_tried_and_copied_but_not_changed(teacher):
    page = teacher.open("/teacher/sets/sample")
    assert teacher.submit(page, "#try").text("#prompt") == "Which planet is closest to the Sun?"
    assert teacher.open("/teacher/sets/sample/questions/1").status == 404
    assert Set.from_sample(teacher).page.text("h1") == "Sample: space (copy)"


def stored_picture(shapes, data):
    page = shapes.add("Q?", "a", "b", file=upload(data), picture_description="A photo")
    assert page.status == 200, page.text("#error")
    return shapes.teacher.client.get(shapes.page.attribute("img", "src")).data


@pytest.mark.slow
def test_a_12_megapixel_photo_is_turned_upright_shrunk_and_stripped(shapes):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "A phone's name"  # turned a quarter, and the maker
    photo = Image.effect_noise((4032, 3024), 20)
    photo.save(file := io.BytesIO(), "JPEG", exif=exif, comment="Taken at home")
    assert file.tell() > 2**20
    data = stored_picture(shapes, file.getvalue())
    assert Image.open(io.BytesIO(data)).size == (900, 1200)
    assert not any(each in data for each in (b"Exif", b"phone", b"home"))


def blank_png(side):
    Image.new("1", (side, side)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"<svg onload='alert(1)'/>", "not a picture"),
        (lambda: image((900, 900), "JPEG")[:700], "damaged"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(99), "HEIC"),
        (lambda: blank_png(6000), "too large"),
        (lambda: blank_png(14_000), "too large"),
    ],
)
def test_what_is_no_picture_or_would_be_huge_is_refused(shapes, make, cause):
    page = shapes.add("Q?", "a", "b", file=upload(make()), picture_description="A photo")
    assert (page.status, cause in page.text("#error")) == (422, True)
    assert page.fields("#question")["text"] == ["Q?"]


def test_only_a_teachers_upload_routes_take_more_than_a_mebibyte(teacher, player, shapes):
    def status(who, url, mebibytes):
        token = who.open("/pi/").fields("#start")["csrf_token"]
        data = {"csrf_token": token, "file": upload(bytes(mebibytes * 2**20))}
        return who.post(url, data).status

    uploads = ["/teacher/sets/", shapes.editor().url]
    assert [status(teacher, url, 2) for url in uploads] == [422, 422]
    assert [status(player, url, 2) for url in uploads] == [413, 413]
    assert [status(teacher, uploads[0], 25), status(teacher, "/teacher/", 2)] == [413, 413]


def test_another_teachers_picture_cannot_be_put_in_a_set(app, database, shapes):
    stored_picture(shapes, image())
    theirs = Set.new(Teacher.add(app.test_client(), database, "Teacher B"))
    picture_id = shapes.page.attribute("img", "src").split("/")[-1]
    page = theirs.add("Q?", "a", "b", picture=picture_id, picture_description="Mine")
    assert (page.status, theirs.questions) == (422, [])


def test_a_picture_goes_when_nothing_has_it_any_more(teacher, shapes):
    stored_picture(shapes, image())
    url = shapes.page.attribute("img", "src")
    copy = Set(teacher, teacher.submit(shapes.page, "#copy").url)
    shapes.delete()
    assert teacher.client.get(url).status_code == 200
    copy.delete()
    assert teacher.client.get(url).status_code == 404
