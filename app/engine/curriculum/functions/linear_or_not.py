"""Telling linear functions from the others."""

from fractions import Fraction
from itertools import accumulate, pairwise
from random import Random
from typing import Any

from app.engine.algebra.writing import number
from app.engine.curriculum.functions.lines import table_of
from app.engine.messages import Math, _, all_of, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.on_plane import Curve, Span
from app.engine.quiz.figures.plane import Plane
from app.engine.quiz.kinds.choose import ChooseAll, yes_or_no
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

ANY_PATTERN = Mistake(
    "any-pattern-linear",
    _("Any pattern taken as linear"),
    _("A function is linear only if its rate of change is always the same."),
)
UNEVEN_STEPS = Mistake(
    "uneven-inputs",
    _("The steps in x not checked"),
    _("Divide each change in y by its change in x before you compare them."),
)
CURVE_AS_LINE = Mistake(
    "nonlinear-equation",
    _("A curve's equation taken as linear"),
    _("A linear function does not square or cube x, take its root, or divide by it."),
)
FORM_EXPECTED = Mistake(
    "linear-in-another-form",
    _("A linear function missed"),
    _("Try to rewrite it as y = mx + b. Here m or b can be 0, negative or a fraction."),
)
LINEAR = (
    ("{a}x + {b}", "{a}x + {b}"),
    ("{a}x", "{a}x + 0"),
    ("{b} − {a}x", "−{a}x + {b}"),
    ("x/{a} + {b}", "1/{a}x + {b}"),
    ("{b}", "0x + {b}"),
    ("{a}(x + {b})", "{a}x + {product}"),
    ("{a}²x + {b}", "{square}x + {b}"),
)
"""Each as it is shown, and in the form mx + b. Places are stored, and later ones are harder."""
NONLINEAR = ("x² + {b}", "{a}x³", "{b} − {a}x²", "{a}/x + {b}", "√x + {b}", "x(x + {b})")
SITUATIONS = (
    (_("y is the perimeter of a square whose side is x."), "4x", True),
    (_("y is the area of a square whose side is x."), "x²", False),
    (_("y is the volume of a cube whose edge is x."), "x³", False),
    (_("y is the area of a rectangle that measures x by {number}."), "{number}x", True),
    (_("When x people share {number} liters equally, each gets y liters."), "{number}/x", False),
    (_("y is the number of legs on x spiders and {number} birds."), "8x + {twice}", True),
)
IS_LINEAR = _("Is y a linear function of x?")
LINEAR_FORM = _("A linear function can be written as y = mx + b. Its graph is a straight line.")


def draw_equations(level: int, rng: Random) -> list[Any]:
    """Draw one to three linear forms and the rest of four, each with its two numbers."""
    count = rng.randint(1, 3)
    lines = rng.sample([range(3), range(5), range(2, 7)][level], count)
    curves = rng.sample([range(3), range(5), range(2, 6)][level], 4 - count)
    return [[[at, *rng.sample(range(2, 10), 2)] for at in each] for each in (lines, curves)]


def equation(form: str, a: int, b: int) -> Math:
    return Math("y = " + form.format(a=a, b=b, product=a * b, square=a * a))


def linear_equations(lines: list[list[int]], curves: list[list[int]]) -> Exercise:
    shown, rewritten = ([equation(LINEAR[at][n], a, b) for at, a, b in lines] for n in (0, 1))
    wrong = [equation(NONLINEAR[at], a, b) for at, a, b in curves]
    missed = {FORM_EXPECTED: shown[lines.index(max(lines))]} if max(lines)[0] else {}
    pairs = [a if a == b else Math(f"{a} → {b}") for a, b in zip(shown, rewritten, strict=True)]
    return Exercise(
        ask=_("Which of these functions are linear?"),
        answer=ChooseAll(shown, *({CURVE_AS_LINE: each} for each in wrong), missed=missed),
        steps=[
            LINEAR_FORM,
            _("Not of that form: {equations}", equations=all_of(wrong)),
            _("Of that form: {equations}", equations=joined(pairs, "; ")),
        ],
    )


def draw_table(level: int, rng: Random) -> list[Any]:
    """Draw four inputs and their outputs. Hard inputs go up by different amounts."""
    runs = (
        rng.sample([1, 2, 3], 3)
        if level == HARD
        else [1 if level == EASY else rng.randint(1, 3)] * 3
    )
    rate, growth = (
        rng.randint(2, 5) * (1 if level == EASY else rng.choice([-1, 1])),
        rng.randint(1, 2),
    )
    if rng.random() < 0.5:
        rises = [rate * run for run in runs]
    elif level == HARD:
        rises = [6 * rng.choice([-1, 1, 2])] * 3
    else:
        rises = [(rate + growth * n * (1 if rate > 0 else -1)) * runs[0] for n in range(3)]
    xs = accumulate(runs, initial=rng.randint(0, 2))
    return [list(xs), list(accumulate(rises, initial=rng.randint(1, 12)))]


def linear_table(xs: list[int], ys: list[int]) -> Exercise:
    runs, rises = ([b - a for a, b in pairwise(each)] for each in (xs, ys))
    rates = list(map(Fraction, rises, runs))
    is_linear, is_even = len(set(rates)) == 1, len(set(runs)) == 1
    sums = (
        Math(f"{number(rise)} ÷ {run} = {number(rate)}")
        for rise, run, rate in zip(rises, runs, rates, strict=True)
    )
    mistake = UNEVEN_STEPS if not is_even else None if is_linear else ANY_PATTERN
    return Exercise(
        ask=_("Could this table show a linear function?"),
        figure=table_of(xs, ys),
        answer=yes_or_no(is_linear, mistake),
        steps=[
            _("Divide the change in y by the change in x: {sum}", sum=joined(sums, "; ")),
            _("The rate is always the same, so the points lie on a straight line.")
            if is_linear
            else _("The rate changes, so the function is not linear."),
        ],
        step_figures=[plotted(xs, ys)],
    )


def plotted(xs: list[int], ys: list[int]) -> Plane:
    step = 2 if max(map(abs, ys)) <= 12 else 5
    up = Span(min(0, *ys) // step * step, (max(ys) // step + 1) * step, step)
    dots = list(zip(xs, ys, strict=True))
    return Plane(Span(0, max(xs) + 1), up, dots=dots, curves=[Curve(dots)])


def draw_situation(level: int, rng: Random) -> list[Any]:
    return [rng.randrange(len(SITUATIONS)), rng.randint(3, 12)]


def linear_situation(at: int, size: int) -> Exercise:
    told, rule, is_linear = SITUATIONS[at]
    written = Math("y = " + rule.format(number=size, twice=2 * size))
    found = _("Of that form: {equations}") if is_linear else _("Not of that form: {equations}")
    return Exercise(
        ask=joined([told.format(number=size), IS_LINEAR]),
        answer=yes_or_no(is_linear, FORM_EXPECTED if is_linear else ANY_PATTERN),
        steps=[
            _("Write the equation: {equation}", equation=written),
            LINEAR_FORM,
            found.format(equations=written),
        ],
    )


SKILLS = (
    leveled(
        "8.F.A.3",
        "functions/linear-or-not",
        _("Linear or nonlinear?"),
        [CURVE_AS_LINE, FORM_EXPECTED, ANY_PATTERN, UNEVEN_STEPS],
        equations=Variant(draw_equations, linear_equations),
        table=Variant(draw_table, linear_table),
        situation=Variant(draw_situation, linear_situation, (MIDDLE, HARD)),
    ),
)
