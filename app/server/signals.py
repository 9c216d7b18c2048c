"""Stopping on Ctrl+C. The main process hears it, and then stops the workers."""

import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterable

KEYBOARD_SIGNALS = [signal.SIGINT]
if sys.platform == "win32":
    KEYBOARD_SIGNALS.append(signal.SIGBREAK)


def ignore_keyboard() -> None:
    """Ignore Ctrl+C in a worker. If it left first, the main process would take that for a crash."""
    for number in KEYBOARD_SIGNALS:
        signal.signal(number, signal.SIG_IGN)


def call_on_signal(numbers: Iterable[int], callback: Callable[[], object]) -> None:
    """Call `callback` in a thread when the first of these signals arrives, and do nothing else.

    Python runs handlers in the main thread. On Windows that thread does not wake from waiting
    for a lock, which is what Granian's does, so a handler alone would never run. Anywhere, a
    handler that takes a lock hangs if the signal comes just as the main thread holds it.
    """
    reader, writer = socket.socketpair()
    writer.setblocking(False)
    signal.set_wakeup_fd(writer.detach())  # which stays open until the process ends
    for number in numbers:
        signal.signal(number, lambda *_: None)

    def wait() -> None:
        reader.recv(1)
        reader.detach()  # if it were closed, a second Ctrl+C would print a failed write
        callback()

    threading.Thread(target=wait, daemon=True).start()
