"""The URLs at which other devices find this server."""

import re
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from flask import current_app, request, url_for

TEACHERS_PAGES = "/teacher"
"""How the path of every page for teachers begins."""


class NetworkError(Exception):
    """Recess cannot listen where it was asked to. The text is a sentence for whoever asked."""


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def public_url(typed: str) -> str:
    """Check and tidy the address of a proxy.

    >>> public_url("HTTPS://recess.example.org/")
    'https://recess.example.org'
    """
    origin = typed.strip().lower().removesuffix("/")
    if not re.fullmatch(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d{1,5})?", origin):
        raise NetworkError("The public URL must be like https://recess.example.org, with no path.")
    return origin


def own_path(asked: str | None) -> str | None:
    """Return a path to redirect to, unless a browser could take it for another site's.

    >>> own_path("/wordle/?number=3"), own_path("//example.org"), own_path("/\\\\example.org")
    ('/wordle/?number=3', None, None)
    """
    return asked if asked and re.match(r"/(?![/\\])", asked) and asked.isprintable() else None


def shareable_url(endpoint: str, **values: Any) -> str:
    """Build a URL that works on any device, even if this page was opened by a name that doesn't."""
    config = current_app.config
    if public := config["PUBLIC_URL"]:
        return f"{public}{url_for(endpoint, **values)}"
    is_on_localhost = is_loopback(urlsplit(request.host_url).hostname or "")
    is_on_steady_name = request.host_url == f"{config['STEADY_URL']}/"
    if (network := config["NETWORK_URL"]) and (is_on_localhost or is_on_steady_name):
        return f"{network}{url_for(endpoint, **values)}"
    return url_for(endpoint, _external=True, **values)
