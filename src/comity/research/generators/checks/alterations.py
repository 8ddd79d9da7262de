"""Whether a sentence swaps a word of its source for another, or spoils the words it keeps."""

from collections.abc import Sequence

from comity.research.generators.checks.edits import Cut, Edits, content, has_phrase, is_reporting
from comity.research.generators.checks.words import ARTICLES, AUXILIARIES, JOINERS, NUMBER_WORDS
from comity.text.dates import MONTHS
from comity.text.terms import WORD

_SHORTEST_MOVE = 3
"""Words. A phrase keeps its sense in another place, and a word or two seldom do."""
_FREE_MARKS = frozenset(", \n\"'“”‘’")


def swaps_a_word(edits: Edits) -> bool:
    """Such as "the Court held" for "the Board held", though both are named close by."""
    return bool(edits.replaced()) or _reorders_names(edits.own, edits.source)


def in_order(wanted: Sequence[str], source: Sequence[str]) -> bool:
    """Order counts, since it says who did what to whom."""
    remaining = iter(source)
    return all(word in remaining for word in wanted)


def _reorders_names(own: Sequence[str], source: Sequence[str]) -> bool:
    shared = {word for word in content(own) if word[0].isupper()}.intersection(source) - {*MONTHS}
    return not in_order([word for word in dict.fromkeys(own) if word in shared], source)


def garbles(edits: Edits) -> bool:
    """Whether it alters, adds or strands a word or a mark, which the checks by stem cannot see."""
    return (
        any(_is_altered(own, source) for own, source in edits.kept())
        or any(not _may_put_in(run, edits) for run in edits.put_in())
        or any(set(own) - set(source) - _FREE_MARKS for own, source in edits.marks())
        or _loses_its_capital(edits)
        or _strands_a_quotation_mark(edits)
        or any(_strands_a_word(cut, edits) for cut in edits.cuts)
    )


def _is_altered(own: str, source: str) -> bool:
    """Another ending, or other capitals."""
    return NUMBER_WORDS.get(own, own) != NUMBER_WORDS.get(source, source)


def _may_put_in(run: list[str], edits: Edits) -> bool:
    if len(run) >= _SHORTEST_MOVE and has_phrase(edits.source, run):
        return True
    return all(word.lower() in JOINERS or is_reporting(word) for word in run)


def _loses_its_capital(edits: Edits) -> bool:
    return any(word.islower() and [word] != edits.source[:1] for word in edits.own[:1])


def _strands_a_quotation_mark(edits: Edits) -> bool:
    return sum(map(edits.sentence.count, '"“”')) % 2 == 1


def _strands_a_word(cut: Cut, edits: Edits) -> bool:
    """A noun left without its article, or a participle without its "was"."""
    taken, after = WORD.findall(cut.text.lower()), WORD.findall(cut.after.lower())
    if not after:
        return False
    return any(
        taken[-1] in kind and not any(has_phrase(edits.own, (word, after[0])) for word in kind)
        for kind in (ARTICLES, AUXILIARIES)
    )
