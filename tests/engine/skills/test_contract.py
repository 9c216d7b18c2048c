"""What every skill in the catalog keeps to. A new skill needs no entry here."""

import json
import re
from contextlib import suppress
from fractions import Fraction
from random import Random

import pytest

from app.engine.catalog import SKILLS
from app.engine.errors import BadInput
from app.engine.spelling import Spelling
from tests.support.english import english
from tests.support.quiz import figures_of, mark, numbers, sample, value

MANY = 300
TOKEN = r"(?:[-(\[{]*\d(?:[\d/]|[.,]\d)*(?:[)\]}²³]|\^-?\d+)*|[-+×÷=≈])"
ARITHMETIC = re.compile(rf"(?<![^ ]){TOKEN}(?: {TOKEN})+(?=[.,:;]?(?: |$))(?P<rest> R\b| rem)?")
UNFINISHED = re.compile(r"[{}]\w+[{}]|Fraction\(|Message\(|[\d,:=] None\b|\d\.\d{14}|[+−] -\d")


def exercises(skill_id, count):
    return [exercise for _, exercise in sample(skill_id, count)]


def worked_out(side):
    """Work out one side of a sum, unless it is only a part of one, as beside a letter."""
    if side and not re.search(r"^[-+×÷] |[-+×÷]$", side):
        with suppress(SyntaxError):
            return value(side)
    return None


def false_sums(step):
    """List the left sides of a step's untrue sums. A rounded one must hold to its last place."""
    found = []
    for run in ARITHMETIC.finditer("" if "√" in step else step.replace("−", "-")):
        parts = [each.strip() for each in re.split("([=≈])", "" if run["rest"] else run[0])]
        for left, sign, right in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
            places = re.fullmatch(r"-?\d+\.(\d+)", right)
            allowed = 0 if sign == "=" else places and Fraction(1, 10 ** len(places[1]))
            sides = worked_out(left), worked_out(right)
            is_sum = re.search(" [-+×÷] |[²³^/]", left + right)
            if is_sum and None not in (*sides, allowed) and abs(sides[0] - sides[1]) > allowed:
                found.append(left)
    return found


@pytest.mark.parametrize(
    "left", ["7 − 9", "1/2 + 1/3", "(-2)² - 4 × 0.5", "2^3 ÷ (1 + 3)", "1,200 ÷ 4", "1 1/2 + 3"]
)
def test_a_false_sum_would_be_found(left):
    assert false_sums(f"So {left} = 5.") == [left.replace("−", "-")]


def check(exercise):
    answer, right = exercise.answer, english(exercise.answer.right)
    steps, about = english(exercise.steps), english(exercise.question.prompt)
    assert mark(exercise, right).right, about
    assert answer.entry.options or set(numbers(right)) <= set(numbers(steps[-1])), steps
    assert not [step for step in steps if false_sums(step)]
    assert not ("whole number" in english(answer.entry.hint) and right[0] in "-−"), about
    described = [english(figure.alt) for figure in figures_of(exercise)]
    assert all(len(each) > 20 for each in described), about
    assert not list(filter(UNFINISHED.search, [about, right, *steps, *described]))


def test_a_few_questions_of_each_skill_are_marked_worked_and_described_rightly():
    for skill_id in SKILLS:
        for each in exercises(skill_id, 3):
            check(each)


@pytest.mark.slow
@pytest.mark.parametrize("skill_id", SKILLS)
def test_a_skills_questions_are_marked_worked_and_described_rightly(skill_id):
    for each in exercises(skill_id, MANY):
        check(each)
    dealt = SKILLS[skill_id].skill.deal(Random(1))
    assert json.loads(json.dumps(dealt)) == dealt
    check_mistakes(skill_id)


def wrong_values(exercise, others):
    """Read some other answers, and this question's with its last digit changed or cut."""
    right = english(exercise.answer.right)
    changed = (re.sub(r"\d(?=\D*$)", digit, right) for digit in ("", "1", "2", "3"))
    for typed in (*others, *changed, *(each.value for each in exercise.answer.entry.buttons)):
        with suppress(BadInput):
            if not (marked := exercise.answer.mark(typed, Spelling())).is_right:
                yield marked.value


def check_mistakes(skill_id):
    """The mistakes that are declared are those that can be made.

    A slip's value counts only where it is not the right one. A slip that is a test can't be asked
    for a value, so it may be named only if it is declared.
    """
    named, tested, asked = set(), set(), exercises(skill_id, MANY)
    for place, each in enumerate(asked):
        right = each.answer.mark(english(each.answer.right), Spelling()).value
        for mistake, slip in each.every_slip.items():
            if callable(slip):
                tested.add(mistake)
            elif not each.answer.is_same(right, slip):
                named.add(mistake)
        others = [english(asked[place - 1].answer.right), "1", "2", "3"]
        for wrong in wrong_values(each, others) if place < 60 else ():
            named.update(each.diagnose(wrong))
    assert named <= set(SKILLS[skill_id].skill.mistakes) <= named | tested
