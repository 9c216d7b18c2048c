"""Where each student of a class stands with a task's code."""

from typing import Any, NamedTuple

from sqlalchemy import Connection

from app.classroom.activities import assigning
from app.classroom.reports.standings import Standing
from app.engine.coding import rechecking
from app.engine.coding.coding_task import CodingTask
from app.engine.coding.rechecking import Conclusion
from app.engine.coding.verdicts import Verdict
from app.play import flow
from app.store.queries import drafts, hand_ins, history, rechecks, students
from app.store.queries.activities import Activity
from app.store.queries.students import Student

MAX_RECHECKED = 3  # of the versions that a student handed in


class Coder(NamedTuple):
    standing: Standing
    score: int
    hints_used: int
    has_code: bool
    trouble: Verdict | None
    """On their latest try at the part that runs their code, unless that passed."""
    doubt: Conclusion | None


def who_started(connection: Connection, activity: Activity) -> list[Student]:
    ids = assigning.who_started(connection, activity)
    return [each for each in students.in_class(connection, activity.class_id) if each.id in ids]


def found_by_recheck(connection: Connection, play_id: str) -> Conclusion | None:
    recheck = rechecks.get(connection, play_id)
    return Conclusion.from_data(recheck.agreement, recheck.found) if recheck else None


def coder(
    connection: Connection, game: CodingTask[Any], activity: Activity, standing: Standing
) -> Coder:
    started = history.attempts(connection, standing.student_id, activity.id)
    attempts = flow.replay_each(connection, started)
    theirs = [drafts.of_play(connection, each.row.id) for each in attempts]
    part = rechecking.output_progress(game, attempts[0].state)
    last = part.tries[-1].verdict if part.tries else None
    doubted = standing.rechecked.doubted_play
    return Coder(
        standing,
        score=max(each.row.points for each in attempts),
        hints_used=max(each.hints_used for each in theirs),
        has_code=bool(theirs[0].source or hand_ins.get(connection, theirs[0].id).source),
        trouble=last if last and last.points < part.points else None,
        doubt=found_by_recheck(connection, doubted.first.play_id) if doubted else None,
    )


def sources_to_recheck(connection: Connection, game: CodingTask[Any], play: flow.Play) -> list[str]:
    """List the code that may have earned a play's points, likeliest first.

    A Check comes with its code. Pasted output could come from any version.
    """
    earning = rechecking.earning_try(game, play.state)
    if not earning:
        return []
    if earning.is_check:
        return [earning.text]
    handed = [each.source for each in hand_ins.sources(connection, play.row.id)][::-1]
    found = [*handed[:MAX_RECHECKED], drafts.of_play(connection, play.row.id).source]
    unwritten = {"", game.editing.first_draft.strip()}
    return [each for each in dict.fromkeys(found) if each.strip() not in unwritten]
