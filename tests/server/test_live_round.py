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


def test_each_is_sent_the_question_and_then_their_own_verdict(server, database):
    host, (ann, bo) = lobby(database, server, server, server)
    with (
        closing(Stream(server, ann.reload().page)) as hers,
        closing(Stream(server, bo.reload().page)) as his,
    ):
        host.go_to("question")
        html = scene_of(hers, "question")
        assert [each in html for each in ("closest to", "hottest", "outward")] == [1, 0, 0]
        answer(bo, "Mercury"), answer(ann, "Venus")
        verdicts = [scene_of(each, "reveal") for each in (hers, his)]
        assert [("hottest" in each, "+800" in each) for each in verdicts] == [(1, 0), (0, 1)]


def test_one_who_is_taken_out_is_sent_no_more_questions(server, database):
    host, (ann, _) = lobby(database, server, server, server)
    with closing(Stream(server, ann.reload().page)) as stream:
        players = host.teacher.follow(host.page, "#players")
        host.change(players.html.select_one("[name=player]")["value"].split(":")[0], "out")
        last = host.go_to("question").attribute("#show", "data-last-change")
        while (heard := stream.next()) != ("change", last):
            assert heard[0] != "scene"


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
        answer(bo, "Mercury"), answer(ann, "Venus")
        assert "+800" in scene_of(stream, "reveal")
    assert phase_of(ann.reload().page) == "reveal"
    assert host.send("end").texts(".winner") == ["Student 1"]
