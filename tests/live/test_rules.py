"""The pure rules of a live round and of a race."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.engine.catalog import QUIZZES
from app.engine.grading import GUESSING
from app.engine.live import phases, race, scoring, teams
from app.engine.live.phases import Phase, Round
from app.engine.live.race import Run
from app.engine.live.scoring import Score
from app.engine.quiz import lockstep, rules
from app.engine.settings import complete


def asking(now=100):
    return phases.enter(Round(Phase.COUNTDOWN, levels=[0], seconds=20), Phase.QUESTION, now)


def test_a_pause_and_more_time_move_the_end_but_not_the_time_already_used():
    live = phases.resume(phases.give_more_time(phases.pause(asking(), 105)), 200)
    assert (live.ends_at, live.seconds, 200 - live.asked_at) == (230, 35, 5)


def test_a_question_that_was_paused_at_its_last_moment_goes_on_for_three_seconds():
    assert phases.resume(phases.pause(asking(), 119.9), 200).ends_at == pytest.approx(203)


@pytest.mark.parametrize(("arrived_at", "is_taken"), [(119.9, True), (120, False)])
def test_an_answer_is_judged_by_its_arrival_also_once_its_question_has_ended(arrived_at, is_taken):
    revealed = phases.enter(asking(), Phase.REVEAL, 125)
    assert [phases.takes_answer(each, 1, arrived_at) for each in (asking(), revealed)] == [
        is_taken
    ] * 2


@pytest.mark.parametrize(
    ("points", "shown"),
    [
        ([9], ["0"]),
        ([9, 5], ["0"]),
        ([9, 5, 3], ["0"]),
        ([9, 9, 3], ["2 students, tied"]),
        ([9, 8, 8, 1], ["0", "2 students, tied"]),
        ([9, 0, 0, 0], ["0"]),
        (range(60, 0, -1), list("01234")),
    ],
)
def test_no_lower_place_is_projected(points, shown):
    scores = [Score(str(n), each) for n, each in enumerate(points)]
    assert [each.score.name for each in scoring.projected(scores)] == shown


def test_standings_say_how_far_each_has_risen():
    found = scoring.ranked([Score("a", 900), Score("b", 800), Score("c", 1000, gained=1000)])
    assert [(each.score.name, each.rose) for each in found] == [("c", 2), ("a", -1), ("b", -1)]


@given(st.integers(2, 6), st.integers(0, 40), st.integers())
def test_teams_are_even_whether_shuffled_or_joined_one_by_one(count, players, seed):
    joined = []
    for _ in range(players):
        joined.append(teams.smallest(count, joined, Random(seed)))
    for dealt in (joined, teams.shuffled(count, players, Random(seed))):
        sizes = [Counter(dealt)[team] for team in range(count)]
        assert (sum(sizes), max(sizes) - min(sizes) <= 1) == (players, True)


@pytest.mark.parametrize("game", QUIZZES, ids=lambda g: g.slug)
def test_a_deal_of_some_questions_asks_just_those_whatever_is_answered(game, context):
    deal = game.deal(7, complete(game.settings, {}), context)
    asked = [(1, 0), (3, 2), (4, 1)]
    state = game.start(lockstep.deal_of(deal, asked))
    for position, level in asked:
        one = lockstep.deal_of(deal, [(position, level)])
        assert (
            game.view(state).prompt
            == game.quiz.exercise(deal["questions"][position - 1][level]).question.prompt
        )
        assert game.view(game.start(one)).prompt == game.view(state).prompt
        state = game.play(state, rules.silence(game.quiz, game.start(one)))
    assert game.outcome(state).points == 0


def finished(at, moves=4, points=10):
    return Run(moves, points, at)


PLAYING, GAVE_UP = Run(1, 0, None), Run(0, 0, 5, gave_up=True)


@pytest.mark.parametrize(
    ("runs", "end"),
    [
        ([PLAYING] * 2, 900),
        ([GAVE_UP, PLAYING], 900),
        ([finished(30), PLAYING], 75),
        ([finished(30), *[PLAYING] * 3], 150),
        ([finished(30), finished(50), PLAYING, PLAYING], 95),
        ([finished(30), GAVE_UP], 30),
    ],
)
def test_when_a_race_ends(runs, end):
    assert race.ends_at(0, runs) == end


def test_points_or_guesses_come_first_and_time_breaks_a_tie():
    runs = [finished(50, 3, 40), finished(20, 4, 30), finished(40, 3, 40), GAVE_UP]
    assert race.places(runs, QUIZZES[0].scoring, {}) == [2, 3, 1, None]
    lost = Run(1, 0, 9)
    assert race.places([*runs, lost], GUESSING, {}) == [2, 3, 1, None, None]


def test_a_code_has_four_letters_and_no_vowel():
    codes = [race.new_code(Random(seed)) for seed in range(200)]
    assert {len(code) for code in codes} == {4}
    assert not set("".join(codes)) & set("AEIOUY")


def test_an_outage_gives_a_question_no_more_than_its_whole_time():
    assert phases.moved(asking(100), 200 - 99.2, now=200).ends_at == 220
