"""The manual's nginx configuration, in front of two servers that share PostgreSQL."""

from contextlib import closing

import pytest

from app.store.database.folder import open_database
from tests.support.classroom import Student, Teacher

pytestmark = pytest.mark.slow


def test_a_lesson_over_https_goes_on_when_one_server_is_killed(proxied, cluster, tmp_path):
    with closing(open_database(tmp_path, cluster.url_for(tmp_path))) as database:
        room = Teacher.add(proxied.player().client, database).new_class()
    assert room.page.text("#join-address") == f"https://127.0.0.1:{proxied.port}/join"
    assert "Secure" in proxied.player().client.get("/wordle/").headers["Set-Cookie"]
    (ann := Student(proxied.player().client)).join(room.code, "Ann")
    activity = room.open("math-contest", number=1)
    game = ann.start_activity(activity).answer(-3, 33)
    proxied.servers[0].kill()
    assert (game.answer(5, 81).score, activity.marks()) == ("40", {"Ann": "100"})
    assert "1 MiB" in ann.start("wordle").answer("x" * 1_100_000).error
