"""Keep other sites away from the server, and other sites' content away from the page."""

import re
from collections.abc import Iterable

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK = ("localhost", "127.0.0.1", "::1")

_AUTHORITY = re.compile(r"(?:\[(?P<six>[0-9a-f:.]+)\]|(?P<name>[a-z0-9_.-]+))(?::\d{1,5})?")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",  # The browser, too, is to keep no client's document.
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class SameOriginGuard:
    """Checks Host, against DNS rebinding, and Origin, against another site's forms and scripts."""

    def __init__(self, app: ASGIApp, hosts: Iterable[str]) -> None:
        self._app = app
        self._hosts = {*LOOPBACK, *filter(None, map(_host_name, hosts))}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        problem = self._problem(Headers(scope=scope)) if scope["type"] == "http" else None
        app = JSONResponse({"error": problem}, 403) if problem else self._app
        await app(scope, receive, send_with_headers)

    def _problem(self, headers: Headers) -> str | None:
        authority = headers.get("host", "").lower()
        if _host_name(authority) not in self._hosts:
            return (
                f"this server does not answer to the name {authority!r:.80}. "
                "Use the address that `comity serve` printed, or start it with --allow-host NAME."
            )
        origin = headers.get("origin")
        if origin is not None and origin.lower().partition("://")[2] != authority:
            return f"a page at {origin!r:.80} may not use this server. Use Comity's own page."
        return None


def _host_name(authority: str) -> str | None:
    """The name in "name", "name:port" or "[address]:port", or None if it is none of these."""
    found = _AUTHORITY.fullmatch(authority.lower())
    return (found["six"] or found["name"]) if found else None
