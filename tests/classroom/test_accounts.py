import pytest
from sqlalchemy import select

from app.classroom.pages.teachers.views import setup_path
from app.store import tables
from tests.support.classroom import PASSWORD, Teacher
from tests.support.command import one_sentence, recess

pytestmark = pytest.mark.both_databases


@pytest.fixture
def browser_of(app):
    return lambda: Teacher(app.test_client())


@pytest.fixture
def command(app):
    def run(*words, password=PASSWORD):
        folder = ["--data-dir", app.config["DATA_DIR"]]
        folder += ["--database-url", app.config["DATABASE_URL"] or ""]
        return recess("teacher", *words, *folder, "--password-stdin", input=f"{password}\r\n")

    return run


def test_the_setup_link_makes_one_teacher(app, player, other_player):
    path = setup_path(app)
    late = other_player.open(path)
    page = player.submit(player.open(path), "#setup", name="Teacher A", password=PASSWORD)
    assert (page.url, page.text("#teacher")) == ("/teacher/", "Teacher A")
    page = other_player.submit(late, "#setup", name="Teacher B", password=PASSWORD)
    assert (page.url, page.text("#teacher"), setup_path(app)) == ("/teacher/login", None, None)


def test_loopback_is_not_trusted_and_no_page_gives_the_link_away(app, player):
    login = player.open("/teacher/")
    assert "no teacher yet" in login.text(".notice")
    assert (
        setup_path(app).split("/")[-1] not in login.response.text + player.open("/").response.text
    )
    assert player.open("/teacher/setup/é").status == 404


def test_a_short_password_is_refused_and_never_sent_back(app, player):
    page = player.submit(player.open(setup_path(app)), "#setup", name="Teacher A", password="x7Kq")
    assert (page.status, page.text("#error")) == (422, "A password needs 8 to 500 characters.")
    assert (page.attribute("#name", "value"), page.attribute("#password", "value")) == (
        "Teacher A",
        None,
    )


def test_a_password_is_stored_as_scrypt(teacher, database):
    with database.read() as connection:
        assert connection.scalar(select(tables.teachers.c.password_hash)).startswith("scrypt:")


def test_signing_in_ignores_the_case_of_the_name_and_leads_back(room, browser_of):
    other = browser_of()
    page = other.submit(other.open(room.url), "#login", name=" teacher  a", password=PASSWORD)
    assert page.url == room.url


@pytest.mark.parametrize(
    "elsewhere", ["//recess.test/", "http://recess.test/teacher/", "/teacher/\n"]
)
def test_signing_in_never_leads_to_another_site(teacher, browser_of, elsewhere):
    other = browser_of()
    form = other.open("/teacher/login").fields("#login") | {
        "name": "Teacher A",
        "password": PASSWORD,
    }
    sent = other.client.post("/teacher/login", query_string={"next": elsewhere}, data=form)
    assert sent.location == "/teacher/"


def test_signing_out(teacher):
    teacher.submit(teacher.open("/teacher/"), "#logout")
    assert teacher.open("/teacher/").url.startswith("/teacher/login")


@pytest.mark.parametrize("name", ["Teacher A", "Nobody"])
def test_five_wrong_passwords_lock_a_name_for_five_minutes(clock, teacher, browser_of, name):
    assert [browser_of().sign_in(name, "wrong").status for _ in range(6)] == [422] * 5 + [429]
    assert "Wait 5 minutes" in browser_of().sign_in(name, PASSWORD).text("#error")
    assert teacher.open("/teacher/").text("#teacher") == "Teacher A"
    clock(minutes=5, seconds=1)
    assert browser_of().sign_in(name, PASSWORD).status == (200 if name == "Teacher A" else 422)


def test_changing_the_password_needs_the_old_one_and_signs_out_other_devices(teacher, browser_of):
    other = browser_of()
    other.sign_in("Teacher A", PASSWORD)
    form = teacher.open("/teacher/password")
    assert (
        teacher.submit(form, "#change-password", current="wrong", password="a new one").status
        == 422
    )
    page = teacher.submit(form, "#change-password", current=PASSWORD, password="a new one")
    assert (page.text("#teacher"), other.open("/teacher/").text("#teacher")) == ("Teacher A", None)
    assert [other.sign_in("Teacher A", each).status for each in (PASSWORD, "a new one")] == [
        422,
        200,
    ]


def test_the_command_adds_a_teacher_once(command, browser_of):
    assert command("add", "Teacher B").exit_code == 0
    assert browser_of().sign_in("Teacher B", PASSWORD).text("#teacher") == "Teacher B"
    assert "already a teacher" in one_sentence(command("add", "teacher b"))
    assert "8 to 500" in one_sentence(command("add", "Teacher C", password=""))


@pytest.mark.sqlite_only
def test_the_command_asks_for_the_password_twice(app, browser_of):
    typed = f"{PASSWORD}\n{PASSWORD}\n"
    result = recess("--data-dir", app.config["DATA_DIR"], "teacher", "add", "B", input=typed)
    assert PASSWORD not in result.output
    assert browser_of().sign_in("B", PASSWORD).text("#teacher") == "B"


def test_a_reset_signs_the_teacher_out_and_lifts_a_lock(command, teacher, browser_of):
    for _ in range(5):
        browser_of().sign_in("Teacher A", "wrong")
    assert command("reset", "Teacher A", password="Zoe\u0308 is new").exit_code == 0
    assert teacher.open("/teacher/").text("#teacher") is None
    assert teacher.sign_in("Teacher A", "Zoë is new").text("#teacher") == "Teacher A"
    assert one_sentence(command("reset", "Nobody")).endswith("The teachers are: Teacher A.")


def test_a_sign_in_form_with_a_stale_token_comes_back(teacher, browser_of):
    other = browser_of()
    form = other.open("/teacher/login")
    page = other.submit(form, "#login", name="Teacher A", password=PASSWORD, csrf_token="stale")
    assert (page.status, page.text("#teacher")) == (400, None)
    assert other.submit(page, "#login", password=PASSWORD).text("#teacher") == "Teacher A"
