"""The rules of Tug of war, and its balance."""

import json
from dataclasses import replace
from random import Random

import pytest

from app.engine.modes.arcade.tug_of_war import TugOfWar
from app.engine.modes.mode import COUNTDOWN_SECONDS
from benchmarks.simulation import a_class, play, score_at_pace, tapper_behind
from benchmarks.tug_of_war import SETUPS, measure

FOXES, WHALES = 0, 1


class Match:
    """A game of five minutes. Its rounds end at 114, 234 and 300 seconds."""

    def __init__(self, *teams):
        self.game, self.players = TugOfWar().started(1, 300, -COUNTDOWN_SECONDS), []
        for team in teams:
            self.game, player = self.game.seated(team)
            self.players.append(player)

    def at(self, seconds):
        self.game = self.game.played_until(seconds)
        return self

    def answer(self, seat, right=True):
        """Answer as if at the usual pace, and return how far the flag moved."""
        before, player = self.game.rope, replace(self.players[seat], since=self.game.at - 10)
        self.game, self.players[seat] = self.game.answered(player, is_right=right)
        return self.game.rope - before


def test_a_right_answer_pulls_toward_ones_own_line_and_leads_straight_on():
    match = Match(FOXES, WHALES)
    assert match.answer(0) < 0 < match.answer(1)
    assert [(each.score, each.prompt) for each in match.players] == [(10, "answer")] * 2
    assert match.answer(0, right=False) == 0


def test_a_streak_pulls_harder_until_a_miss():
    match, pulls = Match(FOXES, *[WHALES] * 2), []
    match.game = replace(match.game, weight=3)
    for sign in "+++++++-+":
        before = match.players[1].score
        match.answer(1, sign == "+")
        pulls.append(match.players[1].score - before)
    assert pulls == [10, 10, 15, 15, 15, 20, 20, 0, 10]


def test_one_player_pulls_as_far_as_two_who_share_the_rope():
    lone, shared = (Match(FOXES, WHALES, WHALES).answer(seat) for seat in (0, 1))
    assert lone == pytest.approx(-2 * shared, abs=1e-4)


def test_a_player_who_goes_silent_stops_weighing_on_their_team_until_they_answer():
    match = Match(FOXES, FOXES, WHALES, WHALES)
    for seconds in (25, 50):
        for seat in (0, 2, 3):
            match.at(seconds).answer(seat, right=False)
    assert [match.game.holding(team) for team in (FOXES, WHALES)] == [1, 2]
    match.answer(1, right=False)
    assert match.game.holding(FOXES) == 2


def test_a_crowd_at_a_long_question_does_not_hand_the_rope_to_the_first_who_answers():
    assert Match(*[FOXES, WHALES] * 16).at(80).game.holding(FOXES) == 8


def test_a_player_who_is_moved_counts_only_for_their_new_team():
    match = Match(FOXES, FOXES, WHALES)
    match.game = match.game.recounted([FOXES, WHALES, WHALES])
    match.players[1] = replace(match.players[1], team=WHALES)
    assert match.answer(1) > 0
    assert [match.game.holding(team) for team in (FOXES, WHALES)] == [1, 2]


def test_the_team_that_is_behind_pulls_farther():
    match = Match(FOXES, WHALES)
    match.game = replace(match.game, rope=0.6)
    assert -match.answer(0) > match.answer(1)


def test_pulls_count_double_at_the_end_of_a_round():
    match = Match(FOXES, WHALES)
    match.at(89).answer(0)
    match.at(91).answer(1)
    assert [each.score for each in match.players] == [10, 20]


def test_a_round_is_won_over_the_line_and_the_next_has_a_heavier_rope():
    match = Match(FOXES, WHALES).at(57)
    match.game = replace(match.game, rope=0.99)
    match.answer(1)
    assert (match.game.results, match.game.rope, match.game.weight) == ([WHALES], 0, 2)


def test_pulls_between_rounds_are_a_head_start_but_win_nothing():
    match = Match(FOXES, WHALES)
    match.answer(0)
    match.at(115)
    for _ in range(20):
        match.answer(1)
    assert (match.game.is_resting, match.game.results, match.game.leader) == (True, [FOXES], WHALES)
    assert match.at(234).game.results == [FOXES, WHALES]


@pytest.mark.parametrize(
    ("answers", "results", "winner", "ends_at"),
    [
        ({10: 0, 130: 0}, [FOXES, FOXES], FOXES, 234),
        ({10: 0, 130: 1, 250: 1}, [FOXES, WHALES, WHALES], WHALES, 300),
        ({130: 1}, [None, WHALES, None], WHALES, 300),
        ({10: 0, 130: 1, 140: 1}, [FOXES, WHALES, None], WHALES, 300),
        ({10: 0, 130: 1}, [FOXES, WHALES, None], None, 300),
        ({}, [None, None, None], None, 300),
    ],
)
def test_the_best_of_three_wins_and_then_the_harder_pull(answers, results, winner, ends_at):
    match = Match(FOXES, WHALES)
    for seconds, seat in answers.items():
        match.at(seconds).answer(seat)
    game = match.at(999).game
    assert (game.phase, game.results, game.winner, game.at) == ("podium", results, winner, ends_at)


def test_a_team_with_nobody_in_it_loses():
    match = Match(WHALES)
    match.answer(0)
    assert match.at(300).game.winner == WHALES


@pytest.mark.parametrize(("seconds", "results"), [(116, [FOXES]), (130, [FOXES, WHALES])])
def test_ending_early_gives_a_round_that_has_begun_to_its_leader(seconds, results):
    match = Match(FOXES, WHALES)
    match.answer(0)
    match.at(seconds).answer(1)
    assert match.game.obeying("end", match.game.step, seconds).results == results


def test_one_more_minute_is_shared_among_the_rounds():
    game = Match(FOXES, WHALES).at(100).game
    longer = game.obeying("more-time", game.step, 100)
    assert [len(longer.played_until(at).results) for at in (130, 140, 350, 360)] == [0, 1, 2, 3]


def test_its_state_is_plain_data_and_stays_small_in_a_crowd():
    game, sides = play(TugOfWar, a_class(100, rng := Random(1)), rng, seconds=60)
    stored = json.dumps(vars(game))
    assert len(stored) < 1000
    assert TugOfWar(**json.loads(stored)) == replace(game, bots=[])
    assert game.side(json.loads(json.dumps(vars(sides[0])))) == sides[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("setup", "games", "low", "high"),
    [
        ("2 against 1", 250, 0.42, 0.58),
        ("2 against 2, one silent", 120, 0.35, 0.6),
        ("80% against 70%, 3 each", 80, 0.65, 0.95),
    ],
)
def test_teams_win_by_accuracy_and_not_by_size_in_games_that_last(setup, games, low, high):
    figures = measure(SETUPS[setup], games, Random(1))
    assert low < figures.first_wins < high
    assert figures.early_end < 0.15
    assert figures.third_round > 0.2
    assert figures.comeback > 0.2


@pytest.mark.slow
def test_care_beats_tapping_and_pace_matters_little():
    assert tapper_behind(TugOfWar, 40, Random(1), size=4) >= 0.95
    assert 0.8 < score_at_pace(TugOfWar, 40, Random(1), 1.5) < 1.1
