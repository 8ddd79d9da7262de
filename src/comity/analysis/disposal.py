"""The formal verbs of disposal: whether a sentence makes an order, and with what result."""

import re

_CASE = r"(?:appeal|application|claim|complaint|petition|motion)s?\b"
_JUDGMENT_FOR = r"(?:judgment|decision)(?: \w+){0,3} (?:for|in favou?r of) (?:the )?"
# Where two match at one place, the first here wins. None is a phrase that decides nothing.
_VERBS = (
    (None, rf"(?:{_CASE}|seeking|refusal|decision|discretion) to \w+(?: aside)?|previously \w+"),
    (None, r"not (?:dismiss|refus|den|affirm|reject|uph)\w+|in part (?:[ivx]+|\d+|[b-e])\b"),
    ("partly", r"in part\b|part(?:ly|ially)\b"),
    ("dismissed", r"(?:no|not(?: \w+){0,4}) (?:violat|breach)"),
    ("dismissed", r"(?:can)?not (?:be )?(?:made out|well.founded|succeed|allow|grant)"),
    ("allowed", rf"{_CASE}(?: \w+){{0,4}} (?:upheld|sustained)"),
    ("allowed", rf"(?:uphold|sustain)s? (?:\S+ ){{0,2}}{_CASE}"),
    ("allowed", rf"{_JUDGMENT_FOR}(?:claimant|plaintiff|applicant|petitioner)"),
    ("dismissed", rf"{_JUDGMENT_FOR}(?:defendant|respondent)"),
    (
        "dismissed",
        r"(?:dismiss(?:es|ed)?|refuse[sd]?|den(?:y|ies|ied)|affirm(?:s|ed)?|reject(?:s|ed)?|fails?"
        r"|uph[oe]lds?|decline[sd]?|confirm(?:s|ed)?|struck out|inadmissible)\b"
        r"|(?:stands?|sustained)\.",
    ),
    (
        "allowed",
        r"(?:allow(?:s|ed)?|grant(?:s|ed)?|reverse[sd]?|vacate[sd]?|sets? (?:it )?aside"
        r"|quash(?:es|ed)?|succeeds?|annul(?:s|led)?|violat(?:ion|ed)|constitutes? a breach"
        r"|well.founded)\b",
    ),
)
_VERB = re.compile(r"\b(?:" + "|".join(f"({pattern})" for _, pattern in _VERBS) + ")")
# What stands before the verb, up to a bar, where the sentence does not make the order.
_NOT_MADE = re.compile(
    r"^(?:if(?! .{0,20}\bagree)|unless|had|were|should|in the event|according to)\b"
    r"|\b(?:would have|may(?! \d)|cannot be|could not|why)\b[^.;]{0,30}\|"
    r"|\bwhether\b[^.,;]*\|"
    r"|[“\"‘][^”\"’]{0,30}\|"
    r"|\b(?:submits?|submitted|argue[sd]?|contend(?:s|ed)?|ask(?:s|ed)?|urge[sd]?|pray(?:s|ed)?|seeks"
    r"|recommend(?:s|ed)|(?<!we )(?<!i )(?<!have )(?<!is )(?:held|concluded)"
    r"|(?:case|argument|submission|decision)(?: is| was)?"
    r"|not (?:persuaded|satisfied)) (?:that|us|an order)\b[^,;]*\|"
    r"|^the (?:\w+ ){0,2}(?:court of \w+|(?:high|district|trial|circuit) court|judge|magistrate) \|"
)


def stated_result(order: str) -> str | None:
    """`partly` if the order says so, or else the direction of its first verb, if it tells."""
    if only_mentions_an_order(order):
        return None
    lowered = order.lower()
    found = [_meaning(verb) for verb in _VERB.finditer(lowered)]
    if "partly" in found:
        return "partly"
    # Both sides have moved, or one court below is reversed and another affirmed.
    if {"allowed", "dismissed"} <= set(found) and re.search(r"\b(?:motion|affirm)", lowered):
        return None
    return next(filter(None, found), None)


def only_mentions_an_order(sentence: str) -> bool:
    """Whether the verb of disposal is supposed, denied, quoted, or given as another's."""
    lowered = sentence.lower()
    verb = next((one for one in _VERB.finditer(lowered) if _meaning(one)), None)
    return verb is not None and _NOT_MADE.search(lowered[: verb.start()][-300:] + "|") is not None


def _meaning(verb: re.Match[str]) -> str | None:
    return _VERBS[(verb.lastindex or 0) - 1][0]
