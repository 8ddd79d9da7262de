"""Find the nearest decided cases, by latent semantic analysis of their facts."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import repeat
from pathlib import Path
from urllib.parse import quote

import numpy as np

from comity.assessment.linear.arrays import Floats, Indexes, Quantized, Stored, normalize
from comity.assessment.provisions import TREATY_PROVISIONS
from comity.assessment.results import SimilarCase
from comity.models.folder import SHIPPED, open_model

KIND = "similar-cases"
SHIPPED_INDEX = SHIPPED / "similar"
MOST_CASES = 3
_WEIGHT_OF_IMPORTANCE = 0.14
"""Chosen on judgments of 2005 to 2016, for how often they cite a case that is found."""
_URLS = {
    "echr": "https://hudoc.echr.coe.int/eng?i={}",
    "iccpr": "https://tbinternet.ohchr.org/_layouts/15/treatybodyexternal/Download.aspx?symbolno={}",
}


class _Collection:
    """One treaty's cases."""

    def __init__(self, stored: Stored, treaty: str) -> None:
        self._treaty, self._points = treaty, Quantized(f"{treaty}.points", stored)
        self._rows = _lines(stored[f"{treaty}.rows"])
        self._bonus = stored[f"{treaty}.importance"].astype(np.float32) * _WEIGHT_OF_IMPORTANCE
        ids = [provision.id for provision in TREATY_PROVISIONS[treaty]]
        self._raised, self._violated = (
            dict(zip(ids, np.unpackbits(stored[f"{treaty}.{task}"], axis=1), strict=True))
            for task in ("alleged", "violated")
        )
        self._candidates = cache(self._gather)

    def nearest(self, point: Floats, article: str) -> Iterator[SimilarCase]:
        places, points, bonus = self._candidates(article)
        likeness = points @ point + bonus
        for _ in places[:MOST_CASES]:
            likeness[best := likeness.argmax()] = -np.inf
            id, application, respondent, year = self._rows[places[best]].split("\t")
            url = _URLS[self._treaty].format(quote(id, safe=""))
            violated = bool(self._violated[article][places[best]])
            yield SimilarCase(application or id, respondent, int(year), violated, url)

    def _gather(self, article: str) -> tuple[Indexes, Floats, Floats]:
        """The cases that raised an article are kept together, because a search reads them all."""
        places = np.flatnonzero(self._raised[article])
        return places, self._points[places], self._bonus[places]


class CaseIndex:
    """Both treaties' cases, and the word vectors that place a text among them."""

    def __init__(self, stored: Stored) -> None:
        self._vectors, self._idf = Quantized("vectors", stored), stored["idf"]
        self._rows = {word: at for at, word in enumerate(_lines(stored["words"]))}
        self._collections = {treaty: _Collection(stored, treaty) for treaty in _URLS}

    def similar(
        self, words: Mapping[str, int], treaty: str, articles: Iterable[str]
    ) -> dict[str, tuple[SimilarCase, ...]]:
        """For each article, the cases that raised it and are most like a count of `words`."""
        rows = np.fromiter(map(self._rows.get, words, repeat(-1)), np.intp, len(words))
        counts, rows = np.fromiter(words.values(), np.float32)[rows >= 0], rows[rows >= 0]
        if not len(rows):
            return {}
        weights = (1 + np.log(counts)) * self._idf[rows]
        point = normalize(weights @ self._vectors[rows])
        return {one: tuple(self._collections[treaty].nearest(point, one)) for one in articles}


@cache
def load_index(folder: Path) -> CaseIndex:
    """The index in a folder that `build` wrote. A process reads it once."""
    with open_model(folder, KIND) as stored:
        return CaseIndex(stored.arrays)


def _lines(text: Indexes) -> list[str]:
    return text.tobytes().decode().split("\n")
