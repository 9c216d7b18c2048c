"""WSGI middleware that lets only whole requests into Flask, a few at a time.

Granian hands over a POST that was cut off as if it were whole, and a client that stalls holds its
thread with no timeout. So the server has many threads, which wait here for their bodies, and only
a few run Flask at once, since more would only fight over the interpreter.
"""

import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from io import BytesIO
from typing import TypeVar
from wsgiref.types import InputStream, StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.exceptions import BadRequest, LengthRequired
from werkzeug.wsgi import get_content_length

GATE = "recess.gate"
AT_ONCE = 4
POLLS_PATIENCE = 2  # seconds
CHUNK = 64 * 1024
MOST_DISCARDED = 64 * 1024 * 1024

Done = TypeVar("Done")


class Gate:
    def __init__(self, app: WSGIApplication, limit: int) -> None:
        self.app = app
        self.limit = limit
        self.places = threading.BoundedSemaphore(AT_ONCE)
        self.polling = threading.Lock()
        # Always the same thread, since each one keeps the memory that it has once needed.
        self.slow_work = ThreadPoolExecutor(1)

    @contextmanager
    def as_a_poll(self) -> Iterator[None]:
        """Polls take turns, so moves get most of a busy server, but none waits long."""
        has_turn = self.polling.acquire(timeout=POLLS_PATIENCE)
        try:
            yield
        finally:
            if has_turn:
                self.polling.release()

    def aside(self, work: Callable[[], Done]) -> Done:
        """Do a request's slow part, which waits its turn in no place that a move could use."""
        self.places.release()
        try:
            return self.slow_work.submit(work).result()
        finally:
            self.places.acquire()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if "HTTP_TRANSFER_ENCODING" in environ:  # with no length, a cut could not be noticed
            return list(LengthRequired()(environ, start_response))
        length = get_content_length(environ) or 0
        if length > self.limit:
            # Flask refuses it by its length. A browser shows that only once it has sent it all.
            body = b""
            for _ in chunks(environ["wsgi.input"], min(length, MOST_DISCARDED)):
                pass
        else:
            body = b"".join(chunks(environ["wsgi.input"], length))
            if len(body) < length:
                return list(BadRequest("The request was cut off.")(environ, start_response))
        environ.update({"wsgi.input": BytesIO(body), GATE: self})
        with self.as_a_poll() if "HTTP_IF_NONE_MATCH" in environ else nullcontext(), self.places:
            response = self.app(environ, start_response)
            try:
                return list(response)
            finally:
                if close := getattr(response, "close", None):
                    close()


def chunks(stream: InputStream, length: int) -> Iterable[bytes]:
    """Up to `length` bytes, or fewer if the client goes away."""
    try:
        while length > 0 and (chunk := stream.read(min(length, CHUNK))):
            length -= len(chunk)
            yield chunk
    except OSError:
        return
