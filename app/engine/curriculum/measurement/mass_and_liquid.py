"""Measuring, estimating and working with masses and liquid volumes."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.measurement.mistakes import WRONG_OPERATIONS
from app.engine.curriculum.measurement.working import (
    ANSWER_IS,
    result,
    step,
    tape,
    worked,
    wrong_operation,
)
from app.engine.measures.measure import Measure
from app.engine.measures.units import KG, LITER, ML, G
from app.engine.messages import Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.instruments import DialScale, MeasuringJug
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import HARD, Exercise, Variant, leveled

MARKS_AS_ONES = Mistake(
    "marks-as-ones",
    _("Each small mark counted as 1"),
    _("First find what one space is worth. It can be more than 1."),
)
NEAREST_NUMBER = Mistake(
    "printed-number-read",
    _("A printed number read"),
    _("The amount is between two numbers. Count the small marks too."),
)
UNITS_MIXED_UP = Mistake(
    "small-and-large-unit",
    _("The small and the large unit mixed up"),
    _("Grams and milliliters are tiny. Kilograms and liters are a thousand times as much."),
)
FAR_OFF = Mistake(
    "estimate-far-off",
    _("Far too much or too little"),
    _("Compare it with something that you know, like a big book or a water bottle."),
)
UNITS = {"g": G, "kg": KG, "mL": ML, "L": LITER}
OTHER_UNIT = {G: KG, KG: G, LITER: ML}
GAUGES = (
    (("L", 10, 1, 2), ("L", 10, 1, 5), ("kg", 10, 1, 2), ("kg", 20, 1, 5)),
    (("L", 20, 2, 10), ("mL", 500, 50, 100), ("g", 500, 50, 100), ("g", 200, 10, 50)),
    (("mL", 200, 20, 100), ("mL", 800, 50, 200), ("g", 500, 20, 100), ("g", 500, 25, 100)),
)
"""By level: the unit, the top of the scale, and the gaps between marks and between numbers."""
THINGS = (
    (_("A grape"), G, (4, 5, 6)),
    (_("A pencil"), G, (5, 6, 7)),
    (_("An egg"), G, (50, 60)),
    (_("An apple"), G, (100, 200)),
    (_("A soccer ball"), G, (400,)),
    (_("A grown cat"), KG, (4, 5)),
    (_("A watermelon"), KG, (5, 6, 7)),
    (_("A bicycle"), KG, (10, 12, 15)),
    (_("A large dog"), KG, (30, 40)),
    (_("A horse"), KG, (400, 500, 600)),
    (_("A pitcher"), LITER, (2,)),
    (_("A big cooking pot"), LITER, (4, 5, 6)),
    (_("A bucket"), LITER, (8, 9, 12)),
    (_("A bathtub"), LITER, (200, 300)),
)
BENCHMARKS = {
    G: _("A paper clip is about 1 gram. Think of {number} paper clips."),
    KG: _("A big book is about 1 kilogram. Think of {number} big books."),
    LITER: _("A tall water bottle holds about 1 liter. Think of {number} bottles."),
}
STORIES = (
    ("+", G, _("A baker mixes {a} of flour and {b} of sugar. What is the mass of the mix?")),
    ("−", LITER, _("A tank has {a} of water. A gardener uses {b}. How much is left?")),
    ("×", LITER, _("A bucket holds {a}. You fill it {count} times. How much water do you use?")),
    ("×", KG, _("A box of books has a mass of {a}. What is the mass of {count} such boxes?")),
    ("÷", KG, _("A shop puts {a} of rice equally into {count} bags. How much is in each bag?")),
    ("−", KG, _("A pony has a mass of {a}, and a calf {b}. How much heavier is the pony?")),
    ("÷", LITER, _("{count} equal pots hold {a} of soup in all. How much does one pot hold?")),
    ("+", LITER, _("A pond loses {b} of water. Now it has {a}. How much did it have before?")),
)
STORIES_BY_LEVEL = (range(4), range(7), range(4, 8))
"""In the later ones, the words give less of a hint at the operation."""


def draw_gauge(level: int, rng: Random) -> list[Any]:
    unit, most, gap, numbered = rng.choice(GAUGES[level])
    amount = rng.choice([n for n in range(numbered, most, gap) if n % numbered])
    return [unit, amount, most, gap, numbered]


def read_gauge(key: str, amount: int, most: int, gap: int, numbered: int) -> Exercise:
    unit, is_mass = UNITS[key], key.endswith("g")
    low, marks, spaces = amount - amount % numbered, amount % numbered // gap, numbered // gap
    each = _("From {low} to {high} there are {spaces} spaces. Each is worth: {sum}")
    worth = worked("÷", numbered, spaces) if gap > 1 else unit.of(1)
    slips: dict[Mistake, Any] = {NEAREST_NUMBER: lambda given: given in {low, low + numbered}}
    return Exercise(
        ask=_("What mass does the scale show?") if is_mass else _("How much water is there?"),
        figure=(DialScale if is_mass else MeasuringJug)(amount, unit.symbol, most, gap, numbered),
        answer=(answer := Quantity(amount, unit)),
        steps=[
            each.format(low=low, high=low + numbered, spaces=spaces, sum=worth),
            _("Count on from {low}: {sum}", low=low, sum=worked("+", low, *[gap] * marks)),
            ANSWER_IS.format(answer=answer.right),
        ],
        slips=slips | ({MARKS_AS_ONES: low + marks} if gap > 1 else {}),
    )


def draw_estimate(level: int, rng: Random) -> list[Any]:
    """Draw a thing, its amount, and the powers of ten by which the wrong options are off."""
    thing = rng.randrange(len(THINGS))
    _name, unit, amounts = THINGS[thing]
    amount = rng.choice(amounts)
    if level != HARD:
        return [thing, amount, [-2 if amount >= 100 else 2 if amount < 10 else 1] * level]
    far = {n: amount * Fraction(10) ** n for n in (-2, -1, 1, 2)}
    powers = [n for n in far if (far[n] % 1 == 0 if unit is G else far[n] < 10_000)]
    start = rng.randrange(len(powers) - 1)
    return [thing, amount, powers[start : start + 2]]


def in_handy_unit(amount: Fraction, unit: Measure) -> Text:
    """Write a mass or a volume in the large unit if it is whole there, or else in the small one."""
    large, small = (LITER, ML) if unit is LITER else (KG, G)
    wholes = amount * unit.holds(large)
    return small.named(amount * unit.holds(small)) if wholes % 1 else large.named(wholes)


def estimate(thing: int, amount: int, powers: list[int]) -> Exercise:
    """Offer two amounts that are far off, or else each number in both a small and a large unit."""
    name, unit, _amounts = THINGS[thing]
    other, far = OTHER_UNIT[unit].named, [amount * Fraction(10) ** each for each in powers]
    slips: dict[Mistake, Any] = {}
    if far[1:]:
        answer = Choose(unit.named(amount), *(in_handy_unit(each, unit) for each in far))
        slips = {FAR_OFF: lambda any_wrong_option: True}
    else:
        wrong = {UNITS_MIXED_UP: other(amount)} | ({FAR_OFF: unit.named(far[0])} if far else {})
        answer = Choose(unit.named(amount), wrong, *map(other, far))
    return Exercise(
        ask=_("About how much does this hold?")
        if unit is LITER
        else _("About what mass does this have?"),
        given=name,
        answer=answer,
        steps=[
            BENCHMARKS[unit].format(number=amount),
            _("So the best estimate is {answer}", answer=answer.right),
        ],
        slips=slips,
    )


def draw_story(level: int, rng: Random) -> list[Any]:
    story = rng.choice(STORIES_BY_LEVEL[level])
    sign, grain = STORIES[story][0], (10, 5, 1)[level]
    if sign in "+−":
        return [story, rng.randrange(150, 360, grain), rng.randrange(40, 140, grain)]
    each, count = rng.randint(3 + level, 5 + 2 * level), rng.randint(3 + level, 5 + 2 * level)
    return [story, each * count if sign == "÷" else each, count]


def one_step_story(story: int, a: int, b: int) -> Exercise:
    sign, unit, wording = STORIES[story]
    return Exercise(
        ask=wording.format(a=unit.named(a), b=unit.named(b), count=b),
        answer=(answer := Quantity(result(sign, a, b), unit)),
        steps=[step(sign, a, b), ANSWER_IS.format(answer=answer.right)],
        step_figures=[tape(sign, a, b)],
        slips=wrong_operation(sign, a, b),
    )


SKILLS = (
    leveled(
        "3.MD.A.2",
        "measures/read-a-scale",
        _("Measure mass and liquid volume"),
        [MARKS_AS_ONES, NEAREST_NUMBER],
        read=Variant(draw_gauge, read_gauge),
    ),
    leveled(
        "3.MD.A.2",
        "measures/estimate",
        _("Estimate mass and liquid volume"),
        [UNITS_MIXED_UP, FAR_OFF],
        estimate=Variant(draw_estimate, estimate),
    ),
    leveled(
        "3.MD.A.2",
        "measures/one-step-stories",
        _("Mass and liquid word problems"),
        WRONG_OPERATIONS,
        story=Variant(draw_story, one_step_story),
    ),
)
