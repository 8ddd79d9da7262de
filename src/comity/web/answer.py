"""Answer a request, whether it holds one document or many, by handing each to a worker."""

import json
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from io import BytesIO
from typing import Any

from comity.documents.inputs import RefusedSource, Source
from comity.errors import ComityError, InputError
from comity.reports.digest.items import DigestItem, make_item
from comity.reports.digest.ordering import Digest
from comity.reports.formats import load_format
from comity.reports.formats.html import digest_html
from comity.results import Failure, Row
from comity.runtime.progress import Step
from comity.runtime.workers import OnStep
from comity.web.api import DIGEST_ITEM, VIEW, ApiReply, ApiRequest, Options, Submission
from comity.web.handler import MOST_DOCUMENTS, MOST_UNPACKED_BYTES, Unpack, Unpacked, download
from comity.web.messages import for_page

Run = Callable[..., Any]
"""`WorkerPool.run`, with its time limit."""
_Document = tuple[Source, Row]
"""With what the page sends to open it: its `file`, or None for the text, and its `member` there."""


def answer(asked: Submission, run: Run, on_step: OnStep) -> ApiReply:
    """The result of one document, or the digest of several. `on_step` may raise, to stop it."""
    documents, notes = _unpack(asked, run, on_step)
    further_facts = None
    if asked.text and asked.options.job == "assess" and len(documents) == 1:
        further_facts = asked.typed
    elif asked.text:
        documents.append((asked.text, {"file": None, "member": 1}))
    if asked.member:
        documents = documents[asked.member - 1 : asked.member]
    name = asked.files[0].name if asked.files else "text"
    if not documents:
        raise InputError(name, "it holds no judgment. Give one.")
    if asked.digest or (len(documents) > 1 and asked.options.for_page):
        items = _items(documents, asked.options, run, on_step)
        with closing(Digest(items, asked.options.job, in_memory=True)) as digest:
            return _with_notes(_digest_reply(digest, asked.options), notes, asked)
    if len(documents) > 1:
        raise InputError(name, 'it holds several judgments. Give one, or add "digest": true.')
    request = ApiRequest(documents[0][0], asked.options, further_facts)
    return _with_notes(run(request.source.id, request, on_step=on_step), notes, asked)


def worded(problem: str, options: Options) -> str:
    """A refusal in the words that suit whoever asked."""
    of_account = options.job == "assess" and options.kind != "judgment"
    return for_page(problem, of_account) if options.for_page else problem


def _unpack(asked: Submission, run: Run, on_step: OnStep) -> tuple[list[_Document], list[str]]:
    """The documents in the files, and notes on what they hold besides."""
    if len(asked.files) > 1 and not (asked.digest or asked.options.for_page):
        raise ComityError('several files came. Send one in each request, or add "digest": true.')
    documents: list[_Document] = []
    notes, room = [], MOST_UNPACKED_BYTES
    for index, file in enumerate(asked.files):
        try:
            task = Unpack(file, MOST_DOCUMENTS - len(documents), room)
            unpacked = run(file.name, task, on_step=on_step)
        except InputError as error:
            unpacked = Unpacked([RefusedSource(error.name, error.problem)], 0, [])
        members = enumerate(unpacked.sources, 1)
        documents += ((source, {"file": index, "member": at}) for at, source in members)
        notes += unpacked.notes
        room -= unpacked.size
    return documents, notes


def _items(
    documents: list[_Document], options: Options, run: Run, on_step: OnStep
) -> Iterator[DigestItem]:
    """One at a time, so that other workers stay free, and one worker remembers them all."""
    for position, (source, opener) in enumerate(documents):
        request = ApiRequest(source, replace(options, format=DIGEST_ITEM))
        place = f"Document {position + 1} of {len(documents)}"

        def within(step: Step, place: str = place) -> None:
            on_step(step._replace(label=f"{place}. {step.label}"))

        on_step(Step("Documents read", position, len(documents)))
        try:
            item = run(source.id, request, on_step=within)
        except InputError as error:
            yield make_item(Failure(error.name, worded(error.problem, options)))
        else:
            yield replace(item, row=item.row | opener) if options.format == VIEW else item


def _digest_reply(digest: Digest, options: Options) -> ApiReply:
    name = "text" if options.format == VIEW else options.format  # The page copies it as text.
    format, file = load_format(name, options.job, several=True), BytesIO()
    format.write_digest(digest, file)
    if options.format != VIEW:
        return download(file, format, digest.title)
    rows = (item.row for item in digest.items())  # One that failed cannot be opened.
    places = [None if row["error"] else {k: row[k] for k in ("file", "member")} for row in rows]
    view = {"html": "".join(digest_html(digest)), "text": file.getvalue().decode()}
    return ApiReply(json.dumps(view | {"places": places}).encode())


def _with_notes(reply: ApiReply, notes: list[str], asked: Submission) -> ApiReply:
    if not notes or asked.options.format != VIEW or asked.member:
        return reply
    view = json.loads(reply.body) | {"notes": [worded(note, asked.options) for note in notes]}
    return ApiReply(json.dumps(view).encode())
