"""Playing in a room that a teacher hosts."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, ClassVar

from flask import url_for
from sqlalchemy import Connection

from app.classroom.logic.activities.ways.way import Way
from app.engine.errors import BadSetting
from app.engine.messages import _
from app.engine.modes.lockstep import Lockstep
from app.engine.modes.mode import Mode, Phase
from app.store.queries import rooms
from app.store.queries.plays import PlayRow
from app.store.queries.rooms import Member
from app.store.queries.students import Student
from app.together import hosted
from app.together.lockstep import flow as lockstep
from app.together.lockstep import scoring
from app.together.room import Room, any_room


class Hosted(Way):
    """The class is in a room that its teacher hosts. A subclass names its mode and its pages."""

    mode: ClassVar[type[Mode]]
    student_page: ClassVar[str]
    is_together = True
    board_label = _("Host it")
    join_label = _("Join the live round")
    why_no_retry = _("A live round is played once. Repeat it for another go.")

    def room(self, connection: Connection) -> Room[Any]:
        room = any_room(connection, self.activity.id)
        assert room, "it is made and deleted with its activity"
        return room

    def check(self) -> None:
        super().check()
        if self.activity.many_attempts:
            raise BadSetting("attempts", _("A live round is played once. Choose One."))

    def prepare(self, connection: Connection) -> None:
        hosted.open_lobby(connection, self.activity, self.mode)

    def page_of(self, connection: Connection, student_id: str, attempt: str | None) -> str | None:
        is_in = rooms.member(connection, self.activity.id, student_id)
        return url_for(self.student_page, activity_id=self.activity.id) if is_in else None

    def deal(self, connection: Connection, student: Student) -> None:
        return None

    def admit(self, connection: Connection, student_id: str, dealt: PlayRow | None) -> str | None:
        if (room := self.room(connection)).state.phase is not Phase.PODIUM:
            hosted.join(connection, room, student_id)
        return self.page_of(connection, student_id, None)

    def is_waiting_for(self, connection: Connection, student_id: str) -> bool:
        return False  # a room calls its students in by itself

    def has_set_off(self, connection: Connection) -> bool:
        return bool(self.room(connection).state.step)

    def could_be_done(self, connection: Connection) -> bool:
        return bool(self.room(connection).state.has_asked)

    def is_over(self, connection: Connection) -> bool:
        return hosted.is_over(connection, self.activity)

    def present(self, connection: Connection) -> set[str]:
        everyone = [] if self.is_over(connection) else rooms.playing(connection, self.activity.id)
        return {each.player_id for each in everyone}

    def reassign(self, connection: Connection, chosen: Collection[str] | None) -> None:
        everyone = rooms.members(connection, self.activity.id)
        staying = {each for each in everyone if chosen is None or each.player_id in chosen}
        changing = staying ^ set(hosted.assigned(connection, self.activity, everyone))
        self.set_out(connection, {each: each not in staying for each in changing})

    def set_out(self, connection: Connection, wanted: Mapping[Member, bool]) -> None:
        """Take out each member who has True, and put the others back."""
        for member, is_out in wanted.items():
            rooms.change_member(connection, member, is_out=is_out)
        rooms.announce(connection, self.activity.id)

    def close(self, connection: Connection, now: float) -> None:
        if (room := self.room(connection)).state.phase is not Phase.LOBBY:  # which can be reopened
            self.end(connection, room, now)

    def end(self, connection: Connection, room: Room[Any], now: float) -> None:
        room.save(connection, replace(room.state, phase=Phase.PODIUM))


class LiveRound(Hosted):
    """The class answers each question together. The room holds the answers until it ends."""

    mode, host_page, student_page = Lockstep, "teacher.host.page", "round.page"
    why_no_answers_yet = _("A live round's marks and answers appear here when it ends.")

    def check(self) -> None:
        super().check()
        if self.activity.minutes:
            raise BadSetting("minutes", _("A live round times each question. Leave this empty."))

    def rule(self, connection: Connection, answer_id: str, *, accept: bool) -> None:
        super().rule(connection, answer_id, accept=accept)
        scoring.rescore(connection, self.room(connection), answer_id, counts=accept)

    def set_out(self, connection: Connection, wanted: Mapping[Member, bool]) -> None:
        lockstep.set_out(connection, self.room(connection), wanted)

    def end(self, connection: Connection, room: Room[Any], now: float) -> None:
        lockstep.end(connection, room, now)
