"""The thread that takes the daily snapshot in a process that serves."""

import threading
import time

from flask import Flask

from app.store.backups import snapshots
from app.store.database.sqlite import SQLite
from app.store.errors import DataMoved, StoreError

CHECK_EVERY = 60  # seconds
RETRY_AFTER = 5 * 60


def init_app(app: Flask) -> None:
    """Start the thread at the first request: on any server, that comes after its last fork."""
    if app.testing or not isinstance(app.extensions["database"], SQLite):
        return
    started = threading.Lock()

    @app.before_request
    def start_once() -> None:
        if started.acquire(blocking=False):
            threading.Thread(target=keep_taking, args=[app], name="snapshots", daemon=True).start()


def keep_taking(app: Flask) -> None:
    """Take each day's snapshot, and log any failure. It ends only if the data is moved."""
    while True:
        pause = RETRY_AFTER
        try:
            snapshots.take_daily(app.extensions["database"])
            pause = CHECK_EVERY
        except DataMoved:  # which every request reports
            return
        except StoreError as error:
            app.logger.error("%s", error)
        except Exception:
            app.logger.exception("A snapshot could not be taken.")
        time.sleep(pause)
