"""Questions without end, at each player's own level."""

import json
from dataclasses import replace
from random import Random

import pytest

from app.engine.catalog import BY_GRADE, PRACTICE, QUIZZES, SYLLABUS, WITH_STANDARD
from app.engine.curriculum.start import Learner, Start
from app.engine.curriculum.tracks import track_for
from app.engine.mastery.states import SkillRecord
from app.engine.quiz.drill import Drill
from app.engine.settings import complete

SIXTH = next(each for each in WITH_STANDARD if each.standard == "6.NS.A.1")


def drill_of(game, context, start=None, **chosen):
    learner = Learner(SkillRecord(), start or Start())
    context = replace(context, resources={Learner: learner})
    tracks = game.quiz.endless.tracks(Random(1), complete(game.settings, chosen), context)
    return Drill(1, tracks).next_question(game.quiz.skills.get)


def rungs_after(game, drill, pattern):
    """List the rung of each question that follows a + or a -, by way of JSON."""
    found = []
    for sign in pattern:
        drill = Drill(**json.loads(json.dumps(drill._asdict())))
        drill = drill.answered(is_right=sign == "+").next_question(game.quiz.skills.get)
        found.append(tuple(drill.rung))
    return found


def grade(key):
    return SYLLABUS.standard_of(key).grade


@pytest.mark.parametrize("game", [*QUIZZES, PRACTICE], ids=lambda game: game.slug)
def test_every_quiz_goes_on_for_as_long_as_it_is_answered(game, context):
    drill = drill_of(game, context, skills=[SIXTH.id])
    assert len(set(rungs_after(game, drill, "+" * 15 + "-" * 5))) > 1


def test_three_right_answers_climb_a_level_and_a_missed_skill_comes_back_easier(context):
    drill = drill_of(BY_GRADE, context, skills=[SIXTH.id])
    levels = [level for _key, level in rungs_after(BY_GRADE, drill, "++++++-+++")]
    assert levels == [0, 0, 1, 1, 1, 2, 1, 1, 1, 2]


def test_a_student_who_keeps_missing_steps_back_to_an_earlier_grade(context):
    drill = drill_of(BY_GRADE, context, skills=[SIXTH.id])
    first, second = rungs_after(BY_GRADE, drill, "--")
    assert (first[0], grade(second[0])) == (SIXTH.id, 5)


@pytest.mark.parametrize(("level", "starts_at"), [(6, 6), (5, 6), (4, 4), (3, 3)])
def test_a_student_two_grades_behind_starts_at_their_own_grade(context, level, starts_at):
    assert grade(drill_of(BY_GRADE, context, Start(level), skills=[SIXTH.id]).rung[0]) == starts_at


def test_a_level_that_the_teacher_has_fixed_stays(context):
    drill = drill_of(BY_GRADE, context, Start(3), skills=[SIXTH.id], level="2")
    assert set(rungs_after(BY_GRADE, drill, "++++----")) == {(SIXTH.id, 1)}


def test_every_track_runs_from_earlier_grades_to_its_skill():
    for skill in WITH_STANDARD:
        rungs, start = track_for(SYLLABUS, skill, Learner(SkillRecord(), Start()))
        grades = [grade(key) for key, _level in rungs]
        assert (grades, rungs[start][0]) == (sorted(grades), skill.id)


@pytest.mark.slow
@pytest.mark.parametrize("ability", [0, 2, 4])
def test_weak_and_strong_students_settle_at_the_same_accuracy(context, ability):
    """One is 90% right up to their own rung, and 40% above it."""
    rng, drill, right = Random(1), drill_of(BY_GRADE, context, skills=[SIXTH.id]), 0
    [(rungs, _start)] = drill.tracks
    for _question in range(600):
        is_right = rng.random() < (0.9 if rungs.index(drill.rung) <= ability else 0.4)
        drill = drill.answered(is_right=is_right).next_question(BY_GRADE.quiz.skills.get)
        right += is_right
    assert 0.68 < right / 600 < 0.9
