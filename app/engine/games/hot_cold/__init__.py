"""Hot or Cold: find a number in ten guesses, told only how near each one came."""

from dataclasses import dataclass
from functools import partial
from random import Random

from app.engine.game import Context, Deal, Game, Outcome, Review
from app.engine.games import guessing
from app.engine.games.guessing import CORRECT, HIGHEST, LOWEST, Guess, State
from app.engine.games.guessing.review import review
from app.engine.messages import Text, _, ngettext
from app.engine.settings import Settings

MAX_GUESSES = 10
HEAT = {CORRECT: 0, "burning hot": 3, "hot": 10, "warm": 20}
"""Each clue, with the widest miss that earns it."""


@dataclass(frozen=True)
class View:
    prompt: Text
    feedback: Text
    guesses: tuple[Guess, ...]
    guesses_left: int


def clue(guess: int, secret: int) -> str:
    """Say how near a guess is.

    >>> clue(47, 50), clue(60, 50), clue(30, 50), clue(71, 50)
    ('burning hot', 'hot', 'warm', 'cold')
    """
    miss = abs(guess - secret)
    return next((name for name, widest in HEAT.items() if miss <= widest), "cold")


def deal(number: int, settings: Settings, context: Context) -> Deal:
    return {"secret": Random(number).randint(LOWEST, HIGHEST)}


def feedback(state: State) -> Text:
    if state.found:
        return ngettext(
            "Congratulations! You found it in {count} guess.",
            "Congratulations! You found it in {count} guesses.",
            len(state.guesses),
        )
    return state.guesses[-1].clue_name if state.guesses else ""


def view(state: State) -> View:
    return View(guessing.PROMPT, feedback(state), state.guesses, MAX_GUESSES - len(state.guesses))


def outcome(state: State) -> Outcome | None:
    return Outcome.of_guessing(found=state.found, guesses_left=len(state.guesses) < MAX_GUESSES)


GAME = Game(
    slug="hot-cold",
    title=_("Hot or Cold"),
    tagline=_("No higher, no lower. Just ten guesses and a thermometer."),
    how_to_play=(
        _("I'm thinking of a whole number from 0 to 100, and you have ten guesses."),
        _("I'll tell you how close each guess is, but never which way to go."),
    ),
    deal=deal,
    start=guessing.start,
    read=partial(guessing.read, clue, "distance-clues"),
    play=guessing.play,
    view=view,
    outcome=outcome,
    reveal=guessing.reveal,
    scoring=guessing.SCORING,
    review=Review(analysis=partial(review, clue)),
)
