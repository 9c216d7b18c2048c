"""What any game puts on paper: a quiz's questions, or several deals of a puzzle."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial
from random import Random
from typing import Any, NamedTuple

from app.engine.game import Context, Deal, Game, View
from app.engine.messages import Text, _
from app.engine.quiz.quiz import Paper, Quiz
from app.engine.sets.questions import QuestionSet
from app.engine.settings import Count, Setting, Settings, complete
from app.engine.spelling import Spelling

MAX_PRINTED_QUESTIONS = 4000
MAX_PAGES = 4  # of puzzles, in one version
DRAWS_FOR_EACH = 5  # after which a sheet is left short, as a small grid has few different deals
Sets = Mapping[str, QuestionSet]


class Printable(NamedTuple):
    """How a game is printed."""

    kind: str
    """What its sheets list: "questions" or "puzzles"."""
    settings: tuple[Setting, ...]
    sheet: Callable[[Random, Settings, Sets, Spelling], Sequence[object]]
    """Deals one version."""
    most: int
    """How many it prints at a time, in all the versions together."""


class PrintedPuzzle(NamedTuple):
    view: View
    answer: Text


def exercises(
    quiz: Quiz, paper: Paper, rng: Random, chosen: Settings, sets: Sets, spelling: Spelling
) -> Sequence[object]:
    return [quiz.exercise(each) for each in paper.sheet(rng, chosen, sets, spelling)]


def puzzles(
    game: Game[Any], rng: Random, chosen: Settings, sets: Sets, spelling: Spelling
) -> list[PrintedPuzzle]:
    """Deal a sheet of different puzzles."""
    settings = complete(game.settings, chosen)
    context = Context(date.min, spelling=spelling)  # no sheet depends on the day
    deals: list[Deal] = []
    for _draw in range(DRAWS_FOR_EACH * chosen["puzzles"]):
        if (deal := game.deal(rng.getrandbits(48), settings, context)) not in deals:
            deals.append(deal)
        if len(deals) == chosen["puzzles"]:
            break
    return [PrintedPuzzle(game.view(each), game.reveal(each)) for each in map(game.start, deals)]


def printable(game: Game[Any]) -> Printable | None:
    """Say how a game is printed, if it can be."""
    if game.quiz and (paper := game.quiz.paper):
        sheet = partial(exercises, game.quiz, paper)
        return Printable("questions", paper.settings, sheet, MAX_PRINTED_QUESTIONS)
    if not game.printing:
        return None
    per_page, most = game.printing
    count = Count(
        name="puzzles", label=_("Puzzles"), low=1, high=MAX_PAGES * per_page, default=per_page
    )
    return Printable("puzzles", (*game.activity_settings, count), partial(puzzles, game), most)
