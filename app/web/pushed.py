"""Pages that keep themselves up to date, and the event stream that tells them when to.

A pushed page subscribes to the topics that it shows. When one is announced, `static/js/pushed.js`
fetches the page again with its ETag. With no stream, as under `wsgi:app`, it polls instead.
"""

import hashlib
import math
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from flask import Blueprint, Response, abort, current_app, request, url_for
from itsdangerous import BadSignature, Signer
from sqlalchemy import Connection

from app.store.queries import changes
from app.store.queries.changes import Topic
from app.web.fragments import Readership, current_reader, wants_fragment
from app.web.identity import current_student, current_teacher
from app.web.languages.catalogs import Language
from app.web.languages.current import browsers_translator

SUBSCRIBE = "recess.subscribe"
"""The WSGI environ's key for a function that turns this response into a `Subscription`'s stream."""

ARRIVED_AT = "recess.arrived_at"
"""The environ's key for when a whole request had come, if the server then queued it."""
ROOM = "room."

blueprint = Blueprint("pushed", __name__)


class Subscription(NamedTuple):
    viewer: str
    topics: frozenset[str]
    endings: frozenset[str]
    """The topics that end the stream, since its viewer may have been signed out."""
    after: int | None
    """The last change that the page shows, if it says."""
    room: str | None
    """The room at whose changes it is sent its student's page whole, and need not fetch it."""
    student: str
    language: Language
    """The browser's. The student's own can change while the stream is open."""


@dataclass(frozen=True)
class Pushed:
    """What a page needs in order to stay up to date."""

    version: str
    last_change: int
    topics: Sequence[str]
    stale_at: float | None
    reader: Readership
    room: str | None = None

    @classmethod
    def of(
        cls,
        connection: Connection,
        state: object,
        topics: Sequence[str],
        moments: Iterable[float | None] = (),
        room: str | None = None,
    ) -> "Pushed":
        """Describe a page, in the transaction that read it.

        `state` is all that it shows. Its HTML won't do, since a CSRF token changes every second.
        `moments` are the times at which it changes with nothing written, such as a deadline.
        """
        now, reader = time.time(), current_reader()
        stale_at = min((each for each in moments if each and each > now), default=None)
        version = hashlib.sha256(repr((state, stale_at, reader.key)).encode()).hexdigest()[:20]
        return cls(version, changes.latest(connection), topics, stale_at, reader, room)

    @property
    def is_unchanged(self) -> bool:
        """Whether the browser has this version already."""
        return request.if_none_match.contains_weak(self.version)

    @property
    def stale_in(self) -> float | None:
        return max(math.ceil(10 * (self.stale_at - time.time())), 0) / 10 if self.stale_at else None

    @property
    def events_url(self) -> str | None:
        """The stream's URL, if this server has streams. A fragment's page has it already."""
        if SUBSCRIBE not in request.environ or wants_fragment() or not self.topics:
            return None
        names = [*self.topics, ROOM + self.room] if self.room else self.topics
        return url_for("pushed.events", topics=signer().sign("-".join(names)).decode())

    def respond(self, render: Callable[..., str]) -> Response:
        """Answer 304 if the browser has this version, or else render the page or its fragment."""
        if self.is_unchanged:
            response = Response(status=304)
        else:
            response = Response(render(pushed=self, fragment=wants_fragment()))
        response.set_etag(self.version, weak=True)
        return response


def arrived_at() -> float:
    """Tell when this request came. That is never after now, though the clock may be set back."""
    return min(float(request.environ.get(ARRIVED_AT, math.inf)), time.time())


def viewer() -> str:
    """Name whoever is signed in: a student, a teacher, both, or nobody."""
    return " ".join(account.id for account in (current_student(), current_teacher()) if account)


def signer() -> Signer:
    """Sign a page's topics for its viewer, so that the stream need not check access again."""
    return Signer(current_app.config["SECRET_KEY"], salt=f"events for {viewer()}")


@blueprint.get("/events")
def events() -> Response:
    try:
        topics = signer().unsign(request.args.get("topics", "")).decode().split("-")
    except BadSignature:
        abort(404)
    if not (subscribe := request.environ.get(SUBSCRIBE)):
        return Response(status=204)  # which tells a browser not to try again
    signed_in = viewer().split()
    if student := current_student():
        signed_in.append(student.class_id)
    endings = frozenset(map(Topic.SIGN_OUT.of, signed_in))
    after = request.args.get("after", type=int)
    room = topics.pop().removeprefix(ROOM) if topics[-1].startswith(ROOM) else None
    who, language = student.id if student else "", browsers_translator().language
    subscribe(Subscription(viewer(), frozenset(topics), endings, after, room, who, language))
    # Without this header, nginx would hold the events back.
    return Response(mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"})
