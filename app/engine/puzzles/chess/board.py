"""An empty chessboard."""

from enum import StrEnum
from typing import NamedTuple, Self

from app.engine import answers
from app.engine.puzzles.shared import require

FILES = "abcdefgh"


class Color(StrEnum):
    DARK = "dark"
    LIGHT = "light"


class Square(NamedTuple):
    """A square by its column and its row. Both count from 0, so a1 is (0, 0)."""

    file: int
    rank: int

    @classmethod
    def named(cls, name: str) -> Self:
        """Find a square by its name.

        >>> Square.named("a8")
        Square(file=0, rank=7)
        """
        letter, digit = iter(answers.square(require.text(name)))
        return cls(FILES.index(letter), int(digit) - 1)

    @property
    def name(self) -> str:
        return f"{FILES[self.file]}{self.rank + 1}"

    @property
    def color(self) -> Color:
        return Color.DARK if (self.file + self.rank) % 2 == 0 else Color.LIGHT

    @property
    def on_board(self) -> bool:
        return 0 <= self.file < 8 and 0 <= self.rank < 8


SQUARES = tuple(Square(file, rank) for file in range(8) for rank in range(8))
