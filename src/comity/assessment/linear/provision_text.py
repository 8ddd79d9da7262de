"""Reduce a provision's text to what it is about."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from scipy import sparse

from comity.assessment.linear.arrays import Floats, unit
from comity.assessment.linear.space import Space, count, weigh
from comity.assessment.provisions import Provision

_TITLE_WEIGHT = 1.5
# The drafting that bills of rights share, above all in their limitation clauses.
_STOCK_WORDING = re.compile(
    r"\b(?:national security|public (?:safety|order|interest|authority|health)|democratic society"
    r"|health or morals|disorder or crime|rights and freedoms|high contracting part(?:y|ies)"
    r"|states? part(?:y|ies)|present covenant|rights?|freedoms?|everyone|anyone|nobody|article"
    r"|section|convention|protocol|provisions?|paragraph|law|prescribed|accordance|necessary"
    r"|protection|prohibition|interests|persons?|people|states?|exercise|restrictions?|subject"
    r"|one|no|not|only)\b"
)


@dataclass(frozen=True, slots=True)
class Query:
    """A row for each provision."""

    meaning: Floats
    phrases: sparse.csr_array


def make_queries(provisions: Sequence[Provision], space: Space) -> Query:
    titles = [" ".join(_heading(provision).lower().split()) for provision in provisions]
    texts = [" ".join(provision.text.lower().split()) for provision in provisions]
    words = _words(titles, space) + _words(texts, space)
    phrases = _TITLE_WEIGHT * _phrases(titles, space) + _phrases(texts, space)
    return Query(unit(words @ space.lexicon.vectors), phrases)


def _heading(provision: Provision) -> str:
    """Where there is no title, as in the UN covenants, the first sentence states the right."""
    return provision.title or re.split(r"(?<=[^\W\d]{2})[.:;]", provision.text, maxsplit=1)[0]


def _words(texts: Sequence[str], space: Space) -> sparse.csr_array:
    rows = [space.lexicon.encode(_STOCK_WORDING.sub(" ", text)) for text in texts]
    return weigh(count(rows, len(space.lexicon)), space.plain_idf)


def _phrases(texts: Sequence[str], space: Space) -> sparse.csr_array:
    rows = [space.find_phrases(space.lexicon.encode(text)) for text in texts]
    rarity = space.phrase_idf - 1
    return weigh(count(rows, len(rarity)).sign(), rarity) @ sparse.diags_array(rarity)
