"""What every game shares: starting, replaying, moving and giving up. It knows nothing of HTTP.

Whatever writes runs inside its caller's write transaction, on a play that was loaded in it.
"""

import secrets
import time
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from sqlalchemy import Connection

from app.engine.catalog import CATALOG
from app.engine.coding.coding_task import SOURCE
from app.engine.errors import BadInput, BadSetting
from app.engine.formatting import clipped
from app.engine.game import Context, Game, Move
from app.engine.settings import Settings, complete
from app.play.access import Access
from app.play.replay import replayed
from app.store import clocks, hand_ins, history, plays
from app.store.database import Database
from app.store.history import Summary
from app.store.plays import MoveRow, PlayRow, Status

ID_BYTES = 10
STARTS_A_MINUTE = 60
NO_TERMS = Access()


class TooManyStarts(Exception):
    """The player has started all the plays that one minute allows."""


class AlreadyDealt(Exception):
    """The player has this play already, and can't have a second like it."""

    def __init__(self, play_id: str) -> None:
        self.play_id = play_id


class OutOfTurn(Exception):
    """An answer to a question that is no longer being asked."""


class Play(NamedTuple):
    game: Game[Any]
    row: PlayRow
    moves: tuple[MoveRow, ...]
    state: Any
    access: Access = NO_TERMS
    part: str | None = None
    """The one that the player has turned to, in a programming task."""

    @property
    def shared(self) -> bool:
        return self.row.player_id is None

    @property
    def board_number(self) -> int:
        return self.game.sharing.board_number(self.state) if self.game.sharing else 0

    @property
    def over(self) -> bool:
        return self.row.status is not Status.PLAYING

    def seat(self, player: str | None) -> Any:
        state, homework = self.game.seat(self.state, player), self.game.homework
        return homework.turn_to(state, self.part) if homework and self.part else state

    def moves_by(self, player: str | None) -> list[MoveRow]:
        return [move for move in self.moves if move.player_id == player]

    def turn_of(self, player: str | None) -> int:
        return len(self.moves_by(player)) + 1


def draw_number() -> int:
    """Nine digits."""
    return 10**8 + secrets.randbelow(9 * 10**8)


def start(
    connection: Connection,
    game: Game[Any],
    player: str,
    number: int | None,
    chosen: Settings,
    context: Context,
) -> str:
    """Deal a play and return its id."""
    settings = complete(game.settings, chosen)
    occasion = game.occasion(settings, context)
    if occasion and number is not None:
        raise BadSetting("number", "This game is the same for everybody. Leave the number empty.")
    if occasion and (earlier := history.play_for_occasion(connection, player, game.slug, occasion)):
        raise AlreadyDealt(earlier)
    dealt_from = draw_number() if number is None else number
    row = deal(connection, game, player, dealt_from, settings, context)
    row = row._replace(
        number=None if occasion else dealt_from, number_drawn=number is None, occasion=occasion
    )
    plays.add_play(connection, row)
    return row.id


def start_problem(
    connection: Connection, parent: Play, player: str, slug: str, context: Context
) -> str:
    """The id of the player's play of one of the parent's problems, dealt now unless one is open."""
    assert parent.game.problems, "only a game that has problems offers this"
    if parent.over:
        raise OutOfTurn
    if parent.access.paused:
        raise BadInput("This is paused, so no problem can be started.")
    tries = [
        each for each in history.children(connection, player, parent.row.id) if each.game == slug
    ]
    if unfinished := [each for each in tries if each.status is Status.PLAYING]:
        return unfinished[0].id
    number = parent.game.problems.number(parent.seat(player), slug, len(tries))
    game = CATALOG[slug]
    settings = {**complete(game.settings, {}), **game.as_problem}
    row = deal(connection, game, player, number, settings, context)._replace(
        parent_id=parent.row.id,
        activity_id=parent.row.activity_id,
        deadline=parent.row.deadline,
    )
    plays.add_play(connection, row)
    return row.id


def deal(
    connection: Connection,
    game: Game[Any],
    player: str | None,
    number: int,
    settings: Settings,
    context: Context,
) -> PlayRow:
    """A new play's row, with its number kept secret. One that a class shares has no player."""
    now = time.time()
    if history.count_started(connection, player, since=now - 60, until=now) >= STARTS_A_MINUTE:
        raise TooManyStarts
    return PlayRow(
        id=secrets.token_hex(ID_BYTES),
        player_id=player,
        game=game.slug,
        version=game.version,
        number=number,
        number_drawn=True,
        occasion=None,
        seen_before=history.has_been_dealt(connection, player, game.slug, number),
        settings=settings,
        deal=game.deal(number, settings, context),
        started_at=now,
        updated_at=now,
    )


def as_of_now(row: PlayRow) -> PlayRow:
    """Out of time if it is, as `expire_overdue` will store it."""
    overdue = row.deadline and row.deadline <= time.time()
    return row._replace(status=Status.TIMED_OUT) if overdue else row


def replay(
    connection: Connection,
    game: Game[Any],
    row: PlayRow,
    access: Access = NO_TERMS,
    part: str | None = None,
) -> Play:
    return Play(game, as_of_now(row), *replayed(connection, game, row), access, part)


def replay_each(connection: Connection, summaries: Iterable[Summary]) -> list[Play]:
    """For summaries that were read in this transaction."""
    rows = (plays.get_play(connection, each.id) for each in summaries)
    return [replay(connection, CATALOG[row.game], row) for row in rows if row]


def answer(
    connection: Connection,
    play: Play,
    player: str,
    typed: str,
    context: Context,
    *,
    turn: int | None,
    board_number: int | None,
) -> Play:
    """Make the player's move, or raise `BadInput`. The same answer sent again changes nothing."""
    if any(move.turn == turn and move.typed == typed for move in play.moves_by(player)):
        return play._replace(part=None)
    if play.over or turn != play.turn_of(player) or board_number not in {None, play.board_number}:
        raise OutOfTurn
    if play.access.paused:
        raise BadInput(f"This is paused, so “{clipped(typed, 80)}” was not counted.")
    play = record(
        connection, play, player, typed, play.game.read(play.seat(player), typed, context)
    )
    if play.moves[-1].skill == SOURCE:
        hand_in(connection, play, typed)
    if play.row.status is Status.WON:
        reward_parent(connection, play, player)
    return play._replace(part=None)


def hand_in(connection: Connection, play: Play, source: str) -> None:
    """In place of any earlier source. It is no move, so it can follow the last one."""
    assert play.game.homework, "only a programming task takes source"
    if play.access.paused:
        raise BadInput("This is paused, so your source was not handed in.")
    notes = play.game.homework.notes(source)
    hand_ins.change(connection, play.row.id, source=source, notes=notes, handed_at=time.time())


def reward_parent(connection: Connection, won: Play, player: str) -> None:
    row = plays.get_parent(connection, won.row)
    if row and row.status is Status.PLAYING:
        parent = replay(connection, CATALOG[row.game], row)
        assert parent.game.problems, "it set this one"
        earned = parent.game.problems.earn(parent.seat(player), won.game.slug)
        record(connection, parent, player, "", earned)


def record(connection: Connection, play: Play, player: str, typed: str, move: Move) -> Play:
    game = play.game
    made = MoveRow(
        position=len(play.moves) + 1,
        player_id=player,
        turn=play.turn_of(player),
        question=game.view(play.seat(player)).prompt,
        typed=typed,
        data=move.data,
        is_right=move.right,
        points=move.points,
        skill=move.skill,
        level=move.level,
        mistake=move.mistake,
        made_at=time.time(),
    )
    state = game.play(play.state, replace(move, by=player, typed=typed))
    row = play.row._replace(
        points=play.row.points + move.points,
        move_count=made.position,
        updated_at=made.made_at,
    )
    if outcome := game.outcome(state):
        status = Status(outcome.result)
        row = row._replace(status=status, points=outcome.points, maximum=outcome.maximum)
    plays.add_move(connection, row.id, made)
    plays.save_progress(connection, row)
    return play._replace(row=row, moves=(*play.moves, made), state=state)


def give_up(connection: Connection, play: Play) -> None:
    if not (play.over or play.shared or play.access.paused):
        row = play.row._replace(status=Status.GAVE_UP, updated_at=time.time())
        plays.save_progress(connection, row)


def expire_overdue(database: Database) -> None:
    """Store that plays have run out of time, for whatever is about to read their rows."""
    with database.read() as connection:
        overdue = clocks.any_overdue(connection, time.time())
    if overdue:
        with database.write() as connection:
            clocks.time_out(connection, time.time())
