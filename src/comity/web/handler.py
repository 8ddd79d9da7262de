"""What a worker process does for the server: unpack an upload, or answer for one document."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path, PurePosixPath
from time import monotonic
from typing import Any

from comity.assessment.assess import load_assessor
from comity.assessment.instruments import Instrument
from comity.assessment.provisions import name_provisions, parse_provisions
from comity.documents.facts import find_facts
from comity.documents.inputs import Source, sources_in
from comity.documents.records import Record, read_facts, with_sentences
from comity.documents.sentences import split_sentences
from comity.errors import InputError
from comity.reports.digest.items import DigestItem, make_item
from comity.reports.formats import OutputFormat, load_format
from comity.reports.formats.html import replacements, side_by_side
from comity.reports.report import clipboard_text, make_report
from comity.reports.terminal import one_line
from comity.runtime.worker_process import Handler
from comity.runtime.workers import serialize
from comity.summarization.brief import Brief
from comity.summarization.registry import DEFAULT
from comity.summarization.summarize import load_summarizer
from comity.web.api import DIGEST_ITEM, VIEW, ApiReply, ApiRequest, Options, Upload
from comity.web.messages import for_page
from comity.web.recent import ReadDocument, RecentDocuments, source_key

MOST_DOCUMENTS = 500
MOST_UNPACKED_BYTES = 200_000_000
"""A request's documents are all held in memory, so these bound both their count and their size."""

_DEFAULT_WORDS = 300
_SLOW_SECONDS = 2
"""A client's document is kept only if it took so long to read, as a scan does."""


@dataclass(frozen=True, slots=True)
class Unpack:
    """A file to unpack, and how many more documents and bytes there is room for."""

    file: Upload
    documents: int
    size: int


@dataclass(frozen=True, slots=True)
class Unpacked:
    """A file's documents, their size in bytes, and a line about each thing that was left out."""

    sources: list[Source]
    size: int
    notes: list[str]


def load_handler(summarizer: Path | None, assessor: Path | None) -> Handler[Any, Any]:
    """In a worker, where a bad file harms nothing else: the function that answers a request.

    An `Unpack` gives `Unpacked`, and an `ApiRequest` an `ApiReply` or a `DigestItem`.
    """
    split_sentences("This loads the splitter.")
    recent = RecentDocuments()

    def handle(request: Unpack | ApiRequest, lift_time_limit: Callable[[], None]) -> object:
        if isinstance(request, Unpack):
            return _unpack(request)
        options = request.options
        provisions = _provisions(options.provisions)  # Before a scan is read: they may be refused.
        document, kind = _read(request, recent), options.kind
        if request.further_facts:
            document, kind = _with_further_facts(document, request.further_facts, kind)
        judgment = document.record.judgment
        if options.job == "summarize":
            return _reply(options, _summarize(document, options, summarizer), document)
        if options.job == "assess":
            assess = load_assessor(options.instrument, provisions, assessor, kind)
            return _reply(options, assess(judgment), document)
        return _reply(options, judgment, document)

    return handle


def _unpack(request: Unpack) -> Unpacked:
    name, size = request.file.name, 0
    sources: list[Source] = []
    notes: list[str] = []
    for source in sources_in(request.file.data, name, notes.append):
        sources.append(source)
        size += len(serialize(name, source))
        if len(sources) > request.documents or size > request.size:
            raise InputError(
                name,
                f"with it there are over {MOST_DOCUMENTS} documents, or "
                f"{MOST_UNPACKED_BYTES / 1e6:g} MB unpacked. Give fewer at a time.",
            )
    return Unpacked(sources, size, notes)


def _read(request: ApiRequest, recent: RecentDocuments) -> ReadDocument:
    """The document, which is not read again if the page has lately shown it."""
    if not request.options.for_page:
        return ReadDocument(request.source.load())
    key = request.options.shown or source_key(request.source)
    if document := recent.find(key):
        return document
    started, record = monotonic(), request.source.load()
    warnings = tuple(for_page(warning) for warning in record.judgment.warnings)
    record = replace(record, unsplit=replace(record.judgment, warnings=warnings))
    document = ReadDocument(record, key)
    if request.options.job == "summarize" or monotonic() - started > _SLOW_SECONDS:
        recent.keep(document)
    return document


def _summarize(document: ReadDocument, options: Options, model: Path | None) -> Brief:
    model = model if options.method == DEFAULT else None
    summarizer = load_summarizer(options.method, model, options.about, document.reasons)
    judgment, words = document.record.judgment, options.words or document.record.words
    return summarizer(judgment, words or _DEFAULT_WORDS)


def _provisions(given: Upload | str | None) -> Instrument | None:
    if given is None:
        return None
    if isinstance(given, str):
        return name_provisions(parse_provisions(given), "provisions given by the user")
    return name_provisions(parse_provisions(given.data, given.name), f"provisions in {given.name}")


def _with_further_facts(
    document: ReadDocument, text: str, kind: str | None
) -> tuple[ReadDocument, str]:
    """The document with `text` after its last fact, and its kind, which `text` must not sway."""
    judgment = document.record.judgment
    indexes, paragraphs = find_facts(judgment, kind).indexes, judgment.paragraphs
    last, end = paragraphs[indexes[-1]], indexes[-1] + 1
    lines = [" ".join(line.split()) for line in text.replace("\r\n", "\n").split("\n\n")]
    further = (
        replace(one, number=None, part=last.part, opinion=last.opinion, section=last.section)
        for one in with_sentences(read_facts(lines, judgment.id)).paragraphs
        if one.text
    )
    joined = replace(
        judgment,
        id=f"{judgment.id}, with further facts",
        paragraphs=(*paragraphs[:end], *further, *paragraphs[end:]),
    )
    is_all_facts = len(indexes) == len(paragraphs)
    return ReadDocument(Record(joined)), "account" if is_all_facts else "judgment"


def _reply(options: Options, result: Any, document: ReadDocument) -> ApiReply | DigestItem:
    judgment = document.record.judgment
    if options.format == DIGEST_ITEM:
        return make_item(result, judgment)
    if options.format == VIEW:
        report, pane = make_report(result), document.pane
        view = {"text": clipboard_text(report)}
        if options.job == "summarize" and document.key:
            view["key"] = document.key
        if options.shown:
            view["replacements"] = replacements(report, pane, options.job)
        else:
            view["html"] = side_by_side(report, pane, options.job)
        return ApiReply(json.dumps(view).encode())
    format, file = load_format(options.format, options.job), BytesIO()
    format.write([format.fragment(result, judgment)], file)
    if options.job == "read":
        return ApiReply(file.getvalue(), format.media_type)
    stem = _file_stem(getattr(result, "title", None) or result.id)
    product = "brief" if options.job == "summarize" else "assessment"
    return download(file, format, f"{stem} - {product}")


def download(file: BytesIO, format: OutputFormat, stem: str) -> ApiReply:
    """The reply that has a browser save `file`."""
    return ApiReply(file.getvalue(), format.media_type, stem + format.suffixes[0])


def _file_stem(id: str) -> str:
    """An id, which may be a path or a citation, as a file's name that any system accepts."""
    name = one_line(id)
    suffix = PurePosixPath(name).suffix
    stem = name.removesuffix(suffix) if suffix[1:].isalpha() else name
    return "".join("-" if c in '\\/:*?"<>|' else c for c in stem)[:80].strip(" .-") or "Comity"
