"""One play for a whole class."""

from sqlalchemy import Connection

from app.classroom.logic.activities import deals
from app.classroom.logic.activities.ways.way import SAME_ANSWERS, Way
from app.engine.errors import BadSetting
from app.engine.messages import _
from app.play import dealing, flow
from app.store.queries import history, seats
from app.store.queries.plays import PlayRow
from app.store.queries.students import Student


class WholeClass(Way):
    """The class shares one play, at which each student takes a seat."""

    is_together, takes_minutes = True, False
    why_no_retry = _("The whole class plays this together. Repeat it for another go.")

    def check(self) -> None:
        if self.activity.many_attempts:
            raise BadSetting("attempts", SAME_ANSWERS)
        if self.activity.minutes:
            raise BadSetting(
                "minutes", _("A whole class plays until you close it. Leave this empty.")
            )

    def prepare(self, connection: Connection) -> None:
        dealing.start(connection, deals.deal(connection, self.activity)._replace(number=None), None)

    def page_of(self, connection: Connection, student_id: str, attempt: str | None) -> str | None:
        if self.activity.is_open and not seats.is_taken(connection, str(attempt), student_id):
            return None
        return super().page_of(connection, student_id, attempt)

    def deal(self, connection: Connection, student: Student) -> None:
        return None

    def admit(self, connection: Connection, student_id: str, dealt: PlayRow | None) -> str | None:
        [shared] = history.attempts(connection, None, self.activity.id)
        seats.take(connection, shared.id, student_id)
        return super().page_of(connection, student_id, shared.id)

    def shared_play(self, connection: Connection) -> flow.Play:
        [play] = flow.replay_each(connection, history.attempts(connection, None, self.activity.id))
        return play
