"""Percents: converting, a percent of an amount, change, and finding the whole."""

import re
from fractions import Fraction
from random import Random
from typing import Any

from app.engine import answers
from app.engine.answers import units as unit_words
from app.engine.answers.text import tidy
from app.engine.answers.units import Units
from app.engine.errors import BadInput
from app.engine.formatting import Exact, plain
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.amounts import Strip, Strips
from app.engine.quiz.kinds.number import DECIMAL, Notation, Number, no_fraction
from app.engine.quiz.levels import level_quiz
from app.engine.quiz.skill import Exercise, Variant, drawn, varied
from app.engine.spelling import Spelling

ONE_PLACE = Mistake(
    "one-place", "The point moved only one place", "Percent means hundredths, so it moves two."
)
NOT_TIMES_100 = Mistake(
    "not-times-100", "Not multiplied by 100", "That is the decimal. Multiply it by 100."
)
DIVIDED = Mistake(
    "divided-by-percent",
    "Divided by the percent",
    "That works only for 10%. Divide by 100, and multiply by the percent.",
)
THE_REST = Mistake("the-rest", "What is left", "That is what remains. The part itself was asked.")
NEW_AMOUNT = Mistake(
    "over-new-amount",
    "The change divided by the new amount",
    "A change is measured against where it started.",
)
BARE_CHANGE = Mistake(
    "bare-change", "The change itself", "Now divide it by the first amount, and multiply by 100."
)
OF_THE_PART = Mistake(
    "percent-of-part",
    "The percent taken of the part",
    "The whole is larger than the part. Find 1%, and then 100%.",
)
FRIENDLY = (5, 10, 15, 20, 25, 30, 40, 50, 60, 70, 75, 80, 90)
WAYS = {
    "rise": re.compile(r"^up | (?:rise|increase|up|more|higher)$"),
    "fall": re.compile(r"^down | (?:fall|drop|decrease|down|less|lower|off)$"),
}
"""The words that may say which way a change went, as in "20% less"."""
PERCENT = Notation(
    "Give the percent, like 35.",
    ".",
    unit="%",
    units=[unit_words.PERCENT],
    check_form=no_fraction("That is equal. Now write it as a percent."),
)


def in_percent(percent: int, way: str = "") -> Notation:
    """Ask for a percent, which may be that of a rise or a fall. A fall may have a minus sign."""

    def read(typed: str, spelling: Spelling, units: Units) -> Fraction:
        text = WAYS[way].sub("", tidy(typed)) if way else tidy(typed)
        if way and any(other.search(text) for name, other in WAYS.items() if name != way):
            raise BadInput(f"This change is a {way}. Give the percent by which the price {way}s.")
        given = answers.number(text, spelling, units=units)
        is_share = re.fullmatch(r"\d+ ?/ ?\d+", text) and given == Fraction(percent, 100)
        if is_share:  # 35/100 is equal to 35%, and only its form is wrong
            return 100 * given
        return abs(given) if way == "fall" else given

    return PERCENT._replace(read=read)


def shaded(percent: Exact, whole: Exact | None = None) -> Strips:
    """Draw a percent as tenths of a strip, each of which is 10% of the whole."""
    each = "10%" if whole is None else plain(Fraction(whole, 10))
    return Strips([Strip(f"{plain(percent)}%", 10, float(percent / 10), each)])


def from_decimal(percent: int) -> Exercise:
    number = Fraction(percent, 100)
    return Exercise(
        ask="Write this as a percent.",
        given=plain(number),
        answer=Number(percent, in_percent(percent)),
        steps=[
            "Percent means out of 100.",
            f"{plain(number)} × 100 = {percent}, so it is {percent}%",
        ],
        slips={ONE_PLACE: number * 10, NOT_TIMES_100: number},
        step_figures=[shaded(percent)],
    )


def from_fraction(percent: int) -> Exercise:
    number = Fraction(percent, 100)
    times = 100 // number.denominator
    return Exercise(
        ask="Write this as a percent.",
        given=str(number),
        answer=Number(percent, in_percent(percent)),
        steps=[
            f"Multiply the top and the bottom by {times}: {number} = {percent}/100",
            f"Percent means out of 100, so it is {percent}%",
        ],
        slips={NOT_TIMES_100: number},
        step_figures=[shaded(percent)],
    )


def to_decimal(percent: int) -> Exercise:
    number = Fraction(percent, 100)
    return Exercise(
        ask="Write this as a decimal.",
        given=f"{percent}%",
        answer=Number(number, DECIMAL),
        steps=["Percent means out of 100.", f"{percent} ÷ 100 = {plain(number)}"],
        slips={ONE_PLACE: number * 10},
        step_figures=[shaded(percent)],
    )


def draw_part(rng: Random) -> list[Any]:
    """Draw a percent and an amount of which that is a whole number."""
    return drawn(
        lambda: [rng.choice(FRIENDLY), 10 * rng.randint(2, 30)],
        lambda percent, whole: percent * whole % 100 == 0 and whole != 100,
    )


def of_amount(percent: int, whole: int) -> Exercise:
    part, tenth = percent * whole // 100, whole // 10
    times = "half of" if percent == 5 else f"{plain(Fraction(percent, 10))} times"
    return Exercise(
        given=f"{percent}% of {whole}",
        answer=Number(part),
        steps=[
            f"10% of {whole} is {whole} ÷ 10 = {tenth}",
            f"{percent}% is {times} that: {part}",
        ][: 1 if percent == 10 else 2],
        slips={DIVIDED: Fraction(whole, percent), THE_REST: whole - part},
        step_figures=[shaded(percent, whole)],
    )


def change(percent: int, old: int, way: str) -> Exercise:
    difference = percent * old // 100
    new = old + difference if way == "rise" else old - difference
    return Exercise(
        ask=f"A price goes from {old} to {new}. By what percent does it {way}?",
        answer=Number(percent, in_percent(percent, way)),
        steps=[
            f"The change is {max(old, new)} − {min(old, new)} = {difference}",
            f"Divide it by the first price: {difference} ÷ {old} = {plain(Fraction(percent, 100))}",
            f"Multiply by 100: {percent}%",
        ],
        slips={NEW_AMOUNT: Fraction(100 * difference, new), BARE_CHANGE: difference},
        step_figures=[shaded(percent, old)],
    )


def the_whole(percent: int, whole: int) -> Exercise:
    part, one = percent * whole // 100, plain(Fraction(whole, 100))
    return Exercise(
        ask=f"{part} is {percent}% of what number?",
        answer=Number(whole),
        steps=[f"1% is {part} ÷ {percent} = {one}", f"100% is {one} × 100 = {whole}"],
        slips={OF_THE_PART: Fraction(part * percent, 100)},
        step_figures=[shaded(percent, whole)],
    )


GAME = level_quiz(
    slug="percents",
    title="Percents",
    tagline="Everything out of a hundred.",
    how_to_play=("Convert percents, take them of an amount, and work back to the whole.",),
    levels=(
        varied(
            "percents/convert",
            "Convert",
            [ONE_PLACE, NOT_TIMES_100],
            decimal=Variant(lambda rng: [rng.randint(1, 99)], from_decimal),
            fraction=Variant(
                lambda rng: [rng.choice([*FRIENDLY, *range(4, 100, 4)])], from_fraction
            ),
            percent=Variant(lambda rng: [rng.randint(1, 99)], to_decimal),
        ),
        varied(
            "percents/of",
            "A percent of an amount",
            [DIVIDED, THE_REST],
            of=Variant(draw_part, of_amount),
        ),
        varied(
            "percents/change",
            "Change, and finding the whole",
            [NEW_AMOUNT, BARE_CHANGE, OF_THE_PART],
            change=Variant(lambda rng: [*draw_part(rng), rng.choice(["rise", "fall"])], change),
            whole=Variant(draw_part, the_whole),
        ),
    ),
)
