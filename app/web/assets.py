"""Static files. Each URL names the file's contents, so a browser fetches it once per release."""

import gzip
import hashlib
import mimetypes
import re
import threading
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from cachetools import LRUCache, cached
from flask import Flask, Response, current_app, request, url_for
from markupsafe import Markup
from werkzeug.http import parse_accept_header

from app import resources

FOR_A_YEAR = f"public, max-age={365 * 24 * 60 * 60}, immutable"
UNNEEDED = {
    "js": re.compile(rb"(?m)^ *//.*\n|^ +|^\n|(?<=[;,{]) // .*"),
    "css": re.compile(rb"(?s)/\*.*?\*/\s*|(?<=[{};:,])\s+|;\s+(?=})| (?=[{}])"),
}
"""By folder of static/. A minifier would do more, but rjsmin has no wheel for Windows or macOS."""
STYLESHEET = Markup('<link rel="stylesheet" href="{}">')
SCRIPT = Markup('<script src="{}" defer></script>')
MAX_FILES = 1024  # in each cache, which is more than there are
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def init_app(app: Flask) -> None:
    # Python takes these from the Windows registry, where other programs often leave text/plain.
    for suffix, kind in TYPES.items():
        mimetypes.add_type(kind, suffix)
    app.url_defaults(add_fingerprint)
    app.after_request(finish_file)

    def static_url(name: str) -> str:
        return url_for("static", filename=name)

    def stylesheet(name: str) -> Markup:
        return STYLESHEET.format(static_url(f"css/{name}.css"))

    def script(name: str) -> Markup:
        return SCRIPT.format(static_url(f"js/{name}.js"))

    def fixed_url(endpoint: str) -> str:
        """Build a URL that has no variable part."""
        return url_for(endpoint)

    for each in (static_url, stylesheet, script, fixed_url):
        app.add_template_global(built_once(each), each.__name__)


def built_once(build: Callable[[str], str]) -> Callable[[str], str]:
    """Cache what builds a link, since every page has a dozen that never change."""
    under_root = lru_cache(MAX_FILES)(lambda _script_root, name: build(name))
    return lambda name: under_root(request.script_root, name)


def fingerprint(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()[:10]


@cache
def fingerprint_of(name: str) -> str:
    return fingerprint((resources.folder("static") / name).read_bytes())


def add_fingerprint(endpoint: str, values: dict[str, Any]) -> None:
    if endpoint == "static" and not current_app.debug:
        values["v"] = fingerprint_of(values["filename"])


def takes_gzip(header: str | None) -> bool:
    return bool(parse_accept_header(header)["gzip"])


@cached(LRUCache(MAX_FILES), lambda etag, _: etag, condition=threading.Condition())
def gzipped(etag: str, contents: bytes) -> bytes:
    """Compress a file once, however many ask for it at the same moment."""
    return gzip.compress(contents, 6, mtime=0)


def minified(contents: bytes) -> bytes:
    """Drop the comments and indentation of our own scripts and stylesheets."""
    unneeded = UNNEEDED.get(request.path.split("/")[2])
    return unneeded.sub(b"", contents) if unneeded else contents


def finish_file(response: Response) -> Response:
    """Compress a static file, and let a browser keep it if its URL has a fingerprint.

    Flask-Compress would compress it again for each request, and only as lightly as a page.
    """
    if not request.path.startswith("/static/") or response.status_code != 200:
        return response
    if (etag := response.get_etag()[0]) and takes_gzip(request.headers.get("Accept-Encoding")):
        response.direct_passthrough = False
        response.set_data(gzipped(etag, minified(response.get_data())))
        response.content_encoding = "gzip"
        del response.headers["Accept-Ranges"]  # a range is of the file as it is stored
        response.set_etag(etag, weak=True)
    if "v" in request.args:
        response.headers["Cache-Control"] = FOR_A_YEAR
        # Its URL has its name, and it never changes.
        for name in ("Content-Disposition", "Last-Modified", "ETag"):
            del response.headers[name]
    return response
