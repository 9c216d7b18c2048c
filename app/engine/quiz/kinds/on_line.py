"""A place on a number line, which is tapped or typed."""

from dataclasses import KW_ONLY, dataclass

from app.engine import answers
from app.engine.answers.decimal_comma import padded
from app.engine.answers.typed_words import LETTER
from app.engine.errors import BadInput
from app.engine.formatting import Exact, plain
from app.engine.messages import Math, Text, _, ngettext, pgettext
from app.engine.quiz.figures.number_line import NumberLine
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.kinds.pad import Notch, Pad, Pinned, check_tappable
from app.engine.spelling import Spelling

SPACES = pgettext("typed: unit", "space|spaces|tick|ticks")
COUNT_THEM = _("Tap the line, or type how many spaces it is from the first tick.")


def counted(spaces: int) -> Text:
    return ngettext("{count} space", "{count} spaces", spaces)


@dataclass(frozen=True)
class OnLine(AnswerKind):
    """A tick to mark. It brings its own line, and its slips are numbers on that line.

    >>> from fractions import Fraction
    >>> line = NumberLine(0, 1, Fraction(1, 8), labeled=[0, 1])
    >>> print(OnLine(Fraction(3, 4), line, is_given=True).right)
    6 spaces
    """

    value: Exact
    line: NumberLine
    _rest: KW_ONLY
    is_given: bool
    """Whether the question names the number, as in "Mark 3/4". To type that would be copying, so
    the spaces from the first tick are typed. Otherwise the number is."""

    def __post_init__(self) -> None:
        check_tappable(self.value, self.line.ticks)

    def written(self, number: Exact) -> Text:
        if self.is_given:
            return counted(int(self.line.spaces_to(number)))
        return Math(padded(self.line.label(number)))

    @property
    def entry(self) -> Pad:
        line = self.line
        ticks = [Notch(line.along(each), self.written(each)) for each in line.ticks]
        x, y = line.spot(line.low)
        signs = "-" * (line.low < 0) + ("./" if line.step % 1 or line.low % 1 else "")
        return Pad(
            hint=COUNT_THEM if self.is_given else _("Tap the line, or type the number."),
            keys="" if self.is_given else signs,
            figure=line,
            writes=(lambda given: counted(int(given))) if self.is_given else None,
            across=[Notch(x)] if line.is_vertical else ticks,
            up=ticks if line.is_vertical else [Notch(y)],
        )

    @property
    def right(self) -> Text:
        return self.written(self.value)

    @property
    def solved(self) -> Pinned:
        """The line with the answer on it, for a key or a step."""
        return Pinned(self.line, self.line.spot(self.value))

    def accepts(self, slipped: Exact) -> bool:
        return slipped == self.value

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        if not self.is_given:
            number = answers.number(typed, spelling, whole=all(n % 1 == 0 for n in self.line.ticks))
            return Marked(number == self.value, answers.as_given(typed, spelling), number)
        spaces = answers.number(typed, spelling, whole=True, units=[SPACES])
        number = self.line.low + spaces * self.line.step
        is_copied = number != self.value == spaces and not LETTER.search(typed)
        if is_copied or answers.is_fraction(typed) or spaces not in range(len(self.line.ticks)):
            raise BadInput(COUNT_THEM)
        return Marked(number == self.value, plain(spaces), number)

    def correction(self, given: str) -> Pinned | None:
        line, typed = self.line, answers.number(padded(given), Spelling(), whole="." not in given)
        number = line.low + typed * line.step if self.is_given else typed
        is_on_it = line.low <= number <= line.high
        return Pinned(line, line.spot(self.value), line.spot(number) if is_on_it else None)
