"""The pure rules of a live round and of a race."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.engine.catalog import QUIZZES
from app.engine.grading import GUESSING
from app.engine.modes import lockstep, standings, teams
from app.engine.modes.lockstep import Lockstep
from app.engine.modes.mode import Phase
from app.engine.modes.race import Effort, Race
from app.engine.modes.standings import Contender
from app.engine.quiz import rules
from app.engine.settings import complete
from app.together.friends.flow import new_code
from tests.support.moves import NEEDED


def asking(now=100):
    return Lockstep(Phase.COUNTDOWN, levels=[0], seconds=20).entering(Phase.QUESTION, now)


def test_a_pause_and_more_time_move_the_end_but_not_the_time_already_used():
    live = asking().paused(105).obeying("more-time", 1, 150).resumed(200)
    assert (live.ends_at, live.seconds, 200 - live.asked_at) == (230, 35, 5)


def test_a_question_that_was_paused_at_its_last_moment_goes_on_for_three_seconds():
    assert asking().paused(119.9).resumed(200).ends_at == pytest.approx(203)


@pytest.mark.parametrize(("arrived_at", "is_taken"), [(119.9, True), (120, False)])
def test_an_answer_is_judged_by_its_arrival_also_once_its_question_has_ended(arrived_at, is_taken):
    revealed = asking().entering(Phase.REVEAL, 125)
    assert [each.is_in_time(1, arrived_at) for each in (asking(), revealed)] == [is_taken] * 2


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
    scores = [Contender(str(n), each) for n, each in enumerate(points)]
    assert [str(each.name) for each in standings.projected(scores)] == shown


def test_standings_say_how_far_each_has_risen():
    found = standings.ranked(
        [Contender("a", 900), Contender("b", 800), Contender("c", 1000, gained=1000)]
    )
    assert [(each.name, each.rose) for each in found] == [("c", 2), ("a", -1), ("b", -1)]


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
    deal = game.deal(7, complete(game.settings, NEEDED.get(game.slug, {})), context)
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
    return Effort(moves, points, at)


PLAYING, GAVE_UP = Effort(1, 0, None), Effort(0, 0, 5, gave_up=True)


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
    assert Race().ends_at(runs) == end


def places(runs, scoring):
    found = Race().places(dict(enumerate(runs)), scoring, {})
    return [found.get(racer) for racer in range(len(runs))]


def test_points_or_guesses_come_first_and_time_breaks_a_tie():
    runs = [finished(50, 3, 40), finished(20, 4, 30), finished(40, 3, 40), GAVE_UP]
    assert places(runs, QUIZZES[0].scoring) == [2, 3, 1, None]
    lost = Effort(1, 0, 9)
    assert places([*runs, lost], GUESSING) == [2, 3, 1, None, None]


def test_a_code_has_four_letters_and_no_vowel():
    codes = [new_code() for _draw in range(200)]
    assert {len(code) for code in codes} == {4}
    assert not set("".join(codes)) & set("AEIOUY")


def test_an_outage_gives_a_question_no_more_than_its_whole_time():
    assert asking(100).shifted(200 - 99.2, now=200, held_until=0).seconds_left == 20


def test_an_outage_in_the_first_countdown_does_not_count_as_a_question_asked():
    counting = Lockstep().entering(Phase.COUNTDOWN, 100).shifted(5, now=106, held_until=116)
    assert (counting.ends_at, counting.asked_at) == (108, 0)
