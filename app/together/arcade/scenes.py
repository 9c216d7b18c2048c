"""What the pages of an arcade game show: the game itself, and one player's turn in it."""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection

from app.engine.characters.character import worn
from app.engine.game import Move
from app.engine.messages import _
from app.engine.modes import standings
from app.engine.modes.arcade.arcade import Arcade
from app.engine.modes.arcade.player import Player, Prompt
from app.engine.modes.mode import Phase
from app.engine.modes.standings import Contender
from app.engine.quiz.drill import Drill
from app.engine.quiz.question import Question
from app.engine.quiz.state import Answered
from app.store.queries import rooms
from app.store.queries.rooms import Member, Seat
from app.together.arcade.flow import ArcadeRoom

FEW = 8
"""A player's own page shows the others too, in a room of up to this many."""
CROWD = 60
"""In a larger room only the projector draws the game, so that answers are not kept waiting."""
BOT_NAME = _("Bot {number}")


class Scene(NamedTuple):
    """A game at one moment. It holds secrets, so a template shows only what is due."""

    state: Arcade[Any]
    phase: Phase
    left: float
    """The seconds until the countdown ends, or else the game."""
    contenders: Sequence[Contender]
    """In seat order, each with its `side`. On a phone among more than `FEW`, only its own."""
    scores: Sequence[int]
    """Everyone's scores, the highest first. On a phone in a `CROWD`, only its own."""

    @property
    def headcount(self) -> int:
        return self.state.headcount if self.state.is_on else len(self.scores)

    @property
    def is_crowded(self) -> bool:
        return self.headcount > CROWD

    @property
    def you(self) -> Contender | None:
        return next((each for each in self.contenders if each.is_own), None)

    @property
    def own(self) -> Player | None:
        return self.you.side if self.you else None

    @property
    def place(self) -> int | None:
        """The viewer's place, once anyone has scored."""
        return standings.places(self.scores).get(self.own.score) if self.own else None

    @property
    def leaders(self) -> list[Contender]:
        """The few who may be shown in order, by name."""
        return standings.projected(self.contenders)

    @property
    def moments(self) -> list[float | None]:
        """The times at which it changes by itself, so that a page must be fetched again."""
        game = self.state
        if not game.is_on or game.is_paused:
            return []
        times = 0, game.seconds, game.next_event, *(each["acts_at"] for each in game.bots)
        return [game.starts_at + min(each, game.seconds) for each in times]


def as_contender(member: Member, side: Player | None, viewer: Member | None) -> Contender:
    return Contender(
        member.name,
        side.score if side else 0,
        team=member.team,
        lane=side.seat if side else None,
        is_own=bool(viewer and viewer.player_id == member.player_id),
        character=worn(member.player_id, member.character),
        side=side,
    )


def bot_contender(number: int, side: Player) -> Contender:
    name = BOT_NAME.format(number=number)
    return Contender(name, side.score, team=side.team, lane=side.seat, is_bot=True, side=side)


def scene_of(connection: Connection, room: ArcadeRoom, viewer: Member | None = None) -> Scene:
    """Gather the game for the projector, or for one member."""
    now = time.time()
    game = room.state.advanced(now)
    phase = game.phase_at(now)
    left = game.starts_at - now if phase is Phase.COUNTDOWN else game.seconds - game.at
    if phase is Phase.LOBBY:
        waiting = [as_contender(each, None, viewer) for each in rooms.playing(connection, room.id)]
        return Scene(game, phase, left, waiting, [0] * len(waiting))
    bots = [bot_contender(number, each) for number, each in enumerate(game.bot_sides, 1)]
    if viewer and game.is_on and game.headcount > FEW:
        seated = [(viewer, rooms.seat(connection, viewer).side)]
        scores = [viewer.points] if game.headcount > CROWD else rooms.totals(connection, room.id)
    else:
        seated = rooms.seated(connection, room.id)
        scores = [side["score"] for _member, side in seated]
    some = [as_contender(member, game.side(side), viewer) for member, side in seated if side]
    some = sorted([*some, *bots], key=lambda each: each.lane or 0)
    scores += [each.points for each in bots]
    return Scene(game, phase, left, some, sorted(scores, reverse=True))


class Asking(NamedTuple):
    """What one player is to do now: answer a question, or else make a choice."""

    question: Question | None
    choices: Sequence[str]
    wait: float
    """The seconds until they can go on from a wrong answer."""
    last: Answered | None
    has_just_answered: bool
    """Whether that was their last turn, with no choice since."""
    has_come_back: bool


def asking(room: ArcadeRoom, game: Arcade[Any], seat: Seat) -> Asking:
    """Work out from a player's seat what they are to do now."""
    side, drill, last = game.side(seat.side), Drill(**seat.drill), None
    if stored := seat.last_answer:
        move = Move(**stored["move"])
        last = Answered(room.quiz, stored["question"], move, move.right)
    is_new = bool(stored) and stored["turn"] == side.turn - 1
    if side.prompt == Prompt.ANSWER:
        return Asking(
            room.quiz.exercise(drill.question).question, (), 0, last, is_new, drill.has_come_back
        )
    return Asking(None, game.offered(side), max(side.ready_at - game.at, 0), last, is_new, False)
