"""Playing one of the arcade's games."""

import time
from collections.abc import Mapping
from typing import Any

from flask import url_for
from sqlalchemy import Connection

from app.classroom.logic.activities.ways.in_a_room import Hosted
from app.engine.errors import BadSetting
from app.engine.messages import Text, _
from app.engine.modes.arcade import ARCADE
from app.engine.modes.arcade.arcade import MAX_MINUTES, USUAL_MINUTES
from app.engine.modes.mode import Phase
from app.engine.quiz.rules import withholds
from app.store.queries import rooms
from app.store.queries.plays import PlayRow
from app.store.queries.rooms import Member
from app.together.arcade import flow, scenes
from app.together.room import Room


class ArcadeGame(Hosted):
    """The class plays one game for a set time, each at their own pace and level."""

    host_template = "arcade/host.html"
    join_label = _("Join the game")

    @property
    def name(self) -> Text:
        return ARCADE[self.mode.name].title

    @property
    def tagline(self) -> Text:
        return ARCADE[self.mode.name].tagline

    def check(self) -> None:
        super().check()
        plan = self.activity
        if (plan.minutes or 0) > MAX_MINUTES:
            raise BadSetting(
                "minutes", _("This game can last up to {most} minutes.", most=MAX_MINUTES)
            )
        if plan.settings.get("mode") == "survival":
            raise BadSetting("mode", _("Nobody is out in this game. Choose Classic."))
        if withholds(plan.settings):
            raise BadSetting("feedback", _("This game shows what was right at once. Choose that."))

    def students_url(self) -> str:
        return url_for("arcade.page", room_id=self.activity.id)

    def is_over(self, connection: Connection) -> bool:
        """Its time may have run out with no page open to store that."""
        return super().is_over(connection) or self.room(connection).state.is_due(time.time())

    def admit(self, connection: Connection, student_id: str, dealt: PlayRow | None) -> str | None:
        self.act_on_time(connection, self.room(connection))
        return super().admit(connection, student_id, dealt)

    def show(self, connection: Connection, room: Room[Any]) -> tuple[object, list[float | None]]:
        scene = scenes.scene_of(connection, room)
        return scene, scene.moments

    def act_on_time(self, connection: Connection, room: Room[Any]) -> None:
        flow.act_on_time(connection, room)

    def obey(self, connection: Connection, room: Room[Any], command: str, step: int) -> None:
        if room.state.phase is not Phase.LOBBY:
            flow.obey(connection, room, command, step)
        elif command == "next" and self.activity.is_open:
            flow.start(connection, room, self.activity.minutes or USUAL_MINUTES)

    def end(self, connection: Connection, room: Room[Any], now: float) -> None:
        flow.obey(connection, room, "end", room.state.step)

    def set_out(self, connection: Connection, wanted: Mapping[Member, bool]) -> None:
        for member, is_out in wanted.items():
            rooms.change_member(connection, member, is_out=is_out)
        flow.recount(connection, self.room(connection))

    def move_to_team(self, connection: Connection, member: Member, team: int) -> None:
        super().move_to_team(connection, member, team)
        flow.recount(connection, self.room(connection))
