"""The model card of a default assessor."""

from collections.abc import Sequence
from dataclasses import dataclass

from comity.assessment.linear.lexicon import Lexicon
from comity.assessment.linear.signals import Known
from comity.corpora.cases import Task


@dataclass(frozen=True, slots=True)
class Provenance:
    cases: int
    first_year: int | None
    last_year: int | None
    tasks: Sequence[Task]


def model_card(provenance: Provenance, known: Sequence[Known], lexicon: Lexicon) -> str:
    years = f" of {provenance.first_year} to {provenance.last_year}" if provenance.last_year else ""
    seen = ", ".join(item.provision.id for item in known if item.seen)
    unseen = ", ".join(item.provision.id for item in known if not item.seen) or "none"
    return f"""\
# Comity assessor

From the facts of a case, it gives the probability that each provision is alleged and that it is
found to be violated. Use it with `comity assess FACTS --model FOLDER`; `comity train assessor`
wrote it.

- Trained on {provenance.cases:,} decided cases{years} (labels: {" and ".join(provenance.tasks)}),
  and on invented, model-labelled accounts in everyday words.
- Learnt from labels: {seen}.
- Scored from their text: {unseen}.
- Word vectors: {len(lexicon):,} words, distilled from {lexicon.encoder}.

## Terms: non-commercial use only

These terms are the weights' own, and are not those of Comity's code. The shipped model learnt from
the facts of judgments of the European Court of Human Rights, as collected by Chalkidis,
Androutsopoulos and Aletras, "Neural Legal Judgment Prediction in English" (ACL 2019). A mirror of
that collection gives its licence as CC BY-NC-SA 4.0, so credit them, make no commercial use of the
weights, and share them on the same terms. Its word vectors come from
sentence-transformers/all-mpnet-base-v2 (Apache-2.0).

A model trained on other cases also takes on their terms. Unless `--encoder` made it a new lexicon,
it holds the shipped list of words, which was chosen with that collection.

## What the weights hold

Ordinary words and pairs of them, with their weights; and for each of some training cases an
average of word vectors, with its labels. They hold no sentence of any case, and no names of
people, places or states, dates or numbers: the model cannot see these.

## Limits

The probabilities are patterns in decided cases, which had all passed admissibility, and whose
facts the Court wrote up knowing the result. They are not legal advice, and say nothing of whether
an application would be admitted. The model reads English, and does not follow negation or the
order of events. Its measured accuracy is in Comity's docs/results-assessment.md.
"""
