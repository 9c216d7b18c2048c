"""Starting a play. Dealing can be slow, so it is done first, and the write lock only stores it."""

import math
import secrets
import time
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from app.engine.errors import BadInput, BadSetting
from app.engine.game import Deal, Game
from app.engine.games.word_languages import in_language_of
from app.engine.messages import _
from app.engine.picks import pick_of
from app.engine.problems import problem_game
from app.engine.settings import Settings, complete
from app.play import records
from app.play.context import Sets, context_for, copied_sets
from app.play.flow import OutOfTurn, OverLimit, Play
from app.store.queries import history, plays, seats
from app.store.queries.plays import PlayRow, Status
from app.store.queries.quotas import Quota

ID_BYTES = 10
FORMAT = 1
"""Of deals and moves' data. A migration that only reshapes those raises it, so that a server which
is still running the release before refuses such a play, and does not misread it."""
STARTS = Quota("new plays by a player", 60, 60)
TOO_MANY = _(
    "You can start {limit} games a minute. Wait a moment, then try again.", limit=STARTS.limit
)


def new_id() -> str:
    return secrets.token_hex(ID_BYTES)


def draw_number() -> int:
    """Draw a game number of nine digits."""
    return 10**8 + secrets.randbelow(9 * 10**8)


def deal(
    connection: Connection,
    game: Game[Any],
    number: int,
    settings: Settings,
    sets: Sets | None = None,
    for_player: str | None = None,
) -> PlayRow:
    """Deal a play, with no player yet and with its number secret. This writes nothing.

    A deal that is fitted to a player's past answers has no number, since none would repeat it.
    """
    context, kind = context_for(connection, game, sets), game.recalls
    if kind and for_player and (record := records.LOADERS[kind](connection, for_player)):
        fitted = replace(context, resources={**context.resources, kind: record})
        return new_row(game, None, settings, game.deal(number, settings, fitted))
    return new_row(game, number, settings, game.deal(number, settings, context))


def new_row(game: Game[Any], number: int | None, settings: Settings, dealt: Deal) -> PlayRow:
    """Make the row for a deal, with no player yet."""
    now = time.time()
    return PlayRow(
        id=new_id(),
        player_id=None,
        game=game.slug,
        version=FORMAT,
        number=number,
        number_drawn=True,
        occasion=None,
        seen_before=False,
        settings=settings,
        deal=dealt,
        started_at=now,
        updated_at=now,
        deadline=now + game.time_limit(settings) if game.time_limit else None,
        maximum=game.scoring.maximum(dealt),
    )


def deal_as_chosen(
    connection: Connection, game: Game[Any], number: int | None, chosen: Settings, player: str
) -> PlayRow:
    """Deal the play that a start form asks for, or raise `BadSetting`."""
    settings = complete(game.settings, chosen)
    occasion = game.occasion(settings, context_for(connection, game)) if game.occasion else None
    if occasion and number is not None:
        raise BadSetting(
            "number", _("This game is the same for everybody. Leave the number empty.")
        )
    if number is None:
        row = deal(connection, game, draw_number(), settings, for_player=player)
    else:
        row = deal(connection, game, number, settings)
    return row._replace(
        number=None if occasion else row.number, number_drawn=number is None, occasion=occasion
    )


def with_extra_time(row: PlayRow, factor: float) -> PlayRow:
    """Stretch a sprint for a student who has extra time. With no limit, they end it themselves."""
    if row.deadline is None or factor == math.inf:
        return row._replace(deadline=None)
    return row._replace(deadline=row.started_at + factor * (row.deadline - row.started_at))


def start(connection: Connection, dealt: PlayRow, player: str | None) -> str:
    """Store a dealt play as this player's, and return its id. One that a class shares has none.

    A player has only one play of an occasion, so this returns the id of any that they had already.
    """
    occasion = dealt.occasion
    if occasion and (
        earlier := history.play_for_occasion(connection, player, dealt.game, occasion)
    ):
        return earlier
    if player and not STARTS.spend(connection, player):
        raise OverLimit(TOO_MANY, STARTS.seconds)
    row = dealt._replace(player_id=player)
    plays.add_play(connection, row._replace(seen_before=history.is_replay(connection, row)))
    return dealt.id


def deal_problem(connection: Connection, parent: Play, player: str, pick: str) -> PlayRow | None:
    """Deal one of a play's problems, unless the player has that problem open already."""
    assert parent.game.problems, "only a game that has problems offers this"
    if open_problem(connection, parent, player, pick):
        return None
    tries = len(tries_at(connection, parent, player, pick))
    number = parent.game.problems.number(parent.seat(player), pick, tries)
    game, settings = problem_game(pick)
    settings = in_language_of(parent.row.settings, settings)
    sets = copied_sets(connection, parent.row.activity_id or "", game, settings)
    row = deal(connection, game, number, settings, sets)
    return row._replace(parent_id=parent.row.id, activity_id=parent.row.activity_id)


def start_problem(
    connection: Connection, parent: Play, player: str, pick: str, dealt: PlayRow | None
) -> str:
    """Return the id of the player's open play of a problem, or else store the dealt one."""
    if found := open_problem(connection, parent, player, pick):
        return found
    if dealt is None:  # the open one has ended meanwhile
        raise OutOfTurn
    if parent.shared:  # they may have come by a classmate's link, and have no seat
        seats.take(connection, parent.row.id, player)
    return start(connection, dealt._replace(deadline=parent.row.deadline), player)


def open_problem(connection: Connection, parent: Play, player: str, pick: str) -> str | None:
    """Find the player's unfinished play of a problem. Raises unless problems can be played now."""
    if parent.over:
        raise OutOfTurn
    if parent.access.paused:
        raise BadInput(_("This is paused, so no problem can be started."))
    tries = tries_at(connection, parent, player, pick)
    return next((each.id for each in tries if each.status is Status.PLAYING), None)


def tries_at(connection: Connection, parent: Play, player: str, pick: str) -> list[history.Summary]:
    """List the player's plays of one problem, oldest first."""
    children = history.children(connection, player, parent.row.id)
    return [each for each in children if pick_of(each.game, each.settings) == pick]
