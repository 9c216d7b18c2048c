"""What every skill that was written for a standard keeps to, besides the contract of all skills."""

import pkgutil
from collections import Counter, defaultdict
from contextlib import suppress
from fractions import Fraction
from importlib import import_module
from random import Random

import pytest

from app.engine.curriculum.skills import SKILLS
from app.engine.curriculum.standards import STANDARDS
from app.engine.errors import BadInput
from app.engine.quiz.skill import EASY, HARD
from app.engine.spelling import Spelling
from tests.engine.curriculum import solvers
from tests.support.drawings import READERS, faults
from tests.support.english import english
from tests.support.quiz import figures_of, mark, sample

for module in pkgutil.iter_modules(solvers.__path__):
    import_module(f"{solvers.__name__}.{module.name}")

MANY = 300


def solve_again(skill, count):
    for (variant, *_arguments), exercise in sample(skill.id, count):
        solver = solvers.SOLVERS.get((skill.id, variant)) or solvers.SOLVERS[skill.id, None]
        answer, found = exercise.answer, solver(solvers.Shown.of(exercise.question))
        about = f"{variant}: {exercise.question.prompt} has {answer.right}, not {found}"
        if callable(found):
            judged = [each for each in english(answer.options) if found(each)]
            assert judged == english(answer.right_answers), f"{about} {judged}"
        elif isinstance(found, str):
            assert not answer.entry.options or answer.order, f"Judge each option. {about}"
            assert mark(exercise, found).right, about
        else:
            assert not answer.entry.options, f"Judge each option. {about}"
            assert answer.accepts(found), about
            assert not (isinstance(found, int | Fraction) and answer.accepts(3 * abs(found) + 999))


def test_a_few_questions_of_each_skill_are_solved_a_second_way():
    for skill in SKILLS:
        solve_again(skill, 3)


@pytest.mark.slow
@pytest.mark.parametrize("skill", SKILLS, ids=lambda skill: skill.id)
def test_a_skill_is_solved_a_second_way_and_is_fit_to_ask(skill):
    solve_again(skill, MANY)
    check_variety(skill)
    check_that_only_knowing_earns_the_mark(skill)
    check_figures(skill)


def test_each_skill_has_its_own_id_and_name_and_a_real_standard():
    assert not [each for each, n in Counter(skill.id for skill in SKILLS).items() if n > 1]
    assert not [each for each, n in Counter(skill.name for skill in SKILLS).items() if n > 1]
    assert not [s.id for s in SKILLS if not set(s.parts) <= set(STANDARDS[s.standard].parts)]


def check_variety(skill):
    asked = [each.question for _, each in sample(skill.id, MANY)]
    looks = [[each.prompt, each.entry.labels, solvers.Shown.of(each).figure] for each in asked]
    assert len({repr(each) for each in looks}) >= 50
    easy, hard = ([skill.at(n).deal(Random(seed)) for seed in range(9)] for n in (EASY, HARD))
    assert easy != hard


def check_that_only_knowing_earns_the_mark(skill):
    """No named mistake gives the right answer, and nor does copying, or one pick every time."""
    picks = defaultdict(Counter)
    for (variant, *_arguments), each in sample(skill.id, MANY):
        answer, prompt = each.answer, english(each.question.prompt)
        right = answer.mark(english(answer.right), Spelling()).value
        slips = [slip for slip in each.every_slip.values() if not callable(slip)]
        assert not any(answer.is_same(right, slip) for slip in slips), prompt
        if answer.entry.options:
            picks[variant][english(answer.right)] += 1
        else:
            with suppress(BadInput):
                assert not mark(each, each.given).right, prompt
    for variant, counts in picks.items():
        assert counts.total() < 30 or max(counts.values()) < 0.8 * counts.total(), variant
    assert skill.mistakes


def check_figures(skill):
    readers = list(READERS.values())
    for place, (arguments, each) in enumerate(sample(skill.id, MANY)[:72]):
        for figure in figures_of(each):
            assert not faults(figure, readers[place // 3 % 3]), arguments
