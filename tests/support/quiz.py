"""Questions of a skill, with no game around them."""

import re
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import NamedTuple

from app.engine.catalog import SKILLS
from app.engine.spelling import Spelling
from tests.support.english import english

SIGNS = str.maketrans(
    {"−": "-", "×": "*", "·": "*", "÷": "/", ":": "/", "^": "**", "²": "**2", "³": "**3"}
    | dict(zip("[]{}", "()()", strict=True))
)
THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")


class Verdict(NamedTuple):
    right: bool
    mistakes: list


def exercise(slug, skill, *arguments):
    return SKILLS[f"{slug}/{skill}"].skill.work(*arguments)


@lru_cache(4)
def sample(skill_id, count):
    """Draw questions, at several levels if the skill has them. Each is (arguments, exercise)."""
    skill, rng = SKILLS[skill_id].skill, Random(skill_id)
    drawn = (skill.at(n % (3 if skill.standard else 4)).deal(rng) for n in range(count))
    return [(dealt[1:], skill.exercise(dealt)) for dealt in drawn]


def figures_of(exercise):
    tapped = getattr(exercise.answer.entry, "figure", None)
    return list(filter(None, [exercise.figure, tapped, *exercise.step_figures]))


def mark(exercise, typed):
    marked = exercise.answer.mark(english(typed), Spelling())
    return Verdict(marked.is_right, [] if marked.is_right else exercise.diagnose(marked.value))


def mistakes_of(game):
    return {each.id for skill in game.quiz.skills.values() for each in skill.mistakes}


def value(text, **letters):
    """Work out math as it is shown, exactly, and by Python's own order of operations."""
    text = re.sub(r"(\d+) (\d+/\d+)", r"(\1+\2)", THOUSANDS.sub("", english(text)))
    text = re.sub(r"(?<![\d.^])(\d+/\d+)(?![\d.^²³])", r"(\1)", text).translate(SIGNS)
    text = re.sub(r"(?<=[\da-z)])(?=[a-z(])", "*", text).strip()
    text = re.sub(r"[\d.]+", lambda number: f"Fraction('{number[0]}')", text)
    return eval(text, {"Fraction": Fraction, **letters})


def numbers(text):
    """Find the numbers that a text shows, without their signs."""
    return [
        Fraction(each) for each in re.findall(r"\d+(?:\.\d+)?", THOUSANDS.sub("", english(text)))
    ]
