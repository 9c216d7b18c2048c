"""Word problems in which a fraction divides or is divided."""

from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.fractions import sharing
from app.engine.curriculum.fractions.mistakes import MULTIPLIED, SWAPPED
from app.engine.curriculum.fractions.products import SMALL
from app.engine.curriculum.fractions.quotients import BOTH_FLIPPED, quotient
from app.engine.curriculum.fractions.stories import FractionStory
from app.engine.curriculum.fractions.unit_division import OF_UNIT_DIVISION, unit_shared, units_in
from app.engine.curriculum.fractions.writing import proper
from app.engine.measures.units import HOUR, KG, KM, KM2, LB, LITER, MI, YD, M
from app.engine.messages import _, joined
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.number import mixed
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

FITS = _("Divide to find how many times one amount fits in the other: {sum}")
STORIES = {
    "rope": sharing.STORIES["rope"],
    "nuts": FractionStory(
        _("{second} friends share {first} of nuts equally. How much does each one get?"),
        sharing.SHARED,
        (LB, None, LB),
    ),
    "cake": FractionStory(
        _(
            "You have {first} of a cake. You cut it into {second} equal slices. "
            "What fraction of the whole cake is each?"
        ),
        sharing.SHARED,
        (None, None, None),
    ),
    "bags": FractionStory(
        _("You have {first} of raisins. You put {second} in each bag. How many bags do you fill?"),
        FITS,
        (KG, KG, None),
    ),
    "pieces": FractionStory(
        _(
            "A ribbon is {first} long. You cut it into pieces of {second}. "
            "How many pieces are there?"
        ),
        FITS,
        (YD, YD, None),
    ),
    "laps": FractionStory(
        _("One lap of a track is {second}. How many laps make {first}?"), FITS, (MI, MI, None)
    ),
    "jug": FractionStory(
        _(
            "You pour {first} of water into an empty jug. It is now {second} full. "
            "How much can it hold?"
        ),
        _("Divide the amount by the fraction that it fills: {sum}"),
        (LITER, None, LITER),
    ),
    "land": FractionStory(
        _(
            "A rectangular park has an area of {first}. One side is {second} long. "
            "How long is the other?"
        ),
        _("Divide the area by the side that you know: {sum}"),
        (KM2, KM, KM),
    ),
    "raft": FractionStory(
        _("A raft drifts {first} in {second}. At that speed, how far does it drift in one hour?"),
        _("Divide the distance by the time: {sum}"),
        (KM, HOUR, KM),
    ),
    "boards": FractionStory(
        _(
            "One board is {first} long, and another is {second} long. "
            "The first is how many times as long as the second?"
        ),
        FITS,
        (M, M, None),
    ),
}
SHARES, GROUPS = ("rope", "nuts", "cake"), ("bags", "pieces", "laps")
BY_LEVEL = (GROUPS, ("laps", "jug", "land", "raft", "boards"), ("laps", "jug", "land", "raft"))


def which_calculation(worked: Exercise, first: str, second: str) -> Exercise:
    """Ask which calculation a story needs, and not for its result."""
    answer = Choose(
        f"{first} ÷ {second}",
        {SWAPPED: f"{second} ÷ {first}", MULTIPLIED: f"{first} × {second}"},
        f"{first} + {second}",
    )
    return replace(
        worked,
        ask=joined([worked.ask, _("Choose the calculation that answers this.")]),
        answer=answer,
        steps=worked.steps[:1],
        slips={},
    )


def draw_unit(level: int, rng: Random) -> list[Any]:
    """Draw a story, a denominator and a whole number. An easy story comes with a picture."""
    key = rng.choice(SHARES + GROUPS)
    bottom = rng.choice(SMALL[:3] if level == EASY or key in SHARES else (*SMALL, 8, 10))
    return [key, bottom, rng.randint(2, 4 + level), level == EASY]


def unit_numbers(key: str, bottom: int, whole: int) -> tuple[str, str]:
    return (f"1/{bottom}", str(whole)) if key in SHARES else (str(whole), f"1/{bottom}")


def unit_story(key: str, bottom: int, whole: int, has_picture: bool) -> Exercise:
    worked = (unit_shared if key in SHARES else units_in)(bottom, whole, has_picture)
    return STORIES[key].told(*unit_numbers(key, bottom, whole), worked)


def unit_calculation(key: str, bottom: int, whole: int, has_picture: bool) -> Exercise:
    worked = unit_story(key, bottom, whole, has_picture)
    return which_calculation(worked, *unit_numbers(key, bottom, whole))


def draw_quotient(level: int, rng: Random) -> list[Any]:
    """Draw a story and two fractions. An easy quotient is whole, and a hard dividend is mixed."""
    key = rng.choice(BY_LEVEL[level])
    least = 1 if key in GROUPS else Fraction(1, 2)

    def draw() -> list[Any]:
        wholes = (rng.randint(0, 3), 0, rng.randint(1, 3))[level]
        return proper(rng, (*SMALL, 8), wholes) + proper(rng, (*SMALL, 8))

    def suits(a: int, b: int, c: int, d: int) -> bool:
        times = Fraction(a * d, b * c)
        if times == Fraction(a, b) + Fraction(c, d):  # a wrong calculation would give it too
            return False
        if not STORIES[key].suits(b, d):
            return False
        if level == EASY:
            return times.denominator == 1 and 1 < times <= 15
        return c > 1 and least <= times <= 6 and 1 < times.denominator <= 12

    return [key, *drawn(draw, suits)]


def quotient_story(key: str, a: int, b: int, c: int, d: int) -> Exercise:
    first, second = Fraction(a, b), Fraction(c, d)
    slips = {MULTIPLIED: first * second, SWAPPED: second / first, BOTH_FLIPPED: 1 / first / second}
    return STORIES[key].told(
        mixed(first), mixed(second), replace(quotient(a, b, c, d), slips=slips)
    )


def quotient_calculation(key: str, a: int, b: int, c: int, d: int) -> Exercise:
    return which_calculation(quotient_story(key, a, b, c, d), mixed(Fraction(a, b)), f"{c}/{d}")


SKILLS = (
    leveled(
        "5.NF.B.7c",
        "fractions/unit-division-stories",
        _("Word problems dividing with unit fractions"),
        OF_UNIT_DIVISION,
        story=Variant(draw_unit, unit_story),
        calculation=Variant(draw_unit, unit_calculation, levels=(HARD,)),
    ),
    leveled(
        "6.NS.A.1",
        "fractions/quotient-stories",
        _("Fraction division word problems"),
        [MULTIPLIED, SWAPPED, BOTH_FLIPPED],
        story=Variant(draw_quotient, quotient_story),
        calculation=Variant(draw_quotient, quotient_calculation, levels=(EASY, MIDDLE)),
    ),
)
