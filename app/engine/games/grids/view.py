"""What a player sees of a grid, and its review. The view holds nothing of the solution."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from app.engine.game import Context
from app.engine.games.grids.entries import as_cells
from app.engine.games.grids.puzzle import Puzzle
from app.engine.games.grids.rules import State
from app.engine.games.grids.scoring import count_hints
from app.engine.games.grids.steps import path
from app.engine.games.grids.wording import Explained, cage_name, explained, square_name
from app.engine.games.logic import LEVEL_NAMES
from app.engine.messages import Text, _, joined

HINTS_FOR_TWO_STARS = 3


class Tile(NamedTuple):
    """One square, as it is drawn."""

    square: int
    name: Text
    entry: str
    is_given: bool
    clashes: bool
    region: int
    """The number of its box or its cage."""
    tint: int
    """It differs from that of each box or cage that touches its own."""
    clue: str
    """Its cage's, if it is that cage's first square."""
    has_wall_right: bool
    has_wall_below: bool


@dataclass(frozen=True)
class GridView:
    prompt: Text
    feedback: Text
    size: int
    has_cages: bool
    level: Text
    is_easier_than_asked: bool
    tiles: tuple[Tile, ...]
    cells: str
    hint: tuple[Explained, ...]
    hints_used: Text
    stars: int
    """How many solving it would earn."""
    can_undo: bool


def tints_of(size: int, regions: Sequence[Sequence[int]]) -> list[int]:
    """Give each region the first tint that none of its neighbors has."""
    tints: list[int] = []
    for squares in regions:
        beside = {each - 1 for each in squares if each % size}
        beside |= {each + 1 for each in squares if (each + 1) % size}
        beside |= {each + step for each in squares for step in (-size, size)}
        taken = {tint for other, tint in zip(regions, tints, strict=False) if beside & set(other)}
        tints.append(next(tint for tint in count() if tint not in taken))
    return tints


def tiles_of(state: State) -> tuple[Tile, ...]:
    puzzle, size, clashes = state.puzzle, state.puzzle.size, state.puzzle.clashes(state.digits)
    regions = [each.squares for each in puzzle.cages or puzzle.shape.boxes]
    region = {square: number for number, squares in enumerate(regions) for square in squares}
    tints = tints_of(size, regions)
    clues = {cage.squares[0]: cage.clue for cage in puzzle.cages}
    cages = {square: cage_name(cage.clue) for cage in puzzle.cages for square in cage.squares}
    return tuple(
        Tile(
            square=square,
            name=joined([square_name(size, square), cages.get(square)], ". "),
            entry=entry,
            is_given=bool(puzzle.givens[square]),
            clashes=square in clashes,
            region=region[square],
            tint=tints[region[square]],
            clue=clues.get(square, ""),
            has_wall_right=region.get(square + 1) != region[square],
            has_wall_below=region.get(square + size) != region[square],
        )
        for square, entry in enumerate(state.entries)
    )


def prompt(puzzle: Puzzle) -> Text:
    if puzzle.cages:
        return _(
            "Put 1 to {size} in each row and column, so that every cage makes its number.",
            size=puzzle.size,
        )
    return _("Put 1 to {size} in each row, column and box.", size=puzzle.size)


def view(state: State) -> GridView:
    puzzle, digits, hints = state.puzzle, state.digits, len(state.hints)
    is_spoiled = all(digits) and puzzle.clashes(digits)
    shown = state.hints[-1] if state.shows_hint else ()
    return GridView(
        prompt=prompt(puzzle),
        feedback=_("The grid is full, but the marked squares clash.") if is_spoiled else "",
        size=puzzle.size,
        has_cages=bool(puzzle.cages),
        level=LEVEL_NAMES[state.level - 1],
        is_easier_than_asked=state.is_easier_than_asked,
        tiles=tiles_of(state),
        cells=as_cells(digits),
        hint=tuple(explained(puzzle, step) for step in shown),
        hints_used=count_hints(hints),
        stars=1 + (hints <= HINTS_FOR_TWO_STARS) + (hints == 0),
        can_undo=bool(state.earlier),
    )


class Reasoning(NamedTuple):
    """The steps that fill one square."""

    steps: list[Explained]
    level: Text
    is_hardest: bool
    """Whether it is what makes the puzzle more than easy."""


class GridReview(NamedTuple):
    path: list[Reasoning]
    hints: list[list[Explained]]


def review(state: State, context: Context) -> GridReview:
    puzzle, reasoning = state.puzzle, []
    for steps in path(puzzle):
        level, said = max(step.level for step in steps), [explained(puzzle, s) for s in steps]
        reasoning.append(Reasoning(said, LEVEL_NAMES[level - 1], 1 < level == state.level))
    return GridReview(reasoning, [[explained(puzzle, s) for s in hint] for hint in state.hints])
