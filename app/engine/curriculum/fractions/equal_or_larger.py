"""Equal fractions, whole numbers as fractions, and comparing by the size of the parts."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.fractions.meaning import BOTTOMS
from app.engine.messages import _, ngettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.parts import Parts, PartsCompared
from app.engine.quiz.kinds.choose import Choose, comparison, sign_between
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled
from app.engine.skills.fractions import BIGGER_BOTTOM

TOP_KEPT = Mistake(
    "numerator-kept",
    _("The numerator left as it was"),
    _("Parts of another size need another count to cover the same amount."),
)
SAME_ADDED = Mistake(
    "same-added",
    _("The same number added to top and bottom"),
    _("That changes the amount. Look for the same length shaded."),
)
BOTTOM_COPIED = Mistake(
    "denominator-copied",
    _("The denominator taken for the answer"),
    _("The denominator is the number of parts in just one whole."),
)
ADDED_OR_TAKEN = Mistake(
    "added-or-subtracted",
    _("The two numbers added or subtracted"),
    _("Each whole is a group of equal parts. Think in groups."),
)
SAME_TOPS = Mistake(
    "same-numerators",
    _("Equal numerators taken for equal fractions"),
    _("The parts must be the same size, too."),
)
SIGN_TURNED = Mistake(
    "sign-turned", _("The sign turned around"), _("The open side faces the larger number.")
)
CUT_FINER = (((2, 4), (2, 6), (3, 6)), ((2, 8), (3, 6), (4, 8)), ((2, 6), (2, 8), (3, 6), (4, 8)))
"""Pairs of denominators, by level."""
WHAT_NUMBER = _("What number is missing?")
WHOLE_IS = _("One whole is {fraction}.")


def bars(*fractions: tuple[int, int], is_labeled: bool = True) -> PartsCompared:
    return PartsCompared([Parts(a, b, label=f"{a}/{b}" * is_labeled) for a, b in fractions])


def draw_equal(level: int, rng: Random) -> list[Any]:
    """Draw two equal fractions, and whether they come with a picture."""
    few, many = rng.choice(CUT_FINER[level])
    top = rng.randint(1, few + (level == HARD))
    pairs = [(top, few), (top * many // few, many)]
    first, second = pairs if level == EASY else rng.sample(pairs, 2)
    return [*first, *second, level != HARD]


def same_length(a: int, b: int, c: int, d: int) -> dict[str, Any]:
    """Show why two fractions are equal, as an exercise's steps and their figure."""
    (few, many), equation = sorted([b, d]), f"{a}/{b} = {c}/{d}"
    cut = _("Each large part is the same as {times} small ones: {sum}", times=many // few)
    return {
        "steps": [
            cut.format(sum=f"1/{few} = {many // few}/{many}"),
            _("The same length is shaded, so {sum}", sum=equation),
        ],
        "step_figures": [bars((a, b), (c, d))],
    }


def missing_top(a: int, b: int, c: int, d: int, has_picture: bool) -> Exercise:
    return Exercise(
        ask=WHAT_NUMBER,
        given=f"{a}/{b} = ?/{d}",
        figure=bars((a, b), (0, d), is_labeled=False) if has_picture else None,
        answer=Number(c, COUNT),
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


def draw_wholes(level: int, rng: Random) -> list[Any]:
    return [rng.randint(1 + level // 2, 3 + level), rng.choice([1, *BOTTOMS[level]]), level != HARD]


def in_wholes(wholes: int, bottom: int) -> dict[str, Any]:
    top = wholes * bottom
    total = ngettext("So {count} whole is {fraction}", "So {count} wholes are {fraction}", wholes)
    return {
        "steps": [
            WHOLE_IS.format(fraction=f"{bottom}/{bottom}"),
            _("Count all the parts: {sum}", sum=f"{wholes} × {bottom} = {top}"),
            total.format(fraction=f"{top}/{bottom}"),
        ],
        "step_figures": [Parts(top, bottom, "circle")],
    }


def to_fraction(wholes: int, bottom: int, has_picture: bool) -> Exercise:
    return Exercise(
        ask=WHAT_NUMBER,
        given=f"{wholes} = ?/{bottom}",
        figure=Parts(wholes * bottom, bottom, "circle") if has_picture else None,
        answer=Number(wholes * bottom, COUNT),
        slips={ADDED_OR_TAKEN: wholes + bottom} | ({BOTTOM_COPIED: bottom} if wholes > 1 else {}),
        **in_wholes(wholes, bottom),
    )


def to_wholes(wholes: int, bottom: int, has_picture: bool) -> Exercise:
    return Exercise(
        ask=_("What whole number is this equal to?"),
        given=f"{wholes * bottom}/{bottom}",
        figure=Parts(wholes * bottom, bottom, "circle") if has_picture else None,
        answer=Number(wholes),
        slips={BOTTOM_COPIED: bottom, ADDED_OR_TAKEN: (wholes - 1) * bottom},
        **in_wholes(wholes, bottom),
    )


def draw_alike(level: int, rng: Random) -> list[Any]:
    """Draw two fractions with one denominator or, unless they are easy, with one numerator."""
    if level == EASY or rng.random() < 0.3:
        bottom = rng.choice([3, 4, 6, 8])
        a, c = rng.sample(range(1, bottom + 1), 2)
        return [a, bottom, c, bottom, level != HARD]
    b, d = rng.sample([2, 3, 4, 6, 8], 2)
    top = rng.randint(1, min(b, d))
    return [top, b, top, d, level != HARD]


def compare(a: int, b: int, c: int, d: int, has_picture: bool) -> Exercise:
    left, right = Fraction(a, b), Fraction(c, d)
    if b == d:
        why = _(
            "The parts are the same size, so compare how many: {sum}",
            sum=f"{a} {sign_between(a, c)} {c}",
        )
        wrong = {SIGN_TURNED: sign_between(right, left)}
    else:
        why = _(
            "The more parts in a whole, the smaller each is: {sum}",
            sum=f"1/{max(b, d)} < 1/{min(b, d)}",
        )
        wrong = {BIGGER_BOTTOM: sign_between(b, d), SAME_TOPS: sign_between(a, c)}
    return Exercise(
        ask=_("Which sign makes this true?"),
        given=f"{a}/{b} ? {c}/{d}",
        figure=bars((a, b), (c, d)) if has_picture else None,
        answer=(answer := comparison(left, right, wrong)),
        steps=[why, _("So {sum}", sum=f"{a}/{b} {answer.right} {c}/{d}")],
        step_figures=[bars((a, b), (c, d))],
    )


SKILLS = (
    leveled(
        "3.NF.A.3ab",
        "fractions/simple-equivalents",
        _("Find equal fractions"),
        [TOP_KEPT, SAME_ADDED],
        missing=Variant(draw_equal, missing_top),
        choose=Variant(draw_equal, which_equal, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "3.NF.A.3c",
        "fractions/whole-numbers",
        _("Whole numbers as fractions"),
        [BOTTOM_COPIED, ADDED_OR_TAKEN],
        fraction=Variant(draw_wholes, to_fraction),
        whole=Variant(draw_wholes, to_wholes),
    ),
    leveled(
        "3.NF.A.3d",
        "fractions/compare-alike",
        _("Compare with the same numerator or denominator"),
        [SIGN_TURNED, BIGGER_BOTTOM, SAME_TOPS],
        compare=Variant(draw_alike, compare),
    ),
)
