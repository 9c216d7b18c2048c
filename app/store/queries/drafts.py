"""The code in the page's editor, which is saved as it is typed."""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from app.store import tables
from app.store.queries import plays, rows
from app.store.queries.plays import PlayRow, Status
from app.store.tables import drafts, replaced_drafts

MAX_REPLACED = 20
MAX_WRITERS = 100


class Draft(NamedTuple):
    id: str
    play_id: str | None = None
    player_id: str | None = None
    writer: str = ""
    sequence: int = 0
    saved_at: float | None = None
    hints_used: int = 0
    checked: Any = None
    writers: Sequence[tuple[str, int]] = ()
    """The last save that was taken from each page, oldest first."""
    source: str = ""

    @property
    def version(self) -> str:
        """Names this state of the code. It is empty until any is saved."""
        return f"{self.writer}.{self.sequence}" if self.saved_at else ""

    def last_save_by(self, writer: str) -> int:
        """Return the sequence number of the last save that was taken from a page, or 0."""
        return dict(self.writers).get(writer, 0)

    def writers_with(self, writer: str, sequence: int) -> list[tuple[str, int]]:
        """Return `writers` as it is after one more save."""
        others = [each for each in self.writers if each[0] != writer]
        return [*others, (writer, sequence)][-MAX_WRITERS:]


class Replaced(NamedTuple):
    saved_at: float
    source: str


def of_play(connection: Connection, play_id: str) -> Draft:
    """Fetch a play's draft, which is empty if there is none yet."""
    return rows.get(connection, drafts, Draft, id=play_id) or Draft(play_id, play_id)


def from_last_attempt(connection: Connection, play: PlayRow) -> str:
    """Fetch the code of the player's last attempt at the same work, or "" if there is none.

    A problem that was solved in The GAME leaves none, or one press would earn another guess.
    """
    other = tables.plays.c
    query = select(drafts.c.source).join_from(drafts, tables.plays, drafts.c.play_id == other.id)
    query = query.where(
        other.player_id == play.player_id,
        other.game == play.game,
        other.activity_id == play.activity_id,
        other.parent_id == play.parent_id,
        other.parent_id.is_(None) | (other.status != Status.WON),
        other.started_at < play.started_at,
        drafts.c.saved_at.is_not(None),
    )
    return connection.scalar(query.order_by(drafts.c.saved_at.desc()).limit(1)) or ""


def scratch_of(connection: Connection, player: str) -> Draft:
    """Fetch a player's draft on the scratch page, which is empty if there is none yet."""
    return rows.get(connection, drafts, Draft, id=player) or Draft(player, None, player)


def change(connection: Connection, draft: Draft, **values: Any) -> Draft:
    changed = draft._replace(**values)
    if not rows.change(connection, drafts, draft.id, **values):
        if draft.player_id:
            plays.ensure_player(connection, draft.player_id, time.time())
        rows.add(connection, drafts, **changed._asdict())
    return changed


def set_aside(connection: Connection, draft_id: str, old: Replaced) -> None:
    """Keep code as an earlier version, and drop the oldest that is kept past the limit."""
    rows.add(connection, replaced_drafts, draft_id=draft_id, **old._asdict())
    theirs = replaced_drafts.c.draft_id == draft_id
    newest = select(replaced_drafts.c.id).where(theirs).order_by(replaced_drafts.c.id.desc())
    too_old = replaced_drafts.c.id.not_in(newest.limit(MAX_REPLACED))
    connection.execute(replaced_drafts.delete().where(theirs, too_old))


def replaced(connection: Connection, draft_id: str) -> list[Replaced]:
    return rows.find(connection, replaced_drafts, Replaced, draft_id=draft_id)


def merge_scratch(connection: Connection, player: str, *, into: str) -> None:
    """Give one player's scratch code to another, as an earlier version if that one has any."""
    given, kept = scratch_of(connection, player), scratch_of(connection, into)
    if not given.saved_at:
        return
    if kept.saved_at:
        set_aside(connection, into, Replaced(given.saved_at, given.source))
    else:
        change(connection, kept, saved_at=given.saved_at, source=given.source)
    theirs = replaced_drafts.update().where(replaced_drafts.c.draft_id == player)
    connection.execute(theirs.values(draft_id=into))
    rows.delete(connection, drafts, id=player)
