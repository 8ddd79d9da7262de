"""Where each sentence stands: under which heading, and in which passage."""

import re
from bisect import bisect_right
from collections.abc import Sequence

from comity.documents.judgment import Judgment, Paragraph
from comity.summarization.sentences import Sentence

_NUMBERING = re.compile(r"(?:\(?(?:\d{1,3}|[a-z]|[ivx]{1,5}|[α-ω])[.)] ?){0,4}")
_SENTENCES_A_PARAGRAPH = 1.25
"""On average. Fewer, and the paragraphs are really lines."""


class Outline:
    """Answers for an index into `sentences`."""

    def __init__(self, judgment: Judgment, sentences: Sequence[Sentence]) -> None:
        self._paragraphs = judgment.paragraphs
        self._sentences = sentences
        self._headings = [
            index
            for index, paragraph in enumerate(judgment.paragraphs)
            if paragraph.style == "heading" and paragraph.part == "majority"
        ]
        paragraphs = len({sentence.paragraph for sentence in sentences})
        self._has_paragraphs = len(sentences) > _SENTENCES_A_PARAGRAPH * paragraphs
        self._titles = {0: ""}

    def paragraph(self, index: int) -> Paragraph:
        return self._paragraphs[self._sentences[index].paragraph]

    def heading(self, index: int) -> str:
        """The last heading before the sentence, in lower case and without its number."""
        count = self._headings_before(index)
        if count not in self._titles:
            title = self._paragraphs[self._headings[count - 1]].text[:200].lower()
            self._titles[count] = _NUMBERING.sub("", title, count=1).strip(" .:")
        return self._titles[count]

    def opens_a_section(self, index: int) -> bool:
        if index == 0:
            return True
        skips = self._sentences[index].paragraph > self._sentences[index - 1].paragraph + 1
        return skips and self._headings_before(index) != self._headings_before(index - 1)

    def continues_a_passage(self, index: int) -> bool:
        """Whether the sentence is in the last one's paragraph, with its quotations and items."""
        if self.opens_a_section(index):
            return False
        paragraph, previous = self.paragraph(index), self.paragraph(index - 1)
        if paragraph is previous:
            return True
        if paragraph.style == "quotation" or previous.text.endswith((":", ":-", ";", "—")):
            return paragraph.number == previous.number or not paragraph.text[:1].isupper()
        if paragraph.number != previous.number:
            return False
        return paragraph.number is not None or not self.is_paragraphed(index - 1)

    def is_paragraphed(self, index: int) -> bool:
        """False for text with a sentence a line, which does not show where its paragraphs end."""
        return self._has_paragraphs or self.paragraph(index).number is not None

    def _headings_before(self, index: int) -> int:
        return bisect_right(self._headings, self._sentences[index].paragraph)
