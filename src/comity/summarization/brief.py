"""A brief: the outcome, and the sentences that tell the case, each with its place."""

from dataclasses import dataclass

from comity.analysis.authorities import Authority
from comity.analysis.results import Outcome, Role, Speaker
from comity.documents.judgment import OpinionKind, Part
from comity.results import Result
from comity.summarization.pinpoints import PinpointStyle
from comity.summarization.registry import DEFAULT

SPEAKS = 0.27
"""The least `relevance` of a judgment that says something on the question."""


@dataclass(frozen=True, slots=True)
class BriefSentence:
    """A sentence of a brief, with its place and what it does."""

    text: str
    paragraph: int
    """An index into the judgment's paragraphs."""
    start: int
    """The sentence's offset in that paragraph."""
    number: str | None
    page: str | None
    pinpoint: str | None
    """The number or page, as the court would cite it."""
    part: Part
    role: Role
    speaker: Speaker
    generated: bool = False
    """A model worded it. Its place, role and speaker are those of the sentence it rests on."""
    answers: tuple[str, ...] = ()
    """Those of story, below, issue, holding and reason that Comity is sure it gives."""
    test: bool = False
    """It states the test that the court lays down."""
    issue: int | None = None
    """Where there are several issues, the one that it states or answers, from 1."""
    continues: bool = False
    """It needs the brief's previous sentence, which it follows in the judgment."""
    on_question: int | None = None
    """Its rank, from 1, among the sentences chosen for the question that the brief is `about`."""


@dataclass(frozen=True, slots=True)
class OtherIssue:
    """Where the judgment states an issue that the brief has no room for."""

    paragraph: int
    pinpoint: str | None


@dataclass(frozen=True, slots=True)
class BriefOpinion:
    """Who wrote an opinion, and where it starts."""

    author: str | None
    kind: OpinionKind
    part: Part
    """`majority` for the opinion that the sentences come from."""
    paragraph: int
    number: str | None
    page: str | None


@dataclass(frozen=True, slots=True, repr=False)
class Brief(Result):
    """The result of `summarize`. `dataclasses.asdict` of it is its JSON."""

    id: str
    title: str | None
    citation: str | None
    court: str | None
    date: str | None
    outcome: Outcome | None
    sentences: tuple[BriefSentence, ...]
    """In document order."""
    opinions: tuple[BriefOpinion, ...]
    authorities: tuple[Authority, ...]
    pinpoint_style: PinpointStyle
    warnings: tuple[str, ...]
    other_issues: tuple[OtherIssue, ...] = ()
    issue: BriefSentence | None = None
    """For a digest: the one sentence that best states the issue. It need not be in `sentences`."""
    holding: BriefSentence | None = None
    method: str = DEFAULT
    about: str | None = None
    relevance: float | None = None
    """From 0 to 1, how much the judgment has to say on `about`, on one scale for all judgments."""

    @property
    def on_question(self) -> list[BriefSentence]:
        """The sentences chosen for the question, best first."""
        chosen = (one for one in self.sentences if one.on_question)
        return sorted(chosen, key=lambda one: one.on_question or 0)

    @property
    def text(self) -> str:
        """The sentences, one a line."""
        return "\n".join(sentence.text for sentence in self.sentences)


def says_nothing(about: str) -> str:
    """The warning on the brief of a judgment that does not speak to the question."""
    return f"The court’s reasons seem to say nothing about “{about}”."
