"""A probability, as a fraction, a decimal or a percent."""

from fractions import Fraction

from app.engine.answers.text import tidy
from app.engine.answers.units import PERCENT, Units, without_unit
from app.engine.errors import BadInput
from app.engine.formatting import rounded
from app.engine.messages import _
from app.engine.quiz.kinds import Marked
from app.engine.quiz.kinds.notations import shown_as
from app.engine.quiz.kinds.number import FRACTION, Number, as_fraction, with_slash
from app.engine.spelling import Spelling


def as_chance(typed: str, spelling: Spelling, units: Units) -> Fraction:
    text = tidy(typed)
    amount = without_unit(text, [PERCENT], spelling)
    return as_fraction(amount, spelling, ()) / (1 if amount == text else 100)


class Probability(Number):
    """Some outcomes out of all, in any equal form. A rounded decimal or percent is sent back.

    >>> Probability(6, 8).right, Probability(6, 8).mark("75%", Spelling()).is_right
    ('6/8', True)
    """

    def __init__(self, some: int, every: int) -> None:
        notation = shown_as(f"{some}/{every}", FRACTION._replace(read=as_chance))
        super().__init__(Fraction(some, every), notation)

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        marked = super().mark(typed, spelling)
        is_close = marked.value in {rounded(self.value, places) for places in range(2, 7)}
        if is_close and not marked.is_right and "/" not in with_slash(typed, spelling):
            raise BadInput(_("That is close. Give the exact probability, as a fraction."))
        return marked
