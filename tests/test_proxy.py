"""The manual's nginx configuration, in front of two servers that share PostgreSQL."""

import os
import re
import ssl
import subprocess
import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPSConnection

import pytest

from app.cli.addresses import probe
from app.store.folder import open_database
from tests.support.classroom import Student, Teacher
from tests.support.server import ROOT, Server, player_through

pytestmark = pytest.mark.slow


@pytest.fixture
def school(program, cluster, tmp_path):
    nginx, port, url = (
        program("/usr/sbin/nginx", "nginx"),
        probe("127.0.0.1", 0),
        cluster.url_for(tmp_path),
    )
    options = ["--database-url", url, "--public-url", f"https://127.0.0.1:{port}"]
    certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
    certificate += " -addext subjectAltName=IP:127.0.0.1 -keyout recess.key -out recess.crt"
    subprocess.run(
        [program("openssl"), *certificate.split()], cwd=tmp_path, check=True, capture_output=True
    )
    trusting = ssl.create_default_context(cafile=tmp_path / "recess.crt")
    site = re.search(
        r"```nginx\n(.*?)```", (ROOT / "docs/school.md").read_text("utf-8"), re.DOTALL
    )[1]
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace("/etc/ssl", str(tmp_path))
    with ExitStack() as stack:
        env = os.environ | {"RECESS_SECRET_KEY": "shared"}
        servers = [
            stack.enter_context(
                Server(tmp_path / name, *options, env=env, port=probe("127.0.0.1", 0))
            )
            for name in "ab"
        ]
        for documented, server in zip((8001, 8002), servers, strict=True):
            site = site.replace(f":{documented}", f":{server.port}")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        temporary = "".join(f"{kind}_temp_path {tmp_path};" for kind in kinds)
        (tmp_path / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {tmp_path}/pid; events {{}}"
            f"http {{ access_log off; {temporary} {site} }}"
        )
        command = [nginx, "-e", tmp_path / "errors", "-c", tmp_path / "nginx.conf"]
        stack.callback(stack.enter_context(subprocess.Popen(command)).terminate)

        def device():
            connect = lambda: HTTPSConnection("127.0.0.1", port, timeout=30, context=trusting)  # noqa: E731
            return player_through(connect).client

        for _ in range(200):
            with suppress(ConnectionError):
                device().get("/healthz")
                break
            time.sleep(0.05)
        yield servers, device, stack.enter_context(closing(open_database(tmp_path, url))), port


def test_a_lesson_over_https_goes_on_when_one_server_is_killed(school):
    servers, device, database, port = school
    room, ann = Teacher.add(device(), database).new_class(), Student(device())
    assert room.page.text("#join-address") == f"https://127.0.0.1:{port}/join"
    assert "Secure" in device().get("/wordle/").headers["Set-Cookie"]
    ann.join(room.code, "Ann")
    activity = room.open("math-contest", number=1)
    game = ann.start_activity(activity).answer(-3, 33)
    servers[0].kill()
    assert (game.answer(5, 81).score, activity.marks()) == ("40", {"Ann": "100"})
    assert "1 MiB" in ann.start("wordle").answer("x" * 1_100_000).error
