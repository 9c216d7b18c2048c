"""Solving a pair of linear equations by substitution or by elimination, alone and in stories."""

from collections.abc import Iterator
from math import lcm
from random import Random
from typing import Any

from app.engine.algebra import linear, sum_of
from app.engine.curriculum.equations.systems import (
    ONE_EQUATION,
    SOLUTION_IS,
    X_AND_Y,
    Row,
    point_slips,
    standard_form,
)
from app.engine.curriculum.equations.terms import either_sign, put_in, side_by_side
from app.engine.formatting import signed
from app.engine.measures.units import DOLLAR
from app.engine.messages import Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.on_plane import coordinates
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.kinds.point import Point
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

OTHER_UNKNOWN = Mistake(
    "other-unknown-given",
    _("The other unknown given"),
    _("Look back at what each letter stands for, and at which one is asked."),
)
SOLVE = _("Solve this system. Give x and y as a point.")
STORIES = (
    (
        _(
            "Two numbers have a sum of {first} and a difference of {second}. What is the greater "
            "number?"
        ),
        _("Let x be the greater number and y the other: {system}"),
    ),
    (
        _(
            "A farm has goats and hens. They have {first} heads and {second} legs in all. How "
            "many goats are there?"
        ),
        _("Let x count the goats and y the hens: {system}"),
    ),
    (
        _(
            "An adult's ticket costs {adult}, and a child's {child}. A group pays {second} for "
            "{first} tickets. How many are for adults?"
        ),
        _("Let x count the adults and y the children: {system}"),
    ),
    (
        _(
            "{pizzas} pizzas and {drinks} drinks cost {first}. {other_pizzas} pizzas and "
            "{other_drinks} drinks cost {second}. How many dollars does a pizza cost?"
        ),
        _("Let x be the price of a pizza and y that of a drink: {system}"),
    ),
)
"""Each story, and its first step. From easy to hard; the place is stored."""
NUMBERS, FARM, TICKETS, PIZZAS = range(len(STORIES))


def isolated(coefficient: int, letter: str, value: int) -> Text:
    """Write a multiple of a letter, and then the letter alone if that is another line."""
    line, alone = (
        f"{linear(coefficient, 0, letter)} = {signed(coefficient * value)}",
        f"{letter} = {signed(value)}",
    )
    return alone if coefficient == 1 else _("{equation}, so {solved}", equation=line, solved=alone)


def draw_substitution(level: int, rng: Random) -> list[Any]:
    """Draw the slope of y = mx + k, the a and b of ax + by = c, and the solution."""

    def draw() -> list[int]:
        if level == EASY:
            return [rng.randint(1, 4), rng.randint(1, 4), 1, rng.randint(1, 6), rng.randint(1, 9)]
        b = rng.randint(2, 4) * (-1 if level == HARD else 1)
        return [
            either_sign(rng, 1, 4),
            rng.randint(1, 5),
            b,
            either_sign(rng, 1, 6),
            either_sign(rng, 1, 6),
        ]

    return drawn(draw, lambda m, a, b, x, y: a + b * m and abs(y - m * x) <= 12)


def substitute(m: int, a: int, b: int, x: int, y: int) -> Exercise:
    side, c = linear(m, y - m * x), a * x + b * y
    return Exercise(
        ask=SOLVE,
        given=side_by_side([f"y = {side}", standard_form(a, b, c)]),
        answer=Point((x, y)),
        steps=[
            _(
                "Replace y in the second equation: {sum}",
                sum=f"{sum_of((a, 'x'), (b, f'({side})'))} = {signed(c)}",
            ),
            _("Simplify and solve: {sum}", sum=isolated(a + b * m, "x", x)),
            _("Put x into the first equation: {sum}", sum=f"y = {put_in(m, y - m * x, x)}"),
            SOLUTION_IS.format(point=coordinates((x, y))),
        ],
        slips=point_slips(x, y, (-m, 1, y - m * x), (a, b, c)),
        seconds=120,
    )


def draw_elimination(level: int, rng: Random) -> list[Any]:
    """Draw the left sides and the solution. By level, none, one or both must be multiplied."""

    def draw() -> list[int]:
        b = either_sign(rng, 1, 3)
        d = -b if level == EASY else b * either_sign(rng, 2, 3)
        if level == HARD:
            b, d = (each * rng.choice([-1, 1]) for each in rng.sample([2, 3, 5], 2))
        return [
            rng.randint(1, 5),
            b,
            rng.randint(1, 5),
            d,
            either_sign(rng, 1, 6),
            either_sign(rng, 1, 6),
        ]

    return drawn(draw, lambda a, b, c, d, x, y: a * d != b * c)


def rows_of(a: int, b: int, c: int, d: int, x: int, y: int) -> list[Row]:
    return [(a, b, a * x + b * y), (c, d, c * x + d * y)]


def written(rows: list[Row]) -> Text:
    return side_by_side(standard_form(*each) for each in rows)


def eliminating(a: int, b: int, c: int, d: int, x: int, y: int) -> Iterator[Text]:
    """Give the steps that find x."""
    p, q = lcm(b, d) // abs(b), lcm(b, d) // abs(d)
    if b * d > 0:
        p, q = (-p, q) if p * a < q * c else (p, -q)
    if (p, q) != (1, 1):
        rows = rows_of(p * a, p * b, q * c, q * d, x, y)
        yield _("Multiply to make the y terms opposites: {system}", system=written(rows))
    yield _("Add the equations: {sum}", sum=isolated(p * a + q * c, "x", x))


def eliminate(a: int, b: int, c: int, d: int, x: int, y: int) -> Exercise:
    rows = rows_of(a, b, c, d, x, y)
    return Exercise(
        ask=SOLVE,
        given=written(rows),
        answer=Point((x, y)),
        steps=[
            *eliminating(a, b, c, d, x, y),
            _("Put x into the first equation: {sum}", sum=isolated(b, "y", y)),
            SOLUTION_IS.format(point=coordinates((x, y))),
        ],
        slips=point_slips(x, y, *rows),
        seconds=120,
    )


def draw_story(level: int, rng: Random) -> list[Any]:
    place = rng.choice(((NUMBERS, FARM), (FARM, TICKETS), (TICKETS, PIZZAS))[level])
    if place == PIZZAS:
        counts = drawn(lambda: rng.choices(range(2, 6), k=4), lambda a, b, c, d: a * d != b * c)
        return [place, *counts, rng.randint(8, 14), rng.randint(2, 4)]
    second = {NUMBERS: [1, -1], FARM: [4, 2], TICKETS: [rng.randint(8, 12), rng.randint(3, 7)]}
    x, y = rng.sample(range(3, 25 if place != TICKETS else 13), 2)
    return [
        place,
        1,
        1,
        *second[place],
        *(sorted([x, y], reverse=True) if place == NUMBERS else [x, y]),
    ]


def story(place: int, a: int, b: int, c: int, d: int, x: int, y: int) -> Exercise:
    (text, letters), rows = STORIES[place], rows_of(a, b, c, d, x, y)
    first, second = rows[0][2], rows[1][2]
    told = text.format(
        first=DOLLAR.of(first) if place == PIZZAS else first,
        second=DOLLAR.of(second) if place in {TICKETS, PIZZAS} else second,
    )
    if place == TICKETS:
        told = told.format(adult=DOLLAR.of(c), child=DOLLAR.of(d))
    elif place == PIZZAS:
        told = told.format(pizzas=a, drinks=b, other_pizzas=c, other_drinks=d)
    return Exercise(
        ask=told,
        answer=Number(x, COUNT),
        steps=[letters.format(system=written(rows)), *eliminating(a, b, c, d, x, y)],
        slips={OTHER_UNKNOWN: y},
        seconds=120,
    )


def draw_plans(level: int, rng: Random) -> list[Any]:
    return [rng.randrange(10, 35, 5), rng.randint(12, 25), rng.randint(2, 8), rng.randint(3, 9)]


def plans(fee: int, rate: int, more: int, months: int) -> Exercise:
    first, second = linear(rate, fee + more * months), linear(rate + more, fee)
    system = side_by_side([f"y = {first}", f"y = {second}"])
    return Exercise(
        ask=_(
            "Gym A costs {fee} to join and {rate} a month. Gym B costs {other_fee} to join and "
            "{other_rate} a month. After how many months have they cost the same?",
            fee=DOLLAR.of(fee + more * months),
            rate=DOLLAR.of(rate),
            other_fee=DOLLAR.of(fee),
            other_rate=DOLLAR.of(rate + more),
        ),
        answer=Number(months, COUNT),
        steps=[
            _("Let x count the months, and y be the cost: {system}", system=system),
            _("The costs are equal: {sum}", sum=f"{second} = {first}"),
            _("Simplify and solve: {sum}", sum=isolated(more, "x", months)),
        ],
        slips={OTHER_UNKNOWN: (rate + more) * months + fee},
        seconds=120,
    )


SKILLS = (
    leveled(
        "8.EE.C.8b",
        "systems/by-algebra",
        _("Solve systems by substitution or elimination"),
        [X_AND_Y, ONE_EQUATION],
        substitution=Variant(draw_substitution, substitute),
        elimination=Variant(draw_elimination, eliminate),
    ),
    leveled(
        "8.EE.C.8c",
        "systems/stories",
        _("Systems of equations in stories"),
        [OTHER_UNKNOWN],
        story=Variant(draw_story, story),
        plans=Variant(draw_plans, plans, levels=(MIDDLE,)),
    ),
)
