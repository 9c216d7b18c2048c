"""A cached replay, or a page's version, never hides a change."""

import pytest

from app.play import flow, replay
from tests.support.coding import Work
from tests.support.solutions import SOLUTIONS

pytestmark = pytest.mark.both_databases


def poll(tab):
    version = tab.page.attribute("#stage", "data-pushed")
    return tab.player.client.get(tab.url, headers={"If-None-Match": f'W/"{version}"'}).status_code


@pytest.fixture
def ann(join):
    return join("Ann")


def test_a_poll_notices_the_end_of_the_game_that_set_its_problem(room, ann):
    game = ann.start_activity(room.open("the-game"))
    problem = game.choose("factors")
    assert (poll(problem), poll(game)) == (304, 200)
    game.give_up()
    assert poll(problem) == 200


def test_a_poll_notices_a_hand_in(room, ann):
    tab = ann.start_activity(room.open("pi-code"))
    assert poll(tab) == 304
    Work.of(tab).hand_in(answer=SOLUTIONS["pi"].code)
    assert poll(tab) == 200


def test_a_shared_play_follows_a_merge(room, ann, join, peek):
    activity = room.open("the-game", players="together")
    mine = ann.start_activity(activity)
    peek.earn(join("Annie").start_activity(activity), "factors")
    peek.earn(join("Bo").start_activity(activity), "factors")
    assert mine.reload().text("#guesses-left") == "0"
    room.merge("Annie", into="Ann")
    assert (poll(mine), mine.reload().text("#guesses-left")) == (200, "1")


def test_a_shared_play_forgets_a_move_that_was_undone(room, ann, peek, database):
    tab = peek.earn(ann.start_activity(room.open("the-game", players="together")), "factors")
    play = peek.at(tab)

    def earn_and_fail():
        with database.write() as connection:
            earned = play.game.problems.earn(play.state, "wordle")
            moved = flow.record(connection, play, play.moves[0].player_id, "", earned)
            raise LookupError(len(flow.replay(connection, play.game, moved.row).moves))

    with pytest.raises(LookupError, match="2"):
        earn_and_fail()
    assert tab.reload().text("#guesses-left") == "1"


def test_a_shared_play_notices_a_move_made_in_another_process(room, ann, peek):
    tab = peek.earn(ann.start_activity(room.open("the-game", players="together")), "factors")
    here = dict(replay.cache)
    peek.earn(tab, "hot-cold")
    replay.cache.update(here)
    assert tab.reload().text("#guesses-left") == "2"


def test_only_a_shared_play_is_cached(room, ann, peek):
    replay.cache.clear()
    tab = peek.earn(ann.start_activity(room.open("the-game", players="together")), "factors")
    assert [play_id for play_id, _ in replay.cache] == [tab.url.split("/")[-1]]
