"""The rules of Treasure, and its balance."""

import json
from dataclasses import replace
from random import Random

import pytest

from app.engine.modes.arcade.habits import Habit
from app.engine.modes.arcade.player import Prompt
from app.engine.modes.arcade.treasure import Treasure
from app.engine.modes.arcade.treasure.chests import fair_share, filled
from app.engine.modes.arcade.treasure.hunter import Hunter
from app.engine.modes.arcade.treasure.weather import Weather
from benchmarks.simulation import a_class, play
from benchmarks.treasure import measure


def at_the_chests(at=10, events=("rush",), **fields):
    game, player = Treasure().started(1, 300, 0).seated(None)
    game = replace(game, events=events).played_until(at)
    return game.answered(replace(player, since=at - 10, **fields), is_right=True)


def deciding(at=10, events=("rush",), **fields):
    game, player = at_the_chests(at, events)
    game, player = game.chose(player, "chest-1")
    return game, replace(player, **fields)


def draws(weather=Weather.CALM, share=0, **fields):
    hunter = Hunter(0, **{"power": 1, "answers": 4, "right": 3} | fields)
    rng = Random(1)
    return [filled(hunter, weather, share, rng) for _ in range(300)]


def gold_in(prize, found):
    return [gold for each, gold in found if each == prize]


def test_a_chest_holds_nothing_until_one_is_picked():
    game, player = at_the_chests()
    assert game.offered(player) == ("chest-1", "chest-2", "chest-3")
    assert (player.chests, player.score) == ((), 0)
    ends = [game.chose(player, each)[1] for each in game.offered(player)]
    assert [each.score for each in ends] == [gold for _prize, gold in ends[0].chests]


@pytest.mark.parametrize(
    ("choice", "after"),
    [
        ("go-on", (150, 100, 0, 0)),
        ("bank", (150, 150, 0, 0)),
        ("shovel", (70, 70, 1, 0)),
        ("clover", (70, 70, 0, 1)),
    ],
)
def test_gold_is_kept_banked_or_spent_in_one_tap(choice, after):
    game, player = deciding(score=150, banked=100)
    _game, player = game.chose(player, choice)
    assert (player.score, player.banked, player.shovel, player.clover) == after
    assert player.prompt == Prompt.ANSWER


@pytest.mark.parametrize(
    ("fields", "offered"),
    [
        ({"score": 79}, ["go-on", "bank"]),
        ({"score": 80, "banked": 80}, ["go-on", "shovel", "clover"]),
        ({"score": 9000, "shovel": 4}, ["go-on", "bank", "clover"]),
        ({"score": 9000, "at": 280}, ["go-on", "bank"]),
    ],
)
def test_only_what_can_be_paid_for_and_could_pay_off_is_sold(fields, offered):
    game, player = deciding(**fields)
    assert game.offered(player) == offered


def test_a_sale_price_holds_after_the_sale_has_ended():
    game, player = deciding(59, ["sale"], score=40)
    _game, player = game.played_until(70).chose(player, "shovel")
    assert (player.score, player.shovel) == (0, 1)


@pytest.mark.parametrize(("loose", "lamp", "parrot"), [(120, 120, -60), (5000, 250, -250)])
def test_surprises_go_by_loose_gold_up_to_a_limit(loose, lamp, parrot):
    found = draws(score=700 + loose, banked=700)
    assert (set(gold_in("lamp", found)), set(gold_in("parrot", found))) == ({lamp}, {parrot})


def test_banked_gold_is_safe_even_in_a_parrot_storm():
    assert min(gold for _prize, gold in draws(Weather.PARROTS, score=700, banked=700)) > 0


@pytest.mark.parametrize(
    ("change", "factor"),
    [({"shovel": 2}, 1.4), ({"streak": 9}, 1.6), ({"power": 3}, 3), ({"weather": Weather.RUSH}, 2)],
)
def test_what_multiplies_a_prize(change, factor):
    usual, more = (max(gold_in("coins", each)) for each in (draws(), draws(**change)))
    assert more / usual == pytest.approx(factor, rel=0.03)


@pytest.mark.parametrize("change", [{"clover": 3}, {"weather": Weather.STARS}])
def test_what_brings_more_jackpots(change):
    assert len(gold_in("jackpot", draws(**change))) > 2 * len(gold_in("jackpot", draws()))


def test_a_dolphin_comes_only_to_those_behind_and_brings_a_guesser_little():
    assert not gold_in("dolphin", draws(share=1000, score=1000))
    assert min(gold_in("dolphin", draws(share=1000))) > 400
    assert max(gold_in("dolphin", draws(share=1000, right=1))) < 100


def test_no_dolphin_comes_to_the_leader_of_an_accurate_room():
    assert fair_share(Hunter(0, answers=9, right=9), average=1000, record=1000) < 1000


def test_parrots_are_announced_and_a_game_ends_in_a_gold_rush():
    game, seen = replace(Treasure().started(1, 180, 0), events=["sale", "parrots"]), []
    while game.is_on:
        seen.append((game.at, game.forecast.weather))
        game = game.played_until(game.next_event)
    assert seen == [
        (0, "calm"),
        (35, "sale"),
        (60, "calm"),
        (75, "squawks"),
        (95, "parrots"),
        (120, "calm"),
        (150, "rush"),
    ]


def test_the_news_tells_of_no_loss_and_of_nobody_who_is_behind():
    game, player = at_the_chests(score=100)
    opened, told = set(), set()
    for seed in range(150):
        after, side = replace(game, seed=seed, gold=400, record=900).chose(player, "chest-1")
        opened.add(side.chests[0][0])
        told |= {each["what"] for each in after.news}
    assert (opened - told, told) == ({"coins", "parrot", "dolphin"}, {"gems", "jackpot", "lamp"})


def test_a_game_with_bots_adds_up_and_survives_being_stored():
    game, [child] = play(Treasure, [Habit(0.8, 10)], Random(1), 120, bots=3)
    assert game.gold == sum(each.score for each in (child, *game.bot_sides)) > 0
    stored = Treasure(**json.loads(json.dumps(vars(game))))
    assert (stored.news, stored.forecast) == (game.news, game.forecast)


@pytest.mark.slow
@pytest.mark.parametrize(("size", "minutes"), [(2, 1), (2, 30), (35, 30), (300, 1)])
def test_gold_grows_no_faster_than_time(size, minutes):
    rng = Random(size)
    _game, sides = play(Treasure, a_class(size, rng), rng, 60 * minutes)
    assert all(0 <= each.banked <= each.score for each in sides)
    assert 0 < max(each.score for each in sides) < 3500 * minutes


@pytest.mark.slow
def test_the_balance():
    found = measure(30)
    assert found["90% right: bottom quarter"] < 0.1
    assert found["90% right, 1.5 times slower: bottom quarter"] < 0.1
    assert found["the most accurate student wins"] < 0.5
    assert found["careful beats: tapper"] >= 0.95
    assert found["planner: gold"] > 1.1 * found["never buys: gold"]
    assert found["planner: gold"] > 1.1 * found["buys only in the last minute: gold"]
    assert found["1.5 times slower: gold"] == pytest.approx(found["planner: gold"], rel=0.2)
