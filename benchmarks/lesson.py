"""How a lesson's pages grow with the class, and with the length of a class GAME.

python benchmarks/lesson.py [--runs N]
"""

import sys
import tempfile
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from datetime import date

from flask import Flask
from flask.testing import FlaskClient
from sqlalchemy import Connection

from app import create_app
from app.classroom.logic.activities import assigning, deals
from app.classroom.logic.people import accounts, members
from app.classroom.pages.lesson import starting
from app.engine.catalog import CATALOG
from app.engine.game import Context
from app.engine.settings import complete
from app.play import dealing, flow
from app.store.queries import plays, rows
from app.store.queries.activities import Activity
from app.store.queries.classes import Class
from app.store.queries.students import Student
from app.store.queries.teachers import Teacher
from benchmarks.school_data import cookie_of
from benchmarks.timing import Jobs, report, request, runs_asked_for


def signed_in(app: Flask, connection: Connection, account: Student | Teacher) -> FlaskClient:
    client = app.test_client()
    for name, value in cookie_of(app, connection, account).items():
        client.set_cookie(name, value)
    return client


def opened(connection: Connection, room: Class, slug: str, **chosen: str) -> Activity:
    game = CATALOG[slug]
    plan = Activity(slug, slug, complete(game.activity_settings, chosen))
    return assigning.add(connection, plan, room.id, rows.new_id())


def started(connection: Connection, activity: Activity, student: str) -> flow.Play:
    play_id = starting.current_attempt(connection, activity, student)
    play_id = play_id or dealing.start(connection, deals.deal(connection, activity), student)
    row = plays.get_play(connection, play_id)
    assert row, "it is open"
    return flow.replay(connection, CATALOG[row.game], row)


def quiz(app: Flask, connection: Connection, teacher: Teacher, size: int) -> Jobs:
    room, today = members.new_class(connection, teacher.id, "Quiz"), Context(date.today())
    activity = opened(connection, room, "factors")
    for student in members.enroll(connection, room, list(map(str, range(size)))):
        play = started(connection, activity, student.id)
        while not play.over:
            move = play.game.read(play.state, "1", today)
            play = flow.record(connection, play, student.id, "1", move)
    client, url = signed_in(app, connection, teacher), f"/teacher/activities/{activity.id}"
    return {
        f"live board, {size} students": partial(request, client, url, None, 200),
        f"report, {size} students": partial(request, client, f"{url}/report", None, 200),
    }


def class_game(app: Flask, connection: Connection, teacher: Teacher, problems: int) -> Jobs:
    """Thirty students solve this many problems each, and spend every guess."""
    room, today = members.new_class(connection, teacher.id, "GAME"), Context(date.today())
    activity = opened(connection, room, "the-game", players="together")
    everyone = members.enroll(connection, room, list(map(str, range(30))))
    play = started(connection, activity, everyone[0].id)
    assert play.game.problems, "this is The GAME"
    earned = play.game.problems.earn(play.state, "factors")
    for student in everyone * problems:
        play = flow.record(connection, play, student.id, "", earned)
        letter = next(each for each in "etaoinshrdlucmfwypvbgkjqxz" if each not in play.state.tried)
        move = play.game.read(play.seat(student.id), letter, today)
        play = flow.record(connection, play, student.id, letter, move)
    client, url = signed_in(app, connection, everyone[0]), f"/the-game/{play.row.id}"
    return {f"class GAME, {len(play.moves)} moves": partial(request, client, url, None, 200)}


def main() -> None:
    runs = runs_asked_for(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        app = create_app({"DATA_DIR": folder, "DATABASE_URL": None})
        database = app.extensions["database"]
        teacher = accounts.add(database, "Teacher", "never typed")
        jobs: Jobs = {"home page": partial(request, app.test_client(), "/", None, 200)}
        with app.test_request_context(), database.write() as connection:
            for size in (30, 300):
                jobs |= quiz(app, connection, teacher, size)
            for problems in (1, 25):
                jobs |= class_game(app, connection, teacher, problems)
        report(jobs, runs)
        database.close()


if __name__ == "__main__":
    main()
