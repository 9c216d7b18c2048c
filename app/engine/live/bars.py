"""Counting a live question's answers into the bars that the projector shows."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from app.engine.game import Move
from app.engine.sets.typed import comparable

MAX_WRONG_BARS = 3
NUMBERS = re.compile(r"[-−+±\d\s.,;/()\[\]]{1,40}")


class Bar(NamedTuple):
    text: str
    times: int
    is_right: bool = False
    is_typed: bool = False
    """A student wrote its text."""


def of_choices(choices: Sequence[str], right: Sequence[str], moves: Sequence[Move]) -> list[Bar]:
    picked = Counter(text for move in moves for text in move.data["given"].splitlines())
    return [Bar(text, picked[text], text in right) for text in choices]


def of_typed(right: str, moves: Sequence[Move], *, shows_words: bool) -> list[Bar]:
    """Count the right answer, the commonest wrong ones, and the rest.

    Anyone can type anything, so words are among the rest unless the teacher asks for them.
    """
    wrong = [" ".join(move.typed.split()) for move in moves if not move.right]
    shown = [text for text in wrong if shows_words or is_number(text)]
    spelled = {comparable(text): text for text in reversed(shown)}
    commonest = Counter(map(comparable, shown)).most_common(MAX_WRONG_BARS)
    bars = [Bar(spelled[key], times, is_typed=True) for key, times in commonest]
    rest = len(wrong) - sum(each.times for each in bars)
    others = [Bar("Other answers", rest)] if rest else []
    return [Bar(right, len(moves) - len(wrong), is_right=True), *bars, *others]


def is_number(typed: str) -> bool:
    """Whether an answer holds no words, and so is safe to project."""
    return bool(NUMBERS.fullmatch(typed.strip()))


def has_words(moves: Sequence[Move]) -> bool:
    return any(not (move.right or is_number(move.typed)) for move in moves)
