"""What a player writes in a grid's squares, and the text that sends it.

A square's entry is empty, a digit, or pencil marks, which end in a question mark: "", "5", "27?".
The text is the whole grid, or else changes such as "0=5 1=27? 2=". A command may come last.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from app.engine.answers.text import tidy
from app.engine.errors import BadInput
from app.engine.games.grids.cages import Digits
from app.engine.games.grids.puzzle import Puzzle
from app.engine.games.grids.wording import square_name
from app.engine.messages import _
from app.engine.settings import LABELED

HINT, UNDO = "hint", "undo"
LONGEST = 1500  # every pencil mark in every square
CHANGE = re.compile(r"(\d{1,2})=(\S*)")
SPACING = re.compile(r"[\s,;|/\[\]()]")


class Request(NamedTuple):
    entries: dict[int, str]
    """By square."""
    command: str


def digits_of(entries: Sequence[str]) -> Digits:
    """Read the digits of some entries.

    >>> digits_of(["5", "", "27?"])
    (5, 0, 0)
    """
    return tuple(int(entry) if len(entry) == 1 else 0 for entry in entries)


def as_cells(digits: Sequence[int]) -> str:
    return "".join(str(digit or ".") for digit in digits)


def read_request(puzzle: Puzzle, typed: str) -> Request:
    """Read typed text, or raise `BadInput`."""
    words = tidy(typed, LONGEST).split()
    command = words.pop() if words[-1] in {HINT, UNDO} else ""
    changes = [match for word in words if (match := CHANGE.fullmatch(word))]
    if len(changes) == len(words) and all(int(each[1]) < puzzle.size**2 for each in changes):
        texts = {int(each[1]): each[2] for each in changes}
    else:
        texts = dict(enumerate(whole_grid(puzzle, "".join(words))))
    return Request({at: entry_for(puzzle, at, text) for at, text in texts.items()}, command)


def whole_grid(puzzle: Puzzle, text: str) -> str:
    cells = SPACING.sub("", text)
    if len(cells) != puzzle.size**2:
        raise BadInput(
            _(
                "Type all {squares} squares, row by row, with a dot for an empty one.",
                squares=puzzle.size**2,
            )
        )
    return cells


def entry_for(puzzle: Puzzle, square: int, text: str) -> str:
    """Read one square's text. Several digits are pencil marks, and a given stays as it is."""
    name, given = square_name(puzzle.size, square), puzzle.givens[square]
    digits = "" if text in {".", "0"} else "".join(sorted(set(text) - {"?", ","}))
    if not set(digits) <= set("123456789"[: puzzle.size]):
        fault = _("Use the digits from 1 to {size}.", size=puzzle.size)
        raise BadInput(LABELED.format(label=name, value=fault))
    if given and digits not in {"", str(given)}:
        fault = _("This {digit} was given, so it can't change.", digit=given)
        raise BadInput(LABELED.format(label=name, value=fault))
    is_pencil = len(digits) > 1 or (digits and "?" in text)
    return str(given) if given else f"{digits}?" if is_pencil else digits
