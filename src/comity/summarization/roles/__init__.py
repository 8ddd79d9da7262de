"""What each sentence does in a judgment: state the facts, the issue, the law, and so on."""

from collections.abc import Sequence

from comity.corpora.roles import Role
from comity.documents.judgment import Judgment
from comity.summarization.outline import Outline
from comity.summarization.roles.model import RoleModel, shipped_role_model
from comity.summarization.roles.rules import Place, settle
from comity.summarization.sentences import Sentence
from comity.summarization.speakers import Voices

__all__ = ["Role", "find_roles"]


def find_roles(
    judgment: Judgment,
    sentences: Sequence[Sentence],
    chosen: Sequence[int],
    model: RoleModel | None = None,
) -> list[Role]:
    """The role of each of the `chosen` indexes into `sentences`. It agrees with the speaker."""
    if len(chosen) == 0:
        return []
    tracked = Voices(judgment, sentences)
    voices = [tracked[index] for index in chosen]
    log_odds = (model or shipped_role_model()).log_odds(sentences, chosen, voices)
    outline = Outline(judgment, sentences)
    places = [
        Place(outline.paragraph(index).section, outline.heading(index), index / len(sentences))
        for index in chosen
    ]
    return list(map(settle, [sentences[index].text for index in chosen], log_odds, voices, places))
