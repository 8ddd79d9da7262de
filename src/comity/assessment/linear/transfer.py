"""Relate a user's provisions to those that the model knows."""

from collections.abc import Sequence

import numpy as np

from comity.assessment.linear.arrays import Floats, Indexes
from comity.assessment.linear.zero_shot import ZeroShotModel
from comity.assessment.provisions.provision import Provision, same_wording

# Between these two similarities, a known provision's weight rises from 0 to the most.
_SIMILARITY_RANGE, _MOST_TRANSFERRED = (0.4, 0.6), 0.8
_SAME_SUBJECT = 0.45


def provision_similarity(given: ZeroShotModel, known: ZeroShotModel) -> Floats:
    """Given by known: how far two texts mean the same, and pick out the same past cases."""
    same_cases = given.matches.T @ known.matches / len(known.matches)
    return np.asarray((given.meanings.T @ known.meanings + same_cases) / 2)


def identify_provisions(
    given: Sequence[Provision], known: Sequence[Provision], similarity: Floats
) -> Indexes:
    """For each given provision, the known one that it is, or else -1.

    An id is not enough, since Article 6 is the fair trial in one treaty and life in another. Nor
    is an id and a subject, unless most ids in the list agree: many treaties put life second.
    """
    places = {provision.id.casefold(): at for at, provision in enumerate(known)}
    shared = {
        at: places[p.id.casefold()] for at, p in enumerate(given) if p.id.casefold() in places
    }
    agreed = {
        at
        for at, place in shared.items()
        if similarity[at, place] >= max(_SAME_SUBJECT, similarity[at].max() - 0.1)
        or (similarity[at, place] > 0 and same_wording(given[at].title, known[place].title))
    }
    same = {at for at, place in shared.items() if same_wording(given[at].text, known[place].text)}
    same |= agreed if len(agreed) > len(shared) / 2 else set()
    return np.array([shared[at] if at in same else -1 for at in range(len(given))])


def transfer_weights(similarity: Floats) -> Floats:
    """Given by known: the share of its score that a provision may take from one like it."""
    return np.interp(similarity, _SIMILARITY_RANGE, [0, _MOST_TRANSFERRED])


def keep_best_source(shares: Floats, chances: Floats) -> Floats:
    """Keep one weight in each row: that of the similar provision that the case engages most.

    One article elsewhere may cover several here, as a fair trial may take in the right of appeal.
    """
    sources = (shares * chances).argmax(axis=1)
    return np.asarray(shares * (np.arange(shares.shape[1]) == sources[:, None]))
