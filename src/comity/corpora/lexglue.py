"""LexGLUE's `ecthr_a` (violated) and `ecthr_b` (alleged), from Parquet files or the hub."""

import re
from collections.abc import Iterator
from pathlib import Path

from comity.corpora.cases import TEN_ARTICLES, Case, without_numbers
from comity.errors import InputError, import_extra

REPOSITORY = "coastalcph/lex_glue"
_HUB_NAME = re.compile(
    r"(?:(?:coastalcph/)?lex_?glue[/:]?)?(?P<task>ecthr_[ab])?"
    r"(?:[/:](?P<split>train|validation|test))?"
)
_TASK = re.compile(r"ecthr[_-]([ab])(?![a-z])", re.IGNORECASE)


def is_lexglue(source: str) -> bool:
    """Whether `source` is Parquet, a folder of it, or LexGLUE's name on the hub."""
    path = Path(source)
    if path.is_dir():
        return any(path.rglob("*.parquet"))
    return path.suffix.lower() == ".parquet" or (
        not path.exists() and source[:1] not in "/:" and bool(_HUB_NAME.fullmatch(source))
    )


def without_split(hub_name: str) -> str:
    """The hub name without a final `:test` or the like."""
    return re.sub(r"[/:](?:train|validation|test)$", "", hub_name)


def read_lexglue(source: str, split: str) -> Iterator[Case]:
    """Read a file, a folder of them, or a hub name such as `coastalcph/lex_glue/ecthr_a:test`."""
    path = Path(source)
    if path.is_dir():
        files = sorted(file for file in path.rglob(f"*{split}*.parquet") if _task_of(file))
    elif name := _HUB_NAME.fullmatch(source):
        split = name["split"] or split
        files = _download(source, name["task"] or "ecthr_[ab]", split)
    else:
        files = [path]
    if not files:
        raise InputError(
            source, f"it has no {split} file of ecthr_a or ecthr_b. Name the Parquet file itself."
        )
    for file in files:
        yield from _read_file(file)


def _download(source: str, task: str, split: str) -> list[Path]:
    hub = import_extra("huggingface_hub", "train")
    pattern = f"{task}/{split}-*.parquet"
    try:
        folder = hub.snapshot_download(REPOSITORY, repo_type="dataset", allow_patterns=pattern)
    except (OSError, ValueError) as error:
        raise InputError(
            source,
            f"it cannot be fetched from Hugging Face ({type(error).__name__}). "
            f"Download the Parquet files of {REPOSITORY}, and give their path.",
        ) from error
    return sorted(Path(folder).glob(pattern))


def _task_of(file: Path) -> str | None:
    """The two configurations have the same columns, so only the path tells them apart."""
    letters = _TASK.findall(str(file.absolute()))
    return {"a": "violated", "b": "alleged"}[letters[-1].lower()] if letters else None


def _read_file(file: Path) -> Iterator[Case]:
    task = _task_of(file)
    if task is None:
        raise InputError(
            str(file),
            "its path does not say whether the labels are violations or allegations. "
            "Put ecthr_a (violated) or ecthr_b (alleged) in its name or its folder's.",
        )
    parquet = import_extra("pyarrow.parquet", "train")
    try:
        rows = parquet.read_table(file, columns=["text", "labels"]).to_pylist()
    except (OSError, ValueError) as error:
        raise InputError(
            str(file), 'it is not a Parquet file with the columns "text" and "labels" of LexGLUE.'
        ) from error
    for number, row in enumerate(rows, 1):
        place, text, indexes = f"{file.name}:{number}", row["text"], row["labels"]
        if not isinstance(text, list) or not all(isinstance(item, str) for item in text):
            raise InputError(place, 'its "text" is not a list of paragraphs, as in LexGLUE.')
        if not isinstance(indexes, list) or not set(indexes) <= set(range(len(TEN_ARTICLES))):
            raise InputError(place, 'its "labels" are not numbers from 0 to 9, as in LexGLUE.')
        labels = frozenset(TEN_ARTICLES[index] for index in indexes)
        alleged, violated = (labels, None) if task == "alleged" else (None, labels)
        yield Case(place, without_numbers(text), alleged, violated, covers=frozenset(TEN_ARTICLES))
