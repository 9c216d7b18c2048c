"""A `.local` name for this server, which stays the same when its address changes.

A browser keeps a cookie for each host, so a new address signs everyone out. Links and QR codes
still carry the address, since that works on every device. A browser that has nothing saved there
tries the name, and moves to it if it can (`static/js/steady-name.js`).
"""

from flask import Flask, Response, current_app, g, request, session, url_for

from app.extensions import database
from app.store import join_requests, plays
from app.web import identity
from app.web.responses import POLICY


def init_app(app: Flask) -> None:
    app.jinja_env.globals.update(steady_name_probe=probe_url)
    app.after_request(allow_probe)


def host_name(app: Flask) -> str:
    """Derive the name, which differs from that of a colleague's Recess on the same network."""
    return f"recess-{int(identity.derived(app, 'host name'), 16) % 100_000:05}.local"


def probe_url() -> str | None:
    """Return the URL at which this page should try the name, or None if it should stay."""
    steady, network = (current_app.config[key] for key in ("STEADY_URL", "NETWORK_URL"))
    if not steady or request.method != "GET" or request.host_url != f"{network}/" or has_ties():
        return None
    g.probes = steady
    return f"{steady}{url_for('healthz', run=current_app.config['RUN_ID'])}"


def has_ties() -> bool:
    """Whether moving to another host would cost this browser a sign-in, a game or its turn."""
    if identity.current_student() or identity.current_teacher():
        return True
    if not (visitor := session.get("player")):
        return False
    with database().read() as connection:
        has_work = plays.PLAYER(connection, key=visitor)
        return bool(has_work or join_requests.from_visitor(connection, visitor))


def allow_probe(response: Response) -> Response:
    """Let a page ask the name, and read the answer only if it comes from this very server."""
    if "probes" in g:
        policy = POLICY.replace("connect-src", f"connect-src {g.probes}")
        response.headers["Content-Security-Policy"] = policy
    run = current_app.config["RUN_ID"]
    if run and request.endpoint == "healthz" and request.args.get("run") == run:
        response.access_control_allow_origin = "*"
    return response
