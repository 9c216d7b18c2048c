"""A title that nobody typed reads in each viewer's language, and a typed one is left alone."""

import pytest

from tests.support.classroom import Unit


def speak(person, language):
    person.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
    return person


def test_only_a_title_that_was_not_typed_is_translated(teacher, room, join):
    ann = speak(join("Ann"), "fr")
    speak(teacher, "es")
    room.open("math-contest")
    room.open("math-contest", title="Math Contest")
    assert sorted(room.page.texts(".assigned h3")) == ["Concurso de matemáticas", "Math Contest"]
    assert sorted(ann.open("/class").texts(".activity h2")) == ["Concours de maths", "Math Contest"]


def test_an_edit_or_a_repeat_does_not_make_the_usual_title_a_typed_one(teacher, room):
    speak(teacher, "es")
    activity = room.open("math-contest")
    activity.edit(minutes="5")
    activity.press("repeat")
    teacher.submit(teacher.open(f"{activity.url}/copy"), "#new-activity")
    speak(teacher, "fr")
    assert room.page.texts(".assigned h3") == ["Concours de maths"] * 3


@pytest.mark.parametrize(
    ("name", "kind", "typed", "shown"),
    [
        ("worksheet-1", "games", {}, "Worksheet 1"),
        ("worksheet-1", "programming", {}, "Worksheet 1 in Python"),
        ("worksheet-1", "games", {"title": "Semana 2"}, "Semana 2"),
        ("own", "games", {"item": "pi"}, "Unit"),
    ],
)
def test_a_unit_keeps_no_title_that_its_form_offered(teacher, room, name, kind, typed, shown):
    form = speak(teacher, "es").submit(room.page, "#new-unit", **{"unit": name, "as": kind})
    page = speak(teacher, "fr").submit(form, "#new-unit", **typed)
    assert Unit(speak(teacher, "en"), page.url).page.text("h1") == shown
