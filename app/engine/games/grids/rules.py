"""A grid's deal and its moves. A move saves some changes, and may ask for a hint too."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from app.engine.errors import BadInput
from app.engine.formatting import with_thousands
from app.engine.game import Context, Deal, Move, Outcome, Result
from app.engine.games.grids import scoring
from app.engine.games.grids.cages import Cage, Digits
from app.engine.games.grids.dealing import Dealer
from app.engine.games.grids.entries import HINT, UNDO, as_cells, digits_of, read_request
from app.engine.games.grids.puzzle import Puzzle
from app.engine.games.grids.solver import level_needed
from app.engine.games.grids.steps import Step, hint, wrong_squares
from app.engine.games.logic import chance
from app.engine.messages import _
from app.engine.settings import Settings

MAX_MOVES = 2000
Entries = tuple[str, ...]


@dataclass(frozen=True)
class State:
    puzzle: Puzzle
    solution: Digits
    level: int
    """The hardest reasoning that it needs."""
    is_easier_than_asked: bool
    entries: Entries
    earlier: tuple[Entries, ...] = ()
    """What undo goes back to, with the latest last."""
    hints: tuple[tuple[Step, ...], ...] = ()
    shows_hint: bool = False
    """Whether no digit has changed since the last hint."""
    moves: int = 0
    points: int = 0

    @property
    def digits(self) -> Digits:
        return digits_of(self.entries)


def deal(dealer: Dealer, number: int, settings: Settings, context: Context) -> Deal:
    size, asked = int(settings["size"]), int(settings["level"])
    puzzle, solution = dealer.deal(size, asked, chance(number, settings, context))
    return {
        "size": size,
        "givens": list(puzzle.givens),
        "cages": [[list(cage.squares), cage.sign, cage.target] for cage in puzzle.cages],
        "solution": list(solution),
        "level": level_needed(puzzle),
        "asked": asked,
    }


def start(deal: Deal) -> State:
    cages = tuple(Cage(tuple(squares), sign, target) for squares, sign, target in deal["cages"])
    puzzle, level = Puzzle(deal["size"], tuple(deal["givens"]), cages), deal["level"]
    entries = tuple(str(digit or "") for digit in puzzle.givens)
    return State(puzzle, tuple(deal["solution"]), level, level < deal["asked"], entries)


def changed(entries: Sequence[str], changes: Mapping[int, str]) -> Entries:
    return tuple(changes.get(square, entry) for square, entry in enumerate(entries))


def read(state: State, typed: str, context: Context) -> Move:
    """Read a save. It is right if it leaves no wrong digit, which only a teacher is told."""
    puzzle, (sent, command) = state.puzzle, read_request(state.puzzle, typed)
    entries = changed(state.entries, sent)
    is_undo = command == UNDO and entries == state.entries
    if is_undo and not state.earlier:
        raise BadInput(_("There is nothing to undo."))
    if command == UNDO:  # what was typed and not yet saved is the first to go
        entries = state.earlier[-1] if is_undo else state.entries
    digits = digits_of(entries)
    has_hint = state.shows_hint and digits == state.digits
    is_hint = command == HINT and not has_hint and digits != state.solution
    changes = [[at, entry] for at, entry in enumerate(entries) if entry != state.entries[at]]
    if not (changes or is_hint or command == UNDO):
        raise BadInput(
            _("Your hint is still there. Try it first.") if command else _("Nothing has changed.")
        )
    if state.moves >= MAX_MOVES and digits != state.solution:
        raise BadInput(
            _(
                "This grid has been saved {most} times, which is the limit. "
                "You can still finish it.",
                most=with_thousands(MAX_MOVES),
            )
        )
    steps = hint(puzzle, state.solution, digits) if is_hint else []
    wrong, before = wrong_squares(state.solution, digits), state.digits
    new = next((square for square in wrong if digits[square] != before[square]), None)
    return Move(
        data={"changes": changes, "undo": is_undo, "hint": [step._asdict() for step in steps]},
        right=is_hint or not wrong,
        points=scoring.points_for(puzzle, digits, len(state.hints)) - state.points,
        skill=scoring.HINTED if is_hint else scoring.FILLING,
        mistake=None if new is None else scoring.mistake_at(puzzle, digits, new).id,
    )


def play(state: State, move: Move) -> State:
    entries, earlier = changed(state.entries, dict(move.data["changes"])), state.earlier
    if entries != state.entries:
        earlier = earlier[:-1] if move.data["undo"] else (*earlier, state.entries)
    steps = tuple(Step(**step) for step in move.data["hint"])
    return replace(
        state,
        entries=entries,
        earlier=earlier,
        hints=(*state.hints, steps) if steps else state.hints,
        shows_hint=bool(steps) or (state.shows_hint and digits_of(entries) == state.digits),
        moves=state.moves + 1,
        points=state.points + move.points,
    )


def outcome(state: State) -> Outcome | None:
    is_solved = state.digits == state.solution
    return Outcome(Result.WON, state.points, scoring.PERFECT) if is_solved else None


def reveal(state: State) -> str:
    cells, size = as_cells(state.solution), state.puzzle.size
    return " ".join(cells[start : start + size] for start in range(0, len(cells), size))
