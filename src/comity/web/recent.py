"""The documents that the page has lately shown, so that a change of option reads nothing again."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from threading import Lock, Thread
from time import sleep
from typing import Any, cast

from cachetools import TTLCache

from comity.analysis.model import Analyzer
from comity.documents.inputs import Source
from comity.documents.judgment import Judgment
from comity.documents.records import Record
from comity.reports.formats.html import DocumentPane
from comity.runtime.workers import serialize
from comity.summarization.reasons import Prepared, Reasons

KEPT_SECONDS = 600
KEPT_CHARACTERS = 3_000_000

_LEAST_CHARACTERS = 5000  # What a short document counts for, since its analysis too takes room.


class _KeptReasons(Reasons):
    """Keeps what a method prepares, which would take too much room for a whole corpus."""

    @cached_property
    def _prepared(self) -> dict[tuple[object, ...], tuple[Any, tuple[object, ...]]]:
        return {}

    def prepare(self, work: Callable[..., Prepared], *models: object) -> Prepared:
        key = (work, *map(id, models))
        if key not in self._prepared:
            self._prepared[key] = work(self, *models), models  # An id is its own only while held.
        return cast(Prepared, self._prepared[key][0])


class ReadDocument:
    """A document as it was read and, once a brief has needed that, as it was analysed."""

    def __init__(self, record: Record, key: str | None = None) -> None:
        self.record, self.key = record, key
        self._reasons: dict[bool, Reasons] = {}

    @cached_property
    def pane(self) -> DocumentPane:
        """Its paragraphs as the page shows them."""
        return DocumentPane(self.record.judgment)

    def reasons(self, judgment: Judgment, analyzer: Analyzer, *, past_cover: bool) -> Reasons:
        """What `Reasons` gives, made once for the default method and once for all others."""
        if past_cover not in self._reasons:
            self._reasons[past_cover] = _KeptReasons(judgment, analyzer, past_cover=past_cover)
        return self._reasons[past_cover]


class RecentDocuments:
    """In memory only. Each is forgotten `seconds` after its last use, or to make room."""

    def __init__(self, seconds: float = KEPT_SECONDS, characters: int = KEPT_CHARACTERS) -> None:
        self._documents: TTLCache[str | None, ReadDocument] = TTLCache(
            characters, seconds, getsizeof=_size
        )
        self._lock = Lock()
        Thread(target=self._expire, args=(seconds / 20,), daemon=True).start()

    def find(self, key: str) -> ReadDocument | None:
        """The document that was kept under this key, whose time starts again."""
        with self._lock:
            if document := self._documents.get(key):
                self._documents[key] = document
            return document

    def keep(self, document: ReadDocument) -> None:
        """Keep `document`, unless it alone is over the limit."""
        with self._lock, suppress(ValueError):
            self._documents[document.key] = document

    def _expire(self, pause: float) -> None:
        # By itself the cache frees what has expired only when it is next used.
        while True:
            sleep(pause)
            with self._lock:
                self._documents.expire()


def source_key(source: Source) -> str:
    """Equal only for the same name and contents, so that only their holder can know it."""
    return sha256(serialize(source.id, source)).hexdigest()


def _size(document: ReadDocument) -> int:
    paragraphs = document.record.judgment.paragraphs
    return max(sum(len(paragraph.text) for paragraph in paragraphs), _LEAST_CHARACTERS)
