"""What a way of playing decides. Whatever writes runs in a write transaction."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import ClassVar

from flask import url_for
from sqlalchemy import Connection

from app.classroom.logic.activities import deals
from app.engine.catalog import CATALOG
from app.engine.errors import BadSetting
from app.engine.messages import Text, _
from app.play import dealing, flow
from app.play.rewards import paying
from app.store.queries import history, rulings
from app.store.queries.activities import Activity
from app.store.queries.plays import PlayRow
from app.store.queries.students import Student

SAME_ANSWERS = _(
    "A second attempt would meet the same answers. Allow one attempt, "
    "or give everyone their own deal, with no game number, word or phrases."
)


@dataclass(frozen=True)
class Way:
    """The usual way, in which each student plays alone. The others override what differs."""

    activity: Activity

    is_together: ClassVar[bool] = False
    """Whether a whole class plays at once. That counts toward the average only on request."""
    takes_minutes: ClassVar[bool] = True
    host_page: ClassVar[str | None] = None
    """The endpoint that stands in for both its board and its projector view."""
    board_label: ClassVar[Text] = _("Live board")
    join_label: ClassVar[Text] = ""
    """What a student's button says, in place of Start or Keep going."""
    why_no_retry: ClassVar[Text] = ""
    why_no_answers_yet: ClassVar[Text] = ""

    @property
    def name(self) -> Text:
        """What tells it, in a list, from other activities on the same questions."""
        return ""

    @property
    def tagline(self) -> Text:
        return CATALOG[self.activity.game].tagline

    def check(self) -> None:
        """Raise `BadSetting` for a number of attempts or a time limit that it can't have."""
        plan = self.activity
        if plan.many_attempts and (plan.number is not None or deals.has_secrets(plan)):
            raise BadSetting("attempts", SAME_ANSWERS)
        if plan.minutes and CATALOG[plan.game].time_limit:
            raise BadSetting("minutes", _("This game has its own length. Leave this empty."))

    def prepare(self, connection: Connection) -> None:
        """Store what must be there before any student comes."""

    def page_of(self, connection: Connection, student_id: str, attempt: str | None) -> str | None:
        """Find the URL for a student who is in already. `attempt` is their current play's id."""
        return attempt and url_for(f"{self.activity.game}.play_page", play_id=attempt)

    def deal(self, connection: Connection, student: Student) -> PlayRow | None:
        """Deal the play that a student comes in with, if they need one. This writes nothing."""
        is_another = history.has_begun(connection, student.id, self.activity.id)
        return deals.deal(connection, self.activity, student, afresh=is_another)

    def admit(self, connection: Connection, student_id: str, dealt: PlayRow | None) -> str | None:
        """Let a student in, and return their URL. There is none if it is too late."""
        return dealt and self.page_of(
            connection, student_id, dealing.start(connection, dealt, student_id)
        )

    def is_waiting_for(self, connection: Connection, student_id: str) -> bool:
        """Whether a student who is elsewhere should be reminded of it."""
        return not history.has_begun(connection, student_id, self.activity.id)

    def shared_play(self, connection: Connection) -> flow.Play | None:
        return None

    def has_set_off(self, connection: Connection) -> bool:
        """Whether it has begun for everyone, so that a newcomer can't play all of it."""
        return False

    def could_be_done(self, connection: Connection) -> bool:
        """Whether students have had anything to do."""
        return True

    def is_over(self, connection: Connection) -> bool:
        """Whether it has ended for good."""
        return False

    def present(self, connection: Connection) -> set[str]:
        """Find the students who are in it, whether or not they have a play."""
        return set()

    def reassign(self, connection: Connection, chosen: Collection[str] | None) -> None:
        """Act on a change of whom it is for, before that is stored. None is the whole class."""

    def rule(self, connection: Connection, answer_id: str, *, accept: bool) -> None:
        """Accept a wrong answer, or undo that."""
        rulings.rule(connection, self.activity, answer_id, accept=accept)

    def close(self, connection: Connection, now: float) -> None:
        """End whatever can't wait for it to be reopened, and pay the coins that were waiting."""
        paying.pay_withheld(connection, self.activity)
