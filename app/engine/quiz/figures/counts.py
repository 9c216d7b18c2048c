"""Figures of counts: a bar chart, and items in piles."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from app.engine.formatting import clipped, listed
from app.engine.messages import Math, Text, _, joined, ngettext
from app.engine.settings import LABELED

TALLEST_PILE = 8


@dataclass(frozen=True)
class Bars:
    kind: ClassVar[str] = "bars"
    title: Text
    counts: Mapping[Text, int]
    marked: Text | None = None

    @property
    def alt(self) -> Text:
        bars = (LABELED.format(label=label, value=count) for label, count in self.counts.items())
        return _("Bar chart. {title}. {bars}.", title=self.title, bars=joined(bars, Math(", ")))


class Pile(NamedTuple):
    name: Text
    items: Sequence[str]
    """Numbers, as they are written."""

    @property
    def chips(self) -> list[Text]:
        """From the bottom up. The top one of a pile that is too tall stands for the rest."""
        shown: list[Text] = [Math(clipped(item, 12)) for item in self.items]
        if len(shown) > TALLEST_PILE:
            rest = len(shown) - TALLEST_PILE + 1
            shown[TALLEST_PILE - 1 :] = [ngettext("+{count} more", "+{count} more", rest)]
        return shown

    @property
    def alt(self) -> Text:
        if not self.items:
            return _("{pile}: empty.", pile=self.name)
        return _("{pile}: {items}.", pile=self.name, items=listed(self.items))


@dataclass(frozen=True)
class Piles:
    kind: ClassVar[str] = "piles"
    piles: tuple[Pile, ...]

    @property
    def alt(self) -> Text:
        count = ngettext("{count} pile.", "{count} piles.", len(self.piles))
        return joined([count, *(each.alt for each in self.piles)])
