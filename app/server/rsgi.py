"""Translating between Granian's RSGI and WSGI.

Granian's own WSGI mode needs a thread for each request that has begun, even one that stalls, and
hundreds of threads spend a quarter of a core on context switches.
"""

import sys
from collections.abc import Callable
from io import BytesIO
from typing import NamedTuple
from wsgiref.types import WSGIApplication, WSGIEnvironment

from granian.rsgi import Scope


class Reply(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


def call(app: WSGIApplication, environ: WSGIEnvironment, body: bytes = b"") -> Reply:
    """Send a whole request to a WSGI app, and return its whole response."""
    started: list[tuple[str, list[tuple[str, str]]]] = []

    def start(status: str, headers: list[tuple[str, str]], *_: object) -> Callable[..., int]:
        started.append((status, headers))
        return BytesIO().write  # Flask never calls it

    content = b"".join(app({**environ, "wsgi.input": BytesIO(body)}, start))
    status, headers = started[-1]
    return Reply(int(status[:3]), headers, content)


def environ_of(scope: Scope) -> WSGIEnvironment:
    name, _, port = scope.server.rpartition(":")
    environ = {
        "REQUEST_METHOD": scope.method,
        "SCRIPT_NAME": "",
        "PATH_INFO": scope.path.encode().decode("latin-1"),
        "QUERY_STRING": scope.query_string.encode().decode("latin-1"),
        "SERVER_NAME": name.strip("[]"),
        "SERVER_PORT": port,
        "SERVER_PROTOCOL": f"HTTP/{scope.http_version}",
        "REMOTE_ADDR": scope.client.rpartition(":")[0].strip("[]"),
        "wsgi.url_scheme": scope.scheme,
        "wsgi.errors": sys.stderr,
    }
    for header, value in scope.headers.items():
        if "_" not in header:  # or Content_Length could pass for Content-Length
            key = header.upper().replace("-", "_")
            key = key if key in {"CONTENT_LENGTH", "CONTENT_TYPE"} else f"HTTP_{key}"
            separator = "; " if header == "cookie" else ", "
            environ[key] = f"{environ[key]}{separator}{value}" if key in environ else value
    return environ
