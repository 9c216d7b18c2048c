"""Whether a device other than the teacher's own has got through to a class."""

import time
from urllib.parse import urlsplit

from flask import current_app, request

from app.extensions import database
from app.store.queries import classes
from app.store.queries.classes import Class
from app.store.queries.clocks import is_recent
from app.web.identity import current_teacher
from app.web.urls import is_loopback

NOTED_EVERY = 5 * 60


def is_another_device() -> bool:
    """Whether a request is not the laptop's own, and so shows that the network lets others in."""
    if current_app.config["PUBLIC_URL"]:  # every address is then the proxy's
        return current_teacher() is None
    address = request.remote_addr or ""
    own_urls = (request.host_url, current_app.config["NETWORK_URL"] or "")  # it may be by its name
    return not is_loopback(address) and address not in {urlsplit(url).hostname for url in own_urls}


def note_device(class_: Class) -> None:
    if not is_recent(class_.reached_at, NOTED_EVERY) and is_another_device():
        with database().write() as connection:
            classes.note_reached(connection, class_.id, time.time())
