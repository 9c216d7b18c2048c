"""What every game shares: replaying, moving and giving up. It knows nothing of HTTP.

Whatever writes runs inside its caller's write transaction, on a play that was loaded in it.
"""

import time
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from sqlalchemy import Connection

from app.engine.catalog import CATALOG
from app.engine.errors import BadInput
from app.engine.formatting import clipped
from app.engine.game import Context, Game, Move
from app.engine.messages import Text, _
from app.engine.picks import pick_of
from app.engine.quiz.state import Rulings
from app.play.access import Access, Hold
from app.play.replay import as_row, replayed
from app.play.rewards import paying
from app.store.queries import history, plays, rulings, students
from app.store.queries.changes import Topic
from app.store.queries.history import Summary
from app.store.queries.plays import MoveRow, PlayRow, Status

NO_TERMS = Access()
ONLOOKER = ""  # the seat of someone who has made no move
MAY_GET_TIME = Hold(
    _("Time is up"),
    _("Your teacher can still give you more time, so the answer is shown in a few minutes."),
)


class OutOfTurn(Exception):
    """An answer to a question that is no longer being asked."""


class OverLimit(BadInput):
    """Input that is past a limit, and can be sent again after this many seconds."""

    def __init__(self, message: Text, seconds: int) -> None:
        super().__init__(message)
        self.seconds = seconds


class Submission(NamedTuple):
    """What a player typed, and the question that it was meant for."""

    player: str
    typed: str
    turn: int | None
    board_number: int | None = None


class Play(NamedTuple):
    """A play with its moves replayed, as one viewer has it."""

    game: Game[Any]
    row: PlayRow
    moves: tuple[MoveRow, ...]
    state: Any
    access: Access = NO_TERMS
    accepted: frozenset[str] = frozenset()
    """The ids of the wrong answers that the teacher has accepted."""

    @property
    def pick(self) -> str:
        return pick_of(self.game.slug, self.row.settings)

    @property
    def shared(self) -> bool:
        return self.row.player_id is None

    @property
    def board_number(self) -> int:
        return self.game.sharing.board_number(self.state) if self.game.sharing else 0

    @property
    def over(self) -> bool:
        return self.row.status is not Status.PLAYING

    @property
    def resumable_until(self) -> float | None:
        """Until when a teacher can still give this more time, if it has just run out."""
        if not (self.row.status is Status.TIMED_OUT and self.access.grace):
            return None
        until = (self.row.deadline or self.row.updated_at) + self.access.grace
        return until if until > time.time() else None

    @property
    def hold(self) -> Hold | None:
        return self.access.hold or (MAY_GET_TIME if self.resumable_until else None)

    @property
    def has_review(self) -> bool:
        """Whether its review is open. A quiz that was cut short shows only what was answered."""
        if self.access.withholds or self.access.hold:
            return False
        may_go_on = self.resumable_until or (self.access.paused and not self.over)
        return self.game.review.shows_unfinished if may_go_on else self.over

    def seat(self, player: str | None) -> Any:
        """Return the state as this player faces it."""
        return self.game.seat(self.state, player)

    def moves_by(self, player: str | None) -> list[MoveRow]:
        return [move for move in self.moves if move.player_id == player]

    def turn_of(self, player: str | None) -> int:
        return len(self.moves_by(player)) + 1


def as_of_now(row: PlayRow) -> PlayRow:
    """Show a play as timed out if its deadline has passed, before that is stored."""
    overdue = row.deadline and row.deadline <= time.time()
    return row._replace(status=Status.TIMED_OUT) if overdue else row


def replay(
    connection: Connection, game: Game[Any], row: PlayRow, access: Access = NO_TERMS
) -> Play:
    """Rebuild a play from its row and its moves, with any rulings of its teacher's."""
    play = Play(game, as_of_now(row), *replayed(connection, game, row), access)
    if not (game.quiz and row.activity_id):
        return play
    ruled = Rulings(rulings.accepted_in(connection, row.activity_id), access.withholds)
    return play._replace(state=play.state._replace(rulings=ruled), accepted=ruled.accepted)


def replay_each(connection: Connection, summaries: Iterable[Summary]) -> list[Play]:
    """Load and replay the plays of summaries that were read in this transaction."""
    rows = (plays.get_play(connection, each.id) for each in summaries)
    return [replay(connection, CATALOG[row.game], row) for row in rows if row]


def solver_of(connection: Connection, play: Play) -> str | None:
    """Name the student who answered the last question that a class shared."""
    solver = play.shared and play.game.sharing and play.game.sharing.solver(play.state)
    student = students.get(connection, solver) if solver else None
    return student.name if student else None


def answer(connection: Connection, play: Play, sent: Submission, context: Context) -> Play:
    """Mark an answer and store it as a move. This is idempotent. It can raise `BadInput`."""
    if not is_new_move(play, sent):
        return play
    context = replace(context, seconds=max(time.time() - play.row.updated_at, 0))
    return make_move(
        connection, play, sent, play.game.read(play.seat(sent.player), sent.typed, context)
    )


def is_new_move(play: Play, sent: Submission) -> bool:
    """Whether an answer is yet to be counted. Raises `OutOfTurn` or `BadInput` if it can't be."""
    if any(
        (move.turn, move.typed) == (sent.turn, sent.typed) for move in play.moves_by(sent.player)
    ):
        return False
    is_on_this_board = sent.board_number in {None, play.board_number}
    if play.over or sent.turn != play.turn_of(sent.player) or not is_on_this_board:
        raise OutOfTurn
    if play.access.paused:
        raise BadInput(
            _("This is paused, so “{answer}” was not counted.", answer=clipped(sent.typed, 80))
        )
    return True


def make_move(connection: Connection, play: Play, sent: Submission, move: Move) -> Play:
    """Store a marked answer, and reward the parent play if this one is won."""
    play = record(connection, play, sent.player, sent.typed, move)
    if play.row.status is Status.WON:
        reward_parent(connection, play, sent.player)
    return play


def reward_parent(connection: Connection, won: Play, player: str) -> None:
    """Add to the play that set this one as a problem the move that winning it earns."""
    row = plays.get_parent(connection, won.row)
    if row and row.status is Status.PLAYING:
        parent = replay(connection, CATALOG[row.game], row)
        assert parent.game.problems, "it set this one"
        earned = parent.game.problems.earn(parent.seat(player), won.pick)
        record(connection, parent, player, "", earned)


def record(connection: Connection, play: Play, player: str | None, typed: str, move: Move) -> Play:
    """Store a move, and return the play as it then is."""
    game, move = play.game, replace(move, by=player, typed=typed)
    made = as_row(move, len(play.moves) + 1, play.turn_of(player), time.time())
    state = game.play(play.state, move)
    row = play.row._replace(
        points=play.row.points + move.points,
        move_count=made.position,
        updated_at=made.made_at,
    )
    if outcome := game.outcome(state):
        row = ended(connection, row, Status(outcome.result))
        row = row._replace(points=outcome.points, maximum=outcome.maximum)
    plays.add_move(connection, row.id, made)
    paying.count(connection, row, [made])
    plays.save_progress(connection, row, *shared_topics(play, state, player))
    return play._replace(row=row, moves=(*play.moves, made), state=state)


def ended(connection: Connection, row: PlayRow, status: Status) -> PlayRow:
    """End a play. It is a replay too if its deal was played meanwhile, as in another tab."""
    return row._replace(status=status, seen_before=history.is_replay(connection, row))


def shared_topics(before: Play, state: Any, mover: str | None) -> list[str]:
    """List who must hear of a move in a shared play. Many change only the mover's own hand."""
    if not before.shared:
        return []
    game, topics = before.game, [Topic.PLAYER.of(mover)] if mover else []
    if game.view(game.seat(state, ONLOOKER)) != game.view(before.seat(ONLOOKER)):
        topics.append(Topic.SHARED_PLAY.of(before.row.id))
    return topics


def skip_shared(connection: Connection, play: Play) -> None:
    """Move the play that a class shares on to its next question."""
    assert play.game.sharing, "only such a game is shared"
    record(connection, play, None, "", play.game.sharing.skip(play.state))


def give_up(connection: Connection, play: Play) -> None:
    if not (play.over or play.shared or play.access.paused):
        row = ended(connection, play.row, Status.GAVE_UP)._replace(updated_at=time.time())
        plays.save_progress(connection, row)
