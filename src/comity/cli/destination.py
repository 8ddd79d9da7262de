"""What `--out` implies about the format, and keeping results and inputs apart."""

import os
import stat
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from comity.batch.journal import journal_path
from comity.cli.options import Format, PlainFormat
from comity.errors import ComityError

_SUFFIXES = {
    ".txt": Format.text,
    ".json": Format.json,
    ".jsonl": Format.jsonl,
    ".ndjson": Format.jsonl,
    ".md": Format.markdown,
    ".markdown": Format.markdown,
    ".html": Format.html,
    ".htm": Format.html,
    ".docx": Format.docx,
    ".csv": Format.csv,
}
# Plain text under one of these names would be a file that no program opens.
_NOT_WRITTEN = {".pdf", ".doc", ".odt", ".rtf", ".xls", ".xlsx", ".gz", ".bz2", ".xz", ".zip"}

FileIdentity = tuple[int, int]


def choose_format(
    format: Format | PlainFormat | None, out: Path | None, *, reports: bool
) -> Format:
    """The format that was asked for, or else the one that `out` implies."""
    if format is not None:
        if format == Format.docx and out is None and sys.stdout.isatty():
            raise ComityError("a Word file cannot go to the screen. Add --out NAME.docx.")
        return Format(format)
    suffix = "" if out is None else out.suffix.lower()
    offered = {
        end: kind for end, kind in _SUFFIXES.items() if reports or kind in PlainFormat.__members__
    }
    if suffix in _NOT_WRITTEN or suffix in _SUFFIXES.keys() - offered:
        raise ComityError(
            f"{out}: this command does not write {suffix} files. "
            f"End the name in one of {', '.join(offered)}."
        )
    return offered.get(suffix, Format.text)


def refuse_to_overwrite(out: Path, inputs: Iterable[Path], model: Path | None) -> None:
    """Refuse an `out` that is an input, under whatever name or link."""
    if model is not None and out.resolve().is_relative_to(model.resolve()):
        raise ComityError(f"{out}: --out is in the model's folder. Write the results elsewhere.")
    target = _identity(out)
    for path in inputs:
        if str(path) == "-":
            clash = target is not None and target == _identity(sys.stdin)
        elif os.path.isdir(path):  # noqa: PTH112 (never raises)
            # Results of ours may stand in an input folder, since they are passed over.
            foreign = target is not None and not _holds_results(out)
            clash = foreign and target in map(_identity, _files_under(path))
        elif target is None:
            clash = os.path.realpath(path) == os.path.realpath(out)
        else:
            clash = target == _identity(path)
        if clash:
            raise ComityError(f"{out}: --out is among the inputs. Write the results elsewhere.")


def skip_results(out: Path | None, tell: Callable[[str], None]) -> Callable[[Path], bool]:
    """A test for the files in an input folder that are Comity's results, and no judgments."""
    own_path = None if out is None else os.path.realpath(out)
    redirected = _identity(sys.stdout)

    def skip(path: Path) -> bool:
        if os.path.realpath(path) == own_path or (redirected and redirected == _identity(path)):
            return True
        if found := _holds_results(path):
            tell(f"{path}: passed over, since Comity wrote it. To read it, name it as an input.")
        return found

    return skip


def _holds_results(path: Path) -> bool:
    return os.path.exists(journal_path(Path(os.path.realpath(path))))  # noqa: PTH110 (never raises)


def _files_under(folder: Path) -> Iterator[Path]:
    return (Path(parent, name) for parent, _, names in os.walk(folder) for name in names)


def _identity(file: Path | IO[Any]) -> FileIdentity | None:
    """What two names of one regular file have in common."""
    with suppress(OSError, ValueError):
        status = file.stat() if isinstance(file, Path) else os.fstat(file.fileno())
        if stat.S_ISREG(status.st_mode):
            return status.st_dev, status.st_ino
    return None
