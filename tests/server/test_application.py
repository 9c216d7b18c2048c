"""Requests that reach the server at the same moment, without the network."""

import asyncio
import gzip
import threading
from functools import partial

import pytest
from werkzeug.test import EnvironBuilder

from app.engine.games.wordle import review
from app.server import scheduler
from app.server.application import Application
from app.server.scheduler import Busy, Lane
from app.server.static import StaticFiles
from tests.support.player import Player

pytestmark = pytest.mark.both_databases


def sent(tab, path="", **options):
    cookie = {"Cookie": tab.page.response.request.headers["Cookie"]}
    environ = EnvironBuilder(tab.url + path, headers=cookie, **options).get_environ()
    return environ, environ["wsgi.input"].read()


def move(tab, answer):
    return sent(tab, method="POST", data=tab.page.fields("#move") | {"answer": str(answer)})


async def statuses(server, *requests):
    replies = await asyncio.gather(
        *(server.answer(*each, server.lane_of(*each)) for each in requests)
    )
    return [each.status for each in replies]


def scores(tabs):
    return [tab.reload().score for tab in tabs]


@pytest.fixture
def server(app):
    return Application(app)


@pytest.fixture
def tabs(app):
    return [Player(app.test_client()).start("math-contest", number=1) for _ in range(3)]


@pytest.mark.parametrize(
    ("method", "path", "kind"),
    [
        ("POST", "/pi/<play>", Lane.POST),
        ("POST", "/join", Lane.POST),
        ("GET", "/pi/", Lane.PAGE),
        ("GET", "/no-such-page", Lane.PAGE),
        ("POST", "/pi/", Lane.HEAVY),
        ("POST", "/class/activities/1", Lane.HEAVY),
        ("POST", "/the-game/<play>/problems", Lane.HEAVY),
        ("POST", "/pi-code/<play>", Lane.HEAVY),
        ("POST", "/pi-code/<play>/source", Lane.HEAVY),
        ("POST", "/teacher/login", Lane.HEAVY),
        ("GET", "/wordle/<play>/review", Lane.HEAVY),
        *[(method, "/sublists/solve", Lane.HEAVY) for method in ("GET", "HEAD", "POST")],
    ],
)
def test_a_view_says_whether_it_is_heavy(server, method, path, kind):
    environ = EnvironBuilder(path.replace("<play>", "0" * 20), method=method).get_environ()
    assert server.lane_of(environ, b"") is kind


def test_a_large_form_is_heavy_wherever_it_is_sent(server, tabs):
    assert server.lane_of(*move(tabs[0], "1" * 20_000)) is Lane.HEAVY


def test_a_refusal_and_a_double_click_among_many_moves_harm_nobody(server, tabs):
    ann, bo, cy = tabs
    moves = move(ann, -3), move(bo, "what?"), move(ann, -3), move(cy, 3)
    assert asyncio.run(statuses(server, *moves)) == [303, 422, 303, 303]
    assert (scores(tabs), [tab.turn for tab in tabs]) == (["10", "0", "0"], [2, 1, 2])


def test_with_the_heavy_queue_full_a_move_is_still_served(server, tabs, monkeypatch):
    monkeypatch.setattr(scheduler, "MAX_HEAVY_WAITING", 0)
    with pytest.raises(Busy):
        asyncio.run(statuses(server, sent(tabs[0], "/review")))
    assert asyncio.run(statuses(server, move(tabs[0], -3))) == [303]


@pytest.mark.slow
def test_a_move_that_waits_for_another_writer_holds_up_no_page(server, make_app, tabs):
    async def lesson():
        with make_app().extensions["database"].write():
            waiting = asyncio.ensure_future(statuses(server, *map(partial(move, answer=-3), tabs)))
            for _ in range(2):
                assert await statuses(server, sent(tabs[2])) == [200]
            assert not waiting.done()
        return await waiting

    assert (asyncio.run(lesson()), scores(tabs)) == ([303] * 3, ["10"] * 3)


@pytest.mark.slow
def test_reviews_that_wait_for_the_coach_hold_up_no_move_or_page(app, server, tabs, monkeypatch):
    ended = [Player(app.test_client()).start("wordle").give_up() for _ in range(6)]
    others_are_done, real = threading.Event(), review.review

    def slowly(*arguments):
        assert others_are_done.wait(60)
        return real(*arguments)

    async def lesson():
        reviews = asyncio.ensure_future(statuses(server, *(sent(tab, "/review") for tab in ended)))
        await asyncio.sleep(0.1)
        others = await statuses(server, move(tabs[0], -3), sent(tabs[1]))
        others_are_done.set()
        return others + await reviews

    monkeypatch.setattr(review, "review", slowly)
    assert asyncio.run(lesson()) == [303, 200] + [200] * 6


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_a_static_file_is_served_and_compressed_once(make_app):
    app, served = make_app(), []
    app.before_request(lambda: served.append(1))
    url = Player(app.test_client()).open("/").html.select("[rel=stylesheet]")[0]["href"]
    plain, files = app.test_client().get(url, buffered=True).data, StaticFiles(app)
    served.clear()

    def get(url, **headers):
        return asyncio.run(files.answer(EnvironBuilder(url, headers=headers).get_environ()))

    for _ in range(3):
        assert gzip.decompress(get(url, **{"Accept-Encoding": "gzip"}).body).startswith(b":root{")
        assert get(url).body == plain
    assert len(served) == 2
    assert [get(url, Range="bytes=0-9"), get(f"{url}0"), get("/")] == [None] * 3
