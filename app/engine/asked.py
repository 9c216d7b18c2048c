"""Which question a stored move answered. Its words are not stored, since they have a language."""

import json
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any, Protocol

from app.engine.facts import sprint
from app.engine.facts.fluency import Fact
from app.engine.game import Deal, Game, Move
from app.engine.messages import Math, Text
from app.engine.quiz.question import Authored
from app.engine.quiz.quiz import Quiz
from app.engine.quiz.skill import Dealt
from app.engine.sets.quiz import OWN


class Stored(Protocol):
    """What a stored move tells of its question."""

    @property
    def position(self) -> int: ...
    @property
    def level(self) -> int | None: ...
    @property
    def skill(self) -> str: ...
    @property
    def question(self) -> str: ...


def question_key(move: Move) -> str:
    """Name a number fact, which comes back in play after play. No other question needs a key.

    >>> question_key(Move({"fact": ["times", 7, 8]}, True, 1, "times"))
    '8 × 7 ='
    """
    return str(Fact(*move.data["fact"]).prompt) if "fact" in move.data else ""


def needs_deal(game: Game[Any]) -> bool:
    """Whether it takes more than a move's key to tell its question."""
    return game is not sprint.GAME


def needs_replay(game: Game[Any]) -> bool:
    """Whether it takes the moves before one, as well as the deal, to tell its question."""
    return needs_deal(game) and not (game.quiz or game.task)


def dealt_for(deal: Deal, move: Stored) -> Dealt:
    """Find a move's question in a quiz's deal."""
    dealt: Dealt = deal["questions"][move.position - 1][move.level or 0]
    return dealt


def question_of(game: Game[Any], deal: Deal, move: Stored) -> Text:
    """Work out a move's question, in a game that needs no replay for that."""
    if game.quiz:
        dealt = dealt_for(deal, move)
        if dealt[0] == OWN.id:
            return Authored(dealt[1]["text"])
        return quiz_prompt(game.quiz, json.dumps(dealt))
    if task := game.task:
        part = next((each for each in task.parts if each.id == move.skill), task.parts[0])
        return part.prompt(deal[task.output_part])
    return Math(move.question)


@lru_cache(4096)  # a class's report and its students' show the same ones, again and again
def quiz_prompt(quiz: Quiz, dealt: str) -> Text:
    skill, *arguments = json.loads(dealt)
    return quiz.skills[skill].work(*arguments).question.prompt


def replayed_questions(
    game: Game[Any], deal: Deal, moves: Iterable[Move], wanted: Collection[int]
) -> dict[int, Text]:
    """Work out the question that each mover faced at some positions of a play."""
    state, found = game.start(deal), {}
    for position, move in zip(range(1, max(wanted) + 1), moves, strict=False):
        if position in wanted:
            found[position] = game.view(game.seat(state, move.by)).prompt
        state = game.play(state, move)
    return found
