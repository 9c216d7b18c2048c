"""The page of a race's room, starting a race, and the terms that it lays over a member's play."""

import time
from functools import partial
from typing import Any, NamedTuple

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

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
from app.together.friends import views as friends
from app.together.friends.flow import HERE_FOR, NOTED_EVERY, open_for_friends, party_in
from app.together.friends.views import visit
from app.together.room import Room, find_room
from app.together.self_paced import flow
from app.together.self_paced.track import Track, track_of
from app.web.identity import current_player, ensure_player, renew_cookie
from app.web.load import heavy
from app.web.pushed import Pushed

blueprint = Blueprint("race", __name__, url_prefix="/race")

UNTIL_THE_PODIUM = Hold(
    _("That's your race"),
    _("The answer and your review come with the podium."),
    {"won": _("You got it!"), "finished": _("Finished!")},
)


def open_room(game: Game[Any], settings: Settings) -> ResponseReturnValue:
    """Make a room from a game's start form, and lead to it. It can raise `BadInput`."""
    with database().read() as connection:
        settings = without_occasion(game, settings, context_for(connection, game))
        dealing.deal(connection, game, 0, settings)  # which refuses settings that clash
    with database().write() as connection:
        code = open_for_friends(
            connection, Race(), game, settings, ensure_player(), friends.owner()
        )
    renew_cookie()
    return to_room(code)


def to_room(code: str) -> ResponseReturnValue:
    return redirect(url_for("race.room", code=code), 303)


def look_at(code: str) -> tuple[Room[Race], Track, Pushed]:
    """Gather a room's page, having ended a race that is due. Another mode's room is led to."""
    seen, player = visit(code), current_player()
    with database().read() as connection:
        racing = flow.find(connection, id=seen.room.id) or abort(friends.to_room(seen))
        if not racing.is_due:
            track, host, own = track_of(racing, player), seen.host, seen.member(player)
            moments = [
                racing.room.state.starts_at,
                racing.ends_at,
                host and host.seen_at + HERE_FOR,
            ]
            moments.append(own and own.seen_at + NOTED_EVERY)
            topics = [Topic.ROOM.of(racing.room.id)]
            return racing.room, track, Pushed.of(connection, track, topics, moments)
    with database().write() as connection:
        if (latest := flow.find(connection, id=seen.room.id)) and latest.is_due:
            flow.settle(connection, latest)
    return look_at(code)


def render(room: Room[Race], track: Track, scene: str, **context: Any) -> str:
    context |= {"game": room.game, "room": room, "track": track, "now": time.time()}
    return render_template(f"{room.state.name}/{scene}.html", **context)


@blueprint.errorhandler(BadInput)
def refuse(error: BadInput) -> ResponseReturnValue:
    return room(**request.view_args or {}, error=error.message)


@blueprint.get("/<code>")
def room(code: str, error: Text | None = None) -> ResponseReturnValue:
    ensure_player()  # now, so that the id and the CSRF secret share one cookie
    found, track, pushed = look_at(code)
    if track.is_awaited and track.phase is Phase.RACING:
        return redirect(url_for(f"{found.game.slug}.play_page", play_id=track.own_play), 303)
    label = describe(found.game.settings, found.settings)
    page = partial(render, found, track, "room", label=label, error=error)
    return (page(pushed=pushed), 422) if error else pushed.respond(page)


@blueprint.get("/<code>/track")
def track(code: str) -> ResponseReturnValue:
    """Send the part of a play's page that shows how the others are doing."""
    found, shown, pushed = look_at(code)
    return pushed.respond(
        partial(render, found, shown, "track", play_id=request.args.get("play", ""))
    )


@blueprint.post("/<code>/start")
@heavy("POST")
def start(code: str) -> ResponseReturnValue:
    """Start a race or a rematch. The form names its step, and so starts it only once."""
    seen = look_at(code)[0]
    with database().read() as connection:
        dealt = dealing.deal(connection, seen.game, dealing.draw_number(), seen.settings)
    with database().write() as connection:
        party = party_in(connection, find_room(connection, Race, id=seen.id) or abort(404))
        is_host, race = party.host and party.host.player_id == current_player(), party.room.state
        if is_host and not race.is_on and request.form.get("step", type=int) == race.step:
            flow.start(connection, party, dealt)
    return to_room(code)


class TrackAbove(NamedTuple):
    """The track, as the banner of a racer's play and of its review."""

    code: str
    play_id: str

    def render(self) -> str:
        found, shown, pushed = look_at(self.code)
        return render(found, shown, "track", play_id=self.play_id, pushed=pushed)


def as_racer(connection: Connection, play: PlayRow, usual: Access) -> Access | None:
    """Lay a race's terms over those on which a player has their own play."""
    racing = flow.find(connection, id=play.room_id) if play.room_id else None
    if not (racing and (code := racing.room.code)):
        return usual
    race = racing.room.state
    is_on = race.is_on and race.number == play.number
    if is_on and race.phase_at(racing.party.now) is Phase.COUNTDOWN:
        return None
    return Access(
        seat=usual.seat,
        paused=_("The race is over.") if is_on and racing.is_due else "",
        hides_number=is_on,
        hold=UNTIL_THE_PODIUM if is_on else None,
        label=_("Race"),
        back=Link(_("Back to the race"), url_for("race.room", code=code)),
        banner=TrackAbove(code, play.id),
    )
