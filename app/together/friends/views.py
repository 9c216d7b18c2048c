"""Finding a room of friends by its code, and joining and leaving it."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from app.engine.errors import BadInput
from app.engine.messages import _
from app.extensions import database
from app.store.queries.quotas import Quota
from app.together import leaving
from app.together.friends import flow
from app.together.friends.flow import NOTED_EVERY, Party
from app.web.identity import current_player, ensure_player, renew_cookie, visitors_address

blueprint = Blueprint("friends", __name__, url_prefix="/race")

WRONG_CODES = Quota("wrong room codes from a student or an address", 100, 5 * 60)


def owner() -> str:
    """Name whose limits a request counts toward. A visitor could have a new cookie at will."""
    address = visitors_address()
    return ensure_player() if address is None else address


def visit(code: str) -> Party:
    """Load the room that has a code, and note that a member who asks for it is there."""
    with database().read() as connection:
        party = flow.find(connection, code)
        own = party.member(current_player()) if party else None
        # A room shows children's names, so its code can't be found by trying them all.
        if not own and WRONG_CODES.used(connection, owner()) >= WRONG_CODES.limit:
            abort(429, _("Too many wrong codes have been tried here. Wait five minutes."))
    if party and not (own and party.now - own.seen_at >= NOTED_EVERY):
        return party
    with database().write() as connection:
        if not (party := flow.find(connection, code)):
            WRONG_CODES.spend(connection, owner())
        elif own := party.member(current_player()):
            flow.note_seen(connection, own, party.now)
            party = flow.party_in(connection, party.room)
    return party or abort(
        Response(render_template("friends/no-room.html"), 404, mimetype="text/html")
    )


def to_room(party: Party) -> Response:
    return redirect(url_for(party.room.state.room_page, code=party.room.code), 303)


@blueprint.get("/")
def enter() -> ResponseReturnValue:
    """Go to the room whose code was typed."""
    code = "".join(filter(str.isalpha, request.args.get("code", "")[:40]))
    return to_room(visit(code)) if code else redirect(url_for("home.index"), 303)


@blueprint.post("/<code>/join")
def join(code: str) -> ResponseReturnValue:
    seen = visit(code)
    try:
        with database().write() as connection:
            flow.join(connection, flow.find(connection, code) or abort(404), ensure_player())
            leaving.recount(connection, seen.room.id)  # one who comes back still has their seat
    except BadInput as error:
        return render_template("friends/no-room.html", error=error.message), 422
    renew_cookie()
    return to_room(seen)


@blueprint.post("/<code>/leave")
def leave(code: str) -> ResponseReturnValue:
    with database().write() as connection:
        party = flow.find(connection, code)
        if party and (own := party.member(current_player())):
            leaving.leave(connection, own)
    return redirect(url_for("home.index"), 303)
