"""Equal fractions, and comparing by the size of the parts."""

from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.fractions.mistakes import (
    SAME_ADDED,
    SAME_TOPS,
    SIGN_TURNED,
    TOP_KEPT,
    WHOLES_IGNORED,
)
from app.engine.curriculum.fractions.two_wholes import LENGTHS, of_two_ropes
from app.engine.curriculum.fractions.writing import (
    SAME_SIZE,
    SO,
    WHAT_NUMBER,
    WHICH_SIGN,
    bars,
    gap_in,
)
from app.engine.messages import Text, _
from app.engine.quiz.figures.number_line import NumberLine
from app.engine.quiz.kinds.choose import Choose, comparison, sign_between
from app.engine.quiz.kinds.on_line import OnLine
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.skills.fractions import BIGGER_BOTTOM

CUT_FINER = ((2, 4), (2, 6), (2, 8), (3, 6), (4, 8))
"""Pairs of denominators."""


def draw_equal(level: int, rng: Random) -> list[Any]:
    """Draw two equal fractions, and whether they come with a picture."""
    few, many = rng.choice(CUT_FINER)
    top = rng.randint(1, few + (level == HARD))
    pairs = [(top, few), (top * many // few, many)]
    first, second = pairs if level == EASY else rng.sample(pairs, 2)
    return [*first, *second, level != HARD]


def large_and_small(b: int, d: int) -> Text:
    few, many = sorted([b, d])
    cut = _("Each large part is the same as {times} small ones: {sum}", times=many // few)
    return cut.format(sum=f"1/{few} = {many // few}/{many}")


def same_length(a: int, b: int, c: int, d: int) -> dict[str, Any]:
    """Show why two fractions are equal, as an exercise's steps and their figure."""
    return {
        "steps": [
            large_and_small(b, d),
            _("The same length is shaded, so {sum}", sum=f"{a}/{b} = {c}/{d}"),
        ],
        "step_figures": [bars((a, b), (c, d))],
    }


def missing_top(a: int, b: int, c: int, d: int, has_picture: bool) -> Exercise:
    return Exercise(
        ask=WHAT_NUMBER,
        given=f"{a}/{b} = ?/{d}",
        figure=bars((a, b), (0, d), is_labeled=False) if has_picture else None,
        answer=gap_in(f"?/{d}", c),
        slips={TOP_KEPT: a} | ({SAME_ADDED: a + d - b} if d > b else {}),
        **same_length(a, b, c, d),
    )


def which_equal(a: int, b: int, c: int, d: int, has_picture: bool) -> Exercise:
    wrong = {TOP_KEPT: f"{a}/{d}"} | ({SAME_ADDED: f"{a + d - b}/{d}"} if d > b > a else {})
    return Exercise(
        ask=_("Which fraction is equal to {fraction}?", fraction=f"{a}/{b}"),
        figure=bars((a, b)) if has_picture else None,
        answer=Choose(f"{c}/{d}", wrong, f"{c}/{b}", f"{c + 1}/{d}"),
        **same_length(a, b, c, d),
    )


def draw_point(level: int, rng: Random) -> list[Any]:
    """Draw two equal fractions below 1, and whether every tick has its number."""
    return drawn(lambda: draw_equal(level, rng), lambda a, b, c, d, is_labeled: a < b and d > 2)


def same_point(a: int, b: int, c: int, d: int, is_labeled: bool) -> Exercise:
    line, place = NumberLine(0, 1, Fraction(1, d), notation="fraction"), Fraction(a, b)
    return Exercise(
        ask=_("Mark the point that is equal to {fraction}.", fraction=f"{a}/{b}"),
        answer=OnLine(place, line if is_labeled else replace(line, labeled=[0, 1]), is_given=True),
        steps=[
            large_and_small(b, d),
            _("They are at the same point, so {sum}", sum=f"{a}/{b} = {c}/{d}"),
        ],
        step_figures=[replace(line, points={f"{a}/{b}": place})],
        slips={TOP_KEPT: Fraction(a, d)} if a <= d else {},
    )


def draw_alike(level: int, rng: Random) -> list[Any]:
    """Draw two fractions with one denominator or, unless they are easy, with one numerator."""
    if level == EASY or rng.random() < 0.3:
        bottom = rng.choice([3, 4, 6, 8])
        a, c = rng.choices(range(1, bottom + 1), k=2)
        return [a, bottom, c, bottom, level != HARD]
    b, d = rng.sample([2, 3, 4, 6, 8], 2)
    top = rng.randint(1, min(b, d))
    return [top, b, top, d, level != HARD]


def compare(a: int, b: int, c: int, d: int, has_picture: bool) -> Exercise:
    left, right = Fraction(a, b), Fraction(c, d)
    if b == d:
        why = SAME_SIZE.format(sum=f"{a} {sign_between(a, c)} {c}")
        wrong = {SIGN_TURNED: sign_between(right, left)} if a != c else {}
    else:
        why = _(
            "The more parts in a whole, the smaller each is: {sum}",
            sum=f"1/{max(b, d)} < 1/{min(b, d)}",
        )
        wrong = {BIGGER_BOTTOM: sign_between(b, d), SAME_TOPS: sign_between(a, c)}
    return Exercise(
        ask=WHICH_SIGN,
        given=f"{a}/{b} ? {c}/{d}",
        figure=bars((a, b), (c, d)) if has_picture else None,
        answer=(answer := comparison(left, right, wrong)),
        steps=[why, SO.format(sum=f"{a}/{b} {answer.right} {c}/{d}")],
        step_figures=[bars((a, b), (c, d))],
    )


def draw_ropes(level: int, rng: Random) -> list[Any]:
    """Draw what is known of two ropes, and a fraction of each. Only if hard is nothing known."""
    lengths = rng.choice(LENGTHS if level == HARD else LENGTHS[:-1])
    a, b, c, d = drawn(
        lambda: draw_alike(level, rng)[:4], lambda a, b, c, d: a < b and c < d and (a, b) != (c, d)
    )
    if lengths == "same" and rng.random() < 0.3:
        c, d = a, b
    return [lengths, a, b, c, d, level == EASY]


def ropes(lengths: str, a: int, b: int, c: int, d: int, has_picture: bool) -> Exercise:
    worked = of_two_ropes(lengths, f"{a}/{b}", f"{c}/{d}", compare(a, b, c, d, False))
    return replace(worked, figure=worked.step_figures[0]) if has_picture else worked


SKILLS = (
    leveled(
        "3.NF.A.3ab",
        "fractions/simple-equivalents",
        _("Find equal fractions"),
        [TOP_KEPT, SAME_ADDED],
        missing=Variant(draw_equal, missing_top),
        choose=Variant(draw_equal, which_equal, levels=(MIDDLE, HARD)),
        line=Variant(draw_point, same_point),
    ),
    leveled(
        "3.NF.A.3d",
        "fractions/compare-alike",
        _("Compare with the same numerator or denominator"),
        [SIGN_TURNED, BIGGER_BOTTOM, SAME_TOPS],
        compare=Variant(draw_alike, compare),
    ),
    leveled(
        "3.NF.A.3d",
        "fractions/same-whole",
        _("Fractions of different wholes"),
        [WHOLES_IGNORED, BIGGER_BOTTOM, SAME_TOPS],
        ropes=Variant(draw_ropes, ropes),
    ),
)
