"""Stories that lead to a pair of linear equations."""

from random import Random
from typing import Any

from app.engine.algebra import linear
from app.engine.curriculum.equations.solving_systems import eliminating, isolated, rows_of, written
from app.engine.curriculum.equations.terms import side_by_side
from app.engine.measures.units import DOLLAR
from app.engine.messages import _
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import MIDDLE, Exercise, Variant, drawn, leveled

OTHER_UNKNOWN = Mistake(
    "other-unknown-given",
    _("The other unknown given"),
    _("Look back at what each letter stands for, and at which one is asked."),
)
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
        answer=Quantity(x, DOLLAR) if place == PIZZAS else Number(x, COUNT),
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
        "8.EE.C.8c",
        "systems/stories",
        _("Systems of equations in stories"),
        [OTHER_UNKNOWN],
        story=Variant(draw_story, story),
        plans=Variant(draw_plans, plans, levels=(MIDDLE,)),
    ),
)
