"""Streaks, tunes and prizes, as a play's page gives them."""

import pytest

from app.engine.modes.mode import Phase
from app.engine.modes.standings import Contender
from app.together.self_paced.track import Track
from tests.support.live import Host, answer


def tunes(game):
    return [
        (each["data-sound"], each.get("data-rise")) for each in game.page.select("[data-sound]")
    ]


def prize(game):
    return game.page.attribute("#cheer", "data-prize")


@pytest.mark.parametrize(("slug", "settings"), [("math-contest", {"rounds": 8}), ("facts", {})])
def test_a_streak_builds_and_its_tune_rises_until_a_miss(player, peek, slug, settings):
    game = player.start(slug, **settings)
    seen = [
        (peek.answer(game, each).text("#streak-meter"), *tunes(game))
        for each in ["+", "+", "+++", "-"]
    ]
    assert seen == [
        ("1 in a row", ("right", None)),
        ("2 in a row", ("right", "1")),
        ("5 in a row", ("streak", None)),
        (None, ("wrong", None)),
    ]


def test_the_last_verdict_is_outside_the_next_questions_card(player, peek):
    page = peek.answer(player.start("fractions", number=7), "-").page
    found = [len(page.select(each)) for each in ("#feedback", ".table #feedback", ".table #prompt")]
    assert found == [1, 0, 1]


def test_withheld_verdicts_give_no_streak_tune_or_prize(room, join, peek):
    opened = room.open("own-questions", set="sample", in_order="on", feedback="at-close")
    game = join("Ann").start_activity(opened)
    assert (peek.answer(game, "++").text("#streak-meter"), tunes(game)) == (None, [])
    assert (prize(peek.answer(game, "+++")), game.page.select(".confetti")) == ("flag", [])


@pytest.mark.parametrize(
    ("patterns", "prizes"),
    [
        (["+++"], ["trophy"]),
        (["+-+", "+--"], ["medal", "sprout"]),
        (["+--", "++-"], ["sprout", "trophy"]),
    ],
)
def test_the_prize_fits_how_it_went(player, peek, patterns, prizes):
    games = (peek.answer(player.start("math-contest", rounds=3), each) for each in patterns)
    assert list(map(prize, games)) == prizes


def test_a_live_round_shows_each_streak_and_cheers_its_winner(room, join):
    host = Host(room)
    ann, bo = (join(name).start_activity(host.activity) for name in ("Ann", "Bo"))
    for hers, his in [("Mercury", "Venus"), ("False", "False")]:
        host.go_to("question")
        answer(ann, hers), answer(bo, his)
        host.send("reveal")
    assert [each.reload().text("#streak-meter") for each in (ann, bo)] == [
        "2 in a row",
        "1 in a row",
    ]
    host.send("end")
    assert [prize(each.reload()) for each in (ann, bo)] == ["trophy", "medal"]


def test_a_crowded_track_shows_the_viewer_the_leader_and_the_nearest():
    progress = [10, 90, 40, 45, 10, 0, 70]
    racers = [Contender("", lane=n, progress=at, is_own=n == 2) for n, at in enumerate(progress)]
    runners, pack = Track(Phase.RACING, 1, racers, True, True, False, "", "", None).in_view(3)
    assert ([each.lane for each in runners], pack) == ([1, 2, 3], [0, 10, 70])
