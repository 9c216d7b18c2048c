"""What a task's pages show besides the play."""

from typing import Any, NamedTuple

from flask import abort, request, url_for
from sqlalchemy import Connection

from app.engine.coding.task import Task
from app.engine.coding.verdicts import TryVerdict
from app.engine.game import Game
from app.engine.messages import from_data
from app.play import flow
from app.play.editor import workspace
from app.play.screen import Screen, screen
from app.store.queries import drafts, hand_ins
from app.store.queries.hand_ins import HandIn
from app.web.fragments import wants_fragment
from app.web.languages.current import translate


class TaskDetails(NamedTuple):
    part: str | None
    """The one that the student has turned to."""
    hand_in: HandIn
    activity_id: str | None
    hints_used: int
    checked: TryVerdict | None
    """The last Check, unless something has been pasted since."""
    checked_code: str
    why_no_try: str | None
    """Why that Check was no try: "over" or "unchanged"."""

    @property
    def handed_code(self) -> str:
        return workspace.own_part(self.hand_in.source)


def task_of(game: Game[Any]) -> Task:
    return game.task or abort(404)


def at_part(play: flow.Play, part: str | None) -> flow.Play:
    return play._replace(state=play.state._replace(chosen=part))


def details_of(connection: Connection, play: flow.Play, draft: drafts.Draft) -> TaskDetails:
    last = draft.checked if draft.checked and draft.checked["move_count"] == len(play.moves) else {}
    hand_in = hand_ins.get(connection, play.row.id)
    return TaskDetails(
        part=play.state.chosen,
        hand_in=hand_in._replace(notes=list(map(from_data, hand_in.notes))),
        activity_id=play.row.activity_id,
        hints_used=draft.hints_used,
        checked=TryVerdict.from_data(last) if last else None,
        checked_code=last.get("source", ""),
        why_no_try=last.get("why_no_try"),
    )


def screen_at_requested_part(connection: Connection, play: flow.Play) -> Screen:
    return task_screen(connection, at_part(play, request.values.get("part")))


def task_screen(connection: Connection, play: flow.Play) -> Screen:
    task, row, slug = task_of(play.game), play.row, play.game.slug
    draft = drafts.of_play(connection, row.id)
    details = details_of(connection, play, draft)
    shown = screen(connection, play, details, shows_marking=True)
    if wants_fragment():  # the editor is outside the stage
        return shown
    if play.access.watching:
        editor = workspace.for_teacher(task, play.state.inputs, draft, details.hand_in)
    else:
        earlier = "" if draft.saved_at else drafts.from_last_attempt(connection, row)
        unsaved = details.handed_code or earlier or task.first_draft(translate)
        editor = workspace.for_writer(draft, unsaved, slug, play_id=row.id)
        editor["job"] = workspace.job(task, play.state.inputs)
        editor["check"] = url_for(f"{slug}.check", play_id=row.id)
    return shown._replace(outside=editor)
