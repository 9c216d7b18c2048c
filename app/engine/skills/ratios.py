"""Ratios: simplifying, sharing an amount, rates and proportions."""

from fractions import Fraction
from math import gcd
from random import Random
from typing import Any

from app.engine.mistakes import Mistake
from app.engine.quiz.figures.amounts import Strip, Strips
from app.engine.quiz.kinds.number import RATIO, WHOLE, Number
from app.engine.quiz.levels import level_quiz
from app.engine.quiz.skill import Exercise, Variant, drawn, varied

SWAPPED = Mistake("swapped", "The order swapped", "A ratio keeps its order: first to second.")
ONE_SIDE = Mistake("one-side", "Only one side divided", "Divide both sides by the same number.")
OTHER_SHARE = Mistake("other-share", "The other share", "Look again at which share was asked for.")
ONE_PART = Mistake(
    "one-part", "Only one part", "That is one part. Multiply it by the parts in the share."
)
BY_ONE_NUMBER = Mistake(
    "divided-by-one-number",
    "Divided by one of the ratio's numbers",
    "Add both numbers first, to find how many parts there are in all.",
)
ADDED = Mistake(
    "added",
    "Added where it should scale",
    "Equal ratios are made by multiplying both sides, and not by adding to both.",
)
INVERTED = Mistake(
    "inverted", "Scaled the wrong way", "If one amount grows, the other must grow too."
)
RATES = (
    ("{0} notebooks cost {1} dollars. How many dollars do {2} notebooks cost?", "dollars"),
    (
        "A tap fills {1} liters in {0} minutes. How many liters does it fill in {2} minutes?",
        "liters",
    ),
    ("{0} boxes hold {1} pencils. How many pencils do {2} boxes hold?", "pencils"),
    ("A cyclist rides {1} miles in {0} days. How many miles is that in {2} days?", "miles"),
)
"""Each story, with the unit of its answer."""


def draw_ratio(rng: Random) -> list[Any]:
    """Draw a ratio in its simplest form, and a number to scale it by."""
    terms = drawn(lambda: rng.sample(range(1, 10), 2), lambda a, b: gcd(a, b) == 1)
    return [*terms, rng.randint(2, 9)]


def tape(a: int, b: int, each: int) -> Strips:
    return Strips([Strip(str(n * each), n, n, str(each)) for n in (a, b)], across=max(a, b, 6))


def simplify(a: int, b: int, times: int) -> Exercise:
    first, second = a * times, b * times
    return Exercise(
        ask="Write this ratio in its simplest form.",
        given=f"{first}:{second}",
        answer=Number(Fraction(a, b), RATIO),
        steps=[
            f"The largest number that divides {first} and {second} is {times}.",
            f"{first} ÷ {times} = {a} and {second} ÷ {times} = {b}, so it is {a}:{b}",
        ],
        slips={SWAPPED: Fraction(b, a), ONE_SIDE: Fraction(a, second)},
        step_figures=[tape(a, b, times)],
    )


def share(a: int, b: int, each: int, which: str) -> Exercise:
    total, (other, parts) = (a + b) * each, sorted((a, b), reverse=which == "smaller")
    return Exercise(
        ask=f"Share {total} in the ratio {a}:{b}. How much is the {which} share?",
        answer=Number(parts * each),
        steps=[
            f"There are {a} + {b} = {a + b} parts.",
            f"One part is {total} ÷ {a + b} = {each}",
            f"The {which} share is {parts} × {each} = {parts * each}",
        ],
        slips={OTHER_SHARE: other * each, ONE_PART: each, BY_ONE_NUMBER: Fraction(total, parts)},
        step_figures=[tape(a, b, each)],
    )


def draw_rate(rng: Random) -> list[Any]:
    return [rng.randrange(len(RATES)), *rng.sample(range(2, 10), 2), rng.randint(2, 12)]


def rate(wording: int, count: int, wanted: int, each: int) -> Exercise:
    (story, unit), amount = RATES[wording], count * each
    return Exercise(
        ask=story.format(count, amount, wanted),
        answer=Number(wanted * each, WHOLE._replace(units=[unit])),
        steps=[
            f"For one, it is {amount} ÷ {count} = {each}",
            f"For {wanted}, it is {wanted} × {each} = {wanted * each}",
        ],
        slips={ADDED: amount + wanted - count, INVERTED: Fraction(amount * count, wanted)},
        step_figures=[tape(count, wanted, each)],
    )


def proportion(a: int, b: int, times: int) -> Exercise:
    return Exercise(
        ask="Find x.",
        given=f"{a}:{b} = {a * times}:x",
        answer=Number(b * times),
        steps=[
            f"To get from {a} to {a * times}, multiply by {times}.",
            f"So x is {b} × {times} = {b * times}",
        ],
        slips={ADDED: b + a * times - a, INVERTED: Fraction(b, times)},
        step_figures=[tape(a, b, times)],
    )


GAME = level_quiz(
    slug="ratios",
    title="Ratios",
    tagline="Share it fairly, and scale it up.",
    how_to_play=("A ratio such as 2:3 compares two amounts, in parts of equal size.",),
    levels=(
        varied(
            "ratios/simplify",
            "Simplify",
            [SWAPPED, ONE_SIDE],
            simplify=Variant(draw_ratio, simplify),
        ),
        varied(
            "ratios/share",
            "Share an amount",
            [OTHER_SHARE, ONE_PART, BY_ONE_NUMBER],
            share=Variant(lambda rng: [*draw_ratio(rng), rng.choice(["larger", "smaller"])], share),
        ),
        varied(
            "ratios/scale",
            "Rates and proportions",
            [ADDED, INVERTED],
            rate=Variant(draw_rate, rate),
            proportion=Variant(draw_ratio, proportion),
        ),
    ),
)
