"""The rules of Boss, and its balance."""

import json
from dataclasses import replace
from random import Random

import pytest

from app.engine.modes.arcade.boss import Boss
from app.engine.modes.arcade.boss.monsters import MONSTERS
from benchmarks.boss import OnlyAttacks, Setup, against, record
from benchmarks.simulation import a_class, play, score_at_pace, tapper_behind

WINDING_UP, BLOW, AFTER = 12, 26, 29  # seconds into the dragon's routine


def fight(kind="dragon", at=0, size=10, **fields):
    game = Boss().started(1, 300, 0)
    for _seat in range(size):
        game, player = game.seated(None)
    return replace(replace(game, kind=kind).played_until(at), **fields), player


def move(game, player, choice):
    """Answer rightly at the usual pace, and choose."""
    game, player = game.answered(replace(player, since=game.at - 10), is_right=True)
    return game.chose(player, choice)


@pytest.mark.parametrize(
    ("state", "choice", "action", "points"),
    [
        ({}, "attack", "attack", 100),
        ({"at": AFTER, "damage": 0}, "attack", "attack", 150),
        ({"at": AFTER}, "attack", "attack", 100),
        ({"kind": "crab", "at": 8}, "attack", "attack", 50),
        ({}, "shield", "shield", 100),
        ({"at": WINDING_UP}, "shield", "shield", 150),
        ({"shield": 45}, "shield", "attack", 100),
        ({"health": 41}, "heal", "heal", 100),
        ({"health": 40}, "heal", "heal", 150),
        ({}, "heal", "attack", 100),
        ({"at": AFTER, "damage": 0, "health": 100}, "heal", "attack", 100),
        ({"kind": "crab", "at": 8}, "heal", "attack", 50),
    ],
)
def test_a_choice_scores_by_its_timing_and_moves_only_its_own_bar(state, choice, action, points):
    before, player = fight(**state)
    game, player = move(before, player, choice)
    assert (player.action, player.score, player.prompt) == (action, points, "answer")
    moved = {
        "attack": game.boss_health < before.boss_health,
        "shield": game.shield > before.shield,
        "heal": game.health > before.health,
    }
    assert [each for each in moved if moved[each]] == [action]


def test_a_streak_adds_a_tenth_at_a_time_up_to_half():
    (game, player), earned = fight(), []
    for _answer in range(7):
        game, player = move(game, player, "attack")
        earned.append(player.points)
    assert earned == [100, 110, 120, 130, 140, 150, 150]


def test_a_wrong_answer_moves_no_bar_and_earns_no_choice():
    game, player = fight(health=70, shield=5, boss_health=80)
    game, player = game.answered(player, is_right=False)
    assert (game.health, game.shield, game.boss_health) == (70, 5, 80)
    assert game.offered(player) == ["go-on"]


@pytest.mark.parametrize(
    ("shield", "after"), [(0, (55, 0, "idle")), (30, (85, 0, "idle")), (50, (100, 5, "dizzy"))]
)
def test_a_shield_takes_the_blow_and_a_full_block_makes_the_boss_dizzy(shield, after):
    game = fight(shield=shield)[0].played_until(AFTER)
    assert (game.health, game.shield, game.stance) == after


@pytest.mark.parametrize("kind", MONSTERS)
def test_every_blow_is_foretold_in_full(kind):
    game = fight(kind, boss_health=10)[0]
    while game.blows < 6:
        after = replace(game, health=100).played_until(game.next_event)
        if after.health < 100:
            assert game.stance == "winding_up"
            assert 100 - after.health <= game.threat
        game = after


def test_the_yeti_is_enraged_from_the_routine_after_she_falls_to_half():
    game = fight("yeti", boss_health=50)[0]
    assert [game.played_until(at).threat for at in (20, 33)] == [25, 40]
    assert not fight("yeti", boss_health=51)[0].played_until(33).is_enraged


def test_a_team_that_falls_early_gets_up_and_the_boss_heals():
    game = fight(health=10, boss_health=60)[0].played_until(BLOW)
    assert (game.is_on, game.health, round(game.boss_health)) == (True, 50, 65)


@pytest.mark.parametrize("kind", MONSTERS)
def test_a_room_that_does_nothing_loses_only_near_the_end(kind):
    game = fight(kind)[0].played_until(300)
    assert (game.stance, game.at >= 255) == ("victorious", True)


def test_a_fall_in_the_last_stand_ends_it():
    game = fight(at=256, health=1)[0].played_until(299)
    assert (game.phase, game.health, game.is_won) == ("podium", 0, False)


def test_the_last_hit_ends_it_at_once():
    game, _player = move(*fight(at=100, boss_health=0.001), "attack")
    assert (game.phase, game.stance) == ("podium", "beaten")


def test_those_who_play_on_make_up_for_those_who_drop_out():
    rng = Random(1)
    students = a_class(4, rng, accuracy=0.95)
    gone = [each._replace(seconds=10_000) for each in students]
    assert play(Boss, [*students, *gone], rng, seconds=600)[0].is_won


def test_bots_do_not_win_for_a_child_who_never_answers():
    games = [Boss().started(seed, 300, 0, bots=3).seated(None)[0] for seed in range(10)]
    assert sum(each.played_until(300).is_won for each in games) <= 1


def test_a_fight_is_plain_json():
    game = Boss().started(1, 300, 0, bots=3).played_until(100)
    assert Boss(**json.loads(json.dumps(vars(game)))) == game


@pytest.mark.slow
@pytest.mark.parametrize("kind", MONSTERS)
def test_two_who_are_three_quarters_right_usually_win_and_late(kind):
    found = record(100, Setup(2, mode=against(kind)))
    assert 0.6 <= found.won <= 0.9
    assert found.ended.median > 0.8


@pytest.mark.slow
def test_accuracy_and_choices_help_but_a_class_that_does_not_plan_often_wins():
    usual = record(60, Setup(6)).won
    assert 0.7 <= usual <= 0.9
    assert 0.45 <= record(60, Setup(6, thinks=False)).won <= usual - 0.05
    assert 0.45 <= record(60, Setup(6, mode=OnlyAttacks, thinks=True)).won <= usual - 0.05
    assert 0.05 <= record(60, Setup(6, accuracy=0.6)).won <= 0.4
    assert record(20, Setup(6, accuracy=0.9)).won >= 0.9


@pytest.mark.slow
def test_a_class_ends_late_but_not_always_at_the_last_moment():
    ended = record(30, Setup(25)).ended
    assert 0.65 < ended.low < 0.85 < ended.high


@pytest.mark.slow
def test_care_pays_and_speed_hardly_does():
    assert tapper_behind(Boss, 40, Random(1), size=4) >= 0.95
    assert score_at_pace(Boss, 150, Random(1), slowness=1.5, size=4) > 0.85
