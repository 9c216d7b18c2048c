"""Run by `unshare` in a network of its own: Recess on a laptop whose address changes.

It prints what another device would find, as JSON. The network leads nowhere.
"""

import json
import re
import socket
import subprocess
import sys
import time
from contextlib import closing

from zeroconf import DNSIncoming, DNSOutgoing, DNSQuestion

from tests.support.server import PATIENCE, Server

MULTICAST_DNS = ("224.0.0.251", 5353)
A_RECORD = INTERNET = 1


def ip(command):
    subprocess.run(["ip", *command.split()], check=True)


def look_up(name, own_address):
    """Ask for a name's address, as a device does."""
    query = DNSOutgoing(0)
    query.add_question(DNSQuestion(f"{name}.", A_RECORD, INTERNET))
    with closing(socket.socket(type=socket.SOCK_DGRAM)) as asking:
        asking.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, socket.inet_aton(own_address))
        asking.settimeout(1.1)
        asking.sendto(query.packets()[0], MULTICAST_DNS)
        try:
            return socket.inet_ntoa(DNSIncoming(asking.recv(9000)).answers()[0].address)
        except TimeoutError:
            return None


def once_it_is(expected, find):
    deadline = time.monotonic() + PATIENCE / 3
    while (found := find()) != expected and time.monotonic() < deadline:
        time.sleep(0.1)
    return found


def main(folder):
    assert [name for _, name in socket.if_nameindex() if name.startswith(("eth", "en", "wl"))] == []
    ip("link set lo up")
    ip("link add wlan0 type veth peer name router")
    for name in ("wlan0", "router"):
        ip(f"link set {name} up")
    server = Server(folder, "--host", "0.0.0.0", port=8000)
    ip("address add 192.0.2.10/24 dev wlan0")
    found = []
    with server:
        name, player = re.search(r"[\w-]+\.local", server.output)[0], server.player()
        for address in ("192.0.2.10", "192.0.2.77"):
            if found:
                ip("address flush dev wlan0")
                ip(f"address add {address}/24 dev wlan0")
            link = f"http://{address}:8000/"
            named = once_it_is(address, lambda at=address: look_up(name, at))
            found.append([named, once_it_is(link, lambda: player.open("/").text("#address"))])
    print(json.dumps({"found": found, "output": server.output, "code": server.wait()}))


if __name__ == "__main__":
    main(sys.argv[1])
