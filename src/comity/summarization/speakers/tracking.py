"""Follow who is speaking from sentence to sentence."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from comity.documents.judgment import Judgment
from comity.summarization.outline import Outline
from comity.summarization.sentences import Sentence
from comity.summarization.speakers import stance
from comity.summarization.speakers.cast import Cast
from comity.summarization.speakers.holders import Holder, Setting, holder_of
from comity.summarization.speakers.quotations import Quotations
from comity.summarization.speakers.reports import Report, find_report, spelled_out, without_asides
from comity.summarization.standing import is_citable
from comity.text.courts import voices


class Voice(NamedTuple):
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
_PASSING_RUN = 3
"""The same, for a submission that comes up in the midst of a paragraph."""
_SUBMISSIONS = re.compile(voices.SUBMISSIONS_HEADING)
_BELOW = re.compile(voices.BELOW_HEADING)
_AUTHORITIES = re.compile(voices.AUTHORITIES_HEADING)
_OWN = re.compile(voices.THE_COURTS_OWN_HEADING)


class Voices:
    """The voice of each sentence, worked out only as far back as is needed."""

    def __init__(self, judgment: Judgment, sentences: Sequence[Sentence]) -> None:
        self._sentences = sentences
        self._outline = Outline(judgment, sentences)
        self._cast = Cast(judgment)
        self._quotations = Quotations(judgment)
        self._parsed: dict[int, tuple[str, Report | None]] = {}
        self._voices: dict[int, Voice] = {}

    def __getitem__(self, index: int) -> Voice:
        if index in self._voices:
            return self._voices[index]
        first = index
        while (depends := self._depends_on_previous(first)) and first - 1 not in self._voices:
            first -= 1
        for each in range(first, index + 1):
            inherits = depends or each > first
            self._voices[each] = self._read(
                each, self._inherited(each) if inherits else self._fresh(each)
            )
        return self._voices[index]

    def _depends_on_previous(self, index: int) -> bool:
        if self._outline.opens_a_section(index):
            return False
        if _announced(self._outline.heading(index)):
            return True
        sentence = self._sentences[index]
        if self._outline.is_paragraphed(index - 1):
            follows = self._outline.continues_a_passage(index)
            opening = sentence.text.startswith(voices.BACKWARD_OPENINGS)
            return follows or opening or self._may_run_across(index)
        # With no paragraphs to bound a run, the thread is lost soon after its last report.
        recent = range(index - 1, max(index - 1 - _UNPARAGRAPHED_RUN, -1), -1)
        return any(map(self._may_open_a_run, recent))

    def _may_run_across(self, index: int) -> bool:
        """At Strasbourg a submission runs on through paragraphs, until "the Court" is named."""
        return (
            self._outline.paragraph(index).section == "reasoning"
            and self._cast.is_international
            and "he Court" not in self._sentences[index].text
        )

    def _may_open_a_run(self, index: int) -> bool:
        text, report = self._parse(index)
        return report is not None or self._cast.names_an_authority(text)

    def _parse(self, index: int) -> tuple[str, Report | None]:
        if index not in self._parsed:
            text = without_asides(self._sentences[index].text)
            previous = self._sentences[index - 1].text if index else ""
            self._parsed[index] = text, spelled_out(text, previous) or find_report(text)
        return self._parsed[index]

    def _fresh(self, index: int) -> Voice:
        """The voice before a sentence that owes nothing to the last."""
        heading = self._outline.heading(index)
        return _opening(_announced(heading), "authority" if _is_about_cases(heading) else None)

    def _inherited(self, index: int) -> Voice:
        voice = self._voices[index - 1]
        if self._sentences[index].start > 0:
            return voice
        if self._outline.continues_a_passage(index) and (voice.carries or not voice.announced):
            return voice
        if voice.holder == "party" and voice.carries and self._may_run_across(index):
            return voice._replace(carries=_RUN)
        return _opening(voice.announced, voice.last_reported)

    def _read(self, index: int, before: Voice) -> Voice:
        if self._quotations.holds(self._sentences[index]):
            return self._quotation(index, before)
        text, report = self._parse(index)
        # Strasbourg keeps strictly to its headings.
        strict = before.announced == "party" and self._cast.is_international
        if strict and not text.startswith("The Court "):
            return _opening("party", "party")
        if voice := self._stated(text, report, index, before):
            return voice
        if before.carries and not _resumes(text, before, self._cast.is_international):
            carries = before.carries - (before.holder != before.announced)
            return before._replace(quoted=False, stated=False, carries=carries)
        # Narrative interrupts what a heading announced. The court's answer ends it.
        ended = before.announced and before.carries and not stance.narrates(text)
        return Voice(
            last_reported=before.last_reported, announced=None if ended else before.announced
        )

    def _quotation(self, index: int, before: Voice) -> Voice:
        """A quotation is of whoever was being reported, unless it names its own source."""
        lead_in, colon, _ = self._sentences[index].text.partition(":")
        if colon and not before.quoted and self._outline.paragraph(index).style != "quotation":
            text = without_asides(lead_in)
            before = self._stated(text, find_report(text), index, before) or before
        return before._replace(quoted=True, stated=False)

    def _stated(self, text: str, report: Report | None, index: int, before: Voice) -> Voice | None:
        """The voice that the sentence itself declares, if it does."""
        run = _RUN if self._outline.is_paragraphed(index) else _UNPARAGRAPHED_RUN
        # Within a submission, or the reasons below, another court is cited in that same voice.
        reporting = before.announced or (before.holder == "party" and before.carries > 0)
        holder = report and holder_of(report, text, self._setting(index, before), self._cast)
        if not report or not holder:
            cites = not reporting and self._cast.names_an_authority(text)
            if stance.is_own_view(text):
                own = _own(text, before, run)
                return own._replace(last_reported="authority") if cites else own
            if not cites:
                return None
            if before.holder == "court_below" and not is_citable(text):
                return Voice(last_reported="court_below")  # where that ruling is reported
            return Voice("authority", False, True, run, True, "authority")
        if holder == "court" or stance.answers_its_report(text):
            return _own(text, before, run)
        if report.adopted:
            return None if reporting else _own(text, before, run)
        if (holder == "authority" and reporting) or (holder, before.announced) == (
            "court_below",
            "party",
        ):
            return None
        carries = run if report.opens_a_run or holder == before.announced else 0
        in_passing = holder == "party" and self._sentences[index].start > 0 and not reporting
        if in_passing or holder == "dissenter":
            carries = min(carries, _PASSING_RUN)
        if holder == "party" and carries and not before.announced and self._cast.is_american:
            carries = self._sentences_before_an_answer(index)
        return Voice(holder, False, True, carries, report.past, holder, before.announced)

    def _sentences_before_an_answer(self, index: int) -> int:
        """How many follow a submission before it is renewed or answered. None, if it is neither."""
        for later in range(index + 1, min(index + 2 + _PASSING_RUN, len(self._sentences))):
            text, report = self._parse(later)
            within = self._outline.continues_a_passage(later)
            if stance.rejects(text) or (within and (report or stance.turns(text))):
                return later - index - 1
            if not within:
                break
        return 0

    def _setting(self, index: int, before: Voice) -> Setting:
        section = self._outline.paragraph(index).section
        in_history = before.announced == "court_below" or section in ("facts", "procedure")
        return Setting(before.holder, before.last_reported, in_history, section == "facts")


def _own(text: str, before: Voice, run: int) -> Voice:
    """The court's own voice. "I summarise them below" does not end what a heading announced."""
    if before.announced and stance.is_a_signpost(text):
        return Voice(stated=True, last_reported=before.last_reported, announced=before.announced)
    return Voice(stated=True, carries=run, last_reported=before.last_reported)


def _opening(announced: Holder | None, last_reported: Holder | None) -> Voice:
    """The voice in which a paragraph starts."""
    if announced is None:
        return Voice(last_reported=last_reported)
    return Voice(announced, carries=_RUN, past=True, last_reported=announced, announced=announced)


def _resumes(text: str, before: Voice, international: bool) -> bool:
    """Whether the court takes up its own voice again, without saying "I" or "we"."""
    if before.holder == "court":
        return False
    present = stance.is_in_the_present(text)
    if before.holder == "authority":
        return present or stance.names_the_case_in_hand(text)
    if before.holder == before.announced == "party":
        return stance.turns(text) and stance.passes_judgment(text)
    if stance.narrates(text) and " had " not in text:
        return True
    if before.holder == before.announced:
        return present and (stance.turns(text) or stance.passes_judgment(text))
    if international and before.past:
        return present
    if stance.turns(text) or (present and before.holder == "court_below"):
        return True
    blames = before.holder == "party" and stance.blames_the_court_below(text)
    return stance.passes_judgment(text) and not blames


@lru_cache(maxsize=64)
def _is_about_cases(heading: str) -> bool:
    return _AUTHORITIES.search(heading) is not None


@lru_cache(maxsize=64)
def _announced(heading: str) -> Holder | None:
    if _OWN.search(heading):
        return None
    if _SUBMISSIONS.search(heading):
        return "party"
    return "court_below" if _BELOW.search(heading) else None
