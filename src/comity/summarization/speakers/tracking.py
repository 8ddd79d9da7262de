"""Follow who is speaking from sentence to sentence."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from comity.documents.judgment import Judgment
from comity.summarization.outline import Outline
from comity.summarization.sentences import Sentence
from comity.summarization.speakers import stance
from comity.summarization.speakers.cast import Cast
from comity.summarization.speakers.holders import Holder, Setting, holder_of
from comity.summarization.speakers.quotations import Quotations
from comity.summarization.speakers.reports import find_report, without_asides
from comity.text.courts import voices


@dataclass(frozen=True, slots=True)
class Voice:
    """Whose view a sentence gives, and what it hands on to the next."""

    holder: Holder = "court"
    quoted: bool = False
    stated: bool = False
    """The sentence says so itself, and does not just carry on from an earlier one."""
    carries: int = 0
    """How many more sentences may go on in this voice without saying so."""
    past: bool = False
    last_reported: Holder | None = None
    announced: Holder | None = None
    """Whose views the heading announced, until the court speaks for itself."""


_RUN = 8
"""Sentences that may follow a report within its paragraph."""
_UNPARAGRAPHED_RUN = 2
"""The same, where the text does not show where paragraphs end."""
_SUBMISSIONS = re.compile(voices.SUBMISSIONS_HEADING)
_BELOW = re.compile(voices.BELOW_HEADING)
_OWN = re.compile(voices.THE_COURTS_OWN_HEADING)


class Voices:
    """The voice of each sentence, worked out only as far back as is needed."""

    def __init__(self, judgment: Judgment, sentences: Sequence[Sentence]) -> None:
        self._sentences = sentences
        self._outline = Outline(judgment, sentences)
        self._cast = Cast(judgment)
        self._quotations = Quotations(judgment)
        self._voices: dict[int, Voice] = {}

    def __getitem__(self, index: int) -> Voice:
        first = index
        while first not in self._voices and self._depends_on_previous(first):
            first -= 1
        for each in range(first, index + 1):
            if each not in self._voices:
                self._voices[each] = self._read(each)
        return self._voices[index]

    def _depends_on_previous(self, index: int) -> bool:
        sentence = self._sentences[index]
        if self._outline.opens_a_section(index):
            return False
        if sentence.text.startswith(voices.OWN_OPENINGS) and not self._quotations.holds(sentence):
            return self._outline.is_paragraphed(index) and sentence.start > 0
        return (
            self._outline.continues_a_passage(index)
            or sentence.text.startswith(voices.BACKWARD_OPENINGS)
            or _announced(self._outline.heading(index)) is not None
        )

    def _inherited(self, index: int) -> Voice:
        if self._outline.opens_a_section(index):
            return _opening(_announced(self._outline.heading(index)), None)
        if not self._depends_on_previous(index):
            return Voice()
        voice = self._voices[index - 1]
        if self._outline.continues_a_passage(index) and (voice.carries or voice.announced is None):
            return voice
        if self._sentences[index].start > 0:
            return voice
        return _opening(voice.announced, voice.last_reported)

    def _read(self, index: int) -> Voice:
        before = self._inherited(index)
        sentence = self._sentences[index]
        if self._quotations.holds(sentence):
            return self._quotation(index, before)
        text = without_asides(sentence.text)
        if voice := self._stated(text, index, before):
            return voice
        if before.carries and not _resumes(text, before):
            carries = before.carries - (before.holder != before.announced)
            return replace(before, quoted=False, stated=False, carries=carries)
        # Narrative interrupts what a heading announced. The court's answer ends it.
        ended = before.carries > 0 and not stance.narrates(text)
        return Voice(
            last_reported=before.last_reported, announced=None if ended else before.announced
        )

    def _quotation(self, index: int, before: Voice) -> Voice:
        """A quotation is of whoever was being reported, unless it names its own source."""
        text = self._sentences[index].text
        lead_in, colon, _ = text.partition(":")
        if colon and not before.quoted and self._outline.paragraph(index).style != "quotation":
            before = self._stated(without_asides(lead_in), index, before) or before
        return replace(before, quoted=True, stated=False)

    def _stated(self, text: str, index: int, before: Voice) -> Voice | None:
        """The voice that the sentence itself declares, if it does."""
        run = _RUN if self._outline.is_paragraphed(index) else _UNPARAGRAPHED_RUN
        own = Voice("court", stated=True, carries=run, last_reported=before.last_reported)
        arguing = before.holder == "party" and before.carries > 0
        report = find_report(text)
        holder = (
            holder_of(report, text, self._setting(index, before), self._cast) if report else None
        )
        if report is None or holder is None:
            if stance.is_own_view(text):
                return own
            if arguing or before.announced or not self._cast.names_an_authority(text):
                return None
            return Voice("authority", False, True, run, True, "authority")
        if holder == "court" or stance.answers_its_report(text):
            return own
        if report.adopted:
            return None if arguing or before.announced else own
        if holder in ("authority", "court_below") and before.announced == "party":
            return None  # counsel's account of another court is still counsel's
        if holder == "authority" and before.announced:
            return None
        carries = run if report.opens_a_run or holder == before.announced else 0
        return Voice(holder, False, True, carries, report.past, holder, before.announced)

    def _setting(self, index: int, before: Voice) -> Setting:
        section = self._outline.paragraph(index).section
        in_history = before.announced == "court_below" or section in ("facts", "procedure")
        return Setting(before.holder, before.last_reported, in_history)


def _opening(announced: Holder | None, last_reported: Holder | None) -> Voice:
    """The voice in which a paragraph starts."""
    if announced is None:
        return Voice(last_reported=last_reported)
    return Voice(announced, carries=_RUN, past=True, last_reported=announced, announced=announced)


def _resumes(text: str, before: Voice) -> bool:
    """Whether the court takes up its own voice again, without saying "I" or "we"."""
    if before.holder == "court":
        return False
    if before.holder == "authority":
        return stance.is_in_the_present(text) or stance.names_the_case_in_hand(text)
    if before.holder == before.announced:
        if before.holder == "party":
            return stance.turns(text) and stance.passes_judgment(text)
        answers = stance.is_in_the_present(text) and (
            stance.turns(text) or stance.passes_judgment(text)
        )
        return answers or (stance.narrates(text) and " had " not in text)
    if stance.turns(text) or (stance.narrates(text) and " had " not in text):
        return True
    if before.holder == "court_below":
        return stance.is_in_the_present(text) or stance.passes_judgment(text)
    return stance.passes_judgment(text) and not stance.blames_the_court_below(text)


@lru_cache(maxsize=64)
def _announced(heading: str) -> Holder | None:
    if _OWN.search(heading):
        return None
    if _SUBMISSIONS.search(heading):
        return "party"
    return "court_below" if _BELOW.search(heading) else None
