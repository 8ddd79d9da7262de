"""Listen on a port, and serve the page until interrupted."""

import errno
import logging
import socket
from collections.abc import Callable
from contextlib import closing, suppress

import uvicorn

from comity.errors import ComityError
from comity.web.app import create_app
from comity.web.office import Office
from comity.web.settings import Settings

_MOST_CONNECTIONS = 64
"""Each may hold an upload in memory while it waits for a worker."""


def listen(host: str, port: int) -> socket.socket:
    """A socket that already accepts connections. Port 0 takes any free port."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ComityError(f"port {port} is in use. Choose another with --port.") from error
        raise ComityError(
            f"cannot listen on {host}, port {port}: {error.strerror}. Check --host and --port."
        ) from error


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, office: Office) -> None:
        super().__init__(config)
        self._office = office

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """End the workers first, or Ctrl+C would wait for a document that hangs."""
        self._office.close()
        await super().shutdown(sockets)


def run(listener: socket.socket, settings: Settings, on_ready: Callable[[], None]) -> None:
    # It would log bytes of a malformed form, whose sender is told of the fault anyway.
    logging.getLogger("python_multipart").setLevel(logging.CRITICAL)
    with listener, closing(Office(settings)) as office, suppress(KeyboardInterrupt):
        office.rehearse()
        config = uvicorn.Config(
            create_app(office, settings),
            access_log=False,  # A request's address can hold a client's name.
            log_level="error",
            server_header=False,
            limit_concurrency=_MOST_CONNECTIONS,
            timeout_graceful_shutdown=2,
            lifespan="off",
            ws="none",
        )
        on_ready()
        _Server(config, office).run([listener])
