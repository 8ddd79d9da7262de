"""Where a case's name starts and ends."""

import re

from comity.text.courts import authorities as known

_REACH = 170
_MOST_WORDS = 14
_BRACKET = r"\((?:[^()\n]|\([^()\n]{1,30}\)){1,110}\)"
_WORD = r"[^\s()\[\];:“”\"]+"
_TOKEN = re.compile(rf"{_BRACKET}|{_WORD}|\S")
_NEXT_TOKEN = re.compile(rf" ?({_BRACKET}|{_WORD})")
# Brackets that belong to a name: "(No 2)", "(Scotland)", "(on the application of Quill)".
_NAME_BRACKET = re.compile(
    r"\((?:[Nn]os?\.? ?\d{1,2}(?: and \d)?|(?:on the app|t/a|trading as|formerly|in liq|an? )[^\d]+"
    r"|(?!See|Lord|Lady|CA\b|HL\b|SC\b)[A-Z][^\d“\"‘;:]*\d?)\)"
)
_COMPANY = re.compile(r"(?:Inc|Ltd|LLC|L\.L\.C|LLP|L\.P|N\.A|Co|Corp|Jr|P\.C|S\.A|Ex|ex|et)\b")
# A name that goes on after a comma: "Minister for Health, Eastern Cape", "Quill & Marsh, Printers".
_OFFICE = re.compile(
    r"\b(?!Court|House|Lord)[A-Z]\w+ (?:of|for|&) (?:the )?(?!Court)[A-Z][\w-]+(?: [A-Z]\w+)?,\Z"
)
# "see Quill, Marsh and Osk v. Ruritania"
_APPLICANTS = re.compile(r"(?:[Ss]ee|also|;) [A-Z]\w+, [A-Z]\w+ and (?!Others)[A-Z]\w+\Z")
_SEAT = re.compile(r"(?:Court|stice) (?:in|at) (?!the|Re)[A-Z]")
_IN_RE = re.compile(
    r"\b(?:In re|In Re|Re|Ex parte|Ex p\.?|(?:In the )?Matter of|Reference re) (?=[A-Z])"
)


def first_party(text: str, end: int, floor: int) -> int:
    """Where the name that ends at `end` starts, no earlier than `floor`; `end` if there is none."""
    window = max(end - _REACH, floor, text.rfind("\n", max(end - _REACH, 0), end) + 1)
    tokens = list(_TOKEN.finditer(text, window, end))[-_MOST_WORDS:]
    start, following = end, ""
    for token in reversed(tokens):
        word = token[0]
        if (
            word.endswith(",")
            and not _COMPANY.match(following)
            and not (
                (
                    following not in known.COMMON_PARTIES
                    and _OFFICE.search(text, window, token.end())
                )
                or _APPLICANTS.search(text, max(token.start() - 5, 0), end)
            )
        ):
            break
        if following and _ends_sentence(word) and not following.endswith((".", "Inc", "LLC")):
            break
        word = word.rstrip(",")
        if word in known.NAME_STOPS or (following and word in known.JUDICIAL_SUFFIXES - {"J."}):
            break
        if (
            word[:1].isupper()
            or word[:2] in ("d’", "d'")
            or (word[1:2].isupper() and word[0].isalpha())
        ):
            start = token.start()
        elif not (
            word in known.NAME_LINKS or word in known.NAME_ENDINGS or _NAME_BRACKET.fullmatch(word)
        ):
            break
        following = word
    return _after_introduction(text, start, end)


def _after_introduction(text: str, start: int, end: int) -> int:
    """Drops the court from "the decision of the House of Lords in Quill"."""
    introduction = re.match(known.INTRODUCTION, text[start:end])
    return start + introduction.end() if introduction else start


def last_party(text: str, start: int, ceiling: int) -> int:
    """Where the name that starts at `start` ends, no later than `ceiling`; `start` if there is "
    "none."""
    position = end = start
    for _ in range(_MOST_WORDS + 6):
        token = _NEXT_TOKEN.match(text, position, ceiling)
        if not token:
            break
        word, position = token[1], token.end()
        bare = word.rstrip(",")
        if bare in ("v", "v.", "vs", "vs.") or (bare in known.NAME_STOPS and end > start):
            break
        if (
            bare[:1].isupper()
            or bare.rstrip(".") in known.NAME_ENDINGS
            or bare in known.NAME_ENDINGS
        ):
            if _ends_sentence(bare):
                return position - (len(word) - len(bare)) - 1
            end = position - (len(word) - len(bare))
        elif _NAME_BRACKET.fullmatch(bare) and end > start:
            end = position
        elif bare not in known.NAME_LINKS and not _SEAT.match(text, token.start() - 5):
            break
        if word.endswith(",") and not _COMPANY.match(text, position + 1):
            break
    return end


def name_before(text: str, end: int, floor: int) -> int:
    """Where a name with no "v" starts: "In re Quill", "The Marigold", or a short form."""
    start = first_party(text, end, floor)
    in_re = _IN_RE.search(text, max(start - 18, floor), min(start + 12, end))
    return in_re.start() if in_re and in_re.start() <= start <= in_re.end() else start


def _ends_sentence(word: str) -> bool:
    stem = word[:-1]
    return word.endswith(".") and (
        (
            len(stem) > 3 - stem.isupper()
            and "." not in stem
            and stem not in known.NAME_ABBREVIATIONS
        )
        or stem in ("Act", "Law")
    )
