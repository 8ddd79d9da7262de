"""Judgments with reference summaries: JSON Lines, or UK-Abs and IN-Abs as they are published."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, get_args

from comity.documents.formats.plain import decode
from comity.documents.json_lines import read_json_lines
from comity.documents.read import load_bytes
from comity.errors import InputError

Split = Literal["train", "test"]
Report = Callable[[str], None]

_FORM = 'Write {"id": ..., "text": ..., "summaries": [...]} on each line.'
_RUN = 12
"""Words. Two judgments share a run this long only where they quote or use a set formula."""
_SAMPLES = 50
_COPIED_SHARE = 0.8


@dataclass(frozen=True, slots=True)
class SummarizedCase:
    """A judgment's text, with any reference summaries."""

    id: str
    text: str
    summaries: tuple[str, ...]
    segments: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The summary's parts by name, where it is divided, as in the test split of UK-Abs."""

    @property
    def words(self) -> int:
        """The mean length of its summaries."""
        return mean_words(self.summaries)


@contextmanager
def leaving_out(report: Report) -> Iterator[None]:
    """If the block cannot read its input, tell `report` and go on."""
    try:
        yield
    except InputError as error:
        report(f"{error.name}: left out, since {error.problem}")


def mean_words(summaries: Sequence[str]) -> int:
    """The summaries' mean length in words, or 0 if there are none."""
    return round(sum(len(summary.split()) for summary in summaries) / max(len(summaries), 1))


def read_summary_corpus(path: Path, split: Split, report: Report) -> list[SummarizedCase]:
    """The cases of a file or of one split's folder, or the `split` of a folder that has several.

    `report` is told of each case that is left out: one with no text or no summary, or a training
    case that repeats a test case.
    """
    source = find_split(path, split) or path
    cases = []
    for case in _read(source):
        if case.text.strip() and case.summaries:
            cases.append(case)
        else:
            report(
                f"{case.id}: left out, since it has no {'text' if case.summaries else 'summary'}."
            )
    test = find_split(source.parent, "test")
    if test and source == find_split(source.parent, "train"):
        cases = drop_copies(cases, _read(test), report)
    if not cases:
        raise InputError(str(source), f"it holds no judgment with a summary. {_FORM}")
    return cases


def drop_copies(
    cases: Iterable[SummarizedCase], held_out: Iterable[SummarizedCase], report: Report
) -> list[SummarizedCase]:
    """Joined appeals share one judgment under several ids, which would flatter a score."""
    holders: dict[int, tuple[str, ...]] = {}
    for case in held_out:
        own = (case.id,)
        holders |= {run: holders.get(run, ()) + own for run in _runs(case.text)}
    kept = []
    for case in cases:
        runs = _runs(case.text, _SAMPLES)
        best = Counter(id for run in runs for id in holders.get(run, ())).most_common(1)
        if best and best[0][1] >= _COPIED_SHARE * len(runs):
            report(f"{case.id}: left out, since it repeats the held-out case {best[0][0]}.")
        else:
            kept.append(case)
    return kept


def is_corpus(path: Path) -> bool:
    """Whether `path` is JSON Lines or is laid out as a corpus, rather than a folder of files."""
    return not path.is_dir() or (path / "judgement").is_dir() or bool(find_split(path, "train"))


def read_split(path: Path, split: Split) -> Iterator[SummarizedCase]:
    """Every case of a split as it stands, even one with no summary."""
    return _read(find_split(path, split) or path)


def corpus_name(path: Path) -> str:
    """What to call a corpus: its file's name or, where that only names a split, its folder's."""
    path = path.resolve()
    name = path.name.partition(".")[0]
    return path.parent.name if name.lower().removesuffix("-data") in get_args(Split) else name


def find_split(folder: Path, split: Split) -> Path | None:
    """The file or folder in `folder` that holds a split, if there is one."""
    entries = sorted(folder.iterdir()) if folder.is_dir() else []
    names = (f"{split}-data", f"{split}.jsonl")
    return next((entry for entry in entries if entry.name.lower().startswith(names)), None)


def _read(source: Path) -> Iterator[SummarizedCase]:
    if source.is_dir():
        return _read_folders(source)
    return (_case(fields, f"{source}:{line}") for line, fields in read_json_lines(source))


def _case(record: dict[str, Any], place: str) -> SummarizedCase:
    fields = {key.lower(): value for key, value in record.items()}
    text, given = fields.get("text") or "", fields.get("summaries") or fields.get("summary") or []
    summaries = given if isinstance(given, list) else [given]
    if not all(isinstance(one, str) for one in (text, *summaries)):
        raise InputError(place, f"its text or a summary is not a string. {_FORM}")
    segments = fields.get("segments")
    parts = segments.items() if isinstance(segments, dict) else ()
    return SummarizedCase(
        str(fields.get("id", place)),
        text,
        tuple(filter(str.strip, summaries)),
        {name.lower(): part for name, part in parts if isinstance(part, str)},
    )


def _read_folders(folder: Path) -> Iterator[SummarizedCase]:
    judgments, summaries = folder / "judgement", folder / "summary"
    if not (judgments.is_dir() and summaries.is_dir()):
        raise InputError(
            str(folder),
            "it is not a corpus of summaries. Give a JSON Lines file, or a folder such as UK-Abs, "
            "whose train-data and test-data each hold the folders judgement and summary.",
        )
    divided = sorted(summaries.glob("segment-wise/*"))
    if (summaries / "full").is_dir():
        summaries /= "full"
    for path in sorted(judgments.glob("[!.]*.txt")):
        summary = _text(summaries / path.name) if (summaries / path.name).exists() else ""
        parts = (part / path.name for part in divided)
        segments = {part.parent.name.lower(): _text(part) for part in parts if part.exists()}
        references = (summary,) if summary.strip() else ()
        yield SummarizedCase(path.stem, _text(path), references, segments)


def _text(path: Path) -> str:
    return decode(load_bytes(path), str(path))


def _runs(text: str, samples: int = 0) -> list[int]:
    """A hash of each run of words, or of about so many, whatever the layout and letter case."""
    words = text.lower().split()
    starts = range(max(len(words) - _RUN, 0) + 1)
    step = max(len(starts) // samples, 1) if samples else 1
    return [hash(tuple(words[start : start + _RUN])) for start in starts[::step]]
