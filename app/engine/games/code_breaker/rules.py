"""Code breaker's deal, its moves, and what a player sees."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from app.engine.answers.text import MAX_ANSWER, cleaned
from app.engine.errors import BadInput
from app.engine.game import Context, Deal, Move, Outcome
from app.engine.games import logic
from app.engine.games.code_breaker.codes import PLACES, SHAPES, Clue, Code, clue_for, every_code
from app.engine.games.code_breaker.hints import Claim, Proof, explained, next_hint
from app.engine.messages import Text, _, joined, ngettext
from app.engine.settings import Settings

SKILL = "code-clues"
LEVELS = {
    "1": {"repeats": False, "guesses": 10},
    "2": {"repeats": True, "guesses": 10},
    "3": {"repeats": True, "guesses": 6},
}


@dataclass(frozen=True)
class State:
    secret: Code
    repeats: bool
    """Whether the secret may have a shape twice. A guess always may."""
    guesses: int
    rows: tuple[Clue | Proof, ...] = ()

    @property
    def clues(self) -> dict[int, Clue]:
        """By their rows, counting from 1."""
        return {n: row for n, row in enumerate(self.rows, 1) if isinstance(row, Clue)}


class ShownHint(NamedTuple):
    deduction: Claim
    turns: tuple[int, ...]
    text: Text


@dataclass(frozen=True)
class View:
    prompt: Text
    feedback: Text
    rows: tuple[Clue | ShownHint, ...]
    guesses_left: int
    shapes: Mapping[str, Text]
    """Their names, by their digits."""


def deal(number: int, settings: Settings, context: Context) -> Deal:
    level = LEVELS[settings["level"]]
    codes = every_code(repeats=bool(level["repeats"]))
    return {"secret": logic.chance(number, settings, context).choice(codes), **level}


def start(deal: Deal) -> State:
    return State(deal["secret"], deal["repeats"], deal["guesses"])


def read_code(typed: str) -> Code:
    """Read four digits, with any spacing.

    >>> read_code(" 1 2, 2-6 ")
    '1226'
    """
    code = re.sub(r"[\s,;.-]", "", cleaned(typed, MAX_ANSWER))
    if not set(code) <= SHAPES.keys():
        raise BadInput(_("Use only the digits from 1 to 6. Each stands for a shape."))
    if len(code) != PLACES:
        raise BadInput(_("A code has four shapes. Choose exactly four."))
    return code


def read(state: State, typed: str, context: Context) -> Move:
    if logic.hint_request(typed) == "":
        return read_hint(state)
    clue = clue_for(read_code(typed), state.secret)
    right = clue.exact == PLACES
    return Move(clue._asdict(), right, int(right), SKILL)


def read_hint(state: State) -> Move:
    if state.guesses - len(state.rows) == 1:
        raise BadInput(_("A hint would use up your last guess. Give it your best try."))
    told = [row.deduction for row in state.rows if isinstance(row, Proof)]
    deduction, turns = next_hint(every_code(repeats=state.repeats), state.clues, told)
    return Move({"hint": list(deduction), "turns": list(turns)}, False, 0, SKILL)


def play(state: State, move: Move) -> State:
    data = move.data
    row = Proof(Claim(*data["hint"]), tuple(data["turns"])) if "hint" in data else Clue(**data)
    return replace(state, rows=(*state.rows, row))


def spoken(clue: Clue) -> Text:
    exact = ngettext("{count} in the right place.", "{count} in the right place.", clue.exact)
    wrong = ngettext("{count} in the wrong place.", "{count} in the wrong place.", clue.misplaced)
    return joined([exact, wrong])


def view(state: State) -> View:
    rows = tuple(
        ShownHint(*row, explained(row, state.clues)) if isinstance(row, Proof) else row
        for row in state.rows
    )
    said = [row.text if isinstance(row, ShownHint) else spoken(row) for row in rows[-1:]]
    return View(
        prompt=_("Find four shapes. They may repeat.")
        if state.repeats
        else _("Find four different shapes."),
        feedback=joined(said),
        rows=rows,
        guesses_left=state.guesses - len(rows),
        shapes=SHAPES,
    )


def outcome(state: State) -> Outcome | None:
    found = any(clue.exact == PLACES for clue in state.clues.values())
    return Outcome.of_guessing(found=found, guesses_left=len(state.rows) < state.guesses)


def reveal(state: State) -> Code:
    return state.secret
