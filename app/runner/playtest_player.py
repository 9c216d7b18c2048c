"""Playing a student's number game once, and recording how it went.

The player trusts only what this game's own clues have said. So a game that takes its secret from
somewhere that a seed doesn't reach is followed like any other.
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from app.runner import playtest_reading as reading
from app.runner.playtest_reading import CLUES, CORRECT

SECRETS = frozenset(range(101))
MAX_GUESSES = 10
MAX_OPENING_QUESTIONS = 4
MISSES = {
    CORRECT: range(1),
    "burning hot": range(1, 4),
    "hot": range(4, 11),
    "warm": range(11, 21),
    "cold": range(21, 101),
}
EDGE_MISSES = (3, -10, 20, -4, 11, -21, -3, 10, -20, 4, -11, 21)
"""The misses on either side of each change of clue."""


class LastOutput(NamedTuple):
    output: str
    """What was printed since the last answer."""
    error: str
    """“Kind: message” if the game crashed, and otherwise empty."""
    finished: bool
    """Whether it ended by itself, and not because it got no answer or printed too much."""


Respond = Callable[[str], str | None]
"""From what was printed since the last answer to the next answer. None ends the game."""
PlayOnce = Callable[[Respond, int], LastOutput]
"""Load the student's code afresh and play it once, with this seed for `random`."""


class End(Enum):
    WON = auto()
    LOST = auto()
    """It stopped after a wrong guess."""
    OVERTIME = auto()
    """It asked for an eleventh guess."""
    CONTRADICTED = auto()
    CRASHED = auto()
    FLOODED = auto()
    UNCLEAR = auto()
    """It stopped, and the player can't tell whether it was a win."""
    UNREADABLE = auto()


class Shown(NamedTuple):
    text: str
    asks: bool


class Exchange(NamedTuple):
    guess: int
    reply: str
    """A clue or CORRECT, or empty if neither was found in the text."""
    text: str


@dataclass
class Trial:
    """One game that Recess played, and how it ended."""

    seed: int
    turns: list[Exchange] = field(default_factory=list)
    possible: frozenset[int] = SECRETS
    """The secrets that fit all the replies."""
    end: End | None = None
    last_words: str = ""
    """All that was printed after the last guess."""
    said_all: bool = False
    """Whether the function returned, so that the last words are complete."""
    asks_again: bool = False
    """Whether it asked for a guess after a win, in the same game or in a new one."""
    wins_again: bool = False
    """Whether it took the right guess a second time, as a game that never ends does."""
    last_answer: str | None = None
    error: str = ""

    @property
    def secret(self) -> int | None:
        return min(self.possible) if len(self.possible) == 1 else None


@cache
def secrets_for(guess: int, reply: str) -> frozenset[int]:
    """Return the secrets for which this is the right reply to the guess."""
    if reply in MISSES:
        return SECRETS & {guess + sign * miss for miss in MISSES[reply] for sign in (1, -1)}
    return frozenset(range(guess + 1, 101) if reply == "too low" else range(guess))


@cache
def best_guess(program: str, possible: frozenset[int], tried: frozenset[int]) -> int:
    """Choose the guess that leaves the fewest secrets at worst. Some games refuse 0 and 100."""
    if program == "guessing_game":
        return sorted(possible)[len(possible) // 2 - (max(possible) == 100)]

    def cost(guess: int) -> tuple[int, bool]:
        worst = max(len(possible & secrets_for(guess, clue)) for clue in CLUES[program])
        return max(worst, 1), guess in possible  # a win by luck would spoil a planned loss

    return min((guess for guess in range(1, 100) if guess not in tried), key=cost)


class Playtester:
    """Finds the secret, and holds it back until guess number `win_at`, which may be too late.

    `hunch` is the secret that this seed gave before. It allows a win sooner than the clues would.
    """

    def __init__(self, program: str, seed: int, win_at: int, hunch: int | None) -> None:
        self.program, self.seed, self.win_at, self.hunch = program, seed, win_at, hunch
        self.game = Trial(seed)
        self.opening: set[str] = set()
        self.guess_prompts: set[str] = set()
        self.is_guessing = True
        """Whether the last answer, if any, went to a prompt that surely wanted a guess."""

    def play(self, play: PlayOnce) -> Trial:
        script, game = self.script(), self.game
        next(script)

        def answer(text: str, asks: bool = True) -> str | None:
            try:
                game.last_answer = script.send(Shown(reading.plain(text), asks))
            except StopIteration:
                return None
            return game.last_answer

        ending = play(answer, self.seed)
        if ending.finished and not ending.error:
            answer(ending.output, asks=False)
        elif game.end is None:
            game.error, game.last_words = ending.error, reading.plain(ending.output)
            game.end = End.CRASHED if ending.error else End.FLOODED
            gave_clues = game.last_answer and reading.clues(self.program, game.last_words[-500:])
            if not (self.is_guessing or gave_clues):
                game.end = End.UNREADABLE  # the fault may be in the player's answer
        return game

    def script(self) -> Generator[str, Shown, None]:
        """Yield each line to type, and receive what the game prints after it."""
        game = self.game
        screen = yield ""
        for _ in range(MAX_OPENING_QUESTIONS):
            self.opening |= reading.shapes(screen.text)
            answer = reading.opening_answer(reading.prompt(screen.text), self.seed)
            if answer is None or not screen.asks:
                break
            self.is_guessing = False
            screen = yield answer
        if answer is not None or not screen.asks:
            game.end, game.last_words = End.UNREADABLE, screen.text
        while game.end is None:
            question = reading.prompt(screen.text)
            self.guess_prompts.add(reading.shape(question))
            self.is_guessing = bool(game.turns or reading.GUESS_PROMPT.search(question))
            guess = self.next_guess()
            screen = yield str(guess)
            game.last_words = screen.text
            game.end = self.take_turn(guess, screen)
        if game.end in (End.WON, End.LOST):
            yield from self.leave(screen)

    def leave(self, screen: Shown) -> Generator[str, Shown, None]:
        """Turn down another game, or see whether a game that was won is still going."""
        game, question = self.game, reading.prompt(screen.text)
        if screen.asks and reading.REPLAY_PROMPT.search(question):
            screen = yield "n" if reading.opening_answer(question, self.seed) == "y" else "no"
            game.last_words += "\n" + screen.text
        elif game.end is End.WON and screen.asks and reading.shape(question) in self.guess_prompts:
            game.asks_again = True
            screen = yield str(game.secret)
            game.wins_again = reading.says_won(reading.without(screen.text, self.opening))
            return
        game.said_all = not screen.asks

    def next_guess(self) -> int:
        game = self.game
        tried = frozenset(turn.guess for turn in game.turns)
        if not tried:
            return 44 + self.seed * 5 % 13  # near the middle, but not the same in every game
        if len(tried) + 1 == self.win_at and self.hunch in game.possible:
            return self.hunch
        if game.secret is None:
            return best_guess(self.program, game.possible, tried)
        if len(tried) + 1 >= self.win_at:
            return game.secret
        start = self.seed * 5 % len(EDGE_MISSES)
        near = (game.secret + miss for miss in EDGE_MISSES[start:] + EDGE_MISSES[:start])
        wrong = (guess for guess in (*near, *range(1, 100)) if guess != game.secret)
        return next(guess for guess in wrong if 0 < guess < 100 and guess not in tried)

    def take_turn(self, guess: int, screen: Shown) -> End | None:
        """Record the reply to a guess. The result is None if the game wants another."""
        game, question = self.game, reading.prompt(screen.text)
        # Instructions and prompts that were there before any guess are no reply to this one.
        text = reading.without(screen.text, self.opening)
        is_familiar = reading.shape(question) in self.guess_prompts
        goes_on = screen.asks and (is_familiar or not reading.is_other_question(question))
        sounds_final = reading.REPLAY_PROMPT.search(question) or reading.says_lost(text)
        stops = not screen.asks or (not goes_on and sounds_final)

        if len(game.turns) + 1 == MAX_GUESSES:
            return self.take_last_turn(guess, text, screen.asks and is_familiar)
        reply = self.read_reply(guess, text, goes_on)
        game.turns.append(Exchange(guess, reply, text))
        if reply:
            game.possible &= secrets_for(guess, reply)
        if not game.possible:
            return End.CONTRADICTED
        if reply == CORRECT:
            return End.WON
        if stops:
            is_miss = guess not in game.possible or reading.says_lost(text)
            return End.LOST if is_miss else End.UNCLEAR
        return None if reply and goes_on else End.UNREADABLE

    def take_last_turn(self, guess: int, text: str, asks_for_guess: bool) -> End:
        """Record the tenth guess, after which a game may give no clue, or go over them all."""
        game = self.game
        news = reading.without(text, reading.shapes("\n".join(turn.text for turn in game.turns)))
        game.turns.append(Exchange(guess, "", text))
        if game.secret is None:
            return End.UNCLEAR
        if guess == game.secret:
            return End.WON
        is_over = reading.says_lost(news) or game.secret in reading.numbers(news) - {guess}
        return End.OVERTIME if asks_for_guess and not is_over else End.LOST

    def read_reply(self, guess: int, text: str, goes_on: bool) -> str:
        clues, says_won = reading.clues(self.program, text), reading.says_won(text)
        if says_won and not clues:
            return "" if goes_on and guess not in self.game.possible else CORRECT
        if says_won:  # either a cheerful clue, or a win that goes over the clues
            if goes_on and guess not in self.game.possible and len(clues) == 1:
                return clues[0]
            return CORRECT if not goes_on and guess in self.game.possible else ""
        if goes_on or guess != self.game.secret:
            return clues[0] if len(clues) == 1 and (goes_on or self.is_miss(guess, text)) else ""
        return "" if reading.says_lost(text) else CORRECT  # a win, in words of its own

    def is_miss(self, guess: int, text: str) -> bool:
        """Whether a clue that ends the game is surely no win, as “You're hot stuff!” may be."""
        game = self.game
        return not game.turns or guess not in game.possible or reading.says_lost(text)
