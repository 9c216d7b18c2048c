"""The solution of an equation or an inequality, alone or after the lines that lead to it."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from app.engine.algebra.mistakes import INEQUALITY_MISTAKES, SOLVING_MISTAKES
from app.engine.algebra.reading import MAX_LINE, statement
from app.engine.algebra.slips import foreseen
from app.engine.algebra.solutions import Solutions, decimals_in, places_of, solutions_of
from app.engine.algebra.work import IN_WORDS, MAX_WORK, Work, WorkLine, read_work
from app.engine.answers.measures import split_unit
from app.engine.errors import BadInput
from app.engine.formatting import plain, rounded
from app.engine.measures.measure import Measure
from app.engine.messages import Math, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.question import Button, Entry
from app.engine.quiz.skill import Slips
from app.engine.spelling import Spelling

THEN = " → "
"""Between the lines of stored work."""
HINT = _("Give the answer, or show your steps, one on each line.")


class Reached(NamedTuple):
    """Where some work ends, and what is known of how it went wrong."""

    solutions: Solutions
    places: int = 0
    """Those of a last line that is a decimal, and so may be rounded."""
    mistake: Mistake | None = None
    """The slip in the first wrong line."""
    is_leap: bool = False
    """Whether that line goes from the question straight to an answer."""

    def is_near(self, other: Solutions) -> bool:
        if self.places and other.number is not None:
            other = other._replace(number=rounded(other.number, self.places))
        return self.solutions == other


def with_words(given: str) -> Text | None:
    """Write stored work that ends in the sign for no solution or for every number."""
    *lines, last = given.split(THEN)
    words = IN_WORDS.get(Solutions(last))
    return joined([*map(Math, lines), words], THEN) if words else None


@dataclass(frozen=True)
class Solving(AnswerKind):
    """Work with a wrong line is wrong. Work that is right so far is sent back, to be finished.

    So is a right answer after a wrong line: showing steps must not cost what the answer earns.
    `algebra.solving.solve` makes a whole exercise of this.

    >>> Solving("3x + 5 = 20").mark("3x = 15; x = 5", Spelling()).is_right
    True
    """

    text: str
    """The linear equation or inequality, in one letter."""
    how_many: bool = False
    """Whether no solution and every number are offered as answers."""
    unit: Measure | None = None
    """What a story's answer is measured in, which may be typed after it."""

    @cached_property
    def first(self) -> WorkLine:
        line = statement(self.text)
        return WorkLine(self.text, [line], solutions_of(line))

    @property
    def entry(self) -> Entry:
        line = statement(self.text)
        signs = "=" if line.sign == "=" else "<>≤≥"
        buttons = tuple(Button(each.sign, label) for each, label in IN_WORDS.items())
        return Entry(
            template="steps",
            hint=HINT,
            prints_hint=False,
            keys=f"{line.letters}{signs}+−×/().\n",
            buttons=buttons if self.how_many else (),
            writes=with_words,
        )

    @property
    def right(self) -> Text:
        line, (sign, root) = statement(self.text), self.first.solutions
        if root is None:
            return IN_WORDS[self.first.solutions]
        digits = plain(root) if decimals_in(line) else str(root)
        return Math(digits if sign == "=" else f"{line.letters} {sign} {digits}")

    def without_unit(self, typed: str, spelling: Spelling) -> str:
        earlier, new_line, last = typed.rstrip().rpartition("\n")
        if not self.unit or len(last) > MAX_LINE or len(typed) > MAX_WORK:
            return typed
        amount, unit = split_unit(last, self.unit, spelling)
        return earlier + new_line + amount if unit is self.unit else typed

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        work = read_work(self.without_unit(typed, spelling), spelling, self.first)
        given, last = THEN.join(each.text for each in work.lines), work.last
        places = places_of(last.statements[-1].letter_first.right) if last.statements else 0
        if work.first_wrong is None:
            if not work.ends_right:
                raise BadInput(work.alt)
            return Marked(True, given, Reached(self.first.solutions))
        line, _is_right, mistake = work.steps[work.first_wrong]
        if work.ends_right:
            mend = _("Your answer is right, but the line {line} is not. Fix it or delete it.")
            advice = mistake.advice if mistake else ""
            raise BadInput(joined([mend.format(line=line.shown), advice]))
        earlier = [self.first, *work.lines][work.first_wrong]
        is_leap = line is last and line.is_bare and earlier.statements == self.first.statements
        return Marked(False, given, Reached(last.solutions, places, mistake, is_leap))

    @property
    def slips(self) -> Slips:
        """A test for each mistake, since a line of work can show any of them."""
        every = SOLVING_MISTAKES if statement(self.text).sign == "=" else INEQUALITY_MISTAKES
        return {each: partial(self.explains, each) for each in every}

    @cached_property
    def wrong_answers(self) -> list[tuple[Mistake, Solutions]]:
        """What each slip leads to, for a student who shows no steps."""
        return [each for each in foreseen(statement(self.text)) if each[1] != self.first.solutions]

    def explains(self, mistake: Mistake, given: Reached) -> bool:
        fitting = [each for each, end in self.wrong_answers if given.is_leap and given.is_near(end)]
        return mistake in fitting if fitting else mistake is given.mistake

    def is_same(self, given: Reached, slipped: object) -> bool:
        """Compare where an answer ends with another answer, or with a skill's own slip's number."""
        if isinstance(slipped, Reached):
            return given.solutions == slipped.solutions
        return given.solutions.number == slipped

    def correction(self, given: str) -> Work | None:
        work = read_work(given, Spelling(), self.first)
        is_just_answer = len(work.lines) == 1 and work.last.is_bare
        return None if is_just_answer else work
