"""Parts to shade, which are tapped, or typed as a count or a fraction."""

from dataclasses import KW_ONLY, dataclass, replace

from app.engine import answers
from app.engine.errors import BadInput
from app.engine.formatting import Exact, plain
from app.engine.messages import Math, _, pgettext
from app.engine.quiz.figures.parts import Parts, PartsCompared
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.kinds.pad import Pad
from app.engine.spelling import Spelling

PARTS = pgettext("typed: unit", "part|parts|square|squares")
COUNT_THEM = _("Tap parts to shade them, or type how many to shade.")


@dataclass(frozen=True)
class Shade(AnswerKind):
    """A count of parts to shade, any of them. It brings its own figure, and its slips are counts.

    >>> Shade(Parts(6, 8), is_given=False).mark("3/4", Spelling()).is_right
    True
    """

    solved: Parts
    """The figure as it should end up. The student gets it blank, so set `wholes` with care."""
    _rest: KW_ONLY
    is_given: bool
    """Whether the question names the fraction, as in "Shade 3/4". To type that would be copying,
    so only a count is taken. Otherwise a fraction is, too."""

    def __post_init__(self) -> None:
        solved = self.solved
        if solved.shaded < 1 or solved.shaded % 1 or solved.sizes or solved.more or solved.crossed:
            raise ValueError("only a whole number of equal parts can be shaded")

    @property
    def blank(self) -> Parts:
        return replace(self.solved, shaded=0, wholes=self.solved.count, label="")

    @property
    def entry(self) -> Pad:
        either = _("Tap parts to shade them, or type how many, or the fraction.")
        return Pad(
            hint=COUNT_THEM if self.is_given else either,
            keys="" if self.is_given else "/",
            figure=self.blank,
            action="shade",
            cells=self.blank.cells(),
        )

    @property
    def right(self) -> Math:
        return plain(self.solved.shaded)

    def accepts(self, slipped: Exact) -> bool:
        return slipped == self.solved.shaded

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        count = answers.number(typed, spelling, whole=True, units=[PARTS])
        if answers.is_fraction(typed) or count % 1:
            if self.is_given:
                raise BadInput(COUNT_THEM)
            count *= self.solved.parts
        most = self.solved.count * self.solved.parts
        if count not in range(most + 1):
            raise BadInput(
                _("That can't be shaded here. Give a number of parts up to {most}.", most=most)
            )
        return Marked(count == self.solved.shaded, plain(count), count)

    def correction(self, given: str) -> PartsCompared:
        count = answers.whole_number(given, Spelling())
        counts = {"✗": count, "✓": self.solved.shaded}
        return PartsCompared(
            [replace(self.blank, shaded=n, label=sign) for sign, n in counts.items()]
        )
