"""Serving on Granian. Each setting here cures a fault that its default has in a classroom."""

import gc
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection, HTTPException
from multiprocessing.connection import Connection
from typing import Any
from urllib.parse import urlsplit

from flask import Flask
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from granian.server import Server

from app import create_app
from app.classroom import heartbeat
from app.server import announcing, network
from app.server.application import Application
from app.server.signals import KEYBOARD_SIGNALS, call_on_signal, ignore_keyboard

CONNECTIONS = 8192  # idle ones count too, and each browser keeps several
NO_BANNER = "Recess is running on port %s, but can't print its address (%s). Press Ctrl+C to stop."


class RecessServer(Server):  # type: ignore[misc, valid-type]  # Granian picks its class at run time
    def __init__(
        self, address: str, port: int, workers: int, ready: Callable[[], None], local: str
    ) -> None:
        super().__init__(
            "recess",
            address=address,
            port=port,
            interface=Interfaces.RSGI,
            http=HTTPModes.http1,
            websockets=False,
            workers=workers,
            backpressure=CONNECTIONS,
            respawn_failed_workers=True,
            respawn_interval=0,
            workers_kill_timeout=2,  # or Ctrl+C can wait forever on an open connection
            log_level=LogLevels.error,
        )
        self.ready, self.local = ready, local
        self.stopping, self.say_stopping = multiprocessing.Pipe(duplex=False)
        """Workers watch `stopping`, since Granian tells an app nothing until its streams end."""

    def startup(self, spawn_target: Any, target_loader: Any) -> None:
        hangup = getattr(signal, "SIGHUP", None)
        under_nohup = hangup and signal.getsignal(hangup) is signal.SIG_IGN
        super().startup(spawn_target, target_loader)
        stopping = [*KEYBOARD_SIGNALS, signal.SIGTERM]
        if hangup:  # Granian would restart its workers when the terminal is closed, and live on
            signal.signal(hangup, signal.SIG_IGN)
            stopping += [] if under_nohup else [hangup]
        call_on_signal(stopping, self.stop)
        while not self.main_loop_interrupt.is_set():
            if is_healthy(self.local, self.bind_port):
                self.announce()
                return
            time.sleep(0.02)

    def stop(self) -> None:
        self.say_stopping.send_bytes(b"stop")  # nobody takes it out, so every worker sees it
        self.signal_handler_interrupt()

    def announce(self) -> None:
        """Call `ready`. If that raised, the workers would serve on with nobody to stop them."""
        try:
            self.ready()
        except Exception as error:
            logging.getLogger(__name__).error(NO_BANNER, self.bind_port, error)


def is_healthy(address: str, port: int) -> bool:
    with suppress(OSError, HTTPException), closing(HTTPConnection(address, port, 1)) as connection:
        connection.request("GET", "/healthz")
        return connection.getresponse().status == 200
    return False


def load_in_worker(
    config: Mapping[str, Any], address: str, port: int, stopping: Connection
) -> Application:
    """Build a worker's application. Windows and macOS pickle this function to spawn a worker."""
    ignore_keyboard()
    in_background(exit_with_parent)
    app = create_app(config)
    heartbeat.init_app(app)
    if app.config["STEADY_URL"]:
        in_background(follow_address, app, address, port)
    gc.freeze()  # all that is loaded by now stays, so the collector need not look through it
    gc.set_threshold(20_000)  # most of what a request makes is gone before it has made this many
    # A move releases the GIL at each query, and waits this long to get it back from a busy thread.
    sys.setswitchinterval(0.002)
    return Application(app, stopping)


def in_background(work: Callable[..., None], *arguments: object) -> None:
    threading.Thread(target=work, args=arguments, daemon=True).start()


def follow_address(app: Flask, listening_on: str, port: int) -> None:
    """Keep the address in links and QR codes true when the laptop joins another network."""
    for address in network.likeliest_as_it_changes(listening_on):
        app.config["NETWORK_URL"] = address and network.url(address, port)


def exit_with_parent() -> None:
    """End this worker when the main process is killed, or it would serve on and hold the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def allow_more_open_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = CONNECTIONS + 1024
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                limit = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))


def serve(
    config: Mapping[str, Any],
    address: str,
    port: int,
    workers: int,
    ready: Callable[[], None],
    local: str,
) -> None:
    """Serve until interrupted. `ready` is called once the first request has been answered."""

    def start_announcing() -> None:
        ready()
        if steady := config.get("STEADY_URL"):  # only now, so that no worker inherits its sockets
            in_background(announcing.keep_announcing, urlsplit(steady).hostname, address, port)

    allow_more_open_files()
    server = RecessServer(address, port, workers, start_announcing, local)
    load = partial(load_in_worker, dict(config), address, port, server.stopping)
    server.serve(target_loader=load, wrap_loader=False)
