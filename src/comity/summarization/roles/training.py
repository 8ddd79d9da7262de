"""Fit the role classifier to labelled judgments."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix

from comity.corpora.roles import ROLES, LabelledCase
from comity.errors import ComityError, import_extra
from comity.summarization.roles.context import Floats, context_features
from comity.summarization.roles.model import RoleModel
from comity.summarization.roles.rules import states_the_issue
from comity.summarization.roles.wording import START, Indexes, Vocabulary, spaced_words
from comity.summarization.sentences import Sentence, court_sentences
from comity.summarization.speakers import Voices
from comity.text.courts.role_cues import TITLE_WORDS

_FOLDS = 3
_FEWEST_CASES = 4
"""A term must be in this many cases, so that none identifies a case."""
_MOST_PAIRS = 60_000
_RIDGE = 3.0
_BALANCE = 0.4
"""From 0, where each sentence counts the same, to 1, where each role does."""
_NO_ROLE = -1
_NEVER = -30.0
"""The log-odds of a role that the cases do not show."""


def train_role_model(cases: Sequence[LabelledCase]) -> RoleModel:
    """Fit wording, then context on wording scores that were made without sight of the case."""
    documents = [(case, court_sentences(case.judgment)) for case in cases]
    documents = [(case, sentences) for case, sentences in documents if sentences]
    roles = [_targets(case, sentences) for case, sentences in documents]
    usable = [each for each in roles if len(set(each) - {_NO_ROLE}) > 1]
    if len(usable) < _FEWEST_CASES:
        raise ComityError(
            f"only {len(usable)} of the judgments show two or more roles. "
            f"Give at least {_FEWEST_CASES} that do."
        )
    targets = np.concatenate(roles)
    texts = [[sentence.text for sentence in sentences] for _, sentences in documents]
    vocabulary = _vocabulary(texts)
    rows, columns, values = vocabulary.terms([text for case in texts for text in case])
    terms = csr_matrix((values, (rows, columns)), shape=(len(targets), len(vocabulary)))

    lengths = [len(case) for case in texts]
    folds = np.repeat(np.arange(len(texts)) % _FOLDS, lengths)
    held_out = np.empty((len(targets), len(ROLES)))
    for fold in range(_FOLDS):
        inside = folds == fold
        held_out[inside] = terms[inside] @ _fit_wording(terms[~inside], targets[~inside])

    features = [
        _features(case, sentences, wording)
        for (case, sentences), wording in zip(
            documents, np.split(held_out, np.cumsum(lengths)[:-1]), strict=True
        )
    ]
    context = _fit_context(np.vstack(features), targets)
    return RoleModel(vocabulary, _fit_wording(terms, targets), context)


def _targets(case: LabelledCase, sentences: Sequence[Sentence]) -> Indexes:
    """Each sentence's role by number. Most corpora have no label for the issue, and mislabel it."""
    roles = [case.roles[sentence.paragraph] for sentence in sentences]
    return np.array(
        [
            ROLES.index(role)
            if role == "issue" or (role and not states_the_issue(sentence.text))
            else _NO_ROLE
            for role, sentence in zip(roles, sentences, strict=True)
        ]
    )


def _vocabulary(cases: Sequence[Sequence[str]]) -> Vocabulary:
    """Common words and pairs. A word must be common in lower case, which keeps names out."""
    seen = Counter(
        word
        for texts in cases
        for word in {word for text in texts for word in spaced_words(text).split()}
    )
    common = {
        word
        for word, count in seen.items()
        if count >= _FEWEST_CASES and word == word.lower() and 3 * count > seen[word.title()]
    }
    known = sorted(common | {word.encode() for word in TITLE_WORDS})
    words = Vocabulary([b"?", START, *known], np.empty(0, np.int64))
    codes = np.concatenate([np.unique(words.pair_codes(*words.number(each))[0]) for each in cases])
    pairs, counts = np.unique(codes, return_counts=True)
    commonest = np.argsort(-counts, kind="stable")[:_MOST_PAIRS]
    return Vocabulary(words.words, np.sort(pairs[commonest[counts[commonest] >= _FEWEST_CASES]]))


def _weights(targets: Indexes) -> Floats:
    weights = np.bincount(targets)[targets] ** -_BALANCE
    return np.asarray(weights / weights.mean(), dtype=np.float64)


def _fit_wording(terms: Any, targets: Indexes) -> Floats:
    """Least squares on each role's indicator. The word `START` serves as the intercept."""
    labelled = targets != _NO_ROLE
    ridge = import_extra("sklearn.linear_model", "train").Ridge(
        alpha=_RIDGE, fit_intercept=False, solver="sparse_cg", tol=1e-3
    )
    indicators = np.eye(len(ROLES))[targets[labelled]] - 1 / len(ROLES)
    ridge.fit(terms[labelled], indicators, sample_weight=_weights(targets[labelled]))
    weights: Floats = ridge.coef_.T
    return weights


def _features(case: LabelledCase, sentences: Sequence[Sentence], wording: Floats) -> Floats:
    every = range(len(sentences))
    voices = Voices(case.judgment, sentences)
    return context_features(wording, np.array(every), [voices[index] for index in every])


def _fit_context(features: Floats, targets: Indexes) -> Floats:
    labelled = targets != _NO_ROLE
    logistic = import_extra("sklearn.linear_model", "train").LogisticRegression(max_iter=500)
    logistic.fit(features[labelled], targets[labelled], sample_weight=_weights(targets[labelled]))
    weights = np.zeros((features.shape[1] + 1, len(ROLES)))
    weights[-1] = _NEVER
    weights[-1, logistic.classes_] = 0
    # With two roles there is one column of weights, for the second role against the first.
    fitted = logistic.classes_[-len(logistic.coef_) :]
    weights[:, fitted] = np.vstack([logistic.coef_.T, logistic.intercept_])
    return weights
