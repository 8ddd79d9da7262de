"""Put a digest's items in order, and find copies, in memory that does not grow with them."""

import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, starmap

from comity.reports.digest.items import DigestItem
from comity.reports.digest.same_case import is_same_case, plain_words
from comity.reports.formats import JobName
from comity.reports.outline import Entry
from comity.reports.report import NO_RESULT
from comity.reports.terminal import one_line
from comity.results import Row

_NO_COURT = "Court not stated"
_MOST_COMPARED = 20
"""Of the cases that share a key, as those of a volume that has no page numbers yet do."""
# The copies of a case share `first`, the position of the earliest, and one of them is `listed`.
_SCHEMA = """
CREATE TABLE items (
    position INTEGER PRIMARY KEY, first INTEGER, listed INTEGER,
    section TEXT, rank TEXT, id TEXT, item TEXT
);
CREATE INDEX copies ON items (first, listed);
CREATE TABLE keys (key TEXT, first INTEGER, PRIMARY KEY (key, first)) WITHOUT ROWID;
"""


@dataclass(frozen=True, slots=True)
class Listing:
    """An item in its place, in the words that every document shows."""

    number: int
    id: str
    title: str
    gist: str
    """What follows the title in the contents."""
    particulars: str
    lines: list[Entry]


class Digest:
    """The items, `in_memory` or in a file that has no name, and so ends with the process."""

    def __init__(self, items: Iterable[DigestItem], job: JobName, in_memory: bool = False) -> None:
        self.job = job
        self._db = sqlite3.connect(":memory:" if in_memory else "")
        self._db.execute(f"PRAGMA temp_store = {'MEMORY' if in_memory else 'FILE'}")
        self._db.executescript(_SCHEMA)
        self._about: str | None = None
        self._caveats: dict[str, None] = {}
        self._inputs = self._failed = self._copies = 0
        for item in items:
            self._add(item)

    def close(self) -> None:
        """Delete the items."""
        self._db.close()

    @property
    def title(self) -> str:
        """Such as "Digest of 30 cases"."""
        count = self._inputs - self._failed - self._copies
        return f"Digest of {_count(count, 'case' if self.job == 'summarize' else 'assessment')}"

    @property
    def remarks(self) -> list[str]:
        """What a reader must know of the whole."""
        remarks = [
            self._about and f"About “{self._about}”, the most relevant first.",
            self._copies and f"{_count(self._copies, 'input')} repeated a case, listed once.",
            self._failed and f"{_count(self._failed, 'input')} gave no result: see the end.",
        ]
        return [remark for remark in (*remarks, *self._caveats) if remark]

    def items(self, *, copies: bool = False) -> Iterator[DigestItem]:
        """By court and date, or by relevance; clients as they came; failed inputs last.

        The listed copy of a case names the others in `also_in`. With `copies` they come too, and
        each names that one.
        """
        query = """
            SELECT first, listed, item FROM items WHERE listed OR ?
            ORDER BY section, rank, first, position
        """
        others = "SELECT id FROM items WHERE first = ? AND listed = ? ORDER BY position"
        for first, listed, text in self._db.execute(query, (copies,)):
            item = DigestItem.from_json(text)
            if also_in := "; ".join(id for [id] in self._db.execute(others, (first, not listed))):
                item.row["also_in"] = also_in
            yield item

    def rows(self) -> Iterator[Row]:
        """For a table: a row for each input."""
        return (item.row for item in self.items(copies=True))

    def sections(self) -> Iterator[tuple[str, Iterator[Listing]]]:
        """Each heading, with its listings. It can be called again, as for the contents."""
        headings: dict[str, str] = {}

        def heading(numbered: tuple[int, DigestItem]) -> str:
            """However a court's name is spelt, its first spelling heads its section."""
            return headings.setdefault(*self._section(numbered[1]))

        for name, group in groupby(enumerate(self.items(), 1), heading):
            yield name, starmap(_listing, group)

    def _section(self, item: DigestItem) -> tuple[str, str]:
        """What the item's section is sorted by, and its heading."""
        if item.cell("error"):
            return "3", NO_RESULT
        if item.about:
            return (
                ("1", "On the question") if item.is_relevant else ("2", "Nothing on the question")
            )
        name = item.section or ""
        words = " ".join(plain_words(name)).removeprefix("the ")
        return (f"1{words}", name) if words else ("2", _NO_COURT)

    def _add(self, item: DigestItem) -> None:
        self._inputs += 1
        self._failed += bool(item.cell("error"))
        self._about = self._about or item.about
        if item.caveat:
            self._caveats[item.caveat] = None
        first, listed = self._inputs, True
        if found := self._find_copy(item):
            first, earlier = found
            if listed := _missing_particulars(item) < _missing_particulars(earlier):
                self._db.execute("UPDATE items SET listed = 0 WHERE first = ?", (first,))
            self._copies += 1
        rank = f"{1 - float(item.row.get('relevance') or 0):.4f} {item.cell('date') or '?'}"
        place = one_line(self._section(item)[0]), rank  # Both sort as text, an unknown date last.
        values = self._inputs, first, listed, *place, one_line(item.cell("id")), item.to_json()
        self._db.execute("INSERT INTO items VALUES (?, ?, ?, ?, ?, ?, ?)", values)
        keys = item.identity.keys if item.identity else []
        self._db.executemany("REPLACE INTO keys VALUES (?, ?)", ((key, first) for key in keys))

    def _find_copy(self, item: DigestItem) -> tuple[int, DigestItem] | None:
        if item.identity is None:
            return None
        query = """
            SELECT first, item FROM keys JOIN items USING (first)
            WHERE key = ? AND listed = 1 LIMIT ?
        """
        for key in item.identity.keys:
            for first, text in self._db.execute(query, (key, _MOST_COMPARED)).fetchall():
                earlier = DigestItem.from_json(text)
                if len({earlier.cell("result"), item.cell("result")} - {""}) > 1:
                    continue
                if earlier.identity and is_same_case(earlier.identity, item.identity):
                    return first, earlier
        return None


def _missing_particulars(item: DigestItem) -> int:
    return sum(not item.cell(column) for column in ("title", "citation", "court", "date"))


def _listing(number: int, item: DigestItem) -> Listing:
    is_case = "court" in item.row
    title = item.cell("title") if is_case else ""
    relevance = item.about and f"relevance {item.row['relevance']:.2f}"
    known = item.cell("citation"), item.cell("court"), item.cell("date"), relevance
    files = [item.cell("id"), *filter(None, [item.cell("also_in")])]
    source = Entry("; ".join(files), "Sources" if len(files) > 1 else "Source")
    return Listing(
        number=number,
        id=item.cell("id"),
        title=title or item.cell("id"),
        gist=" · ".join(filter(None, (item.cell("citation") or item.cell("date"), item.gist))),
        particulars=" · ".join(filter(None, known)) if is_case else item.cell("read"),
        lines=item.lines + [source] * bool(title or len(files) > 1),
    )


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
