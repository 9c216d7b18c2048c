"""Server-sent events: following the log of changes, and telling the pages that each concerns.

Every process reads the same log, so a change reaches a page whichever worker or server made it.
An event carries only the change's id, and so can give nothing away. The exception is a change
in a live round, at which each member is sent their own page, so that none has to ask for it.
"""

import asyncio
import json
import time
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import takewhile

from flask import Flask
from granian.rsgi import HTTPProtocol, ProtocolClosed, ProtocolError

from app.engine.grouping import grouped
from app.server.rsgi import Reply
from app.store.database.base import Database
from app.store.errors import Unavailable
from app.store.queries import changes
from app.store.queries.changes import Change, Topic
from app.together.lockstep import scenes
from app.web.errors import report_outage
from app.web.pushed import Subscription

CHECK_EVERY = 0.04  # seconds between reads of the log, while any page is listening
IDLE_CHECK_EVERY = 1  # with none, since the database's files must still be watched
PING_EVERY = 15  # so that a proxy leaves a stream open, and a page can tell that it is dead
MAX_STREAMS = 100  # for one viewer


def event(name: str, data: object = "") -> str:
    return f"event: {name}\ndata: {data}\n\n"


class Listener:
    """One open stream, with the events that wait to be sent on it. `None` ends it."""

    def __init__(self, subscription: Subscription) -> None:
        self.subscription = subscription
        self.outbox: asyncio.Queue[str | None] = asyncio.Queue()


class EventHub:
    """One process's open streams. Use it only from its event loop."""

    def __init__(self, app: Flask) -> None:
        self._app = app
        self._database: Database = app.extensions["database"]
        self._listeners: set[Listener] = set()
        self._by_topic: defaultdict[str, set[Listener]] = defaultdict(set)
        self._streams_of: Counter[str] = Counter()
        self._recent: deque[Change] = deque(maxlen=changes.LOG_SIZE)
        self._has_listeners = asyncio.Event()
        self._is_closed = False

    @property
    def last_change(self) -> int:
        return self._recent[-1].id if self._recent else 0

    async def follow_changes(self) -> None:
        """Read the log and pass it on, for as long as the process runs."""
        loop, thread, pinged = asyncio.get_running_loop(), ThreadPoolExecutor(1), time.monotonic()
        while True:
            try:
                found = await loop.run_in_executor(thread, self._read_log, self.last_change)
                unheard, drawn = self._unheard(found), dict[Listener, str]()
                for room, audience in self._audiences(unheard).items():
                    drawn |= await loop.run_in_executor(
                        thread, self._draw, room, audience, found[-1].id
                    )
                self._pass_on(unheard, drawn)
            except Exception as error:
                self._report(error)
                self._send_to_all(None)  # so that each page asks for itself, and says what is wrong
            if time.monotonic() > pinged + PING_EVERY:
                pinged = time.monotonic()
                self._send_to_all(event("ping"))
            await asyncio.sleep(CHECK_EVERY)
            with suppress(TimeoutError):
                async with asyncio.timeout(IDLE_CHECK_EVERY):
                    await self._has_listeners.wait()

    def _read_log(self, last_known: int) -> list[Change]:
        self._database.check_files()
        with self._database.read() as connection:
            return changes.starting_at(connection, last_known)

    def _report(self, error: Exception) -> None:
        if isinstance(error, Unavailable):
            report_outage(self._app, error)
        else:
            self._app.logger.exception("The log of changes could not be read.")

    def _hearing(self, topics: Iterable[str]) -> set[Listener]:
        return set().union(*(self._by_topic.get(each, ()) for each in topics))

    def _audiences(self, found: Sequence[Change]) -> dict[str, list[Listener]]:
        """Collect the listeners of each room that has changed."""
        topics = set().union(*(each.topics for each in found))
        by_room = grouped(self._hearing(topics), lambda each: each.subscription.room)
        return {
            room: some for room, some in by_room.items() if room and Topic.ROOM.of(room) in topics
        }

    def _draw(self, room: str, audience: list[Listener], change_id: int) -> dict[Listener, str]:
        """Make the event with their own page, for each listener who can be sent one."""
        languages = defaultdict(set)
        for each in audience:
            languages[each.subscription.student].add(each.subscription.language)
        # This context is Flask's way to render with no request.
        with self._app.test_request_context(), self._database.read() as connection:
            pages = scenes.draw(connection, room, languages)
        return {
            each: event("scene", json.dumps([change_id, html]))
            for each in audience
            if (html := pages.get((each.subscription.student, each.subscription.language)))
        }

    def _unheard(self, found: list[Change]) -> list[Change]:
        if not self._recent:
            return found
        if found[:1] == [self._recent[-1]]:
            return found[1:]
        self._recent.clear()  # this process slept, or the database was put back
        self._send_to_all(None)
        return []

    def _pass_on(self, found: Sequence[Change], drawn: dict[Listener, str]) -> None:
        """Tell of each change. A scene stands for them all, but never follows a sign-out."""
        for change in found:
            self._recent.append(change)
            for listener in self._hearing(change.topics):
                if change.topics & listener.subscription.endings:
                    listener.outbox.put_nowait(None)
                elif listener not in drawn:
                    listener.outbox.put_nowait(event("change", change.id))
        for listener, scene in drawn.items():
            listener.outbox.put_nowait(scene)

    def _send_to_all(self, message: str | None) -> None:
        for listener in self._listeners:
            listener.outbox.put_nowait(message)

    def close(self) -> None:
        """End every stream and take no more, so that the server can stop."""
        self._is_closed = True
        self._send_to_all(None)

    def has_room_for(self, subscription: Subscription) -> bool:
        return not self._is_closed and self._streams_of[subscription.viewer] < MAX_STREAMS

    async def stream(
        self, protocol: HTTPProtocol, reply: Reply, subscription: Subscription, since: int
    ) -> None:
        """Send events until either side ends. `since` is `last_change` before Flask's check."""
        headers = [pair for pair in reply.headers if pair[0] != "Content-Length"]
        transport, listener = protocol.response_stream(200, headers), Listener(subscription)
        self._catch_up(listener, since)
        self._add(listener)
        leaving = asyncio.ensure_future(protocol.client_disconnect())
        leaving.add_done_callback(lambda _: listener.outbox.put_nowait(None))
        try:
            with suppress(ProtocolClosed, ProtocolError):
                while message := await listener.outbox.get():
                    await transport.send_str(message)
        finally:
            leaving.cancel()
            self._remove(listener)

    def _catch_up(self, listener: Listener, since: int) -> None:
        """Tell a new listener what happened after its page was read."""
        topics, after = listener.subscription.topics, listener.subscription.after
        listener.outbox.put_nowait(event("ready"))
        if after is not None:
            is_forgotten = bool(self._recent) and after < self._recent[0].id - 1
            if is_forgotten or any(topics & each.topics for each in self._changes_after(after)):
                listener.outbox.put_nowait(event("change", self.last_change))
        if any(listener.subscription.endings & each.topics for each in self._changes_after(since)):
            listener.outbox.put_nowait(None)

    def _changes_after(self, change_id: int) -> Iterable[Change]:
        return takewhile(lambda change: change.id > change_id, reversed(self._recent))

    def _add(self, listener: Listener) -> None:
        subscription = listener.subscription
        self._listeners.add(listener)
        self._streams_of[subscription.viewer] += 1
        for topic in subscription.topics | subscription.endings:
            self._by_topic[topic].add(listener)
        self._has_listeners.set()

    def _remove(self, listener: Listener) -> None:
        subscription = listener.subscription
        self._listeners.remove(listener)
        self._streams_of[subscription.viewer] -= 1
        for topic in subscription.topics | subscription.endings:
            self._by_topic[topic].remove(listener)
            if not self._by_topic[topic]:
                del self._by_topic[topic]
        if not self._listeners:
            self._has_listeners.clear()
