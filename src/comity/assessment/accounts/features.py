"""An account as the network's input: its words in order, and its lengths of time."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

import numpy as np

from comity.assessment.accounts.durations import find_durations
from comity.assessment.linear.lexicon import plain_case, without_names
from comity.text.terms import Indexes
from comity.text.words import word_set
from comity.training.gradients import Array

START = "<start>"
"""The token before each passage."""
TOKEN = re.compile(r"[a-z]+|[,;:?@]|\.(?= |$)")
_CONTRACTIONS = re.compile(
    r"\b(?:(ca)n'?t|(ca)nnot|won't|(did|do|does|was|were|is|has|have|had|could|would)nt)\b"
    r"|n't\b"
)
NEGATIVES = word_set("no not never nobody none nothing neither nor without")
_CLAUSE_ENDS = word_set(". ; : ? but and though although because so yet when while until after")
# In days: from an hour to sixteen years. A length is told by how far it passes each.
_STEPS = np.log([0.04, 0.25, 1.5, 5, 20, 100, 400, 1100, 2500, 6000])
TIME_FEATURES = len(_STEPS) + 1


class AccountFeatures(NamedTuple):
    """One account, or several one after another."""

    tokens: Indexes
    """Indexes into the vocabulary."""
    offsets: Indexes
    """Where each token stands in the plain text."""
    negated: Array
    """1 for each token that follows a negative in its clause, and else 0."""
    ends: Indexes
    """Durations by 2: the tokens at which each begins and ends."""
    times: Array
    """Durations by `TIME_FEATURES`."""


def plain_text(passage: str) -> str:
    """A passage in lower case, with each "n't" written out."""
    text = " ".join(plain_case(passage).split()).replace("’", "'")
    return _CONTRACTIONS.sub(
        lambda match: f"{'can' if match[1] or match[2] else match[3] or ''} not", text
    )


def describe_account(
    passages: Sequence[str], vocabulary: Mapping[str, int], today: date
) -> AccountFeatures:
    """The features of some plain texts read as one. Words outside `vocabulary` are passed over."""
    found, at = [], 0
    for passage in passages:
        found.append((vocabulary[START], at, negative := False))
        for match in TOKEN.finditer(without_names(passage)):
            negative = match[0] in NEGATIVES or (negative and match[0] not in _CLAUSE_ENDS)
            if match[0] in vocabulary:
                found.append((vocabulary[match[0]], at + match.start(), negative))
        at += len(passage) + 1
    tokens, offsets, negated = np.array(found).T
    durations = find_durations(" ".join(passages), today)
    places = np.array([(one.start, one.end) for one in durations], np.intp).reshape(-1, 2)
    days = np.log([one.days + 0.04 for one in durations])[:, None]
    passed = ((days - _STEPS[:-1]) / np.diff(_STEPS)).clip(0, 1) * 2 - 1
    kinds = np.array([(one.to_today, one.start == one.end) for one in durations]).reshape(-1, 2)
    ends = np.searchsorted(offsets, places, side="right") - 1
    times = np.hstack([passed, kinds], dtype=np.float32)
    return AccountFeatures(tokens, offsets, negated.astype(np.float32), ends, times)
