"""Playing a live round."""

from collections.abc import Mapping
from typing import Any

from flask import url_for
from sqlalchemy import Connection

from app.classroom.logic.activities.ways.in_a_room import Hosted
from app.engine.errors import BadSetting
from app.engine.messages import _
from app.engine.sets.quiz import ruling_id
from app.store.queries import rooms
from app.store.queries.rooms import Member
from app.together.lockstep import flow, scoring, show
from app.together.room import Room


class LiveRound(Hosted):
    """The class answers each question together. The room holds the answers until it ends."""

    host_template = "live/host.html"
    takes_minutes = False
    join_label = _("Join the live round")
    why_no_answers_yet = _("A live round's marks and answers appear here when it ends.")

    def check(self) -> None:
        super().check()
        if self.activity.minutes:
            raise BadSetting("minutes", _("A live round times each question. Leave this empty."))

    def students_url(self) -> str:
        return url_for("round.page", activity_id=self.activity.id)

    def show(self, connection: Connection, room: Room[Any]) -> tuple[object, list[float | None]]:
        return show.gather(connection, room), [room.state.ends_at]

    def act_on_time(self, connection: Connection, room: Room[Any]) -> None:
        flow.act_on_time(connection, room)

    def obey(self, connection: Connection, room: Room[Any], command: str, step: int) -> None:
        verb, _colon, answer_id = command.partition(":")
        if verb in {"accept", "undo"}:
            scored = (each for each in rooms.answers(connection, room.id) if each.worth)
            if any(ruling_id(scoring.move_of(each)) == answer_id for each in scored):
                self.rule(connection, answer_id, accept=verb == "accept")
        elif self.activity.is_open:
            flow.obey(connection, room, command, step)

    def rule(self, connection: Connection, answer_id: str, *, accept: bool) -> None:
        super().rule(connection, answer_id, accept=accept)
        scoring.rescore(connection, self.room(connection), answer_id, counts=accept)

    def set_out(self, connection: Connection, wanted: Mapping[Member, bool]) -> None:
        flow.set_out(connection, self.room(connection), wanted)

    def end(self, connection: Connection, room: Room[Any], now: float) -> None:
        flow.end(connection, room, now)
