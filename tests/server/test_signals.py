"""Stopping on a signal."""

import subprocess
import sys

import pytest

from tests.support.server import ROOT

HELD_AS_IT_COMES = """
import signal, threading
from app.server.signals import call_on_signal

lock, stopped = threading.Lock(), threading.Event()

def stop(*_):
    with lock:
        stopped.set()

signal.signal(signal.SIGTERM, stop)  # as Granian does
call_on_signal([signal.SIGTERM], stop)
with lock:
    signal.raise_signal(signal.SIGTERM)
assert stopped.wait(30)
"""


@pytest.mark.slow
def test_a_signal_that_comes_while_the_main_thread_holds_the_lock_still_stops_it():
    assert (
        subprocess.run([sys.executable, "-c", HELD_AS_IT_COMES], cwd=ROOT, timeout=60).returncode
        == 0
    )
