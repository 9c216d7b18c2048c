"""The manual's nginx configuration, in front of two servers that share PostgreSQL."""

import os
import re
import ssl
import subprocess
import time
from contextlib import ExitStack, suppress
from http.client import HTTPSConnection

from app.cli.addresses import probe
from tests.support.server import ROOT, Server, player_through

CERTIFICATE = (
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
    " -addext subjectAltName=IP:127.0.0.1 -keyout recess.key -out recess.crt"
)


class Proxied:
    def __init__(self, folder, database_url, nginx, openssl):
        self.folder, self.nginx, self.openssl = folder, nginx, openssl
        self.port = probe("127.0.0.1", 0)
        self.origin = f"https://127.0.0.1:{self.port}"
        options = "--database-url", database_url, "--public-url", self.origin
        env = os.environ | {"RECESS_SECRET_KEY": "shared"}
        self.servers = [
            Server(folder / name, *options, env=env, port=probe("127.0.0.1", 0)) for name in "ab"
        ]

    def configuration(self):
        manual = (ROOT / "docs/school.md").read_text("utf-8")
        site = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
        site = site.replace("listen 443", f"listen 127.0.0.1:{self.port}")
        site = site.replace("/etc/ssl", str(self.folder))
        for documented, server in zip((8001, 8002), self.servers, strict=True):
            site = site.replace(f":{documented}", f":{server.port}")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        temporary = "".join(f"{kind}_temp_path {self.folder};" for kind in kinds)
        return (
            f"daemon off; master_process off; pid {self.folder}/pid; events {{}}"
            f"http {{ access_log off; {temporary} {site} }}"
        )

    def __enter__(self):
        command = [self.openssl, *CERTIFICATE.split()]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)
        self.trusting = ssl.create_default_context(cafile=self.folder / "recess.crt")
        (file := self.folder / "nginx.conf").write_text(self.configuration())
        with ExitStack() as stack:
            for server in self.servers:
                stack.enter_context(server)
            command = [self.nginx, "-e", self.folder / "errors", "-c", file]
            stack.callback(stack.enter_context(subprocess.Popen(command)).terminate)
            for _ in range(200):
                with suppress(ConnectionError):
                    self.player().open("/healthz")
                    break
                time.sleep(0.05)
            self.running = stack.pop_all()
        return self

    def __exit__(self, *_):
        self.running.close()

    def kill(self):
        for server in self.servers:
            server.kill()

    def start(self):
        for server in self.servers:
            server.start()

    def player(self):
        return player_through(
            lambda: HTTPSConnection("127.0.0.1", self.port, timeout=30, context=self.trusting)
        )
