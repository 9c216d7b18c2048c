"""Where in a file a question is."""

from enum import Enum
from typing import NamedTuple

from app.engine.messages import Text, _, joined, pgettext


class PlaceKind(Enum):
    ROW = "Row"
    LINE = "Line"
    CARD = "Card"
    QUESTION = "Question"


LABELS = {
    PlaceKind.ROW: _("Row {number}"),
    PlaceKind.LINE: pgettext("of a file", "Line {number}"),
    PlaceKind.CARD: _("Card {number}"),
    PlaceKind.QUESTION: _("Question {number}"),
}


class Place(NamedTuple):
    unit: PlaceKind
    number: int
    copy: int = 1
    """Counts the questions that one row has made."""

    @property
    def id(self) -> str:
        """What a form calls it, in any language."""
        return f"{self.unit.value} {self.number}{self.suffix}"

    @property
    def label(self) -> Text:
        label = LABELS[self.unit].format(number=self.number)
        return joined([label, self.suffix], "") if self.suffix else label

    @property
    def suffix(self) -> str:
        return f" ({self.copy})" if self.copy > 1 else ""
