"""The routes of the page and the API."""

import json
from asyncio import Semaphore, ensure_future, to_thread
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from secrets import token_hex
from typing import Any
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

import comity
from comity.errors import ComityError, InputError
from comity.reports.formats import JobName, format_class
from comity.reports.formats.html import STYLE_SHEET
from comity.runtime.progress import Step
from comity.runtime.workers import WorkerPool
from comity.summarization.registry import CORE_METHODS, method_title
from comity.web.answer import answer, worded
from comity.web.api import API_FORMATS, ApiReply, Options, Submission, parse_request
from comity.web.guard import SameOriginGuard
from comity.web.uploads import read_fields

_JSON = "application/json"
_PACKAGE = Path(__file__).parents[1]
# Not from `mimetypes`, which on Windows may call a script plain text and so stop it from loading.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}
_JOBS: tuple[JobName, ...] = ("read", "summarize", "assess")


@dataclass(frozen=True, slots=True)
class ServerSettings:
    """What whoever starts the server decides, and a request cannot change."""

    hosts: tuple[str, ...]
    """Names by which the server may be reached, besides those of the loopback."""
    max_bytes: int
    timeout: int
    """The seconds that one document may take."""
    jobs: int
    summarizer: Path | None = None
    assessor: Path | None = None


def create_app(workers: WorkerPool[Any, Any], settings: ServerSettings) -> ASGIApp:
    """The page and the API, as an application that hands each document to `workers`."""
    turns = Semaphore(settings.jobs)
    steps: dict[str, Step] = {}
    """How far each scan or digest has been read, by the ticket that its request made up."""

    async def progress(request: Request) -> Response:
        step = steps.get(request.path_params["ticket"])
        return Response(json.dumps(step and step._asdict()), media_type=_JSON)

    async def work(asked: Submission, request: Request) -> ApiReply:
        """Stop at the next page or document once the sender has gone, as it does on Cancel."""
        ticket = request.headers.get("Comity-Ticket") or token_hex()
        gone = ensure_future(request.receive())  # The body is read, so only its end can follow.

        def on_step(step: Step) -> None:
            if gone.done():
                raise ClientDisconnect
            steps[ticket] = step

        try:
            async with turns:
                if gone.done():
                    raise ClientDisconnect
                run = partial(workers.run, seconds=settings.timeout)
                return await to_thread(answer, asked, run, on_step)
        finally:
            gone.cancel()
            steps.pop(ticket, None)

    async def respond(job: JobName, by_page: bool, request: Request) -> Response:
        options = Options(job, for_page=by_page)
        try:
            asked = parse_request(job, await read_fields(request, settings.max_bytes), by_page)
            options = asked.options
            reply = await work(asked, request)
        except (ComityError, HTTPException) as error:
            return await _refusal(request, error, partial(worded, options=options))
        response = Response(reply.body, media_type=reply.media_type)
        if reply.file_name:
            name = quote(reply.file_name, safe="")
            response.headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{name}"
        return response

    routes = [
        *(Route(f"/view/{j}", partial(respond, j, True), methods=["POST"]) for j in _JOBS[1:]),
        *(Route(f"/api/{j}", partial(respond, j, False), methods=["POST"]) for j in _JOBS),
        Route("/progress/{ticket}", progress),
        *_file_routes(),
        _fixed_route("/report.css", STYLE_SHEET, "text/css"),
        _fixed_route("/api", _about(settings), _JSON),
    ]
    handlers = dict.fromkeys((HTTPException, ClientDisconnect), _refusal)
    return SameOriginGuard(Starlette(routes=routes, exception_handlers=handlers), settings.hosts)


def _fixed_route(path: str, content: str, media_type: str) -> Route:
    return Route(path, Response(content, media_type=media_type), methods=["GET"])


def _file_routes() -> Iterator[Route]:
    """A route for each file, so that no request ever names a path."""
    for file in (*(_PACKAGE / "web" / "static").iterdir(), *(_PACKAGE / "samples").iterdir()):
        if file.suffix in _MEDIA_TYPES:
            path = "/" if file.name == "index.html" else f"/{file.parent.name}/{file.name}"
            yield _fixed_route(path, file.read_text(encoding="utf-8"), _MEDIA_TYPES[file.suffix])


def _about(settings: ServerSettings) -> str:
    menu = sorted(API_FORMATS, key=lambda name: format_class(name).menu_position)
    return json.dumps(
        {
            "version": comity.__version__,
            "methods": {name: method_title(name) for name in CORE_METHODS},
            "formats": API_FORMATS,
            "downloads": {name: format_class(name).label for name in menu},
            "max_bytes": settings.max_bytes,
            "own_assessor": settings.assessor is not None,
        }
    )


async def _refusal(
    request: Request, error: Exception, word: Callable[[str], str] = str
) -> Response:
    """Every refusal is JSON, in the form of a batch's failed input."""
    status, fields, headers = 400, {"error": str(error)}, None
    if isinstance(error, InputError):
        status, fields = 422, {"id": error.name, "error": error.problem}
    elif isinstance(error, HTTPException):
        status, fields, headers = error.status_code, {"error": error.detail}, error.headers
    fields["error"] = word(fields["error"])
    # JSONResponse would fail on the lone surrogate that a broken id can hold.
    return Response(json.dumps(fields), status, headers, _JSON)
