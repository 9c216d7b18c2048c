"""A live round together with its activity, and what every part of its flow needs."""

from typing import Any, NamedTuple

from sqlalchemy import Connection

from app.engine.catalog import CATALOG
from app.engine.game import Deal, Game, Move
from app.engine.live.phases import Round
from app.engine.modes.settings import is_live
from app.engine.quiz import rules
from app.engine.quiz.quiz import Quiz
from app.engine.quiz.state import Rulings
from app.store.queries import live_rounds
from app.store.queries.activities import Activity
from app.store.queries.live_rounds import LiveAnswer

STORED = ("data", "right", "points", "skill", "level", "mistake")


class Hosted(NamedTuple):
    activity: Activity
    live: Round

    @property
    def id(self) -> str:
        return self.activity.id

    @property
    def game(self) -> Game[Any]:
        return CATALOG[self.activity.game]

    @property
    def quiz(self) -> Quiz:
        assert self.game.quiz, "only a quiz has the setting"
        return self.game.quiz

    @property
    def silence(self) -> Move:
        return rules.silence(self.quiz, rules.start(self.question))

    @property
    def question(self) -> Deal:
        assert self.live.question, "there is one from the first countdown on"
        return self.live.question

    def view(self, move: Move | None = None, accepted: frozenset[str] = frozenset()) -> Any:
        """Return the game's view of the current question, or of that question once answered."""
        state = rules.start(self.question)._replace(rulings=Rulings(accepted))
        return self.game.view(self.game.play(state, move) if move else state)


def load(connection: Connection, activity: Activity) -> Hosted | None:
    state = live_rounds.get(connection, activity.id) if is_live(activity.settings) else None
    return Hosted(activity, Round.from_data(state)) if state else None


def prepare(connection: Connection, activity: Activity) -> None:
    """Give a new or edited activity an empty lobby, if it is a live one."""
    live_rounds.delete(connection, activity.id)
    if is_live(activity.settings):
        lobby = Round(team_count=int(activity.settings["teams"]))
        live_rounds.add(connection, activity.id, as_state(lobby))


def as_state(live: Round) -> dict[str, Any]:
    return live._asdict() | {"phase": live.phase.value}


def save(connection: Connection, hosted: Hosted, live: Round) -> Hosted:
    if live != hosted.live:
        live_rounds.save(connection, hosted.id, as_state(live))
    return hosted._replace(live=live)


def as_stored(move: Move) -> dict[str, Any]:
    return {name: getattr(move, name) for name in STORED}


def move_of(answer: LiveAnswer) -> Move:
    return Move(**answer.move, typed=answer.typed)
