"""A live round on real servers: what its stream sends, a kill, and two servers on one database."""

import json
from contextlib import closing

import pytest

from app.store.database.folder import open_database
from tests.support.classroom import Student, Teacher
from tests.support.live import Host, answer, phase_of
from tests.support.stream import Stream

pytestmark = pytest.mark.slow


def lobby(database, teachers_server, *servers):
    """Host a round, with a student on each of these servers."""
    room = Teacher.add(teachers_server.player().client, database).new_class()
    host, tabs = Host(room, no_speed="on", seconds="600"), []
    for place, server in enumerate(servers):
        (student := Student(server.player().client)).join(room.code, f"Student {place}")
        tabs.append(student.start_activity(host.activity))
    return host, tabs


def scene_of(stream, phase):
    for name, data in iter(stream.next, None):
        if name == "scene" and f'data-phase="{phase}"' in (html := json.loads(data)[1]):
            return html
    pytest.fail("The stream ended.")


def test_the_question_is_sent_whole_with_no_answer_and_a_classmates_answer_is_not(server, database):
    host, (ann, bo) = lobby(database, server, server, server)
    with closing(Stream(server, ann.reload().page)) as stream:
        host.go_to("question")
        html = scene_of(stream, "question")
        assert ("closest to the Sun" in html, "hottest" in html, "outward" in html) == (
            True,
            False,
            False,
        )
        answer(bo, "Mercury")
        last = int(host.send("reveal").attribute("#show", "data-last-change"))
        heard = [stream.next()]
        while heard[-1][0] == "scene":  # the countdown's may have been rendered late
            heard.append(stream.next())
        assert heard[-1] == ("change", str(last))


@pytest.mark.both_databases
def test_killed_in_a_question_it_comes_back_on_it_with_every_answer(server, database):
    host, (ann, bo) = lobby(database, server, server, server)
    host.go_to("question")
    answer(ann, "Mercury")
    server.kill()
    server.start()
    assert host.send("resume").texts("#prompt, #answer-count") == [
        "1 of 2 have answered",
        "Which planet is closest to the Sun?",
    ]
    assert (answer(bo, "Venus").score, ann.reload().score) == ("0", "800")


def test_a_round_runs_across_two_servers_on_one_postgresql(proxied, cluster, tmp_path):
    first, second = proxied.servers
    for server in proxied.servers:  # each is asked directly, and so over plain HTTP
        server.kill()
        del server.command[server.command.index("--public-url") :]
        server.start()
    with closing(open_database(tmp_path, cluster.url_for(tmp_path))) as database:
        host, (ann, bo) = lobby(database, first, first, second)
    with closing(Stream(second, bo.reload().page)) as stream:
        host.go_to("question")
        assert "closest to the Sun" in scene_of(stream, "question")
    answer(ann, "Venus"), answer(bo, "Mercury")
    assert phase_of(ann.reload().page) == "reveal"
    assert host.send("end").texts(".winner") == ["Student 1"]
