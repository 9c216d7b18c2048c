import pytest

from app.engine.catalog import SKILLS
from tests.support.quiz import mark, sample, value


@pytest.fixture(params=[40, pytest.param(300, marks=pytest.mark.slow)])
def count(request):
    """How many questions of each skill are tried."""
    return request.param


@pytest.fixture
def agree(count):
    """Check a skill against a second way to solve it.

    Each solver is named for a variant. It takes the exercise and the drawn arguments, and returns
    the right value and the value that each mistake gives, by the mistake's id.
    """

    def check(skill_id, **solvers):
        met = set()
        for (variant, *arguments), exercise in sample(skill_id, count):
            right, slips = solvers[variant](exercise, *arguments)
            shown, prompt = exercise.answer.right, exercise.question.prompt
            assert value(shown.removesuffix("%")) == right, prompt
            for wrong in {*slips.values(), right + 1000} - {right}:
                typed = "{}/{}".format(*wrong.as_integer_ratio()) + exercise.answer.entry.unit
                marked, fitting = mark(exercise, typed), {m for m in slips if slips[m] == wrong}
                assert (marked.right, {m.id for m in marked.mistakes}) == (False, fitting), prompt
                met |= fitting
        assert met == {each.id for each in SKILLS[skill_id].skill.mistakes}

    return check
