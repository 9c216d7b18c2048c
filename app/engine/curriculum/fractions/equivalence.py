"""Equivalent fractions, and why they are equal."""

from fractions import Fraction
from random import Random
from typing import Any, Literal

from app.engine.curriculum.fractions.mistakes import SAME_ADDED, TOP_KEPT
from app.engine.curriculum.fractions.writing import (
    BOTH_TIMES,
    THE_ANSWER,
    WHAT_NUMBER,
    bars,
    gap_in,
)
from app.engine.messages import _, all_of
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.parts import Parts, PartsCompared
from app.engine.quiz.kinds.choose import Choose, ChooseAll
from app.engine.quiz.kinds.notations import over
from app.engine.quiz.kinds.number import SIMPLEST, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.skills.fractions import BIGGER_BOTTOM

BOTTOM_KEPT = Mistake(
    "denominator-kept",
    _("The denominator left as it was"),
    _("Multiply or divide the top and the bottom by the same number."),
)
FINER = {2: (4, 6, 8, 10, 12), 3: (6, 12), 4: (8, 12), 5: (10,), 6: (12,)}
"""The denominators of grade 4 into which each can be cut, apart from 100."""
CHANGES = {
    (True, True): _("There are more, and they are smaller"),
    (True, False): _("There are more, and they are larger"),
    (False, False): _("There are fewer, and they are larger"),
    (False, True): _("There are fewer, and they are smaller"),
}
"""By whether there are more parts, and whether they are smaller."""


def finer(few: int, level: int) -> tuple[int, ...]:
    return FINER[few] + (100,) * (level == HARD and 100 % few == 0)


def draw_pair(level: int, rng: Random) -> list[Any]:
    """Draw two equal fractions. An easy pair has the larger parts first."""
    few, many = rng.choice([(few, many) for few in FINER for many in finer(few, level)])
    top = rng.randint(1, few - 1) + few * (level == HARD and rng.random() < 0.4)
    pairs = [(top, few), (top * many // few, many)]
    first, second = pairs if level == EASY else rng.sample(pairs, 2)
    return [*first, *second]


def draw_missing(level: int, rng: Random) -> list[Any]:
    return [*draw_pair(level, rng), level == EASY or rng.random() < 0.5, level == EASY]


def scaled(old: int, new: int) -> str:
    return f"{old} × {new // old} = {new}" if new > old else f"{old} ÷ {old // new} = {new}"


def missing(a: int, b: int, c: int, d: int, is_top: bool, has_picture: bool) -> Exercise:
    tops, bottoms = scaled(a, c), scaled(b, d)
    if is_top:
        given, answer, slips = f"?/{d}", c, {TOP_KEPT: a, SAME_ADDED: a + d - b}
        steps = [
            _("See how the denominator changes: {sum}", sum=bottoms),
            _("Do the same to the numerator: {sum}", sum=tops),
        ]
    else:
        given, answer, slips = f"{c}/?", d, {BOTTOM_KEPT: b, SAME_ADDED: b + c - a}
        steps = [
            _("See how the numerator changes: {sum}", sum=tops),
            _("Do the same to the denominator: {sum}", sum=bottoms),
        ]
    return Exercise(
        ask=WHAT_NUMBER,
        given=f"{a}/{b} = {given}",
        figure=bars((a, b), (0, d), is_labeled=False) if has_picture else None,
        answer=gap_in(given, answer),
        steps=steps,
        step_figures=[bars((a, b), (c, d))] if max(b, d) < 100 else [],
        slips=slips,
    )


def draw_several(level: int, rng: Random) -> list[Any]:
    """Draw a fraction, and four others that are equal to it or come of a mistake."""
    b = rng.choice([2, 3, 4] + [5] * (level == HARD))
    a = rng.randint(1, b - 1)
    pool = [[top, d] for d in finer(b, level) for top in (a * d // b, a, a + d - b)]
    others = drawn(lambda: rng.sample(pool, 4), lambda *it: any(a * d == b * c for c, d in it))
    return [a, b, sorted(others)]


def all_equal(a: int, b: int, others: list[list[int]]) -> Exercise:
    equal = [(c, d) for c, d in others if a * d == b * c]
    wrong = [
        {TOP_KEPT if c == a else SAME_ADDED: f"{c}/{d}"} for c, d in others if (c, d) not in equal
    ]
    answer = ChooseAll([f"{c}/{d}" for c, d in equal], *wrong)
    return Exercise(
        ask=_("Which fractions are equal to {fraction}?", fraction=f"{a}/{b}"),
        answer=answer,
        steps=[
            *(
                BOTH_TIMES.format(times=d // b, sum=f"{a}/{b} = {a * d // b}/{d}")
                for d in sorted({d for _top, d in others})
            ),
            THE_ANSWER.format(answer=answer.right),
        ],
        step_figures=[bars((a, b), *((c, d) for c, d in equal if d < 100))],
    )


def draw_recut(level: int, rng: Random) -> list[Any]:
    a, b, _c, d = draw_pair(EASY, rng)
    return [a + b * (level == HARD), b, d // b, level == EASY]


def recut(a: int, b: int, times: int, shows_cuts: bool) -> Exercise:
    c, d = a * times, b * times
    before, after = Parts(a, b, "grid", rows=1), Parts(c, d, "grid", rows=times)
    ask = _("Cut each part into {times} equal pieces. Write {fraction} with the new pieces.")
    return Exercise(
        ask=ask.format(times=times, fraction=f"{a}/{b}"),
        figure=PartsCompared([before, after]) if shows_cuts else before,
        answer=Number(Fraction(a, b), over(d)._replace(hint=SIMPLEST.hint)),
        steps=[
            _("Count the pieces in one whole: {sum}", sum=scaled(b, d)),
            _("Count the shaded pieces: {sum}", sum=scaled(a, c)),
            _("The same area is shaded, so {sum}", sum=f"{a}/{b} = {c}/{d}"),
        ],
        step_figures=[after],
        slips={
            TOP_KEPT: Fraction(a, d),
            BOTTOM_KEPT: Fraction(c, b),
            SAME_ADDED: Fraction(a + times, b + times),
        },
    )


def draw_reason(level: int, rng: Random) -> list[Any]:
    return [*draw_pair(MIDDLE, rng), rng.choice(["bar", "circle"]) if level != HARD else ""]


def reason(a: int, b: int, c: int, d: int, shape: Literal["bar", "circle", ""]) -> Exercise:
    is_finer, times = d > b, max(b, d) // min(b, d)
    model = PartsCompared([Parts(*each, shape or "bar") for each in ((a, b), (c, d))])
    answer = Choose(CHANGES[is_finer, is_finer], {BIGGER_BOTTOM: CHANGES[is_finer, not is_finer]})
    change = (
        _("Each part is cut into {times} smaller ones: {sums}")
        if is_finer
        else _("Every {times} parts are joined into a larger one: {sums}")
    )
    return Exercise(
        ask=_("These fractions are equal. How are the parts of the second one different?"),
        given=f"{a}/{b} = {c}/{d}",
        figure=model if shape else None,
        answer=answer.among(*CHANGES.values()),
        steps=[
            change.format(times=times, sums=all_of([scaled(a, c), scaled(b, d)])),
            THE_ANSWER.format(answer=answer.right),
        ],
        step_figures=[model],
    )


SKILLS = (
    leveled(
        "4.NF.A.1",
        "fractions/why-equivalent",
        _("Show why fractions are equivalent"),
        [TOP_KEPT, BOTTOM_KEPT, SAME_ADDED, BIGGER_BOTTOM],
        recut=Variant(draw_recut, recut),
        reason=Variant(draw_reason, reason),
    ),
    leveled(
        "4.NF.A.1",
        "fractions/equivalents",
        _("Make equivalent fractions"),
        [TOP_KEPT, BOTTOM_KEPT, SAME_ADDED],
        missing=Variant(draw_missing, missing),
        several=Variant(draw_several, all_equal, levels=(MIDDLE, HARD)),
    ),
)
