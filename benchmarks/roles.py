"""Macro F1 of the sentence roles, within and across jurisdictions.

Usage: python benchmarks/roles.py DATA
"""

import sys
from collections import defaultdict
from pathlib import Path

from sklearn.metrics import f1_score

from comity.corpora.roles import ROLES, read_role_corpus
from comity.summarization.roles import find_labels
from comity.summarization.roles.training import train_role_model
from comity.summarization.sentences import court_sentences
from comity.summarization.speakers import Voices

FOLDS = 5
JURISDICTIONS = {"in": "India", "uk": "United Kingdom", "bva": "United States (veterans)"}


def jurisdiction(case):
    return JURISDICTIONS[case.corpus.partition("-")[0]]


def predict(train, test, found):
    """Add to `found`, by jurisdiction, each sentence's label, classifier's role and final role."""
    model = train_role_model(train)
    for case in test:
        sentences = court_sentences(case.judgment)
        every = range(len(sentences))
        voices = Voices(case.judgment, sentences)
        alone = model.log_odds(sentences, every, [voices[index] for index in every]).argmax(axis=1)
        labels = find_labels(case.judgment, sentences, every, model)
        for sentence, column, label in zip(sentences, alone, labels, strict=True):
            if role := case.roles[sentence.paragraph]:
                found[jurisdiction(case)].append((role, ROLES[column], label.role))


def scores(rows, average):
    """The classifier's F1 and the final F1, over the roles that the labels use."""
    expected, *answers = zip(*rows, strict=True)
    roles = [role for role in ROLES if role in expected]
    return [f1_score(expected, each, labels=roles, average=average) for each in answers]


def main(data):
    cases = read_role_corpus(data / "roles")
    within, across = defaultdict(list), defaultdict(list)
    for fold in range(FOLDS):
        train = [case for index, case in enumerate(cases) if index % FOLDS != fold]
        predict(train, cases[fold::FOLDS], within)
    for name in JURISDICTIONS.values():
        train = [case for case in cases if jurisdiction(case) != name]
        predict(train, [case for case in cases if jurisdiction(case) == name], across)

    print("| jurisdiction | sentences | roles | within: classifier | final ", end="")
    print("| across: classifier | final |\n" + "| --- " * 7 + "|")
    for name in JURISDICTIONS.values():
        figures = [*scores(within[name], "macro"), *scores(across[name], "macro")]
        cells = " | ".join(f"{figure:.2f}" for figure in figures)
        roles = len({row[0] for row in within[name]})
        print(f"| {name} | {len(within[name]):,} | {roles} | {cells} |")

    print(f"\n| within, all together | {' | '.join(ROLES)} |\n" + "| --- " * 8 + "|")
    pooled = [row for rows in within.values() for row in rows]
    for name, figures in zip(("classifier", "final"), scores(pooled, None), strict=True):
        print(f"| {name} | {' | '.join(f'{figure:.2f}' for figure in figures)} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
