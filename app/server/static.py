"""Static files and the Python runtime: Flask serves each once, and then it comes from memory."""

import asyncio
from collections import defaultdict
from pathlib import Path
from wsgiref.types import WSGIEnvironment

from flask import Flask, url_for

from app.server.rsgi import Reply, call
from app.web import runtime
from app.web.assets import takes_gzip

CONDITIONS = {"HTTP_RANGE", "HTTP_IF_NONE_MATCH", "HTTP_IF_MODIFIED_SINCE", "HTTP_IF_MATCH"}


class StaticFiles:
    def __init__(self, app: Flask) -> None:
        folder = Path(app.static_folder or "")
        names = [file.relative_to(folder) for file in folder.rglob("*") if file.is_file()]
        with app.test_request_context():
            # Each names its file's contents, so the answer to it never changes.
            self._urls = {url_for("static", filename=name.as_posix()) for name in names}
            self._urls |= {runtime.url_of(name, file) for name, file in runtime.files().items()}
        self._app = app
        self._cache: dict[tuple[str, bool], Reply] = {}
        # A lock for each file, so that none waits while Pyodide is being compressed.
        self._filling: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def answer(self, environ: WSGIEnvironment) -> Reply | None:
        """Answer a plain GET of a static file. Any other request is left to Flask."""
        url = f"{environ['PATH_INFO']}?{environ['QUERY_STRING']}".removesuffix("?")
        is_plain = environ["REQUEST_METHOD"] == "GET" and CONDITIONS.isdisjoint(environ)
        if not (is_plain and url in self._urls):
            return None
        key = url, takes_gzip(environ.get("HTTP_ACCEPT_ENCODING"))
        if key not in self._cache:
            async with self._filling[url]:
                if key not in self._cache:
                    if (reply := await asyncio.to_thread(call, self._app, environ)).status != 200:
                        return reply
                    self._cache[key] = reply
        return self._cache[key]
