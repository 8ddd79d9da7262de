"""The model card of a role classifier."""

from collections import Counter
from collections.abc import Sequence

from comity.corpora.roles import ROLES, LabelledCase

_MARRO = "MARRO, github.com/purbid/MARRO_Rhetorical-Role-Labeling"
_CREDITS = {
    "bva-vetclaims": ("VetClaims, github.com/LLTLab/VetClaims-JSON", "MIT"),
    "in-bhattacharya": ("Bhattacharya et al., github.com/Law-AI/semantic-segmentation", "MIT"),
    "in-build-dev": ("OpenNyAI's BUILD corpus", "CC BY-SA 4.0"),
    "in-marro": (_MARRO, "MIT"),
    "uk-marro": (_MARRO, "MIT"),
}
_CARD = """\
# Role classifier

Gives each sentence of an English-language judgment one role: {roles}.
A linear model scores the sentence's words and pairs of words. A second weighs those scores with
its neighbours', its place in the judgment and its speaker. `comity train roles` builds it, and
docs/roles.md has its accuracy.

The vocabulary holds words that several of the judgments write in lower case, and a fixed list of
titles and months. Every other word, and so every name, is one unknown word.

## Training data

| corpus | judgments | source | terms |
| --- | --- | --- | --- |
{rows}

The labels are the work of those corpora's authors. Use and share these weights on the corpora's
terms: with credit, and under the same licence where one asks for that.
"""


def model_card(cases: Sequence[LabelledCase]) -> str:
    counts = Counter(case.corpus for case in cases)
    rows = (
        f"| {corpus} | {count} | {' | '.join(_CREDITS.get(corpus, ('not stated',) * 2))} |"
        for corpus, count in sorted(counts.items())
    )
    return _CARD.format(roles=", ".join(ROLES), rows="\n".join(rows))
