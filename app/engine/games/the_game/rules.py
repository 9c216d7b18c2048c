"""The GAME's state, and the moves that change it: earning a guess, a letter, a phrase and a skip.

Any number of players can share a play. The board is common to all, each has a hand of their own,
and a solved phrase gives way to the deal's next until the goal is met.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from random import Random
from zlib import crc32

from app.engine.errors import BadInput
from app.engine.game import Context, Deal, Move, Outcome, Result
from app.engine.games.the_game.phrases import Phrase
from app.engine.games.word_languages import ENGLISH, WORD_LANGUAGES, WordLanguage
from app.engine.messages import _
from app.engine.picks import by_hand

LEVELS = {
    "I": ("temperature", "factors", "rotations"),
    "II": ("odds-evens", "first-digits", "hot-cold"),
    "III": ("sublists", "wordle", "word-count"),
}
HEAD_START = "rstlne"
MAX_PHRASE = 80
FEWEST_IN_PHRASE = 4  # anything shorter is more likely a slip of the fingers
TOP_POINTS, POINTS_A_LETTER, LEAST_POINTS = 100, 5, 10
EARNED, LETTER, PHRASE, SKIPPED = "earned", "letter", "phrase", "skipped"
SOLVING = "problems"  # the skill of an earned move
GUESS_FIRST = _("Each letter that you guess earns one try at the phrase. Guess a letter first.")
SOLVE_FIRST = _("To earn a try at the phrase, solve a problem below, and then guess a letter.")

letters_of = lru_cache(1024)(WordLanguage.letters)  # every view asks for its phrase's


@dataclass(frozen=True)
class Hand:
    """What one player has earned."""

    guesses: int = 0
    may_try_phrase: bool = False
    solved: tuple[str, ...] = ()
    last_move: Move | None = None


@dataclass(frozen=True)
class State:
    phrases: Sequence[Phrase]
    given: str
    """The letters that every phrase starts with showing."""
    levels: Sequence[str]
    seed: int
    goal: int | None
    """The problems to solve before a phrase ends the game. A whole class's has none, and no end."""
    only_code: bool
    target: int
    """The problems that earn a student full marks."""
    chosen: Mapping[str, str]
    """A teacher's picks, which stand in for the levels. Each has its set's title, if it is one."""
    words: str = ENGLISH.code
    over: bool = False
    finished: int = 0
    skipped: tuple[int, ...] = ()
    """The finished phrases that nobody cracked, by their places from 1."""
    cracked_by: str | None = None
    """The player who finished the latest phrase."""
    guessed: str = ""
    points: int = 0
    hands: Mapping[str | None, Hand] = field(default_factory=dict)
    seat: str | None = None

    @property
    def language(self) -> WordLanguage:
        return WORD_LANGUAGES[self.words]

    @property
    def phrase(self) -> Phrase:
        return self.phrases[(self.finished - self.over) % len(self.phrases)]

    @property
    def hidden(self) -> str:
        """The phrase's letters, as they are guessed."""
        return letters_of(self.language, self.phrase.text)

    @property
    def previous(self) -> Phrase | None:
        """The phrase before this one, if it was cracked."""
        place = self.finished - self.over
        is_cracked = place and place not in self.skipped
        return self.phrases[(place - 1) % len(self.phrases)] if is_cracked else None

    @property
    def tried(self) -> str:
        spoils = set(self.hidden) <= set(self.given)  # as in "Letters"
        return ("" if spoils else self.given) + self.guessed

    @property
    def hand(self) -> Hand:
        return self.hands.get(self.seat, Hand())

    @property
    def problems(self) -> list[str]:
        return list(self.chosen) or [each for level in self.levels for each in LEVELS[level]]

    def is_resting(self, problem: str) -> bool:
        """Whether it was the last one solved, so that another must come first."""
        return self.hand.solved[-1:] == (problem,) and len(self.problems) > 1


def start(deal: Deal) -> State:
    return State(**{**deal, "phrases": [Phrase(*each) for each in deal["phrases"]]})


def seat(state: State, player: str | None) -> State:
    return replace(state, seat=player)


def worth(letters_guessed: int) -> int:
    """Return the points that a phrase pays after so many letters.

    >>> worth(1), worth(4), worth(26)
    (100, 85, 10)
    """
    return max(TOP_POINTS - POINTS_A_LETTER * max(letters_guessed - 1, 0), LEAST_POINTS)


def problem_number(state: State, chosen: str, tries: int) -> int:
    """Derive a problem's game number: the same for friends on one deal, but not for classmates."""
    slug = by_hand(chosen)
    if slug not in state.problems or (state.only_code and slug == chosen):
        raise BadInput(_("Choose one of the problems shown."))
    if state.is_resting(slug):
        raise BadInput(_("You just solved that one. Solve another, and it will open again."))
    place = (list(state.chosen) or [p for level in LEVELS.values() for p in level]).index(slug)
    own = crc32(str(state.seat).encode()) if state.goal is None else 0
    return Random(state.seed + own + 100 * tries + place).randrange(10**8, 10**9)


def earn(state: State, pick: str) -> Move:
    """Make the move for a solved problem. By hand or in code, it is the same problem."""
    return Move({"kind": EARNED, "problem": by_hand(pick), "solves": False}, True, 0, SOLVING)


def skip(state: State) -> Move:
    """Give up a class's phrase for the next one. It is no player's move."""
    return Move({"kind": SKIPPED, "solves": False}, False, 0, "phrases")


def read(state: State, typed: str, context: Context) -> Move:
    letters = state.language.letters(typed)
    if len(typed.strip()) > MAX_PHRASE:
        raise BadInput(
            _("That is too long. A phrase can have up to {most} characters.", most=MAX_PHRASE)
        )
    state.language.check(letters)
    if len(letters) == 1:
        return read_letter(state, letters)
    if len(letters) < FEWEST_IN_PHRASE:
        raise BadInput(_("Type one letter, or the whole phrase."))
    if not state.hand.may_try_phrase:
        raise BadInput(GUESS_FIRST if state.hand.guesses else SOLVE_FIRST)
    right = letters == state.hidden
    points = worth(len(state.guessed)) if right else 0
    return Move({"kind": PHRASE, "solves": right}, right, points, "phrases")


def read_letter(state: State, letter: str) -> Move:
    if letter in state.tried:
        raise BadInput(
            _("{letter} has been tried already. That cost you nothing.", letter=letter.upper())
        )
    if not state.hand.guesses:
        raise BadInput(_("Solve a problem first. Each one earns a guess at a letter."))
    hidden = state.hidden
    copies, solves = hidden.count(letter), set(hidden) <= set(state.tried + letter)
    data = {"kind": LETTER, "letter": letter, "copies": copies, "solves": solves}
    return Move(data, copies > 0, worth(len(state.guessed) + 1) if solves else 0, "letters")


def play(state: State, move: Move) -> State:
    if move.data["kind"] == SKIPPED:
        return clear_board(replace(state, skipped=(*state.skipped, state.finished + 1)), move)
    hand, guessed = replace(state.hands.get(move.by, Hand()), last_move=move), state.guessed
    if move.data["kind"] == EARNED:
        hand = replace(hand, guesses=hand.guesses + 1, solved=(*hand.solved, move.data["problem"]))
    elif move.data["kind"] == LETTER:
        hand = replace(hand, guesses=hand.guesses - 1, may_try_phrase=True)
        guessed += move.data["letter"]
    else:
        hand = replace(hand, may_try_phrase=False)
    state = replace(state, hands={**state.hands, move.by: hand}, guessed=guessed)
    return next_phrase(state, move) if move.data["solves"] else state


def next_phrase(state: State, move: Move) -> State:
    state = replace(state, cracked_by=move.by, points=state.points + move.points)
    if state.goal is not None and len(state.hands[move.by].solved) >= state.goal:
        return replace(state, finished=state.finished + 1, over=True)
    return clear_board(state, move)


def clear_board(state: State, move: Move) -> State:
    """Go on to the next phrase. Unspent guesses are kept. A try at the last phrase is not."""
    solver = {move.by: move} if move.data["solves"] else {}
    hands = {
        player: Hand(hand.guesses, False, hand.solved, solver.get(player))
        for player, hand in state.hands.items()
    }
    return replace(state, finished=state.finished + 1, hands=hands, guessed="")


def outcome(state: State) -> Outcome | None:
    return Outcome(Result.WON, state.points, TOP_POINTS * state.finished) if state.over else None
