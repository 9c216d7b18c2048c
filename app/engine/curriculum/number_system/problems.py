"""Stories that take several operations with signed numbers."""

from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.number_system.writing import (
    amount_in,
    either_sign,
    in_brackets,
    signed_amount,
    worked,
    writer_in,
)
from app.engine.measures.measure import Measure
from app.engine.measures.units import CELSIUS, CM, DOLLAR, HOUR, MONTH, SECOND, WEEK, M
from app.engine.messages import Math, Message, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.rate import UnitRate
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.skills.negatives import SIGNS_DROPPED, WRONG_SIGN

START_LEFT_OUT = Mistake(
    "start-left-out",
    _("The starting amount left out"),
    _("The change begins from the starting amount, and not from 0."),
)
CHANGED_ONCE = Mistake(
    "changed-once",
    _("The change counted only once"),
    _("The change happens again each time, so multiply it first."),
)
LOSS_AS_GAIN = Mistake(
    "loss-as-gain",
    _("A decrease counted as an increase"),
    _("Going down or losing is a negative change."),
)
NOT_DIVIDED = Mistake(
    "total-not-divided",
    _("The total not divided"),
    _("That is the total. Now share it equally."),
)


class Steady(NamedTuple):
    """An amount that falls steadily. One question asks for its end, and one for the rate."""

    unit: Measure
    per: Measure
    end: Message
    rate: Message


STEADY = (
    Steady(
        CELSIUS,
        HOUR,
        _(
            "It is {start}. It gets {size} colder each hour. "
            "What is the temperature after {times} hours?"
        ),
        _(
            "The temperature goes from {start} to {end} in {times} hours. "
            "What is the average change per hour?"
        ),
    ),
    Steady(
        M,
        SECOND,
        _(
            "A seal is at an elevation of {start}. It dives {size} each second. "
            "What is its elevation after {times} seconds?"
        ),
        _(
            "A seal goes from an elevation of {start} to {end} in {times} seconds. "
            "What is the average change per second?"
        ),
    ),
    Steady(
        DOLLAR,
        MONTH,
        _(
            "An account has a balance of {start}. A fee of {size} is taken each month. "
            "What is the balance after {times} months?"
        ),
        _(
            "A balance goes from {start} to {end} in {times} months. "
            "What is the average change per month?"
        ),
    ),
    Steady(
        CM,
        WEEK,
        _(
            "A lake's level is {start}, compared with normal. It drops {size} each week. "
            "What is the level after {times} weeks?"
        ),
        _(
            "A lake's level goes from {start} to {end} in {times} weeks. "
            "What is the average change per week?"
        ),
    ),
)
MEANS = (
    (_("The lowest temperatures on four nights are {numbers}. What is their mean?"), CELSIUS),
    (_("A stall's profits on four days are {numbers}. What is the mean profit?"), DOLLAR),
)


def draw_steady(level: int, rng: Random) -> list[Any]:
    """Draw, in quarters, a start and a fall that ends below 0. A seal starts under water."""
    wording, unit = rng.randrange(len(STEADY)), (4, 2, 1)[level]
    numbers = drawn(
        lambda: [
            rng.randrange(-40, 41, max(unit, 2)),
            rng.randrange(4, 15, unit),
            rng.randint(3, 7),
        ],
        lambda start, fall, times: (
            0 != start < (0 if STEADY[wording].unit is M else fall * times)
            and fall > 4
            and (level == EASY or fall % 4)
        ),
    )
    return [wording, *numbers]


def end_of(wording: int, quarters: int, fall: int, times: int) -> Exercise:
    story, start, rate = STEADY[wording], Fraction(quarters, 4), Fraction(-fall, 4)
    unit, write, change = story.unit, writer_in(story.unit), rate * times
    return Exercise(
        ask=story.end.format(start=unit.of(start), size=unit.of(-rate), times=times),
        answer=signed_amount(start + change, unit),
        steps=[
            _("Going down is negative. Find the whole change: {sum}").format(
                sum=worked(times, "×", rate, write)
            ),
            _("Add it to the start: {sum}", sum=worked(start, "+", change, write)),
        ],
        slips={START_LEFT_OUT: change, CHANGED_ONCE: start + rate, LOSS_AS_GAIN: start - change},
        seconds=60,
    )


def rate_of(wording: int, quarters: int, fall: int, times: int) -> Exercise:
    story, start, rate = STEADY[wording], Fraction(quarters, 4), Fraction(-fall, 4)
    unit, write, end = story.unit, writer_in(story.unit), start + rate * times
    return Exercise(
        ask=story.rate.format(start=unit.of(start), end=unit.of(end), times=times),
        answer=UnitRate(amount_in(unit, rate), unit, per=story.per),
        steps=[
            _("The change is the end minus the start: {sum}", sum=worked(end, "−", start, write)),
            _("Share that equally: {sum}", sum=worked(end - start, "÷", times, write)),
        ],
        slips={LOSS_AS_GAIN: -rate, START_LEFT_OUT: end / times, NOT_DIVIDED: end - start},
        seconds=60,
    )


def draw_mean(level: int, rng: Random) -> list[Any]:
    """Draw four numbers of both signs, in halves. Only an easy mean is always whole."""
    sizes = range(1, 25) if level == HARD else range(2, 25, 2)
    halves = drawn(
        lambda: [either_sign(each, rng) for each in rng.sample(sizes, 4)],
        lambda *it: (
            min(it) < 0 < max(it) and sum(it) and sum(it) % (8 if level == EASY else 4) == 0
        ),
    )
    return [rng.randrange(len(MEANS)), halves]


def mean(wording: int, halves: list[int]) -> Exercise:
    (ask, unit), numbers = MEANS[wording], [Fraction(each, 2) for each in halves]
    write, total = writer_in(unit), sum(numbers, Fraction(0))
    added = " + ".join([write(numbers[0]), *(in_brackets(each, write) for each in numbers[1:])])
    return Exercise(
        ask=ask.format(numbers=joined(map(unit.of, numbers), Math(", "))),
        answer=signed_amount(total / 4, unit),
        steps=[
            _("Add them, with their signs: {sum}", sum=Math(f"{added} = {write(total)}")),
            _("Share that equally: {sum}", sum=worked(total, "÷", 4, write)),
        ],
        slips={
            SIGNS_DROPPED: Fraction(sum(map(abs, halves)), 8),
            NOT_DIVIDED: total,
            WRONG_SIGN: -total / 4,
        },
        seconds=90,
    )


SKILLS = (
    leveled(
        "7.NS.A.3",
        "signed/stories",
        _("Stories with signed numbers"),
        [START_LEFT_OUT, CHANGED_ONCE, LOSS_AS_GAIN, NOT_DIVIDED, SIGNS_DROPPED, WRONG_SIGN],
        end=Variant(draw_steady, end_of),
        rate=Variant(draw_steady, rate_of, levels=(MIDDLE, HARD)),
        mean=Variant(draw_mean, mean),
    ),
)
