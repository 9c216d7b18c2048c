"""From Granian's RSGI to WSGI. Bodies are awaited here, so a client that stalls holds no thread.

Granian's own WSGI mode needs a thread for each request that has begun, and hundreds of threads
spend a quarter of a core on handing each other the interpreter.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from io import BytesIO
from typing import NamedTuple
from wsgiref.types import WSGIApplication, WSGIEnvironment

from granian.rsgi import HTTPProtocol, ProtocolClosed, ProtocolError, Scope
from werkzeug.wsgi import get_content_length

from app.config import MAX_REQUEST
from app.web.gate import MAX_DISCARDED

BODY_TIMEOUT = 120  # seconds, for the whole of a body


class Reply(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


class Request(NamedTuple):
    environ: WSGIEnvironment
    body: bytes

    def sent_to(self, app: WSGIApplication) -> Reply:
        """It can be sent again, since the app gets a copy."""
        started: list[tuple[str, list[tuple[str, str]]]] = []

        def start(status: str, headers: list[tuple[str, str]], *_: object) -> Callable[..., int]:
            started.append((status, headers))
            return BytesIO().write  # Flask never calls it

        body = b"".join(app({**self.environ, "wsgi.input": BytesIO(self.body)}, start))
        status, headers = started[-1]
        return Reply(int(status[:3]), headers, body)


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
            joint = "; " if header == "cookie" else ", "
            environ[key] = f"{environ[key]}{joint}{value}" if key in environ else value
    return environ


async def body_of(protocol: HTTPProtocol, length: int) -> bytes:
    """Nothing if it is too long, is cut off or stalls. The gate then answers by its length."""
    with suppress(TimeoutError, ProtocolError, ProtocolClosed):
        async with asyncio.timeout(BODY_TIMEOUT):
            if length <= MAX_REQUEST:
                return await protocol()
            # A browser shows the refusal only once it has sent it all.
            left = min(length, MAX_DISCARDED)
            async for chunk in protocol:
                if (left := left - len(chunk)) <= 0:
                    break
    return b""


def adapter(
    answer: Callable[[Request], Awaitable[Reply]],
) -> Callable[[Scope, HTTPProtocol], Awaitable[None]]:
    async def serve(scope: Scope, protocol: HTTPProtocol) -> None:
        environ = environ_of(scope)
        length = get_content_length(environ)
        body = await body_of(protocol, length) if length else b""
        protocol.response_bytes(*await answer(Request(environ, body)))

    return serve
