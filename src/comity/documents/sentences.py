"""Split legal prose into sentences."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from comity.citations.grammar import splits_citation
from comity.text.words import word_set

if TYPE_CHECKING:
    from nupunkt import PunktSentenceTokenizer

Span = tuple[int, int]

# Abbreviations, in lower case and without the last full stop.
# These announce what follows, so they never end a sentence.
_LEADING = word_set("""
    mr mrs ms messrs dr drs prof hon honble rev sh shri smt sri kum km mst mt thr capt lt col
    sgt maj gen brig insp supt adv mme mlle st v vs viz cf e.g i.e m/s
""")
# These never end a sentence before a figure or a label such as "IV", "(a)" or "P-3".
_BEFORE_FIGURES = word_set("""
    s ss sec secs sect art arts cl cls para paras par pars r rr o ord sq reg regs sch sched ch
    chap no nos rs re p pp vol vols ex exs exh exhs ext exts exb fig n nn fn sub-s sub-ss sub-
    sec sub-cl subs subsec pt pts app appl sl sr dt dtd p.w p.ws d.w pw pws dw c.w u/s u/ss ed
    edn l ll c cc seq op doc dkt tr misc crl cri cr civ supp suppl anx annex ann jan feb mar apr
    aug sep sept oct nov dec ksh kshs shs tshs ushs
""")
# These end a sentence only before a word that usually opens one.
_OTHERS = word_set("""
    ltd pvt pty co cos corp corpn inc bros plc anr ors govt dept deptt addl asst dy distt dist
    commr commrs secy spl jt assn mfg ry rly bom mad cal ker kar guj raj pat pun punj nag lah
    ori hyd mys cr crl cri civ misc suppl supp edn ed eds etc ibid id j jj cj lj ljj ja jja
    i.p.c cr.p.c c.p.c a.i.r s.c.r s.c.c i.l.r f.i.r u.p m.p a.p h.p w.p s.l.p c.j l.j m.r
""")
_ABBREVIATIONS = _LEADING | _BEFORE_FIGURES | _OTHERS
# Words that nupunkt's model lists as abbreviations, but that judgments use whole.
_WHOLE_WORDS = word_set("""
    acres add ago aims alike all am an annum at bail bank bed black bond book broad bus call can
    cancer car century chaos chase chest closes coal code cold consume crazy day depot deserved
    divide drunk dull dumb lab land law laws life line man mass media mill mind pay pen plan
    port price rest rich roll rounds row ruin ruined sane sat saw scandal sent series sick sleep
    so south stake stock story sum sun tables tasks tax ten thanks trench untouched vain walk
    wall week west wheat wheel will win woods wool works yard york
""")
# Capitalised, these open a sentence and are hardly ever part of a name or a citation.
_SENTENCE_OPENERS = word_set("""
    The This That These Those There Then Thus Therefore Thereafter It Its He She We They His Her
    Their Our My If But However Although Though When Where While Whether What Which Why How
    Accordingly Hence Further Furthermore Moreover Nevertheless Nor Neither Since Because After
    Before As At By For From In On To Under Upon With An Such Both Each Here Indeed Yet Also
    Consequently Finally Instead According Having Subsequently Aggrieved Learned Any Some See
""")

_REACH = 40  # The characters on each side of a full stop that decide whether it ends a sentence.
_OPENING_MARKS = "([\"'“‘"
_CLOSES_ASIDE = re.compile(r"[)\]\"'”’]+[.,;:]")  # As in: Roe v. Doe (“It is so.”).
_FIGURE_OR_LABEL = re.compile(r"[\d(\[§]|[IVXLC]+\b|[A-Z]{1,3}(?:[-./\d]|\s\d)|[A-Z]\b(?!\s[a-z])")
_FIRST_WORD = re.compile(r"[\"'“‘(\[]*([A-Za-z]+)")
_ENUMERATOR = re.compile(
    r"[\"“‘']?\(?(?:\d{1,3}(?:\.\d{1,2})*|[A-Za-z]|[ivx]{1,5}|[IVX]{1,5})\)?\."
)
_ITEM = re.compile(r"(?:[a-z]|[ivx]{1,5})\) ")
_INITIALS = re.compile(r"[A-Z]|(?:[A-Z][a-z]{0,4}\.)+[A-Z][a-z]{0,4}")
_INNER_STOP = re.compile(r"[.?!…]\S{0,4}\s+\S")
_OPENERS = "|".join(sorted(_SENTENCE_OPENERS))
# Ends that nupunkt misses: at a footnote's mark, and at an abbreviation before a plain opener.
_CALL_OR_OPENER = re.compile(
    r"\.[\"”’)]{0,2}(?:(?P<call>\[\d{1,3}\]|[⁰¹²³⁴-⁹]{1,3}|(?<![A-Z\d]\.)(?<![ .][a-z]\.)\d{1,3})"
    r"(?: (?=[A-Z“\"])|$)"
    rf"| (?=(?:{_OPENERS}) ))"
)


def split_sentences(text: str) -> tuple[Span, ...]:
    """The start and end offsets of each sentence of one paragraph.

    Only white space and the marks that call footnotes lie outside them.
    """
    inner = text.strip()[:-1]
    has_stop = "." in inner or "?" in inner or "!" in inner or "…" in inner
    if len(inner) + 1 == len(text) > 1 and not has_stop:
        return ((0, len(text)),)
    spans: list[Span] = []
    for start, end in _proposals(text):
        if spans and _continues(text, spans[-1], start):
            spans[-1] = (spans[-1][0], end)
        else:
            spans.append((start, end))
    return tuple(spans)


def stops_short(before: str, after: str) -> bool:
    """Whether `before` ends in an abbreviation, and its sentence goes on in `after`."""
    if not before.endswith("."):
        return False
    written = before[-_REACH:].rsplit(None, 1)[-1][:-1].lstrip(_OPENING_MARKS)
    word = written.lower()
    if word == written and word not in _ABBREVIATIONS and after[:1].isalpha():
        return False
    if word in _LEADING:
        return True
    if word in _BEFORE_FIGURES and _FIGURE_OR_LABEL.match(after):
        return True
    if word in _OTHERS or _INITIALS.fullmatch(written):
        following = _FIRST_WORD.match(after)
        return not following or following[1] not in _SENTENCE_OPENERS
    return splits_citation(before[-_REACH:], after[:_REACH])


def _continues(text: str, previous: Span, start: int) -> bool:
    first, last = previous
    if _ENUMERATOR.fullmatch(text, first, last) or text[start] in ",;:":
        return True
    if start == last and _CLOSES_ASIDE.match(text, start):
        return True
    # Only a writer who opens sentences in lower case ends one before a small letter.
    if text[start].islower() and not text[first].islower() and not _ITEM.match(text, start):
        return True
    return stops_short(text[max(first, last - _REACH) : last], text[start : start + _REACH])


def _proposals(text: str) -> Iterator[Span]:
    start = 0
    for stop in _CALL_OR_OPENER.finditer(text):
        end = stop.start("call") if stop["call"] else stop.end()
        if not (stop["call"] and stops_short(text[max(start, end - _REACH) : end], stop["call"])):
            yield from _by_punkt(text, start, end)
            start = stop.end()
    yield from _by_punkt(text, start, len(text))


def _by_punkt(text: str, offset: int, limit: int) -> Iterator[Span]:
    stretch = text[offset:limit]
    has_stop = _INNER_STOP.search(stretch)
    for start, end in _tokenizer().span_tokenize(stretch) if has_stop else [(0, len(stretch))]:
        piece = stretch[start:end]
        if stripped := piece.strip():
            start += offset + len(piece) - len(piece.lstrip())
            yield start, start + len(stripped)


@cache
def _tokenizer() -> "PunktSentenceTokenizer":
    from nupunkt.models import load_default_model

    tokenizer = load_default_model()
    tokenizer.add_abbreviations(sorted(_LEADING | _OTHERS))
    for word in _WHOLE_WORDS:
        tokenizer.remove_abbreviation(word)
    return tokenizer
