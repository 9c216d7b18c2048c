"""A made-up skill for every standard, so that a test does not depend on which real ones exist."""

from app.engine.curriculum.path import Path
from app.engine.curriculum.standards import STANDARDS
from app.engine.quiz.kinds.choices import OneChoice
from app.engine.quiz.kinds.listed import Answer
from app.engine.quiz.kinds.number import Number
from app.engine.quiz.skill import Exercise, Variant, leveled


def typed(level, number):
    return Exercise(given=f"{number} + {level}", answer=Number(number + level))


def chosen(level, number):
    choices = tuple(Answer(str(number + n), n == level) for n in range(4))
    return Exercise(given=f"{number} + {level}", answer=OneChoice(choices))


def made_up(code, work=typed, suffix=""):
    """Its id is its standard's code, and a question's first number is its level."""
    only = Variant(lambda level, rng: [level, rng.randrange(1000)], work)
    return leveled(code, code + suffix, code + suffix, [], only=only)


PATH = Path([made_up(code, typed if n % 4 else chosen) for n, code in enumerate(STANDARDS)])
"""A quarter of them are choices."""
