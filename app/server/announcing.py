"""Answering for the server's `.local` name by multicast DNS, at whichever address it has."""

import logging
from contextlib import ExitStack

from app.server import network

logger = logging.getLogger(__name__)


def keep_announcing(name: str, listening_on: str, port: int) -> None:
    """Point the name at the likeliest address, for as long as the process runs.

    Nothing is sent while there is no such address, and a server on loopback never has one.
    """
    import zeroconf  # here, so that neither a worker nor the start waits for it

    with ExitStack() as announced:
        for changes, address in enumerate(network.likeliest_as_it_changes(listening_on)):
            announced.close()
            if not address:
                continue
            if changes:
                url = network.url(address, port)
                logger.warning("This computer has a new address. Students now open %s", url)
            service = zeroconf.ServiceInfo(
                "_http._tcp.local.",
                f"{name.removesuffix('.local')}._http._tcp.local.",
                port=port,
                server=f"{name}.",
                parsed_addresses=[address],
            )
            try:
                announced.enter_context(zeroconf.Zeroconf([address])).register_service(service)
            except (OSError, zeroconf.Error) as error:
                logger.warning("Recess can't use the name %s here (%r).", name, error)
