"""Converting units by ratio reasoning."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.number_system.writing import worked
from app.engine.formatting import in_digits, plain
from app.engine.measures import units
from app.engine.measures.units import CM, FT, IN, KG, KM, LB, LITER, MI, ML, OZ, G, M
from app.engine.messages import Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import HARD, MIDDLE, Exercise, Variant, drawn, leveled

WRONG_WAY = Mistake(
    "converted-wrong-way",
    _("Converted the wrong way"),
    _("It takes more of a small unit, and fewer of a large one."),
)
NOT_CONVERTED = Mistake(
    "not-converted",
    _("Different units used together"),
    _("Put both amounts in the same unit before you divide."),
)
WITHIN = (
    (FT, IN),
    (units.YD, FT),
    (LB, OZ),
    (units.GALLON, units.QUART),
    (M, CM),
    (KM, M),
    (KG, G),
    (LITER, ML),
)
BETWEEN = ((IN, CM, "2.54"), (MI, KM, "1.6"), (KG, LB, "2.2"), (units.GALLON, LITER, "3.8"))
FACTS = (
    *((large, small, large.holds(small)) for large, small in WITHIN),
    *((large, small, Fraction(holds)) for large, small, holds in BETWEEN),
)
"""A large unit, a small one, and how many of it the large one holds. A fact's place is stored."""
PORTIONS = (
    (_("A ribbon is {whole} long. How many pieces of {each} can you cut?"), M, CM, (20, 25, 50)),
    (_("A jug holds {whole}. How many glasses of {each} does it fill?"), LITER, ML, (200, 250)),
    (_("A board is {whole} long. How many pieces of {each} can you cut?"), FT, IN, (3, 4, 6, 8)),
    (_("A baker has {whole} of dough. How many rolls of {each} is that?"), KG, G, (50, 100, 125)),
    (_("You have {whole} of nuts. How many bags of {each} can you fill?"), LB, OZ, (4, 6, 8, 12)),
)
"""Each story, its two units, and the sizes that a portion can have."""
USE = _("Use this fact: {fact}")
TO_SMALL = _("The new unit is smaller, so multiply: {sum}")
TO_LARGE = _("The new unit is larger, so divide: {sum}")


def draw_amount(level: int, rng: Random) -> list[Any]:
    """Draw an amount of a large unit. A hard one goes between metric and US units."""
    if level == HARD:
        fact, amount = rng.randrange(len(WITHIN), len(FACTS)), Fraction(rng.randrange(5, 51, 5))
    else:
        fact = rng.randrange(len(WITHIN))
        amount = (
            Fraction(rng.randrange(3, 20, 2), 2) if level == MIDDLE else Fraction(rng.randint(2, 9))
        )
    return [fact, str(plain(amount)), rng.random() < 0.5]


def convert(fact: int, stored: str, is_to_small: bool) -> Exercise:
    (large, small, holds), few = FACTS[fact], Fraction(stored)
    many, sign = few * holds, "=" if holds == large.holds(small) else "≈"
    (start, old), (end, new) = [(few, large), (many, small)][:: 1 if is_to_small else -1]
    step, way = (TO_SMALL, "×") if is_to_small else (TO_LARGE, "÷")
    known: Text = joined([large.of(1), sign, small.of(holds)])
    return Exercise(
        ask=joined([_("What number is missing?"), USE.format(fact=known)]),
        given=joined([old.of(start), sign, new.of("?")]),
        answer=Quantity(end, new),
        steps=[
            _("The two units are always in the same ratio: {fact}", fact=known),
            step.format(sum=worked(start, way, holds, in_digits)),
        ],
        step_figures=[DataTable([[1, few], [holds, many]], side=[large.label, small.label])],
        slips={WRONG_WAY: start / holds if is_to_small else start * holds},
    )


def draw_portions(level: int, rng: Random) -> list[Any]:
    """Draw a whole, in halves of the large unit, and a portion that fits it exactly."""
    _story, large, small, sizes = PORTIONS[wording := rng.randrange(len(PORTIONS))]
    numbers = drawn(
        lambda: [2 * rng.randint(2, 4) - (level == HARD), rng.choice(sizes)],
        lambda halves, each: halves * large.holds(small) % (2 * each) == 0,
    )
    return [wording, *numbers]


def portions(wording: int, halves: int, each: int) -> Exercise:
    (story, large, small, _sizes), whole = PORTIONS[wording], Fraction(halves, 2)
    holds = large.holds(small)
    known = joined([large.of(1), "=", small.of(holds)])
    ask = story.format(whole=large.named(whole), each=small.named(each))
    return Exercise(
        ask=joined([ask, USE.format(fact=known) if holds % 10 else ""]),
        answer=Number(whole * holds / each, COUNT),
        steps=[
            _("First use the same unit: {fact}", fact=known),
            TO_SMALL.format(sum=worked(whole, "×", holds, in_digits)),
            _("See how many portions fit: {sum}").format(
                sum=worked(whole * holds, "÷", each, in_digits)
            ),
        ],
        slips={NOT_CONVERTED: lambda given: given in {whole / each, each / whole}},
    )


SKILLS = (
    leveled(
        "6.RP.A.3d",
        "rates/convert-units",
        _("Convert units with ratios"),
        [WRONG_WAY, NOT_CONVERTED],
        convert=Variant(draw_amount, convert),
        portions=Variant(draw_portions, portions, levels=(MIDDLE, HARD)),
    ),
)
