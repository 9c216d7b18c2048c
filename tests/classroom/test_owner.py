"""The owner's backup and invitations."""

import errno
import threading
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch
from urllib.parse import urlsplit

import pytest
from sqlalchemy import select

from app.classroom.logic.people import accounts
from app.classroom.pages.teachers.views import setup_path
from app.store import tables
from app.store.backups import snapshots
from app.store.database.sqlite import SQLite
from app.store.queries import invitations, teachers
from tests.support.classroom import PASSWORD, Teacher
from tests.support.command import one_sentence, recess

pytestmark = pytest.mark.both_databases

CLOSED = (404, "This link no longer works")


@pytest.fixture
def colleague(app):
    return Teacher(app.test_client())


@pytest.fixture
def command(app):
    data = [
        "--data-dir",
        app.config["DATA_DIR"],
        "--database-url",
        app.config["DATABASE_URL"] or "",
    ]
    return lambda *words: recess("teacher", *words, *data, input=f"{PASSWORD}\n")


def owners_page(teacher):
    return teacher.follow(teacher.open("/teacher/"), "#owner")


def is_owner(teacher):
    return bool(teacher.open("/teacher/").html.select("#owner"))


def accept(browser, form, name="Teacher B", password=PASSWORD):
    return browser.submit(form, "#accept", name=name, password=password)


def heading(page):
    return page.status, page.text("h1")


def names(database):
    with database.read() as connection:
        return teachers.names(connection)


def test_whoever_sets_up_is_the_owner(app, player):
    player.submit(player.open(setup_path(app)), "#setup", name="Teacher A", password=PASSWORD)
    assert owners_page(player).text("#teachers") == "Teachers here: Teacher A"


def test_the_first_teacher_that_the_command_adds_is_the_owner(command, colleague):
    owners = []
    for name in ("Teacher A", "Teacher B"):
        command("add", name, "--password-stdin")
        colleague.sign_in(name, PASSWORD)
        owners.append(is_owner(colleague))
    assert owners == [True, False]


def test_the_command_names_another_owner_and_ends_the_old_ones_links(
    app, teacher, database, command, colleague
):
    other, link = Teacher.add(app.test_client(), database, "Teacher B"), teacher.invite()
    assert "The teachers are: Teacher A, Teacher B." in one_sentence(command("owner", "Nobody"))
    assert command("owner", "teacher b").output == "Teacher B is now the only owner.\n"
    assert (is_owner(teacher), is_owner(other)) == (False, True)
    assert heading(colleague.open(link)) == CLOSED


def test_an_invitation_makes_one_teacher_who_is_no_owner(app, teacher, room, colleague, database):
    link, late = teacher.invite(), Teacher(app.test_client())
    late_form = late.open(link)
    page = accept(colleague, colleague.open(link))
    assert (page.url, page.text("#teacher"), is_owner(colleague)) == (
        "/teacher/",
        "Teacher B",
        False,
    )
    assert colleague.open(room.url).status == 404
    assert heading(accept(late, late_form, "Teacher C")) == heading(late.open(link)) == CLOSED
    assert (late.open("/teacher/").text("#teacher"), names(database)) == (
        None,
        ["Teacher A", "Teacher B"],
    )


def test_an_expired_invitation_lets_nobody_in(teacher, colleague, database, clock):
    link = teacher.invite()
    clock(days=7, minutes=-1)
    form = colleague.open(link)
    clock(minutes=2)
    assert heading(accept(colleague, form)) == heading(colleague.open(link)) == CLOSED
    assert (names(database), owners_page(teacher).text("#unused")) == (["Teacher A"], None)


def test_of_two_racing_uses_only_one_gets_in(app, teacher, database):
    link, hashed, both_checked = teacher.invite(), accounts.hashed, threading.Barrier(2, timeout=60)

    def hash_together(password):
        both_checked.wait()
        return hashed(password)

    def use(name):
        browser = Teacher(app.test_client())
        return accept(browser, browser.open(link), name).status

    with patch.object(accounts, "hashed", hash_together), ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(use, "BC")) == [200, 404]
    assert len(names(database)) == 2


def test_a_refused_form_does_not_use_the_link_up(teacher, colleague):
    form = colleague.open(teacher.invite())
    assert "already a teacher" in accept(colleague, form, "teacher a").text("#error")
    assert "8 to 500" in accept(colleague, form, password="short").text("#error")
    stale = colleague.submit(form, "#accept", name="B", password=PASSWORD, csrf_token="old")
    assert "out of date" in stale.text("#error")
    assert accept(colleague, stale).text("#teacher") == "Teacher B"


def test_canceling_or_a_new_password_ends_the_unused_links(teacher, colleague, command):
    links = [teacher.invite(), teacher.invite()]
    assert owners_page(teacher).text("#unused") == "Links not used yet: 2"
    assert teacher.submit(owners_page(teacher), "#cancel-invitations").text("#unused") is None
    assert [heading(colleague.open(link)) for link in links] == [CLOSED] * 2
    link = teacher.invite()
    command("reset", "Teacher A", "--password-stdin")
    assert heading(colleague.open(link)) == CLOSED


def test_a_link_has_the_networks_address_and_is_not_stored(app, teacher, database):
    app.config["NETWORK_URL"] = "http://recess.test:8000"
    link = teacher.submit(owners_page(teacher), "#invite").attribute("#invitation-link", "value")
    with database.read() as connection:
        [row] = connection.execute(select(tables.invitations))
    assert (urlsplit(link).netloc, link.split("/")[-1] in str(row)) == ("recess.test:8000", False)


def test_unused_links_are_limited(teacher, monkeypatch):
    monkeypatch.setattr(invitations, "MAX_OPEN", 1)
    teacher.invite()
    page = teacher.submit(owners_page(teacher), "#invite")
    assert (page.status, "Up to 1 links" in page.text("#error")) == (422, True)


def test_only_sqlite_has_a_backup_to_download(teacher, database):
    page = owners_page(teacher)
    is_sqlite = isinstance(database, SQLite)
    assert (bool(page.text("#backup")), not page.text("#no-backup")) == (is_sqlite, is_sqlite)


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_the_download_restores_every_teachers_classes_and_the_key(
    app, teacher, database, data_folder, make_app, tmp_path
):
    other = Teacher.add(app.test_client(), database, "Teacher B")
    room, before = other.new_class(), sorted(data_folder.iterdir())
    response = teacher.submit(owners_page(teacher), "#backup").response
    assert response.headers["Cache-Control"] == "no-store"
    assert response.headers["Content-Disposition"].startswith("attachment; filename=recess-backup-")
    assert sorted(data_folder.iterdir()) == before
    (file := tmp_path / "download").write_bytes(response.data)
    assert recess("restore", file, "--data-dir", tmp_path / "new").exit_code == 0
    other.client.application = make_app(DATA_DIR=tmp_path / "new")
    assert room.page.text("#join-code") == room.code


@pytest.mark.sqlite_only
def test_a_backup_that_fails_says_why(teacher):
    with patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        page = teacher.submit(owners_page(teacher), "#backup")
    assert (page.status, "No space left" in page.text("#error")) == (503, True)


@pytest.mark.sqlite_only
def test_the_page_dates_the_newest_snapshot(teacher, database, clock):
    assert owners_page(teacher).text("#snapshot").endswith("There is none yet.")
    snapshots.take_daily(database)
    assert owners_page(teacher).text("#snapshot").endswith("The newest is from March 1, 2027.")
