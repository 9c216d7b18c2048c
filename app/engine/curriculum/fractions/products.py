"""Multiplying a whole number, a fraction or a mixed number by a fraction."""

from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.fractions.mistakes import ADDED_FOR_TIMES, OTHER_PARTS, UPSIDE_DOWN
from app.engine.curriculum.fractions.writing import (
    PUT_TOGETHER,
    THE_ANSWER,
    USUAL,
    any_form,
    equation,
    proper,
)
from app.engine.messages import Text, _, all_of
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.arrays import AreaModel
from app.engine.quiz.figures.overlap import Overlap
from app.engine.quiz.figures.tapes import Tape, TapeDiagram
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.number import mixed
from app.engine.quiz.question import Figure
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.skills.fractions import APART, CROSSED

ONE_PART_ONLY = Mistake(
    "one-part-only",
    _("Only one part found"),
    _("The numerator says how many of those parts to take."),
)
SAME_BOTTOM_KEPT = Mistake(
    "denominator-not-multiplied",
    _("The denominator kept, as in a sum"),
    _("A part of a part is smaller. Multiply the denominators too."),
)
HALF_DONE = Mistake(
    "part-of-mixed-multiplied",
    _("Only a part of the mixed number multiplied"),
    _("Turn each mixed number into one fraction before you multiply."),
)
SMALL = (2, 3, 4, 5, 6)


def draw_part_of(level: int, rng: Random) -> list[Any]:
    """Draw a fraction and a whole number, which its denominator divides unless it is hard."""
    top, bottom = drawn(lambda: proper(rng, SMALL if level == EASY else USUAL), lambda a, b: a > 1)
    amount = bottom * rng.randint(2, 6 + 3 * level)
    if level == HARD:
        amount = rng.choice([each for each in range(2, 13) if each % bottom and each != top])
    return [top, bottom, amount, level == EASY]


def part_of(top: int, bottom: int, amount: int, has_picture: bool) -> Exercise:
    one, value = Fraction(amount, bottom), Fraction(top * amount, bottom)
    answer = any_form(value)
    taken = equation(f"{top} × {one}", value, answer.right)
    return Exercise(
        given=f"{top}/{bottom} × {amount}",
        figure=TapeDiagram([Tape([""] * bottom, amount, shaded=top)]) if has_picture else None,
        answer=answer,
        steps=[
            _(
                "Find one of the {parts} equal parts: {sum}",
                parts=bottom,
                sum=f"{amount} ÷ {bottom} = {one}",
            ),
            _("Take {parts} of those parts: {sum}", parts=top, sum=taken),
        ],
        step_figures=[TapeDiagram([Tape([str(one)] * bottom, amount, shaded=top)])],
        slips={ONE_PART_ONLY: one, UPSIDE_DOWN: Fraction(amount * bottom, top)},
    )


def same_operations(top: int, bottom: int, amount: int, has_picture: bool) -> Exercise:
    answer = Choose(
        f"{top} × {amount} ÷ {bottom}",
        {UPSIDE_DOWN: f"{bottom} × {amount} ÷ {top}"},
        f"{amount} ÷ {top} ÷ {bottom}",
        f"{top} × {bottom} ÷ {amount}",
    )
    worked = part_of(top, bottom, amount, has_picture)
    return replace(
        worked,
        ask=_("Which of these is equal to {fraction}?", fraction=worked.given),
        given="",
        answer=answer,
        steps=[
            _("The denominator splits the number into parts. The numerator says how many to take."),
            THE_ANSWER.format(answer=answer.right),
        ],
        slips={},
    )


def multiplied(a: int, b: int, c: int, d: int) -> Text:
    """Write the step that multiplies two fractions, and ends in the simplest mixed number."""
    value = Fraction(a * c, b * d)
    forms = equation(f"{a}/{b} × {c}/{d}", f"{a * c}/{b * d}", value, mixed(value))
    return _("Multiply the tops, and the bottoms: {sum}", sum=forms)


def as_fractions(*numbers: Fraction) -> list[Text]:
    """Write the step that turns whole and mixed numbers into fractions, if there are any."""
    sums = [f"{mixed(n)} = {n.numerator}/{n.denominator}" for n in numbers if n >= 1]
    return [_("As fractions, {sums}", sums=all_of(dict.fromkeys(sums)))] if sums else []


def pieces_of(number: Fraction) -> list[Fraction]:
    """Split a number into its wholes and its fraction, leaving out either if it is 0."""
    return [Fraction(each) for each in divmod(number, 1) if each]


def model_of(first: Fraction, second: Fraction, *, is_filled: bool = True) -> Figure:
    """Show a product as a part of a part or, if it has wholes, as the areas of its pieces."""
    if max(first, second) < 1:
        return Overlap(first.as_integer_ratio(), second.as_integer_ratio())
    side, top = pieces_of(first), pieces_of(second)
    inside = [[str(row * column) if is_filled else "?" for column in top] for row in side]
    return AreaModel([*map(str, top)], [*map(str, side)], inside)


def product_steps(first: Fraction, second: Fraction) -> list[Text]:
    """Work out a product in a way that accounts for the pieces of its model."""
    (a, b), (c, d) = first.as_integer_ratio(), second.as_integer_ratio()
    if second < 1:
        return [
            _("Count the pieces in one whole: {sum}", sum=f"{b} × {d} = {b * d}"),
            _("Count the darkest pieces: {sum}", sum=f"{a} × {c} = {a * c}"),
            multiplied(a, b, c, d),
        ]
    pieces = [(row, column) for row in pieces_of(first) for column in pieces_of(second)]
    total = equation(" + ".join(str(x * y) for x, y in pieces), mixed(first * second))
    if b == 1:
        each = all_of(f"{x} × {y} = {x * y}" for x, y in pieces)
        return [_("Multiply each piece: {sums}", sums=each), PUT_TOGETHER.format(sum=total)]
    check = _("The pieces of the model add up to the same: {sum}", sum=total)
    return [*as_fractions(first, second), multiplied(a, b, c, d), check]


def product(a: int, b: int, c: int, d: int, has_picture: bool = False) -> Exercise:
    """Work out a/b × c/d, shown as mixed numbers. The first is over 1 only if both are."""
    first, second = Fraction(a, b), Fraction(c, d)
    (whole, part), (other, others_part) = divmod(first, 1), divmod(second, 1)
    slips = {ADDED_FOR_TIMES: first + second}
    if not other:
        slips[CROSSED] = first / second
        slips |= {SAME_BOTTOM_KEPT: Fraction(a * c, b)} if b == d else {}
    elif whole and part:
        slips[APART] = whole * other + part * others_part
    else:
        slips[HALF_DONE] = whole * other + others_part if whole else other + part * others_part
    return Exercise(
        given=f"{mixed(first)} × {mixed(second)}",
        figure=model_of(first, second, is_filled=False) if has_picture else None,
        answer=any_form(first * second),
        steps=product_steps(first, second),
        step_figures=[model_of(first, second)],
        slips=slips,
    )


def draw_fractions(level: int, rng: Random) -> list[Any]:
    """Draw two fractions. A hard pair has no unit fraction, and its product can be simplified."""

    def suits(a: int, b: int, c: int, d: int) -> bool:
        return level != HARD or (min(a, c) > 1 and Fraction(a * c, b * d).denominator < b * d)

    bottoms = (SMALL, (*SMALL, 8), (*USUAL, 9))[level]
    return [*drawn(lambda: proper(rng, bottoms) + proper(rng, bottoms), suits), level == EASY]


def draw_model(level: int, rng: Random) -> list[Any]:
    """Draw two different fractions whose product is none that the unshaded parts give."""
    return drawn(
        lambda: proper(rng, SMALL[1:]) + proper(rng, SMALL[1:]),
        lambda a, b, c, d: (a, b) != (c, d) and a * c != (b - a) * (d - c),
    )


def which_product(a: int, b: int, c: int, d: int) -> Exercise:
    answer = Choose(
        f"{a}/{b} × {c}/{d}",
        {OTHER_PARTS: f"{b - a}/{b} × {d - c}/{d}"},
        f"{b - a}/{b} × {c}/{d}",
        f"{a}/{b} × {d - c}/{d}",
    )
    shaded = _("The shaded columns are {first} of the square, and the shaded rows are {second}.")
    return Exercise(
        ask=_("Which product does the darkest part show?"),
        figure=Overlap((a, b), (c, d), is_labeled=False),
        answer=answer,
        steps=[
            shaded.format(first=f"{a}/{b}", second=f"{c}/{d}"),
            _("They overlap in a part of a part: {sum}", sum=f"{answer.right} = {a * c}/{b * d}"),
        ],
        step_figures=[Overlap((a, b), (c, d))],
    )


def draw_mixed(level: int, rng: Random) -> list[Any]:
    """Draw a whole number, a fraction or a mixed number, by level, and then a mixed number."""
    first = ([rng.randint(2, 6), 1], proper(rng, SMALL), proper(rng, SMALL[:4], rng.randint(1, 2)))
    return [*first[level], *proper(rng, SMALL[:4], rng.randint(1, 3)), level == EASY]


SKILLS = (
    leveled(
        "5.NF.B.4a",
        "fractions/of-a-number",
        _("A fraction of a whole number"),
        [ONE_PART_ONLY, UPSIDE_DOWN],
        product=Variant(draw_part_of, part_of),
        operations=Variant(draw_part_of, same_operations, levels=(MIDDLE,)),
    ),
    leveled(
        "5.NF.B.4a",
        "fractions/of-a-fraction",
        _("Multiply two fractions"),
        [ADDED_FOR_TIMES, CROSSED, SAME_BOTTOM_KEPT, OTHER_PARTS],
        product=Variant(draw_fractions, product),
        model=Variant(draw_model, which_product, levels=(EASY, MIDDLE)),
    ),
    leveled(
        "5.NF.B.4a",
        "fractions/multiply-mixed",
        _("Multiply mixed numbers"),
        [ADDED_FOR_TIMES, HALF_DONE, APART],
        product=Variant(draw_mixed, product),
    ),
)
