"""Code breaker: find four shapes from counts of right and misplaced ones."""

from dataclasses import replace

from app.engine.game import Context, Game, Review
from app.engine.games import logic
from app.engine.games.code_breaker import rules
from app.engine.games.guessing import still_looking
from app.engine.grading import GUESSING, Struggle
from app.engine.messages import _


def coached(state: rules.State, context: Context) -> object:
    from app.engine.games.code_breaker.review import review  # NumPy would slow every start

    return review(state)


LEVEL = logic.level_setting(
    _("Four different shapes, and ten guesses."),
    _("Shapes may repeat. Ten guesses."),
    _("Shapes may repeat. Only six guesses."),
)

GAME = Game(
    slug="code-breaker",
    title=_("Code breaker"),
    tagline=_("Four secret shapes. Read the clues, and open the lock."),
    how_to_play=(
        _("Find the four shapes that open the lock, in the right order."),
        _("After each guess, pegs tell you how many shapes are right, but not which ones."),
        _("A hint explains what your clues prove, and uses up one guess."),
    ),
    settings=(LEVEL, logic.MODE),
    class_settings=(LEVEL,),
    deal=rules.deal,
    start=rules.start,
    read=rules.read,
    play=rules.play,
    view=rules.view,
    outcome=rules.outcome,
    reveal=rules.reveal,
    occasion=logic.occasion,
    scoring=replace(GUESSING, struggle=Struggle(7, still_looking)),
    review=Review(analysis=coached),
)
