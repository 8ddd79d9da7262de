"""The routes of the page and the API."""

import json
from asyncio import Semaphore, to_thread
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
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
from comity.reports.formats import JobName, format_class
from comity.reports.formats.html import STYLE_SHEET
from comity.runtime.workers import WorkerPool
from comity.summarization.registry import CORE_METHODS, method_title
from comity.web.api import API_FORMATS, VIEW, ApiReply, ApiRequest, parse_request
from comity.web.guard import SameOriginGuard
from comity.web.uploads import read_fields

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
_JOBS: tuple[JobName, ...] = ("read", "summarize", "assess")


@dataclass(frozen=True, slots=True, kw_only=True)
class ServerLimits:
    """What whoever starts the server decides, and a request cannot change."""

    hosts: tuple[str, ...]
    """Names by which the server may be reached, besides those of the loopback."""
    max_bytes: int
    timeout: int
    """The seconds that one document may take."""
    jobs: int


def create_app(workers: WorkerPool[ApiRequest, ApiReply], limits: ServerLimits) -> ASGIApp:
    """The page and the API, as an application that hands each document to `workers`."""
    turns = Semaphore(limits.jobs)

    async def answer(job: JobName, format: str | None, request: Request) -> Response:
        asked = parse_request(job, await read_fields(request, limits.max_bytes))
        asked = replace(asked, format=format or asked.format)
        async with turns:
            # The page drops a request that a later one outdates.
            if await request.is_disconnected():
                raise ClientDisconnect
            reply = await to_thread(workers.run, asked.id, asked, limits.timeout)
        response = Response(reply.body, media_type=reply.media_type)
        if reply.file_name:
            name = quote(reply.file_name, safe="")
            response.headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{name}"
        return response

    routes = [
        Route("/", _file(_STATIC / "index.html")),
        Route("/report.css", _fixed(STYLE_SHEET, "text/css")),
        *_folder("/static", _STATIC),
        *_folder("/samples", _PACKAGE / "samples"),
        Route("/api", _fixed(_about(limits), _JSON)),
        *(Route(f"/api/{j}", partial(answer, j, None), methods=["POST"]) for j in _JOBS),
        *(Route(f"/view/{j}", partial(answer, j, VIEW), methods=["POST"]) for j in _JOBS[1:]),
    ]
    handlers = dict.fromkeys((ComityError, HTTPException, ClientDisconnect), _refusal)
    return SameOriginGuard(Starlette(routes=routes, exception_handlers=handlers), limits.hosts)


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


def _about(limits: ServerLimits) -> str:
    menu = sorted(API_FORMATS, key=lambda name: format_class(name).menu_position)
    return json.dumps(
        {
            "version": version("comity"),
            "methods": {name: method_title(name) for name in CORE_METHODS},
            "formats": API_FORMATS,
            "downloads": {name: format_class(name).label for name in menu},
            "max_bytes": limits.max_bytes,
        }
    )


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
