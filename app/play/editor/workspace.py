"""What a page tells the editor's scripts as it opens."""

from typing import Any

from flask import url_for

from app.engine.coding.coding_task import CodingTask
from app.engine.coding.starter import HARNESS
from app.store.queries import rows
from app.store.queries.drafts import Draft
from app.store.queries.hand_ins import HandIn
from app.store.queries.plays import PlayRow

Workspace = dict[str, Any]
SCRATCH = 'name = input("What is your name? ")\nprint("Hello,", name)\n'


def own_part(source: str) -> str:
    """Cut the harness from a starter file that was handed in."""
    own, harness, _ = source.partition(HARNESS)
    return own.rstrip() + "\n" if harness else own


def latest_code(draft: Draft, hand_in: HandIn) -> str:
    """Return whichever was saved last, or "" if the student has written nothing."""
    is_draft_newer = (draft.saved_at or 0) >= (hand_in.handed_at or 0)
    return draft.source if is_draft_newer else own_part(hand_in.source)


def saving(draft: Draft, url: str, versions_url: str) -> dict[str, str]:
    # The browser keeps unsent code under the key, which should not give a player's id away.
    key = rows.id_from(draft.id)
    return {"url": url, "versions": versions_url, "version": draft.version, "key": key}


def job(game: CodingTask[Any], deal: Any) -> dict[str, Any]:
    """Describe what Python is to run for a deal, besides the source."""
    files = url_for("editor.word_lists") if game.editing.has_word_lists else None
    return {"file_name": game.file_name, "files_url": files, **game.editing.job(deal)}


def for_teacher(game: CodingTask[Any], play: PlayRow, draft: Draft, hand_in: HandIn) -> Workspace:
    """Describe an editor that runs a student's latest code, and saves nothing."""
    source = latest_code(draft, hand_in) or game.editing.first_draft
    return {"source": source, "job": job(game, play.deal)}


def for_student(
    game: CodingTask[Any], play: PlayRow, draft: Draft, hand_in: HandIn, earlier_code: str
) -> Workspace:
    def url(name: str) -> str:
        return url_for(f"{game.slug}.{name}", play_id=play.id)

    unsaved = own_part(hand_in.source) or earlier_code or game.editing.first_draft
    return {
        "source": draft.source if draft.saved_at else unsaved,
        "job": job(game, play.deal),
        "saving": saving(draft, url("save"), url("versions")),
        "check": url("check"),
    }


def for_scratch(draft: Draft) -> Workspace:
    files = url_for("editor.word_lists")
    return {
        "source": draft.source if draft.saved_at else SCRATCH,
        "job": {"file_name": "scratch.py", "files_url": files, "program": None},
        "saving": saving(draft, url_for("editor.save"), url_for("editor.versions")),
    }
