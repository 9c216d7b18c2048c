"""A fraction as the result of dividing one whole number by another."""

from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.fractions.mistakes import MULTIPLIED, SWAPPED
from app.engine.curriculum.fractions.stories import FractionStory
from app.engine.curriculum.fractions.writing import (
    AS_FRACTION,
    AS_MIXED,
    SO,
    any_form,
    counted,
    equation,
    wholes_made,
)
from app.engine.measures.units import KM, LB, LITER, M
from app.engine.messages import _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.parts import Parts, PartsCompared
from app.engine.quiz.figures.tapes import Tape, TapeDiagram
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.notations import IMPROPER, MIXED_ONLY, shown_as
from app.engine.quiz.kinds.number import Number
from app.engine.quiz.question import Figure
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

REST_DROPPED = Mistake(
    "leftover-not-shared",
    _("What is left over not shared"),
    _("Share the remainder too. It gives each share a fraction more."),
)
REST_OVER_TOTAL = Mistake(
    "remainder-over-dividend",
    _("The remainder put over the wrong number"),
    _("The remainder is shared too, so the denominator is the number of shares."),
)
SHARED = _("Divide the amount by the number of equal shares: {sum}")
STORIES = {
    "waffles": FractionStory(
        _("{second} friends share {first} waffles equally. How many waffles does each one get?"),
        SHARED,
        (None, None, None),
    ),
    "rope": FractionStory(
        _("A rope is {first} long. You cut it into {second} equal pieces. How long is each piece?"),
        SHARED,
        (M, None, M),
    ),
    "rice": FractionStory(
        _("You fill {second} bags equally with {first} of rice. How much is in each bag?"),
        SHARED,
        (LB, None, LB),
    ),
    "relay": FractionStory(
        _("A relay race is {first} long. {second} runners share it equally. How far does each go?"),
        SHARED,
        (KM, None, KM),
    ),
    "plants": FractionStory(
        _(
            "You give {second} plants the same amount of water, {first} in all. "
            "How much does each get?"
        ),
        SHARED,
        (LITER, None, LITER),
    ),
}
MOST_BARS = 5


def draw_division(level: int, rng: Random) -> list[Any]:
    """Draw an amount and a number of shares. An easy share is under 1, and a hard one over 2."""

    def draw() -> list[Any]:
        shares = rng.randint(3, 8 if level == EASY else 10)
        low, high = ((2, min(shares, MOST_BARS)), (2, 2 * shares), (2 * shares, 5 * shares))[level]
        return [rng.randint(low, high), shares]

    return drawn(draw, lambda amount, shares: amount % shares)


def shared_out(amount: int, shares: int) -> Figure:
    if amount <= MOST_BARS:
        return PartsCompared([Parts(1, shares)] * amount)
    return TapeDiagram([Tape([""] * shares, amount, shaded=1)])


def share(amount: int, shares: int) -> Exercise:
    value, (wholes, rest) = Fraction(amount, shares), divmod(amount, shares)
    answer, given = any_form(value, counted(amount, shares)), f"{amount} ÷ {shares}"
    each = _("One share is {unit} of each of the {count} wholes.")
    slips = {SWAPPED: 1 / value}
    if wholes:
        slips |= {REST_DROPPED: Fraction(wholes), REST_OVER_TOTAL: wholes + Fraction(rest, amount)}
    return Exercise(
        given=given,
        answer=answer,
        steps=[
            each.format(unit=f"1/{shares}", count=amount),
            *([wholes_made(amount, shares)] if wholes else []),
            SO.format(sum=equation(given, f"{amount}/{shares}", answer.right)),
        ],
        step_figures=[shared_out(amount, shares)],
        slips=slips,
    )


def as_fraction(amount: int, shares: int, has_picture: bool) -> Exercise:
    value, worked = Fraction(amount, shares), share(amount, shares)
    return replace(
        worked,
        ask=AS_FRACTION,
        figure=shared_out(amount, shares) if has_picture else None,
        answer=Number(value, shown_as(f"{amount}/{shares}", IMPROPER)),
        steps=[worked.steps[0], SO.format(sum=f"{worked.given} = {amount}/{shares}")],
    )


def as_mixed(amount: int, shares: int) -> Exercise:
    answer = Number(Fraction(amount, shares), shown_as(counted(amount, shares), MIXED_ONLY))
    return replace(share(amount, shares), ask=AS_MIXED, answer=answer)


def as_division(amount: int, shares: int) -> Exercise:
    """Ask what a fraction means. One over 2 is shown as a mixed number."""
    fraction = counted(amount, shares) if amount > 2 * shares else f"{amount}/{shares}"
    answer = Choose(
        f"{amount} ÷ {shares}",
        {SWAPPED: f"{shares} ÷ {amount}", MULTIPLIED: f"{amount} × {shares}"},
        f"{amount % shares if amount > shares else 1} ÷ {shares}",
    )
    return Exercise(
        ask=_("Which of these is equal to {fraction}?", fraction=fraction),
        answer=answer,
        steps=[
            _("A fraction is its numerator divided by its denominator."),
            SO.format(sum=equation(fraction, f"{amount}/{shares}", answer.right)),
        ],
        step_figures=[shared_out(amount, shares)],
    )


def draw_pictured(level: int, rng: Random) -> list[Any]:
    return [*draw_division(level, rng), level == EASY]


def draw_story(level: int, rng: Random) -> list[Any]:
    return [rng.choice(list(STORIES)), *draw_division(level, rng)]


def story(key: str, amount: int, shares: int) -> Exercise:
    return STORIES[key].told(str(amount), str(shares), share(amount, shares))


SKILLS = (
    leveled(
        "5.NF.B.3",
        "fractions/as-division",
        _("Fractions as division"),
        [SWAPPED, MULTIPLIED, REST_DROPPED, REST_OVER_TOTAL],
        fraction=Variant(draw_pictured, as_fraction, levels=(EASY, MIDDLE)),
        mixed=Variant(draw_division, as_mixed, levels=(HARD,)),
        division=Variant(draw_division, as_division),
    ),
    leveled(
        "5.NF.B.3",
        "fractions/sharing-stories",
        _("Equal shares that are fractions"),
        [SWAPPED, REST_DROPPED, REST_OVER_TOTAL],
        story=Variant(draw_story, story),
    ),
)
