"""Estimating, placing and ordering irrational numbers."""

from fractions import Fraction
from itertools import pairwise
from math import floor, isqrt, pi, sqrt
from random import Random
from typing import Any

from app.engine.curriculum.number_system.irrational import NOT_SQUARES
from app.engine.formatting import Exact, fixed, plain
from app.engine.messages import Math, Text, _, all_of, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.number_line import NumberLine
from app.engine.quiz.kinds.exact_forms import in_pi
from app.engine.quiz.kinds.number import Number
from app.engine.quiz.kinds.on_line import OnLine
from app.engine.quiz.kinds.order import InOrder
from app.engine.quiz.kinds.rounded import SCHOOL_PI
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

HALVED = Mistake(
    "root-as-half",
    _("The number halved"),
    _("A square root times itself gives the number. It is not half of it."),
)
FARTHER = Mistake(
    "farther-neighbor",
    _("The farther neighbor chosen"),
    _("Square both neighbors. See which square is closer to the number under the root."),
)
ROOT_IGNORED = Mistake(
    "root-ignored",
    _("The root sign ignored"),
    _("Estimate each square root first, from the perfect squares on either side."),
)
UNDER_THE_ROOT = Mistake(
    "under-the-root",
    _("The other number put under the root"),
    _("Estimate the root alone first. Then add or multiply."),
)
SQUARE_AS_DOUBLE = Mistake(
    "square-as-double",
    _("Doubled, and not squared"),
    _("To square a number, multiply it by itself."),
)
SO = _("{squares}, so {sum}")
PUT_IN = _("Use that in the expression: {sum}")
NEAREST = _("The nearest whole number is {answer}.")


def squared(number: Exact) -> Math:
    return Math(f"{plain(number)}² = {plain(number**2)}")


def between(number: int, low: Exact, high: Exact) -> Text:
    bounds = Math(f"{plain(low)} < √{number} < {plain(high)}")
    return SO.format(squares=all_of([squared(low), squared(high)]), sum=bounds)


def draw_root(level: int, rng: Random) -> list[Any]:
    """Draw a number, and the parts that a whole is cut into: 10, unless it is easy."""
    parts = 1 if level == EASY else 10
    return [rng.choice(NOT_SQUARES[3:] if level != MIDDLE else NOT_SQUARES[:44]), parts]


def mark_root(number: int, parts: int) -> Exercise:
    step, whole = Fraction(1, parts), isqrt(number)
    low = isqrt(number * parts**2) * step
    middle = low + step / 2
    near, far = (low, low + step) if number < middle**2 else (low + step, low)
    line = NumberLine(0, 10) if parts == 1 else NumberLine(whole, whole + 1, step)
    answer = OnLine(near, line, is_given=False)
    closer = _("{number} is closer to {near} than to {far}, so the root is closer to {answer}.")
    return Exercise(
        ask=_("Mark the tick that is closest to {number}.", number=f"√{number}"),
        answer=answer,
        steps=[
            between(number, low, low + step),
            closer.format(
                number=number, near=plain(near**2), far=plain(far**2), answer=answer.right
            ),
        ],
        step_figures=[answer.solved],
        slips={FARTHER: far, HALVED: Fraction(number, 2)},
        seconds=90,
    )


def draw_expression(level: int, rng: Random) -> list[Any]:
    """Draw an expression whose nearest whole number a root to one decimal place settles."""

    def is_clear(form: str, a: int, number: int) -> bool:
        low = isqrt(100 * number) / 10
        ends = [a + each if form == "sum" else a * each for each in (low - 0.001, low + 0.101)]
        return form == "pi" or round(ends[0]) == round(ends[1])

    forms = ["sum"] if level == MIDDLE else ["product", "product", "pi"]
    return drawn(
        lambda: [rng.choice(forms), rng.randint(2, 5), rng.choice(NOT_SQUARES[:44])], is_clear
    )


def estimate(form: str, a: int, number: int) -> Exercise:
    root = Fraction(fixed(Fraction(sqrt(number)), 1))
    near = SO.format(squares=squared(root), sum=Math(f"√{number} ≈ {plain(root)}"))
    steps = [between(number, isqrt(number), isqrt(number) + 1), near]
    if form == "sum":
        given, used, value = f"{a} + √{number}", f"{a} + {plain(root)}", a + root
        slips = {UNDER_THE_ROOT: round(sqrt(a + number)), ROOT_IGNORED: a + number}
    elif form == "product":
        given, used, value = f"{a}√{number}", f"{a} × {plain(root)}", a * root
        slips = {UNDER_THE_ROOT: round(sqrt(a * number)), ROOT_IGNORED: a * number}
    else:
        given, used, value = f"π² + {a}", f"3.14² + {a}", SCHOOL_PI**2 + a
        steps, slips = [Math("π ≈ 3.14")], {SQUARE_AS_DOUBLE: round(2 * pi + a)}
    return Exercise(
        ask=_("Estimate this to the nearest whole number."),
        given=given,
        answer=Number(right := floor(value + Fraction(1, 2))),
        steps=[
            *steps,
            PUT_IN.format(sum=Math(f"{used} = {plain(value)}")),
            NEAREST.format(answer=right),
        ],
        slips=slips,
        seconds=90,
    )


def draw_order(level: int, rng: Random) -> list[Any]:
    """Draw two roots and two numbers in tenths, all near each other. Only easy ones are whole."""
    whole = rng.choice([3, 6]) if level == HARD else rng.randint(2, 7)
    span = 3 if level == EASY else 1
    roots = [n for n in NOT_SQUARES if whole**2 < n < (whole + span) ** 2]
    tenths = range(10 * whole, 10 * (whole + span) + 1, 10 if level == EASY else 1)

    def are_apart(roots: list[int], tenths: list[int], pis: int) -> bool:
        values = sorted(valued(roots, tenths, pis).values())
        return min(b - a for a, b in pairwise(values)) > 0.06

    pis = whole // 3 * (level == HARD)
    return drawn(lambda: [rng.sample(roots, 2), rng.sample(tenths, 2), pis], are_apart)


def valued(roots: list[int], tenths: list[int], pis: int) -> dict[str, float]:
    """Give each item its value. `pis` is the multiple of π that is among them, if any."""
    items = {f"√{each}": sqrt(each) for each in roots}
    items |= {in_pi(pis): pis * pi} if pis else {}
    return items | {plain(Fraction(each, 10)): each / 10 for each in tenths}


def put_in_order(roots: list[int], tenths: list[int], pis: int) -> Exercise:
    items = valued(roots, tenths, pis)
    squares = [Math(f"(√{each})² = {each}") for each in roots]
    squares += [squared(Fraction(each, 10)) for each in tenths]
    with_pi = Math(f"{in_pi(pis)} ≈ {plain(pis * SCHOOL_PI)}")
    squares += [squared(pis * SCHOOL_PI)] * bool(pis)
    unrooted = {sqrt(each): float(each) for each in roots}
    return Exercise(
        ask=_("Put these in order, from least to greatest."),
        answer=(answer := InOrder(items)),
        steps=[
            *[with_pi] * bool(pis),
            _("Positive numbers are in the same order as their squares."),
            joined(squares, Math(", ")),
            _("So {sum}", sum=answer.right),
        ],
        slips={ROOT_IGNORED: sorted(items.values(), key=lambda each: unrooted.get(each, each))},
        seconds=90,
    )


SKILLS = (
    leveled(
        "8.NS.A.2",
        "irrationals/estimate",
        _("Estimate roots and π"),
        [HALVED, FARTHER, ROOT_IGNORED, UNDER_THE_ROOT, SQUARE_AS_DOUBLE],
        mark=Variant(draw_root, mark_root),
        expression=Variant(draw_expression, estimate, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "8.NS.A.2",
        "irrationals/order",
        _("Order irrational numbers"),
        [ROOT_IGNORED],
        order=Variant(draw_order, put_in_order),
    ),
)
