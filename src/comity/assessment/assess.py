"""Assess one set of facts."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import compress
from os import PathLike
from pathlib import Path

import numpy as np

from comity.assessment.instruments import TREATIES, Instrument
from comity.assessment.provisions import (
    TREATY_PROVISIONS,
    ProvisionsSource,
    as_instrument,
    name_provisions,
)
from comity.assessment.questions import Account, ask
from comity.assessment.results import ArticleAssessment, Assessment, Estimate, Evidence, Reading
from comity.assessment.scorer import CaseScores, Scorer, load_scorer
from comity.assessment.similar.index import SHIPPED_INDEX, load_index
from comity.corpora.cases import TASKS
from comity.documents.arguments import as_judgment, is_file_name, optional_path
from comity.documents.facts import Facts, find_facts
from comity.documents.judgment import KINDS, Judgment
from comity.documents.records import read_facts
from comity.documents.sentences import split_sentences
from comity.errors import ComityError, wrong_type
from comity.models.scores import check_finite

EVIDENCE = 3
_WEAKEST_EVIDENCE = 0.3
"""As a share of the strongest: a short account may have only one paragraph that matters."""
_FACTS_WANTED = (
    "a text, a list of its paragraphs, a pathlib.Path or a judgment; for several, use assess_many"
)
_TOO_LITTLE = (
    "There is too little to go on: the text does not seem to describe a case. "
    "Say what was done to whom, by which authority, and what came of any complaint."
)
_UNDIVIDED = (
    "No heading divides this judgment's facts from its reasoning, so the reasoning was read too "
    "and may sway the result. For a fair test, give the facts alone."
)


def assess(
    facts: str | Sequence[str] | PathLike[str] | Judgment,
    *,
    instrument: str | None = None,
    provisions: ProvisionsSource | None = None,
    model: str | PathLike[str] | None = None,
    kind: str | None = None,
) -> Assessment:
    """Say which provisions the facts engage, how likely a violation is, and on which paragraphs.

    `facts` is a text, its paragraphs, a `Path`, or a judgment, of which the facts alone are read.
    `kind`, "account" or "judgment", says which it is, where Comity should not work that out.
    `instrument` is "echr" or "iccpr". `provisions`, a list of them or a file, takes its place.
    `model` is a folder that training wrote.
    """
    assessor = load_assessor(instrument, provisions, model, kind)
    if not isinstance(facts, Sequence) or isinstance(facts, str | bytes):
        return assessor(as_judgment(facts, "facts", _FACTS_WANTED))
    if facts and all(isinstance(one, str) and is_file_name(one) for one in facts):
        raise ComityError("the list holds files' names. Give them to assess_many.")
    if odd := [one for one in facts if not isinstance(one, str)]:
        raise wrong_type("a paragraph", odd[0], _FACTS_WANTED)
    return assessor(read_facts(facts))


def load_assessor(
    instrument: str | None = None,
    provisions: ProvisionsSource | None = None,
    model: str | PathLike[str] | None = None,
    kind: str | None = None,
) -> Callable[[Judgment], Assessment]:
    """Check the options of `assess` and load its model, for any number of judgments."""
    treaty = choose("instrument", instrument, TREATIES)
    kind = choose("kind", kind, KINDS)
    scorer = load_scorer(optional_path(model, "model"), treaty)
    if provisions is not None:
        chosen = as_instrument(provisions)
    elif treaty:
        chosen = Instrument(treaty, TREATY_PROVISIONS[treaty])
    else:
        name = f"provisions of the model {Path(model or '').name}"
        chosen = name_provisions(scorer.provisions, name)
    return partial(_assess_judgment, instrument=chosen, scorer=scorer, kind=kind)


def choose(option: str, value: str | None, choices: Collection[str]) -> str | None:
    """The one of `choices` that an option's value names, in any letter case."""
    chosen = None if value is None else str(value).strip().lower()
    if chosen is not None and chosen not in choices:
        raise ComityError(f"The {option} {value!r:.40} is unknown. Give {' or '.join(choices)}.")
    return chosen


def _assess_judgment(
    judgment: Judgment, instrument: Instrument, scorer: Scorer, kind: str | None
) -> Assessment:
    facts, provisions = find_facts(judgment, kind), instrument.provisions
    paragraphs = ((at, judgment.paragraphs[at]) for at in facts.indexes)
    whole = [Evidence(p.text, at, p.number, 0, len(p.text)) for at, p in paragraphs]
    passages = whole if whole[1:] else _sentences(judgment, whole[0])
    scores = scorer.score([passage.text for passage in passages], provisions)
    check_finite("assessor", scores.probabilities)
    account, engaged = Account(whole, date.today()), scores.predicted[:, 0]
    similar = {}
    if engaged.any() and instrument.name in TREATIES:
        ids = [provision.id for provision in compress(provisions, engaged)]
        similar = load_index(SHIPPED_INDEX).similar(account.counts, instrument.name, ids)
    estimates, evidence = _estimates(scores), _evidence(passages, scores)
    articles = tuple(
        ArticleAssessment(
            provisions[at].id,
            provisions[at].title,
            bool(scores.seen[at]),
            estimates[2 * at],
            estimates[2 * at + 1],
            evidence[at],
            provisions[at].text if provisions[at].paraphrase else None,
            similar.get(provisions[at].id, ()),
        )
        for at in np.argsort(-scores.probabilities[:, 0], kind="stable").tolist()
    )
    note = scores.refusal or _TOO_LITTLE if scores.too_little else _note(scorer.last_year, scores)
    return Assessment(
        judgment.id,
        articles,
        _reading(judgment, facts),
        scores.too_little,
        note,
        instrument.name,
        ask(account, instrument.name, articles, is_case=not scores.too_little),
    )


def _estimates(scores: CaseScores) -> list[Estimate]:
    """That of each task for the first provision, then for the next."""
    rates = scores.base_rates.round(4).astype(object)
    rates[np.isnan(scores.base_rates)] = None
    columns = scores.probabilities.round(4), scores.predicted, rates
    return list(map(Estimate, *(column.ravel().tolist() for column in columns)))


def _sentences(judgment: Judgment, only: Evidence) -> list[Evidence]:
    """Facts that were written as one paragraph are weighed by the sentence."""
    spans = judgment.paragraphs[only.paragraph].sentences or split_sentences(only.text)
    sentences = [replace(only, text=only.text[a:b], start=a, end=b) for a, b in spans]
    return sentences if sentences[1:] else [only]


def _evidence(passages: Sequence[Evidence], scores: CaseScores) -> list[tuple[Evidence, ...]]:
    """For each provision, the passages to show, the strongest first."""
    best = np.argsort(-scores.evidence, axis=0, kind="stable")[:EVIDENCE]
    weights = np.take_along_axis(scores.evidence, best, axis=0)
    shown = weights > np.maximum(weights[0] * _WEAKEST_EVIDENCE, 0)
    # A provision that is engaged shows the best there is, unless that is a denial.
    shown[0] |= scores.predicted[:, 0] & np.isfinite(weights[0])
    rows = zip(best.T.tolist(), (shown.T & (not scores.too_little)).tolist(), strict=True)
    return [tuple(passages[at] for at in compress(*pair)) for pair in rows]


def _reading(judgment: Judgment, facts: Facts) -> Reading:
    numbers = [number for at in facts.indexes if (number := judgment.paragraphs[at].number)]
    return Reading(
        paragraphs=sum(map(bool, facts.texts)),
        words=sum(len(text.split()) for text in facts.texts),
        first=numbers[0] if numbers else None,
        last=numbers[-1] if numbers else None,
        left_out=facts.left_out,
        warning=_UNDIVIDED if facts.may_hold_reasoning else None,
    )


def _note(last_year: int | None, scores: CaseScores) -> str:
    period = f" up to {last_year}" if last_year else ""
    note = (
        f"Patterns in cases decided{period}, which say nothing of admissibility; not legal advice."
    )
    rates = scores.base_rates[scores.seen]
    untrained = [
        task for at, task in enumerate(TASKS) if len(rates) and np.isnan(rates[:, at]).all()
    ]
    return note + "".join(
        f' This model had no "{task}" labels: that figure is a guess.' for task in untrained
    )
