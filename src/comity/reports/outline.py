"""A brief as a reader meets it: headings, and entries that each point into the judgment."""

from collections.abc import Iterable
from dataclasses import dataclass

from comity.analysis.authorities import Authority
from comity.analysis.results import ArticleResult
from comity.assessment.instruments import spelled_out
from comity.summarization.brief import Brief, BriefOpinion, BriefSentence
from comity.summarization.pinpoints import pinpoint
from comity.summarization.registry import DEFAULT

ON_THE_QUESTION = "On the question"
HEADINGS = (
    *("Outcome", ON_THE_QUESTION, "What happened", "Facts", "Below", "History", "Issue"),
    *("Questions", "Submissions", "Held", "Test", "Why", "Reasoning", "Order"),
)
CLAIMS = {
    "holding": "Held",
    "issue": "Issue",
    "below": "Below",
    "story": "What happened",
    "test": "Test",
    "reason": "Why",
}
"""A sentence that gives several answers stands under the first."""
ROLES = {
    "facts": "Facts",
    "history": "History",
    "issue": "Questions",
    "argument": "Submissions",
    "law": "Reasoning",
    "reasoning": "Reasoning",
    "order": "Order",
}
"""The headings of the other sentences, which claim less."""
TOLD_IN_ORDER = {"Facts": "What happened", "History": "Below"}
"""Events keep their order, so those around the central one join it."""
RESULTS = {"allowed": "Allowed", "dismissed": "Dismissed", "partly": "Allowed in part"}
SPEAKERS = {"party": "Submission", "court_below": "Court below", "quoted": "Quoted"}
GENERATED = "Generated"
OPINIONS = {
    "majority": "For the court",
    "plurality": "Plurality, not a majority",
    "seriatim": "Own reasons",
    "concurrence": "Concurring",
    "dissent": "Dissenting",
    "partial dissent": "Dissenting in part",
    "rehearing": "On rehearing",
}
MOST_PLACES = 5


@dataclass(frozen=True, slots=True)
class Entry:
    """One line of a report, and where in the document it points."""

    text: str
    label: str | None = None
    pinpoint: str | None = None
    paragraph: int | None = None
    """An index into the judgment's paragraphs."""
    quoted: bool = False
    """The text is the document's own words."""
    places: tuple[tuple[str, int], ...] = ()
    """Where `pinpoint` lists several places: each, in order, with its paragraph."""
    caution: str | None = None
    """The part of `label` that must go along when the text is copied."""
    url: str | None = None
    """Where what the entry names can be read, outside the document."""

    @property
    def line(self) -> str:
        label = f"[{self.label}] " if self.label else ""
        link = f" {self.url}" if self.url else ""
        return label + self.text + (f" ({self.pinpoint})" if self.pinpoint else "") + link


def masthead(brief: Brief) -> tuple[str, str]:
    """The case's name, and a line of its particulars."""
    about = brief.about and f"About “{brief.about}”: relevance {brief.relevance:.2f}"
    particulars = filter(None, (brief.citation, brief.court, brief.date, about))
    return brief.title or brief.id, " · ".join(particulars)


def brief_notes(brief: Brief) -> tuple[str, ...]:
    """What a reader must know of how the judgment was read, and how its brief was made."""
    method = f"Made by the method {brief.method}, which is not Comity's default."
    return brief.warnings if brief.method == DEFAULT else (*brief.warnings, method)


def outline(brief: Brief) -> dict[str, list[Entry]]:
    """The entries under each heading that has any, in reading order."""
    sections: dict[str, list[Entry]] = {heading: [] for heading in HEADINGS}
    rows = brief.outcome.articles if brief.outcome else ()
    sections["Outcome"] += [_article(row, rows) for row in rows] or [outcome_entry(brief)]
    runs = _runs(one for one in brief.sentences if not _repeats_outcome(brief, one))
    headings = [_heading(run) for run in runs]
    for run, heading in zip(runs, headings, strict=True):
        joins = TOLD_IN_ORDER.get(heading, heading)
        sections[joins if joins in headings else heading] += map(sentence_entry, run)
    if brief.other_issues:
        sections["Issue" if "Issue" in headings else "Questions"].append(_other_issues(brief))
    if any(opinion.kind != "majority" for opinion in brief.opinions):
        sections["Opinions"] = [_opinion(brief, opinion) for opinion in brief.opinions]
    for heading, kind in (("Cases cited most", "case"), ("Legislation cited most", "legislation")):
        sections[heading] = [
            _authority(brief, one) for one in brief.authorities if one.kind == kind
        ]
    return {heading: entries for heading, entries in sections.items() if entries}


def _runs(sentences: Iterable[BriefSentence]) -> list[list[BriefSentence]]:
    """Keep "That argument fails" with what it answers, or a heading would come between them."""
    runs: list[list[BriefSentence]] = []
    for sentence in sentences:
        if runs and sentence.continues:
            runs[-1].append(sentence)
        else:
            runs.append([sentence])
    return runs


def _heading(run: list[BriefSentence]) -> str:
    if any(one.on_question for one in run):
        return ON_THE_QUESTION
    claims = {claim for one in run for claim in (*one.answers, *["test"] * one.test)}
    return next((CLAIMS[claim] for claim in CLAIMS if claim in claims), ROLES[run[-1].role])


def _other_issues(brief: Brief) -> Entry:
    count = len(brief.other_issues)
    places = {one.pinpoint: one.paragraph for one in brief.other_issues if one.pinpoint}
    return Entry(
        f"Left out of this brief: {'a further issue' if count == 1 else 'further issues'}.",
        pinpoint="; ".join(places) or None,
        paragraph=brief.other_issues[0].paragraph,
        places=tuple(places.items()),
    )


def sentence_entry(sentence: BriefSentence) -> Entry:
    """A sentence, labelled with its issue and with whose words it is, if not the court's."""
    marks = [GENERATED if sentence.generated else None, SPEAKERS.get(sentence.speaker)]
    issue = f"Issue {sentence.issue}" if sentence.issue else None
    label, caution = ("; ".join(filter(None, one)) or None for one in ([issue, *marks], marks))
    return Entry(
        sentence.text,
        label,
        sentence.pinpoint,
        sentence.paragraph,
        quoted=not sentence.generated,
        caution=caution,
    )


def outcome_entry(brief: Brief) -> Entry:
    """The outcome in one line: the order or, for Strasbourg, the result under each article."""
    outcome = brief.outcome
    if outcome is None:
        return Entry("Not found.")
    if outcome.articles:
        rows = (_article(row, outcome.articles) for row in outcome.articles)
        text = "; ".join(dict.fromkeys(row.label or "" for row in rows))
        return Entry(f"{text}.", None, "operative provisions", outcome.paragraph)
    place = pinpoint(brief.pinpoint_style, outcome.number, outcome.page)
    label = RESULTS.get(outcome.result or "")
    return Entry(outcome.text, label, place, outcome.paragraph, quoted=True)


def _repeats_outcome(brief: Brief, sentence: BriefSentence) -> bool:
    outcome = brief.outcome
    if outcome is None:
        return False
    if outcome.articles:  # A row leaves out its provision's number and closing semicolon.
        rows = [row.text for row in outcome.articles if row.paragraph == sentence.paragraph]
        return any(row in sentence.text or sentence.text in row for row in rows)
    return outcome.paragraph <= sentence.paragraph and sentence.text in outcome.text


def _article(row: ArticleResult, rows: tuple[ArticleResult, ...]) -> Entry:
    unnamed = "Other complaints" if any(one.article for one in rows) else "The application"
    subject = spelled_out(row.provision or row.article) if row.article else unnamed
    if row.read_with:
        subject += f" with {' and '.join(map(spelled_out, row.read_with))}"
    label = f"{subject}: {row.result}" + (f" ({row.vote})" if row.vote else "")
    place = f"operative provisions, point {row.point}" if row.point else "operative provisions"
    return Entry(row.text, label, place, row.paragraph, quoted=True)


def _opinion(brief: Brief, opinion: BriefOpinion) -> Entry:
    author = opinion.author or "author not named"
    return Entry(
        f"{author} (summarized above)" if opinion.part == "majority" else author,
        OPINIONS[opinion.kind],
        pinpoint(brief.pinpoint_style, opinion.number, opinion.page),
        opinion.paragraph,
    )


def _authority(brief: Brief, authority: Authority) -> Entry:
    known = [
        (place, one.paragraph)
        for one in authority.places
        if (place := pinpoint(brief.pinpoint_style, one.number, one.page))
    ]
    places = tuple(known[:MOST_PLACES])
    more = f" and {len(known) - MOST_PLACES} more" if len(known) > MOST_PLACES else ""
    return Entry(
        ", ".join(filter(None, (authority.name, authority.citation))),
        None,
        f"cited {'; '.join(place for place, _ in places)}{more}" if places else None,
        authority.places[0].paragraph,
        places=places,
    )
