"""What the two games of guessing a number from 0 to 100 share."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from app.engine import answers
from app.engine.errors import BadInput
from app.engine.game import Context, Deal, Move
from app.engine.grading import GUESSING, Struggle
from app.engine.messages import Text, _, ngettext, pgettext
from app.engine.spelling import Spelling

LOWEST, HIGHEST = 0, 100
PROMPT = _("Guess my number, from {low} to {high}.", low=LOWEST, high=HIGHEST)
CORRECT = "correct"
CLUES = {
    CORRECT: pgettext("clue to a guessed number", "correct"),
    "low": pgettext("clue to a guessed number", "low"),
    "high": pgettext("clue to a guessed number", "high"),
    "burning hot": pgettext("clue to a guessed number", "burning hot"),
    "hot": pgettext("clue to a guessed number", "hot"),
    "warm": pgettext("clue to a guessed number", "warm"),
    "cold": pgettext("clue to a guessed number", "cold"),
}
"""What each clue is called, by the id that a move stores."""


def still_looking(misses: int) -> Text:
    return ngettext(
        "{count} guess, and still looking", "{count} guesses, and still looking", misses
    )


SCORING = replace(GUESSING, struggle=Struggle(11, still_looking))


@dataclass(frozen=True)
class Guess:
    number: int
    clue: str

    @property
    def clue_name(self) -> Text:
        return CLUES[self.clue]


@dataclass(frozen=True)
class State:
    secret: int
    guesses: tuple[Guess, ...] = ()

    @property
    def found(self) -> bool:
        return any(guess.clue == CORRECT for guess in self.guesses)


def start(deal: Deal) -> State:
    return State(deal["secret"])


def read_number(typed: str, spelling: Spelling) -> int:
    number = answers.whole_number(typed, spelling)
    if not LOWEST <= number <= HIGHEST:
        raise BadInput(_("Pick a number from {low} to {high}.", low=LOWEST, high=HIGHEST))
    return number


def read(
    clue_for: Callable[[int, int], str], skill: str, state: State, typed: str, context: Context
) -> Move:
    number = read_number(typed, context.spelling)
    if any(guess.number == number for guess in state.guesses):
        raise BadInput(_("You already tried {number}. Pick another number.", number=number))
    clue = clue_for(number, state.secret)
    right = clue == CORRECT
    return Move({"number": number, "clue": clue}, right, int(right), skill)


def play(state: State, move: Move) -> State:
    return replace(state, guesses=(*state.guesses, Guess(move.data["number"], move.data["clue"])))


def reveal(state: State) -> str:
    return str(state.secret)
