"""What an assessment says. `dataclasses.asdict` of it is the JSON that the command prints."""

from dataclasses import dataclass

from comity.results import Result


@dataclass(frozen=True)
class Estimate:
    """The probability that an article is alleged, or that it is violated."""

    probability: float
    predicted: bool
    base_rate: float | None
    """The share of training cases with this label; None where the model had no such labels."""


@dataclass(frozen=True)
class Evidence:
    """A passage of the facts that points to an article."""

    text: str
    """A paragraph, or a sentence where the facts are one long paragraph."""
    paragraph: int
    """An index into the paragraphs of the judgment, or list of facts, that was assessed."""
    number: str | None
    start: int
    end: int
    """With `start`, the offsets of `text` in that paragraph."""


@dataclass(frozen=True)
class SimilarCase:
    """A decided case with like facts, in which the same article was raised."""

    application: str
    """The Court's application number, or the UN symbol of the Committee's views."""
    respondent: str
    year: int
    violated: bool
    """A violation of this article was found."""
    url: str


@dataclass(frozen=True)
class Question:
    """Something to find out or to do next. It is never a verdict."""

    topic: str
    """Such as "urgency", "time limit" or, for an article's own test, "Article 3"."""
    text: str
    evidence: tuple[Evidence, ...]
    """The sentences that raise it. There are none where it is raised by their silence."""
    source: str
    """Where the rule is laid down."""
    article: str | None = None
    """The id of the article whose test this is."""


@dataclass(frozen=True)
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
    similar: tuple[SimilarCase, ...] = ()
    """For an engaged article of a treaty that Comity knows, the most alike first."""


@dataclass(frozen=True)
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


@dataclass(frozen=True, repr=False)
class Assessment(Result):
    """The result of `comity.assess` for one set of facts."""

    id: str
    articles: tuple[ArticleAssessment, ...]
    """One for every provision, the likeliest to be alleged first."""
    read: Reading
    too_little: bool
    """The text describes no case, so that nothing is engaged."""
    note: str
    """One line on what the numbers are or, if `too_little`, on why there are none to speak of."""
    instrument: str = "echr"
    """Either "echr" or "iccpr", or the source of others, as "provisions in charter.docx"."""
    questions: tuple[Question, ...] = ()
    """The most pressing first."""
