"""Saving the editor's code, so that no tab, device or late request replaces another's."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from flask_wtf import FlaskForm
from sqlalchemy import Connection
from wtforms import IntegerField, StringField
from wtforms.validators import NumberRange, Regexp

from app.engine.coding.parsing import MAX_PASTED
from app.engine.errors import BadInput
from app.engine.formatting import with_thousands
from app.engine.messages import _
from app.play.tasks.work import count_size
from app.store.queries import drafts
from app.store.queries.drafts import Draft, Replaced

MAX_KEPT = 5


def storable(text: str | None) -> str:
    """Give code Unix line ends, and replace the null character, which PostgreSQL refuses."""
    return (text or "").replace("\r\n", "\n").replace("\0", "\ufffd")


class SaveForm(FlaskForm):
    source = StringField(filters=[storable])
    writer = StringField(validators=[Regexp(r"\A[0-9a-z]{1,32}\Z")])
    """Names the open page that sends it."""
    sequence = IntegerField(validators=[NumberRange(1, 10**9)])
    """Counts that page's saves."""
    base = StringField(default="")
    """The version of the draft that this code was written from."""
    keep = StringField()
    """Each is code that the student has put this in place of, to be kept as an earlier version."""


class Saved(NamedTuple):
    version: str
    newer: str | None = None
    """The draft's code, if that is not the code that was sent."""
    is_conflict: bool = False
    """The draft was changed elsewhere meanwhile, so the student has to choose between the two."""


def save(connection: Connection, draft: Draft, form: SaveForm) -> Saved:
    """Save code, unless it would replace code that its page has not seen. This is idempotent.

    In a conflict the draft stays as it is, and what was sent becomes an earlier version.
    """
    source, writer, sequence = (form.data[name] for name in ("source", "writer", "sequence"))
    replaced = [storable(each) for each in (form.keep.raw_data or [])[-MAX_KEPT:]]
    is_different = source != draft.source
    if sequence <= draft.last_save_by(writer):
        return Saved(draft.version, draft.source if is_different else None)
    was_seen = draft.writer == writer or form.base.data == draft.version
    if is_different and draft.source.strip() and not was_seen:
        keep(connection, draft, [*replaced, source])
        return Saved(draft.version, draft.source, is_conflict=True)
    if len(source) > MAX_PASTED:
        raise BadInput(
            _(
                "Your code has {length} characters, and Recess saves up to {most}.",
                length=with_thousands(len(source)),
                most=with_thousands(MAX_PASTED),
            )
        )
    if (growth := len(source) - len(draft.source)) > 0:
        count_size(connection, growth)
    new = {}
    # The same code keeps its version, or a page that is open elsewhere would see a conflict.
    if is_different or not draft.saved_at:
        new = {"source": source, "writer": writer, "sequence": sequence, "saved_at": time.time()}
    draft = drafts.change(connection, draft, writers=draft.writers_with(writer, sequence), **new)
    keep(connection, draft, replaced)
    return Saved(draft.version)


def keep(connection: Connection, draft: Draft, sources: Sequence[str]) -> None:
    """Make each source an earlier version, unless it is one already."""
    for source in sources:
        known = {"", *(each.source.strip() for each in drafts.replaced(connection, draft.id))}
        if source.strip() not in known and len(source) <= MAX_PASTED:
            count_size(connection, len(source))
            drafts.set_aside(connection, draft.id, Replaced(time.time(), source))
