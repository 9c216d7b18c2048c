"""Making multiplying easier: turning factors around, regrouping them, and breaking one apart."""

from random import Random
from typing import Any

from app.engine.curriculum.operations.facts import SO, WHAT_NUMBER
from app.engine.curriculum.operations.meaning import draw_either
from app.engine.curriculum.operations.mistakes import ADDED
from app.engine.formatting import formula
from app.engine.messages import _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.arrays import AreaModel, DotArray
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

RESULT_IN_GAP = Mistake(
    "result-in-gap",
    _("The whole answer put in the gap"),
    _("The = sign says that both sides are worth the same. Try your number in the gap."),
)
FACTOR_DROPPED = Mistake(
    "factor-dropped", _("A factor left out"), _("Use each of the three factors once.")
)
PART_NOT_MULTIPLIED = Mistake(
    "part-not-multiplied",
    _("Only one part multiplied"),
    _("Both parts have the same number of rows, so multiply both."),
)
NOT_SPLIT = Mistake(
    "whole-used-as-part",
    _("All of the number used as one part"),
    _("The two parts must add up to the number that you broke apart."),
)
PART_WORKED_OUT = Mistake(
    "part-worked-out",
    _("The value of the parentheses put in the gap"),
    _("Only one number in the parentheses is missing. Try your number in the gap."),
)
ANY_ORDER = _("Changing the order of the factors keeps the product.")
ANY_PAIR = _("You can multiply any two of the factors first.")
BREAK = _("Break {number} into two parts: {sum}")
OTHER_PART = _("Find the other part: {sum}")


def sides(*each: str) -> str:
    """Write an equation that a narrow screen breaks only at an = sign."""
    return " = ".join(map(formula, each))


def turn(a: int, b: int, is_gap_first: bool) -> Exercise:
    return Exercise(
        ask=WHAT_NUMBER,
        given=sides(f"{a} × {b}", f"? × {a}" if is_gap_first else f"{b} × ?"),
        answer=Number(b if is_gap_first else a, COUNT),
        steps=[ANY_ORDER, SO.format(sum=f"{a} × {b} = {b} × {a}")],
        step_figures=[DotArray(a, b), DotArray(b, a)],
        slips={RESULT_IN_GAP: a * b},
    )


def draw_three(level: int, rng: Random) -> list[Any]:
    """Draw three factors, of which the last two make a product of 10 or less."""
    pairs = [(2, 5)] if level == EASY else [(2, 5), (2, 3), (2, 4), (3, 3)]
    return [rng.randint(6 if level == HARD else 3, 9), *rng.sample(rng.choice(pairs), 2)]


def regroup(a: int, b: int, c: int) -> Exercise:
    return Exercise(
        ask=WHAT_NUMBER,
        given=sides(f"({a} × {b}) × {c}", f"{a} × ?"),
        answer=Number(b * c, COUNT),
        steps=[
            ANY_PAIR,
            SO.format(sum=sides(f"({a} × {b}) × {c}", f"{a} × ({b} × {c})", f"{a} × {b * c}")),
        ],
        slips={
            RESULT_IN_GAP: a * b * c,
            ADDED: b + c,
            FACTOR_DROPPED: lambda given: given in {b, c},
        },
    )


def easy_pair(a: int, b: int, c: int) -> Exercise:
    return Exercise(
        ask=_("Pick an easy pair to multiply first. What is the product?"),
        given=f"{b} × {a} × {c}",
        answer=Number(a * b * c, COUNT),
        steps=[
            ANY_PAIR,
            _("Start with the easy pair: {sum}", sum=f"{b} × {c} = {b * c}"),
            _("Multiply by the other factor: {sum}", sum=f"{b * c} × {a} = {a * b * c}"),
        ],
        slips={ADDED: a + b + c, FACTOR_DROPPED: lambda given: given in {a * b, b * c, a * c}},
    )


def draw_split(level: int, rng: Random) -> list[Any]:
    """Draw an array's rows, and the two parts of each row. An easy one is split after 5."""

    def draw() -> list[Any]:
        first = 5 if level == EASY else rng.randint(3, 6)
        return [rng.randint(3 + level, 6 + level + level // 2), first, rng.randint(2, 4)]

    return drawn(draw, lambda rows, first, second: 6 <= first + second <= 9)


def match_array(rows: int, first: int, second: int) -> Exercise:
    whole, start = first + second, f"({rows} × {first})"
    right = f"{start} + ({rows} × {second})"
    wrong = {
        PART_NOT_MULTIPLIED: f"{start} + {second}",
        NOT_SPLIT: f"{start} + ({rows} × {whole})",
        ADDED: f"({rows} + {first}) + ({rows} + {second})",
    }
    return Exercise(
        ask=_("Which is equal to {product}?", product=f"{rows} × {whole}"),
        figure=DotArray(rows, whole, split=first),
        answer=Choose(right, wrong),
        steps=[
            BREAK.format(number=whole, sum=f"{whole} = {first} + {second}"),
            _("Multiply each part, then add: {sum}", sum=right),
        ],
    )


def missing_part(rows: int, first: int, second: int) -> Exercise:
    whole = first + second
    return Exercise(
        ask=WHAT_NUMBER,
        given=f"{rows} × {whole} = ({rows} × {first}) + ({rows} × ?)",
        answer=Number(second, COUNT),
        steps=[
            BREAK.format(number=whole, sum=f"{whole} = {first} + ?"),
            OTHER_PART.format(sum=f"{whole} − {first} = {second}"),
        ],
        step_figures=[DotArray(rows, whole, split=first)],
        slips={NOT_SPLIT: whole, RESULT_IN_GAP: rows * whole, PART_WORKED_OUT: rows * second},
    )


def split_dividend(divisor: int, first: int, second: int) -> Exercise:
    known, rest = divisor * first, divisor * second
    total = known + rest
    return Exercise(
        ask=WHAT_NUMBER,
        given=f"{total} ÷ {divisor} = ({known} ÷ {divisor}) + (? ÷ {divisor})",
        answer=Number(rest, COUNT),
        steps=[
            BREAK.format(number=total, sum=f"{total} = {known} + ?"),
            OTHER_PART.format(sum=f"{total} − {known} = {rest}"),
        ],
        step_figures=[AreaModel([first, second], [divisor], [[known, rest]])],
        slips={NOT_SPLIT: total, RESULT_IN_GAP: first + second, PART_WORKED_OUT: second},
    )


SKILLS = (
    leveled(
        "3.OA.B.5",
        "times-tables/any-order",
        _("Multiply in any order"),
        [RESULT_IN_GAP, ADDED, FACTOR_DROPPED],
        turn=Variant(draw_either, turn, levels=(EASY, MIDDLE)),
        pair=Variant(draw_three, easy_pair),
        regroup=Variant(draw_three, regroup, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "3.OA.B.5",
        "times-tables/break-apart",
        _("Break apart to multiply and divide"),
        [PART_NOT_MULTIPLIED, NOT_SPLIT, ADDED, RESULT_IN_GAP, PART_WORKED_OUT],
        array=Variant(draw_split, match_array, levels=(EASY, MIDDLE)),
        missing=Variant(draw_split, missing_part, levels=(MIDDLE, HARD)),
        divide=Variant(draw_split, split_dividend, levels=(HARD,)),
    ),
)
