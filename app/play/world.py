"""What a request knows of the world outside its play."""

from datetime import date
from typing import Any
from urllib.parse import urlsplit

from flask import current_app, request, url_for
from sqlalchemy import Connection

from app.engine.game import Context
from app.extensions import word_lists
from app.network import is_loopback
from app.words import suggestions


def context(connection: Connection) -> Context:
    lists = word_lists()
    return Context(lists.answers, lists.guesses(connection), date.today(), suggestions())


def shareable_url(endpoint: str, **values: Any) -> str:
    """A URL that works on a friend's device, even if this page was opened as localhost."""
    if public := current_app.config["PUBLIC_URL"]:
        return f"{public}{url_for(endpoint, **values)}"
    network: str | None = current_app.config["NETWORK_URL"]
    if network and is_loopback(urlsplit(request.host_url).hostname or ""):
        return network + url_for(endpoint, **values)
    return url_for(endpoint, _external=True, **values)
