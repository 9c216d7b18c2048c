"""How a grid is scored, and what a teacher is told of it.

Until it is solved, a play's points are the percentage of its empty squares that are filled with no
clash. Anyone can see that much, so neither a race's track nor a mark says what is right. A solved
grid has `PERFECT` points, less one for each hint.
"""

from collections.abc import Sequence

from app.engine.games.grids.puzzle import Puzzle
from app.engine.grading import Best, Grade, Scoring, Struggle, Tally, percent
from app.engine.messages import Text, _, joined, ngettext
from app.engine.mistakes import Mistake, by_id
from app.engine.settings import Settings

SOLVED, PERFECT = 100, 200
HINT_COST, LEAST_FOR_SOLVING = 5, 50
FILLING, HINTED = "grid", "grid-hint"
"""The skills that moves are stored under."""

REPEATED = Mistake(
    "repeated",
    _("A digit used twice"),
    _("Before you write a digit, look for it in the same row, column and box."),
)
MISCOUNTED = Mistake(
    "miscounted",
    _("A cage that misses its number"),
    _("Work out the whole cage before you fill its last square."),
)
GUESSED = Mistake(
    "guessed",
    _("A digit written before it was certain"),
    _("If a square could hold two digits, pencil both in and look somewhere else."),
)
MISTAKES = by_id([REPEATED, MISCOUNTED, GUESSED])


def mistake_at(puzzle: Puzzle, digits: Sequence[int], square: int) -> Mistake:
    """Name the mistake behind a wrong digit."""
    if puzzle.twins(digits, square):
        return REPEATED
    is_spoiled = any(square in cage.squares for cage in puzzle.spoiled_cages(digits))
    return MISCOUNTED if is_spoiled else GUESSED


def points_for(puzzle: Puzzle, digits: Sequence[int], hints: int) -> int:
    clashes = puzzle.clashes(digits)
    blanks = [square for square, given in enumerate(puzzle.givens) if not given]
    filled = sum(bool(digits[square]) and square not in clashes for square in blanks)
    return max(PERFECT - hints, SOLVED) if filled == len(blanks) else 100 * filled // len(blanks)


def count_hints(hints: int) -> Text:
    return ngettext("{count} hint", "{count} hints", hints) if hints else _("No hints")


def share_filled(points: int) -> Text:
    return _("{percent}% filled", percent=points)


def grade(tally: Tally, settings: Settings) -> Grade:
    """Mark a solved grid from 50 to 100, by its hints. An unsolved one earns under half of that."""
    hints = tally.right.get(HINTED, 0)
    if_solved = max(100 - HINT_COST * hints, LEAST_FOR_SOLVING)
    filled = min(tally.points, SOLVED)
    mark = if_solved if tally.won else min(percent(filled * if_solved, 200 * 100), 49)
    return Grade(mark, count_hints(hints), share_filled(filled))


def best(points: int, moves: int, settings: Settings) -> Best:
    if points < SOLVED:
        return Best(points, share_filled(points))
    return Best(points, joined([_("Solved"), count_hints(PERFECT - points)], " · "))


def wrong_for(moves: int) -> Text:
    return ngettext(
        "A wrong digit on the grid for {count} move",
        "A wrong digit on the grid for {count} moves",
        moves,
    )


SCORING = Scoring(
    grade=grade,
    best=best,
    least=SOLVED,
    progress=lambda points: min(points, SOLVED),
    struggle=Struggle(misses=6, sentence=wrong_for, idle_minutes=4),
    mistake=lambda skill, mistake, data: MISTAKES.get(mistake),
)
