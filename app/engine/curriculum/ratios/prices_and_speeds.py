"""Problems that go through a unit rate: prices, best buys and constant speed."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.number_system.writing import Writer, worked
from app.engine.curriculum.ratios.mistakes import NO_UNIT_RATE, RATE_FLIPPED, STOPPED_EARLY
from app.engine.formatting import Exact, in_digits
from app.engine.measures.measure import Measure, with_cents
from app.engine.measures.units import DOLLAR, FT_PER_S, KM_PER_H, M_PER_S, MI_PER_H
from app.engine.messages import Message, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.relations import DoubleNumberLine
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.choose import lettered
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled
from app.engine.skills.ratios import ADDED

LOWEST_PRICE = Mistake(
    "lowest-price",
    _("The cheapest pack chosen"),
    _("The packs are of different sizes. Compare the price of one item in each."),
)
LARGEST_PACK = Mistake(
    "largest-pack",
    _("The largest pack chosen"),
    _("A larger pack is not always a better buy. Find each unit price."),
)
MULTIPLIED = Mistake(
    "rate-multiplied",
    _("Multiplied instead of divided"),
    _("To find the amount for one, or how many times it fits, divide."),
)
GOODS = (
    (
        _("You pay {price} for {some} notebooks."),
        _("How much do {wanted} notebooks cost?"),
        _("How many notebooks can you buy with {money}?"),
    ),
    (
        _("A market sells {some} kilograms of apples for {price}."),
        _("How much do {wanted} kilograms cost?"),
        _("How many kilograms can you buy with {money}?"),
    ),
    (
        _("At a fair, {some} tickets cost {price}."),
        _("How much do {wanted} tickets cost?"),
        _("How many tickets can you buy with {money}?"),
    ),
    (
        _("A tailor pays {price} for {some} meters of ribbon."),
        _("How much do {wanted} meters cost?"),
        _("How many meters can you buy with {money}?"),
    ),
)
"""The facts, and the questions about a cost and about a count."""
UNIT_PRICE = _("Find the price of one: {sum}")


class Mover(NamedTuple):
    facts: Message
    unit: Measure
    speeds: Sequence[int]
    times: Sequence[int]


MOVERS = (
    Mover(_("A cyclist rides {distance} in {time}."), KM_PER_H, range(12, 25, 2), range(2, 7)),
    Mover(_("A train travels {distance} in {time}."), MI_PER_H, range(40, 91, 10), range(2, 8)),
    Mover(_("A dog runs {distance} in {time}."), M_PER_S, range(4, 10), range(4, 13)),
    Mover(_("An elevator rises {distance} in {time}."), FT_PER_S, range(6, 16), range(3, 13)),
)


def through_one(
    rate: Exact, *counts: Exact, names: Sequence[Text], write: Writer = in_digits
) -> DoubleNumberLine:
    ticks = sorted({0, 1, *counts})
    return DoubleNumberLine(ticks, [write(rate * each) for each in ticks], names)


def draw_purchase(level: int, rng: Random) -> list[Any]:
    """Draw two counts and a unit price in cents. The level is stored, as it sets the question."""
    cents = rng.randrange(150, 451, 50 if level == EASY else 25)
    return [rng.randrange(len(GOODS)), *rng.sample(range(2, 9), 2), cents, level]


def purchase(wording: int, some: int, wanted: int, cents: int, level: int) -> Exercise:
    (facts, cost_of, count_for), each = GOODS[wording], Fraction(cents, 100)
    paid, money = some * each, wanted * each
    ask = (_("What is the unit price?"), cost_of, count_for)[level]
    last = (
        _("So it is {answer}.", answer=DOLLAR.of(each)),
        _("For {n}, it is {sum}", n=wanted, sum=worked(wanted, "×", each, with_cents)),
        _("See how many times that fits: {sum}", sum=worked(money, "÷", each, with_cents)),
    )[level]
    slips = (
        {RATE_FLIPPED: 1 / each, MULTIPLIED: paid * some},
        {NO_UNIT_RATE: paid * wanted, STOPPED_EARLY: each, ADDED: paid + wanted - some},
        {NO_UNIT_RATE: money / paid, MULTIPLIED: money * each},
    )[level]
    counts = [some] if level == EASY else [some, wanted]
    return Exercise(
        ask=joined(
            [
                facts.format(some=some, price=DOLLAR.of(paid)),
                ask.format(wanted=wanted, money=DOLLAR.of(money)),
            ]
        ),
        answer=Number(wanted, COUNT) if level == HARD else Quantity((each, money)[level], DOLLAR),
        steps=[UNIT_PRICE.format(sum=worked(paid, "÷", some, with_cents)), last],
        step_figures=[
            through_one(each, *counts, names=[_("Quantity"), _("Price ($)")], write=with_cents)
        ],
        slips=slips,
    )


def draw_packs(level: int, rng: Random) -> list[Any]:
    """Draw the sizes of three packs, and their unit prices in cents. Hard ones are close."""
    lowest, gap = rng.randrange(40, 121, 10), 2 if level == HARD else 10
    prices = rng.sample(range(lowest, lowest + 5 * gap, gap), 3)
    return [sorted(rng.sample([3, 4, 5, 6, 8, 10, 12], 3)), prices]


def best_buy(sizes: list[int], cents: list[int]) -> Exercise:
    totals = [Fraction(size * each, 100) for size, each in zip(sizes, cents, strict=True)]
    best, packs = "ABC"[cents.index(min(cents))], list(zip("ABC", sizes, totals, strict=True))
    slips = {LOWEST_PRICE: "ABC"[totals.index(min(totals))], LARGEST_PACK: "C"}
    for_one = _("One battery in pack {name}: {sum}")
    return Exercise(
        ask=_("A shop sells the same batteries in three packs. Which is the best buy?"),
        figure=DataTable(
            [[size, DOLLAR.of(total)] for _name, size, total in packs],
            top=[_("Batteries"), _("Price")],
            side=[*"ABC"],
        ),
        answer=lettered(best, "ABC", {m: each for m, each in slips.items() if each != best}),
        steps=[
            *(for_one.format(name=n, sum=worked(p, "÷", size, with_cents)) for n, size, p in packs),
            _("Pack {name} has the lowest unit price.", name=best),
        ],
        seconds=60,
    )


def draw_trip(level: int, rng: Random) -> list[Any]:
    """Draw a speed, a time, and another in halves. The level sets the question."""
    mover = MOVERS[wording := rng.randrange(len(MOVERS))]
    time, other = rng.sample(mover.times, 2)
    halves = 2 * other + (level == HARD and rng.random() < 0.5)
    return [wording, rng.choice(mover.speeds), time, halves, level]


def trip(wording: int, speed: int, time: int, halves: int, level: int) -> Exercise:
    facts, unit, *_ranges = MOVERS[wording]
    assert unit.rate
    (length, clock), later = unit.rate, Fraction(halves, 2)
    distance, farther = speed * time, speed * later
    ask = (
        _("What is the speed, if it is constant?"),
        _("At that speed, what distance is covered in {time}?", time=clock.named(later)),
        _("At that speed, how long does it take to go {distance}?", distance=length.of(farther)),
    )[level]
    answer = (Quantity(speed, unit), Quantity(farther, length), Quantity(later, clock))[level]
    more = (
        [],
        [_("Multiply the speed by the time: {sum}", sum=worked(speed, "×", later))],
        [_("Divide the distance by the speed: {sum}", sum=worked(farther, "÷", speed))],
    )[level]
    slips = (
        {RATE_FLIPPED: Fraction(1, speed), MULTIPLIED: distance * time},
        {NO_UNIT_RATE: distance * later, STOPPED_EARLY: speed, ADDED: distance + later - time},
        {NO_UNIT_RATE: farther / distance, STOPPED_EARLY: speed, MULTIPLIED: farther * speed},
    )[level]
    times: list[Exact] = [time] if level == EASY else [time, later]
    return Exercise(
        ask=joined([facts.format(distance=length.of(distance), time=clock.named(time)), ask]),
        answer=answer,
        steps=[
            _("The speed is the distance divided by the time: {sum}").format(
                sum=worked(distance, "÷", time)
            ),
            *more,
            _("So it is {answer}.", answer=answer.right),
        ],
        step_figures=[through_one(speed, *times, names=[clock.label, length.label])],
        slips=slips,
    )


RATE_MISTAKES = (RATE_FLIPPED, MULTIPLIED, NO_UNIT_RATE, STOPPED_EARLY, ADDED)
SKILLS = (
    leveled(
        "6.RP.A.3b",
        "rates/unit-price",
        _("Unit prices and best buys"),
        [*RATE_MISTAKES, LOWEST_PRICE, LARGEST_PACK],
        purchase=Variant(draw_purchase, purchase),
        best=Variant(draw_packs, best_buy, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "6.RP.A.3b",
        "rates/constant-speed",
        _("Speed, distance and time"),
        RATE_MISTAKES,
        trip=Variant(draw_trip, trip),
    ),
)
