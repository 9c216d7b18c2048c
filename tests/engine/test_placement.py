"""Find my level: what it asks, and what it finds."""

import json
from functools import reduce
from itertools import pairwise
from random import Random

import pytest

from app.engine.catalog import PLACEMENT
from app.engine.curriculum.domains import STRANDS
from app.engine.curriculum.prerequisites import leading_to
from app.engine.curriculum.standards import STANDARDS
from app.engine.curriculum.syllabus import Syllabus
from app.engine.placement import placement_quiz
from benchmarks.placement import CONTEXT, SPREAD, trial
from tests.support.made_up import SYLLABUS, chosen, made_up

GAME = placement_quiz(SYLLABUS)


def play(knows, grade="", game=GAME):
    """Answer without a slip, and own up to the rest."""
    state = game.start(game.deal(1, {"grade": grade}, CONTEXT))
    while not game.outcome(state):
        typed = str(game.reveal(state)) if knows(STANDARDS[state.current[0]]) else "?"
        state = game.play(state, game.read(state, typed, CONTEXT))
    return state


def levels(state, game=GAME):
    return {each.strand: each.grade for each in game.view(state).beginnings}


@pytest.mark.parametrize(("knows", "stated", "level"), [(True, "3", 8), (False, "8", 3)])
def test_it_ends_early_for_one_who_knows_all_or_nothing(knows, stated, level):
    state = play(lambda standard: knows, stated)
    assert levels(state) == dict.fromkeys(STRANDS, level)
    assert len(state.done) < 20


def test_it_finds_one_strand_far_behind_the_rest():
    state = play(lambda each: each.grade < (4 if each.strand == "fractions" else 7), "7")
    found = levels(state)
    assert found.pop("fractions") in {3, 4}
    assert set(found.values()) <= {6, 7}
    assert len({json.dumps(each.dealt) for each in state.done}) == len(state.done) <= 20
    for each in GAME.view(state).beginnings:
        standard = STANDARDS[each.skill.standard]
        assert (standard.strand, standard.grade) == (each.strand, each.grade)


@pytest.mark.parametrize("grade", [3, 5, 8])
def test_it_starts_at_about_the_grade_that_was_given(grade):
    state = GAME.start(GAME.deal(1, {"grade": str(grade)}, CONTEXT))
    assert abs(STANDARDS[state.current[0]].grade - grade) <= 1


def test_a_miss_mostly_leads_to_a_prerequisite():
    asked = [STANDARDS[each.dealt[0]] for each in play(lambda each: each.grade < 4, "8").done]
    steps = [
        later.code in leading_to(first.code)
        for strand in STRANDS
        for own in [[each for each in asked if each.strand == strand]]
        for first, later in pairwise(own)
        if later.grade < first.grade
    ]
    assert sum(steps) > len(steps) / 2


def test_a_replay_needs_neither_the_skills_nor_the_estimate():
    state, other = play(lambda each: each.grade < 6), placement_quiz(Syllabus([]))
    deal = json.loads(json.dumps(GAME.deal(1, {"grade": ""}, CONTEXT)))
    moves = [each.move for each in state.done]
    assert reduce(other.play, moves, other.start(deal)) == state


def test_it_prefers_typed_questions_and_makes_do_with_few():
    code = "4.NF.A.1"
    game = placement_quiz(Syllabus([made_up(code, chosen, "-choice"), made_up(code)]))
    state = play(lambda each: True, game=game)
    assert {each.dealt[0] for each in state.done} == {code}
    assert list(levels(state, game)) == ["fractions"]


def test_the_deal_is_small():
    assert len(json.dumps(PLACEMENT.deal(1, {"grade": ""}, CONTEXT))) < 12_000


@pytest.mark.slow
def test_simulated_students_are_placed_within_a_grade():
    found = trial(GAME, 40, SPREAD["uneven"], "none", Random(1))
    assert found["mean"] >= 0.95
    assert found["all"] >= 0.85
