"""The answers to the editor's scripts, which are the same for a task and for the scratch page."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import partial

from flask import render_template
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.engine.errors import BadInput
from app.extensions import database
from app.play.editor import saving
from app.play.editor.forms import SaveForm
from app.play.tasks import work
from app.store.queries import drafts
from app.store.queries.drafts import Draft
from app.store.queries.hand_ins import Source
from app.web.identity import ensure_player, visitors_address


def refusal(error: BadInput | work.TooMuchPasted) -> ResponseReturnValue:
    return {"error": str(error)}, work.status_of(error)


def latest(draft: Draft) -> ResponseReturnValue:
    return {"version": draft.version, "source": draft.source}


def save(find_draft: Callable[[Connection], Draft]) -> ResponseReturnValue:
    form = SaveForm()
    try:
        with database().write() as connection:
            draft, sent = find_draft(connection), form.as_save()
            count_size = partial(work.count_size, connection, ensure_player(), visitors_address())
            saved = saving.save(connection, draft, sent, count_size)
    except (BadInput, work.TooMuchPasted) as error:
        return refusal(error)
    return saved._asdict()


def earlier_versions(connection: Connection, draft_id: str, sources: Iterable[Source] = ()) -> str:
    """List the code that was checked, handed in or set aside, newest first."""
    found = [(each.handed_at, "Checked or handed in", each.source) for each in sources]
    found += [(time, "Set aside", source) for time, source in drafts.replaced(connection, draft_id)]
    versions = [(datetime.fromtimestamp(time), *rest) for time, *rest in sorted(found)[::-1]]
    return render_template("play/editor/versions.html", versions=versions)
