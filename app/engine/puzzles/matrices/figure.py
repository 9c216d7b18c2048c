"""Two matrices side by side, and the same with their product."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from app.engine.messages import Math, Text
from app.engine.quiz.question import StandIn


@dataclass(frozen=True)
class MatrixPair(StandIn):
    kind: ClassVar[str] = "matrices"
    alt: Text
    side: int
    first: tuple[Math, ...]
    second: tuple[Math, ...]


class ProductEntry(NamedTuple):
    row: int
    column: int
    label: Math
    caption: Text


@dataclass(frozen=True)
class Product(MatrixPair):
    """The second matrix above the product and the first beside it, so row and column meet."""

    kind: ClassVar[str] = "product"
    entries: tuple[ProductEntry, ...]
    shortened: bool
    """Whether any number was rounded to fit."""

    @property
    def widest(self) -> int:
        return max(map(len, (*self.first, *self.second, *(each.label for each in self.entries))))
