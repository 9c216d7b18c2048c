"""Requests that reach the server at the same moment."""

import asyncio
import threading

import pytest
from flask import request
from werkzeug.test import EnvironBuilder

from app.engine.games.wordle import review
from app.server import lanes
from app.server.lanes import Lanes
from app.server.rsgi import Request
from app.store import plays
from app.store.database import driver
from tests.support.player import Player

pytestmark = pytest.mark.both_databases


def sent(tab, path="", headers=(), **options):
    cookie = {"Cookie": tab.page.response.request.headers["Cookie"]}
    environ = EnvironBuilder(
        tab.url + path, headers=cookie | dict(headers), **options
    ).get_environ()
    return Request(environ, environ["wsgi.input"].read())


def move(tab, answer):
    return sent(tab, method="POST", data=tab.page.fields("#move") | {"answer": str(answer)})


def at_once(app, *requests):
    async def statuses():
        return [each.status for each in await asyncio.gather(*map(Lanes(app).answer, requests))]

    return asyncio.run(statuses())


def scores(tabs):
    return [tab.reload().score for tab in tabs]


@pytest.fixture
def app(make_app):
    return make_app(TESTING=False)  # so that a fault is a 500, as it is when served


@pytest.fixture
def tabs(app):
    return [Player(app.test_client()).start("math-contest", number=1) for _ in range(3)]


def spoil_the_second_move(monkeypatch, spoil):
    real, made = plays.save_progress, []

    def save(connection, row):
        real(connection, row)
        made.append(row)
        if len(made) == 2:
            spoil(connection)

    monkeypatch.setattr(plays, "save_progress", save)
    return made


def test_every_endpoint_with_a_lane_exists(app):
    assert (lanes.QUICK | lanes.SLOW) - set(app.view_functions) == set()


@pytest.mark.sqlite_only
def test_moves_that_wait_together_reach_the_disk_in_one_write(app, database, tabs):
    statements = []
    with database.read() as connection:  # the connection that they will take
        driver(connection).set_trace_callback(statements.append)
    statements.clear()
    assert at_once(app, *(move(tab, -3) for tab in tabs)) == [303] * 3
    assert (statements.count("COMMIT"), statements[-1]) == (1, "COMMIT")
    assert scores(tabs) == ["10"] * 3


def test_among_them_a_refusal_and_a_double_click_harm_nobody(app, tabs):
    ann, bo, cy = tabs
    moves = move(ann, -3), move(bo, "what?"), move(ann, -3), move(cy, 3)
    assert at_once(app, *moves) == [303, 422, 303, 303]
    assert (scores(tabs), [tab.turn for tab in tabs]) == (["10", "0", "0"], [2, 1, 2])


def test_a_fault_in_one_undoes_that_one_alone(app, tabs, monkeypatch):
    spoil_the_second_move(monkeypatch, lambda connection: 1 / 0)
    assert at_once(app, *(move(tab, -3) for tab in tabs)) == [303, 500, 303]
    assert scores(tabs) == ["10", "0", "10"]


def test_if_the_database_drops_them_all_each_is_made_again(app, tabs, monkeypatch):
    def as_a_full_disk_does(connection):
        driver(connection).rollback()
        raise connection.dialect.loaded_dbapi.OperationalError("database or disk is full")

    made = spoil_the_second_move(monkeypatch, as_a_full_disk_does)
    assert at_once(app, *(move(tab, -3) for tab in tabs)) == [303] * 3
    assert (scores(tabs), len(made)) == (["10"] * 3, 2 + 3)


def test_moves_go_before_pages_and_pages_before_polls(app, tabs):
    served, [tab, *_] = [], tabs
    app.before_request_funcs[None].append(lambda: served.append(request.headers["Kind"]))
    poll = sent(tab, headers={"Kind": "poll", "If-None-Match": '"old"'})
    form = {"method": "POST", "data": tab.page.fields("#move")}
    at_once(app, poll, sent(tab, "", {"Kind": "page"}), sent(tab, "", {"Kind": "move"}, **form))
    assert served == ["move", "page", "poll"]


def test_a_move_that_waits_for_another_writer_holds_up_no_page(app, make_app, tabs):
    async def lesson():
        answer = Lanes(app).answer
        with make_app().extensions["database"].write():
            waiting = asyncio.gather(answer(move(tabs[0], -3)), answer(move(tabs[1], -3)))
            await asyncio.sleep(0)
            for _ in range(2):
                assert (await answer(sent(tabs[2]))).status == 200
            assert not waiting.done()
        return [each.status for each in await waiting]

    assert (asyncio.run(lesson()), scores(tabs)) == ([303, 303], ["10", "10", "0"])


def test_reviews_that_wait_for_the_coach_hold_up_nothing_else(app, tabs, monkeypatch):
    ended = [Player(app.test_client()).start("wordle").give_up() for _ in range(6)]
    others_are_done, real = threading.Event(), review.review

    def slowly(*arguments):
        assert others_are_done.wait(60)
        return real(*arguments)

    async def lesson():
        answer = Lanes(app).answer
        reviews = asyncio.gather(*(answer(sent(tab, "/review")) for tab in ended))
        others = await asyncio.gather(answer(move(tabs[0], -3)), answer(sent(tabs[1], "/review")))
        others_are_done.set()
        return [each.status for each in (*others, *await reviews)]

    monkeypatch.setattr(review, "review", slowly)
    assert asyncio.run(lesson()) == [303, 303] + [200] * 6
