"""Ratios: simplifying, sharing an amount, rates and proportions."""

from fractions import Fraction
from math import gcd
from random import Random
from typing import Any

from app.engine.answers.units import LITERS, MILES, MONEY
from app.engine.messages import _, all_of, pgettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.tapes import Tape, TapeDiagram
from app.engine.quiz.kinds.number import RATIO, WHOLE, Number
from app.engine.quiz.levels import level_quiz
from app.engine.quiz.skill import Exercise, Variant, drawn, varied

SWAPPED = Mistake("swapped", _("The order swapped"), _("A ratio keeps its order: first to second."))
ONE_SIDE = Mistake(
    "one-side", _("Only one side divided"), _("Divide both sides by the same number.")
)
OTHER_SHARE = Mistake(
    "other-share", _("The other share"), _("Look again at which share was asked for.")
)
ONE_PART = Mistake(
    "one-part", _("Only one part"), _("That is one part. Multiply it by the parts in the share.")
)
BY_ONE_NUMBER = Mistake(
    "divided-by-one-number",
    _("Divided by one of the ratio's numbers"),
    _("Add both numbers first, to find how many parts there are in all."),
)
ADDED = Mistake(
    "added",
    _("Added where it should scale"),
    _("Equal ratios are made by multiplying both sides, and not by adding to both."),
)
INVERTED = Mistake(
    "inverted", _("Scaled the wrong way"), _("If one amount grows, the other must grow too.")
)
SHARES = {
    "larger": (
        _("Share {total} in the ratio {ratio}. How much is the larger share?"),
        _("The larger share is {sum}"),
    ),
    "smaller": (
        _("Share {total} in the ratio {ratio}. How much is the smaller share?"),
        _("The smaller share is {sum}"),
    ),
}
"""The question and the last step, by the name that is dealt."""
RATES = (
    (
        _("{some} notebooks cost {amount} dollars. How many dollars do {wanted} notebooks cost?"),
        MONEY,
    ),
    (
        _(
            "A tap fills {amount} liters in {some} minutes. "
            "How many liters does it fill in {wanted} minutes?"
        ),
        LITERS,
    ),
    (
        _("{some} boxes hold {amount} pencils. How many pencils do {wanted} boxes hold?"),
        pgettext("typed: unit", "pencil|pencils"),
    ),
    (
        _(
            "A cyclist rides {amount} miles in {some} days. "
            "How many miles is that in {wanted} days?"
        ),
        MILES,
    ),
)
"""Each story, with the unit of its answer. Every number in it is at least 2."""


def draw_ratio(rng: Random) -> list[Any]:
    """Draw a ratio in its simplest form, and a number to scale it by."""
    terms = drawn(lambda: rng.sample(range(1, 10), 2), lambda a, b: gcd(a, b) == 1)
    return [*terms, rng.randint(2, 9)]


def tape(a: int, b: int, each: int) -> TapeDiagram:
    return TapeDiagram([Tape([each] * n, total=n * each) for n in (a, b)])


def simplify(a: int, b: int, times: int) -> Exercise:
    first, second = a * times, b * times
    sums = all_of(f"{each * times} ÷ {times} = {each}" for each in (a, b))
    return Exercise(
        ask=_("Write this ratio in its simplest form."),
        given=f"{first}:{second}",
        answer=Number(Fraction(a, b), RATIO),
        steps=[
            _("The largest number that divides {a} and {b} is {n}.", a=first, b=second, n=times),
            _("{sums}, so it is {answer}", sums=sums, answer=f"{a}:{b}"),
        ],
        slips={SWAPPED: Fraction(b, a), ONE_SIDE: Fraction(a, second)},
        step_figures=[tape(a, b, times)],
    )


def share(a: int, b: int, each: int, which: str) -> Exercise:
    total, (other, parts) = (a + b) * each, sorted((a, b), reverse=which == "smaller")
    ask, last_step = SHARES[which]
    return Exercise(
        ask=ask.format(total=total, ratio=f"{a}:{b}"),
        answer=Number(parts * each),
        steps=[
            _("There are {sum} parts.", sum=f"{a} + {b} = {a + b}"),
            _("One part is {sum}", sum=f"{total} ÷ {a + b} = {each}"),
            last_step.format(sum=f"{parts} × {each} = {parts * each}"),
        ],
        slips={OTHER_SHARE: other * each, ONE_PART: each, BY_ONE_NUMBER: Fraction(total, parts)},
        step_figures=[tape(a, b, each)],
    )


def draw_rate(rng: Random) -> list[Any]:
    return [rng.randrange(len(RATES)), *rng.sample(range(2, 10), 2), rng.randint(2, 12)]


def rate(wording: int, count: int, wanted: int, each: int) -> Exercise:
    (story, unit), amount = RATES[wording], count * each
    return Exercise(
        ask=story.format(some=count, amount=amount, wanted=wanted),
        answer=Number(wanted * each, WHOLE._replace(units=[unit])),
        steps=[
            _("For one, it is {sum}", sum=f"{amount} ÷ {count} = {each}"),
            _("For {n}, it is {sum}", n=wanted, sum=f"{wanted} × {each} = {wanted * each}"),
        ],
        slips={ADDED: amount + wanted - count, INVERTED: Fraction(amount * count, wanted)},
        step_figures=[tape(count, wanted, each)],
    )


def proportion(a: int, b: int, times: int) -> Exercise:
    return Exercise(
        ask=_("Find x."),
        given=f"{a}:{b} = {a * times}:x",
        answer=Number(b * times),
        steps=[
            _("To get from {a} to {b}, multiply by {n}.", a=a, b=a * times, n=times),
            _("So x is {sum}", sum=f"{b} × {times} = {b * times}"),
        ],
        slips={ADDED: b + a * times - a, INVERTED: Fraction(b, times)},
        step_figures=[tape(a, b, times)],
    )


GAME = level_quiz(
    slug="ratios",
    title=_("Ratios"),
    tagline=_("Share it fairly, and scale it up."),
    how_to_play=(_("A ratio such as 2:3 compares two amounts, in parts of equal size."),),
    levels=(
        varied(
            "ratios/simplify",
            _("Simplify"),
            [SWAPPED, ONE_SIDE],
            simplify=Variant(draw_ratio, simplify),
        ),
        varied(
            "ratios/share",
            _("Share an amount"),
            [OTHER_SHARE, ONE_PART, BY_ONE_NUMBER],
            share=Variant(lambda rng: [*draw_ratio(rng), rng.choice([*SHARES])], share),
        ),
        varied(
            "ratios/scale",
            _("Rates and proportions"),
            [ADDED, INVERTED],
            rate=Variant(draw_rate, rate),
            proportion=Variant(draw_ratio, proportion),
        ),
    ),
)
