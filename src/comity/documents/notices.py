"""Refuse what a site sends in place of a judgment: a denial, login, captcha, error or search.

Such a page is known by two things together. A line of it is wholly a site's notice, and it tells of
nobody. So an order or an account that speaks of denied access or of a search is still read.
"""

import re
from collections.abc import Sequence
from itertools import accumulate

from comity.errors import InputError

_MOST_WORDS = 600
"""Of a notice, with the menus around it."""
_LONGEST_LINE = 160
_MOST_LINES = 600
_TOP = 6
_SEARCH = "a page of search results or links"
# Patterns are compiled only when an input is short enough to need them.
_KINDS = {
    "a captcha": (
        r"just a moment|one more step|attention required|security check|(?:re|h)?captcha.*"
        r"|pardon (?:our|the) interruption|checking (?:your browser|if the site).*"
        r"|(?:human|bot) verification|.*\b(?:you(?: are|.re)|are you|i.m|i am) (?:not )?(?:an? )?"
        r"(?:human|robot|bot)\b.*|.*\b(?:complete|solve|enter) the (?:captcha|characters).*"
        r"|.*\b(?:unusual|automated) (?:traffic|requests|queries)\b.*"
    ),
    'an "access denied" page': (
        r"access (?:is |has been |to this \w+ (?:is |has been |was ))?"
        r"(?:denied|blocked|restricted|forbidden)|forbidden|unauthori[sz]ed(?: access)?"
        r"|permission denied"
        r"|(?:the |your )?request(?:ed url)? (?:was |has been )?(?:blocked|rejected)"
        r"|you(?: have|.ve) been (?:blocked|rate.limited)|too many requests|rate limit exceeded"
        r"|you (?:do not|don.t) have (?:permission|access)\b.*|you are not authori[sz]ed\b.*"
    ),
    "a login page": (
        r"(?:please |you must |you need to |member |user |subscriber )?(?:log|sign)[ -]?(?:in|on)"
        r"(?: (?:to|or|with|required)\b.*)?|(?:authentication|subscription) required"
        r"|forgot(?:ten)? (?:your |my )?password|(?:your )?session (?:has )?(?:expired|timed out)"
        r"|subscribe to (?:read|view|continue|access)\b.*"
    ),
    "an error page": (
        r"(?:http )?(?:error|status)(?: code)? ?\d{0,4}|(?:internal )?server error.*"
        r"|(?:(?:the |this )?(?:requested )?(?:page|file|document|url|resource|site)\b.{0,80})?"
        r"(?:not|cannot|can.t|n.t) (?:be )?(?:found|reached|displayed)(?: on this server)?"
        r"|(?:the|this) (?:page|document)\b.{0,60}"
        r"(?:not exist|n.t exist|(?:not |no longer |un)available).*"
        r"|bad (?:gateway|request)|gateway time.?out|(?:service|site) (?:\w+ )?unavailable"
        r"|something went wrong|an? (?:\w+ )?error (?:has )?occurred.*"
        r"|we (?:can.?t|cannot|could ?n.t) find\b.*"
        r"|.*\b(?:down for|under|undergoing) (?:\w+ )?maintenance"
        r"|.*\b(?:enable|turn on) (?:javascript|cookies).*|javascript is (?:required|disabled).*"
        r"|loading|redirecting|please wait"
    ),
    _SEARCH: (
        r"(?!back|return)(?:\w+ ){0,2}search results?(?: for\b.*)?"
        r"|(?:advanced |case law |judgments? )search"
        r"|results for\b.*|your search\b.*|no (?:results|matches|documents)(?: were)?(?: found)?"
        r"|(?:about |found )?[\d,]+ (?:results?|hits|(?:documents?|cases|judgments) found)\b.*"
        r"|(?:showing |displaying )?(?:results |documents )?\d+ ?(?:-|–|to) ?\d+ of (?:about )?\d.*"
    ),
}
_PREFACE = r"(?:(?:http |error )*[45]\d\d\W*|(?:sorry|oops)\W*)?"
_CLAUSE_EDGE = r" [|·»–—-] |[.!?:…]+(?: |$)"
_WEB = (
    r"(?i)\b(?:browser|server|url|(?:web ?)?site|page|password|javascript|cookies|ip address|https?"
    r"|nginx|apache|cloudflare|[45]0\d|429|results|captcha|robot)\b"
)
_ORDER = (
    r"(?i)\b(?:ordered|dismissed|affirmed|reversed|remanded|quashed|per curiam"
    r"|(?:appeal|application|motion|petition|leave|claim|certiorari|writ|stay|bail|rehearing)"
    r" (?:\w+ ){0,6}(?:allowed|granted|refused|denied|struck|withdrawn|adjourned))\b"
)
_FIRST_PERSON = (
    r"\b(?:I|[Ww]e) (?:was|were|had|went|[a-z]{2,}ed(?<!need)(?<!detected)(?<!encountered))\b"
    r"|\bI (?:could|cannot|have (?!read|an account))|\b[Mm]y [a-z]+ (?:was|were|is)\b"
)
_SOMEBODY = (
    r"(?i)\b(?:he|she|his|her|him|client|applicants?|appellants?|respondents?|plaintiffs?"
    r"|defendants?|claimants?|petitioners?|accused|police|officers?|prison)\b"
)
_TO_THE_VISITOR = r"(?i)\b(?:your?|please|(?:must|should|can|may) (?:log|sign|register))\b"
_ITEM_NUMBER = r"^\d{1,4}\.? "
_VERSUS = r".{1,80} v\.? [A-Z]"


def check_not_notice(lines: Sequence[str], name: str, *, is_web_page: bool = False) -> None:
    """Refuse a short text that is a site's notice. Outside a web page, it must speak of the web."""
    if any(words > _MOST_WORDS for words in accumulate(line.count(" ") + 1 for line in lines)):
        return
    text = "\n".join(lines)
    if re.search(_FIRST_PERSON, text) or re.search(_ORDER, text) or any(map(_is_story, lines)):
        return
    if is_web_page or re.search(_WEB, text) or text.count(" ") < 3:
        for kind in _KINDS:
            if _has_notice(lines, kind):
                raise _refusal(name, kind)


def check_not_list(lines: Sequence[str], links: Sequence[str], name: str) -> None:
    """Refuse a web page that lists judgments. `links` are the words of its links to other pages."""
    names = tuple(link for link in links[:_MOST_LINES] if " " in link)
    items = [re.sub(_ITEM_NUMBER, "", line) for line in lines[:_MOST_LINES]]
    linked = sum(item.startswith(names) for item in items)
    if linked >= 5 and 2 * sum(map(len, links)) > sum(map(len, lines)):
        raise _refusal(name, _SEARCH)
    listed = max(linked, sum(bool(re.match(_VERSUS, item)) for item in items))
    top = [line for line in lines[:_TOP] if line not in links]
    if listed >= max(3, len(items) / 8) and _has_notice(top, _SEARCH):
        raise _refusal(name, _SEARCH)


def _refusal(name: str, kind: str) -> InputError:
    return InputError(
        name,
        f"it is {kind}, not a judgment. Open the judgment itself in a browser, and save it again.",
    )


def _is_story(line: str) -> bool:
    """Whether it tells of somebody, unlike "Help for applicants" or "Applicants must log in"."""
    is_sentence = "." in line or line.count(" ") > 5
    return is_sentence and bool(re.search(_SOMEBODY, line)) and not re.search(_TO_THE_VISITOR, line)


def _has_notice(lines: Sequence[str], kind: str) -> bool:
    notice = re.compile(f"{_PREFACE}(?:{_KINDS[kind]})", re.IGNORECASE)
    clauses = (clause.strip() for line in lines for clause in re.split(_CLAUSE_EDGE, line))
    return any(notice.fullmatch(clause) for clause in clauses if len(clause) < _LONGEST_LINE)
