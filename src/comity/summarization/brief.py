"""A brief: the outcome, and the sentences that tell the case, each with its place."""

from dataclasses import dataclass

from comity.analysis.authorities import Authority
from comity.documents.judgment import OpinionKind, Part
from comity.summarization.outcome import Outcome
from comity.summarization.pinpoints import PinpointStyle
from comity.summarization.roles import Role
from comity.summarization.speakers import Speaker


@dataclass(frozen=True, slots=True)
class BriefSentence:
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
    role: Role | None
    speaker: Speaker
    generated: bool = False
    """A model worded it. Its place, role and speaker are those of the sentence it rests on."""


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


@dataclass(frozen=True, slots=True)
class Brief:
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

    @property
    def text(self) -> str:
        """The sentences, one a line."""
        return "\n".join(sentence.text for sentence in self.sentences)
