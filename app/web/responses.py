"""The headers and the compression that every response gets."""

import re
from io import BytesIO

from flask import Flask, Response, send_file
from flask_compress import Compress

from app.engine.messages import Text
from app.web.languages.current import translate

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
SOURCE_POLICY = "default-src 'none'"
"""For a script or a stylesheet, which runs under its page's policy. A page loads up to twenty."""
SOURCES = {"text/css", "text/javascript"}
WORD = re.compile(r"[\w°-]+(?:[.’][\w°-]+)*")
"""One that is safe in a file's name, such as 5.º or d’Anaïs."""


def init_app(app: Flask) -> None:
    # Granian compresses nothing, and a class shares one Wi-Fi channel.
    app.config.update(
        COMPRESS_ALGORITHM="gzip",  # the only one that browsers take on plain HTTP
        COMPRESS_LEVEL=5,  # a page is sent only once, and any higher gains little
        COMPRESS_STREAMS=False,  # which leaves files to `assets`
        COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,
    )
    Compress(app)
    app.after_request(protect)


def protect(response: Response) -> Response:
    """Add the security headers, and forbid caching unless the view allows it."""
    policy = SOURCE_POLICY if response.mimetype in SOURCES else POLICY
    response.headers.setdefault("Content-Security-Policy", policy)  # Python's worker has its own
    response.headers.add("X-Content-Type-Options", "nosniff")
    if response.mimetype not in SOURCES:  # which lead nowhere
        response.headers.add("Referrer-Policy", "same-origin")
    # The Back button must show the question as it is now, not as it was.
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def picture_response(data: bytes) -> Response:
    """Send a stored picture, which is a PNG or a JPEG, and which never changes."""
    kind = "image/png" if data.startswith(b"\x89PNG") else "image/jpeg"
    return Response(data, mimetype=kind, headers={"Cache-Control": "private, max-age=3600"})


def download(data: bytes, mimetype: str, title: Text, extension: str) -> Response:
    """Send a file to be saved, named by the words of a title."""
    name = " ".join(WORD.findall(translate(title))).lstrip("-") or "Recess"
    response = send_file(
        BytesIO(data), mimetype, as_attachment=True, download_name=f"{name}.{extension}"
    )
    response.headers["Cache-Control"] = "no-store"
    return response
