"""Who reads which language and number style, and which aids."""

import pytest

from app.engine.number_style import NumberStyle
from app.store.queries import classes
from app.web.languages.current import accepted
from tests.support.classroom import PASSWORD, Student

POINT, COMMA = NumberStyle
SPANISH = {"Accept-Language": "es-ES"}


def language_of(page):
    return page.html.html["lang"]


def aids_of(page):
    return page.html.html.get("data-aids", "").split()


@pytest.mark.parametrize(
    ("header", "language", "style"),
    [
        ("", "en", POINT),
        ("es-ES,es;q=0.9,en;q=0.8", "es", COMMA),
        ("es-MX,en;q=0.5", "es", POINT),
        ("es-419", "es", POINT),
        ("ES-us", "es", POINT),
        ("fr-CA", "fr", COMMA),
        ("en;q=0.2,fr;q=0.8", "fr", COMMA),
        ("fr;q=0,en", "en", POINT),
        ("de-DE,de;q=0.9", "en", COMMA),
        ("es-XX", "es", COMMA),
        ("*", "en", POINT),
        ("../../x, ;q=,é,fr", "fr", POINT),
    ],
)
def test_a_browser_gets_its_first_language_that_recess_speaks(header, language, style):
    assert accepted(header, ("en", "es", "fr")) == (language, style)


def test_a_visitors_choice_returns_to_the_same_page_and_outlasts_it(player):
    page = player.submit(player.open("/pi/?number=7", SPANISH), "#language", language="fr")
    assert (page.url, language_of(page)) == ("/pi/?number=7", "fr")
    assert language_of(player.open("/nowhere", SPANISH)) == "fr"


def test_a_change_in_mid_question_keeps_the_question_and_the_score(player, peek):
    game = peek.answer(player.start("fractions", number=7), "+")
    page = player.submit(game.page, "#language", language="es")
    assert (page.url, language_of(page), page.text("#score")) == (game.url, "es", "10")
    assert page.text("#prompt .given") == game.page.text("#prompt .given")


def test_a_page_that_answered_a_form_returns_to_that_form(player):
    refused = player.submit(
        player.open("/pi/"), "#start", {"Referer": "http://localhost/pi/?a=1"}, number="x"
    )
    assert refused.fields("#language")["next"] == ["/pi/?a=1"]


@pytest.mark.parametrize("back", ["//example.org", "https://example.org", "/\\example.org", "/\n"])
def test_the_form_leads_to_no_other_site(player, back):
    assert player.client.post("/language", data={"language": "es", "next": back}).location == "/"


def test_a_student_starts_in_the_classs_language_and_their_own_follows_them(
    app, room, join, database
):
    ann, bo = join("Ann"), join("Bo")
    assert language_of(ann.open("/class", SPANISH)) == "es"
    with database.write() as connection:
        classes.change(connection, room.id, language="fr")
    assert language_of(ann.open("/class", SPANISH)) == "fr"
    ann.submit(ann.open("/class"), "#language", language="es")
    elsewhere = Student(app.test_client())
    elsewhere.join(room.code, "Ann", ann.pin)
    assert [language_of(each.open("/class")) for each in (elsewhere, bo)] == ["es", "fr"]


def test_a_students_choices_do_not_pass_to_the_next_on_that_device(join):
    ann = join("Ann")
    ann.submit(ann.open("/class"), "#language", language="es")
    page = ann.submit(ann.open("/class"), "#aids", on="large")
    assert (language_of(page), aids_of(page)) == ("es", ["large"])
    page = ann.submit(ann.open("/leave"), "#confirm")
    assert (language_of(page), aids_of(page)) == ("en", [])


def test_a_teacher_who_has_joined_as_a_student_is_each_on_their_own_pages(teacher, room):
    both = Student(teacher.client)
    both.join(room.code, "Ann")
    both.submit(both.open("/teacher/"), "#language", language="fr")
    both.submit(both.open("/class"), "#language", language="es")
    both.submit(both.open("/class"), "#aids", on="calm")
    shown = [both.open(url) for url in ("/teacher/", "/class")]
    assert [(language_of(each), aids_of(each)) for each in shown] == [("fr", []), ("es", ["calm"])]


def test_a_visitor_turns_aids_on_and_off_one_at_a_time(player):
    page = player.open("/join")
    for pressed in ({"on": "large"}, {"on": "calm"}, {"on": "calm"}, {"on": "x"}, {"off": "large"}):
        page = player.post("/aids", page.fields("#aids") | pressed)
    assert (page.url, aids_of(page)) == ("/join", ["calm"])
    assert page.texts("#aids [aria-pressed=true]") == ["Calmer pages"]


def test_a_teachers_aids_are_their_own_and_pass_to_no_student(teacher, room):
    teacher.submit(teacher.open("/teacher/"), "#aids", on="large")
    teacher.submit(teacher.open("/teacher/"), "#logout")
    assert aids_of(Student(teacher.client).join(room.code, "Ann")) == []
    assert aids_of(teacher.sign_in("Teacher A", PASSWORD)) == ["large"]


def test_a_new_pin_stays_through_a_change_of_language_and_no_longer(room, newcomer):
    ann = newcomer()
    page = ann.submit(ann.join(room.code, "Ann"), "#language", language="es")
    assert (page.url, page.text("#pin")) == ("/class", ann.pin)
    assert ann.open("/class").text("#pin") is None
    assert ann.submit(page, "#language", language="fr").text("#pin") is None


def test_a_form_that_was_refused_twice_returns_to_a_page_that_exists(teacher):
    again = {"Referer": "http://localhost/teacher/sets/new"}
    sent = teacher.open("/teacher/sets/").fields("#language")
    refused = teacher.post("/teacher/sets/new", sent, again)
    assert (refused.status, refused.fields("#language")["next"]) == (422, ["/teacher/"])
