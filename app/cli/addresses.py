"""This machine's addresses, which are read from its interfaces, and its ports."""

import errno
import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address

import ifaddr

from app.web.urls import NetworkError, is_loopback

EVERYWHERE = "0.0.0.0"
DEFAULT_PORT = 8000
PORTS_TO_TRY = 100

# Adapters that lead to containers, virtual machines and VPNs, where no student is.
VIRTUAL = re.compile(
    r"^(?:docker|br-|bridge|veth|virbr|vmnet|vbox|lx[cd]|cni|podman|u?tun|tap|wg|zt|ppp|awdl|llw)"
    r"|virtual|vmware|hyper-v|vethernet|wsl|vpn|tailscale|wireguard|zerotier|bluetooth|loopback",
    re.IGNORECASE,
)
WIRELESS = re.compile(r"^(?:wl|en0$)|wi-?fi|wireless|802\.11", re.IGNORECASE)


def likeliest_first(found: Iterable[tuple[str, str]]) -> list[str]:
    """Sort the addresses of (adapter, address) pairs by how likely a student is to reach each."""

    def doubt(pair: tuple[str, str]) -> tuple[bool, ...]:
        adapter, address = pair[0], IPv4Address(pair[1])
        return (
            address.is_link_local,  # what an adapter gives itself when it has no network
            bool(VIRTUAL.search(adapter)),
            not WIRELESS.search(adapter),
            not address.is_private,
        )

    ranked = [address for _, address in sorted(found, key=doubt) if not is_loopback(address)]
    usable = [address for address in ranked if not IPv4Address(address).is_link_local]
    return list(dict.fromkeys(usable or ranked))


def reachable_at(address: str) -> list[str]:
    """The addresses that other devices can use for a server that listens on this one."""
    if not ip_address(address).is_unspecified:
        return [] if is_loopback(address) else [address]
    return likeliest_first(
        (adapter.nice_name, each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)  # IPv4: nobody could type the other kind
    )


def seen_from_here(address: str) -> str:
    """The address at which this machine finds its own server."""
    return {EVERYWHERE: "127.0.0.1", "::": "::1"}.get(address, address)


def url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def resolve(host: str) -> str:
    """Granian takes only numeric addresses."""
    try:
        found = socket.getaddrinfo(host.strip("[]"), None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        raise NetworkError(f"Recess can't find the host {host}, so check --host.") from error
    return str(min(found, key=lambda info: info[0] != socket.AF_INET)[4][0])


def probe(address: str, port: int) -> int:
    """Granian would silently share a port with a second Recess, so try it alone first."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    # Windows and macOS let a server on every interface start beside one on loopback alone.
    for place in dict.fromkeys([address, seen_from_here(address)]):
        with socket.create_server((place, port), family=family) as listener:
            port = listener.getsockname()[1]
    return port


def choose_port(address: str, asked: int | None) -> int:
    """The port that was asked for, or else the first free one from the default up."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + PORTS_TO_TRY) if asked is None else [asked]
    for port in ports:
        try:
            return probe(address, port)
        except OSError as error:
            if error.errno == errno.EACCES and asked is not None:
                problem = (
                    f"Recess is not allowed to use port {port}, so choose another with --port."
                )
                raise NetworkError(problem) from error
            if error.errno not in {errno.EADDRINUSE, errno.EACCES}:
                problem = f"This computer can't listen on {address}, so check --host."
                raise NetworkError(problem) from error
    taken = f"Ports {ports[0]} to {ports[-1]} are" if asked is None else f"Port {asked} is"
    raise NetworkError(f"{taken} already in use, so choose another with --port.")
