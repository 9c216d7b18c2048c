"""The RSGI application that Granian runs, which passes each request on to the Flask app."""

import asyncio
import threading
import time
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any
from wsgiref.types import WSGIEnvironment

from flask import Flask
from granian.rsgi import HTTPProtocol, Scope
from werkzeug.exceptions import HTTPException
from werkzeug.wsgi import get_content_length

from app.config import MAX_REQUEST
from app.server import rsgi
from app.server.bodies import LARGE_BODY, LargeBodies, read_body
from app.server.events import EventHub
from app.server.rsgi import Reply
from app.server.scheduler import Busy, Lane, Scheduler
from app.server.signals import ignore_keyboard
from app.server.static import StaticFiles
from app.store.errors import Unavailable
from app.web import identity
from app.web.body_limit import limit_for
from app.web.errors import busy_page, report_outage
from app.web.languages.translator import Translator
from app.web.last_language import last_translator
from app.web.load import is_heavy
from app.web.pushed import ARRIVED_AT, SUBSCRIBE, Subscription

WATCH_AFTER = 0.02  # seconds. Most answers come sooner, and need no watch for the client leaving
ABANDONED = Reply(400, [], b"")  # which nobody is there to read


class Application:
    def __init__(self, app: Flask, stopping: Connection | None = None) -> None:
        """`stopping` becomes readable when the server begins to stop."""
        self.stopping = stopping
        self.app, self.urls = app, app.url_map.bind("")
        self.scheduler, self.large_bodies = Scheduler(), LargeBodies()
        self.static_files, self.events = StaticFiles(app), EventHub(app)
        self.busy_pages: dict[Translator, Reply] = {}

    def __rsgi_init__(self, loop: asyncio.AbstractEventLoop) -> None:
        ignore_keyboard()  # again, since Granian has just set handlers of its own
        self.following = loop.create_task(self.events.follow_changes())
        threading.Thread(target=self.end_streams_at_stop, args=[loop], daemon=True).start()

    def end_streams_at_stop(self, loop: asyncio.AbstractEventLoop) -> None:
        if self.stopping and self.stopping.poll(None):
            loop.call_soon_threadsafe(self.events.close)

    def __rsgi_del__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.following.cancel()
        try:
            self.app.extensions["database"].check_files()  # the last chance to rescue their data
        except Unavailable as error:
            report_outage(self.app, error)

    async def __rsgi__(self, scope: Scope, protocol: HTTPProtocol) -> None:
        environ = rsgi.environ_of(scope)
        if reply := await self.static_files.answer(environ):
            return protocol.response_bytes(*reply)
        subscriptions: list[Subscription] = []
        environ[SUBSCRIBE], last_change = subscriptions.append, self.events.last_change
        length = get_content_length(environ) or 0
        limit = MAX_REQUEST
        if length > limit:
            limit = await asyncio.to_thread(limit_for, self.app, environ)
        serving, held = self.serve(environ, protocol, length, limit), min(length, limit)
        try:
            reply = await (self.large_bodies.hold(held, serving) if held > LARGE_BODY else serving)
        except Busy:
            reply = await self.busy(environ)
        if not subscriptions or reply.status != 200:
            return protocol.response_bytes(*reply)
        if not self.events.has_room_for(subscriptions[0]):
            return protocol.response_empty(204, [])  # the page then polls
        return await self.events.stream(protocol, reply, subscriptions[0], last_change)

    async def serve(
        self, environ: WSGIEnvironment, protocol: HTTPProtocol, length: int, limit: int
    ) -> Reply:
        body = await read_body(protocol, length, limit) if length else b""
        answering = self.answer(environ, body, lane := self.lane_of(environ, body))
        return await (unless_abandoned(answering, protocol) if lane is Lane.HEAVY else answering)

    async def answer(self, environ: WSGIEnvironment, body: bytes, lane: Lane) -> Reply:
        """Queue a whole request, and return Flask's response. It can raise `Busy`."""
        environ[ARRIVED_AT] = time.time()
        request = self.app.request_class(environ, populate_request=False, shallow=True)
        cookie = self.app.session_interface.open_session(self.app, request)
        address = request.remote_addr or ""
        # Anyone can clear their cookies, so heavy work is counted against what they can't change.
        sender = (identity.owner if lane is Lane.HEAVY else identity.browser)(cookie or {}, address)
        return await self.scheduler.run(lane, sender, partial(self.call_flask, environ, body))

    async def busy(self, environ: WSGIEnvironment) -> Reply:
        """Turn a request away, with a page that is rendered only once in each language."""
        with self.app.request_context(environ):
            translator = last_translator()
        if translator not in self.busy_pages:
            page = await asyncio.to_thread(busy_page, self.app, translator)
            self.busy_pages[translator] = Reply(429, page.headers.to_wsgi_list(), page.data)
        return self.busy_pages[translator]

    def lane_of(self, environ: WSGIEnvironment, body: bytes) -> Lane:
        method = environ["REQUEST_METHOD"]
        with suppress(HTTPException):
            endpoint, _ = self.urls.match(environ["PATH_INFO"], method)
            if is_heavy(self.app.view_functions[endpoint], method):
                return Lane.HEAVY
        if len(body) > LARGE_BODY:
            return Lane.HEAVY
        if method == "POST":
            return Lane.POST
        return Lane.REFRESH if "HTTP_IF_NONE_MATCH" in environ else Lane.PAGE

    def call_flask(self, environ: WSGIEnvironment, body: bytes) -> Reply:
        try:
            return rsgi.call(self.app, environ, body)
        except Exception:  # Flask answers its own faults, so this one is in an error page
            self.app.logger.exception("A request could not be answered.")
            return Reply(500, [], b"")


async def unless_abandoned(answering: Awaitable[Reply], protocol: HTTPProtocol) -> Reply:
    """Wait for an answer, and cancel it if the client leaves first."""
    answer = asyncio.ensure_future(answering)
    waited_for: list[asyncio.Future[Any]] = [answer]
    try:
        await asyncio.wait(waited_for, timeout=WATCH_AFTER)
        if not answer.done():
            waited_for.append(asyncio.ensure_future(protocol.client_disconnect()))
            await asyncio.wait(waited_for, return_when=asyncio.FIRST_COMPLETED)
        return answer.result() if answer.done() else ABANDONED
    finally:
        for each in waited_for:
            each.cancel()
