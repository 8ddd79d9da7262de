"""The routes of the page and the API."""

import json
from asyncio import Semaphore, to_thread
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from comity.errors import ComityError, InputError
from comity.reports.formats import FORMATS
from comity.reports.html import style_sheet
from comity.summarization.registry import CORE_METHODS, method_title
from comity.web.guard import Guard
from comity.web.office import Office, Reply
from comity.web.orders import VIEW, Verb, make_order
from comity.web.settings import Settings
from comity.web.submission import receive

Endpoint = Callable[[Request], Awaitable[Response]]

_JSON = "application/json"
_PACKAGE = Path(__file__).parents[1]
_STATIC = _PACKAGE / "web" / "static"
# Not from `mimetypes`, which on Windows may call a script plain text and so stop it from loading.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}
_VERBS: tuple[Verb, ...] = ("read", "summarize", "assess")


def create_app(office: Office, settings: Settings) -> ASGIApp:
    turns = Semaphore(settings.jobs)

    async def answer(verb: Verb, format: str | None, request: Request) -> Response:
        order = make_order(verb, await receive(request, settings.max_bytes))
        async with turns:
            if (
                await request.is_disconnected()
            ):  # The page drops a request that a later one outdates.
                raise ClientDisconnect
            reply = await to_thread(office.fulfil, replace(order, format=format or order.format))
        return _response(reply)

    routes = [
        Route("/", _file(_STATIC / "index.html")),
        Route("/report.css", _fixed(style_sheet(), "text/css")),
        *_folder("/static", _STATIC),
        *_folder("/samples", _PACKAGE / "samples"),
        Route("/api", _fixed(_about(settings), _JSON)),
        *(Route(f"/api/{v}", partial(answer, v, None), methods=["POST"]) for v in _VERBS),
        *(Route(f"/view/{v}", partial(answer, v, VIEW), methods=["POST"]) for v in _VERBS[1:]),
    ]
    handlers = dict.fromkeys((ComityError, HTTPException, ClientDisconnect), _refusal)
    return Guard(Starlette(routes=routes, exception_handlers=handlers), settings.hosts)


def _fixed(content: str, media_type: str) -> Endpoint:
    async def endpoint(request: Request) -> Response:
        return Response(content, media_type=media_type)

    return endpoint


def _file(path: Path) -> Endpoint:
    return _fixed(path.read_text(encoding="utf-8"), _MEDIA_TYPES[path.suffix])


def _folder(prefix: str, folder: Path) -> list[Route]:
    """A route for each file, so that no request ever names a path."""
    files = [path for path in folder.iterdir() if path.suffix in _MEDIA_TYPES]
    return [Route(f"{prefix}/{path.name}", _file(path)) for path in files]


def _about(settings: Settings) -> str:
    return json.dumps(
        {
            "version": version("comity"),
            "methods": {name: method_title(name) for name in CORE_METHODS},
            "formats": ["json", *FORMATS],
            "max_bytes": settings.max_bytes,
        }
    )


def _response(reply: Reply) -> Response:
    response = Response(reply.body, media_type=reply.media_type)
    if reply.file_name:
        name = quote(reply.file_name, safe="")
        response.headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{name}"
    return response


async def _refusal(request: Request, error: Exception) -> Response:
    """Every refusal is JSON, in the form of a batch's failed input."""
    if isinstance(error, InputError):
        return _error(422, id=error.name, error=error.problem)
    if isinstance(error, HTTPException):
        response = _error(error.status_code, error=error.detail)
        response.headers.update(error.headers or {})
        return response
    return _error(400, error=str(error))


def _error(status: int, **fields: str) -> Response:
    # JSONResponse would fail on the lone surrogate that a broken id can hold.
    return Response(json.dumps(fields), status, media_type=_JSON)
