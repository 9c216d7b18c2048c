"""This machine's addresses, which are read from its interfaces, and can change while it serves."""

import re
import time
from collections.abc import Iterable, Iterator
from ipaddress import IPv4Address, ip_address

import ifaddr

from app.web.urls import is_loopback

CHECK_EVERY = 5  # seconds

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


def likeliest_as_it_changes(listening_on: str) -> Iterator[str | None]:
    """Yield the likeliest address now, and again whenever it changes. None means no network."""
    last: str | None = ""
    while True:
        if (address := next(iter(reachable_at(listening_on)), None)) != last:
            yield (last := address)
        time.sleep(CHECK_EVERY)


def url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"
