"""Wordle: find a five-letter word in six guesses."""

from app.engine import answers
from app.engine.errors import BadInput
from app.engine.game import Context, Game, Review
from app.engine.games.wordle import rules
from app.engine.games.wordle.words import WordLists
from app.engine.grading import GUESSING
from app.engine.settings import Choice, Option, Secret, Switch


def coached(state: rules.State, context: Context) -> object:
    from app.engine.games.wordle.review import review  # NumPy would slow every start

    return review(state, context)


def own_word(typed: str) -> str:
    try:
        return answers.five_letter_word(typed)
    except BadInput as error:
        raise BadInput("The word needs five letters, from A to Z.") from error


MODE = Choice(
    name="mode",
    label="Word",
    options=(
        Option("free", "Any word", "Play as many as you like."),
        Option("daily", "Word of the day", "One a day, the same for everybody."),
    ),
)
HARD = Switch(name="hard", label="Hard mode", hint="Every letter you find must be used again.")
OWN_WORD = Secret(
    name="word",
    label="Your own word",
    hint="Optional. Any five letters: it need not be in the word list.",
    reader=own_word,
)

GAME = Game(
    slug="wordle",
    title="Wordle",
    tagline="Five letters, six tries. Can you find the word?",
    how_to_play=(
        "Find the secret five-letter word in six guesses. Every guess must be a real word.",
        "After each guess, the tiles show which of your letters are in the word.",
    ),
    settings=(MODE, HARD),
    class_settings=(HARD, OWN_WORD),  # anyone can look up the word of the day by giving up
    needs=(WordLists,),
    deal=rules.deal,
    start=rules.start,
    read=rules.read,
    play=rules.play,
    view=rules.view,
    outcome=rules.outcome,
    reveal=rules.reveal,
    occasion=rules.occasion,
    scoring=GUESSING,
    review=Review(analysis=coached),
)
