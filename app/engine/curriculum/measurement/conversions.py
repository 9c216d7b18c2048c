"""Changing an amount from one unit to another of the same system."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.measurement.mistakes import NOT_CONVERTED, WRONG_FACTOR
from app.engine.curriculum.measurement.working import SO, WHAT_NUMBER, step, worked
from app.engine.formatting import Exact
from app.engine.measures import units
from app.engine.measures.measure import Measure, in_two_units
from app.engine.messages import Math, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.cells import Cell, in_parts
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.choose import comparison, sign_between
from app.engine.quiz.kinds.number import MIXED
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, Exercise, Variant, leveled

WRONG_DIRECTION = Mistake(
    "converted-backward",
    _("Converted the wrong way"),
    _("It takes more of a small unit, and fewer of a large one, to make the same amount."),
)
REST_DROPPED = Mistake(
    "small-units-dropped",
    _("The extra small units left out"),
    _("Change the large units, and then add the small ones that were already there."),
)
PATTERN_CONTINUED = Mistake(
    "table-jump-missed",
    _("Only one more added in the table"),
    _("The top row jumps ahead. Multiply its number by the size of one unit."),
)
METRIC = (
    (units.KM, units.M),
    (units.M, units.CM),
    (units.KG, units.G),
    (units.LITER, units.ML),
    (units.CM, units.MM),
)
OTHERS = (
    (units.HOUR, units.MINUTE),
    (units.MINUTE, units.SECOND),
    (units.LB, units.OZ),
    (units.FT, units.IN),
    (units.YD, units.FT),
    (units.GALLON, units.QUART),
    (units.QUART, units.CUP),
)
PAIRS = (*METRIC, *OTHERS)
"""A large and a small unit. A pair's place is stored."""
MISTAKEN_FACTORS = {1000: 100, 100: 10, 10: 100, 60: 100, 16: 10, 12: 10, 3: 12, 4: 2}


def factor_of(large: Measure, small: Measure) -> int:
    return int(large.holds(small))


def same(left: Text, right: Text, sign: str = "=") -> Text:
    return joined([left, Math(sign), right])


def one_is(large: Measure, small: Measure) -> Text:
    """Write the step that says how many of a small unit make a large one."""
    fact = same(large.of(1), small.of(factor_of(large, small)))
    return _("Remember: {sum}", sum=fact)


def draw_large(level: int, rng: Random) -> list[Any]:
    """Draw a pair, a count of each of its units, and whether the size of the unit is told."""
    pair = rng.randrange(len(PAIRS) - 2)
    rest = rng.randint(1, factor_of(*PAIRS[pair]) - 1) if level == HARD else 0
    return [pair, rng.randint(2, 9), rest, level == EASY]


def to_smaller(pair: int, count: int, rest: int, is_told: bool) -> Exercise:
    (large, small), factor = PAIRS[pair], factor_of(*PAIRS[pair])
    total, told = count * factor + rest, same(large.of(1), small.of(factor))
    amount = in_two_units(total, large, small)
    slips: dict[Mistake, Exact] = {WRONG_FACTOR: count * MISTAKEN_FACTORS[factor] + rest}
    return Exercise(
        ask=_("{fact}. What number is missing?", fact=told) if is_told else WHAT_NUMBER,
        given=same(amount, small.of("?")),
        answer=(answer := Quantity(total, small)),
        steps=[
            one_is(large, small),
            step("×", count, factor),
            *([step("+", count * factor, rest)] if rest else []),
            SO.format(sum=same(amount, answer.right)),
        ],
        slips=slips | ({REST_DROPPED: count * factor, NOT_CONVERTED: count + rest} if rest else {}),
    )


def draw_table(level: int, rng: Random) -> list[Any]:
    """Draw a pair and a table's top row. Only an easy one starts at 1."""
    first = 1 if level == EASY else rng.randint(2, 3)
    last = rng.randint(11, 15) if level == HARD else rng.randint(first + 3, 9)
    return [rng.randrange(len(PAIRS) - 2), [first, first + 1, last]]


def fill_table(pair: int, counts: list[int]) -> Exercise:
    (large, small), factor = PAIRS[pair], factor_of(*PAIRS[pair])
    below: list[Cell] = [*(each * factor for each in counts[:-1]), "?"]
    return Exercise(
        ask=WHAT_NUMBER,
        figure=DataTable([counts, below], side=[large.label, small.label]),
        answer=(answer := Quantity(counts[-1] * factor, small)),
        steps=[
            one_is(large, small),
            step("×", counts[-1], factor),
            SO.format(sum=same(large.of(counts[-1]), answer.right)),
        ],
        slips={PATTERN_CONTINUED: (counts[-2] + 1) * factor},
    )


def draw_comparison(level: int, rng: Random) -> list[Any]:
    """Draw an amount in large units, or in both, and one in small units that is near it."""
    pair, count, rest, _is_told = draw_large(level, rng)
    factor = factor_of(*PAIRS[pair])
    count = 1 if level == EASY else count
    gap = (
        rng.choice([-1, -1, 0, 1]) * rng.randint(1, 2 if factor < 10 else 5) * max(1, factor // 10)
    )
    return [pair, count * factor + rest, max(2, count * factor + rest + gap)]


def compare(pair: int, left: int, right: int) -> Exercise:
    (large, small), factor = PAIRS[pair], factor_of(*PAIRS[pair])
    (count, rest), amount = divmod(left, factor), in_two_units(left, large, small)
    mistaken = count * MISTAKEN_FACTORS[factor] + rest
    signs = {NOT_CONVERTED: sign_between(count, right), WRONG_FACTOR: sign_between(mistaken, right)}
    sign = sign_between(left, right)
    converted = _("Write both in the smaller unit: {sum}", sum=same(amount, small.of(left)))
    return Exercise(
        ask=_("Which sign makes this true?"),
        given=same(amount, small.of(right), "?"),
        answer=comparison(
            left, right, {made: each for made, each in signs.items() if each != sign}
        ),
        steps=[
            one_is(large, small),
            *[converted] * (left != factor),
            SO.format(sum=same(amount, small.of(right), sign)),
        ],
    )


def draw_metric(level: int, rng: Random) -> list[Any]:
    """Draw a pair, an amount of its small unit, and whether that is the unit to start from."""
    pair = rng.randrange(len(METRIC))
    factor = factor_of(*PAIRS[pair])
    easy, middle = rng.randint(2, 30) * factor, rng.randint(11, 99) * factor // 10
    return [pair, (easy, middle, rng.randint(2, 95))[level], rng.random() < 0.65]


def draw_customary(level: int, rng: Random) -> list[Any]:
    """Draw the same for time and US units, with halves, thirds or fourths unless it is easy."""
    pair = rng.randrange(len(METRIC), len(PAIRS))
    factor = factor_of(*PAIRS[pair])
    parts = 1 if level == EASY else 3 if factor == 3 else 2 * level
    wholes, more = rng.randint(2, 9), rng.randint(1, parts - 1) if parts > 1 else 0
    return [pair, wholes * factor + more * factor // parts, rng.random() < 0.5]


def convert(pair: int, small_count: int, is_to_large: bool) -> Exercise:
    (large, small), factor = PAIRS[pair], factor_of(*PAIRS[pair])
    count, mistaken = Fraction(small_count, factor), MISTAKEN_FACTORS[factor]
    has_fractions = pair >= len(METRIC)
    in_large = large.of(in_parts(count) if has_fractions else count)
    if is_to_large:
        notation = MIXED if has_fractions and count % 1 else None
        start, answer = small.of(small_count), Quantity(count, large, notation)
        how = _("It takes fewer of a larger unit, so divide: {sum}")
        line = worked("÷", small_count, factor, has_fractions=has_fractions)
        slips = {WRONG_DIRECTION: count * factor**2, WRONG_FACTOR: count * factor / mistaken}
    else:
        start, answer = in_large, Quantity(small_count, small)
        how = _("It takes more of a smaller unit, so multiply: {sum}")
        line = worked("×", count, factor, has_fractions=has_fractions)
        slips = {WRONG_DIRECTION: count / factor, WRONG_FACTOR: count * mistaken}
    return Exercise(
        ask=WHAT_NUMBER,
        given=same(start, answer.unit.of("?")),
        answer=answer,
        steps=[
            one_is(large, small),
            how.format(sum=line),
            SO.format(sum=same(start, answer.right)),
        ],
        slips=slips,
    )


SKILLS = (
    leveled(
        "4.MD.A.1",
        "units/to-smaller",
        _("Convert to a smaller unit"),
        [WRONG_FACTOR, REST_DROPPED, NOT_CONVERTED, PATTERN_CONTINUED],
        convert=Variant(draw_large, to_smaller),
        table=Variant(draw_table, fill_table),
    ),
    leveled(
        "4.MD.A.1",
        "units/compare",
        _("Compare amounts in different units"),
        [NOT_CONVERTED, WRONG_FACTOR],
        compare=Variant(draw_comparison, compare),
    ),
    leveled(
        "5.MD.A.1",
        "units/both-ways",
        _("Convert metric and US units"),
        [WRONG_DIRECTION, WRONG_FACTOR],
        metric=Variant(draw_metric, convert),
        customary=Variant(draw_customary, convert),
    ),
)
