"""Which question a stored move answered. Its words are not stored, since they have a language."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple, Protocol

from app.engine.catalog import LOGIC
from app.engine.facts import sprint
from app.engine.facts.fluency import Fact
from app.engine.game import Deal, Game, Move
from app.engine.games.logic import hint_request
from app.engine.messages import Math, Text, _, as_english, as_math, joined
from app.engine.quiz.orders import round_at
from app.engine.quiz.question import Authored, Entry
from app.engine.quiz.quiz import Quiz
from app.engine.quiz.skill import Dealt
from app.engine.sets.quiz import OWN

LONGEST_DESCRIPTION = 200
"""Of a figure, in a list of answers. A longer one is left to the play, which the list links to."""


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


class Asked(NamedTuple):
    prompt: Text
    entry: Entry | None = None
    """How it was answered, if that could be by a button."""
    has_hints: bool = False

    def is_hint(self, typed: str) -> bool:
        return self.has_hints and hint_request(typed) is not None

    def said(self, typed: str) -> Text:
        """Write an answer as it was typed, or else as the label of the button that sent it."""
        if self.is_hint(typed):
            return _("Asked for a hint")
        return (self.entry and self.entry.button_label(typed)) or typed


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
    """Whether it takes the moves before one to tell its question, as a board that they fill in."""
    return game.problems is not None


def dealt_for(deal: Deal, move: Stored) -> Dealt:
    """Find a move's question in a quiz's deal.

    It is the one at the move's level, unless the round offered another skill after that.
    """
    offered = round_at(deal["questions"], move.position - 1)[move.level or 0 :]
    return next((each for each in offered if each and each[0] == move.skill), offered[0])


def questions_of(game: Game[Any], deal: Deal, moves: Sequence[Stored]) -> list[Asked]:
    """Work out the question of each of a play's moves, in a game that needs no replay for that."""
    if not needs_deal(game):
        return [Asked(Math(each.question)) for each in moves]
    if game.quiz:
        return [quiz_question(game.quiz, dealt_for(deal, each)) for each in moves]
    if task := game.task:
        parts = {each.id: Asked(each.prompt(deal[task.output_part])) for each in task.parts}
        return [parts.get(each.skill, parts[task.parts[0].id]) for each in moves]
    puzzle = Asked(game.view(game.start(deal)).prompt, has_hints=game in LOGIC)
    return [puzzle] * len(moves)  # each is a guess at one secret


def quiz_question(quiz: Quiz, dealt: Dealt) -> Asked:
    if dealt[0] == OWN.id:
        return Asked(Authored(dealt[1]["text"]))
    return generated(quiz, json.dumps(dealt))


@lru_cache(4096)  # a class's report and its students' show the same ones, again and again
def generated(quiz: Quiz, dealt: str) -> Asked:
    skill, *arguments = json.loads(dealt)
    question = quiz.skills[skill].work(*arguments).question
    prompt = question.prompt
    if len(as_english(question.described)) > LONGEST_DESCRIPTION:
        prompt = joined([as_math(question.ask), as_math(question.given), _("(It has a figure.)")])
    return Asked(prompt, question.entry if question.entry.buttons else None)


def replayed_questions(
    game: Game[Any], deal: Deal, moves: Sequence[Stored], whole_play: Iterable[Move]
) -> list[Asked]:
    """Work out the question that the maker of each of some moves faced, by replaying their play."""
    state, found, wanted = game.start(deal), {}, {each.position for each in moves}
    for position, move in enumerate(islice(whole_play, max(wanted)), 1):
        if position in wanted:
            found[position] = Asked(game.view(game.seat(state, move.by)).prompt)
        state = game.play(state, move)
    return [found[each.position] for each in moves]
