"""Follow who is speaking from sentence to sentence."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from comity.documents.judgment import Judgment
from comity.summarization.sentences import Sentence
from comity.summarization.speakers import cues
from comity.summarization.speakers.cast import Cast
from comity.summarization.speakers.quotations import Quotations
from comity.text.courts import voices

Holder = Literal["court", "party", "court_below", "authority"]


@dataclass(frozen=True, slots=True)
class Voice:
    """Whose view a sentence gives. An `authority` is an earlier case, as this court tells it."""

    holder: Holder = "court"
    quoted: bool = False
    stated: bool = False
    """The sentence says so itself, and does not just carry on from an earlier one."""
    carries: int = 0
    """How many more sentences may go on in this voice without saying so."""
    past: bool = False
    last_reported: Holder | None = None
    """Whom "he" or "the court" would mean."""


_RUN = 6
"""Sentences that may follow a report within its paragraph."""
_UNPARAGRAPHED_RUN = 2
"""The same, where the text does not show where paragraphs end."""
_NUMBERING = re.compile(r"^(?:\(?(?:[\d.]+|[a-z]|[ivx]+|[α-ω])[.)] ?)*\s*")
_SUBMISSIONS = re.compile(voices.SUBMISSIONS_HEADING)
_BELOW = re.compile(voices.BELOW_HEADING)
_OWN = re.compile(voices.THE_COURTS_OWN_HEADING)
_AUTHORITY = re.compile(voices.AN_AUTHORITY)
_IN_HAND = re.compile(voices.THE_CASE_IN_HAND)
_TURNING = re.compile(voices.TURNING)
_NARRATING = re.compile(voices.NARRATING)
_LEAD_IN = re.compile(voices.INTRODUCING_A_TEXT)
_PRESENT = re.compile(r" (?:is|are|has|have|does|do|can|cannot|must|will) ")
_PAST = re.compile(r" (?:was|were|had|did|could|would|should|might) ")


class Voices:
    """The voice of each sentence, worked out only as far back as is needed."""

    def __init__(self, judgment: Judgment, sentences: Sequence[Sentence]) -> None:
        self._paragraphs = judgment.paragraphs
        self._sentences = sentences
        self._cast = Cast(judgment)
        self._quotations = Quotations(judgment)
        self._headings = [i for i, each in enumerate(self._paragraphs) if each.style == "heading"]
        self._sections: dict[int, Holder | None] = {}
        self._voices: dict[int, Voice] = {}

    def __getitem__(self, index: int) -> Voice:
        first = index
        while first not in self._voices and self._depends_on_previous(first):
            first -= 1
        for each in range(first, index + 1):
            if each not in self._voices:
                self._voices[each] = self._read(each)
        return self._voices[index]

    def _heading(self, index: int) -> int:
        """How many headings come before the sentence."""
        return bisect_right(self._headings, self._sentences[index].paragraph)

    def _section(self, index: int) -> Holder | None:
        """Whose views the heading above the sentence announces."""
        count = self._heading(index)
        if count and count not in self._sections:
            self._sections[count] = _announced(self._paragraphs[self._headings[count - 1]].text)
        return self._sections.get(count)

    def _same_passage(self, index: int) -> bool:
        """Whether a sentence is in the last one's paragraph, with its quotations and sub-items."""
        here, before = self._sentences[index].paragraph, self._sentences[index - 1].paragraph
        if here == before:
            return True
        paragraph, previous = self._paragraphs[here], self._paragraphs[before]
        if paragraph.number != previous.number:
            return False
        if paragraph.style == "quotation" or previous.text.endswith((":", ":-", ";", "—")):
            return True
        return paragraph.number is not None or len(previous.sentences) == 1

    def _depends_on_previous(self, index: int) -> bool:
        if index == 0 or self._heading(index) != self._heading(index - 1):
            return False
        text = self._sentences[index].text
        if text.startswith(voices.OWN_OPENINGS) and not self._is_quoted(index):
            return False
        return (
            self._same_passage(index)
            or self._section(index) is not None
            or text.startswith(voices.BACKWARD_OPENINGS)
        )

    def _is_quoted(self, index: int) -> bool:
        return self._quotations.holds(self._sentences[index])

    def _before(self, index: int) -> Voice:
        """What the sentence inherits."""
        section = self._section(index)
        if not self._depends_on_previous(index):
            return Voice(section, carries=_RUN, last_reported=section) if section else Voice()
        voice = self._voices[index - 1]
        if self._same_passage(index) or voice.holder == section:
            return voice
        return Voice(last_reported=voice.last_reported)

    def _read(self, index: int) -> Voice:
        before = self._before(index)
        sentence = self._sentences[index]
        if self._is_quoted(index) or self._follows_a_lead_in(index, before):
            return self._quotation(sentence.text, index, before)
        text = cues.without_asides(sentence.text)
        voice = self._stated(text, index, before)
        if voice is not None:
            return voice
        section = self._section(index)
        if before.carries and not self._resumes(text, before, section is not None):
            carries = before.carries - (before.holder != section)
            return replace(before, quoted=False, stated=False, carries=carries)
        return Voice(last_reported=before.last_reported)

    def _quotation(self, text: str, index: int, before: Voice) -> Voice:
        """A quotation belongs to whoever was being reported, unless it names its own source."""
        lead_in, colon, _ = text.partition(":")
        if colon and not before.quoted and not text.startswith(("“", '"')):
            before = self._stated(cues.without_asides(lead_in), index, before) or Voice()
        return replace(before, quoted=True, stated=False)

    def _follows_a_lead_in(self, index: int, before: Voice) -> bool:
        """Whether this is a quotation with no marks or indent, known by "It provides:" alone."""
        if index == 0 or not self._same_passage(index):
            return False
        sentence, previous = self._sentences[index], self._sentences[index - 1]
        paragraph = self._paragraphs[sentence.paragraph]
        if sentence.paragraph == previous.paragraph and sentence.paragraph:
            if not before.quoted or self._is_quoted(index - 1):
                return False
        elif before.quoted and sentence.text.startswith("("):
            return not self._is_quoted(index - 1)
        lead_in = self._paragraphs[sentence.paragraph - 1].text[-120:]
        return (
            lead_in.endswith((":", ":-", ":—"))
            and not paragraph.text.startswith(("“", '"', "‘"))
            and _LEAD_IN.search(lead_in.rpartition(". ")[2]) is not None
        )

    def _stated(self, text: str, index: int, before: Voice) -> Voice | None:
        """The voice that the sentence itself declares, if it does."""
        own = Voice(stated=True, last_reported=before.last_reported)
        report = cues.find_report(text)
        holder = self._holder(report, text, index, before) if report else None
        if report and holder:
            if holder == "court" or cues.is_answered(text):
                return own
            carries = self._run(index) if report.gives_reasons else 0
            if holder == self._section(index):
                carries = _RUN
            return Voice(holder, False, True, carries, report.past, last_reported=holder)
        if _names_an_authority(text):
            return Voice("authority", False, True, self._run(index), True, "authority")
        return own if cues.is_own_view(text) else None

    def _run(self, index: int) -> int:
        paragraph = self._paragraphs[self._sentences[index].paragraph]
        shown = len(paragraph.sentences) > 1 or paragraph.number is not None
        return _RUN if shown else _UNPARAGRAPHED_RUN

    def _holder(self, report: cues.Report, text: str, index: int, before: Voice) -> Holder | None:
        """Whose view the report gives, or None if it is only an event or a piece of evidence."""
        subject = report.subject
        if subject == "court":
            return "authority" if report.past and _names_an_authority(text) else "court"
        if subject == "witness":
            return None
        if subject == "other_opinion":
            return "party" if report.act == "argues" else "authority"
        in_an_authority = report.past and (
            _names_an_authority(text.partition(" that ")[0] if subject == "lower" else text)
            or (before.holder == "authority" and not _IN_HAND.search(text))
        )
        if subject in ("party", "person", "unknown"):
            if not self._is_submission(report, index, before):
                return None
            return "authority" if in_an_authority and subject != "person" else "party"
        if subject == "pronoun":
            return _antecedent(report, before, in_an_authority)
        return "authority" if in_an_authority else self._court(report, index, before)

    def _is_submission(self, report: cues.Report, index: int, before: Voice) -> bool:
        if report.act in ("argues", "disposes"):
            return report.act == "argues"
        if report.subject == "unknown" and not self._cast.is_party(report.name):
            return False
        arguing = "party" in (before.holder, self._section(index))
        in_argument = self._paragraphs[self._sentences[index].paragraph].section == "reasoning"
        if report.subject == "party" and self._cast.is_international and in_argument:
            return True
        counsel = report.name.lower() in ("counsel", "qc", "kc", "sc", "government")
        return arguing or counsel or (not report.past and report.act == "says")

    def _court(self, report: cues.Report, index: int, before: Voice) -> Holder | None:
        """Which court a report's subject is: this one, the one below, or an earlier one."""
        section = self._paragraphs[self._sentences[index].paragraph].section
        history = self._section(index) == "court_below" or section in ("facts", "procedure")
        if report.subject == "judge":
            if self._cast.is_on_the_bench(report.name):
                return "authority"
            below = history or before.holder == "court_below" or self._cast.sat_below(report.name)
            return "court_below" if below else "authority"
        if report.subject == "some_court":
            if not report.past:
                return "court"
            if report.name == "Court" and self._cast.is_international:
                return "authority"
            if before.last_reported in ("court_below", "authority"):
                return before.last_reported
            unnamed = report.name in ("Court", "it", "Board", "Commission")
            return "court_below" if history or not unnamed else None
        if self._cast.is_this_court(report.name) and not history:
            return "authority" if report.past else "court"
        if not report.past and not history:
            return None  # "A judge who finds that ..." states the law
        if report.subject == "higher" and not (history or self._cast.is_international):
            return "authority"
        return "court_below"

    def _resumes(self, text: str, before: Voice, in_section: bool) -> bool:
        """Whether the court takes up its own voice again, without saying "I" or "we"."""
        lowered = text.lower()
        if before.holder == "authority":
            return _IN_HAND.search(lowered) is not None or (
                _PRESENT.search(lowered) is not None and not _PAST.search(lowered)
            )
        if _NARRATING.match(lowered) and (before.holder == "court_below" or not in_section):
            return True
        if in_section and before.holder == "party":
            return False
        if _TURNING.match(lowered) or cues.passes_judgment(text):
            return not (in_section and _PAST.search(lowered) and not cues.passes_judgment(text))
        # Reported speech keeps to the past tense; the court's own comment is in the present.
        shifts = before.past and _PRESENT.search(lowered) and not _PAST.search(lowered)
        return bool(shifts) and before.holder == "court_below" and not in_section


def _antecedent(report: cues.Report, before: Voice, in_an_authority: bool) -> Holder | None:
    if in_an_authority:
        return "authority"
    if report.act == "argues":
        return "court_below" if before.holder == "court_below" and report.name == "It" else "party"
    if not report.past and before.holder != "party":
        return None
    if report.act == "holds" and before.last_reported in ("court_below", "authority"):
        return before.last_reported
    if before.holder != "court" and not (report.act == "disposes" and before.holder == "party"):
        return before.holder
    return None


def _names_an_authority(text: str) -> bool:
    likely = " v" in text or "n re " in text or " case" in text or "supra" in text
    return likely and _AUTHORITY.search(text, 0, 240) is not None


def _announced(heading: str) -> Holder | None:
    title = _NUMBERING.sub("", heading[:200].lower()).strip(" .:")
    if _OWN.search(title):
        return None
    if _SUBMISSIONS.search(title):
        return "party"
    return "court_below" if _BELOW.search(title) else None
