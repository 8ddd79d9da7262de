"""A brief as a reader meets it: headings, and entries that each point into the judgment."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from comity.analysis.authorities import Authority
from comity.reports.assessment import spelled_out
from comity.summarization.brief import Brief, BriefOpinion, BriefSentence
from comity.summarization.outcome import ArticleResult
from comity.summarization.pinpoints import pinpoint
from comity.summarization.standing import leans_on_previous

HEADINGS = {
    "Issue": ("issue",),
    "Facts": ("facts",),
    "History": ("history",),
    # An argument is kept beside the answer to it, and the law beside its use.
    "Reasoning": ("argument", "law", "reasoning", None),
    "Order": ("order",),
}
SPEAKERS = {"party": "Submission", "court_below": "Court below", "quoted": "Quoted"}
GENERATED = "Generated"
OPINIONS = {
    "majority": "For the court",
    "plurality": "Plurality, not a majority",
    "seriatim": "Own reasons",
    "concurrence": "Concurring",
    "dissent": "Dissenting",
    "partial dissent": "Dissenting in part",
}
MOST_PLACES = 5
_GAP = 12
"""The most characters between one sentence and the next: a space, and a footnote's mark."""


@dataclass(frozen=True, slots=True)
class Entry:
    text: str
    label: str | None = None
    pinpoint: str | None = None
    paragraph: int | None = None
    """An index into the judgment's paragraphs."""
    quoted: bool = False
    """The text is the document's own words."""
    places: tuple[tuple[str, int], ...] = ()
    """Where `pinpoint` lists several places: each, in order, with its paragraph."""

    @property
    def line(self) -> str:
        label = f"[{self.label}] " if self.label else ""
        return label + self.text + (f" ({self.pinpoint})" if self.pinpoint else "")


def masthead(brief: Brief) -> tuple[str, str]:
    """The case's name, and a line of its particulars."""
    particulars = filter(None, (brief.citation, brief.court, brief.date))
    return brief.title or brief.id, " · ".join(particulars)


def outline(brief: Brief) -> dict[str, list[Entry]]:
    """The entries under each heading that has any, in reading order."""
    sections = {"Outcome": list(_outcome(brief))}
    sections.update((heading, []) for heading in HEADINGS)
    for run in _runs(one for one in brief.sentences if not _repeats_outcome(brief, one)):
        role = "issue" if any(one.role == "issue" for one in run) else run[0].role
        heading = next(heading for heading, roles in HEADINGS.items() if role in roles)
        sections[heading] += map(_sentence, run)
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
        if runs and _continues(runs[-1][-1], sentence):
            runs[-1].append(sentence)
        else:
            runs.append([sentence])
    return runs


def _continues(previous: BriefSentence, sentence: BriefSentence) -> bool:
    if sentence.paragraph == previous.paragraph:
        adjoins = sentence.start <= previous.start + len(previous.text) + _GAP
    else:
        adjoins = sentence.paragraph == previous.paragraph + 1 and sentence.start == 0
    is_order = "order" in (previous.role, sentence.role)
    return adjoins and not is_order and leans_on_previous(sentence.text)


def _sentence(sentence: BriefSentence) -> Entry:
    marks = (GENERATED if sentence.generated else None, SPEAKERS.get(sentence.speaker))
    label = "; ".join(filter(None, marks)) or None
    return Entry(
        sentence.text, label, sentence.pinpoint, sentence.paragraph, quoted=not sentence.generated
    )


def _outcome(brief: Brief) -> Iterator[Entry]:
    outcome = brief.outcome
    if outcome is None:
        yield Entry("Not found.")
    elif outcome.articles:
        yield from map(_article, outcome.articles)
    else:
        place = pinpoint(brief.pinpoint_style, outcome.number, outcome.page)
        yield Entry(outcome.text, None, place, outcome.paragraph, quoted=True)


def _repeats_outcome(brief: Brief, sentence: BriefSentence) -> bool:
    outcome = brief.outcome
    if outcome is None:
        return False
    if outcome.articles:  # A row leaves out its provision's number and closing semicolon.
        rows = [row.text for row in outcome.articles if row.paragraph == sentence.paragraph]
        return any(row in sentence.text or sentence.text in row for row in rows)
    return outcome.paragraph == sentence.paragraph and sentence.text in outcome.text


def _article(row: ArticleResult) -> Entry:
    subject = spelled_out(row.provision or row.article) if row.article else "Other complaints"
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
