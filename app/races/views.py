"""A race room's page, its track, and the forms that join, start and leave it."""

import time
from functools import partial
from typing import Any

from flask import Blueprint, Flask, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection
from werkzeug.exceptions import NotFound

from app.engine.errors import BadInput
from app.engine.game import Game
from app.engine.settings import Settings, describe
from app.extensions import database
from app.play import dealing
from app.play.context import context_for, without_occasion
from app.races import flow
from app.races.race import HERE_FOR, NOTED_EVERY, Race, load
from app.races.track import Track, track_of
from app.store.queries import races
from app.store.queries.changes import Topic
from app.store.queries.plays import Status
from app.store.queries.quotas import Quota
from app.web.identity import current_player, ensure_player, renew_cookie, visitors_address
from app.web.live import Live
from app.web.load import heavy
from app.web.urls import shareable_url

blueprint = Blueprint("race", __name__, url_prefix="/race")

WRONG_CODES = Quota("wrong race codes from a student or an address", 100, 5 * 60)


def init_app(app: Flask) -> None:
    app.extensions["open_race"] = open_race
    app.register_blueprint(blueprint)


def owner() -> str:
    """Name whose limits a request counts toward. A visitor could have a new cookie at will."""
    address = visitors_address()
    return ensure_player() if address is None else address


def open_race(game: Game[Any], settings: Settings) -> ResponseReturnValue:
    with database().read() as connection:
        settings = without_occasion(game, settings, context_for(connection, game))
        dealing.deal(connection, game, 0, settings)  # which refuses settings that clash
    with database().write() as connection:
        made = flow.open_room(connection, game, settings, ensure_player(), owner(), time.time())
    renew_cookie()
    return to_room(made.code)


def to_room(code: str) -> ResponseReturnValue:
    return redirect(url_for("race.room", code=code), 303)


def find(connection: Connection, code: str) -> Race | None:
    return load(connection, races.with_code(connection, code.upper()), time.time())


def look_at(code: str) -> Race:
    """Load a room, having first noted that this racer is here, and ended a race that is due."""
    player, now = current_player(), time.time()
    with database().read() as connection:
        race = find(connection, code)
        racer = race and race.racer(player)
        # A room shows children's names, so its code can't be found by trying them all.
        if not racer and WRONG_CODES.used(connection, owner()) >= WRONG_CODES.limit:
            abort(429, "Too many wrong codes have been tried here. Wait five minutes.")
    if race and not race.is_due(now) and not (racer and now - racer.seen_at >= NOTED_EVERY):
        return race
    with database().write() as connection:
        if race := find(connection, code):
            flow.settle(connection, race, now)
            if racer := race.racer(player):
                flow.note_seen(connection, race, racer, now)
        else:
            WRONG_CODES.spend(connection, owner())
        race = find(connection, code)
    return race or abort(404)


def watched(code: str) -> tuple[Race, Track, Live]:
    """Gather what a room's page shows, and when it will change with nothing written."""
    look_at(code)
    with database().read() as connection:
        race, now = find(connection, code) or abort(404), time.time()
        shown, own, host = (
            track_of(race, current_player(), now),
            race.racer(current_player()),
            race.host(now),
        )
        moments = [race.room.starts_at, race.ends_at, host and host.seen_at + HERE_FOR]
        moments.append(own and own.seen_at + NOTED_EVERY)
        return race, shown, Live.of(connection, shown, [Topic.RACE.of(race.room.id)], moments)


@blueprint.errorhandler(404)
def no_room(error: NotFound) -> ResponseReturnValue:
    return render_template("race/no-room.html"), 404


@blueprint.get("/")
def enter() -> ResponseReturnValue:
    """Go to the room whose code was typed."""
    code = "".join(filter(str.isalpha, request.args.get("code", "")[:40]))
    return to_room(code.upper()) if code else redirect(url_for("home.index"), 303)


@blueprint.get("/<code>")
def room(code: str, error: str | None = None) -> ResponseReturnValue:
    ensure_player()  # now, so that the id and the CSRF secret share one cookie
    race, shown, live = watched(code)
    own = race.racer(current_player())
    if own and own.status == Status.PLAYING and shown.phase == "racing":
        return redirect(url_for(f"{race.game.slug}.play_page", play_id=own.play_id), 303)
    render = partial(
        render_template,
        "race/room.html",
        game=race.game,
        code=race.room.code,
        track=shown,
        settings_label=describe(race.game.settings, race.room.settings),
        address=shareable_url("home.index"),
        join_url=shareable_url("race.room", code=race.room.code),
        error=error,
        now=time.time(),
    )
    return (render(live=live), 422) if error else live.respond(render)


@blueprint.get("/<code>/track")
def track(code: str) -> ResponseReturnValue:
    """Send the part of a play's page that shows how the others are doing."""
    race, shown, live = watched(code)
    return live.respond(partial(render_track, race, shown, request.args.get("play", "")))


@blueprint.app_template_global()
def race_track(code: str, play_id: str) -> str:
    race, shown, live = watched(code)
    return render_track(race, shown, play_id, live=live)


def render_track(race: Race, shown: Track, play_id: str, **context: Any) -> str:
    return render_template(
        "race/track.html",
        code=race.room.code,
        track=shown,
        play_id=play_id,
        now=time.time(),
        **context,
    )


@blueprint.post("/<code>/join")
def join(code: str) -> ResponseReturnValue:
    look_at(code)
    try:
        with database().write() as connection:
            flow.join(
                connection, find(connection, code) or abort(404), ensure_player(), time.time()
            )
    except BadInput as error:
        return room(code, str(error))
    renew_cookie()
    return to_room(code)


@blueprint.post("/<code>/start")
@heavy("POST")
def start(code: str) -> ResponseReturnValue:
    """Start a race or a rematch. The form says how many there have been, and so starts one once."""
    seen = look_at(code)
    with database().read() as connection:
        dealt = dealing.deal(connection, seen.game, dealing.draw_number(), seen.room.settings)
    try:
        with database().write() as connection:
            race, now = find(connection, code) or abort(404), time.time()
            host, after = race.host(now), request.form.get("races", race.room.races, type=int)
            is_host = host and host.player_id == current_player()
            if is_host and not race.room.is_racing and after == race.room.races:
                flow.start(connection, race, dealt, now)
    except BadInput as error:
        return room(code, str(error))
    return to_room(code)


@blueprint.post("/<code>/leave")
def leave(code: str) -> ResponseReturnValue:
    with database().write() as connection:
        if (race := find(connection, code)) and (racer := race.racer(current_player())):
            flow.leave(connection, race, racer, time.time())
    return redirect(url_for("home.index"), 303)
