"""Whether words that a sentence leaves out of its source changed the sense of those that it keeps.

"He paid in March" implies "He paid". "He did not pay in March" does not imply "He did not pay",
and a rule or a result is as easily changed. So a narrative may lose any whole phrase, and another
sentence only a clause or an aside.
"""

import re
from dataclasses import dataclass
from typing import Literal

from comity.text.terms import WORD
from comity.text.words import word_set

Omission = Literal["condition", "attribution", "qualifier"]

_NEGATIONS = word_set("not no never nor neither none nothing nobody cannot without unable t")
_CONDITIONS = word_set("""
    if unless whether when whenever where until till provided subject except save only or but
    assuming supposing depending excluding insofar partly
    generally normally usually ordinarily often allegedly apparently probably possibly perhaps
""")
_REPORTING = re.compile(
    r"\b(?:according to|argu|conten(?:d|tion)|submi[ts]|alleg|assert|testif|claim(?:s|ed|ing)\b"
    r"|(?<!the )sa(?:ys?|id)\b|dissent|as (?:they|s?he)\b)"
)
_OPENS_A_REPORT = re.compile(r"\bthat\b(?!, the $|, $)|:")
_OWN_VIEW = re.compile(
    r"(?:^\W*|, |\bbut )"
    r"(?:(?:we|i) (?:\w+ly |therefore |thus )?(?:find|hold|conclude|consider|think|note|agree)"
    r"|it (?:follows|seems to (?:me|us)|(?:should|must) be (?:noted|remembered|recalled)"
    r"|(?:is|will be) (?:\w+ly |quite |also )?(?:clear|plain|true|apparent|evident|worth noting"
    r"|undisputed|common ground|well[ -](?:settled|established)|important to \w+)))(?: \w+)? that\b"
)
_RULES = word_set("""
    must shall should ought may might can could would will all any every each only if when where
    unless means requires required
""")
_PRESENT = word_set("is are has have does do")
_VERBS = _PRESENT | word_set("was were had did must shall should may might can cannot would will")
_RESULTS = re.compile(
    r"(?<!\bto )\b(?:allow|dismiss|affirm|revers|vacat|remand|remit|quash|uph[eo]ld|overr"
    r"|overturn|grant|refus|den[iy]|reject|succe|fail(?!ure)|convicted|acquit|guilty|liable"
    r"|violat|aside|entitled)"
)
# These only tie a sentence to its neighbours: the first anywhere, and the rest where set off.
_LINKS = word_set("""
    a an the this these learned aforesaid both thus therefore hence however accordingly
    consequently indeed moreover furthermore also then thereafter subsequently lastly finally
    instead clearly incidentally respectfully
""")
_CONNECTING = _LINKS | word_set("""
    and but so yet now next again further here that it is as for in on of to by with from at
    apart first second third place short sum summary fact facts result event any addition regard
    respect view case reason reasons above foregoing my our opinion judgment light given those
    circumstances background instance example contrary contrast other hand all present instant
    conclusion outset same time end b c d ii iii iv
""")
_PREPOSITIONS = word_set("""
    about after against at before between by during for from in including into near of on over
    pursuant regarding since through to under upon with within
""")
_PLEADING = word_set("alleging arguing asserting claiming contending")
_CONNECTIVES = word_set("and which who because")
_BRACKETED = re.compile(r" ?\((?:[^()]|\([^()]*\))*\)")
_REFERENCE = re.compile(r"^Id\.|\[\d+\]|, \d+ (?:[A-Z][A-Za-z]*\. ?){1,4}(?:\d\w+ )?\d+(?:, \d+)?")
_SIGN = re.compile(r"[^\w\s.,;:()\"'“”‘’]")
_ABBREVIATION = re.compile(r"\b(?:[A-Z][a-z]{0,3}|v|vs|ss?)\.\s*$")
_PAUSE = re.compile(r"\s*[,;:.—]")
_ENDS_APART = re.compile(r"(?:[,;.—]|[,;] and)[\s\"”]*(?: the| an?)?\s*$")
_FIRST_CLAUSE = re.compile(r"(?:[;.][\s\"”]*|[,;] and |\band, )(?:the |an? )?$")
_LAST_CLAUSE = re.compile(
    r"\s*[;:.—]|, (?:(?:\w+ )?(?:which|whom?)|as|because|since|namely|and (?:the|an?|in|that))\b"
    r"|,? (?:although|even though|despite|on (?:the|this) (?:grounds?|basis))\b"
    r"|,? and(?:,| (?:it|s?he|they|there|we|i)\b)"
)
_PAST = r"(?:\w+ed|held|found|made|gave|took|came|went|sent|told|sought|set|paid|left)"
_NEXT_ACT = re.compile(rf",? and (?:\w+ly |also |then |thereafter )?(?:{_PAST}|\w+ing) \w")
_OTHER_CASE = re.compile(r"\b(?:that|th[eo]se|such|first|second|third|other) (?:case|event)")
_PARTICIPLE = re.compile(r"\w{3,}(?:ing|ed)")
_LIST = re.compile(r"(?<![\w)])\([ai1]\)")
_OPEN_CONDITION = re.compile(r"\w\W+(?:if|unless|when|where|provided|means|requires?)\b")


@dataclass(frozen=True, slots=True)
class Cut:
    """Words of the support that a sentence leaves out, with their marks, and what is around."""

    before: str
    text: str
    after: str


def find_omission(cut: Cut, sentence: str) -> Omission | None:
    """What `sentence` loses by the cut, if that matters."""
    lost = _REFERENCE.sub("", cut.text)
    text = _BRACKETED.sub(lambda aside: aside[0] if _limits(aside[0]) else "", lost).lower()
    if not cut.before:
        text = _OWN_VIEW.sub(",", text.lstrip("0123456789"))
    words = WORD.findall(text)
    if (not words and _SIGN.search(text)) or _splits_at_an_abbreviation(cut):
        return "qualifier"
    if words and cut.before and sum(map(text.count, '"“”')) % 2:
        return "qualifier"  # What is left of the quotation would seem to be all of it.
    if not cut.before and _OTHER_CASE.search(text):
        return "condition"
    is_set_off = not cut.before or (cut.after and _PAUSE.match(text) and _ENDS_APART.search(text))
    if set(words) <= (_CONNECTING if is_set_off else _LINKS) or words in (["that"], ["in", "fact"]):
        return None
    kept = re.sub(r"(?<=.)\bMay\b|\bNo\.? ?\d", "", sentence).lower()
    if not cut.before:
        return _lost_at_the_start(text, words, kept)
    if re.match(r",? ?\d|\.\d| [A-Z]|\w|[-'’./]\w", lost):
        return "qualifier"  # It is the rest of a name, a date or a word.
    if WORD.search(cut.after):
        return _lost_within(cut, text, words, kept)
    return _lost_at_the_end(cut, text, words, kept)


def _lost_at_the_start(text: str, words: list[str], kept: str) -> Omission | None:
    """An opening governs all that follows it, unless it is a whole clause."""
    if _REPORTING.search(text) or _OPENS_A_REPORT.search(text):
        return "attribution"
    if _limits(text.removeprefix("but")) and not _FIRST_CLAUSE.search(text):
        return "condition"
    is_whole = bool(_ENDS_APART.search(text) or _FIRST_CLAUSE.search(text))
    opening = next(word for word in words if word not in _LINKS | {"and", "but"})
    if opening in _PREPOSITIONS:
        # "For tax purposes," limits a rule, but "In May," no event.
        is_whole |= any(map(str.isdecimal, words[-2:]))
        is_whole &= _narrates(kept) and _PRESENT.isdisjoint(WORD.findall(kept))
    return None if is_whole else "qualifier"


def _lost_within(cut: Cut, text: str, words: list[str], kept: str) -> Omission | None:
    """What follows the cut must not have belonged to a noun or a verb that is gone."""
    following = WORD.findall(cut.after.lower())[0]
    is_an_act = words[-1] == "and" and all(
        re.fullmatch(_PAST, one) for one in (words[0], following)
    )
    if is_an_act and text.endswith(", and "):
        return None
    if _limits(text):
        return "condition"
    if _REPORTING.search(text) or _OPENS_A_REPORT.search(text):
        return "attribution"
    if _PAUSE.match(text) and _ENDS_APART.search(text):
        is_whole = _narrates(kept) or words[0] not in _PREPOSITIONS
    elif is_an_act:
        is_whole = True
    else:
        is_next = text.rstrip().endswith(",") or following in (_PREPOSITIONS | {"and"}) - {"of"}
        is_whole = is_next and following != words[0] in _PREPOSITIONS and _narrates(kept)
        is_whole &= words[-1] not in _PREPOSITIONS | _LINKS
    return None if is_whole else "qualifier"


def _lost_at_the_end(cut: Cut, text: str, words: list[str], kept: str) -> Omission | None:
    """Only the first words of an ending bear on what is kept. The rest bear on those."""
    is_clause = (
        _LAST_CLAUSE.match(text)
        or (words[0] == "and" and not _VERBS.isdisjoint(words[1:7]))
        or (_NEXT_ACT.match(text) and not re.search(r"\b(?:must|shall)\b", kept))
    )
    if _limits(" ".join(words[: 1 + (words[0] == "and") if is_clause else 3])):
        return "condition"
    is_comment = words[0] == "as" or not (is_clause or words[0] in _PLEADING)
    if is_comment and _REPORTING.search(" ".join(words[:6])):
        return "attribution"
    if _LIST.search(cut.before + text[:9]) or (":" in cut.before and text[0] in ";,"):
        return "qualifier"
    if words[0] == "and" and _OPEN_CONDITION.search(kept):
        return "condition"
    if is_clause:
        return None
    if words[0] == "and" and not _PRESENT.isdisjoint(WORD.findall(kept)):
        return "qualifier"  # Half of a definition.
    is_phrase = words[0] in _PREPOSITIONS | _CONNECTIVES or text[0] == ","
    is_phrase |= len(words) > 1 and bool(_PARTICIPLE.fullmatch(words[0]))
    return None if is_phrase and _narrates(kept) else "qualifier"


def _splits_at_an_abbreviation(cut: Cut) -> bool:
    """The stop of "Rs." or "Mr." sets nothing off."""
    opens = re.match(r"\.(?! [a-z])", cut.text) and _ABBREVIATION.search(cut.before + ".")
    return bool(opens or (cut.after and _ABBREVIATION.search(cut.text) and cut.text != "Id. "))


def _limits(text: str) -> bool:
    words = WORD.findall(re.sub(r"(?i)\bno\.? ?\d", "", text).lower())
    is_proviso = re.search(r"\b(?:long|far) as\b|\bin part\b(?! \d)", text)
    return bool(is_proviso) or not (_CONDITIONS | _NEGATIONS).isdisjoint(words)


def _narrates(kept: str) -> bool:
    """Whether a sentence tells what happened, and is no denial, rule or result."""
    return (_NEGATIONS | _RULES).isdisjoint(WORD.findall(kept)) and not _RESULTS.search(kept)
