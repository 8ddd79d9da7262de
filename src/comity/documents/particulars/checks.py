"""Whether what the model chose looks like a whole, clean name. If not, there is no answer."""

import re

from comity.documents.particulars.tokens import BREAK, Cover

_MISREAD = re.compile(r"[{}~\\^<>=]|�|\(cid:|''|\d/\d")
_BROKEN_WORD = re.compile(r"(?:^| )\w |\w{3}\. |[A-Z]{2}[a-z]|[\d;]")
_GOES_ON = re.compile(r"-(?!(?i:appell|respond|plaint|defend|petit|v\b|vs|and|ver))\w| [“\"]")


def is_party(cover: Cover, start: int, end: int, pivot: int) -> bool:
    """Whether these tokens are a party's whole name, as far as its neighbours show."""
    last, following = cover.tokens[end : end + 2]
    if _MISREAD.search(cover.written(start, end)) or _GOES_ON.match(cover.text, last.end):
        return False
    if "role" in cover.kinds[end + 1 : end + 3] and following.kind in ("role", "rule"):
        # A role in the second column may part the lines of a name.
        later = (one for one in cover.kinds[end + 2 : end + 6] if one not in (BREAK, "role"))
        return next(later, "") not in ("of", "company")
    if following.kind in ("versus", "against"):
        return end < pivot
    if following.kind == "figure":
        return last.kind == "company" or following.start == last.end
    is_word = following.group == "word" and following.kind not in ("number", "nation")
    return not (is_word and following.case == last.case)


def is_court(cover: Cover, start: int, end: int) -> bool:
    """Whether these tokens name a court, and not in passing or as a party."""
    name, lead = cover.written(start, end), cover.lead(start)[-8:]
    if "versus" in lead or cover.kinds[end + 1] == "figure":
        return False
    if "words" in (*lead, *cover.kinds[start : end + 1]):
        return False
    return " " in name and not (_MISREAD.search(name) or _BROKEN_WORD.search(name))
