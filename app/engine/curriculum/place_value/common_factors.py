"""The greatest common factor, the least common multiple, and a common factor taken out of a sum."""

from math import gcd, lcm
from random import Random
from typing import Any

from app.engine.algebra.forms import FACTORED
from app.engine.curriculum.operations.factors import FACTOR_FOR_MULTIPLE
from app.engine.curriculum.place_value.places import WHAT_NUMBER, so
from app.engine.formatting import in_full
from app.engine.messages import Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.arrays import AreaModel
from app.engine.quiz.kinds.expression import Expression
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

NOT_GREATEST = Mistake(
    "common-factor-not-greatest",
    _("A common factor, but not the greatest"),
    _("List all the factors of both numbers. Take the greatest that is in both lists."),
)
NOT_LEAST = Mistake(
    "common-multiple-not-least",
    _("A common multiple, but not the least"),
    _("List the multiples in order, and stop at the first that is in both lists."),
)
ONE_NUMBER_ONLY = Mistake(
    "not-common-to-both",
    _("Right for only one of the numbers"),
    _("Common means that it works for both numbers. Check each one."),
)
ONE_TERM_DIVIDED = Mistake(
    "one-addend-divided",
    _("Only one number divided by the factor"),
    _("The factor multiplies both numbers in the parentheses, so divide both by it."),
)
FACTOR_SUBTRACTED = Mistake(
    "common-factor-subtracted",
    _("The factor subtracted"),
    _("Divide each number by the common factor. Multiply back to check."),
)
FACTOR_ASKS = (
    _("What is the greatest common factor of {a} and {b}?"),
    _(
        "A florist has {a} roses and {b} tulips. They all go into bunches that are exactly alike. "
        "What is the greatest possible number of bunches?"
    ),
    _(
        "Two ribbons are {a} and {b} centimeters long. You cut both into pieces of one length, "
        "with nothing left. How many centimeters long is the longest possible piece?"
    ),
    _(
        "A board is {a} by {b} centimeters. Equal square tiles cover it exactly. "
        "How many centimeters long is the side of the largest possible tile?"
    ),
    _(
        "A choir of {a} and a band of {b} stand in separate rows. All the rows are equally long. "
        "What is the greatest possible number of people in a row?"
    ),
)
MULTIPLE_ASKS = (
    _("What is the least common multiple of {a} and {b}?"),
    _(
        "One light flashes every {a} seconds, and another every {b} seconds. They flash together. "
        "After how many seconds do they next flash together?"
    ),
    _(
        "Cups come in packs of {a}, and plates in packs of {b}. You want as many cups as plates. "
        "What is the least number of cups that you can buy?"
    ),
    _(
        "You stack blocks that are {a} centimeters tall. Next to them you stack blocks that are "
        "{b} centimeters tall. At how many centimeters are the two stacks first equally tall?"
    ),
    _(
        "Some cards can be dealt equally to {a} players, or to {b} players, with none left. "
        "What is the least possible number of cards?"
    ),
)
"""The first of each is plain, and the others are stories. An ask's place is stored."""


def factors(number: int) -> list[int]:
    return [each for each in range(1, number + 1) if number % each == 0]


def draw_ask(level: int, rng: Random) -> int:
    """Draw no story if easy, and mostly stories if hard."""
    return rng.randint(1, 4) if rng.random() < 0.35 * level else 0


def draw_multiples(level: int, rng: Random) -> list[Any]:
    """Draw two numbers with a common factor. Neither is a multiple of the other."""
    most, least_factor = ((30, 2), (60, 4), (100, 6))[level]
    return drawn(
        lambda: rng.sample(range(4, most + 1), 2),
        lambda a, b: least_factor <= gcd(a, b) < min(a, b),
    )


def draw_factor(level: int, rng: Random) -> list[Any]:
    """Draw two numbers and an ask. Now and then one of the numbers is itself the answer."""
    a, b = draw_multiples(level, rng)
    ask = draw_ask(level, rng)
    return [gcd(a, b) if not ask and rng.random() < 0.15 else a, b, ask]


def greatest_factor(a: int, b: int, ask: int) -> Exercise:
    right = gcd(a, b)
    listed = _("Factors of {number}: {factors}")
    return Exercise(
        ask=FACTOR_ASKS[ask].format(a=a, b=b),
        answer=Number(right, COUNT),
        steps=[
            *[_("The answer must divide both numbers exactly.")] * bool(ask),
            *(listed.format(number=each, factors=in_full(factors(each))) for each in (a, b)),
            _("The greatest number in both lists is {answer}", answer=right),
        ],
        slips={
            NOT_GREATEST: lambda given: given in factors(right),
            ONE_NUMBER_ONLY: lambda given: (
                given != lcm(a, b) and given in {*factors(a)} ^ {*factors(b)}
            ),
            FACTOR_FOR_MULTIPLE: lcm(a, b),
        },
        seconds=60,
    )


def draw_multiple(level: int, rng: Random) -> list[Any]:
    """Draw two numbers and an ask. The product of hard ones is never the answer."""
    pair = drawn(
        lambda: rng.sample(range(2, 7 if level == EASY else 13), 2),
        lambda a, b: level != HARD or max(a, b) < lcm(a, b) < a * b,
    )
    return [*pair, draw_ask(level, rng)]


def least_multiple(a: int, b: int, ask: int) -> Exercise:
    right = lcm(a, b)
    listed = _("Multiples of {number}: {multiples}")
    return Exercise(
        ask=MULTIPLE_ASKS[ask].format(a=a, b=b),
        answer=Number(right, COUNT),
        steps=[
            *[_("The answer must be a multiple of both numbers.")] * bool(ask),
            *(
                listed.format(number=n, multiples=in_full(range(n, max(right, 2 * n) + 1, n)))
                for n in (a, b)
            ),
            _("The first number in both lists is {answer}", answer=right),
        ],
        slips={
            NOT_LEAST: lambda given: given > 0 and given % right == 0,
            ONE_NUMBER_ONLY: lambda given: (
                given > gcd(a, b) and (given % a == 0) != (given % b == 0)
            ),
            FACTOR_FOR_MULTIPLE: gcd(a, b),
        },
        seconds=60,
    )


def taken_out(a: int, b: int) -> dict[str, Any]:
    """Take the greatest common factor out of a sum, as an exercise's steps and their figure."""
    factor = gcd(a, b)
    x, y = a // factor, b // factor
    steps: list[Text] = [
        _("The greatest common factor of {a} and {b} is {factor}.", a=a, b=b, factor=factor),
        f"{a} + {b} = {factor} × {x} + {factor} × {y}",
        so(f"{a} + {b} = {factor}({x} + {y})"),
    ]
    return {"steps": steps, "step_figures": [AreaModel([x, y], [factor], [[a, b]])]}


def complete_sum(a: int, b: int) -> Exercise:
    factor = gcd(a, b)
    return Exercise(
        ask=WHAT_NUMBER,
        given=f"{a} + {b} = {factor}({a // factor} + ?)",
        figure=AreaModel([a // factor, "?"], [factor], [[a, b]]),
        answer=Number(b // factor, COUNT),
        slips={ONE_TERM_DIVIDED: b, FACTOR_SUBTRACTED: b - factor},
        **taken_out(a, b),
    )


def factor_sum(a: int, b: int) -> Exercise:
    factor = gcd(a, b)
    return Exercise(
        ask=_("Write this as the greatest common factor times a sum in parentheses."),
        given=f"{a} + {b}",
        answer=Expression(f"{factor}({a // factor} + {b // factor})", FACTORED),
        slips={
            ONE_TERM_DIVIDED: f"{factor}({a // factor} + {b})",
            FACTOR_SUBTRACTED: f"{factor}({a - factor} + {b - factor})",
        },
        seconds=60,
        **taken_out(a, b),
    )


SKILLS = (
    leveled(
        "6.NS.B.4",
        "common-factors/greatest",
        _("Greatest common factor"),
        [NOT_GREATEST, ONE_NUMBER_ONLY, FACTOR_FOR_MULTIPLE],
        factor=Variant(draw_factor, greatest_factor),
    ),
    leveled(
        "6.NS.B.4",
        "common-factors/least-multiple",
        _("Least common multiple"),
        [NOT_LEAST, ONE_NUMBER_ONLY, FACTOR_FOR_MULTIPLE],
        multiple=Variant(draw_multiple, least_multiple),
    ),
    leveled(
        "6.NS.B.4",
        "common-factors/in-a-sum",
        _("Factor a sum of two numbers"),
        [ONE_TERM_DIVIDED, FACTOR_SUBTRACTED],
        complete=Variant(draw_multiples, complete_sum, levels=(EASY,)),
        factor=Variant(draw_multiples, factor_sum, levels=(MIDDLE, HARD)),
    ),
)
