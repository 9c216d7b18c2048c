"""Adding signed numbers: on a number line, to make 0, and in a handy order."""

from fractions import Fraction
from math import lcm
from random import Random
from typing import Any

from app.engine.curriculum.number_system.writing import (
    DECIMALS,
    FRACTIONS,
    INTEGERS,
    Writer,
    draw_signed,
    either_sign,
    in_brackets,
    line_around,
    operation,
    rational,
    signed_amount,
    worked,
    writer_for,
    writer_in,
)
from app.engine.measures.units import CELSIUS, DOLLAR, LITER, M
from app.engine.messages import Math, Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.number_line import Jump, NumberLine
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.on_line import OnLine
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.skills.negatives import SIGNS_DROPPED, SIZES_ADDED, TWO_MINUSES

WRONG_DIRECTION = Mistake(
    "jumped-wrong-way",
    _("Moved in the wrong direction"),
    _("Adding a positive number moves right or up. Adding a negative one moves left or down."),
)
END_AS_JUMP = Mistake(
    "end-as-jump",
    _("The end of the arrow taken for the number added"),
    _("The number added is the length of the arrow, with a sign for its direction."),
)
SAME_AGAIN = Mistake(
    "same-again",
    _("The same number, and not its opposite"),
    _("That goes twice as far from 0. Only the opposite brings you back."),
)
SIGN_OF_SMALLER = Mistake(
    "sign-of-smaller",
    _("The sign of the number closer to 0 kept"),
    _("The sum has the sign of the number that is farther from 0."),
)
UNDOINGS = (
    (_("The temperature is {number}. What change brings it to 0?"), CELSIUS),
    (_("A drone's height changes by {number}. What change brings it back to where it was?"), M),
    (_("An account has a balance of {number}. What change makes the balance 0?"), DOLLAR),
    (_("The water in a tank changes by {number}. What change undoes that?"), LITER),
)
STEPS = ("1", "0.5", "1/4")
"""The spaces of a line, by level. It has eight on each side of 0."""
REGROUP = _("Add in any order. Start with the two that go well together: {sum}")
MOVES = {
    "right": _("Start at {start}. The number added is positive, so move {size} to the right."),
    "left": _("Start at {start}. The number added is negative, so move {size} to the left."),
    "up": _("Start at {start}. The number added is positive, so move up {size}."),
    "down": _("Start at {start}. The number added is negative, so move down {size}."),
}


def moving(start: Fraction, jump: Fraction, write: Writer, is_vertical: bool) -> list[Text]:
    way = (("down", "up") if is_vertical else ("left", "right"))[jump > 0]
    return [
        MOVES[way].format(start=write(start), size=write(abs(jump))),
        _("So {sum}", sum=worked(start, "+", jump, write)),
    ]


def line_of(stored: str, is_vertical: bool, **marks: Any) -> NumberLine:
    step = Fraction(stored)
    labels = [n * step for n in range(-8, 9, 4 if "/" in stored else 2)]
    notation: Any = "mixed" if "/" in stored else "decimal"
    return NumberLine(
        -8 * step,
        8 * step,
        step,
        labeled=labels,
        notation=notation,
        is_vertical=is_vertical,
        **marks,
    )


def draw_jump(level: int, rng: Random) -> list[Any]:
    """Draw whether the line is vertical, and a start and a jump in spaces."""
    spaces = drawn(
        lambda: [either_sign(rng.randint(low, 7), rng) for low in (1, 2)],
        lambda a, b: min(a, b) < 0 and abs(a + b) <= 8 and (level == EASY or a % 2 or b % 2),
    )
    return [STEPS[level], rng.random() < 0.25, *spaces]


def mark_sum(stored: str, is_vertical: bool, *spaces: int) -> Exercise:
    write, (start, jump) = writer_for(stored), (each * Fraction(stored) for each in spaces)
    answer = OnLine(end := start + jump, line_of(stored, is_vertical), is_given=False)
    steps = moving(start, jump, write, is_vertical)
    if answer.right != write(end):  # the line counts in quarters, so it has 2/4 for 1/2
        steps[-1] = _("So {sum}", sum=Math(f"{worked(start, '+', jump, write)} = {answer.right}"))
    return Exercise(
        ask=_("Mark this sum on the number line."),
        given=operation(start, "+", jump, write),
        answer=answer,
        steps=steps,
        step_figures=[line_of(stored, is_vertical, dots=[end], jumps=[Jump(start, end)])],
        slips={WRONG_DIRECTION: start - jump} | adding_slips(start, jump),
    )


def name_sum(stored: str, is_vertical: bool, *spaces: int) -> Exercise:
    write, (start, jump) = writer_for(stored), (each * Fraction(stored) for each in spaces)
    right, backward, to_end = (operation(start, "+", n, write) for n in (jump, -jump, start + jump))
    return Exercise(
        ask=_("Which sum does the arrow show?"),
        figure=line_of(stored, is_vertical, dots=[start], jumps=[Jump(start, start + jump)]),
        answer=Choose(
            right,
            {WRONG_DIRECTION: backward, END_AS_JUMP: to_end},
            operation(start, "+", -start - jump, write),
        ),
        steps=moving(start, jump, write, is_vertical),
    )


def draw_undoing(level: int, rng: Random) -> list[Any]:
    form = INTEGERS if level == EASY else DECIMALS
    return [rng.randrange(len(UNDOINGS)), draw_signed(form, rng, 2)[0]]


def make_zero(wording: int, stored: str) -> Exercise:
    (ask, unit), number = UNDOINGS[wording], Fraction(stored)
    answer, total = signed_amount(-number, unit), worked(number, "+", -number, writer_in(unit))
    return Exercise(
        ask=ask.format(number=unit.of(number)),
        answer=answer,
        steps=[
            _("A number and its opposite add up to 0: {sum}", sum=total),
            _("So the change is {answer}.", answer=answer.right),
        ],
        step_figures=[line_around(number, dots=[number], jumps=[Jump(number, 0)])],
        slips={SAME_AGAIN: number},
    )


def adding_slips(a: Fraction, b: Fraction) -> dict[Mistake, Fraction]:
    if max(a, b) < 0:
        return {TWO_MINUSES: -(a + b)}
    if a * b > 0:
        return {}
    return {SIZES_ADDED: -abs(a) - abs(b)} | ({SIGN_OF_SMALLER: -(a + b)} if a + b else {})


def by_sizes(a: Fraction, b: Fraction, write: Writer) -> list[Text]:
    """Add two numbers by their absolute values."""
    far, near = sorted((abs(a), abs(b)), reverse=True)
    if a * b > 0:
        sizes = _("The signs are the same, so add the absolute values: {sum}")
        sign, way = _("Keep that sign: {sum}"), "+"
    else:
        sizes = _("The signs differ, so subtract the absolute values: {sum}")
        sign, way = _("Take the sign of the number that is farther from 0: {sum}"), "−"
    first, result = worked(far, way, near, write).split(" = ")
    bottom = lcm(far.denominator, near.denominator)
    alike = f"{far * bottom}/{bottom} {way} {near * bottom}/{bottom}"
    working = Math(" = ".join([first, *[alike] * ("/" in first and alike != first), result]))
    return [sizes.format(sum=working), sign.format(sum=worked(a, "+", b, write))]


def draw_addends(level: int, rng: Random) -> list[Any]:
    """Draw decimals or fractions. Hard fractions differ in their signs and denominators."""

    def is_good(*stored: str) -> bool:
        a, b = map(Fraction, stored)
        return level == EASY or (a * b < 0 and a.denominator != b.denominator) == (level == HARD)

    return drawn(lambda: draw_signed(DECIMALS if level == EASY else FRACTIONS, rng, 2), is_good)


def add_two(*stored: str) -> Exercise:
    write, (a, b) = writer_for(*stored), map(Fraction, stored)
    return Exercise(
        given=operation(a, "+", b, write),
        answer=rational(a + b, write),
        steps=by_sizes(a, b, write),
        step_figures=[line_around(a, a + b, dots=[a + b], jumps=[Jump(a, a + b)])],
        slips=adding_slips(a, b),
    )


def draw_three(level: int, rng: Random) -> list[Any]:
    """Draw two numbers, and the whole number that the first makes with a third, as no others do."""
    first, second = drawn(
        lambda: draw_signed(FRACTIONS if level == HARD else DECIMALS, rng, 2),
        lambda a, b: (Fraction(a) + Fraction(b)) % 1 and (Fraction(a) - Fraction(b)) % 1,
    )
    return [first, second, 0 if level == EASY else either_sign(rng.randint(1, 5), rng)]


def add_three(first: str, second: str, whole: int) -> Exercise:
    write, a, b = writer_for(first, second), Fraction(first), Fraction(second)
    c = whole - a
    last = f"− {write(-c)}" if c < 0 else f"+ {write(c)}"
    return Exercise(
        given=f"{write(a)} + {in_brackets(b, write)} {last}",
        answer=rational(whole + b, write),
        steps=[
            REGROUP.format(sum=worked(a, "+", c, write)),
            _("Then add the other number: {sum}", sum=worked(whole, "+", b, write)),
        ],
        slips={SIGNS_DROPPED: abs(a) + abs(b) + c},
    )


SKILLS = (
    leveled(
        "7.NS.A.1ab",
        "signed/add-on-a-line",
        _("Add signed numbers on a line"),
        [WRONG_DIRECTION, END_AS_JUMP, SAME_AGAIN, TWO_MINUSES, SIZES_ADDED, SIGN_OF_SMALLER],
        mark=Variant(draw_jump, mark_sum),
        arrow=Variant(draw_jump, name_sum),
        zero=Variant(draw_undoing, make_zero, levels=(EASY, MIDDLE)),
    ),
    leveled(
        "7.NS.A.1bd",
        "signed/add-rationals",
        _("Add signed decimals and fractions"),
        [TWO_MINUSES, SIZES_ADDED, SIGN_OF_SMALLER, SIGNS_DROPPED],
        two=Variant(draw_addends, add_two),
        three=Variant(draw_three, add_three),
    ),
)
