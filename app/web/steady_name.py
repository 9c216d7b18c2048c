"""A `.local` name for this server, which stays the same when its address changes.

A browser keeps a cookie for each host, so a new address signs everyone out. Links and QR codes
still carry the address, since that works on every device. A browser that is not signed in there
tries the name, and moves to it if it can (`static/js/steady-name.js`). A visitor's id goes along.
"""

from typing import NamedTuple
from urllib.parse import quote, urlencode

from flask import (
    Flask,
    Response,
    after_this_request,
    current_app,
    redirect,
    request,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue
from itsdangerous import BadData, URLSafeSerializer

from app.extensions import database
from app.store.queries import join_requests, rows
from app.store.tables import players
from app.web import identity
from app.web.responses import POLICY

ARRIVING, STAYING = "moved-from-address", "stay-at-address"  # in a URL's query


class Relocation(NamedTuple):
    """The URL that a page tries, and where it goes if that answers."""

    probe: str
    target: str


def init_app(app: Flask) -> None:
    app.jinja_env.globals.update(move_to_steady_name=offer_move)
    app.before_request(receive_visitor)


def host_name(app: Flask) -> str:
    """Derive the name, which differs from that of a colleague's Recess on the same network."""
    return f"recess-{int(identity.derived(app, 'host name'), 16) % 100_000:05}.local"


def offer_move() -> Relocation | None:
    """Return how this page should move to the name, or None if it should stay."""
    steady, network = (current_app.config[key] for key in ("STEADY_URL", "NETWORK_URL"))
    if not steady or request.method != "GET" or request.host_url != f"{network}/":
        return None
    if STAYING in request.args or identity.current_student() or identity.current_teacher():
        return None
    has_things = has_things_here()
    if has_things and request.referrer:  # they may be in the middle of a game
        return None

    @after_this_request
    def allow_probe(response: Response) -> Response:
        policy = POLICY.replace("connect-src", f"connect-src {steady}")
        response.headers["Content-Security-Policy"] = policy
        return response

    carried = {ARRIVING: serializer().dumps(session["player"])} if has_things else {}
    probe = url_for("healthz", run=current_app.config["RUN_ID"])
    return Relocation(steady + probe, steady + this_page(carried))


def receive_visitor() -> ResponseReturnValue | None:
    """Give a browser the id that it had at the address, or send it back if that costs games."""
    network = current_app.config["NETWORK_URL"]
    if not (ARRIVING in request.args and network and request.method == "GET"):
        return None
    try:
        visitor = serializer().loads(request.args[ARRIVING])
    except BadData:
        visitor = None
    if not visitor or (visitor != session.get("player") and has_things_here()):
        return redirect(network + this_page({STAYING: "1"}), 303)
    session["player"], session.permanent = visitor, True
    return redirect(request.host_url.removesuffix("/") + this_page({}), 303)


def serializer() -> URLSafeSerializer:
    """Sign a visitor's id for their own device alone, until Recess stops."""
    config = current_app.config
    return URLSafeSerializer(config["SECRET_KEY"], f"move {config['RUN_ID']} {request.remote_addr}")


def this_page(added: dict[str, str]) -> str:
    """Write the request's path and query again, with other words about the move."""
    kept = [pair for pair in request.args.items(multi=True) if pair[0] != ARRIVING]
    return f"{quote(request.path)}?{urlencode([*kept, *added.items()])}".removesuffix("?")


def has_things_here() -> bool:
    """Whether the cookie's visitor has any games or code, or is waiting to be let into a class."""
    if not (visitor := session.get("player")):
        return False
    with database().read() as connection:
        has_work = rows.value(connection, players.c.id, id=visitor)
        return bool(has_work or join_requests.from_visitor(connection, visitor))
