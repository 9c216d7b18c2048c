"""The scratch page, and the word lists that a student's program can open as files."""

from flask import Blueprint, Response, json, render_template
from flask.typing import ResponseReturnValue

from app.extensions import database
from app.play import words
from app.play.editor import responses, workspace
from app.store.queries import drafts
from app.web.identity import current_player, ensure_player

blueprint = Blueprint("editor", __name__, url_prefix="/python")


@blueprint.get("")
def scratch() -> str:
    with database().read() as connection:
        draft = drafts.scratch_of(connection, ensure_player())
    return render_template("play/editor/scratch.html", workspace=workspace.for_scratch(draft))


@blueprint.get("/draft")
def latest() -> ResponseReturnValue:
    with database().read() as connection:
        return responses.latest(drafts.scratch_of(connection, current_player() or ""))


@blueprint.post("/draft")
def save() -> ResponseReturnValue:
    return responses.save(lambda connection: drafts.scratch_of(connection, ensure_player()))


@blueprint.get("/versions")
def versions() -> str:
    with database().read() as connection:
        return responses.earlier_versions(connection, current_player() or "")


@blueprint.get("/word-lists")
def word_lists() -> Response:
    """Send the lists as JSON, by file name. A program may print them, so none is offensive."""
    lists = {"answers.txt": words.shipped("answers"), "guesses.txt": words.suggestions()}
    files = {name: "\n".join(each) + "\n" for name, each in lists.items()}
    return Response(json.dumps(files), mimetype="text/plain")  # which is compressed
