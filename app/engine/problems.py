"""The problems that one game sets for its players, each of which is another game or a set."""

from typing import Any

from app.engine.catalog import CATALOG, OWN_QUESTIONS, PROBLEMS, TASK_FOR
from app.engine.errors import BadInput, BadSetting
from app.engine.game import Game
from app.engine.messages import _
from app.engine.picks import by_hand, picked
from app.engine.quiz.rules import MAX_ROUNDS
from app.engine.settings import Settings, complete

IN_A_ROW = 2
"""The right answers that solve a problem which is a quiz."""


def check_problems(settings: Settings) -> None:
    """Raise `BadSetting` unless every problem that a teacher has picked can be played."""
    for slug, named in map(picked, settings.get("problems", ())):
        if CATALOG.get(slug) not in ([OWN_QUESTIONS] if named else PROBLEMS):
            raise BadSetting("problems", _("Choose among the problems shown."))
        if settings.get("only_code") and slug not in TASK_FOR:
            raise BadSetting(
                "only_code", _("Some of the chosen problems have no programming task.")
            )


def problem_game(pick: str) -> tuple[Game[Any], Settings]:
    """Return the game that a problem is played as, with its settings, or raise `BadInput`."""
    if by_hand(pick) != pick and by_hand(pick) not in TASK_FOR:
        raise BadInput(_("That problem has no programming task."))
    slug, named = picked(pick)
    game = CATALOG[slug]
    to_win = {game.quiz.length_setting: MAX_ROUNDS, "goal": IN_A_ROW} if game.quiz else {}
    return game, complete(game.settings, named) | to_win
