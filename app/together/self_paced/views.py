"""The page of a room of friends, its forms, and the terms that it lays over a member's play."""

import time
from functools import partial
from typing import Any, NamedTuple

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection
from werkzeug.exceptions import NotFound

from app.engine.errors import BadInput
from app.engine.game import Game
from app.engine.messages import Text, _
from app.engine.modes.mode import Phase
from app.engine.modes.race import Race
from app.engine.settings import Settings, describe
from app.extensions import database
from app.play import dealing
from app.play.access import Access, Hold, Link
from app.play.context import context_for, without_occasion
from app.store.queries.changes import Topic
from app.store.queries.plays import PlayRow
from app.store.queries.quotas import Quota
from app.together.room import Room
from app.together.self_paced import flow
from app.together.self_paced.flow import HERE_FOR, NOTED_EVERY, Party
from app.together.self_paced.track import Track, track_of
from app.web.identity import current_player, ensure_player, renew_cookie, visitors_address
from app.web.load import heavy
from app.web.pushed import Pushed
from app.web.urls import shareable_url

blueprint = Blueprint("race", __name__, url_prefix="/race")

WRONG_CODES = Quota("wrong race codes from a student or an address", 100, 5 * 60)
UNTIL_THE_PODIUM = Hold(
    _("That's your race"),
    _("The answer and your review come with the podium."),
    {"won": _("You got it!"), "finished": _("Finished!")},
)


def owner() -> str:
    """Name whose limits a request counts toward. A visitor could have a new cookie at will."""
    address = visitors_address()
    return ensure_player() if address is None else address


def open_room(game: Game[Any], settings: Settings) -> ResponseReturnValue:
    """Make a room from a game's start form, and lead to it. It can raise `BadInput`."""
    with database().read() as connection:
        settings = without_occasion(game, settings, context_for(connection, game))
        dealing.deal(connection, game, 0, settings)  # which refuses settings that clash
    with database().write() as connection:
        code = flow.open_room(connection, Race(), game, settings, ensure_player(), owner())
    renew_cookie()
    return to_room(code)


def to_room(code: str) -> ResponseReturnValue:
    return redirect(url_for("race.room", code=code), 303)


def find(connection: Connection, code: str) -> Party:
    return flow.find(connection, code=code.upper()) or abort(404)


def look_at(code: str) -> tuple[Room[Race], Track, Pushed]:
    """Gather a room's page. First note that this member is here, and end a race that is due."""
    player = current_player()
    with database().read() as connection:
        party = flow.find(connection, code=code.upper())
        own = party.member(player) if party else None
        # A room shows children's names, so its code can't be found by trying them all.
        if not own and WRONG_CODES.used(connection, owner()) >= WRONG_CODES.limit:
            abort(429, _("Too many wrong codes have been tried here. Wait five minutes."))
        if party and not party.is_due and not (own and party.now - own.seen_at >= NOTED_EVERY):
            track, host = track_of(party, player), party.host
            moments = [party.room.state.starts_at, party.ends_at, host and host.seen_at + HERE_FOR]
            moments.append(own and own.seen_at + NOTED_EVERY)
            topics = [Topic.ROOM.of(party.room.id)]
            return party.room, track, Pushed.of(connection, track, topics, moments)
    with database().write() as connection:
        if not (party := flow.find(connection, code=code.upper())):
            WRONG_CODES.spend(connection, owner())
        elif party.is_due:
            flow.settle(connection, party)
        if party and (own := party.member(player)):
            flow.note_seen(connection, own, party.now)
    return look_at(code) if party else abort(404)


def render(room: Room[Race], track: Track, scene: str, **context: Any) -> str:
    context |= {"game": room.game, "room": room, "track": track, "now": time.time()}
    return render_template(f"{room.state.name}/{scene}.html", **context)


@blueprint.errorhandler(404)
def no_room(error: NotFound) -> ResponseReturnValue:
    return render_template("race/no-room.html"), 404


@blueprint.errorhandler(BadInput)
def refuse(error: BadInput) -> ResponseReturnValue:
    return room(**request.view_args or {}, error=error.message)


@blueprint.get("/")
def enter() -> ResponseReturnValue:
    """Go to the room whose code was typed."""
    code = "".join(filter(str.isalpha, request.args.get("code", "")[:40]))
    return to_room(code.upper()) if code else redirect(url_for("home.index"), 303)


@blueprint.get("/<code>")
def room(code: str, error: Text | None = None) -> ResponseReturnValue:
    ensure_player()  # now, so that the id and the CSRF secret share one cookie
    found, track, pushed = look_at(code)
    if track.is_awaited and track.phase is Phase.RACING:
        return redirect(url_for(f"{found.game.slug}.play_page", play_id=track.own_play), 303)
    label = describe(found.game.settings, found.settings)
    page = partial(render, found, track, "room", label=label, share=shareable_url, error=error)
    return (page(pushed=pushed), 422) if error else pushed.respond(page)


@blueprint.get("/<code>/track")
def track(code: str) -> ResponseReturnValue:
    """Send the part of a play's page that shows how the others are doing."""
    found, shown, pushed = look_at(code)
    return pushed.respond(
        partial(render, found, shown, "track", play_id=request.args.get("play", ""))
    )


@blueprint.post("/<code>/join")
def join(code: str) -> ResponseReturnValue:
    look_at(code)
    with database().write() as connection:
        flow.join(connection, find(connection, code), ensure_player())
    renew_cookie()
    return to_room(code)


@blueprint.post("/<code>/start")
@heavy("POST")
def start(code: str) -> ResponseReturnValue:
    """Start a race or a rematch. The form names its step, and so starts it only once."""
    seen = look_at(code)[0]
    with database().read() as connection:
        dealt = dealing.deal(connection, seen.game, dealing.draw_number(), seen.settings)
    with database().write() as connection:
        party = find(connection, code)
        is_host, race = party.host and party.host.player_id == current_player(), party.room.state
        if is_host and not race.is_on and request.form.get("step", type=int) == race.step:
            flow.start(connection, party, dealt)
    return to_room(code)


@blueprint.post("/<code>/leave")
def leave(code: str) -> ResponseReturnValue:
    with database().write() as connection:
        party = flow.find(connection, code=code.upper())
        if party and (own := party.member(current_player())):
            flow.leave(connection, own)
    return redirect(url_for("home.index"), 303)


class TrackAbove(NamedTuple):
    """The track, as the banner of a racer's play and of its review."""

    code: str
    play_id: str

    def render(self) -> str:
        found, shown, pushed = look_at(self.code)
        return render(found, shown, "track", play_id=self.play_id, pushed=pushed)


def as_racer(connection: Connection, play: PlayRow, usual: Access) -> Access | None:
    """Lay a race's terms over those on which a player has their own play."""
    party = flow.find(connection, id=play.room_id) if play.room_id else None
    if not (party and (code := party.room.code)):
        return usual
    race = party.room.state
    is_on = race.is_on and race.number == play.number
    if is_on and race.phase_at(party.now) is Phase.COUNTDOWN:
        return None
    return Access(
        seat=usual.seat,
        paused=_("The race is over.") if is_on and party.is_due else "",
        hides_number=is_on,
        hold=UNTIL_THE_PODIUM if is_on else None,
        label=_("Race"),
        back=Link(_("Back to the race"), url_for("race.room", code=code)),
        banner=TrackAbove(code, play.id),
    )
