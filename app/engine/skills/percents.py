"""Percents: converting, a percent of an amount, change, and finding the whole."""

import re
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from app.engine import answers
from app.engine.answers import units as unit_words
from app.engine.answers.text import tidy
from app.engine.answers.typed_words import pattern, unaccented
from app.engine.answers.units import Units
from app.engine.errors import BadInput
from app.engine.formatting import Exact, plain
from app.engine.messages import Math, Message, _, pgettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.parts import Parts
from app.engine.quiz.kinds.number import DECIMAL, Notation, Number, no_fraction
from app.engine.quiz.levels import level_quiz
from app.engine.quiz.skill import Exercise, Variant, drawn, varied
from app.engine.spelling import Spelling

ONE_PLACE = Mistake(
    "one-place",
    _("The point moved only one place"),
    _("Percent means hundredths, so it moves two."),
)
NOT_TIMES_100 = Mistake(
    "not-times-100", _("Not multiplied by 100"), _("That is the decimal. Multiply it by 100.")
)
DIVIDED = Mistake(
    "divided-by-percent",
    _("Divided by the percent"),
    _("That works only for 10%. Divide by 100, and multiply by the percent."),
)
THE_REST = Mistake(
    "the-rest", _("What is left"), _("That is what remains. The part itself was asked.")
)
NEW_AMOUNT = Mistake(
    "over-new-amount",
    _("The change divided by the new amount"),
    _("A change is measured against where it started."),
)
BARE_CHANGE = Mistake(
    "bare-change",
    _("The change itself"),
    _("Now divide it by the first amount, and multiply by 100."),
)
OF_THE_PART = Mistake(
    "percent-of-part",
    _("The percent taken of the part"),
    _("The whole is larger than the part. Find 1%, and then 100%."),
)
FRIENDLY = (5, 10, 15, 20, 25, 30, 40, 50, 60, 70, 75, 80, 90)


class Direction(NamedTuple):
    """Which way a price changes."""

    ask: Message
    words: Message
    """Those that may be typed before or after its percent, as in "20% less"."""
    refusal: Message
    """For an answer that has the other way's words."""

    def taken_from(self, text: str, spelling: Spelling) -> str:
        words = pattern([self.words], spelling)
        return re.sub(f"^{words} | {words}$", "", text)


RISE = Direction(
    _("A price goes from {old} to {new}. By what percent does it rise?"),
    pgettext("typed: before or after a percent", "rise|increase|up|more|higher"),
    _("This change is a rise. Give the percent by which the price rises."),
)
FALL = Direction(
    _("A price goes from {old} to {new}. By what percent does it fall?"),
    pgettext("typed: before or after a percent", "fall|drop|decrease|down|less|lower|off"),
    _("This change is a fall. Give the percent by which the price falls."),
)
WAYS = {"rise": RISE, "fall": FALL}
"""By the name that is dealt."""
PERCENT = Notation(
    _("Give the percent, like 35."),
    ".",
    unit="%",
    units=[unit_words.PERCENT],
    check_form=no_fraction(_("That is equal. Now write it as a percent.")),
)


def in_percent(percent: int, way: Direction | None = None) -> Notation:
    """Ask for a percent, which may be that of a rise or a fall. A fall may have a minus sign."""

    def read(typed: str, spelling: Spelling, units: Units) -> Fraction:
        text = tidy(typed)
        if way and any(map(str.isalpha, text)):  # which spares loading the catalogs
            text = way.taken_from(unaccented(text), spelling)
            if (RISE if way is FALL else FALL).taken_from(text, spelling) != text:
                raise BadInput(way.refusal)
        given = answers.number(text, spelling, units=units)
        is_share = re.fullmatch(r"\d+ ?/ ?\d+", text) and given == Fraction(percent, 100)
        if is_share:  # 35/100 is equal to 35%, and only its form is wrong
            return 100 * given
        return abs(given) if way is FALL else given

    return PERCENT._replace(read=read)


def shaded(percent: Exact, whole: Exact | None = None) -> Parts:
    """Draw a percent as tenths of a strip, each of which is 10% of the whole."""
    each = Math("10%") if whole is None else plain(Fraction(whole, 10))
    return Parts(Fraction(percent, 10), 10, label=f"{plain(percent)}%", each=each)


def from_decimal(percent: int) -> Exercise:
    number = Fraction(percent, 100)
    return Exercise(
        ask=_("Write this as a percent."),
        given=plain(number),
        answer=Number(percent, in_percent(percent)),
        steps=[
            _("Percent means out of 100."),
            _(
                "{sum}, so it is {percent}%",
                sum=Math(f"{plain(number)} × 100 = {percent}"),
                percent=percent,
            ),
        ],
        slips={ONE_PLACE: number * 10, NOT_TIMES_100: number},
        step_figures=[shaded(percent)],
    )


def from_fraction(percent: int) -> Exercise:
    number = Fraction(percent, 100)
    times, sum_ = 100 // number.denominator, f"{number} = {percent}/100"
    return Exercise(
        ask=_("Write this as a percent."),
        given=str(number),
        answer=Number(percent, in_percent(percent)),
        steps=[
            _("Multiply the top and the bottom by {n}: {sum}", n=times, sum=sum_),
            _("Percent means out of 100, so it is {percent}%", percent=percent),
        ],
        slips={NOT_TIMES_100: number},
        step_figures=[shaded(percent)],
    )


def to_decimal(percent: int) -> Exercise:
    number = Fraction(percent, 100)
    return Exercise(
        ask=_("Write this as a decimal."),
        given=f"{percent}%",
        answer=Number(number, DECIMAL),
        steps=[_("Percent means out of 100."), f"{percent} ÷ 100 = {plain(number)}"],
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
    steps = [_("10% of {whole} is {sum}", whole=whole, sum=f"{whole} ÷ 10 = {tenth}")]
    if percent == 5:
        steps.append(_("5% is half of that: {answer}", answer=part))
    elif percent != 10:
        times = plain(Fraction(percent, 10))
        steps.append(
            _("{percent}% is {n} times that: {answer}", percent=percent, n=times, answer=part)
        )
    return Exercise(
        given=_("{percent}% of {whole}", percent=percent, whole=whole),
        answer=Number(part),
        steps=steps,
        slips={DIVIDED: Fraction(whole, percent), THE_REST: whole - part},
        step_figures=[shaded(percent, whole)],
    )


def change(percent: int, old: int, way: str) -> Exercise:
    difference = percent * old // 100
    new = old + difference if way == "rise" else old - difference
    share = Math(f"{difference} ÷ {old} = {plain(Fraction(percent, 100))}")
    return Exercise(
        ask=WAYS[way].ask.format(old=old, new=new),
        answer=Number(percent, in_percent(percent, WAYS[way])),
        steps=[
            _("The change is {sum}", sum=f"{max(old, new)} − {min(old, new)} = {difference}"),
            _("Divide it by the first price: {sum}", sum=share),
            _("Multiply by 100: {percent}%", percent=percent),
        ],
        slips={NEW_AMOUNT: Fraction(100 * difference, new), BARE_CHANGE: difference},
        step_figures=[shaded(percent, old)],
    )


def the_whole(percent: int, whole: int) -> Exercise:
    part, one = percent * whole // 100, plain(Fraction(whole, 100))
    return Exercise(
        ask=_("{part} is {percent}% of what number?", part=part, percent=percent),
        answer=Number(whole),
        steps=[
            _("1% is {sum}", sum=Math(f"{part} ÷ {percent} = {one}")),
            _("100% is {sum}", sum=Math(f"{one} × 100 = {whole}")),
        ],
        slips={OF_THE_PART: Fraction(part * percent, 100)},
        step_figures=[shaded(percent, whole)],
    )


GAME = level_quiz(
    slug="percents",
    title=_("Percents"),
    tagline=_("Everything out of a hundred."),
    how_to_play=(_("Convert percents, take them of an amount, and work back to the whole."),),
    levels=(
        varied(
            "percents/convert",
            _("Convert"),
            [ONE_PLACE, NOT_TIMES_100],
            decimal=Variant(lambda rng: [rng.randint(1, 99)], from_decimal),
            fraction=Variant(
                lambda rng: [rng.choice([*FRIENDLY, *range(4, 100, 4)])], from_fraction
            ),
            percent=Variant(lambda rng: [rng.randint(1, 99)], to_decimal),
        ),
        varied(
            "percents/of",
            _("A percent of an amount"),
            [DIVIDED, THE_REST],
            of=Variant(draw_part, of_amount),
        ),
        varied(
            "percents/change",
            _("Change, and finding the whole"),
            [NEW_AMOUNT, BARE_CHANGE, OF_THE_PART],
            change=Variant(lambda rng: [*draw_part(rng), rng.choice(["rise", "fall"])], change),
            whole=Variant(draw_part, the_whole),
        ),
    ),
)
