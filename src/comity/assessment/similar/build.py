"""Build the index of decided cases: `python -m comity.assessment.similar.build DATA FOLDER`."""

import sys
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from comity.assessment.linear.arrays import Floats, Indexes, Stored, normalize, quantize
from comity.assessment.linear.features import count_terms, find_idf, main_directions, tf_idf
from comity.assessment.linear.lexicon import shipped_lexicon
from comity.assessment.provisions import TREATY_PROVISIONS
from comity.assessment.similar.index import KIND
from comity.assessment.states import all_states
from comity.assessment.words import fold, without_marks
from comity.documents.json_lines import read_json_lines
from comity.models.folder import write_model

DIMENSIONS = 120
_WORDS = 11_000
_IMPORTANCE = {"1": 1.0, "2": 0.7, "3": 0.2}
_GRAND_CHAMBER = 0.5
_CARD = """\
# Comity's index of decided cases

`comity assess` finds its `similar` cases here: {echr:,} judgments of the European Court of Human
Rights up to {echr_year}, and {iccpr:,} views on the merits of the UN Human Rights Committee up to
{iccpr_year}. `python -m comity.assessment.similar.build DATA FOLDER` wrote it.

## What it holds

For each case: its application number or UN symbol, state, year, the articles raised and violated,
the Court's rank of its importance, and {dimensions} numbers that sum up its facts (latent semantic
analysis of TF-IDF). For each of {words:,} ordinary words, a vector. It holds no name of a person
and no text of any case.

## Terms: non-commercial use only

The Court's facts are as collected by Chalkidis, Androutsopoulos and Aletras (ACL 2019), which a
mirror gives as CC BY-NC-SA 4.0, with later judgments and metadata from HUDOC. The Committee's are
from Szoszkiewicz and Kowalska's lszoszk/generalcomments (CC BY-NC-SA 4.0). Credit them, make no
commercial use of the index, and share it on the same terms.

## Limits

It holds a part of the case law, and a case may since have been overtaken. Likeness is of words,
and not of legal issues. Results were parsed by program, and the Committee's years are estimated.
"No violation" includes a complaint that was inadmissible or not examined. Read a case before
citing it. Comity's docs/assess.md gives the measurements.
"""


@dataclass(frozen=True, slots=True)
class DecidedCase:
    """What the index is told of a case."""

    id: str
    application: str
    """Empty where it is the id."""
    respondent: str
    year: int
    facts: str
    alleged: Collection[str]
    violated: Collection[str]
    importance: float = 0.0

    def words(self) -> list[str]:
        """The words of the facts, as an account's are read."""
        return without_marks(fold(self.facts)).split()


def read_decided_cases(data: Path) -> dict[str, list[DecidedCase]]:
    """Each treaty's cases in the data folder that have a number, a state and a result."""
    catalogue = {row["id"]: row for row in _rows(data / "echr", "catalogue")}
    by_code = {state.code: state.name for state in all_states()}
    judgments = [
        _decided(
            row,
            entry["appno"].split(";")[0],
            " and ".join(by_code[code] for code in row["respondent"].split(";")),
            _IMPORTANCE.get(str(entry["importance"]), 0)
            + _GRAND_CHAMBER * (entry["formation"] == "GRANDCHAMBER"),
        )
        for row in _rows(data / "echr", "train", "dev", "test", "recent")
        if row["alleged"] and (entry := catalogue.get(row["id"]))
    ]
    # Of two judgments in a case the later stands, as where the Grand Chamber reheard it.
    judgments.sort(key=lambda case: (case.year, case.importance))
    court = {case.application: case for case in judgments}
    parties = {n: s.name for s in all_states() if s.protocol for n in (s.name, *s.other_names)}
    committee = [
        _decided(row, "", parties[row["respondent"]], 0)
        for row in _rows(data / "iccpr", "train", "test")
        if row["admissible"] and row["respondent"] in parties
    ]
    return {"echr": list(court.values()), "iccpr": committee}


def build_index(cases: Mapping[str, Sequence[DecidedCase]], allowed: Collection[str]) -> Stored:
    """The arrays of a `CaseIndex`. Only `allowed` words are kept, so that no name is."""
    everything = [case for some in cases.values() for case in some]
    used = Counter(word for case in everything for word in {*case.words()} if word in allowed)
    words = sorted(used, key=lambda word: (-used[word], word))[:_WORDS]
    rows = {word: at for at, word in enumerate(words)}
    counts = count_terms([_encode(case, rows) for case in everything], len(words))
    texts = tf_idf(counts, idf := find_idf(counts))
    vectors = main_directions(texts, DIMENSIONS)
    arrays = {"words": _text(words), "idf": idf, **quantize("vectors", vectors)}
    points = np.split(texts @ vectors, np.cumsum([len(some) for some in cases.values()]))
    for (treaty, some), own in zip(cases.items(), points, strict=False):
        arrays |= _collection(treaty, some, own)
    return arrays


def write_index(cases: Mapping[str, Sequence[DecidedCase]], folder: Path) -> None:
    """Build the index on the assessor's list of ordinary words, and write its folder."""
    arrays = build_index(cases, set(shipped_lexicon().words))
    sizes = {treaty: len(some) for treaty, some in cases.items()}
    years = {f"{treaty}_year": max(case.year for case in some) for treaty, some in cases.items()}
    card = _CARD.format(**sizes, **years, words=len(arrays["idf"]), dimensions=DIMENSIONS)
    write_model(folder, KIND, {"cases": sizes}, arrays, card)


def _collection(treaty: str, cases: Sequence[DecidedCase], points: Floats) -> Stored:
    articles = [provision.id for provision in TREATY_PROVISIONS[treaty]]
    rows = (f"{case.id}\t{case.application}\t{case.respondent}\t{case.year}" for case in cases)
    labels = {
        task: np.packbits([[a in getattr(case, task) for case in cases] for a in articles], axis=1)
        for task in ("alleged", "violated")
    }
    arrays = {
        "rows": _text(rows),
        "importance": np.array([case.importance for case in cases], np.float16),
        **quantize("points", normalize(points)),
        **labels,
    }
    return {f"{treaty}.{name}": array for name, array in arrays.items()}


def _encode(case: DecidedCase, rows: Mapping[str, int]) -> Indexes:
    return np.array([rows[word] for word in case.words() if word in rows], np.int32)


def _text(lines: Iterable[str]) -> Indexes:
    return np.frombuffer("\n".join(lines).encode(), np.uint8)


def _rows(folder: Path, *names: str) -> Iterator[dict[str, Any]]:
    return (row for name in names for _, row in read_json_lines(folder / f"{name}.jsonl.xz"))


def _decided(row: Mapping[str, Any], number: str, state: str, importance: float) -> DecidedCase:
    facts, raised = "\n".join(row["facts"]), {*row["alleged"], *row["violated"]}
    return DecidedCase(
        row["id"], number, state, row["year"], facts, raised, row["violated"], importance
    )


if __name__ == "__main__":
    source, destination = map(Path, sys.argv[1:])
    write_index(read_decided_cases(source), destination)
