"""A judgment's reasons, as every method of summarizing is given them."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property, partial
from itertools import compress
from math import inf
from typing import TypeVar

from comity.analysis.authorities import Authority, find_authorities
from comity.analysis.issues import Issue, find_issues
from comity.analysis.model import SHIPPED_ANALYZER, Analyzer, load_analyzer
from comity.analysis.outcome import decide_outcome
from comity.analysis.readability import find_antecedent, is_citable
from comity.analysis.results import Outcome
from comity.analysis.sentences import Analysis, analyze
from comity.documents.judgment import Judgment, Part
from comity.errors import InputError
from comity.text.terms import Terms, tokenize

Prepared = TypeVar("Prepared")

FEWEST_ON_COVER = 10
"""A cover with so many sentences of the opinion was wrongly told from it."""


class Reasons:
    """The court's own sentences, without headings. The judgment is analysed once, if needed.

    With `past_cover`, they include those that the reader took for the cover and the analyzer is
    sure are the opinion.
    """

    def __init__(
        self, judgment: Judgment, analyzer: Analyzer | None = None, *, past_cover: bool = False
    ) -> None:
        self.judgment, self._analyzer = judgment, analyzer
        self._all = judgment.sentences()
        self._tokens = tokenize([sentence.text for sentence in self._all])
        self.rows = self.rows_of("majority")
        if past_cover and len(cover := self.rows_of("front")) >= FEWEST_ON_COVER:
            missed = list(compress(cover, self._whole.part("FHBAILR")[cover] > 0.8))
            if len(missed) >= FEWEST_ON_COVER:
                self.rows = sorted(missed + self.rows)
        if not self.rows:
            raise InputError(
                judgment.id, "it holds no reasons of the court. Give the whole judgment."
            )
        self.sentences = [self._all[row] for row in self.rows]
        self.texts, self.lengths = self.texts_and_lengths(self.rows)
        # Both are slow, and each further brief of the judgment asks about the same sentences.
        self.antecedent = cache(partial(find_antecedent, self.texts))
        self.is_citable = cache(is_citable)

    def rows_of(self, *parts: Part) -> list[int]:
        """Where the sentences of these parts, without headings, are in `judgment.sentences()`."""
        wanted = [one.part in parts and one.style != "heading" for one in self.judgment.paragraphs]
        return [row for row, sentence in enumerate(self._all) if wanted[sentence.paragraph]]

    def texts_and_lengths(self, rows: list[int]) -> tuple[list[str], list[int]]:
        """The sentences in these rows, and the number of words in each."""
        return [self._all[row].text for row in rows], self._tokens.words[rows].tolist()

    def terms(self, rows: list[int]) -> Terms:
        """The stemmed words of the sentences in these rows."""
        return self._tokens.terms.words_of(rows)

    @cached_property
    def _whole(self) -> Analysis:
        analyzer = self._analyzer or load_analyzer(SHIPPED_ANALYZER)
        return analyze(self.judgment, self._all, self._tokens, analyzer)

    @cached_property
    def analysis(self) -> Analysis:
        """A row for each of `sentences`."""
        return self._whole.only(self.rows)

    @cached_property
    def outcome(self) -> Outcome | None:
        """The court's order, which may stand outside the reasons."""
        return decide_outcome(self.judgment, self._whole)

    @cached_property
    def issues(self) -> list[Issue]:
        """The issues, where there are several."""
        return find_issues(self.analysis)

    @cached_property
    def authorities(self) -> tuple[Authority, ...]:
        """The cases and legislation that the court cites most."""
        return find_authorities(self.judgment)

    def prepare(self, work: Callable[..., Prepared], *models: object) -> Prepared:
        """`work(self, *models)`, which holds for any budget, and so a subclass may keep it."""
        return work(self, *models)

    @cached_property
    def in_outcome(self) -> list[bool]:
        """For each sentence, whether the outcome already gives it."""
        text, start = (self.outcome.text, self.outcome.paragraph) if self.outcome else ("", inf)
        return [one.paragraph >= start and one.text in text for one in self.sentences]

    def fill(self, ranking: Iterable[int], budget: int) -> list[int]:
        """Go down a ranking, and take each sentence that still fits."""
        chosen = []
        for index in ranking:
            if self.lengths[index] <= budget:
                budget -= self.lengths[index]
                chosen.append(index)
        return sorted(chosen)
