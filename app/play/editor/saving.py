"""Saving the editor's code, so that no tab, device or late request replaces another's."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from app.engine.coding.parsing import MAX_PASTED
from app.engine.errors import BadInput
from app.store.queries import drafts
from app.store.queries.drafts import Draft, Replaced

CountSize = Callable[[int], None]
"""Counts characters that are about to be stored against the day's limit."""


class Save(NamedTuple):
    source: str
    writer: str
    """Names the open page that sends it."""
    sequence: int
    """Counts that page's saves."""
    base: str
    """The version of the draft that this code was written from."""
    keep: Sequence[str] = ()
    """Code that the student has put this in place of, to be kept as earlier versions."""


class Saved(NamedTuple):
    version: str
    newer: str | None = None
    """The draft's code, if that is not the code that was sent."""
    is_conflict: bool = False
    """The draft was changed elsewhere meanwhile, so the student has to choose between the two."""


def save(connection: Connection, draft: Draft, sent: Save, count_size: CountSize) -> Saved:
    """Save code, unless it would replace code that its page has not seen. This is idempotent.

    In a conflict the draft stays as it is, and what was sent becomes an earlier version.
    """
    is_different = sent.source != draft.source
    if sent.sequence <= draft.last_save_by(sent.writer):
        return Saved(draft.version, draft.source if is_different else None)
    was_seen = draft.writer == sent.writer or sent.base == draft.version
    if is_different and draft.source.strip() and not was_seen:
        keep(connection, draft, [*sent.keep, sent.source], count_size)
        return Saved(draft.version, draft.source, is_conflict=True)
    if len(sent.source) > MAX_PASTED:
        raise BadInput(
            f"Your code has {len(sent.source):,} characters, and Recess saves up to {MAX_PASTED:,}."
        )
    if (growth := len(sent.source) - len(draft.source)) > 0:
        count_size(growth)
    values = {"writers": draft.writers_with(sent.writer, sent.sequence)}
    # The same code keeps its version, or a page that is open elsewhere would see a conflict.
    if is_different or not draft.saved_at:
        new = {"source": sent.source, "writer": sent.writer, "sequence": sent.sequence}
        draft = drafts.change(connection, draft, saved_at=time.time(), **new, **values)
    else:
        draft = drafts.change(connection, draft, **values)
    keep(connection, draft, sent.keep, count_size)
    return Saved(draft.version)


def keep(
    connection: Connection, draft: Draft, sources: Sequence[str], count_size: CountSize
) -> None:
    """Make each source an earlier version, unless it is one already."""
    for source in sources:
        known = {"", *(each.source.strip() for each in drafts.replaced(connection, draft.id))}
        if source.strip() not in known and len(source) <= MAX_PASTED:
            count_size(len(source))
            drafts.set_aside(connection, draft.id, Replaced(time.time(), source))
