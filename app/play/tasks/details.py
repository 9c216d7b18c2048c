"""What a task's pages show besides the play."""

from typing import Any, NamedTuple

from sqlalchemy import Connection

from app.engine.coding.coding_task import CodingTask
from app.engine.coding.verdicts import Checked
from app.play import flow
from app.play.editor import workspace
from app.store.queries import drafts, hand_ins
from app.store.queries.hand_ins import HandIn
from app.web.fragments import wants_fragment


class TaskDetails(NamedTuple):
    part: str | None
    """The one that the student has turned to."""
    hand_in: HandIn
    activity_id: str | None
    hints: tuple[str, ...]
    """Those that the student has asked for."""
    checked: Checked | None
    """The last Check, unless something has been pasted since."""
    checked_code: str
    why_no_try: str | None
    """Why that Check was no try: "over" or "unchanged"."""

    @property
    def handed_code(self) -> str:
        return workspace.own_part(self.hand_in.source)


def details_of(connection: Connection, play: flow.Play, part: str | None = None) -> TaskDetails:
    assert isinstance(play.game, CodingTask), "only a task has these"
    row, draft = play.row, drafts.of_play(connection, play.row.id)
    is_latest = draft.checked and draft.checked["move_count"] == len(play.moves)
    hand_in = hand_ins.get(connection, row.id)
    return TaskDetails(
        part=part,
        hand_in=hand_in,
        activity_id=row.activity_id,
        hints=play.game.editing.hints[: draft.hints_used],
        checked=Checked.from_data(draft.checked) if is_latest else None,
        checked_code=draft.checked.get("source", hand_in.source) if is_latest else "",
        why_no_try=draft.checked["why_no_try"] if is_latest else None,
    )


def workspace_of(connection: Connection, play: flow.Play, hand_in: HandIn) -> dict[str, Any] | None:
    """Describe a play's editor. A fragment has none, since the editor is outside the stage."""
    if wants_fragment():
        return None
    assert isinstance(play.game, CodingTask), "only a task has these"
    draft = drafts.of_play(connection, play.row.id)
    if play.access.watching:
        return workspace.for_teacher(play.game, play.row, draft, hand_in)
    earlier = "" if draft.saved_at else drafts.from_last_attempt(connection, play.row)
    return workspace.for_student(play.game, play.row, draft, hand_in, earlier)
