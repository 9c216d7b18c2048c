"""The event stream, on a real server."""

import os
import signal
from contextlib import ExitStack, closing

import pytest

from app.server.events import MAX_STREAMS
from app.store.tables import changes
from tests.support.classroom import Student, Teacher
from tests.support.server import Server
from tests.support.stream import Stream

pytestmark = [pytest.mark.slow, pytest.mark.both_databases]


@pytest.fixture
def teacher(server, database):
    return Teacher.add(server.player().client, database)


@pytest.fixture
def join(server, room):
    """Only a page that the server has sent names a stream."""

    def joined(name, room=room):
        (student := Student(server.player().client)).join(room.code, name)
        return student

    return joined


@pytest.fixture
def listen(server):
    with ExitStack() as stack:
        yield lambda page, to=server, **how: stack.enter_context(closing(Stream(to, page, **how)))


def leave(student):
    student.confirm(student.open("/class"), "#not-you")


def test_a_page_hears_only_of_what_it_shows_and_signing_out_ends_its_stream(
    teacher, room, join, listen
):
    other, activity = teacher.new_class("Period 5"), room.open("math-contest", number=1)
    ann, bo, cy = join("Ann"), join("Bo"), join("Cy", other)
    hers, theirs = listen(ann.open("/class")), listen(cy.open("/class"))
    board = listen(activity.board)
    bo.start_activity(activity).answer(-3)
    _, _, (name, his_move) = (board.next() for _ in range(3))
    room.open("pi")
    assert (name, hers.next()) == ("change", ("ready", ""))
    assert int(hers.next()[1]) > int(his_move)
    leave(ann), leave(cy)
    assert set(hers.names_until_it_ends()) <= {"change"}
    assert theirs.names_until_it_ends() == ["ready"]
    teacher.submit(teacher.open("/teacher/"), "#logout")
    assert set(board.names_until_it_ends()) <= {"change"}


def test_a_change_between_the_page_and_its_stream_is_not_missed(room, join, listen):
    page = join("Ann").open("/class")
    room.open("pi")
    stream = listen(page)
    assert [stream.next()[0] for _ in range(2)] == ["ready", "change"]


def test_a_change_on_one_server_reaches_a_page_on_another(room, join, listen, data_folder):
    page = join("Ann").open("/class")
    with Server(data_folder) as other:
        stream = listen(page, to=other)
        assert stream.next()[0] == "ready"
        room.open("pi")
        assert stream.next()[0] == "change"
    assert other.output.endswith("Every game is saved.\n")  # with that stream still open
    assert "Traceback" not in other.output


def test_nobody_can_listen_to_anothers_page(room, join, listen):
    cookie = join("Ann").open("/class").response.request.headers["Cookie"]
    for page in (room.open("pi").board, join("Bo").open("/class")):
        assert listen(page, cookie=cookie).response.status == 404


def test_past_the_limit_on_streams_a_page_is_told_to_poll(join, listen):
    page = join("Ann").open("/class")
    statuses = [listen(page).response.status for _ in range(MAX_STREAMS + 1)]
    assert statuses == [200] * MAX_STREAMS + [204]
    assert listen(join("Bo").open("/class")).response.status == 200


def test_a_log_of_changes_that_has_moved_on_unread_ends_every_stream(room, database, listen):
    stream = listen(room.page)
    room.open("pi")
    assert [stream.next()[0] for _ in range(2)] == ["ready", "change"]
    with database.write() as connection:
        connection.execute(changes.delete())
    assert set(stream.names_until_it_ends()) <= {"change"}


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
@pytest.mark.parametrize("workers", ["1", "2"])
def test_ctrl_c_ends_open_streams_and_need_not_wait_for_them(
    data_folder, database, listen, workers
):
    with Server(data_folder, "--workers", workers) as server:
        page = Teacher.add(server.player().client, database).new_class().page
        streams = [listen(page, to=server) for _ in range(6)]
        assert {stream.next() for stream in streams} == {("ready", "")}
        os.killpg(server.process.pid, signal.SIGINT)
        # A worker that is killed for taking too long cuts them off, which `read` refuses.
        assert {stream.response.read() for stream in streams} == {b""}
        assert server.wait() == 0
