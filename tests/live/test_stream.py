"""What a real server's stream sends to a student who is out of a live round."""

from contextlib import closing

import pytest

from tests.server.test_live_round import lobby
from tests.support.stream import Stream

pytestmark = pytest.mark.slow


def test_one_who_is_taken_out_is_sent_no_more_questions(server, database):
    host, (ann, _) = lobby(database, server, server, server)
    page = ann.reload().page
    with closing(Stream(server, page)) as stream:
        players = host.teacher.follow(host.page, "#players")
        host.change(players.html.select_one("[name=player]")["value"].split(":")[0], "out")
        host.go_to("question")
        for name, _ in iter(stream.next, None):
            assert name != "scene"
    with closing(Stream(server, page)) as stream:
        last = host.send("more-time").attribute("#show", "data-last-change")
        while (heard := stream.next()) != ("change", last):
            assert heard[0] != "scene"
