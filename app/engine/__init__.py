"""The rules of every game: pure functions, with no Flask, database, files, clock or global chance.

The names in `__all__` are public. The modules below this one are internal.
"""

from typing import TYPE_CHECKING

from app.engine.games.wordle.marks import Mark, hard_mode_fault, mark_guess
from app.engine.puzzles.bishop.worksheet import minmoves
from app.engine.puzzles.factors.worksheet import factorize
from app.engine.puzzles.first_digits.worksheet import group_by_first
from app.engine.puzzles.knight.worksheet import minmovesKnight
from app.engine.puzzles.matrices.worksheet import mmult, mmult2
from app.engine.puzzles.odds_evens.worksheet import odd_even_counter
from app.engine.puzzles.pi.worksheet import estimate_pi
from app.engine.puzzles.quadratics.worksheet import quadsolve
from app.engine.puzzles.rotations.worksheet import check_cyclic_equality
from app.engine.puzzles.sublists.worksheet import make_sublists
from app.engine.puzzles.temperature.worksheet import C_to_F, F_to_C
from app.engine.puzzles.word_count.worksheet import word_counter

if TYPE_CHECKING:
    from app.engine.games.wordle.coach import WordleCoach

make_groupings = make_sublists  # the name that the worksheet's own example uses

__all__ = [
    "C_to_F",
    "F_to_C",
    "Mark",
    "WordleCoach",
    "check_cyclic_equality",
    "estimate_pi",
    "factorize",
    "group_by_first",
    "hard_mode_fault",
    "make_groupings",
    "make_sublists",
    "mark_guess",
    "minmoves",
    "minmovesKnight",
    "mmult",
    "mmult2",
    "odd_even_counter",
    "quadsolve",
    "word_counter",
]


def __getattr__(name: str) -> object:
    """NumPy is imported only by a program that asks for the coach."""
    if name != "WordleCoach":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from app.engine.games.wordle.coach import WordleCoach

    return WordleCoach
