"""How the skills of this strand draw, write and ask for fractions."""

import re
from fractions import Fraction
from math import gcd
from random import Random

from app.engine import answers
from app.engine.answers.units import Units
from app.engine.formatting import Exact
from app.engine.messages import Math, Text, _
from app.engine.quiz.figures.cells import in_parts
from app.engine.quiz.figures.parts import Parts, PartsCompared
from app.engine.quiz.kinds.notations import shown_as
from app.engine.quiz.kinds.number import COUNT, MIXED, Number, mixed, with_slash
from app.engine.spelling import Spelling

GRADE_4 = ((3, 4, 5, 6), (4, 5, 6, 8, 10), (5, 6, 8, 10, 12))
"""Denominators, by level."""
USUAL = (2, 3, 4, 5, 6, 8, 10, 12)
ANY_FORM = MIXED._replace(hint=_("Give a fraction, a mixed number or a whole number."))
SO = _("So {sum}")
THE_ANSWER = _("So the answer is: {answer}")
WHAT_NUMBER = _("What number is missing?")
WHICH_SIGN = _("Which sign makes this true?")
WHOLE_IS = _("One whole is {fraction}.")
LEAST_FIRST = _("Put these in order, from least to greatest.")
AS_MIXED = _("Write this as a mixed number.")
AS_FRACTION = _("Write this as one fraction.")
ALL_PARTS = _("Count all the parts: {sum}")
MOST_WHOLES = _("Make as many wholes as you can: {sum}")
TAKE_AWAY = _("Take away what you have: {sum}")
PUT_TOGETHER = _("Put them together: {sum}")
SAME_SIZE = _("The parts are the same size, so compare how many: {sum}")
BOTH_TIMES = _("Multiply the top and the bottom by {times}: {sum}")
USE_BOTTOM = _("Use the denominator {n}: {sums}")


def proper(rng: Random, bottoms: tuple[int, ...] = USUAL, wholes: int = 0) -> list[int]:
    """Draw the top and bottom of a fraction in lowest terms, a little over so many wholes."""
    bottom = rng.choice(bottoms)
    top = rng.choice([each for each in range(1, bottom) if gcd(each, bottom) == 1])
    return [wholes * bottom + top, bottom]


def equation(*forms: object) -> Math:
    """Set some forms of one number equal, leaving out any that is repeated.

    >>> equation("1/4 + 2/4", "3/4", "3/4")
    '1/4 + 2/4 = 3/4'
    """
    return Math(" = ".join(dict.fromkeys(map(str, forms))))


def counted(top: int, bottom: int) -> Math:
    """Write a count of parts as a mixed number, without simplifying it.

    >>> counted(14, 8)
    '1 6/8'
    """
    return in_parts(Fraction(top, bottom), bottom)


def any_form(value: Exact, shown: str = "") -> Number:
    """Ask for a number in any form. Unless it is `shown` otherwise, it is a simplest mixed one."""
    return Number(value, shown_as(shown or mixed(value), ANY_FORM))


def gap_in(fraction: str, missing: int) -> Number:
    """Ask for the number that is "?" in a fraction. The fraction, filled in, stands for it too.

    >>> gap_in("?/6", 3).mark("3/6", Spelling()).is_right
    True
    """

    def read(typed: str, spelling: Spelling, units: Units) -> Fraction:
        pattern = fraction.replace("?", r"(\d+)").replace("/", " ?/ ?")
        filled = re.fullmatch(pattern, with_slash(typed, spelling))
        return Fraction(answers.whole_number(filled[1] if filled else typed, spelling))

    return Number(missing, COUNT._replace(read=read))


def wholes_made(top: int, bottom: int) -> Text:
    """Write the step that takes the wholes out of a fraction that has some parts over."""
    rest = top % bottom
    return MOST_WHOLES.format(sum=f"{top}/{bottom} = {top - rest}/{bottom} + {rest}/{bottom}")


def bars(*fractions: tuple[int, int], is_labeled: bool = True) -> PartsCompared:
    return PartsCompared([Parts(a, b, label=f"{a}/{b}" * is_labeled) for a, b in fractions])
