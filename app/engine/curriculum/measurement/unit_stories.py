"""Word problems in which one unit must be changed into another."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from math import gcd
from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.measurement.conversions import MISTAKEN_FACTORS, factor_of, one_is, same
from app.engine.curriculum.measurement.mistakes import (
    NOT_CONVERTED,
    STOPPED_EARLY,
    WRONG_FACTOR,
    WRONG_OPERATIONS,
)
from app.engine.curriculum.measurement.working import (
    ANSWER_IS,
    result,
    step,
    tape,
    worked,
    wrong_operation,
)
from app.engine.measures.measure import Measure
from app.engine.measures.units import (
    CENT,
    CM,
    DOLLAR,
    FT,
    HOUR,
    IN,
    KG,
    KM,
    LB,
    LITER,
    MINUTE,
    ML,
    OZ,
    G,
    M,
)
from app.engine.messages import Math, Message, Text, _, joined
from app.engine.quiz.figures.cells import in_parts
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled


class UnitStory(NamedTuple):
    """A story with an amount of a large unit, and an amount of a small one or a count."""

    sign: str
    large: Measure
    small: Measure
    others: Sequence[int]
    """What its second number can be."""
    wording: Message


RUN = _("You run {large} and then walk {small}. How many meters do you go in all?")
JUICE = _("A jug has {large} of juice. You pour out {small}. How many milliliters are left?")
ROPE = _("A rope of {large} is cut into {count} equal pieces. How many centimeters is each?")
RICE = _("A bag holds {large} of rice. How many grams are in {count} bags?")
PUPPY = _("A puppy weighs {large}, and a kitten {small}. How many ounces heavier is the puppy?")
AMOUNTS = (
    UnitStory("+", KM, M, range(150, 950, 50), RUN),
    UnitStory("−", LITER, ML, range(150, 950, 50), JUICE),
    UnitStory("÷", M, CM, range(3, 9), ROPE),
    UnitStory("×", KG, G, range(2, 6), RICE),
    UnitStory("−", LB, OZ, range(7, 15), PUPPY),
)
TRIP = _("You ride a train for {large} and a bus for {small}. How many minutes is that in all?")
SHOW = _("A show lasts {large}. You have watched {small}. How many minutes are left?")
BANDS = _("{count} bands share {large} on stage equally. How many minutes does each get?")
PIANO = _("You play piano for {large} each week. How many minutes is that in {count} weeks?")
ERASER = _("You have {large}. You buy an eraser for {small}. How many cents are left?")
PENS = _("{count} pens cost {large} in all. How many cents does one pen cost?")
SNACK = _("A sandwich costs {large} and an apple {small}. How many cents do both cost?")
TIME_AND_MONEY = (
    UnitStory("+", HOUR, MINUTE, range(10, 60, 5), TRIP),
    UnitStory("−", HOUR, MINUTE, range(20, 60, 5), SHOW),
    UnitStory("÷", HOUR, MINUTE, range(3, 7), BANDS),
    UnitStory("×", HOUR, MINUTE, range(2, 7), PIANO),
    UnitStory("−", DOLLAR, CENT, range(35, 100, 5), ERASER),
    UnitStory("÷", DOLLAR, CENT, range(3, 9), PENS),
    UnitStory("+", DOLLAR, CENT, range(35, 100, 5), SNACK),
)
LAPS = _("You run {count} laps. Each lap is {small}. How many kilometers do you run?")
BOWS = _("Each bow takes {small} of ribbon. How many feet do {count} bows take?")
GLASSES = _("You have {large} of lemonade. How many glasses of {small} can you fill?")
PACKS = _("A shop has {large} of nuts. How many packs of {small} can it fill?")
FLOUR = _(
    "A baker has {large} of flour. {count} cakes take {small} each. How many kilograms are left?"
)
BOARD = _("A board is {large} long. You cut off {count} pieces of {small}. How many feet are left?")
SEVERAL_STEPS = (
    UnitStory("×", KM, M, (200, 250, 300, 400), LAPS),
    UnitStory("×", FT, IN, (8, 9, 15, 18), BOWS),
    UnitStory("÷", LITER, ML, (150, 200, 250, 300), GLASSES),
    UnitStory("÷", LB, OZ, (4, 6, 8, 12), PACKS),
    UnitStory("−", KG, G, (150, 200, 250, 350), FLOUR),
    UnitStory("−", FT, IN, (6, 8, 9, 10), BOARD),
)
CONVERTED = _("Change to the smaller unit: {sum}")


def draw_two_steps(stories: Sequence[UnitStory], level: int, rng: Random) -> list[Any]:
    """Draw a story, its large amount as a fraction, and its second number."""
    story = rng.randrange(len(stories))
    sign, large, small, others, _wording = stories[story]
    factor = factor_of(large, small)
    parts = ((1, 2, 4) if factor % 100 else (1, rng.choice([2, 4]), 10))[level]
    tops = [n for n in range(parts + 1, 3 * parts + 2) if gcd(n, parts) == 1]
    top, second = drawn(
        lambda: [rng.choice(tops), rng.choice(others)],
        lambda top, second: result(sign, Fraction(top * factor, parts), second) % 1 == 0,
    )
    return [story, top, parts, second]


def two_steps(
    stories: Sequence[UnitStory], story: int, top: int, parts: int, second: int
) -> Exercise:
    sign, large, small, _others, wording = stories[story]
    count, factor = Fraction(top, parts), factor_of(large, small)
    shown = count if parts == 10 or large is DOLLAR else in_parts(count)
    told = large.of(shown) if large is DOLLAR else large.named(shown)
    first, mistaken = count * factor, count * MISTAKEN_FACTORS[factor]
    slips = {NOT_CONVERTED: abs(result(sign, count, second)), STOPPED_EARLY: first}
    slips |= {WRONG_FACTOR: abs(result(sign, mistaken, second))}
    rest = count % 1 * factor
    in_two = [small.of(first - rest), Math("+"), small.of(rest), Math("=")] if rest else []
    return Exercise(
        ask=wording.format(large=told, small=small.named(second), count=second),
        answer=(answer := Quantity(result(sign, first, second), small)),
        steps=[
            one_is(large, small),
            CONVERTED.format(sum=same(large.of(shown), joined([*in_two, small.of(first)]))),
            step(sign, first, second),
            ANSWER_IS.format(answer=answer.right),
        ],
        step_figures=[tape(sign, first, second)],
        slips=slips | wrong_operation(sign, first, second),
        seconds=60,
    )


def draw_portions(stories: Sequence[int], level: int, rng: Random) -> list[Any]:
    """Draw a story, a portion, how many there are, and how many large units there are to spare.

    The portions make whole large units only if they are easy.
    """
    story = rng.choice(stories)
    _sign, large, small, portions, _wording = SEVERAL_STEPS[story]
    factor = factor_of(large, small)

    def is_good(portion: int, count: int) -> bool:
        total = Fraction(portion * count, factor)
        return total > 1 and total.denominator in ({1}, {2, 5, 10}, {2, 4, 5, 10, 20})[level]

    portion, count = drawn(lambda: [rng.choice(portions), rng.randint(3, 16)], is_good)
    return [story, portion, count, rng.randint(1, 2)]


def use_portions(story: int, portion: int, count: int, spare: int) -> Exercise:
    """Ask what some portions come to in the large unit, or what is left after them."""
    sign, large, small, _portions, wording = SEVERAL_STEPS[story]
    factor, used = factor_of(large, small), portion * count
    total, start = Fraction(used, factor), used // factor + 1 + spare
    steps: list[Text] = [
        step("×", count, portion),
        one_is(large, small),
        _("Change to the larger unit: {sum}", sum=worked("÷", used, factor)),
    ]
    slips = {NOT_CONVERTED: Fraction(used), WRONG_FACTOR: Fraction(used, MISTAKEN_FACTORS[factor])}
    last: Text = ANSWER_IS.format(answer=large.of(total))
    if sign == "−":
        last = step("−", start, total)
        slips = {STOPPED_EARLY: total, NOT_CONVERTED: Fraction(abs(used - start))}
    return Exercise(
        ask=wording.format(large=large.named(start), small=small.named(portion), count=count),
        answer=Quantity(start - total if sign == "−" else total, large),
        steps=[*steps, last],
        slips=slips,
        seconds=90,
    )


def count_portions(story: int, portion: int, count: int, spare: int) -> Exercise:
    _sign, large, small, _portions, wording = SEVERAL_STEPS[story]
    factor, whole = factor_of(large, small), portion * count
    total = Fraction(whole, factor)
    return Exercise(
        ask=wording.format(large=large.named(total), small=small.named(portion)),
        answer=Number(count, COUNT),
        steps=[
            one_is(large, small),
            CONVERTED.format(sum=worked("×", total, factor)),
            step("÷", whole, portion),
        ],
        slips={STOPPED_EARLY: whole, WRONG_FACTOR: total * MISTAKEN_FACTORS[factor] / portion},
        seconds=90,
    )


CONVERSION_SLIPS = (NOT_CONVERTED, WRONG_FACTOR, STOPPED_EARLY)
SKILLS = (
    leveled(
        "4.MD.A.2",
        "units/amount-stories",
        _("Distance, mass and liquid problems"),
        [*CONVERSION_SLIPS, *WRONG_OPERATIONS],
        story=Variant(partial(draw_two_steps, AMOUNTS), partial(two_steps, AMOUNTS)),
    ),
    leveled(
        "4.MD.A.2",
        "units/time-and-money",
        _("Time and money problems"),
        [*CONVERSION_SLIPS, *WRONG_OPERATIONS],
        story=Variant(partial(draw_two_steps, TIME_AND_MONEY), partial(two_steps, TIME_AND_MONEY)),
    ),
    leveled(
        "5.MD.A.1",
        "units/multi-step-stories",
        _("Multi-step conversion problems"),
        CONVERSION_SLIPS,
        total=Variant(partial(draw_portions, [0, 1]), use_portions, levels=(EASY, MIDDLE)),
        count=Variant(partial(draw_portions, [2, 3]), count_portions),
        left=Variant(partial(draw_portions, [4, 5]), use_portions, levels=(MIDDLE, HARD)),
    ),
)
