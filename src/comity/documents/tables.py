"""A table of cases or clients: the row that names its columns, and a record for each row below."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

from comity.errors import InputError
from comity.text.patterns import lazy_pattern

Row = Sequence[str]

SAMPLE_ROWS = 40
"""How many rows, not counting blank ones, decide where the header and the text are."""

# Each list of names has the best first.
_RECORD_FIELDS = ("text", "facts")
_TEXT_NAME = lazy_pattern(
    r"(?:(?:the|full|case|client|clients|client s|judge?ment|opinion|decision|statement of) )*"
    r"(?:full)?(?:text|facts|judge?ment|opinion|decision|body|contents?|account|statement"
    r"|narrative|story|testimony|description|complaint|what happened)"
)
_ID_NAMES = (
    "id",
    ".* id|(?:case|client|doc|document|file)id|identifier",
    "(?:.* )?ref(?:erence)?(?: no| number)?|(?:case|client|file|application) (?:no|number)",
    "(?:neutral )?citation",
    "(?:(?:case|client|file|full) ?)?(?:name|title)|case|client|applicant|file",
    "no|number",
)
# The average words in a column's cells that make it text. A case's name has fewer.
_WORDS_IF_NAMED, _WORDS_IF_UNNAMED = 4, 12
_MOST_WORDS_IN_A_NAME = 8
_EXCEL_CELL = 32_767


class NoTextColumnError(InputError):
    """A table holds no judgments or accounts at all, as a list of codes does not."""


def is_blank(row: Row) -> bool:
    """Whether no cell of the row holds anything."""
    return not any(map(str.strip, row))


def is_column_name(cell: str) -> bool:
    """Whether the cell is a usual name for the column of text, or is "id"."""
    return _label(cell) == "id" or bool(_TEXT_NAME.fullmatch(_label(cell)))


def find_header(rows: Sequence[Row]) -> int:
    """Which of a table's first rows names its columns. Those above it are titles."""
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows]
    # A title stands alone in its row.
    wide = [at for at, count in enumerate(filled) if count >= min(2, max(filled))]
    for at in wide:
        if any(map(is_column_name, rows[at])):
            return at
        if filled[at] == max(filled) and any(_words(c) >= _WORDS_IF_UNNAMED for c in rows[at]):
            break  # The records have begun, and one of them may say "Judgment".
    named = (at for at, row in enumerate(rows) if any(_label(c) in _RECORD_FIELDS for c in row))
    return next(chain(named, (at for at in wide if 3 * filled[at] > 2 * max(filled))))


def table_records(
    rows: Iterator[Row], name: str, tell: Callable[[str], None]
) -> Iterator[tuple[str, dict[str, str]] | InputError]:
    """For each row below the header, its place and its record's fields, or why it has none.

    A place is `name` and the number that a spreadsheet gives the row. A table whose column of
    text is in doubt is refused whole. `tell` hears of other columns of text, which are not read.
    """
    numbered = ((number, row) for number, row in enumerate(rows, 1) if not is_blank(row))
    first = list(islice(numbered, SAMPLE_ROWS))
    if not first:
        raise NoTextColumnError(name, "it is empty. Give a row of column names, and a row a case.")
    at = find_header([row for _, row in first])
    header = [cell.strip() for cell in first[at][1]]
    below = first[at + 1 :]
    if not below:
        raise NoTextColumnError(name, "it has one row. Give column names, and then a row a case.")
    columns = _choose_columns(header, [row for _, row in below], name, tell)
    for number, row in chain(below, numbered):
        if list(map(str.strip, row)) == header:
            continue  # Tables that were joined end to end repeat it.
        place = f"{name}:{number}"
        fields = {key: row[at].strip() if at < len(row) else "" for key, at in columns.items()}
        if not is_blank(row[len(header) :]):
            problem = "the row has more cells than the header. Put its text in quotation marks."
        elif not fields["text"]:
            problem = f'its "{header[columns["text"]]}" cell is empty. Fill it, or delete the row.'
        elif len(row[columns["text"]]) == _EXCEL_CELL:
            problem = "its text was cut short by Excel's limit for a cell. Give it as a file."
        else:
            yield place, fields
            continue
        yield InputError(fields.get("id") or place, problem)


def _choose_columns(
    header: Row, rows: Sequence[Row], name: str, tell: Callable[[str], None]
) -> dict[str, int]:
    """The position of the text, and of the id and the budget if there are any."""
    labels = list(map(_label, header))
    words = [_mean_words(rows, at) for at in range(len(header))]
    long = [at for at, mean in enumerate(words) if mean >= _WORDS_IF_UNNAMED]
    named = [
        at
        for at, label in enumerate(labels)
        if _TEXT_NAME.fullmatch(label) and words[at] >= _WORDS_IF_NAMED
    ]
    exact = ([at for at in named if labels[at] == field] for field in _RECORD_FIELDS)
    # "Decision", with "The appeal was dismissed", is not the text if a far longer column is.
    likely = [at for at in named if at in long] or sorted({*named, *long})
    brief = [at for at, label in enumerate(labels) if label in _RECORD_FIELDS]
    chosen = next(filter(None, chain(exact, [likely, brief])), [])
    remedy = 'Put "text" at the head of the one column to read.'
    if not chosen:
        problem = f"none of its columns ({_names(header, range(len(header)))}) holds text."
        raise NoTextColumnError(name, f"{problem} {remedy}")
    if any(_words(header[at]) > _MOST_WORDS_IN_A_NAME and "?" not in header[at] for at in chosen):
        raise InputError(name, f"it has no row of column names above its text. {remedy}")
    if len(chosen) > 1:
        problem = f"it has several columns of text ({_names(header, chosen)})."
        raise InputError(name, f"{problem} {remedy}")
    if others := [at for at in long if at not in chosen]:
        tell(f"{name}: the column {_names(header, chosen)} is read, not {_names(header, others)}.")
    ids = (
        at
        for pattern in _ID_NAMES
        for at, label in enumerate(labels)
        if re.fullmatch(pattern, label)
    )
    budget = labels.index("words") if "words" in labels else None
    found = {"text": chosen[0], "id": next(ids, None), "words": budget}
    return {key: at for key, at in found.items() if at is not None}


def _label(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", cell[:100].lower()))


def _words(cell: str) -> int:
    return len(cell[:1000].split())


def _mean_words(rows: Sequence[Row], column: int) -> float:
    counts = [count for row in rows if column < len(row) and (count := _words(row[column]))]
    return sum(counts) / max(len(counts), 1)


def _names(header: Row, columns: Sequence[int]) -> str:
    names = [f'"{header[at][:40]}"' if header[at] else f"column {at + 1}" for at in columns[:8]]
    return ", ".join(names) + (", ..." if columns[8:] else "")
