"""Higher or Lower: find a number from the replies "too low" and "too high"."""

from dataclasses import dataclass
from functools import partial
from math import floor
from random import Random

from app.engine.game import Context, Deal, Game, Outcome, Review
from app.engine.games import guessing
from app.engine.games.guessing import CORRECT, HIGHEST, LOWEST, Guess, State
from app.engine.games.guessing.review import review
from app.engine.games.higher_lower.halving import PAR
from app.engine.grading import percent
from app.engine.messages import Text, _, ngettext
from app.engine.settings import Settings

TOO_LOW, TOO_HIGH = "low", "high"


@dataclass(frozen=True)
class View:
    prompt: Text
    feedback: Text
    guesses: tuple[Guess, ...]
    low: int
    high: int
    par: int
    efficiency: int | None


def reply(guess: int, secret: int) -> str:
    """Say whether a guess is too low, too high or correct.

    >>> reply(10, 42), reply(50, 42), reply(42, 42)
    ('low', 'high', 'correct')
    """
    if guess == secret:
        return CORRECT
    return TOO_LOW if guess < secret else TOO_HIGH


def efficiency(guesses: int) -> int:
    """The worst case of perfect play over the guesses taken, to the nearest percent.

    >>> efficiency(3), efficiency(7), efficiency(8), efficiency(14)
    (100, 100, 88, 50)
    """
    return percent(PAR, guesses)


def deal(number: int, settings: Settings, context: Context) -> Deal:
    return {"secret": floor(Random(number).random() * 101)}


def feedback(state: State) -> Text:
    if state.found:
        taken = len(state.guesses)
        return ngettext(
            "Correct! It took you {count} guess.", "Correct! It took you {count} guesses.", taken
        )
    if not state.guesses:
        return ""
    return _("Too low!") if state.guesses[-1].clue == TOO_LOW else _("Too high!")


def view(state: State) -> View:
    low, high = LOWEST, HIGHEST
    for guess in state.guesses:
        if guess.clue == TOO_LOW:
            low = max(low, guess.number + 1)
        elif guess.clue == TOO_HIGH:
            high = min(high, guess.number - 1)
        else:
            low = high = guess.number
    return View(
        prompt=guessing.PROMPT,
        feedback=feedback(state),
        guesses=state.guesses,
        low=low,
        high=high,
        par=PAR,
        efficiency=efficiency(len(state.guesses)) if state.found else None,
    )


def outcome(state: State) -> Outcome | None:
    return Outcome.of_guessing(found=state.found, guesses_left=True)


GAME = Game(
    slug="higher-lower",
    title=_("Higher or Lower"),
    tagline=_("One secret number. Can you corner it in seven guesses?"),
    how_to_play=(
        _("I'm thinking of a whole number from 0 to 100."),
        _("Guess, and I'll say whether you're too low or too high."),
        _("Take as many guesses as you like. A perfect player never needs more than seven."),
    ),
    deal=deal,
    start=guessing.start,
    read=partial(guessing.read, reply, "halving"),
    play=guessing.play,
    view=view,
    outcome=outcome,
    reveal=guessing.reveal,
    scoring=guessing.SCORING,
    review=Review(analysis=partial(review, reply)),
)
