"""What a signed number means in the world: an amount in one of two opposite directions."""

from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.number_system.writing import (
    DECIMALS,
    INTEGERS,
    draw_signed,
    line_around,
    signed_amount,
    writer_in,
)
from app.engine.measures.measure import Measure
from app.engine.measures.units import CELSIUS, DOLLAR, SECOND, M
from app.engine.messages import Math, Message, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

DIRECTIONS_MIXED = Mistake(
    "directions-mixed",
    _("The two directions mixed up"),
    _("The sign tells the direction from 0. Decide which direction is positive here."),
)
ZERO_AS_LOWEST = Mistake(
    "zero-as-lowest",
    _("Zero taken for the lowest possible"),
    _("Here 0 is a reference point, with amounts on both sides of it."),
)


class SignedQuantity(NamedTuple):
    """A quantity with two directions. `lowest` is what 0 is wrongly taken to mean."""

    intro: Message
    unit: Measure
    positive: Message
    negative: Message
    zero: Message
    lowest: Message

    def told(self, number: Fraction) -> Message:
        way = self.positive if number > 0 else self.negative if number else self.zero
        return way.format(size=self.unit.of(abs(number)))


SITUATIONS = (
    SignedQuantity(
        _("A chart gives elevations in meters."),
        M,
        _("{size} above sea level"),
        _("{size} below sea level"),
        _("At sea level"),
        _("At the bottom of the sea"),
    ),
    SignedQuantity(
        _("A thermometer shows degrees Celsius."),
        CELSIUS,
        _("{size} above the freezing point"),
        _("{size} below the freezing point"),
        _("The freezing point of water"),
        _("The coldest that it can be"),
    ),
    SignedQuantity(
        _("A bank lists each change to an account, in dollars."),
        DOLLAR,
        _("A deposit of {size}"),
        _("A withdrawal of {size}"),
        _("No change to the account"),
        _("The largest withdrawal"),
    ),
    SignedQuantity(
        _("A rocket's clock gives times in seconds from liftoff."),
        SECOND,
        _("{size} after liftoff"),
        _("{size} before liftoff"),
        _("The moment of liftoff"),
        _("The start of the countdown"),
    ),
)
MEANS = _("{number} means “{meaning}”.")
BELOW = _("The number is negative, at a distance of {size} from 0: {answer}")
ABOVE = _("The number is positive, at a distance of {size} from 0: {answer}")


def zero_and_sign(story: SignedQuantity) -> list[Text]:
    return [
        _("Here 0 means “{meaning}”.", meaning=story.zero),
        MEANS.format(number=Math("+20"), meaning=story.told(Fraction(20))),
    ]


def draw_situation(level: int, rng: Random) -> list[Any]:
    """Draw an amount. Only an easy one comes with an example of the other sign."""
    numbers = draw_signed(DECIMALS if level == HARD else INTEGERS, rng, 2)
    return [rng.randrange(len(SITUATIONS)), numbers[0], level == EASY]


def to_number(wording: int, stored: str, has_example: bool) -> Exercise:
    story, number = SITUATIONS[wording], Fraction(stored)
    other = Fraction(20 if number < 0 else -20)
    example = _("For example, {number} means “{meaning}”.").format(
        number=Math("+20" if other > 0 else "−20"), meaning=story.told(other)
    )
    ask, write = _("Write this as a positive or negative number."), writer_in(story.unit)
    return Exercise(
        ask=joined([story.intro, example if has_example else "", ask]),
        given=story.told(number),
        answer=signed_amount(number, story.unit),
        steps=[
            *zero_and_sign(story),
            (ABOVE if number > 0 else BELOW).format(size=write(abs(number)), answer=write(number)),
        ],
        step_figures=[line_around(number, dots=[number], is_vertical=story.unit is not SECOND)],
        slips={DIRECTIONS_MIXED: -number},
    )


def draw_reading(level: int, rng: Random) -> list[Any]:
    return [*draw_situation(level, rng)[:2], rng.random() < 0.5]


def to_words(wording: int, stored: str, is_zero: bool) -> Exercise:
    story, number = SITUATIONS[wording], Fraction(stored)
    if is_zero:
        answer = Choose(story.zero, {ZERO_AS_LOWEST: story.lowest}, story.told(number))
    else:
        answer = Choose(story.told(number), {DIRECTIONS_MIXED: story.told(-number)}, story.zero)
    asked = writer_in(story.unit)(0 if is_zero else number)
    steps = [_("Positive and negative amounts go in opposite directions from 0.")]
    return Exercise(
        ask=joined([story.intro, _("What does {number} mean here?", number=asked)]),
        answer=answer,
        steps=[
            *(steps if is_zero else zero_and_sign(story)),
            MEANS.format(number=asked, meaning=answer.right),
        ],
    )


SKILLS = (
    leveled(
        "6.NS.C.5",
        "signed/in-the-world",
        _("Above and below zero"),
        [DIRECTIONS_MIXED, ZERO_AS_LOWEST],
        number=Variant(draw_situation, to_number),
        words=Variant(draw_reading, to_words, levels=(MIDDLE, HARD)),
    ),
)
