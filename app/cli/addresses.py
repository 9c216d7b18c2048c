"""The address and the port to listen on."""

import errno
import socket

from app.web.urls import NetworkError

EVERYWHERE = "0.0.0.0"
DEFAULT_PORT = 8000
PORTS_TO_TRY = 100


def seen_from_here(address: str) -> str:
    """Return the address at which this machine finds its own server."""
    return {EVERYWHERE: "127.0.0.1", "::": "::1"}.get(address, address)


def resolve(host: str) -> str:
    """Look up a host's numeric address, since Granian takes no other."""
    try:
        found = socket.getaddrinfo(host.strip("[]"), None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        raise NetworkError(f"Recess can't find the host {host}, so check --host.") from error
    return str(min(found, key=lambda info: info[0] != socket.AF_INET)[4][0])


def probe(address: str, port: int) -> int:
    """Listen for a moment, and return the port. Granian would silently share one that is taken."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    # Windows and macOS let a server on every interface start beside one on loopback alone.
    for place in dict.fromkeys([address, seen_from_here(address)]):
        with socket.create_server((place, port), family=family) as listener:
            port = listener.getsockname()[1]
    return port


def choose_port(address: str, asked: int | None) -> int:
    """Return the port that was asked for, or else the first free one from the default up."""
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
