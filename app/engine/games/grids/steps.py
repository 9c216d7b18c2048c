"""A deduction as a player is shown it: the squares to look at, as data that can be stored."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from app.engine.games.grids.cages import Cage, fillings, written
from app.engine.games.grids.candidates import PencilGrid, digits_in
from app.engine.games.grids.puzzle import House, Puzzle, squares_in
from app.engine.games.grids.solver import Deduction, next_chain
from app.engine.games.grids.techniques import only_digit, only_place

WRONG = "wrong"
MOST_WAYS_SHOWN = 3


class Step(NamedTuple):
    reason: str
    """`WRONG`, or the name of a technique's function. It is stored, so it never changes."""
    digits: Sequence[int]
    squares: Sequence[int]
    """The one to fill or to erase, or else those that the crossing out follows from."""
    area: Sequence[int] = ()
    """The house or the cage that it looks at."""
    evidence: Sequence[int] = ()
    """The filled squares whose digits rule other things out."""
    crossed: Sequence[int] = ()
    """The squares in which it crosses something out."""
    ways: Sequence[str] = ()
    """The calculations that its cage can still hold, if there are few."""
    level: int = 0


def next_steps(puzzle: Puzzle, digits: Sequence[int]) -> list[Step]:
    """Show the reasoning that fills one more square. The last step fills it."""
    sheet, steps = PencilGrid(puzzle, digits), []
    for deduction in next_chain(puzzle, digits):
        steps.append(step_of(sheet, deduction))
        sheet.apply(deduction.found)
    return steps


def hint(puzzle: Puzzle, solution: Sequence[int], digits: Sequence[int]) -> list[Step]:
    """Point at a wrong digit, a clashing one if there is any, or else at the next square."""
    if not (wrong := wrong_squares(solution, digits)):
        return next_steps(puzzle, digits)
    clashes = puzzle.clashes(digits)
    square = min(wrong, key=lambda each: each not in clashes)
    return [Step(WRONG, [digits[square]], [square], evidence=puzzle.twins(digits, square))]


def wrong_squares(solution: Sequence[int], digits: Sequence[int]) -> list[int]:
    return [square for square, digit in enumerate(digits) if digit not in {0, solution[square]}]


def path(puzzle: Puzzle) -> Iterator[list[Step]]:
    """Solve a puzzle from its start, and yield the steps to each square in turn."""
    digits = list(puzzle.givens)
    while not all(digits):
        yield (steps := next_steps(puzzle, digits))
        digits[steps[-1].squares[0]] = steps[-1].digits[0]


def step_of(sheet: PencilGrid, deduction: Deduction) -> Step:
    technique, subject, found = deduction
    everywhere = range(len(sheet.digits))
    return Step(
        reason=technique.look.__name__,
        digits=list(found.digits),
        squares=list(squares_in(found.squares)),
        area=[] if isinstance(subject, int) else list(subject.squares),
        evidence=blockers(sheet, ruled_out(sheet, deduction)),
        crossed=[square for square in everywhere if digits_in(found.crosses_out, square)],
        ways=calculations(sheet, subject) if isinstance(subject, Cage) else [],
        level=technique.level,
    )


def ruled_out(sheet: PencilGrid, deduction: Deduction) -> Iterator[list[tuple[int, int]]]:
    """Yield what a deduction needs to be impossible, each as some squares with their digits."""
    technique, subject, found = deduction
    square = next(squares_in(found.squares))
    if isinstance(subject, House) and technique.look is only_place:
        others = squares_in(subject.mask & sheet.empty & ~found.squares)
        yield from ([(other, found.digits[0])] for other in others)
    elif technique.look is only_digit:
        yield from ([(square, digit)] for digit in sheet.range if digit not in found.digits)
    elif isinstance(subject, Cage):
        for way in fillings(sheet.puzzle.size, subject):
            placed = list(zip(subject.squares, way, strict=True))
            if all(sheet.digits[its] in {0, digit} for its, digit in placed):
                yield [(its, digit) for its, digit in placed if not sheet.digits[its]]


def blockers(sheet: PencilGrid, impossible: Iterable[list[tuple[int, int]]]) -> list[int]:
    """Find a few filled squares whose digits rule all of these out, as far as any do."""
    found = set[int]()
    for placed in impossible:
        able = {
            peer
            for square, digit in placed
            for peer in squares_in(sheet.shape.peers[square])
            if sheet.digits[peer] == digit
        }
        if able and not able & found:
            found.add(min(able))
    return sorted(found)


def calculations(sheet: PencilGrid, cage: Cage) -> list[str]:
    ways = ([digits_in(way, square)[0] for square in cage.squares] for way in sheet.ways(cage))
    different = sorted({written(cage.sign, digits) for digits in ways})
    return different if len(different) <= MOST_WAYS_SHOWN else []
