"""Wordle: find a five-letter word in six guesses."""

from app.engine.answers.text import tidy
from app.engine.daily import daily_mode
from app.engine.errors import BadInput
from app.engine.game import Context, Game, Review
from app.engine.games.word_languages import SPANISH, WORDS
from app.engine.games.wordle import rules
from app.engine.games.wordle.words import WordLists
from app.engine.grading import GUESSING
from app.engine.messages import _, pgettext
from app.engine.settings import Secret, Switch


def coached(state: rules.State, context: Context) -> object:
    from app.engine.games.wordle.review import review  # NumPy would slow every start

    return review(state, context)


def own_word(typed: str) -> str:
    """Read a teacher's word, and keep its accents for when it is shown."""
    try:
        SPANISH.word(typed)  # whose alphabet takes in the others'
    except BadInput as error:
        raise BadInput(_("The word needs five letters, from A to Z.")) from error
    return tidy(typed)


MODE = daily_mode(
    pgettext("which word Wordle deals", "Word"), free=_("Any word"), daily=_("Word of the day")
)
HARD = Switch(
    name="hard", label=_("Hard mode"), hint=_("Every letter you find must be used again.")
)
OWN_WORD = Secret(
    name="word",
    label=_("Your own word"),
    hint=_("Optional. Any five letters: it need not be in the word list."),
    reader=own_word,
)

GAME = Game(
    slug="wordle",
    title="Wordle",
    tagline=_("Five letters, six tries. Can you find the word?"),
    how_to_play=(
        _("Find the secret five-letter word in six guesses. Every guess must be a real word."),
        _("After each guess, the tiles show which of your letters are in the word."),
    ),
    settings=(MODE, WORDS, HARD),
    class_settings=(HARD, WORDS, OWN_WORD),  # anyone can look up the word of the day by giving up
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
