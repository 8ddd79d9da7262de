"""Take a request's fields, in memory and within the size limit."""

import sys
from collections.abc import AsyncGenerator
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import Request

from comity.documents.json_lines import parse_object
from comity.errors import ComityError, InputError
from comity.web.api import Upload

_MOST_PARTS = 20


class _FormInMemory(MultiPartParser):
    spool_max_size = sys.maxsize  # Starlette would move a file of over 1 MB to the disk.


async def read_fields(request: Request, max_bytes: int) -> dict[str, Any]:
    """The query's fields, and the body's. That is a form, a JSON object, or else the file."""
    fields: dict[str, Any] = dict(request.query_params)
    kind = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    chunks = _limited(request, max_bytes)
    if kind == "multipart/form-data":
        return fields | await _form(request, chunks, max_bytes)
    body = b"".join([chunk async for chunk in chunks])
    if kind == "application/json":
        text = body.decode(errors="surrogateescape")
        try:
            return fields | await run_in_threadpool(parse_object, text, "the request")
        except InputError as error:  # The request is at fault, and no document.
            raise ComityError(str(error)) from error
    return fields | {"file": Upload("document", body)} if body else fields


async def _limited(request: Request, max_bytes: int) -> AsyncGenerator[bytes, None]:
    """Count what arrives, since a body that is sent in chunks declares no length."""
    refusal = HTTPException(
        413,
        f"the upload is over {max_bytes / 1e6:g} MB, this server's limit. "
        "Start it with a higher --max-size, or use the command line.",
    )
    if int(request.headers.get("content-length", 0)) > max_bytes:
        raise refusal
    size = 0
    async for chunk in request.stream():
        size += len(chunk)
        if size > max_bytes:
            raise refusal
        yield chunk


async def _form(
    request: Request, chunks: AsyncGenerator[bytes, None], max_bytes: int
) -> dict[str, str | Upload]:
    parser = _FormInMemory(
        request.headers,
        chunks,
        max_files=_MOST_PARTS,
        max_fields=_MOST_PARTS,
        max_part_size=max_bytes,
    )
    try:
        form = await parser.parse()
    except (MultiPartException, ValueError) as error:
        raise ComityError(f"the form cannot be read: {error}") from error
    fields: dict[str, str | Upload] = {}
    for name, value in form.multi_items():
        if name in fields:
            raise ComityError(f"the form has {name!r:.40} twice. Send one in each request.")
        if isinstance(value, UploadFile):
            fields[name] = Upload(value.filename or name, await value.read())
            await value.close()
        else:
            fields[name] = value
    return fields
