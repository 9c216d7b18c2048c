"""Judging and storing a press of Check, and deciding whether it costs a try."""

from typing import Any, NamedTuple

from sqlalchemy import Connection

from app.engine.coding.coding_task import CHECK, CodingTask
from app.engine.coding.report import Report
from app.engine.coding.verdicts import Checked
from app.engine.errors import BadInput
from app.play import flow
from app.play.tasks import work
from app.store.queries import drafts

NOT_BEGUN = "Write your code first. That cost you no try."
PAUSED = "Your teacher has closed this for now, so it can't be checked. Your code is saved."


class Judged(NamedTuple):
    source: str
    checked: Checked
    notes: list[str]


def judge(game: CodingTask[Any], state: Any, report: Report) -> Judged:
    """Do the slow part of a Check, which needs no lock. It can raise `BadInput`."""
    if report.source.strip() == game.editing.first_draft.strip():
        raise BadInput(NOT_BEGUN)
    try:
        notes = game.notes(report.source)
    except BadInput:  # its function is missing, which the results show
        notes = []
    return Judged(report.source, game.check(state, report), notes)


def save(
    connection: Connection,
    game: CodingTask[Any],
    play: flow.Play,
    judged: Judged,
    address: str | None,
) -> None:
    """Store a Check. It is no try once the task has ended, or if it only repeats the last."""
    if play.access.paused:
        raise BadInput(PAUSED)
    player, source = str(play.row.player_id), judged.source
    move = game.check_as_move(play.state, judged.checked)
    earlier = [each.typed.strip() for each in play.moves if each.skill == CHECK]
    is_unchanged = earlier[-1:] == [source.strip()] and not move.points
    why_no_try = "over" if play.over else "unchanged" if is_unchanged else None
    if play.over:
        work.hand_in(connection, play, source, judged.notes, address)
    elif not is_unchanged:
        sent = flow.Submission(player, source, play.turn_of(player))
        work.save_try(connection, play, sent, move, judged.notes, address)
    move_count = len(play.moves) + (0 if why_no_try else 1)
    about = {"why_no_try": why_no_try, "move_count": move_count, "source": source}
    checked = judged.checked.as_data() | about
    drafts.change(connection, drafts.of_play(connection, play.row.id), checked=checked)
