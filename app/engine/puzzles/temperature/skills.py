"""To Fahrenheit, then to Celsius, then either way in the cold, where tenths appear."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from app.engine import answers
from app.engine.answers.units import CELSIUS, DEGREES, FAHRENHEIT
from app.engine.errors import BadInput
from app.engine.formatting import Exact, equals, fixed, plain, rounded, term
from app.engine.messages import Math, _
from app.engine.mistakes import Mistake
from app.engine.puzzles.shared.rounding import rounding_mistakes, rounding_slips
from app.engine.puzzles.temperature.figure import thermometers
from app.engine.puzzles.temperature.worksheet import C_to_F, F_to_C
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.question import Entry
from app.engine.quiz.skill import Exercise, Skill, Slips, drawn
from app.engine.spelling import Spelling

ADDED_FIRST = Mistake(
    "32-added-first",
    _("32 added before scaling"),
    _("Multiply by 9 and divide by 5 first. Add 32 last."),
)
TAKEN_LAST = Mistake(
    "32-taken-last",
    _("32 taken away after scaling"),
    _("Take 32 away first, and then multiply by 5 and divide by 9."),
)
UPSIDE_DOWN = Mistake(
    "upside-down",
    _("The 9 and the 5 swapped"),
    _("Fahrenheit's degrees are smaller, so there are more of them: 9 for every 5 of Celsius."),
)
NO_32 = Mistake("32-left-out", _("The 32 left out"), _("The scales start apart: 0 °C is 32 °F."))
WRONG_WAY = Mistake(
    "wrong-way",
    _("Converted the wrong way"),
    _("Check which scale you are given, and which is wanted."),
)
SIGN_LOST = Mistake(
    "minus-sign-lost",
    _("A minus sign lost"),
    _("Keep the minus sign with its number in every step."),
)
CUT_OFF = Mistake(
    "cut-not-rounded",
    _("Cut off instead of rounded"),
    _("Look at the second decimal. If it is 5 or more, the first goes up."),
)

ASKS = {
    "c": (_("Convert this to Fahrenheit."), _("Convert this to Fahrenheit, to the nearest tenth.")),
    "f": (_("Convert this to Celsius."), _("Convert this to Celsius, to the nearest tenth.")),
}
"""By the scale that is given: for a whole answer, and for any other."""
TO_NEAREST = {
    1: _("To the nearest tenth, {given} is {answer}."),
    2: _("To the nearest hundredth, {given} is {answer}."),
}
UNITS = {"c": CELSIUS, "f": FAHRENHEIT}
OTHER = {"c": "f", "f": "c"}
CONVERT = {"c": C_to_F, "f": F_to_C}
ABSOLUTE_ZERO = Fraction(-27315, 100)


def unit(scale: str) -> str:
    return f"°{scale.upper()}"


def read_degrees(typed: str, spelling: Spelling, *scales: str) -> Fraction:
    return answers.number(typed, spelling, units=[DEGREES, *(UNITS[scale] for scale in scales)])


def converted(degrees: Exact, scale: str) -> Fraction:
    return Fraction(CONVERT[scale](Fraction(degrees)))


@dataclass(frozen=True)
class Degrees(AnswerKind):
    """A temperature on one scale, which may be given exactly or rounded."""

    exact: Fraction
    scale: str
    places: int

    @property
    def entry(self) -> Entry:
        if self.exact.denominator == 1:
            return Entry(hint=_("Give a whole number."), keys="-", unit=unit(self.scale))
        return Entry(
            hint=_("Give a decimal. It may be below zero."), keys="-.", unit=unit(self.scale)
        )

    @property
    def is_rounded(self) -> bool:
        return self.exact != rounded(self.exact, self.places)

    @property
    def right(self) -> Math:
        number = fixed(self.exact, self.places) if self.is_rounded else plain(self.exact)
        return Math(f"{number} {unit(self.scale)}")

    def is_same(self, given: Fraction, slipped: Fraction) -> bool:
        return given in {slipped, rounded(slipped, self.places)}

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        try:
            given = read_degrees(typed, spelling, self.scale)
        except BadInput:
            read_degrees(typed, spelling, *UNITS)  # raises unless only the unit is off
            raise BadInput(_("Give your answer in {unit}.", unit=unit(self.scale))) from None
        return Marked(self.is_same(given, self.exact), answers.as_given(typed, spelling), given)


def solve(degrees: Exact, scale: str, places: int = 2) -> Exercise:
    """Work out a conversion. `scale` is the one that `degrees` is in."""
    exact, given = converted(degrees, scale), Math(f"{plain(degrees)} {unit(scale)}")
    answer, result = Degrees(exact, OTHER[scale], places), equals(exact, 4, then=places)
    if scale == "c":
        celsius, scaled = degrees, plain(exact - 32)
        steps = (
            _(
                "5 °C is as big a change as 9 °F, so scale it: {sum}",
                sum=Math(f"{term(degrees)} × 9 ÷ 5 = {scaled}"),
            ),
            _("Water freezes at 32 °F, so add that: {sum}", sum=Math(f"{scaled} + 32 {result}")),
        )
    else:
        celsius, above = exact, degrees - 32
        steps = (
            _(
                "Water freezes at 32 °F, so take that away: {sum}",
                sum=Math(f"{plain(degrees)} - 32 = {plain(above)}"),
            ),
            _(
                "9 °F is as big a change as 5 °C, so scale it: {sum}",
                sum=Math(f"{term(above)} × 5 ÷ 9 {result}"),
            ),
        )
    so = TO_NEAREST[places] if answer.is_rounded else _("So {given} is {answer}.")
    return Exercise(
        given=given,
        answer=answer,
        steps=[*steps, so.format(given=given, answer=answer.right)],
        step_figures=[thermometers(celsius)],
        note=_("Nothing is that cold: it is below absolute zero.")
        if celsius < ABSOLUTE_ZERO
        else "",
    )


def slips(degrees: int, scale: str) -> Slips:
    if scale == "c":
        ratio = Fraction(9, 5)
        by_scale = {ADDED_FIRST: (degrees + 32) * ratio, UPSIDE_DOWN: degrees / ratio + 32}
    else:
        ratio = Fraction(5, 9)
        by_scale = {TAKEN_LAST: degrees * ratio - 32, UPSIDE_DOWN: (degrees - 32) / ratio}
    exact = converted(degrees, scale)
    unsigned = [converted(abs(degrees), scale), abs(exact)]
    return {
        **by_scale,
        NO_32: degrees * ratio,
        WRONG_WAY: converted(degrees, OTHER[scale]),
        SIGN_LOST: lambda given: any(given in {each, rounded(each, 1)} for each in unsigned),
        **rounding_slips(1, [exact]),
        CUT_OFF: Fraction(int(10 * exact), 10),
    }


def converting(degrees: int, scale: str) -> Exercise:
    exactly, to_round = ASKS[scale]
    return replace(
        solve(degrees, scale, places=1),
        ask=exactly if converted(degrees, scale).denominator == 1 else to_round,
        slips=partial(slips, degrees, scale),
    )


def draw_round(scale: str, rng: Random) -> list[Any]:
    """Draw a multiple of 5 °C, which is whole on both scales, and mostly one from daily life."""
    celsius = 5 * rng.randint(0, rng.choice([20, 20, 50]))
    return [celsius if scale == "c" else int(converted(celsius, "c")), scale]


def draw_cold(rng: Random) -> list[Any]:
    return drawn(
        lambda: rng.choice([[rng.randint(-45, -1), "c"], [rng.randint(-30, 31), "f"]]),
        lambda degrees, scale: converted(degrees, scale).denominator > 1,
    )


EITHER_WAY = (UPSIDE_DOWN, NO_32, WRONG_WAY)
SKILLS = (
    Skill(
        "temperature/to-fahrenheit",
        _("Celsius to Fahrenheit"),
        partial(draw_round, "c"),
        converting,
        [ADDED_FIRST, *EITHER_WAY],
    ),
    Skill(
        "temperature/to-celsius",
        _("Fahrenheit to Celsius"),
        partial(draw_round, "f"),
        converting,
        [TAKEN_LAST, *EITHER_WAY],
    ),
    Skill(
        "temperature/below-freezing",
        _("Below freezing, in tenths"),
        draw_cold,
        converting,
        [ADDED_FIRST, TAKEN_LAST, *EITHER_WAY, SIGN_LOST, *rounding_mistakes(1), CUT_OFF],
    ),
)
