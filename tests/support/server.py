"""A real `recess` process on loopback, and players who reach it over HTTP."""

import re
import subprocess
import sys
import threading
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import quote

from werkzeug import Client, Request, Response

from tests.support.player import Player
from tests.support.postgres import database_url

ROOT = Path(__file__).resolve().parents[2]
RECESS = (sys.executable, "-m", "app")
PATIENCE = 180  # only so that a broken server fails its test instead of hanging it


class Server:
    def __init__(self, folder, *options, port=0, command=RECESS, cwd=ROOT, env=None):
        self.command = [*command, "--host", "127.0.0.1", "--data-dir", str(folder), *options]
        if "--database-url" not in options and (url := database_url(folder)):
            self.command += ["--database-url", url]
        self.port, self.cwd, self.env = port, cwd, env

    def start(self):
        """The first time on any free port, and after that on the same one."""
        port = [] if self.port is None else ["--port", str(self.port)]
        self.process = subprocess.Popen(
            [*self.command, *port],
            cwd=self.cwd,
            env=self.env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            start_new_session=True,
        )
        watchdog = threading.Timer(PATIENCE, self.process.kill)
        watchdog.start()
        self.output = ""
        while "Ctrl+C" not in self.output and (line := self.process.stdout.readline()):
            self.output += line
        watchdog.cancel()
        assert "Ctrl+C" in self.output, self.output
        self.port = self.port or int(re.search(r"http://127\.0\.0\.1:(\d+)", self.output)[1])
        return self

    def wait(self):
        """Until the main process and every worker have gone, as the end of their output shows."""
        if not self.process.stdout.closed:
            self.output += self.process.communicate(timeout=PATIENCE)[0]
        return self.process.returncode

    def kill(self):
        self.process.kill()
        self.wait()

    @property
    def workers(self):
        """Their process ids, on Linux."""
        main = self.process.pid
        return list(map(int, Path(f"/proc/{main}/task/{main}/children").read_text().split()))

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.process.terminate()
        self.wait()

    def player(self):
        return player_through(lambda: HTTPConnection("127.0.0.1", self.port, timeout=30))


def player_through(connect):
    def forward(request):
        with closing(connect()) as connection:
            path = quote(request.path) + "?" + request.query_string.decode("latin-1")
            connection.request(
                request.method, path, request.get_data() or None, dict(request.headers)
            )
            reply = connection.getresponse()
            return Response(reply.read(), reply.status, reply.getheaders())

    return Player(Client(Request.application(forward)))
