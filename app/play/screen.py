"""All that a play's page is given. Neither the deal nor the state is in it."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import Connection

from app.engine.catalog import CATALOG
from app.engine.game import Game, View
from app.engine.settings import as_query, complete, describe
from app.play.access import Access
from app.play.bests import Best, bests
from app.play.context import context
from app.play.flow import Play, replay
from app.store import hand_ins, history, plays
from app.store.hand_ins import HandIn
from app.store.plays import PlayRow, Status
from app.web.live import version_of
from app.web.urls import shareable_url


@dataclass(frozen=True)
class Ending:
    status: Status
    points: int
    maximum: int | None
    answer: str
    share_url: str
    best: Best | None
    """The player's best before this play."""
    new_best: bool
    again: Mapping[str, list[str]]
    """The start form's fields for another game like this one."""


@dataclass(frozen=True)
class Parent:
    game: Game[Any] = field(repr=False)  # its repr is part of a version, in every process
    id: str
    over: bool


class Screen(NamedTuple):
    id: str
    view: View
    settings_label: str
    number: int | None
    turn: int
    can_move: bool
    ending: Ending | None
    parent: Parent | None
    open_problems: list[str]
    """The slugs of this play's problems that the player has begun and not ended."""
    access: Access
    shared: bool
    board_number: int
    deadline: float | None
    hand_in: HandIn | None
    part: str | None
    version: str | None

    @property
    def seconds_left(self) -> int | None:
        return max(round(self.deadline - time.time()), 0) if self.deadline else None


def version(
    connection: Connection, game: Game[Any], row: PlayRow, access: Access, view: View | None = None
) -> str | None:
    """It changes when the page would. A whole school polls for it, so it seldom takes a replay."""
    if not access.live:
        return None
    progress: object = row.move_count
    if row.player_id is None:  # half of a class's moves change nothing for the others
        progress = view or game.view(replay(connection, game, row).seat(access.seat))
    besides: list[object] = [parent_of(connection, row)]
    if game.homework:
        besides.append(hand_ins.get(connection, row.id))
    if game.problems:
        besides += history.children(connection, access.seat, row.id)
    return version_of((row.status, progress, row.rewrites, row.deadline, access, besides))


def screen(connection: Connection, play: Play) -> Screen:
    row, access = play.row, play.access
    view = play.game.view(play.seat(access.seat))
    children = history.children(connection, access.seat, row.id) if play.game.problems else []
    # Whoever knows a drawn number can deal the same game and read its answers.
    number = row.number if (play.over or not row.number_drawn) and not access.hides_number else None
    return Screen(
        id=row.id,
        view=view,
        settings_label=access.label
        or ("" if row.parent_id else describe(play.game.settings, row.settings)),
        number=number,
        turn=play.turn_of(access.seat),
        can_move=not (play.over or access.watching or access.paused),
        ending=ending(connection, play, number) if play.over else None,
        parent=parent_of(connection, row),
        open_problems=sorted(each.game for each in children if each.status is Status.PLAYING),
        access=access,
        shared=play.shared,
        board_number=play.board_number,
        deadline=None if play.over else row.deadline,
        hand_in=hand_ins.get(connection, row.id) if play.game.homework else None,
        part=play.part,
        version=version(connection, play.game, row, access, view),
    )


def parent_of(connection: Connection, child: PlayRow) -> Parent | None:
    row = plays.get_parent(connection, child)
    return Parent(CATALOG[row.game], row.id, row.status is not Status.PLAYING) if row else None


def ending(connection: Connection, play: Play, number: int | None) -> Ending:
    game, row = play.game, play.row
    best = None
    if not (row.parent_id or play.access.back):
        earlier = history.records(connection, row.player_id, before=row.updated_at)
        best = bests(game, earlier).get(describe(game.settings, row.settings))
    counts = row.points > 0 and not row.seen_before
    query = as_query(game.settings, row.settings)
    today = context(connection)
    return Ending(
        status=row.status,
        points=row.points,
        maximum=row.maximum,
        answer=game.reveal(play.state),
        share_url=shareable_url(f"{game.slug}.start_page", number=number, **query),
        best=best,
        new_best=counts and best is not None and Best.of(game, row.points, row.move_count) > best,
        # A setting that makes an occasion would only lead back here.
        again={
            name: texts
            for name, texts in query.items()
            if not game.occasion(complete(game.settings, {name: row.settings[name]}), today)
        },
    )
