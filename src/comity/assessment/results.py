"""What an assessment says. `dataclasses.asdict` of it is the JSON that the command prints."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Estimate:
    """The probability that an article is alleged, or that it is violated."""

    probability: float
    predicted: bool
    base_rate: float | None
    """The share of training cases with this label; None where the model had no such labels."""


@dataclass(frozen=True, slots=True)
class Evidence:
    """A passage of the facts that points to an article."""

    text: str
    """A paragraph, or a sentence where the facts are one long paragraph."""
    paragraph: int
    """An index into the paragraphs of the judgment, or list of facts, that was assessed."""
    number: str | None


@dataclass(frozen=True, slots=True)
class ArticleAssessment:
    """What the facts suggest for one provision."""

    article: str
    title: str
    seen: bool
    """The model had enough labels to learn this provision. If not, it is scored from its text."""
    alleged: Estimate
    violated: Estimate
    evidence: tuple[Evidence, ...]
    """The paragraphs that point most towards this provision, the strongest first."""
    description: str | None
    """Comity's own wording of a built-in article, which is not the official text. Else None."""


@dataclass(frozen=True, slots=True)
class Reading:
    """Which part of the input was taken as the facts."""

    paragraphs: int
    words: int
    first: str | None
    """The court's own number of the first paragraph read, and below of the last."""
    last: str | None
    left_out: tuple[str, ...]
    """What was passed over, in words: "the court's reasoning", "separate opinions"."""
    warning: str | None = None


@dataclass(frozen=True, slots=True)
class Assessment:
    """The result of `comity.assess` for one set of facts."""

    id: str
    articles: tuple[ArticleAssessment, ...]
    """One for every provision, the likeliest to be alleged first."""
    read: Reading
    too_little: bool
    """The text describes no case, so that nothing is engaged."""
    note: str
    """One line on what the numbers are or, if `too_little`, on why there are none to speak of."""
