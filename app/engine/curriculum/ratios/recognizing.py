"""Telling whether a table, a graph or an equation shows a proportional relationship."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.formatting import equals, plain
from app.engine.messages import Math, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.on_plane import Curve, FullLine, Span
from app.engine.quiz.figures.plane import Plane
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.choose import ChooseAll, yes_or_no
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

STEADY = Mistake(
    "steady-for-proportional",
    _("Any steady increase taken for proportional"),
    _("A steady increase is not enough. When x is 0, y must be 0 too."),
)
FEW_CHECKED = Mistake(
    "few-pairs-checked", _("Only some pairs checked"), _("Every pair must have the same ratio.")
)
ORIGIN_ONLY = Mistake(
    "origin-only",
    _("Any graph through the origin taken for proportional"),
    _("The graph must also be a straight line."),
)
DIVISION_MISSED = Mistake(
    "division-missed",
    _("Dividing by a number taken for not proportional"),
    _("Dividing x by 4 is the same as multiplying it by 1/4."),
)
IS_IT = _("Is y proportional to x?")
GRAPHS = {
    "proportional": (None, _("It is a straight line, and it goes through the origin.")),
    "shifted": (STEADY, _("It is a straight line, but it misses the origin.")),
    "bent": (ORIGIN_ONLY, _("It goes through the origin, but it is not a straight line.")),
}
"""By its shape: the mistake of calling a graph proportional, and what is seen in it."""
YES, NO = _("So y is proportional to x."), _("So y is not proportional to x.")


def draw_shape(rng: Random) -> str:
    return rng.choices(list(GRAPHS), [2, 1, 1])[0]


def draw_table(level: int, rng: Random) -> list[Any]:
    """Draw inputs, a rate in halves and a shift. Easy inputs count up, and a hard rate is mixed."""
    xs = [1, 2, 3, 4] if level == EASY else sorted(rng.sample(range(2, 13), 4))
    return [draw_shape(rng), xs, 2 * rng.randint(2, 7) - (level == HARD), rng.randint(1, 4)]


def in_a_table(shape: str, xs: list[int], halves: int, shift: int) -> Exercise:
    added = {"proportional": [0] * 4, "shifted": [shift] * 4, "bent": [0, 0, 0, shift]}[shape]
    ys = [Fraction(halves * x, 2) + more for x, more in zip(xs, added, strict=True)]
    ratios = [Math(f"{plain(y)} ÷ {x} {equals(y / x, 2)}") for x, y in zip(xs, ys, strict=True)]
    is_so = shape == "proportional"
    return Exercise(
        ask=IS_IT,
        figure=DataTable([xs, ys], side=["x", "y"]),
        answer=yes_or_no(is_so, {"shifted": STEADY, "bent": FEW_CHECKED}.get(shape)),
        steps=[
            _("Divide each y by its x: {sums}", sums=joined(ratios, Math(", "))),
            _("The ratios are all equal.") if is_so else _("The ratios are not all equal."),
            YES if is_so else NO,
        ],
    )


def draw_graph(level: int, rng: Random) -> list[Any]:
    return [draw_shape(rng), rng.randint(1, 6), rng.randint(1, 4)]


def in_a_graph(shape: str, halves: int, shift: int) -> Exercise:
    (mistake, seen), rate, side = GRAPHS[shape], Fraction(halves, 2), Span(0, 8)
    if shape == "bent":
        plane = Plane(side, side, curves=[Curve.of(lambda x: rate * x * x / (shift + 1), 0, 8)])
    else:
        plane = Plane(side, side, lines=[FullLine.of(rate, shift if mistake else 0)])
    return Exercise(
        ask=IS_IT,
        figure=plane,
        answer=yes_or_no(not mistake, mistake),
        steps=[seen, NO if mistake else YES],
    )


def draw_equations(level: int, rng: Random) -> list[Any]:
    """Draw five numbers, and which of the three proportional equations are offered."""
    return [rng.sample(range(2, 10), 5), rng.sample(range(3), rng.randint(1, 3))]


def in_equations(numbers: list[int], offered: list[int]) -> Exercise:
    a, b, c, d, e = numbers
    forms = [f"y = {a}x", f"y = x ÷ {b}", f"y = 0.{c}x"]
    rights = [Math(forms[each]) for each in offered]
    wrong = [{STEADY: f"y = {d}x + {e}"}, {STEADY: f"y = x + {a}"}]
    return Exercise(
        ask=_("In which equations is y proportional to x?"),
        answer=(
            answer := ChooseAll(
                rights,
                *wrong,
                f"y = {e} ÷ x",
                missed={DIVISION_MISSED: forms[1]} if 1 in offered else None,
            )
        ),
        steps=[
            _("Look for y = kx: x is multiplied or divided by a number, and nothing is added."),
            answer.right,
        ],
    )


SKILLS = (
    leveled(
        "7.RP.A.2a",
        "proportions/recognize",
        _("Is it proportional?"),
        [STEADY, FEW_CHECKED, ORIGIN_ONLY, DIVISION_MISSED],
        table=Variant(draw_table, in_a_table),
        graph=Variant(draw_graph, in_a_graph, levels=(EASY, MIDDLE)),
        equations=Variant(draw_equations, in_equations, levels=(HARD,)),
    ),
)
