"""A class's language and number style, a student's supports, and the language of joining."""

import pytest

from app.store.queries import classes, students
from tests.support.classroom import PASSWORD, Teacher


def language(page):
    return page.html.html["lang"]


def choose(person, code, url="/join"):
    return person.submit(person.open(url), "#language", language=code)


@pytest.fixture
def saved(database, room):
    def language_and_aids(name):
        with database.read() as connection:
            found = students.get(connection, room.id_of(name))
        return found.language, found.aids

    return language_and_aids


@pytest.mark.parametrize(
    ("tag", "settings"),
    [("en-US", (None, "point")), ("es-MX", ("es", "point")), ("fr-FR", ("fr", "comma"))],
)
def test_a_new_class_follows_its_teachers_browser(teacher, database, tag, settings):
    teacher.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = tag
    made = teacher.new_class()
    with database.read() as connection:
        class_ = classes.get(connection, made.id)
    assert (class_.language, class_.number_style) == settings


def test_a_classs_language_reaches_an_open_page_and_can_be_left_to_browsers(room, join):
    ann = join("Ann")
    for settings, shown in [
        ({"language": "fr"}, "fr"),
        ({"number_style": "comma"}, "fr"),
        ({"language": ""}, "en"),
    ]:
        seen = {"If-None-Match": ann.open("/class").response.headers["ETag"]}
        room.change(**settings)
        assert language(ann.open("/class", seen)) == shown


def test_a_form_without_the_new_menus_leaves_them_alone(teacher, room):
    room.change(language="fr", number_style="comma")
    teacher.post(f"{room.url}/settings", {"csrf_token": teacher.token, "name": "Sixième"})
    fields = teacher.open(f"{room.url}/settings").fields("#class-settings")
    assert [fields[each] for each in ("name", "language", "number_style")] == [
        ["Sixième"],
        ["fr"],
        ["comma"],
    ]


def test_a_teacher_sets_and_clears_a_students_language_and_aids(teacher, room, join, saved):
    ann = join("Ann")
    teacher.submit(room.edit("Ann"), "#supports", language="es", aids=["calm", "speech"])
    assert (saved("Ann"), language(ann.open("/class"))) == (("es", "speech calm"), "es")
    teacher.submit(room.edit("Ann"), "#supports", language="", aids=[])
    assert saved("Ann") == (None, "")


@pytest.mark.parametrize("sent", [{"language": "xx"}, {"aids": ["loud"]}])
def test_a_support_that_is_not_offered_is_refused(teacher, room, saved, sent):
    room.enroll("Ann")
    assert teacher.submit(room.edit("Ann"), "#supports", **sent).status == 400
    assert saved("Ann") == (None, "")


def test_a_teachers_save_keeps_what_the_student_chose_meanwhile(teacher, room, join, saved):
    ann, form = join("Ann"), room.edit("Ann")
    ann.press(choose(ann, "fr", "/class"), "#aids", "on", "large")
    teacher.submit(form, "#supports", extra_time="2", aids=["calm"])
    assert saved("Ann") == ("fr", "large calm")


def test_merging_keeps_a_language_and_all_the_aids(teacher, room, saved):
    room.enroll("Ana", "Ann")
    teacher.submit(room.edit("Ana"), "#supports", language="es", aids=["calm"])
    teacher.submit(room.edit("Ann"), "#supports", aids=["large"])
    room.merge("Ana", "Ann")
    assert saved("Ann") == ("es", "large calm")


def test_joining_is_in_the_classs_language_unless_the_browser_has_chosen(room, newcomer):
    room.change(language="es")
    child, url = newcomer(), f"/join?code={room.code}"
    assert (language(child.open("/join")), language(child.open(url))) == ("en", "es")
    assert child.submit(child.open(url), "#join", name="").text("#error") == "Escribe un nombre."
    assert language(choose(child, "fr", url)) == "fr"


def test_a_choice_before_joining_is_the_students_and_not_the_next_childs(room, newcomer, saved):
    device = newcomer()
    device.press(choose(device, "fr"), "#aids", "on", "large")
    assert language(device.join(room.code, "Zoé")) == "fr"
    device.submit(device.open("/leave"), "#confirm")
    assert language(device.join(room.code, "Bo")) == "en"
    assert (saved("Zoé"), saved("Bo")) == (("fr", "large"), (None, ""))


def test_a_students_own_language_is_not_replaced_by_the_browsers(teacher, room, newcomer):
    room.enroll("Ana")
    teacher.submit(room.edit("Ana"), "#supports", language="es")
    choose(device := newcomer(), "fr")
    assert language(device.join(room.code, "Ana")) == "es"
    assert device.client.get_cookie("language") is None


def test_a_choice_before_signing_in_follows_the_teacher(app, teacher):
    choose(laptop := Teacher(app.test_client()), "fr", "/teacher/login")
    laptop.sign_in("Teacher A", PASSWORD)
    assert laptop.client.get_cookie("language") is None
    assert language(teacher.open("/teacher/")) == "fr"


def test_each_pin_card_is_in_its_students_language(teacher, room):
    room.enroll("Ana", "Zoé")
    room.change(language="fr")
    teacher.submit(room.edit("Ana"), "#supports", language="es")
    labels = teacher.open(f"{room.url}/cards").texts(".pin-cards dt")
    assert labels == ["Código de clase", "Tu PIN", "Code de la classe", "Ton code PIN"]
