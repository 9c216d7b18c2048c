"""Negative numbers: the four operations, and then several at once."""

from random import Random
from typing import Any

from app.engine.formatting import signed
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.amounts import NumberLine
from app.engine.quiz.kinds.number import INTEGER, Number
from app.engine.quiz.levels import level_quiz
from app.engine.quiz.skill import Exercise, Variant, drawn, varied
from app.engine.skills import expressions
from app.engine.skills.expressions import Token, written
from app.engine.skills.order_of_operations import LEFT_TO_RIGHT

TWO_MINUSES = Mistake(
    "two-minuses",
    "Two minuses taken for a plus in a sum",
    "That rule is for multiplying. Below zero and going down, you end further below.",
)
MINUS_A_NEGATIVE = Mistake(
    "minus-a-negative",
    "A negative taken away as if it were positive",
    "Taking away a negative is the same as adding.",
)
SIZES_ADDED = Mistake(
    "sizes-added",
    "The sizes added",
    "One goes up and the other down, so they partly cancel.",
)
WRONG_SIGN = Mistake(
    "wrong-sign", "The wrong sign", "Two signs that are alike give a plus, and two unlike a minus."
)
SIGNS_DROPPED = Mistake(
    "signs-dropped",
    "The negatives read as positives",
    "Carry each number's sign through every step.",
)
NUMBERS = [*range(-12, -1), *range(2, 13)]
SHAPES = ["n + n × n", "n − n × n", "n × ( n + n )", "( n − n ) ÷ n", "n − n + n", "n ÷ n − n"]


def draw_pair(rng: Random) -> list[Any]:
    return drawn(lambda: rng.choices(NUMBERS, k=2), lambda a, b: min(a, b) < 0)


def add(sign: str, start: int, other: int) -> Exercise:
    jump = other if sign == "+" else -other
    end, way = start + jump, "up" if jump > 0 else "down"
    same = (
        f"{'Adding' if sign == '+' else 'Taking away'} {signed(other)} is going {way} {abs(jump)}."
    )
    slips = {TWO_MINUSES: -end} if max(start, jump) < 0 else {}
    if sign == "−" and other < 0:
        slips[MINUS_A_NEGATIVE] = start + other
    elif start * jump < 0:
        slips[SIZES_ADDED] = -abs(start) - abs(jump)
    ticks = range(min(start, end, 0) // 5 * 5, max(start, end, 0) // 5 * 5 + 6)
    return Exercise(
        given=written([start, sign, other]),
        answer=Number(end, INTEGER),
        steps=[same, f"Start at {signed(start)}, and go {way} to {signed(end)}"],
        slips=slips,
        step_figures=[NumberLine(ticks, ticks[::5], [start, end], is_jump=True)],
    )


def multiply(sign: str, a: int, b: int) -> Exercise:
    first, result = (a, a * b) if sign == "×" else (a * b, a)
    signs = "alike, so it is positive" if result > 0 else "unlike, so it is negative"
    return Exercise(
        given=written([first, sign, b]),
        answer=Number(result, INTEGER),
        steps=[
            f"Without the signs, {abs(first)} {sign} {abs(b)} = {abs(result)}",
            f"The signs are {signs}: {signed(result)}",
        ],
        slips={WRONG_SIGN: -result},
    )


def several(*tokens: Token) -> Exercise:
    unsigned = [each if isinstance(each, str) else abs(each) for each in tokens]
    return Exercise(
        given=written(tokens),
        answer=Number(expressions.value(tokens), INTEGER),
        steps=expressions.steps(tokens),
        slips={
            LEFT_TO_RIGHT: expressions.value(tokens, expressions.LEFT_TO_RIGHT),
            SIGNS_DROPPED: expressions.value(unsigned),
        },
    )


GAME = level_quiz(
    slug="negatives",
    title="Negatives",
    tagline="Go below zero, and find your way back.",
    how_to_play=("Calculate with numbers on both sides of zero. Type a negative as -3.",),
    levels=(
        varied(
            "negatives/add",
            "Add and subtract",
            [TWO_MINUSES, MINUS_A_NEGATIVE, SIZES_ADDED],
            add=Variant(lambda rng: [rng.choice("+−"), *draw_pair(rng)], add),
        ),
        varied(
            "negatives/multiply",
            "Multiply and divide",
            [WRONG_SIGN],
            multiply=Variant(lambda rng: [rng.choice("×÷"), *draw_pair(rng)], multiply),
        ),
        varied(
            "negatives/steps",
            "Several steps",
            [LEFT_TO_RIGHT, SIGNS_DROPPED],
            steps=Variant(lambda rng: expressions.draw(rng, SHAPES, NUMBERS), several),
        ),
    ),
)
