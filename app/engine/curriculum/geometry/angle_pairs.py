"""Unknown angles at a point: complementary, supplementary, vertical and adjacent."""

from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from app.engine.algebra import linear
from app.engine.algebra.solving import SOLVING_MISTAKES, solve
from app.engine.curriculum.geometry.named_shapes import ANSWER_IS
from app.engine.curriculum.geometry.working import comes_to, subtracted
from app.engine.measures.units import DEGREE
from app.engine.messages import Math, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.angles import Angles, crossing
from app.engine.quiz.kinds.equation import Equation
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

WRONG_TOTAL = Mistake(
    "wrong-angle-total",
    _("The wrong total used"),
    _("A right angle is 90°, a straight line is 180°, and a full turn is 360°."),
)
TAKEN_AS_EQUAL = Mistake(
    "neighbors-equal",
    _("Neighboring angles taken as equal"),
    _("Vertical angles face each other, and are equal. Angles side by side are added."),
)
VERTICAL_ADDED = Mistake(
    "vertical-added", _("Vertical angles taken to make 180°"), TAKEN_AS_EQUAL.advice
)
ANGLE_MISSED = Mistake(
    "angle-left-out", _("One angle left out"), _("Use every angle that is part of the total.")
)
ANGLE_FOR_X = Mistake(
    "angle-for-x", _("The angle given, and not x"), _("Keep solving until x is alone.")
)
VERTICAL = 0
FACTS = {
    VERTICAL: _("Vertical angles are equal."),
    90: _("Complementary angles add up to 90°."),
    180: _("Angles on a straight line add up to 180°."),
    360: _("Angles around a point add up to 360°."),
}
"""By what the angles add up to."""
MISTAKEN_TOTAL = {90: 180, 180: 360, 360: 180}
FIND_X = _("How large is angle x?")
Term = list[int]
"""An angle, as the coefficient of x and a constant."""


def at_a_point(total: int, sizes: list[int], labels: list[Any], turn: int) -> Angles:
    if total == VERTICAL:
        return crossing(sizes[0], [labels[0], None, labels[1], None], turn)
    return Angles(sizes, labels, whole=90 if total == 90 else None, turn=turn)


def draw_known(level: int, rng: Random) -> list[Any]:
    """Draw what some angles add up to, the known ones, and a turn. An easy question has one."""
    total = rng.choice([[VERTICAL, 90, 180], [VERTICAL, 90, 180, 360], [180, 360]][level])
    count = 2 if total == 360 or level == HARD else 1
    known = drawn(
        lambda: [rng.randint(25, 155) for _each in range(count)],
        lambda *it: 90 not in it and (total == VERTICAL or 25 <= total - sum(it) <= 165),
    )
    return [total, known, 0 if level == EASY else rng.randrange(0, 50, 10)]


def unknown_angle(total: int, known: list[int], turn: int) -> Exercise:
    size = total - sum(known) if total else known[0]
    slips: dict[Mistake, Any] = {VERTICAL_ADDED: 180 - size}
    steps: list[Text] = [FACTS[total], ANSWER_IS.format(answer=DEGREE.of(size))]
    if total:
        others = [each - sum(known) for each in (90, 180, 360) if each != total]
        slips = {WRONG_TOTAL: lambda given: given in others}
        slips |= {ANGLE_MISSED: total - known[0]} if known[1:] else {TAKEN_AS_EQUAL: known[0]}
        work = comes_to(" − ".join(map(str, [total, *known])), size, DEGREE)
        steps[1:] = [Math(f"x + {' + '.join(map(str, known))} = {total}"), joined(["x =", work])]
    return Exercise(
        ask=FIND_X,
        figure=at_a_point(total, [*known, size], [*known, "x"], turn),
        answer=Quantity(size, DEGREE),
        steps=steps,
        slips=slips,
    )


def draw_named(level: int, rng: Random) -> list[Any]:
    total = rng.choice([90, 180])
    return [total, rng.choice([each for each in range(15, total - 14) if 2 * each != total])]


def named_pair(total: int, known: int) -> Exercise:
    ask = (
        _("Two angles are complementary. One is {angle}. How large is the other?")
        if total == 90
        else _("Two angles are supplementary. One is {angle}. How large is the other?")
    )
    return Exercise(
        ask=ask.format(angle=DEGREE.of(known)),
        answer=Quantity(total - known, DEGREE),
        steps=[
            FACTS[90] if total == 90 else _("Supplementary angles add up to 180°."),
            subtracted(total, known, DEGREE),
        ],
        step_figures=[at_a_point(total, [known, total - known], [known, total - known], 0)],
        slips={WRONG_TOTAL: abs(270 - total - known)},
    )


def draw_split(level: int, rng: Random) -> list[Any]:
    whole = rng.randint(95, 145)
    return [whole, rng.randint(30, whole - 30), rng.randrange(0, 50, 10)]


def split_angle(whole: int, part: int, turn: int) -> Exercise:
    sizes = [part, whole - part, 180 - whole, whole, 180 - whole]
    return Exercise(
        ask=_("Two straight lines cross, and a ray starts there. How large is angle x?"),
        figure=Angles(sizes, [part, "x", None, whole, None], turn=turn),
        answer=Quantity(whole - part, DEGREE),
        steps=[
            FACTS[VERTICAL],
            Math(f"x + {part} = {whole}"),
            joined(["x =", subtracted(whole, part, DEGREE)]),
        ],
        slips={ANGLE_MISSED: whole, VERTICAL_ADDED: abs(180 - whole - part)},
    )


def draw_terms(level: int, rng: Random) -> list[Any]:
    """Draw a total, x, and angles in terms of x. The last is a number. Two hard ones have an x."""
    total = rng.choice([180, 360] if level == HARD else [VERTICAL, 90, 180, 180])

    def draw() -> list[Any]:
        x, added = rng.randint(8, 45), rng.choice([-1, 1, 1]) * rng.randint(3, 25)
        terms = [[rng.randint(2, 5), 0 if level == EASY else added]]
        terms += [[rng.randint(1, 4), 0]] * (level == HARD)
        rest = sum(a * x + b for a, b in terms)
        return [x, [*terms, [0, total - rest if total else rest]]]

    def is_good(x: int, terms: list[Term]) -> bool:
        return all(30 <= a * x + b <= 155 and a * x + b != 90 for a, b in terms)

    return [total, *drawn(draw, is_good)]


def labeled(total: int, x: int, terms: list[Term]) -> Angles:
    labels = [b if not a else f"({linear(a, b)})°" if b else f"{linear(a, 0)}°" for a, b in terms]
    return at_a_point(total, [a * x + b for a, b in terms], labels, 0)


def equation_for(total: int, terms: list[Term]) -> str:
    parts = [linear(a, b) for a, b in terms]
    return f"{' + '.join(parts)} = {total}" if total else " = ".join(parts)


def misread(total: int, terms: list[Term]) -> dict[Mistake, tuple[int, list[Term]]]:
    """Give the total and the angles of the equation that each mistake leads to."""
    if total == VERTICAL:
        return {VERTICAL_ADDED: (180, terms)}
    other = {ANGLE_MISSED: (total, terms[:2])} if terms[2:] else {TAKEN_AS_EQUAL: (VERTICAL, terms)}
    return {WRONG_TOTAL: (MISTAKEN_TOTAL[total], terms), **other}


def write_equation(total: int, x: int, terms: list[Term]) -> Exercise:
    answer = Equation(equation_for(total, terms))
    return Exercise(
        ask=_("Write an equation that you could solve to find x."),
        figure=labeled(total, x, terms),
        answer=answer,
        steps=[FACTS[total], _("So {sum}", sum=answer.right)],
        slips={mistake: equation_for(*each) for mistake, each in misread(total, terms).items()},
    )


def root(total: int, terms: list[Term]) -> Fraction:
    coefficient, constant = map(sum, zip(*terms, strict=True))
    return Fraction(total - constant if total else terms[1][1] - terms[0][1], coefficient)


def solve_for_x(total: int, x: int, terms: list[Term]) -> Exercise:
    solved = solve(equation_for(total, terms), story=_("Find the value of x."))
    slips = {mistake: root(*each) for mistake, each in misread(total, terms).items()}
    return replace(
        solved,
        figure=labeled(total, x, terms),
        steps=[FACTS[total], *solved.steps],
        slips=slips | {ANGLE_FOR_X: terms[0][0] * x + terms[0][1]},
    )


SKILLS = (
    leveled(
        "7.G.B.5",
        "angle-pairs/unknown",
        _("Complementary, supplementary and vertical angles"),
        [WRONG_TOTAL, TAKEN_AS_EQUAL, VERTICAL_ADDED, ANGLE_MISSED],
        figure=Variant(draw_known, unknown_angle),
        named=Variant(draw_named, named_pair, levels=(EASY, MIDDLE)),
        split=Variant(draw_split, split_angle, levels=(HARD,)),
    ),
    leveled(
        "7.G.B.5",
        "angle-pairs/equations",
        _("Equations for unknown angles"),
        [WRONG_TOTAL, TAKEN_AS_EQUAL, VERTICAL_ADDED, ANGLE_MISSED, ANGLE_FOR_X, *SOLVING_MISTAKES],
        write=Variant(draw_terms, write_equation),
        solve=Variant(draw_terms, solve_for_x),
    ),
)
