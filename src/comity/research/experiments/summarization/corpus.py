"""The three corpora, each read when a cell first needs it."""

import sys
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from comity.corpora.summaries import Split, SummarizedCase, read_summary_corpus
from comity.errors import ComityError
from comity.reports.terminal import printable
from comity.research.experiments.options import Options
from comity.research.summarizer_training import sample
from comity.summarization.scoring import ReadCase, read_cases

NAMES = {"uk": "UK-Abs", "in": "IN-Abs", "bva": "BVA-Ext"}


class Corpus:
    def __init__(self, key: str, options: Options) -> None:
        self.name, self.options = NAMES[key], options
        self.folder = _find(Path(options.data), self.name)

    @cached_property
    def train(self) -> list[ReadCase]:
        drawn = sample(self._cases("train"), self.options.train_cases)
        return list(read_cases(drawn, _tell))

    @cached_property
    def test(self) -> list[ReadCase]:
        return list(read_cases(self._cases("test")[: self.options.test_cases], _tell))

    def describe(self, most: int | None) -> str:
        return f"{self.name} {self._digest}, {f'at most {most}' if most else 'all'} cases"

    @cached_property
    def _digest(self) -> str:
        digest = sha256()
        for path in sorted(self.folder.rglob("[!.]*")):
            digest.update(path.read_bytes() if path.is_file() else b"")
        return digest.hexdigest()[:8]

    def _cases(self, split: Split) -> list[SummarizedCase]:
        return read_summary_corpus(self.folder, split, _tell)


def _find(data: Path, name: str) -> Path:
    for folder in (*data.glob("*"), *data.glob("summaries/*")):
        if folder.name.lower() == name.lower():
            return folder
    raise ComityError(
        f"{data}: it has no folder {name.lower()}. Give --data a folder that holds uk-abs, "
        "in-abs and bva-ext, each with its train and test cases."
    )


def _tell(message: str) -> None:
    print(printable(message), file=sys.stderr)
