"""WSGI middleware that lets only whole bodies into Flask, so half an answer is never marked."""

from collections.abc import Callable, Iterable
from io import BytesIO
from wsgiref.types import InputStream, StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wsgi import get_content_length

from app.engine.messages import _

CHUNK = 64 * 1024
MAX_DISCARDED = 64 * 1024 * 1024
REFUSAL = "recess.refusal"
"""The environ's key for the status and the sentence with which Flask must refuse a request."""
CUT_OFF = _("The request was cut off.")
NO_LENGTH = _("Your browser did not say how much it was sending, so nothing was counted.")


class Gate:
    def __init__(self, app: WSGIApplication, limit_for: Callable[[WSGIEnvironment], int]) -> None:
        self.app = app
        self.limit_for = limit_for

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        length, body = get_content_length(environ) or 0, b""
        if "HTTP_TRANSFER_ENCODING" in environ:  # with no length, a cut could not be noticed
            environ |= {REFUSAL: (411, NO_LENGTH), "CONTENT_LENGTH": "0"}
        elif length > self.limit_for(environ):
            # Flask refuses it by its length. A browser shows that only once it has sent it all.
            for _chunk in chunks(environ["wsgi.input"], min(length, MAX_DISCARDED)):
                pass
        elif len(received := b"".join(chunks(environ["wsgi.input"], length))) < length:
            environ |= {REFUSAL: (400, CUT_OFF), "CONTENT_LENGTH": "0"}
        else:
            body = received
        environ["wsgi.input"] = BytesIO(body)
        response = self.app(environ, start_response)
        try:
            return list(response)
        finally:
            if close := getattr(response, "close", None):
                close()


def chunks(stream: InputStream, length: int) -> Iterable[bytes]:
    """Read up to `length` bytes, or fewer if the client goes away."""
    try:
        while length > 0 and (chunk := stream.read(min(length, CHUNK))):
            length -= len(chunk)
            yield chunk
    except OSError:
        return
