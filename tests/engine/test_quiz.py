"""What it takes to add a skill, a quiz or a kind of answer, and quizzes on a mix of sources."""

from random import Random

import pytest

from app.engine.catalog import CATALOG, IN_QUIZZES, SKILLS
from app.engine.curriculum import skills as curriculum
from app.engine.grading import Tally
from app.engine.quiz import orders
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.kinds.listed import Answer
from app.engine.quiz.kinds.number import Number
from app.engine.quiz.levels import level_quiz
from app.engine.quiz.question import Entry
from app.engine.quiz.quiz import Quiz
from app.engine.quiz.rules import quiz_game
from app.engine.quiz.skill import Exercise, skill
from app.engine.sets.questions import Kind, QuestionSet, SetQuestion
from app.engine.sets.quiz import source
from app.engine.settings import complete
from app.engine.spelling import Spelling
from tests.support.classroom import Peek, Student, Teacher
from tests.support.english import english

TEXTS = {"slug": "doubles", "title": "Doubles", "tagline": "Twice as much.", "how_to_play": ()}


def doubling(top):
    @skill(f"up-to-{top}", f"Up to {top}", lambda rng: [rng.randint(1, top)])
    def double(n):
        return Exercise(ask=f"Double {n}.", answer=Number(2 * n), steps=[f"{n} + {n} = {2 * n}"])

    return double


def dealt(game, context, **settings):
    return game.deal(1, complete(game.settings, settings), context)


def quiz_on(*skills):
    def deal(number, settings, context):
        return {"questions": orders.fixed(skills, Random(number), len(skills))}

    return quiz_game(Quiz(skills={each.id: each for each in skills}), deal, **TEXTS)


def played(game, context, *answers):
    state = game.start(dealt(game, context))
    for typed in answers:
        state = game.play(state, game.read(state, typed, context))
    return state


@pytest.mark.parametrize("count", [1, 2, 5])
def test_right_answers_climb_to_the_top_level_and_stay(count, context):
    game = level_quiz(levels=[doubling(10**power) for power in range(1, count + 1)], **TEXTS)
    state, levels = game.start(dealt(game, context, rounds=7)), []
    while not game.outcome(state):
        move = game.read(state, english(game.reveal(state)), context)
        state, levels = game.play(state, move), [*levels, move.level]
    assert levels == [min(n, count - 1) for n in range(7)]
    assert game.outcome(state).points == 70


@pytest.mark.parametrize("pool", [1, 3])
def test_a_level_with_few_questions_asks_them_all_before_it_repeats(pool):
    numbers = [n for [[_, n]] in orders.adaptive([doubling(pool)], Random(1), 12)]
    for first in range(0, 12, pool):
        assert sorted(numbers[first : first + pool]) == list(range(1, pool + 1))


def test_no_two_skills_share_an_id():
    assert len(SKILLS) == len(IN_QUIZZES) + len(curriculum.SKILLS)


def test_one_quiz_can_mix_a_skill_with_a_teachers_questions(context):
    capital = SetQuestion(Kind.TYPED, "The capital of Peru?", [Answer("Lima")], id="q1")
    game = quiz_on(doubling(1), *source(QuestionSet("Capitals", [capital]), Spelling()))
    assert game.view(played(game, context, "2")).prompt == "The capital of Peru?"
    assert game.outcome(played(game, context, "3", "lima")).points == 10


def test_an_unmarked_answer_is_kept_and_has_no_verdict_and_no_points(context):
    class Poll(AnswerKind):
        is_marked, entry, right = False, Entry(hint="Say what you think."), ""

        def mark(self, typed, spelling):
            return Marked(True, typed, typed)

    poll = skill("poll", "Poll", lambda rng: [])(lambda: Exercise(ask="Tea?", answer=Poll()))
    game = quiz_on(doubling(1), poll)
    state = played(game, context, "2", "Yes")
    assert (game.view(state).last, state.done[-1].move.data) == (None, {"given": "Yes"})
    maximum = game.scoring.maximum(dealt(game, context))
    assert (game.outcome(state).points, game.outcome(state).maximum, maximum) == (10, 10, 10)
    only_voted = Tally(False, 2, {"unmarked": 1, "up-to-1": 0}, None, 0, maximum)
    assert game.scoring.grade(only_voted, {}).mark == 0


@pytest.mark.slow
def test_a_new_quiz_needs_no_template_to_be_set_played_and_marked(make_app, monkeypatch, context):
    monkeypatch.setitem(CATALOG, "doubles", level_quiz(levels=[doubling(3)], **TEXTS))
    app = make_app()
    room = Teacher.stored(app).stored_class("Period 3")
    activity = room.open("doubles", rounds=4)
    tab = Student.stored(app, room, "Ann").start_activity(activity)
    Peek(app.extensions["database"], context).answer(tab, "---+")
    assert (tab.score, activity.marks()) == ("10", {"Ann": "25"})
    assert tab.page.attribute("#feedback", "data-verdict") == "right"
