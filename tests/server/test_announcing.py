"""The server's .local name. Nothing here leaves loopback, or a network that the test makes."""

import json
import subprocess
import sys

import psutil
import pytest

from tests.support.server import PATIENCE, ROOT

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")]


def test_the_name_and_the_links_follow_the_laptops_address(program, data_folder):
    program("ip")
    alone = [program("unshare"), "--map-root-user", "--net"]
    if subprocess.run([*alone, "ip", "link", "add", "type", "veth"]).returncode:
        pytest.skip("this user may not make a network")
    laptop = [*alone, sys.executable, "-m", "tests.support.own_network", data_folder]
    seen = json.loads(subprocess.check_output(laptop, cwd=ROOT, timeout=2 * PATIENCE))
    assert seen["found"] == [
        ["192.0.2.10", "http://192.0.2.10:8000/"],
        ["192.0.2.77", "http://192.0.2.77:8000/"],
    ]
    assert "Students now open http://192.0.2.77:8000" in seen["output"]
    assert (seen["code"], "Traceback" in seen["output"]) == (0, False)


def test_a_server_on_loopback_has_no_socket_to_announce_itself_with(server):
    assert server.player().open("/healthz").status == 200
    processes = map(psutil.Process, [server.process.pid, *server.workers])
    assert [found for each in processes for found in each.net_connections("udp")] == []
