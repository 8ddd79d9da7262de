"""What each sentence does in a judgment: state the facts, the issue, the law, and so on."""

from collections.abc import Sequence
from typing import NamedTuple

from comity.corpora.roles import Role
from comity.documents.judgment import Judgment
from comity.summarization.outline import Outline
from comity.summarization.roles.model import RoleModel, shipped_role_model
from comity.summarization.roles.rules import Place, settle
from comity.summarization.sentences import Sentence
from comity.summarization.speakers import Speaker, Voices, speaker_of

__all__ = ["Label", "Role", "find_labels"]

_LOOK_BACK = 1500
"""Characters."""


class Label(NamedTuple):
    role: Role
    speaker: Speaker


def find_labels(
    judgment: Judgment,
    sentences: Sequence[Sentence],
    chosen: Sequence[int],
    model: RoleModel | None = None,
) -> list[Label]:
    """The role and speaker of each of the `chosen` indexes into `sentences`. The two agree."""
    if len(chosen) == 0:
        return []
    outline, tracked = Outline(judgment, sentences), Voices(judgment, sentences)
    voices = [tracked[index] for index in chosen]
    log_odds = (model or shipped_role_model()).log_odds(sentences, chosen, voices)
    labels = []
    for index, odds, voice in zip(chosen, log_odds, voices, strict=True):
        paragraph, start = outline.paragraph(index), sentences[index].start
        before = paragraph.text[max(start - _LOOK_BACK, 0) : start]
        place = Place(paragraph.section, outline.heading(index), index / len(sentences), before)
        labels.append(Label(settle(sentences[index].text, odds, voice, place), speaker_of(voice)))
    return labels
