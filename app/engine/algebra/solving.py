"""A whole exercise, with its steps and slips, from any linear equation or inequality."""

import re
from collections.abc import Iterator
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from app.engine.algebra.forms import has_like_terms, is_term
from app.engine.algebra.misreadings import value_of
from app.engine.algebra.mistakes import INEQUALITY_MISTAKES, SOLVING_MISTAKES
from app.engine.algebra.reading import statement
from app.engine.algebra.slips import arranged
from app.engine.algebra.solutions import EVERY, decimals_in, solutions_of
from app.engine.algebra.statements import TURNED, Statement
from app.engine.algebra.tree import (
    Node,
    Operation,
    factors,
    is_sum,
    letters_in,
    nodes,
    terms,
    unsigned,
)
from app.engine.algebra.work import IN_WORDS
from app.engine.algebra.writing import number, sum_of
from app.engine.measures.measure import Measure
from app.engine.messages import Math, Text, _
from app.engine.quiz.kinds.solving import Solving
from app.engine.quiz.skill import Exercise

__all__ = [
    "ADD",
    "DIVIDE",
    "INEQUALITY_MISTAKES",
    "MULTIPLY",
    "SOLVING_MISTAKES",
    "SUBTRACT",
    "solve",
]

SUBTRACT = _("Subtract {term} from both sides: {sum}")
ADD = _("Add {term} to both sides: {sum}")
MULTIPLY = _("Multiply both sides by {n}: {sum}")
DIVIDE = _("Divide both sides by {n}: {sum}")
TURNING = {
    MULTIPLY: _("Multiply both sides by {n}. It is negative, so turn the sign around: {sum}"),
    DIVIDE: _("Divide both sides by {n}. It is negative, so turn the sign around: {sum}"),
}
Term = tuple[Fraction, str]
"""A coefficient, with the letter or with nothing."""


def solve(
    equation: str, *, story: Text = "", unit: Measure | None = None, how_many: bool = False
) -> Exercise:
    """Ask for the solution, which the student may reach one line at a time.

    A `story` is asked in the equation's place, and its `unit` may follow the answer. With
    `how_many` there are buttons for no solution and for every number. Its skill declares
    `SOLVING_MISTAKES` or `INEQUALITY_MISTAKES`.

    >>> print(*solve("x/4 + 3 = −2").steps, sep="\\n")
    Subtract 3 from both sides: x/4 = −5
    Multiply both sides by 4: x = −20
    """
    line, answer = statement(equation), Solving(equation, how_many, unit)
    assert how_many or solutions_of(line).number is not None, f"{equation} needs how_many"
    ask = (
        _("Solve for x.") if line.letters == "x" else _("Solve for {letter}.", letter=line.letters)
    )
    modeled = _("Write it in symbols: {sum}", sum=Math(equation))
    return Exercise(
        ask=story or ask,
        given="" if story else equation,
        answer=answer,
        steps=[*([modeled] if story else []), *steps_for(line)],
    )


class WorkedLine(NamedTuple):
    """A line of the working, with no parentheses."""

    left: list[Term]
    sign: str
    right: list[Term]
    decimal: bool
    is_over: bool
    """Whether a fourth of x is written x/4, as the question has it."""

    @property
    def text(self) -> Math:
        left, right = (sum_of(*each, decimal=self.decimal) for each in (self.left, self.right))
        return self.styled(f"{left} {self.sign} {right}")

    def styled(self, text: str) -> Math:
        return Math(re.sub(r"(?<!\d)1/(\d+)([^\W\d])", r"\2/\1", text) if self.is_over else text)

    def plus(self, *more: Term) -> "WorkedLine":
        """Add terms to both sides, and combine like terms."""
        return self._replace(left=combined(*self.left, *more), right=combined(*self.right, *more))

    def times(self, factor: Fraction) -> "WorkedLine":
        left, right = ([(n * factor, x) for n, x in each] for each in (self.left, self.right))
        sign = self.sign if factor > 0 else TURNED[self.sign]
        return self._replace(left=left, sign=sign, right=right)


def combined(*some: Term) -> list[Term]:
    totals = dict.fromkeys((letter for _number, letter in some), Fraction())
    for coefficient, letter in some:
        totals[letter] += coefficient
    return [(total, letter) for letter, total in totals.items() if total]


def multiplied_out(side: Node) -> list[Term]:
    pieces = (each for term in terms(side) for each in value_of(term).terms.items())
    return [(coefficient, powers[0][0] if powers else "") for powers, coefficient in pieces]


def has_sum(term: Node) -> bool:
    return any(map(is_sum, nodes(term)))


def common_denominator(line: Statement, now: WorkedLine) -> int:
    """Find what to clear the fractions with, or 1 if they are no trouble."""
    divisors = [
        value_of(each).constant.numerator
        for term in filter(has_sum, (*terms(line.left), *terms(line.right)))
        for each, exponent in factors(term)
        if exponent < 0
    ]
    every = [] if now.decimal else [*now.left, *now.right]
    if divisors or sum(1 for coefficient, letter in every if letter and coefficient % 1) > 1:
        return lcm(*divisors, *(coefficient.denominator for coefficient, _letter in every))
    return 1


def steps_for(line: Statement) -> Iterator[Text]:
    sides, letter = (line.left, line.right), line.letters
    left, right = map(multiplied_out, sides)
    written = [each for side in sides for each in terms(side)]
    is_over = any(
        isinstance(n, Operation) and n.sign == "/" and letters_in(n) for n in map(unsigned, written)
    )
    now = WorkedLine(left, line.sign, right, bool(decimals_in(line)), is_over)
    if (denominator := common_denominator(line, now)) > 1:
        now = now.times(Fraction(denominator))
        yield MULTIPLY.format(n=denominator, sum=now.text)
    elif any(map(has_sum, written)):
        yield _("Multiply out the parentheses: {sum}", sum=now.text)
    elif not all(map(is_term, written)) and not any(map(has_like_terms, sides)):
        yield _("Simplify each side: {sum}", sum=now.text)
    if now.plus() != now:
        now = now.plus()
        yield _("Combine like terms: {sum}", sum=now.text)
    is_on_left, solutions = arranged(line) == line, solutions_of(line)
    for unwanted in (letter, "") if solutions.number is not None else (letter,):
        side = now.right if is_on_left == bool(unwanted) else now.left
        for coefficient in [each for each, its in side if its == unwanted]:
            now = now.plus((-coefficient, unwanted))
            term = now.styled(sum_of((abs(coefficient), unwanted), decimal=now.decimal))
            yield (SUBTRACT if coefficient > 0 else ADD).format(term=term, sum=now.text)
    if solutions.number is None:
        always = _("That is always true, so the answer is: {answer}")
        never = _("That is never true, so the answer is: {answer}")
        yield (always if solutions == EVERY else never).format(answer=IN_WORDS[solutions])
    else:
        yield from last_steps(now, is_on_left)


def last_steps(now: WorkedLine, is_on_left: bool) -> Iterator[Text]:
    """Get from a multiple of the letter to the letter, and put that first."""
    [(slope, _letter)] = now.left if is_on_left else now.right
    if slope != 1:
        is_fraction = slope % 1 and "/" in number(slope, decimal=now.decimal)
        step, by = (MULTIPLY, 1 / slope) if is_fraction else (DIVIDE, slope)
        step = TURNING[step] if slope < 0 and now.sign != "=" else step
        now = now.times(1 / slope)
        yield step.format(n=number(by, decimal=now.decimal), sum=now.text)
    if not is_on_left:
        turned = now._replace(left=now.right, sign=TURNED[now.sign], right=now.left)
        yield _("Swap the sides: {sum}", sum=turned.text)
