"""Whose words or view each sentence gives: the court's, a party's, the court below's, or a text's.

`reports`, `subjects` and `stance` read one sentence. `holders` settles whose view it gives, with
the help of the judgment's `cast`. `tracking` carries that on until the court resumes its own voice.
"""

from collections.abc import Sequence
from typing import Literal

from comity.documents.judgment import Judgment
from comity.summarization.sentences import Sentence
from comity.summarization.speakers.tracking import Voice, Voices

__all__ = ["Speaker", "Voice", "Voices", "find_speakers", "speaker_of"]

Speaker = Literal["court", "party", "court_below", "quoted"]


def find_speakers(
    judgment: Judgment, sentences: Sequence[Sentence], chosen: Sequence[int]
) -> list[Speaker]:
    """The speaker of each of the `chosen` indexes into `sentences`."""
    voices = Voices(judgment, sentences)
    return [speaker_of(voices[index]) for index in chosen]


def speaker_of(voice: Voice) -> Speaker:
    if voice.quoted:
        # That the words are the court below's matters more to a reader than that they are quoted.
        return "court_below" if voice.holder == "court_below" else "quoted"
    if voice.holder == "dissenter":
        return "quoted"
    return "court" if voice.holder == "authority" else voice.holder
