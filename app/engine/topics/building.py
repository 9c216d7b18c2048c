"""Building a topic's levels from functions that each work one kind of question out."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from random import Random
from typing import Any, NamedTuple

from app.engine import answers
from app.engine.answers.numbers import UNITS, WORK_IT_OUT
from app.engine.answers.text import tidy
from app.engine.errors import BadInput
from app.engine.formatting import Exact, plain, rounded
from app.engine.mistakes import Mistake
from app.engine.question import AnswerForm, Picture, Question, Solution
from app.engine.quiz.levels import Level

SIMPLIFY = "That is equal. Now simplify it."


def signed(number: Exact) -> str:
    """Write a number with a true minus sign.

    >>> signed(Fraction(-5, 2))
    '−2.5'
    """
    return plain(number).replace("-", "−")


def operand(number: Exact) -> str:
    """Write a number that follows an operator, in parentheses if it is negative."""
    return f"({signed(number)})" if number < 0 else signed(number)


def mixed(number: Exact) -> str:
    """
    >>> mixed(Fraction(7, 4)), mixed(Fraction(3, 4)), mixed(2)
    ('1 3/4', '3/4', '2')
    """
    whole, part = divmod(number, 1)
    return f"{whole} {part}" if whole and part else str(number)


def as_number(typed: str, unit: str, *, whole: bool = False) -> Fraction:
    """Read a number, which may have its unit. An amount that has none may be taken for money."""
    return answers.number(typed, whole=whole, units=[unit or "dollars"])


def as_decimal(typed: str, unit: str) -> Fraction:
    if re.search(UNITS["%"], tidy(typed)):
        raise BadInput("That is a percent. Write it as a decimal.")
    return as_number(typed, unit)


def as_ratio(typed: str, unit: str) -> Fraction:
    return Fraction(*answers.ratio(typed))


def no_fraction(otherwise: str) -> Callable[[str, Fraction], None]:
    """Make a check that sends a fraction back with this sentence."""

    def check(typed: str, right: Fraction) -> None:
        if answers.is_fraction(typed):
            raise BadInput(otherwise)

    return check


def check_simplest(typed: str, right: Fraction) -> None:
    if not answers.is_fraction(typed):
        raise BadInput("That is equal. Now write it as a fraction.")
    if [int(each) for each in re.findall(r"\d+", tidy(typed))] != [*right.as_integer_ratio()]:
        raise BadInput(SIMPLIFY)


def check_ratio(typed: str, right: Fraction) -> None:
    if answers.ratio(typed)[1] != right.denominator:
        raise BadInput(SIMPLIFY)


class Notation(NamedTuple):
    """How an answer is written, and so how it is asked for and read."""

    hint: str
    keys: str
    write: Callable[[Fraction], str] = plain
    unit: str = ""
    read: Callable[[str, str], Fraction] = as_number
    """Reads the typed text, given the unit that it may have."""
    check_form: Callable[[str, Fraction], None] | None = None
    """Where a form is asked for, raises `BadInput` for the right value in any other."""


WHOLE = Notation(
    "Give a whole number.",
    "-",
    read=partial(as_number, whole=True),
    check_form=no_fraction(WORK_IT_OUT),
)
INTEGER = WHOLE._replace(hint="Give an integer. It may be negative.")
NUMBER = Notation("Give a number, like 0.35.", ".")
DECIMAL = Notation(
    "Give a decimal, like 0.35.",
    ".",
    read=as_decimal,
    check_form=no_fraction("That is equal. Now write it as a decimal."),
)
FRACTION = Notation("Give a fraction, like 3/4. Any equal answer is right.", "/", str)
MIXED = Notation("Give a mixed number, like 1 3/4, or any equal number.", "/", mixed)
SIMPLEST = Notation("Give a fraction, like 3/4.", "/", str, check_form=check_simplest)
RATIO = Notation(
    "Give two whole numbers, like 2:3.",
    ":",
    lambda value: f"{value.numerator}:{value.denominator}",
    read=as_ratio,
    check_form=check_ratio,
)


@dataclass(frozen=True, kw_only=True)
class Worked:
    """One question, worked out."""

    ask: str = "Work out"
    given: str = ""
    value: Exact
    notation: Notation = WHOLE
    steps: Sequence[str]
    """The last one ends in the answer."""
    slips: Mapping[Mistake, Exact] = field(default_factory=dict)
    """What each mistake gives here. One that happens to give the right answer is never named."""
    choices: tuple[str, ...] = ()
    counted_in: str = ""
    """A word that the answer may end in, such as dollars."""
    picture: Picture | None = None


class Kind(NamedTuple):
    """A kind of question: how its numbers are drawn, and how it is worked out from them."""

    draw: Callable[[Random], list[Any]]
    work: Callable[..., Worked]


def level(skill: str, name: str, mistakes: Sequence[Mistake], **kinds: Kind) -> Level:
    """Build a level from some kinds of question. A kind's name is stored, so it never changes."""

    def worked(kind: str, *numbers: Any) -> Worked:
        return kinds[kind].work(*numbers)

    def draw(rng: Random) -> list[Any]:
        kind = rng.choice(list(kinds))
        return [kind, *kinds[kind].draw(rng)]

    def fits(mistake: Mistake) -> Callable[..., bool]:
        return lambda given, *dealt: is_made(mistake, given, worked(*dealt))

    return Level(
        id=skill,
        name=name,
        draw=draw,
        pose=lambda *dealt: question(worked(*dealt)),
        solve=lambda *dealt: solution(worked(*dealt)),
        read=lambda typed, *dealt: read(typed, worked(*dealt)),
        is_right=lambda given, *dealt: given == worked(*dealt).value,
        slips=[each.when(fits(each)) for each in mistakes],
    )


def question(worked: Worked) -> Question:
    notation = worked.notation
    form = AnswerForm(notation.keys, unit=notation.unit)
    if worked.choices:
        hint, form = "Tap it, or type it.", AnswerForm(None, worked.choices)
    else:
        hint = notation.hint
    return Question(
        ask=worked.ask, given=worked.given, hint=hint, prints_hint=not worked.choices, form=form
    )


def solution(worked: Worked) -> Solution:
    answer = worked.notation.write(Fraction(worked.value)) + worked.notation.unit
    return Solution(answer, tuple(worked.steps), (worked.picture,) if worked.picture else ())


def read(typed: str, worked: Worked) -> Fraction:
    """Read an answer. The right value in a form that was not asked for is sent back."""
    notation = worked.notation
    given = notation.read(typed, notation.unit or worked.counted_in)
    if notation.check_form and given == worked.value:
        notation.check_form(typed, given)
    return given


def is_made(mistake: Mistake, given: Fraction, worked: Worked) -> bool:
    """Whether an answer is what a mistake gives. A decimal that never ends may be rounded."""
    if (slipped := worked.slips.get(mistake)) is None:
        return False
    never_ends = "." in worked.notation.keys and "/" in plain(slipped)
    return given == slipped or (never_ends and given in {rounded(slipped, n) for n in (1, 2)})


def drawn(draw: Callable[[], list[Any]], is_good: Callable[..., object]) -> list[Any]:
    """Draw numbers until they make a good question."""
    while not is_good(*(numbers := draw())):
        pass
    return numbers
