"""A school's data, made directly, and the cookies that sign its people in."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from flask import Flask, session
from flask.sessions import SecureCookieSessionInterface
from sqlalchemy import ColumnElement, Connection, Table, Text, column, func, literal, select, table

from app import create_app
from app.classroom.logic.activities import assigning, plans
from app.classroom.logic.people import accounts, members
from app.engine.catalog import CATALOG
from app.engine.settings import complete
from app.play import mastery
from app.store import tables
from app.store.database.folder import open_database
from app.store.queries import rows
from app.store.queries.activities import Activity
from app.store.queries.students import Student
from app.store.queries.teachers import Teacher
from app.web import identity
from benchmarks.loopback import Browser

DAY = 24 * 60 * 60
Cookie = dict[str, str]


class Room(NamedTuple):
    id: str
    code: str
    activity_id: str
    teacher: Cookie
    students: dict[str, Cookie]


def browser(port: int, cookie: Cookie) -> Browser:
    made = Browser(port)
    made.cookies.update(cookie)
    return made


def cookie_of(app: Flask, connection: Connection, account: Student | Teacher) -> Cookie:
    """Sign a new browser in, and return its cookie."""
    signer = SecureCookieSessionInterface().get_signing_serializer(app)
    assert signer, "the app has a key"
    with app.test_request_context():
        identity.sign_in(connection, account)
        return {app.config["SESSION_COOKIE_NAME"]: signer.dumps(dict(session))}


def found(
    folder: Path,
    size: int,
    lessons: Sequence[tuple[str, Mapping[str, Any]]],
    url: str | None = None,
) -> list[Room]:
    """Make a class for each lesson, with that lesson open, and share the students among them."""
    app, rooms = create_app({"DATA_DIR": folder, "DATABASE_URL": url}), []

    with closing(app.extensions["database"]) as database, app.test_request_context():
        teacher = accounts.add(database, rows.new_id(), "never typed")
        with database.write() as connection:
            for place, (slug, chosen) in enumerate(lessons):
                room, game = members.new_class(connection, teacher.id, slug), CATALOG[slug]
                plan = Activity(slug, slug, complete(game.activity_settings, chosen))
                plan = plan._replace(minutes=chosen.get("minutes"))
                plan = plan._replace(many_attempts=not plans.is_together(plan))
                activity = assigning.add(connection, plan, room.id, rows.new_id())
                names = list(map(str, range(place, size, len(lessons))))
                cookies = {
                    s.id: cookie_of(app, connection, s)
                    for s in members.enroll(connection, room, names)
                }
                rooms.append(
                    Room(
                        room.id,
                        room.code,
                        activity.id,
                        cookie_of(app, connection, teacher),
                        cookies,
                    )
                )
    return rooms


def add_earlier_days(folder: Path, plays_wanted: int) -> int:
    """Copy today's activities, closed, to day after day before it. Returns the count of plays."""
    with closing(open_database(folder)) as database, database.write() as connection:
        today = len(connection.scalars(select(tables.plays.c.id)).all())
        days = -(-plays_wanted // today)
        originals = {
            each: f"today_{each.name}" for each in (tables.activities, tables.plays, tables.moves)
        }
        for each, name in originals.items():
            connection.exec_driver_sql(f"CREATE TEMP TABLE {name} AS SELECT * FROM {each.name}")
        for day in range(1, days):
            for each, name in originals.items():
                connection.execute(each.insert().from_select(each.c.keys(), moved(each, name, day)))
        for player in connection.scalars(select(tables.players.c.id)).all():
            mastery.recount(connection, player)
    return today * days


def moved(original: Table, name: str, days: int) -> Any:
    copy = table(name, *(column(each.name, each.type) for each in original.c))
    changes: dict[str, ColumnElement[Any]] = {"is_open": literal(False)}
    for each in copy.c:
        if each.name in {"id", "play_id", "parent_id", "activity_id", "batch"}:
            changes[each.name] = func.substr(each, 1, 16, type_=Text) + f"-{days:03}"
        elif each.name.endswith("_at"):
            changes[each.name] = each - days * DAY
    return select(*(changes.get(each.name, each) for each in copy.c))
