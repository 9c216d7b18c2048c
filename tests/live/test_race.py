"""Races between friends, through their pages with no scripts."""

import pytest
from jinja2 import ChoiceLoader, DictLoader

from app.engine.catalog import PUBLIC, RACED
from app.engine.modes import MODES
from app.engine.modes.race import Race
from app.together.friends import flow
from app.together.self_paced import views
from tests.support.live import join_room, open_room, play_of, start_race
from tests.support.player import start_url
from tests.support.samples import sampled

pytestmark = [pytest.mark.both_databases, pytest.mark.usefixtures("clock")]


@pytest.fixture
def racing(newcomer, clock):
    """Start a race, and return each racer's room and play."""

    def started(slug="math-contest", count=2, **settings):
        host = open_room(newcomer(), slug, **settings)
        rooms = [host, *(join_room(newcomer(), host) for _ in range(count - 1))]
        start_race(host)
        clock(seconds=3)
        return rooms, list(map(play_of, rooms))

    return started


def phase(room):
    return room.reload().page.attribute("#room", "data-phase")


def test_a_friend_types_the_code_and_joins_under_a_nickname_or_their_class_name(player, join):
    host, ann = open_room(player), join("Ann")
    code = host.text("#race-code")
    page = ann.submit(ann.open("/"), "#race-enter", code=f" {code.lower()} ")
    assert (page.url, page.select("input[type=text], textarea")) == (f"/race/{code}", [])
    for _ in range(2):
        joined = ann.submit(page, "#race-join")
    nickname, name = joined.texts("#racers bdi")
    assert (len(nickname.split()), name, joined.select("#race-start")) == (2, "Ann", [])


def test_a_race_needs_two_and_begins_after_a_countdown(player, other_player, clock):
    host = open_room(player)
    start_race(host)
    assert "two players" in host.error
    friend = join_room(other_player, host)
    form = host.reload().page
    for _ in range(2):
        player.submit(form, "#race-start")
    assert phase(friend) == "countdown"
    clock(seconds=3)
    first, second = play_of(host), play_of(friend)
    assert (first.url != second.url, first.prompt) == (True, second.prompt)


@pytest.mark.slow
def test_the_most_points_win_then_the_quicker_and_a_rematch_keeps_the_tally(racing, peek, clock):
    rooms, plays = racing(count=3)
    names = rooms[2].page.texts("#racers bdi")
    for place, pattern in [(2, "+---"), (1, "+++-"), (0, "-+++")]:
        peek.answer(plays[place], pattern)
    assert rooms[0].reload().page.texts(".winner") == [names[1], names[0], names[2]]
    start_race(rooms[0])
    assert plays[1].reload().page.select("#track [data-follow]")
    clock(seconds=3)
    again = list(map(play_of, rooms))
    assert peek.at(again[0]).row.number != peek.at(plays[0]).row.number
    for play, pattern in zip(again, ["+---", "++++", "----"], strict=True):
        peek.answer(play, pattern)
    assert rooms[2].reload().page.texts(".wins") == ["2 wins", "0 wins", "0 wins"]


@pytest.mark.parametrize("slug", sampled([game.slug for game in RACED], "hot-cold", "pi"))
def test_the_secret_the_number_and_the_review_wait_for_the_podium(slug, racing, peek):
    (room, _), (quitter, other) = racing(slug)
    number = str(peek.at(quitter).row.number)
    review = f"{quitter.url}/review"
    page = quitter.give_up().page
    assert (page.select("#answer-shown, #review"), number in page.response.text) == ([], False)
    assert quitter.player.open(review).url == quitter.url
    while not other.outcome:
        peek.answer(other, "+")
    assert phase(room) == "podium"
    assert quitter.player.open(review).url == review
    assert number in quitter.reload().text("#share-link")


def test_only_quizzes_wordle_and_the_guessing_games_can_be_raced(player):
    offered = {slug for slug in PUBLIC if player.open(start_url(slug)).select("#race")}
    assert offered == {slug for slug in PUBLIC if "-code" not in slug} - {"the-game", "facts"}


def test_a_race_draws_its_own_number_and_is_never_the_word_of_the_day(racing, peek):
    _, (play, _) = racing("wordle", mode="daily", hard="on", number="7", words="fr")
    row = peek.at(play).row
    assert (row.occasion, row.number != 7, row.settings["hard"]) == (None, True, True)
    assert row.deal["words"] == "fr"


def test_the_track_shows_moves_and_not_verdicts(racing, peek):
    _, (right, wrong, watcher) = racing(count=3)
    peek.answer(right, "++"), peek.answer(wrong, "--")
    lanes = watcher.reload().page.select("#track li")
    assert [each["data-progress"] for each in lanes] == ["50", "50", "0"]


def test_one_slow_player_cannot_hold_up_the_result(racing, peek, clock):
    (room, _), (quick, slow) = racing()
    peek.answer(quick, "+-+-"), peek.answer(slow, "+++")
    assert phase(room) == "racing"
    clock(seconds=46)
    assert peek.answer(slow, "+").page.status == 422
    assert room.reload().page.texts(".step > span")[0] == "30 points"
    assert slow.reload().status == "timed-out"


def test_if_the_host_leaves_or_goes_quiet_another_can_start(newcomer, clock):
    host = open_room(newcomer())
    second, third = (join_room(newcomer(), host) for _ in range(2))
    second.player.post(f"{host.url}/start", second.page.fields("#race-leave") | {"step": "0"})
    assert phase(second) == "lobby"
    host.player.submit(host.page, "#race-leave")
    assert second.reload().page.select("#race-start")
    clock(seconds=30)
    start_race(third)
    assert phase(third) == "countdown"


@pytest.mark.slow
def test_a_room_holds_forty(newcomer):
    host = open_room(newcomer())
    errors = [join_room(newcomer(), host).error for _ in range(40)]
    assert errors[-2:] == [None, "This room is full. It can have 40 players."]


def test_an_idle_room_expires_and_its_plays_go_on_as_ordinary_ones(racing, peek, clock):
    (room, _), (play, _) = racing()
    clock(minutes=31)
    assert room.reload().page.status == 404
    assert peek.answer(play.reload(), "+").score == "10"


def test_codes_cannot_be_tried_without_end(player, other_player):
    host = open_room(player)
    statuses = [other_player.open("/race/AAAA").status for _ in range(101)]
    assert (statuses[-2:], phase(host)) == ([404, 429], "lobby")


def test_a_friend_who_is_reading_the_review_is_brought_into_the_rematch(racing, peek, clock):
    (room, _), plays = racing()
    for play in plays:
        peek.answer(play, "++++")
    friend, review = plays[1].player, f"{plays[1].url}/review"
    assert not friend.open(review).select("[data-follow]")
    start_race(room)
    clock(seconds=10)
    assert friend.open(review).attribute("#track[data-pushed] [data-follow]", "href") == room.url


def test_each_limit_on_rooms_names_its_number(player, monkeypatch):
    monkeypatch.setattr(flow, "NEW_ROOMS", flow.NEW_ROOMS._replace(limit=2))
    open_room(player), open_room(player)
    assert "Up to 2 rooms" in open_room(player).error
    monkeypatch.setattr(flow, "MAX_ROOMS", 2)
    assert "can have 2 rooms at once" in open_room(player).error


class FirstHome(Race):
    """A second self-paced mode: the first to finish ends it."""

    name = "first-home"

    def ends_at(self, efforts):
        finishes = [each.finished_at for each in efforts if each.finished_at]
        return min([super().ends_at(efforts), *finishes])


def test_a_new_mode_needs_only_its_rules_and_its_scenes(app, racing, peek, monkeypatch):
    scenes = {f"first-home/{n}.html": f'{{% extends "race/{n}.html" %}}' for n in ("room", "track")}
    loaders = [app.jinja_env.loader, DictLoader(scenes)]
    monkeypatch.setattr(app.jinja_env, "loader", ChoiceLoader(loaders))
    monkeypatch.setitem(MODES, FirstHome.name, FirstHome)
    monkeypatch.setattr(views, "Race", FirstHome)  # which the start form's button opens
    (room, _), (quick, slow) = racing()
    peek.answer(quick, "++++")
    assert (phase(room), slow.reload().status) == ("podium", "timed-out")
