"""Fractions: from simplifying to mixed numbers."""

from fractions import Fraction
from math import gcd, lcm
from random import Random
from typing import Any

from app.engine.messages import Text, _, all_of, any_of
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.parts import Parts, PartsCompared
from app.engine.quiz.kinds.number import FRACTION, MIXED, SIMPLEST, Number, mixed
from app.engine.quiz.levels import level_quiz
from app.engine.quiz.skill import Exercise, Variant, drawn, varied
from app.engine.skills.expressions import OPERATIONS

TOP_ONLY = Mistake(
    "top-only", _("Only the top divided"), _("Divide the top and the bottom by the same number.")
)
BIGGER_BOTTOM = Mistake(
    "bigger-bottom",
    _("A larger denominator taken for larger"),
    _("The more parts a whole is cut into, the smaller each one is."),
)
BOTTOMS_ADDED = Mistake(
    "denominators-added",
    _("The denominators added"),
    _("A denominator is the size of the parts. Make the sizes equal, and add only the tops."),
)
BOTTOMS_SUBTRACTED = Mistake(
    "denominators-subtracted",
    _("The denominators subtracted"),
    _("Make the denominators equal, and subtract only the tops."),
)
TOPS_KEPT = Mistake(
    "tops-kept",
    _("The tops left as they were"),
    _("When you multiply a denominator, multiply its top by the same number."),
)
NOT_FLIPPED = Mistake(
    "not-flipped", _("Multiplied without flipping"), _("To divide, flip the second fraction first.")
)
FIRST_FLIPPED = Mistake(
    "first-flipped",
    _("The wrong fraction flipped"),
    _("Flip the one that you divide by: the second."),
)
CROSSED = Mistake(
    "cross-multiplied", _("Multiplied crosswise"), _("Multiply top by top, and bottom by bottom.")
)
APART = Mistake(
    "multiplied-apart",
    _("Wholes and parts multiplied apart"),
    _("Turn each mixed number into one fraction before you multiply."),
)
NOT_BORROWED = Mistake(
    "not-borrowed",
    _("The smaller part taken from the larger"),
    _("If the first part is too small, break up one of the wholes."),
)
BOTTOMS = (2, 3, 4, 5, 6, 8, 9, 10, 12)


def proper(rng: Random) -> list[int]:
    bottom = rng.choice(BOTTOMS)
    return [rng.choice([top for top in range(1, bottom) if gcd(top, bottom) == 1]), bottom]


def pair(rng: Random) -> list[Any]:
    """Draw two fractions with different denominators, whose common one is small."""
    return drawn(lambda: proper(rng) + proper(rng), lambda a, b, c, d: b != d and lcm(b, d) <= 30)


def larger_first(rng: Random) -> list[Any]:
    a, b, c, d = pair(rng)
    return [a, b, c, d] if a * d > c * b else [c, d, a, b]


def strips(*fractions: tuple[int, int]) -> PartsCompared:
    return PartsCompared([Parts(top, bottom, label=f"{top}/{bottom}") for top, bottom in fractions])


def simplified(top: int, bottom: int) -> list[Text]:
    """Write the step that simplifies a result, if it needs one."""
    common, result = gcd(top, bottom), Fraction(top, bottom)
    if common == 1:
        return [_("That is {answer}", answer=top)] if bottom == 1 else []
    return [_("Divide the top and the bottom by {n}: {answer}", n=common, answer=str(result))]


def simplify(top: int, bottom: int, times: int) -> Exercise:
    big = top * times, bottom * times
    return Exercise(
        ask=_("Write this in its simplest form."),
        given=f"{big[0]}/{big[1]}",
        answer=Number(Fraction(top, bottom), SIMPLEST),
        steps=[
            _("The largest number that divides {a} and {b} is {n}.", a=big[0], b=big[1], n=times),
            *simplified(*big),
        ],
        slips={TOP_ONLY: Fraction(top, big[1])},
        step_figures=[strips(big, (top, bottom))],
    )


def renamed(a: int, b: int, c: int, d: int) -> tuple[int, int, int, Text]:
    """Return two fractions' tops over their common denominator, with that and the step."""
    common = lcm(b, d)
    first, second = a * common // b, c * common // d
    changes = (
        f"{top}/{bottom} = {new}/{common}"
        for top, bottom, new in ((a, b, first), (c, d, second))
        if bottom != common
    )
    step = _("Use the denominator {n}: {sums}", n=common, sums=all_of(changes))
    return first, second, common, step


def compare(a: int, b: int, c: int, d: int) -> Exercise:
    first, second, _common, step = renamed(a, b, c, d)
    (less, more), choices = sorted([first, second]), (f"{a}/{b}", f"{c}/{d}")
    smaller, larger = sorted([Fraction(a, b), Fraction(c, d)])
    return Exercise(
        ask=_("Which is larger?"),
        given=any_of(choices),
        answer=Number(larger, FRACTION, buttons=choices),
        steps=[
            step,
            _("{a} is more than {b}, so it is {answer}", a=more, b=less, answer=str(larger)),
        ],
        slips={BIGGER_BOTTOM: smaller} if smaller.denominator > larger.denominator else {},
        step_figures=[strips((a, b), (c, d))],
    )


def add(sign: str, a: int, b: int, c: int, d: int) -> Exercise:
    first, second, common, step = renamed(a, b, c, d)
    operate = OPERATIONS[sign]
    top, bottoms = int(operate(first, second)), BOTTOMS_ADDED if sign == "+" else BOTTOMS_SUBTRACTED
    sum_ = f"{first}/{common} {sign} {second}/{common} = {top}/{common}"
    return Exercise(
        given=f"{a}/{b} {sign} {c}/{d}",
        answer=Number(Fraction(top, common), FRACTION),
        steps=[step, sum_, *simplified(top, common)],
        slips={
            bottoms: Fraction(operate(a, c), operate(b, d)),
            TOPS_KEPT: Fraction(operate(a, c), common),
        },
        step_figures=[strips((a, b), (first, common), (c, d), (second, common))],
    )


def multiplied(a: int, b: int, c: int, d: int) -> list[Text]:
    sum_ = f"{a}/{b} × {c}/{d} = {a * c}/{b * d}"
    return [_("Multiply the tops, and the bottoms: {sum}", sum=sum_), *simplified(a * c, b * d)]


def multiply(a: int, b: int, c: int, d: int) -> Exercise:
    return Exercise(
        given=f"{a}/{b} × {c}/{d}",
        answer=Number(Fraction(a * c, b * d), FRACTION),
        steps=multiplied(a, b, c, d),
        slips={CROSSED: Fraction(a * d, b * c)},
    )


def divide(a: int, b: int, c: int, d: int) -> Exercise:
    return Exercise(
        given=f"{a}/{b} ÷ {c}/{d}",
        answer=Number(Fraction(a * d, b * c), FRACTION),
        steps=[
            _("Dividing by {a} is multiplying by {b}.", a=f"{c}/{d}", b=f"{d}/{c}"),
            *multiplied(a, b, d, c),
        ],
        slips={NOT_FLIPPED: Fraction(a * c, b * d), FIRST_FLIPPED: Fraction(b * c, a * d)},
    )


def draw_mixed(rng: Random) -> list[Any]:
    sign, small = rng.choice("+−×"), rng.randint(1, 2)
    parts = drawn(lambda: pair(rng), lambda a, b, c, d: b * d <= 20 or (sign != "×" and b < 9))
    return [sign, small + rng.randint(1, 2), small, *parts]


def with_mixed(sign: str, whole: int, other: int, a: int, b: int, c: int, d: int) -> Exercise:
    part, others_part, tops = Fraction(a, b), Fraction(c, d), (whole * b + a, b, other * d + c, d)
    first, second = whole + part, other + others_part
    result = OPERATIONS[sign](first, second)
    sums = all_of(f"{mixed(each)} = {each}" for each in (first, second))
    steps: list[Text] = [_("As fractions, {sums}", sums=sums)]
    steps += multiplied(*tops) if sign == "×" else add(sign, *tops).steps
    if result > 1 and result % 1:
        steps.append(_("As a mixed number, that is {answer}", answer=mixed(result)))
    slips = {
        "+": {BOTTOMS_ADDED: whole + other + Fraction(a + c, b + d)},
        "−": {NOT_BORROWED: whole - other + abs(part - others_part)},
        "×": {APART: whole * other + part * others_part},
    }
    return Exercise(
        given=f"{mixed(first)} {sign} {mixed(second)}",
        answer=Number(result, MIXED),
        steps=steps,
        slips=slips[sign],
    )


GAME = level_quiz(
    slug="fractions",
    title=_("Fractions"),
    tagline=_("Simplify, compare and calculate."),
    how_to_play=(_("Type a fraction as 3/4, and a mixed number as 1 3/4."),),
    levels=(
        varied(
            "fractions/simplify",
            _("Simplify and compare"),
            [TOP_ONLY, BIGGER_BOTTOM],
            simplify=Variant(lambda rng: [*proper(rng), rng.randint(2, 5)], simplify),
            compare=Variant(pair, compare),
        ),
        varied(
            "fractions/add",
            _("Add and subtract"),
            [BOTTOMS_ADDED, BOTTOMS_SUBTRACTED, TOPS_KEPT],
            add=Variant(lambda rng: ["+", *pair(rng)], add),
            subtract=Variant(lambda rng: ["−", *larger_first(rng)], add),
        ),
        varied(
            "fractions/multiply",
            _("Multiply and divide"),
            [CROSSED, NOT_FLIPPED, FIRST_FLIPPED],
            multiply=Variant(pair, multiply),
            divide=Variant(pair, divide),
        ),
        varied(
            "fractions/mixed",
            _("Mixed numbers"),
            [BOTTOMS_ADDED, NOT_BORROWED, APART],
            mixed=Variant(draw_mixed, with_mixed),
        ),
    ),
)
