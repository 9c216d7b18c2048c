"""Solving a grid as a person would, always by the easiest technique that gets anywhere."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from app.engine.games.grids.cages import Cage
from app.engine.games.grids.candidates import PencilGrid, Upshot
from app.engine.games.grids.puzzle import House, Puzzle
from app.engine.games.grids.techniques import HARD, TECHNIQUES, Technique

CHAINS_COMPARED = 4


class Deduction(NamedTuple):
    technique: Technique
    subject: House | Cage | int
    found: Upshot


def deductions(sheet: PencilGrid, technique: Technique) -> Iterator[Deduction]:
    for subject in technique.where(sheet):
        for found in technique.look(sheet, subject):
            yield Deduction(technique, subject, found)


def level_needed(puzzle: Puzzle, most: int = HARD, *, until: int = -1) -> int | None:
    """Find the hardest level of reasoning that a puzzle needs, or None if `most` is not enough.

    A puzzle that this solves has one solution, since every step is forced. With `until`, it
    stops once those squares are filled.
    """
    sheet, needed = PencilGrid(puzzle, puzzle.givens), 0
    allowed = [each for each in TECHNIQUES if each.level <= most]
    while sheet.empty & until:
        before = sheet.left, sheet.empty
        for level, look, where in allowed:
            for subject in where(sheet):
                for found in look(sheet, subject):
                    sheet.apply(found)
            if (sheet.left, sheet.empty) != before:
                needed = max(needed, level)
                break
        else:
            return None
    return needed


def next_chain(puzzle: Puzzle, digits: Sequence[int]) -> list[Deduction]:
    """Find the reasoning that fills one more square: any crossing out, and then its digit.

    The digits so far must be right, and some square must be empty.
    """
    sheet, crossed = PencilGrid(puzzle, digits), list[Deduction]()
    while True:
        technique = next(each for each in TECHNIQUES if any(deductions(sheet, each)))
        if not next(deductions(sheet, technique)).found.crosses_out:
            break
        for each in deductions(sheet, technique):
            sheet.apply(each.found)
            crossed.append(each)
    ends = islice(deductions(sheet, technique), CHAINS_COMPARED)
    return min((trimmed(puzzle, digits, [*crossed, end]) for end in ends), key=len)


def trimmed(puzzle: Puzzle, digits: Sequence[int], chain: list[Deduction]) -> list[Deduction]:
    """Leave out of a chain each deduction that its last one can do without."""
    sheet = PencilGrid(puzzle, digits)
    at_first = sheet.left
    for place in reversed(range(len(chain) - 1)):
        sheet.left = at_first
        for earlier in chain[:place]:
            sheet.apply(earlier.found)
        if rest := followed(sheet, chain[place + 1 :]):
            chain = chain[:place] + rest
    return chain


def followed(sheet: PencilGrid, chain: Sequence[Deduction]) -> list[Deduction]:
    """Make a chain's deductions again, as far as they still hold. It is empty unless the last does.

    One may now cross out more than it did, or less.
    """
    again = []
    for technique, subject, old in chain:
        found = next((new for new in technique.look(sheet, subject) if is_like(new, old)), None)
        if found:
            again.append(Deduction(technique, subject, found))
            sheet.left &= ~found.crosses_out
    return again if again and not again[-1].found.crosses_out else []


def is_like(new: Upshot, old: Upshot) -> bool:
    return new.squares == old.squares and set(new.digits) >= set(old.digits)
