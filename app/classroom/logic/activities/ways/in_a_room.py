"""Playing in a room that a teacher hosts."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from typing import Any, ClassVar

from sqlalchemy import Connection

from app.classroom.logic.activities.ways.way import Way
from app.engine.errors import BadSetting
from app.engine.messages import _
from app.engine.modes import MODES
from app.engine.modes.mode import Mode, Phase
from app.store.queries import rooms
from app.store.queries.plays import PlayRow
from app.store.queries.rooms import Member
from app.store.queries.students import Student
from app.together import hosted
from app.together.room import Room, any_room


class Hosted(Way, ABC):
    """The class is in a room that its teacher hosts. Its `pace` names the room's mode."""

    host_template: ClassVar[str]
    host_page = "teacher.host.page"
    is_together = True
    board_label = _("Host it")
    why_no_retry = _("The class plays this together, once. Repeat it for another go.")

    @property
    def mode(self) -> type[Mode]:
        return MODES[self.activity.settings["pace"]]

    def room(self, connection: Connection) -> Room[Any]:
        room = any_room(connection, self.activity.id)
        assert room, "it is made and deleted with its activity"
        return room

    @abstractmethod
    def students_url(self) -> str: ...

    @abstractmethod
    def show(self, connection: Connection, room: Room[Any]) -> tuple[object, list[float | None]]:
        """Gather what the projector shows, and the times at which that changes by itself."""

    @abstractmethod
    def act_on_time(self, connection: Connection, room: Room[Any]) -> None:
        """Store whatever the room's time has brought about."""

    @abstractmethod
    def obey(self, connection: Connection, room: Room[Any], command: str, step: int) -> None:
        """Carry out the host's command, if it applies. `step` is that of their page."""

    @abstractmethod
    def end(self, connection: Connection, room: Room[Any], now: float) -> None: ...

    @abstractmethod
    def set_out(self, connection: Connection, wanted: Mapping[Member, bool]) -> None:
        """Take out each member who has True, and put the others back."""

    def move_to_team(self, connection: Connection, member: Member, team: int) -> None:
        rooms.change_member(connection, member, team=team)
        rooms.announce_member(connection, self.activity.id, member.player_id)

    def check(self) -> None:
        super().check()
        if self.activity.many_attempts:
            raise BadSetting("attempts", _("The class plays this together, once. Choose One."))

    def prepare(self, connection: Connection) -> None:
        hosted.open_lobby(connection, self.activity, self.mode)

    def page_of(self, connection: Connection, student_id: str, attempt: str | None) -> str | None:
        is_in = rooms.member(connection, self.activity.id, student_id)
        return self.students_url() if is_in else None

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

    def close(self, connection: Connection, now: float) -> None:
        if (room := self.room(connection)).state.phase is not Phase.LOBBY:  # which can be reopened
            self.end(connection, room, now)
