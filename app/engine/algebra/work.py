"""A student's work on an equation or an inequality, with each line checked against the last."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import ClassVar, NamedTuple

from app.engine import answers
from app.engine.algebra.forms import is_bare, is_number
from app.engine.algebra.reading import LETTER, parts, plain_signs, side
from app.engine.algebra.slips import slip_in, slip_toward
from app.engine.algebra.solutions import EVERY, NONE, Solutions, is_rounded, solutions_of
from app.engine.algebra.statements import Statement
from app.engine.algebra.tree import Letter, evaluate, factors, letters_in, minus_signs
from app.engine.answers.numbers import WORK_IT_OUT
from app.engine.answers.text import cleaned, tidy
from app.engine.answers.typed_words import is_nothing, says
from app.engine.errors import BadInput
from app.engine.messages import Math, Text, _, pgettext
from app.engine.mistakes import Mistake
from app.engine.spelling import Spelling

MAX_WORK = 2000
MAX_LINES = 40
MAX_IN_CHAIN = 4
MAX_NAMED = 8
"""Slips are looked for in only so many wrong lines, which bounds the time that a text can take."""
BETWEEN_LINES = re.compile("[\n;→⇒⇔]")
IN_WORDS = {NONE: _("No solution"), EVERY: _("Every number")}
ANY_NUMBER = pgettext(
    "typed: every number is a solution",
    "all|all numbers|all real numbers|any number|infinite|infinitely many"
    "|infinitely many solutions|infinite solutions|always true",
)


class WorkLine(NamedTuple):
    text: str
    """As it is stored. Words are stored as the sign of their `Solutions`."""
    statements: Sequence[Statement]
    """One, or two for x = 12/3 = 4, or none for an answer in words."""
    solutions: Solutions

    @property
    def shown(self) -> Text:
        return Math(self.text) if self.statements else IN_WORDS[self.solutions]

    @property
    def is_check(self) -> bool:
        """Whether it is true and has no letter, as when an answer is put back in: 3(5) = 15."""
        lines = self.statements
        return bool(lines) and all(not n.letters and solutions_of(n) == EVERY for n in lines)

    @property
    def is_arithmetic(self) -> bool:
        """Whether it is a true calculation on the side, such as 31 - 12 = 19."""
        return self.is_check and self.statements[0].left != self.statements[0].right

    @property
    def is_bare(self) -> bool:
        """Whether it is only an answer, with no working in it."""
        return all(map(is_bare, self.statements))

    @property
    def is_answer(self) -> bool:
        """Whether nothing is left to do, as for x = 6/4 but not for x = 12/3."""
        if not self.statements:
            return True
        right = self.statements[-1].letter_first.right
        if not is_bare(self.statements[-1]) or minus_signs(right) > 1:
            return False
        numbers = [evaluate(each).top.constant for each, _exponent in factors(right)]
        is_fraction = evaluate(right).top.constant % 1 and not any(n % 1 for n in numbers)
        return len(numbers) == 1 or bool(is_fraction)


class CheckedLine(NamedTuple):
    line: WorkLine
    is_right: bool
    mistake: Mistake | None = None


def follows(before: Statement, after: Statement) -> bool:
    return solutions_of(before) == solutions_of(after) or is_rounded(before, after)


@dataclass(frozen=True)
class Work:
    """The line that is to be solved, and the steps. It is also the figure that shows them."""

    kind: ClassVar[str] = "work"
    first: WorkLine
    lines: Sequence[WorkLine]

    @cached_property
    def steps(self) -> list[CheckedLine]:
        return list(self.checked())

    def checked(self) -> Iterator[CheckedLine]:
        before = exact = self.first.statements[-1]  # `exact` is the last line that is not rounded
        wrong, has_answer = 0, False
        for line in self.lines:
            is_aside = line.is_arithmetic and solutions_of(exact).number is not None
            if is_aside or (has_answer and line.is_check):
                yield CheckedLine(line, is_right=True)
                continue
            has_answer, slipped = line.is_answer, []
            if not line.statements and line.solutions != solutions_of(exact):
                slipped.append(partial(slip_toward, before, line.solutions))
            for after in line.statements:
                if solutions_of(after) == solutions_of(exact):
                    exact = after
                elif not (follows(before, after) or is_rounded(exact, after)):
                    slipped.append(partial(slip_in, before, after))
                    exact = after
                before = after
            mistake = None
            if slipped and (wrong := wrong + 1) <= MAX_NAMED:
                with suppress(BadInput):  # a slip may lead to a number that is too big
                    mistake = slipped[0]()
            yield CheckedLine(line, not slipped, mistake)

    @property
    def first_wrong(self) -> int | None:
        """The place in `steps` of the first line that changes the solutions."""
        return next((n for n, each in enumerate(self.steps) if not each.is_right), None)

    @property
    def last(self) -> WorkLine:
        """The last line, apart from any that check an answer."""
        every = [self.first, *self.lines]
        unchecked = next(each for each in reversed(every) if not each.is_check)
        return unchecked if unchecked.is_answer else every[-1]

    @property
    def ends_right(self) -> bool:
        """Whether the last line is a finished answer, and a right one for the first line."""
        last = self.last
        if not last.is_answer:
            return False
        if not last.statements:
            return last.solutions == self.first.solutions
        return follows(self.first.statements[-1], last.statements[-1])

    @property
    def alt(self) -> Text:
        """Say how far the work has got."""
        last = self.last
        if self.first_wrong is not None:
            wrong = self.steps[self.first_wrong].line.shown
            return _("The first line that changes the solution is this one: {line}", line=wrong)
        if self.ends_right:
            return _("Every line is right, and it is solved.")
        if last.is_answer:
            return _("Rounding early has moved your answer. Keep exact numbers until the end.")
        letter = self.first.statements[-1].letters
        if last.is_arithmetic and self.first.solutions.number is not None:
            return _("Now give the value of {letter} on a new line.", letter=letter)
        if last.solutions.number is None:
            return _("Right so far. Now say if there is no solution, or if every number is one.")
        left, _sign, right = last.statements[-1].letter_first
        if isinstance(left, Letter) and not letters_in(right):
            return _("Right so far. Work it out, and end with just one number.")
        going = _("Right so far. Keep going until {letter} is alone on one side.")
        return going.format(letter=letter)


def in_words(typed: str, spelling: Spelling) -> Solutions | None:
    """Read "no solution" or "every number", in any language."""
    if re.search(r"[\d=<>]", typed) or not re.search(f"{LETTER}{{2}}|[∅ℝ]", typed):
        return None
    for each, label in IN_WORDS.items():
        if typed == each.sign or says(typed, label, spelling):
            return each
    if says(typed, ANY_NUMBER, spelling):
        return EVERY
    return NONE if is_nothing(tidy(typed), spelling) else None


def read_line(typed: str, spelling: Spelling, first: Statement | None, is_last: bool) -> WorkLine:
    """Read a line of work on `first`, or else the first line. The last may be just a number."""
    if first and is_last and (said := in_words(typed, spelling)):
        return WorkLine(said.sign, (), said)
    letter = first.letters if first else letter_of(typed)
    texts = parts(typed, letter)
    texts = texts[2:] if texts[:2] == ["", "="] else texts
    signs, sides = texts[1::2], [side(each, spelling) for each in texts[::2]]
    if not signs and first and is_last and first.sign == "=" and not letters_in(*sides):
        if not is_number(sides[0]):
            raise BadInput(WORK_IT_OUT)
        signs, sides = ["="], [Letter(letter), *sides]
    if first and first.sign != "=" and (not signs or "=" in signs):
        raise BadInput(_("Write an inequality, with <, >, ≤ or ≥."))
    if not signs or (first and first.sign == "=" and set(signs) != {"="}):
        raise BadInput(_("Write a whole equation, with an = sign between its two sides."))
    statements = [Statement(sides[0], signs[0], sides[1])]
    if signs[1:]:
        named = [each for each in sides if letters_in(each)]
        if set(signs) != {"="} or len(named) > 1 or len(signs) > MAX_IN_CHAIN:
            raise BadInput(_("Use just one =, < or > sign in a line."))
        start = (named or sides)[0]
        statements = [Statement(start, "=", each) for each in sides if each is not start]
    *_earlier, solutions = map(solutions_of, statements)
    return WorkLine(answers.as_given(typed, spelling), statements, solutions)


def letter_of(typed: str) -> str:
    found = re.findall(LETTER, plain_signs(typed))
    if len({each.lower() for each in found}) != 1:
        raise BadInput(_("Start with an equation that has just one letter, such as 3x + 5 = 20."))
    return str(found[0])


def read_work(typed: str, spelling: Spelling, first: WorkLine | None = None) -> Work:
    """Read the steps from a first line, or else a text that begins with one."""
    cleaned(typed, MAX_WORK)
    texts = list(filter(None, map(str.strip, BETWEEN_LINES.split("\n".join(typed.splitlines())))))
    if not texts:
        raise BadInput(_("Type your answer first."))
    if len(texts) > MAX_LINES:
        raise BadInput(_("That is too long. Write up to {most} lines.", most=MAX_LINES))
    lines = [first] if first else []
    for number, text in enumerate(texts, 1):
        start = lines[0].statements[-1] if lines else None
        try:
            lines.append(read_line(text, spelling, start, number == len(texts)))
        except BadInput as error:
            if len(texts) == 1:
                raise
            where = _("Line {number}: {problem}", number=number, problem=error.message)
            raise BadInput(where) from None
    return Work(lines[0], lines[1:])
