"""Tell whether two inputs hold one case. In doubt they do not, since a merge would hide a case."""

import re
from dataclasses import dataclass
from hashlib import sha256
from itertools import accumulate
from zlib import crc32

from comity.documents.judgment import Judgment
from comity.documents.records import with_sentences

SKETCH = 64
"""How many sentences stand for a judgment's reasons."""
SAME_CITATION, SAME_NAME, NO_COVER = 0.5, 0.9, 0.7
"""The share of sentences that two copies have in common, by what else ties them together."""
_SAMPLED_KEYS = 3
_OWN_REASONS = 300
"""Reasons of fewer words may be a form that the court uses for many cases."""
_MARK = re.compile(r"[\W_]")
_ASCII_MARKS = bytes(code for code in range(128) if not chr(code).isalnum())


@dataclass(frozen=True, slots=True)
class CaseIdentity:
    """What tells a case from others. It holds no sentence."""

    name: str
    citation: str
    date: str
    text: str
    """A hash of all the words."""
    reasons: str
    """A hash of the words of the reasons, or empty if they are few."""
    sketch: list[int]
    """The least hashes of the reasons' sentences, which are a fair sample of them."""

    @property
    def keys(self) -> list[str]:
        """Two copies of a case share one of these."""
        keys = self.text, self.reasons, self.citation, *map(str, self.sketch[:_SAMPLED_KEYS])
        return [key for key in keys if key]


def identify(judgment: Judgment) -> CaseIdentity:
    """The identity of a judgment, whatever its file's name, format, case and punctuation."""
    texts = [one.text for one in with_sentences(judgment).sentences("majority")]
    sentences = list(map(_letters, texts))
    is_long = any(n >= _OWN_REASONS for n in accumulate(len(plain_words(one)) for one in texts))
    return CaseIdentity(
        name=" ".join(plain_words(judgment.title or "")),
        citation=_letters(judgment.citation or "").decode(),
        date=judgment.date or "",
        text=_hash([_letters(one.text) for one in judgment.paragraphs]),
        reasons=_hash(sentences) if is_long else "",
        sketch=sorted(set(map(crc32, sentences)))[:SKETCH],
    )


def is_same_case(one: CaseIdentity, other: CaseIdentity) -> bool:
    """Particulars alone are not enough, since a case has several judgments, nor is like wording."""
    for own, others in ((one.citation, other.citation), (one.date, other.date)):
        if own and others and own != others:
            return False
    names = set(one.name.split()), set(other.name.split())
    names_agree = names[0] <= names[1] or names[1] <= names[0]
    same_reasons = bool(one.reasons) and one.reasons == other.reasons
    overlap = _overlap(one.sketch, other.sketch)
    if one.citation and other.citation:
        return same_reasons or (names_agree and overlap >= SAME_CITATION)
    if names_agree and (same_reasons or one.text == other.text):
        return True
    has_cover = [bool(each.name or each.citation) for each in (one, other)]
    if has_cover[0] != has_cover[1]:
        return overlap >= NO_COVER and len(one.sketch) == SKETCH
    return all(names) and names_agree and bool(one.reasons) and overlap >= SAME_NAME


def _overlap(one: list[int], other: list[int]) -> float:
    """An estimate of the Jaccard index of the two judgments' sentences."""
    sample = sorted({*one, *other})[:SKETCH]
    return len(set(sample).intersection(one, other)) / max(len(sample), 1)


def plain_words(text: str) -> list[str]:
    """The words of a text, in lower case and without punctuation."""
    return _MARK.sub(" ", text.casefold()).split()


def _letters(text: str) -> bytes:
    """Its words, run together. ASCII's marks go first, since a pattern is slow to take so many."""
    letters = text.casefold().encode(errors="ignore").translate(None, _ASCII_MARKS)
    return letters if letters.isascii() else _MARK.sub("", letters.decode()).encode()


def _hash(pieces: list[bytes]) -> str:
    return sha256(b"".join(pieces)).hexdigest()[:32]
