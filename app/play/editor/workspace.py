"""What a page tells the editor's scripts as it opens."""

from typing import Any

from flask import url_for

from app.engine.catalog import CATALOG
from app.engine.coding.starter import escaped, split_at_harness
from app.engine.coding.task import Inputs, Task
from app.engine.messages import pgettext
from app.store.queries import rows
from app.store.queries.drafts import Draft
from app.store.queries.hand_ins import HandIn
from app.web.languages.current import translate

Workspace = dict[str, Any]


def own_part(source: str) -> str:
    """Cut the harness from a starter file that was handed in."""
    own, harness = split_at_harness(source)
    return own.rstrip() + "\n" if harness else own


def job(task: Task, inputs: Inputs) -> dict[str, Any]:
    """Describe what Python is to run, besides the source."""
    files = url_for("editor.word_lists") if CATALOG[task.of].needs else None
    return {"file_name": task.file_name, "files_url": files, **task.job(inputs)}


def for_teacher(task: Task, inputs: Inputs, draft: Draft, hand_in: HandIn) -> Workspace:
    """Describe an editor that runs a student's latest code, and saves nothing."""
    is_draft_newer = (draft.saved_at or 0) >= (hand_in.handed_at or 0)
    source = draft.source if is_draft_newer else own_part(hand_in.source)
    return {"source": source or task.first_draft(translate), "job": job(task, inputs)}


def for_writer(draft: Draft, unsaved: str, blueprint: str, **play: Any) -> Workspace:
    """Describe an editor that saves a draft, through the routes of this blueprint."""
    saving = {
        "url": url_for(f"{blueprint}.save", **play),
        "versions": url_for(f"{blueprint}.versions", **play),
        "version": draft.version,
        "key": rows.id_from(draft.id),  # of the browser's unsent code; it gives no player's id away
    }
    return {"source": draft.source if draft.saved_at else unsaved, "saving": saving}


def first_program() -> str:
    """Write what the scratch page starts with."""
    words = pgettext("first program", "What is your name?"), pgettext("first program", "Hello,")
    question, greeting = (escaped(translate(each)) for each in words)
    return f'name = input("{question} ")\nprint("{greeting}", name)\n'


def for_scratch(draft: Draft) -> Workspace:
    job = {"file_name": "scratch.py", "files_url": url_for("editor.word_lists"), "program": None}
    return {**for_writer(draft, first_program(), "editor"), "job": job}
