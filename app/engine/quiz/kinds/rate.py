"""A rate, which may be typed with both of its units."""

from app.engine.answers.measures import PER, key, spellings
from app.engine.answers.text import tidy
from app.engine.answers.typed_words import wordings
from app.engine.formatting import Exact
from app.engine.measures.measure import Measure
from app.engine.quiz.kinds import AnswerKind
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.spelling import Spelling

LONGEST_ENDING = 30
"""In characters, as in "per square meter"."""


class UnitRate(Quantity):
    """An amount of the unit beside the box, for one of another unit that the question names.

    >>> from app.engine.measures.units import LITER, MINUTE
    >>> UnitRate(3, LITER, per=MINUTE).mark("3 liters per minute", Spelling()).is_right
    True
    """

    def __init__(self, amount: Exact | AnswerKind, unit: Measure, *, per: Measure) -> None:
        super().__init__(amount, unit)
        self.per = per

    def read(self, typed: str, spelling: Spelling) -> tuple[str, Measure | None]:
        text, units = tidy(typed), spellings(self.per, spelling)
        endings = {key(word) + unit for word in wordings(PER, spelling) for unit in units}
        starts = range(1, len(text))[-LONGEST_ENDING:]
        end = next((each for each in starts if key(text[each:]) in endings), len(text))
        return super().read(text[:end], spelling)
