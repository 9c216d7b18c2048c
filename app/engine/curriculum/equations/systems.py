"""Pairs of linear equations: what their solution is, and how many solutions they have."""

from dataclasses import replace
from random import Random
from typing import Any

from app.engine.algebra import linear, sum_of
from app.engine.algebra.mistakes import NONE_OR_ALL
from app.engine.curriculum.equations.terms import (
    ANSWER_IS,
    COUNTS,
    ENDLESS,
    NO_SOLUTION,
    ONE_SOLUTION,
    either_sign,
    put_in,
    side_by_side,
)
from app.engine.formatting import formula, signed
from app.engine.messages import Math, Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.on_plane import FullLine, Span, coordinates
from app.engine.quiz.figures.plane import Plane
from app.engine.quiz.kinds.choose import Choose, yes_or_no
from app.engine.quiz.kinds.point import OnGrid, Point
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Slips, Variant, drawn, leveled

ONE_EQUATION = Mistake(
    "fits-one-equation",
    _("Only one equation made true"),
    _("A solution makes both equations true, so it lies on both lines."),
)
X_AND_Y = Mistake("x-and-y-swapped", _("x and y swapped"), _("Write x first, and then y."))
Row = tuple[int, int, int]
"""The a, b and c of ax + by = c."""
AXIS = Span(-6, 6)
SOLUTION_IS = _("So the solution is {point}")


def standard_form(a: int, b: int, c: int) -> Math:
    return Math(f"{sum_of((a, 'x'), (b, 'y'))} = {signed(c)}")


def point_slips(x: int, y: int, *rows: Row) -> Slips:
    return {
        X_AND_Y: (y, x),
        ONE_EQUATION: lambda given: any(a * given[0] + b * given[1] == c for a, b, c in rows),
    }


def draw_crossing(level: int, rng: Random) -> list[Any]:
    """Draw two slopes and where their lines cross. Both cross the y-axis in sight."""

    def draw() -> list[int]:
        x, y = (rng.randint(1, 5) if level == EASY else either_sign(rng, 1, 5) for _n in range(2))
        return [*rng.sample([-3, -2, -1, 1, 2, 3], 2), x, y]

    return drawn(draw, lambda m, n, x, y: max(abs(y - m * x), abs(y - n * x)) <= 5)


def two_lines(m: int, n: int, x: int, y: int) -> Math:
    return side_by_side(f"y = {linear(each, y - each * x)}" for each in (m, n))


def read_crossing(m: int, n: int, x: int, y: int) -> Exercise:
    plane = Plane(AXIS, AXIS, lines=[FullLine.of(each, y - each * x) for each in (m, n)])
    checks = side_by_side(put_in(each, y - each * x, x) for each in (m, n))
    return Exercise(
        ask=_("The graph shows this system. What is its solution?"),
        given=two_lines(m, n, x, y),
        figure=plane,
        answer=Point((x, y)),
        steps=[
            _("The lines cross at {point}.", point=coordinates((x, y))),
            _("Check it in both equations: {sum}", sum=checks),
            SOLUTION_IS.format(point=coordinates((x, y))),
        ],
        step_figures=[replace(plane, dots=[(x, y)])],
        slips=point_slips(x, y, *((-each, 1, y - each * x) for each in (m, n))),
    )


def graph_second(m: int, n: int, x: int, y: int) -> Exercise:
    exercise, start = read_crossing(m, n, x, y), coordinates((0, y - n * x))
    plane = Plane(AXIS, AXIS, lines=[FullLine.of(m, y - m * x)])
    second = _(
        "The second line goes through {point}, with a slope of {slope}.",
        point=start,
        slope=signed(n),
    )
    return replace(
        exercise,
        ask=_("The first line is drawn. Mark the point where the second line crosses it."),
        figure=None,
        answer=OnGrid((x, y), plane, is_given=False),
        steps=[second, *exercise.steps],
        seconds=60,
    )


def draw_candidate(level: int, rng: Random) -> list[Any]:
    """Draw a system, and how far along one of its lines a point is from the solution."""
    return [*draw_crossing(level, rng), rng.choice([0, 0, -1, 1]), rng.random() < 0.7]


def is_solution(m: int, n: int, x: int, y: int, moved: int, is_on_first: bool) -> Exercise:
    point = (x + moved, y + moved * (m if is_on_first else n))
    answer = yes_or_no(not moved, ONE_EQUATION if moved else None)
    checks = side_by_side(put_in(each, y - each * x, point[0]) for each in (m, n))
    return Exercise(
        ask=_("Is {point} a solution of this system?", point=coordinates(point)),
        given=two_lines(m, n, x, y),
        answer=answer,
        steps=[
            _("Check it in both equations: {sum}", sum=checks),
            _("Both must give {value}.", value=formula(f"y = {signed(point[1])}")),
            ANSWER_IS.format(answer=answer.right),
        ],
        seconds=45,
    )


def draw_count(level: int, rng: Random) -> list[Any]:
    """Draw two equations, and how many times the first the second one's x term is."""
    a, b, c = rng.randint(1, 5), either_sign(rng, 1, 5), either_sign(rng, 2, 9)
    k = rng.choice([[1, 1, 2], [2, 3], [-3, -2, 4]][level])
    seconds = [
        [k * a, k * b, k * c + either_sign(rng, 1, 3)],
        [k * a, -k * b, k * c + rng.randint(-2, 2)],
    ]
    return [[a, b, c], rng.choice([*seconds, *[[k * a, k * b, k * c]] * (k != 1)]), k]


def count_solutions(first: Row, second: Row, k: int) -> Exercise:
    a, b, c = (k * each for each in first)
    why: Text
    if b != second[1]:
        why, answer = (
            _("The x terms match but the y terms don't, so the lines cross once."),
            Choose(ONE_SOLUTION),
        )
    elif c != second[2]:
        why = _("The same sum can't equal two different numbers. The lines are parallel.")
        answer = Choose(NO_SOLUTION, {NONE_OR_ALL: ENDLESS})
    else:
        why = _("The two equations are now the same, and so are their lines.")
        answer = Choose(ENDLESS, {NONE_OR_ALL: NO_SOLUTION})
    scaled = _(
        "Multiply the first equation by {number}: {sum}",
        number=signed(k),
        sum=standard_form(a, b, c),
    )
    return Exercise(
        ask=_("How many solutions does this system have?"),
        given=side_by_side([standard_form(*first), standard_form(*second)]),
        answer=answer.among(*COUNTS),
        steps=[*[scaled] * (k != 1), why, ANSWER_IS.format(answer=answer.right)],
        seconds=45,
    )


SKILLS = (
    leveled(
        "8.EE.C.8ab",
        "systems/by-graphing",
        _("Solve systems by graphing"),
        [X_AND_Y, ONE_EQUATION],
        read=Variant(draw_crossing, read_crossing, levels=(EASY, MIDDLE)),
        check=Variant(draw_candidate, is_solution),
        graph=Variant(draw_crossing, graph_second, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "8.EE.C.8b",
        "systems/by-inspection",
        _("Count a system's solutions"),
        [NONE_OR_ALL],
        count=Variant(draw_count, count_solutions),
    ),
)
