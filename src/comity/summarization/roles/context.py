"""What surrounds a sentence: its neighbours' wording, its place, and who is speaking."""

from collections.abc import Sequence
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from comity.summarization.roles.wording import Indexes
from comity.summarization.speakers import Voice
from comity.summarization.speakers.holders import Holder

Floats = NDArray[np.float64]

REACH = 3
"""Sentences read on each side."""
_OFFSETS = np.arange(-REACH, REACH + 1)
_SHARES = np.array([0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9, 0.97])
_STEPS = np.array([2, 5, 12, 30])


def windows(chosen: Indexes, count: int) -> Indexes:
    """For each chosen sentence, the indexes from `REACH` before it to `REACH` after."""
    around: Indexes = np.clip(chosen[:, None] + _OFFSETS, 0, count - 1)
    return around


def context_features(scores: Floats, chosen: Indexes, voices: Sequence[Voice]) -> Floats:
    """One row a chosen sentence. `scores` has the wording's for every sentence in their windows."""
    count = len(scores)
    wording = scores[windows(chosen, count)]
    return np.hstack(
        [
            wording[:, REACH],
            wording[:, REACH - 1],
            wording[:, REACH + 1],
            wording[:, : REACH - 1].mean(axis=1),
            wording[:, REACH + 2 :].mean(axis=1),
            (chosen / count)[:, None] < _SHARES,
            chosen[:, None] < _STEPS,
            (count - 1 - chosen)[:, None] < _STEPS,
            [_voice_features(voice) for voice in voices],
        ]
    )


def _voice_features(voice: Voice) -> list[bool]:
    return [
        voice.quoted,
        *(
            voice.holder == holder and voice.stated == stated
            for holder in get_args(Holder)
            for stated in (True, False)
        ),
    ]
