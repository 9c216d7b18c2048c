"""Hosting a live round, and racing, through the real pages."""

import time
from dataclasses import replace

from app.engine.modes.race import Race
from app.together.room import find_room
from tests.support.classroom import Activity
from tests.support.player import SCRIPT, Tab, start_url


def phase_of(page):
    return page.attribute("#phase", "data-phase")


class Host:
    def __init__(self, room, slug="own-questions", **options):
        usual = {"set": "sample", "in_order": "on"} if slug == "own-questions" else {}
        self.activity = room.open(slug, pace="live", **usual | options)
        self.slug = slug
        self.teacher, self.url = room.teacher, f"{self.activity.url}/host"

    @classmethod
    def of(cls, teacher, activity_id):
        """Host a round that is there already."""
        host = cls.__new__(cls)
        host.activity = Activity(teacher, f"/teacher/activities/{activity_id}")
        host.teacher, host.url = teacher, f"{host.activity.url}/host"
        return host

    page = property(lambda self: self.teacher.open(self.url))
    phase = property(lambda self: phase_of(self.page))

    def send(self, command, page=None):
        """Send a command as the script does, from the page as it is now, or as it was."""
        page = page or self.teacher.open(self.url, SCRIPT)
        return self.teacher.post(self.url, page.fields("#host") | {"command": command}, SCRIPT)

    def go_to(self, phase):
        """Press Next until that phase comes round."""
        page = self.send("next")
        while phase_of(page) != phase:
            assert phase_of(page) != "podium"
            page = self.send("next", page)
        return page

    def change(self, student_id, to):
        page = self.teacher.open(f"{self.activity.url}/players")
        return self.teacher.press(page, "form#players", "player", f"{student_id}:{to}")


def answer(tab, typed):
    """Fetch the question and answer it, as the script does."""
    return tab.reload(SCRIPT).move(typed, SCRIPT)


def open_room(player, slug="math-contest", **settings):
    return Tab(
        player, player.press(player.open(start_url(slug)), "#start", "race", "1", **settings)
    )


def join_room(player, room):
    return Tab(player, player.submit(player.open(room.url), "#race-join"))


def start_race(host):
    host.page = host.player.submit(host.reload().page, "#race-start")


def skip_countdown(database, racer):
    with database.write() as connection:
        room = find_room(connection, Race, code=racer.text("#race-code"))
        room.save(connection, replace(room.state, starts_at=time.time() - 1))


def play_of(racer):
    return Tab(racer.player, racer.player.open(racer.url))
