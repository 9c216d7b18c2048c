"""The scratch page, the draft that any editor saves, and the word lists that a program can open."""

from datetime import datetime
from typing import Any

from flask import Blueprint, Response, abort, json, render_template
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.engine.errors import BadInput
from app.engine.messages import _, pgettext
from app.extensions import database
from app.play import words
from app.play.editor import saving, workspace
from app.play.views.loading import find
from app.play.views.refusing import refused
from app.store.queries import drafts, hand_ins
from app.web.identity import current_player, ensure_player
from app.web.languages.current import translate
from app.web.load import heavy

blueprint = Blueprint("editor", __name__, url_prefix="/python")


@blueprint.get("")
def scratch() -> str:
    with database().read() as connection:
        draft = drafts.scratch_of(connection, ensure_player())
    return render_template("play/editor/scratch.html", workspace=workspace.for_scratch(draft))


@blueprint.get("/word-lists")
def word_lists() -> Response:
    """Send the lists as JSON, by file name. A program may print them, so none is offensive."""
    lists = {"answers.txt": words.shipped("answers"), "guesses.txt": words.suggestions()}
    files = {name: "\n".join(each) + "\n" for name, each in lists.items()}
    return Response(json.dumps(files), mimetype="text/plain")  # which is compressed


def own_draft(connection: Connection, **play: Any) -> drafts.Draft:
    """Fetch the draft of the play that the URL names, or else the scratch page's."""
    if not play:
        return drafts.scratch_of(connection, current_player() or "")
    row, _ = find(connection, **play, to_move=True)
    return drafts.of_play(connection, row.id)


@blueprint.get("/draft")
def latest(**play: Any) -> ResponseReturnValue:
    with database().read() as connection:
        draft = own_draft(connection, **play)
    return {"version": draft.version, "source": draft.source}


@blueprint.post("/draft")
def save(**play: Any) -> ResponseReturnValue:
    """Save the editor's code, even when its task is closed or over. It earns nothing."""
    ensure_player()
    try:
        with database().write() as connection:
            draft, form = own_draft(connection, **play), saving.SaveForm()
            if not form.validate():
                abort(400, _("That is not what the editor sends."))
            return saving.save(connection, draft, form)._asdict()
    except BadInput as error:
        return refused({"error": translate(error.message)}, error)


@blueprint.get("/versions")
@heavy("GET")
def versions(**play: Any) -> str:
    """List the code that was checked, handed in or set aside, newest first."""
    with database().read() as connection:
        draft = own_draft(connection, **play)
        handed = hand_ins.sources(connection, draft.id)
        aside = drafts.replaced(connection, draft.id)
    found = [(each.handed_at, _("Checked or handed in"), each.source) for each in handed]
    found += [(time, pgettext("a version of code", "Set aside"), source) for time, source in aside]
    found.sort(key=lambda each: each[0], reverse=True)
    dated = [(datetime.fromtimestamp(time), *rest) for time, *rest in found]
    return render_template("play/editor/versions.html", versions=dated)
