"""What Practice deals, and how it follows a student's answers."""

from collections import Counter
from datetime import date, timedelta
from random import Random
from types import SimpleNamespace

import pytest

from app.engine.asked import dealt_for
from app.engine.catalog import PRACTICE, SKILLS
from app.engine.curriculum.prerequisites import leading_to, prerequisites
from app.engine.curriculum.standards import STANDARDS
from app.engine.curriculum.start import Learner, Start
from app.engine.curriculum.syllabus import Syllabus
from app.engine.game import Context
from app.engine.mastery.states import SkillRecord, Try
from app.engine.practice import practice_quiz
from tests.support.english import english
from tests.support.made_up import SYLLABUS, made_up
from tests.support.samples import first_quick

MONDAY = date(2027, 3, 1)
GAME = practice_quiz(SYLLABUS)


def deal(tries=(), start=Start(7), today=MONDAY, game=GAME):  # noqa: B008
    return game.deal(1, {}, Context(today, {Learner: Learner(SkillRecord.of(tries), start)}))


def planned(*arguments, **options):
    return deal(*arguments, **options)["plan"]["skills"]


def played(dealt, is_right):
    """Each round's skill, drawn level and reason, and the moves."""
    state, seen = GAME.start(dealt), []
    while not GAME.outcome(state):
        skill, _variant, level, number = state.current
        seen.append((skill, level, english(GAME.view(state).why)))
        typed = number + (level if is_right(skill) else 3)
        state = GAME.play(state, GAME.read(state, str(typed), Context(MONDAY)))
    return seen, state.done


def as_tries(turns, today):
    return [Try(each.move.skill, each.move.right, today, each.move.level) for each in turns]


@pytest.mark.parametrize(("start", "grade"), [(Start(3), 3), (Start(8), 8), (Start(), 5)])
def test_a_newcomer_gets_three_skills_of_their_grade(start, grade):
    skills = planned(start=start)
    assert (len(skills), len(set(skills))) == (10, 3)
    assert {STANDARDS[each].grade for each in skills} == {grade}


def test_each_strand_starts_at_its_own_level_and_the_lowest_comes_first():
    skills = planned(start=Start(8, {"fractions": 4, "data": 6}))
    assert [(STANDARDS[each].strand, STANDARDS[each].grade) for each in skills[:2]] == [
        ("fractions", 4),
        ("data", 6),
    ]


@pytest.mark.slow
def test_a_student_who_is_always_right_follows_the_prerequisites_from_grade_to_grade():
    tries, met = [], []
    for today in (MONDAY + timedelta(n) for n in range(30)):
        seen, turns = played(deal(tries, Start(4), today), lambda skill: True)
        new = {skill for skill, *_ in seen} - set(met)
        assert len(new) <= 3
        for each in map(STANDARDS.get, new):
            before = map(STANDARDS.get, prerequisites(each.code))
            assert {b.code for b in before if b.strand == each.strand and b.grade >= 4} <= set(met)
        met += new
        tries += as_tries(turns, today)
    assert {STANDARDS[each].grade for each in met} == {4, 5, 6}


def test_the_level_rises_with_right_answers_and_is_kept_for_next_time():
    seen, turns = played(deal(), lambda skill: True)
    skill = seen[1][0]
    assert [level for each, level, _ in seen if each == skill] == [0, 0, 1]
    tomorrow = MONDAY + timedelta(1)
    seen, _ = played(deal(as_tries(turns, MONDAY), today=tomorrow), lambda skill: True)
    assert next(level for each, level, _ in seen if each == skill) == 2


def test_a_second_miss_steps_back_at_once_and_says_why():
    first = planned()[0]
    seen, _ = played(deal(), lambda skill: skill != first)
    assert [bool(why) for *_, why in seen[:5]] == [False] * 4 + [True]
    back, _level, why = seen[4]
    assert back in prerequisites(first)
    assert why == f"“{first}” has been tricky, so here is something that it builds on: “{back}”."


def test_the_next_practice_opens_further_back_if_the_step_back_was_missed_too():
    misses = [Try(key, False, MONDAY, 1) for key in ["7.G.B.5", "4.MD.C.7"] for _ in range(2)]
    seen, _ = played(deal(misses), lambda skill: True)
    assert seen[0][0] == "4.MD.C.5"
    assert seen[0][2].startswith("“7.G.B.5” has been tricky")
    assert seen[1][:2] == ("7.G.B.5", 0)


def test_a_step_back_passes_over_standards_that_have_no_skill():
    game = practice_quiz(Syllabus([made_up("3.NF.A.1"), made_up("5.NF.A.1")]))
    assert "3.NF.A.1" in leading_to("5.NF.A.1")
    assert planned([Try("5.NF.A.1", False, MONDAY)] * 2, game=game)[0] == "3.NF.A.1"


def test_a_student_beyond_every_skill_gets_the_last_ones():
    game = practice_quiz(Syllabus([made_up("3.NF.A.1")]))
    assert planned(start=Start(8), game=game) == ["3.NF.A.1"] * 10


@pytest.mark.parametrize("seed", first_quick(2, range(20)))
def test_a_move_tells_which_question_was_asked_and_at_which_level(seed):
    rng, tries = Random(seed), []
    for _ in range(8):
        dealt = deal(tries)
        seen, turns = played(dealt, lambda skill: rng.random() < 0.6)
        assert [each.move.level for each in turns] == [level for _, level, _ in seen]
        for position, each in enumerate(turns, 1):
            stored = SimpleNamespace(position=position, **vars(each.move))
            assert dealt_for(dealt, stored) == each.dealt
        tries += as_tries(turns, MONDAY)


@pytest.mark.parametrize("seed", first_quick(1, range(10)))
def test_practice_finds_a_students_weak_skills_and_brings_back_the_secure_ones(seed):
    rng = Random(seed)
    taught = rng.sample(sorted(SYLLABUS.skills), 15)
    weak, strong = taught[:2], taught[2:]

    def answers(skills, today):
        return [Try(key, rng.random() < (0.3 if key in weak else 0.97), today) for key in skills]

    tries = [each for n in (0, 1) for each in answers(taught * 2, MONDAY + timedelta(n))]
    asked, was_due = Counter(), set()
    for today in (MONDAY + timedelta(n) for n in range(2, 42)):
        known = SkillRecord.of(tries)
        due = {key for key in strong if known.state(key, today) == "due"}
        dealt = planned(tries, today=today)
        assert not due or due & set(dealt)
        was_due |= due
        asked.update(dealt)
        tries += answers(dealt, today)
    assert {key for key, _ in asked.most_common(2)} == set(weak)
    assert sum(asked[key] for key in weak) > 0.25 * asked.total()
    assert was_due == set(strong) <= set(asked)


@pytest.mark.slow
def test_practice_can_ask_and_mark_every_skill():
    for key in SKILLS:
        state = PRACTICE.start(deal([Try(key, False, MONDAY, 2)], game=PRACTICE))
        move = PRACTICE.read(state, english(PRACTICE.reveal(state)), Context(MONDAY))
        assert (move.skill, move.right) == (key, True)
