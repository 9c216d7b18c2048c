"""Ending a live round."""

from sqlalchemy import Connection

from app.classroom.rounds.hosted import Hosted, load, save
from app.classroom.rounds.recording import record_plays
from app.classroom.rounds.scoring import close_question
from app.engine.live import phases
from app.engine.live.phases import Phase
from app.store.queries import changes, live_rounds
from app.store.queries.activities import Activity
from app.store.queries.changes import Topic


def end(connection: Connection, hosted: Hosted, now: float) -> Hosted:
    """Go to the podium. A question that is being asked counts if anyone has answered it."""
    live = hosted.live
    if live.phase is Phase.PODIUM:
        return hosted
    is_asking = live.phase is Phase.QUESTION
    if is_asking and live_rounds.answer_count(connection, hosted.id, live.position):
        live = close_question(connection, hosted, now)
    record_plays(connection, hosted, live_rounds.members(connection, hosted.id))
    changes.announce(connection, Topic.CLASS.of(hosted.activity.class_id))
    return save(connection, hosted, phases.enter(live, Phase.PODIUM, now))


def end_if_begun(connection: Connection, activity: Activity, now: float) -> None:
    """End the round of an activity that is closing. A lobby can still be reopened."""
    if (hosted := load(connection, activity)) and hosted.live.phase is not Phase.LOBBY:
        end(connection, hosted, now)
