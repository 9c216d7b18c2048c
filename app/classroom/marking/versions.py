"""Every version of a student's source, with what it earned and whether it was late."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection

from app.engine.coding.coding_task import CHECK, SOURCE, CodingTask
from app.play.flow import Play
from app.store.queries import hand_ins
from app.store.queries.drafts import Draft
from app.store.queries.hand_ins import HandIn, Source


class Version(NamedTuple):
    number: int
    handed_at: datetime
    notes: Sequence[str]
    source: str
    is_late: bool
    earned_the_points: bool
    """Whether it is the best of those that were marked or checked."""
    points_by_then: int


def versions(connection: Connection, play: Play, seconds_allowed: float | None) -> list[Version]:
    """List a play's versions of its source, newest first."""
    stored = hand_ins.sources(connection, play.row.id)
    tries = [move for move in play.moves if move.skill in {SOURCE, CHECK}]
    texts = {each.source for each in stored}
    # Formats before 0005 kept an earlier version only as a move.
    stored += [Source(move.made_at, (), move.typed) for move in tries if move.typed not in texts]
    stored.sort(key=lambda each: each.handed_at)
    scoring = [move.typed for move in tries if move.points]
    best = next((each for each in stored if scoring[-1:] == [each.source]), None)
    limit = time_limit(play, seconds_allowed)
    found = [
        Version(
            number=number,
            handed_at=datetime.fromtimestamp(each.handed_at),
            notes=each.notes,
            source=each.source,
            is_late=limit is not None and each.handed_at > limit,
            earned_the_points=each is best,
            points_by_then=sum(m.points for m in play.moves if m.made_at <= each.handed_at),
        )
        for number, each in enumerate(stored, 1)
    ]
    return found[::-1]


def unchecked(game: CodingTask[Any], draft: Draft, hand_in: HandIn) -> tuple[datetime, str] | None:
    """Return when the editor's code was saved, and the code, if it is newer than every version."""
    known = {"", hand_in.source.strip(), game.editing.first_draft.strip()}
    if not draft.saved_at or draft.saved_at < (hand_in.handed_at or 0):
        return None
    if draft.source.strip() in known:
        return None
    return datetime.fromtimestamp(draft.saved_at), draft.source


def time_limit(play: Play, seconds_allowed: float | None) -> float | None:
    """Find when an ended play's time ran out. A pause may have let it go on past its minutes."""
    if not (seconds_allowed and play.over):
        return None
    return max(play.row.started_at + seconds_allowed, play.row.updated_at)
