"""A made-up skill for every standard, so that a test does not depend on which real ones exist."""

from app.engine.curriculum.standards import STANDARDS
from app.engine.curriculum.syllabus import Syllabus
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.number import Number
from app.engine.quiz.skill import Exercise, Variant, leveled


def typed(level, number):
    return Exercise(given=f"{number} + {level}", answer=Number(number + level))


def chosen(level, number):
    wrong = (number + n for n in range(4) if n != level)
    return Exercise(given=f"{number} + {level}", answer=Choose(number + level, *wrong))


def made_up(code, work=typed, suffix=""):
    """Its id is its standard's code, and a question's first number is its level."""
    only = Variant(lambda level, rng: [level, rng.randrange(1000)], work)
    return leveled(code, code + suffix, code + suffix, [], only=only)


SYLLABUS = Syllabus([made_up(code, typed if n % 4 else chosen) for n, code in enumerate(STANDARDS)])
"""A quarter of them are choices."""
