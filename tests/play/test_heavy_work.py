"""Judging and dealing stay outside the write lock, and pasting has a limit."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from app.engine.coding import catching
from app.play import dealing
from app.play.tasks import work
from tests.support.coding import Work
from tests.support.player import Player, Tab

pytestmark = pytest.mark.both_databases

TEST = "assert factorize(1) == [1]\n"
PADDED = TEST + "#" * 19_000


@pytest.fixture
def meanwhile(monkeypatch):
    """Have another thread act, and finish, in the middle of a function's first call."""

    def interrupt(module, name, action):
        real = getattr(module, name)

        def interrupted(*arguments, **options):
            monkeypatch.setattr(module, name, real)
            pool.submit(action).result(timeout=20)
            return real(*arguments, **options)

        monkeypatch.setattr(module, name, interrupted)

    with ThreadPoolExecutor(1) as pool:
        yield interrupt


def test_a_classmate_can_move_while_tests_are_judged(player, other_player, meanwhile):
    game, task = other_player.start("math-contest", number=1), Work.start(player, "factors")
    meanwhile(catching, "mark_tests", lambda: game.answer(-3))
    assert (task.send("tests", TEST).turn, game.score) == (2, "10")


def test_the_turn_is_checked_again_after_judging(player, meanwhile):
    task = Work.start(player, "factors").turn_to("tests")
    other_tab = Tab(player, task.page)
    meanwhile(catching, "mark_tests", lambda: other_tab.answer(TEST * 2))
    task.answer(TEST)
    assert (task.turn, task.typed, bool(task.text("#late"))) == (2, TEST, True)


def test_a_classmate_can_move_while_a_play_is_dealt(room, join, other_player, meanwhile):
    game, ann, activity = other_player.start("hot-cold", number=1), join("Ann"), room.open("pi")
    parent = ann.start("the-game")
    starts = (
        lambda: ann.start("pi"),
        lambda: ann.start_activity(activity),
        lambda: parent.choose("factors"),
    )
    for guess, start in enumerate(starts, 1):
        meanwhile(dealing, "deal", lambda guess=guess: game.answer(guess))
        assert (bool(start().prompt), game.turn) == (True, guess + 1)


def test_a_days_pastes_are_limited_for_each_player(join, clock, monkeypatch):
    monkeypatch.setattr(work, "PLAYERS_TRIES", work.PLAYERS_TRIES._replace(limit=50_000))
    task = Work.start(join("Ann"), "factors").turn_to("tests")
    assert [task.answer(PADDED).page.status for _ in range(3)] == [200, 200, 429]
    assert ("50,000 characters" in task.error, task.typed, task.turn) == (True, PADDED, 3)
    assert Work.start(join("Bo"), "factors").send("tests", PADDED).error is None
    clock(hours=25)
    assert task.answer(PADDED).turn == 4


def test_new_cookies_share_their_addresss_limit_which_spares_students(app, join, monkeypatch):
    monkeypatch.setattr(work, "VISITORS_TRIES", work.VISITORS_TRIES._replace(limit=50_000))
    people = [*(Player(app.test_client()) for _ in range(3)), join("Ann")]
    sent = [Work.start(each, "factors").send("tests", PADDED) for each in people]
    assert [each.page.status for each in sent] == [200, 200, 429, 200]
