"""Unit rates, of whole numbers and of fractions."""

from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.number_system.writing import amount_in, operation, worked, writer_in
from app.engine.curriculum.ratios.mistakes import RATE_FLIPPED
from app.engine.formatting import Exact
from app.engine.measures.measure import Measure
from app.engine.measures.units import CUP, DOLLAR, HOUR, IN, KG, KM, LITER, M2, MI, MINUTE, M
from app.engine.messages import Message, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.cells import in_parts
from app.engine.quiz.figures.relations import DoubleNumberLine
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.number import MIXED, Number
from app.engine.quiz.kinds.rate import UnitRate
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.skills.fractions import NOT_FLIPPED

SUBTRACTED = Mistake(
    "rate-subtracted",
    _("The two amounts subtracted"),
    _("A rate shares one amount equally over the other, so divide."),
)
PER = _("“Per” means “for one”. Divide by the amount that is named after it: {number}")


class RateStory(NamedTuple):
    """A story about an amount y for an amount x, and its questions: y per x, then x per y."""

    facts: Message
    x: Measure
    y: Measure
    asks: tuple[Message, ...]


RATES = (
    RateStory(
        _("A hose gives {y} of water in {x}."),
        MINUTE,
        LITER,
        (_("How many liters is that per minute?"), _("How many minutes is that per liter?")),
    ),
    RateStory(
        _("You pay {y} for {x} of fruit."),
        KG,
        DOLLAR,
        (_("How many dollars is that per kilogram?"), _("How many kilograms is that per dollar?")),
    ),
    RateStory(
        _("A tortoise walks {y} in {x}."),
        MINUTE,
        M,
        (_("How many meters is that per minute?"), _("How many minutes is that per meter?")),
    ),
    RateStory(
        _("A farmer spreads {y} of compost on {x} of soil."),
        M2,
        KG,
        (
            _("How many kilograms is that per square meter?"),
            _("How many square meters is that per kilogram?"),
        ),
    ),
)
FRACTION_RATES = (
    RateStory(_("You walk {y} in {x}."), HOUR, KM, (_("How many kilometers is that per hour?"),)),
    RateStory(
        _("A recipe uses {y} of flour with {x} of sugar."),
        CUP,
        CUP,
        (_("How many cups of flour is that per cup of sugar?"),),
    ),
    RateStory(
        _("A painter covers {y} with {x} of paint."),
        LITER,
        M2,
        (_("How many square meters is that per liter?"),),
    ),
    RateStory(
        _("A path of {y} is {x} long on a map."),
        IN,
        MI,
        (_("How many miles is that per inch?"),),
    ),
)
BY_LEVEL = ("2 3 4 5 6 7 8", "0.75 1.2 1.25 1.5 2.5 3.5 4.5", "1.25 2 2.5 4 5")
"""The rates. A hard one is asked the other way around, and its reciprocal is a short decimal."""


def rate_line(story: RateStory, x: Exact, y: Exact, is_turned: bool) -> DoubleNumberLine:
    names: list[Text] = [story.x.label, story.y.label]
    if is_turned:
        x, y, names = y, x, names[::-1]
    return DoubleNumberLine([0, 1, x], [0, Fraction(y, x), y], names)


def draw_rate(level: int, rng: Random) -> list[Any]:
    rate = Fraction(rng.choice(BY_LEVEL[level].split()))
    x = rng.choice([n for n in range(2, 9) if n * rate % 1 == 0])
    return [rng.randrange(len(RATES)), x, int(x * rate), level == HARD]


def find_rate(wording: int, x: int, y: int, is_turned: bool) -> Exercise:
    story, (amount, per) = RATES[wording], (x, y) if is_turned else (y, x)
    unit, per_unit = (story.x, story.y) if is_turned else (story.y, story.x)
    return Exercise(
        ask=joined([story.facts.format(x=story.x.of(x), y=story.y.of(y)), story.asks[is_turned]]),
        answer=UnitRate(amount_in(unit, Fraction(amount, per)), unit, per=per_unit),
        steps=[
            PER.format(number=per_unit.of(per)),
            _("For one, it is {sum}", sum=worked(amount, "÷", per, writer_in(unit))),
        ],
        step_figures=[rate_line(story, x, y, is_turned)],
        slips={RATE_FLIPPED: Fraction(per, amount), SUBTRACTED: abs(y - x)},
    )


def draw_meaning(level: int, rng: Random) -> list[Any]:
    return [*draw_rate(HARD, rng)[:3], rng.random() < 0.5]


def rate_meaning(wording: int, x: int, y: int, is_turned: bool) -> Exercise:
    story, (amount, per) = RATES[wording], (x, y) if is_turned else (y, x)
    which = _("Which question does {sum} answer?", sum=worked(amount, "÷", per))
    divisor = story.y.of(y) if is_turned else story.x.of(x)
    return Exercise(
        ask=joined([story.facts.format(x=story.x.of(x), y=story.y.of(y)), which]),
        answer=Choose(story.asks[is_turned], {RATE_FLIPPED: story.asks[not is_turned]}),
        steps=[
            _("It divides by {amount}, so that unit comes after “per”.", amount=divisor),
            story.asks[is_turned],
        ],
        step_figures=[rate_line(story, x, y, is_turned)],
    )


def draw_fractions(level: int, rng: Random) -> list[Any]:
    """Draw x and y. An easy x is a unit fraction, and only a hard one is a mixed number."""

    def fraction(most: int) -> str:
        bottom = rng.choice([2, 3, 4, 8])
        return str(Fraction(rng.randint(1, most * bottom), bottom))

    def is_good(*stored: str) -> bool:
        x, y = map(Fraction, stored)
        form = HARD if x > 1 else EASY if x.numerator == 1 else MIDDLE
        is_tidy = 2 <= y / x <= 6 and (y / x).denominator <= 4
        return form == level and is_tidy and min(x.denominator, y.denominator) > 1

    pair = drawn(lambda: [fraction(1 + level // 2), fraction(1 + 2 * level)], is_good)
    return [rng.randrange(len(FRACTION_RATES)), *pair]


def fraction_rate(wording: int, *stored: str) -> Exercise:
    story, (x, y) = FRACTION_RATES[wording], map(Fraction, stored)
    facts = story.facts.format(x=story.x.of(in_parts(x)), y=story.y.of(in_parts(y)))
    ticks = sorted([Fraction(0), x, Fraction(1)])
    names = [_("Sugar"), _("Flour")] if story.x is story.y else [story.x.label, story.y.label]
    line = [[in_parts(tick * rate) for tick in ticks] for rate in (1, y / x)]
    return Exercise(
        ask=joined([facts, story.asks[0]]),
        answer=UnitRate(Number(y / x, MIXED), story.y, per=story.x),
        steps=[
            PER.format(number=story.x.of(in_parts(x))),
            _(
                "Multiply by the reciprocal: {sum}",
                sum=f"{operation(y, '÷', x, in_parts)} = {y} × {1 / x} = {in_parts(y / x)}",
            ),
        ],
        step_figures=[DoubleNumberLine(line[0], line[1], names)],
        slips={RATE_FLIPPED: x / y, NOT_FLIPPED: x * y},
    )


SKILLS = (
    leveled(
        "6.RP.A.2",
        "rates/unit-rate",
        _("Find a unit rate"),
        [RATE_FLIPPED, SUBTRACTED],
        find=Variant(draw_rate, find_rate),
        meaning=Variant(draw_meaning, rate_meaning, levels=(MIDDLE,)),
    ),
    leveled(
        "7.RP.A.1",
        "rates/with-fractions",
        _("Find unit rates from fractions"),
        [RATE_FLIPPED, NOT_FLIPPED],
        story=Variant(draw_fractions, fraction_rate),
    ),
)
