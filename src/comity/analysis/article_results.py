"""One operative provision of a Strasbourg judgment, as a row for each article that it rules on."""

import re
from dataclasses import dataclass, replace

from comity.analysis.results import ArticleResult

# Older judgments repeat each article in brackets: "(art. 6-1)", "(P1-1)".
_GLOSS = r"\s?\((?:art\.|P\d)[^()]{0,80}\)|\[\d+\]"
_SUB_ITEM = (
    r"(?:(?<=[;:,])|(?<=Holds)|(?<=; and)|(?<=unanimously)|(?<=that))\s+(?=\((?:[a-h]|[ivx]+)\) )"
)
# "a violation of Article 8 and no violation of Article 14" is two findings.
_SECOND_FINDING = (
    r",? (?:and|but),? (?=(?:by \w+ votes to \w+,? |unanimously,? )?"
    r"(?:that (?:there|it|no|Article)\b|(?:no|a) (?:violation|breach)|inadmissible the"
    r"|dismisses|rejects|declares|holds))|(?<=\badmissible),? (?:and|but) "
)
_LETTERS = r"(?:\s?\([a-f]\)(?:(?:,| and| or)\s?\([a-f]\))*)?"
_AND = r"(?:, and|, or|,| and| or) "
_PARAGRAPHS = (
    rf"(?:\s?(?:§§|paras\.?|paragraphs)\s?\d{_LETTERS}(?:{_AND}[1-5]\b(?! §| of Prot){_LETTERS})*"
    rf"|\s?(?:§|para\.?|paragraph)\s?\d{_LETTERS}(?:{_AND}§\s?\d{_LETTERS})*|\s?\(\d\){_LETTERS})?"
)
_ONE = rf"(\d{{1,2}})(?!\d){_PARAGRAPHS}"
_PROTOCOL = r"of (?:the )?(?:Protocol (?:No\.?|no\.?)?\s?(\d+)|(First|Additional) Protocol)"
_ARTICLES = (
    rf"\b(?:[Aa]rticles\s?(?P<many>{_ONE}(?:{_AND}{_ONE})*)|[Aa]rticle\s?(?P<one>{_ONE}))"
    rf"(?P<protocol>,? {_PROTOCOL})?"
)
_SAME_ARTICLE = r"\b(?:that|this|the same|the said) (?:Article|provision)"
_BREACH = r"(?:violations?|breach(?:es)?|infringements?)"
_BREACHED = r"(?:violated|breached|infringed)"
# The first that fits a finding gives its result, so "no need to examine whether there has been a
# violation" is not a violation.
_RESULTS = (
    (
        "not examined",
        r"\b(?:not necessary|unnecessary|no need|not called for|no separate|need not|no call"
        r"|not required to|no cause to|not to pursue|outside the scope|not to examine"
        r"|does not (?:give rise to|raise) (?:a|any) separate|no (?:other|distinct) issue)",
    ),
    (
        "no jurisdiction",
        r"\b(?:no|lacks|not have) jurisdiction|\bunable to (?:take cogni|consider)",
    ),
    ("struck out", r"\bstrikes?\b.{0,160}\b(?:out|off|from)\b"),
    ("inadmissible", r"\binadmissible"),
    ("would be no violation", rf"\bwould (?:be no|not)\b.{{0,40}}?(?:{_BREACH}|violate)"),
    ("would be a violation", rf"\bwould\b.{{0,40}}?(?:{_BREACH}|violate)"),
    (
        "no violation",
        rf"\bno (?:\w+ )?(?:{_BREACH}|discrimination|failure)|\bnot (?:\w+ ){{0,4}}{_BREACH}"
        rf"|\bnot (?:been )?{_BREACHED}|\bnot (?:violate|fail|infringe)"
        rf"|\bneither\b.{{0,80}}{_BREACHED}",
    ),
    (
        "violation",
        rf"\b(?:{_BREACH}|{_BREACHED})|\bfailed to (?:comply|fulfil)|\bfailure to comply",
    ),
    ("not applicable", r"\b(?:not applicable|inapplicable|does not apply|do not apply)"),
)
# Provisions on money, on declarations and on objections name articles without ruling on them.
_NOT_A_FINDING = (
    r"\b(?:to|shall|must) pay\b|just\s?satisfaction|not ready for|^Takes note|\bthe finding of"
)
_OBJECTION = r"(?i)^(?:unanimously,? )?(?:dismisses|rejects|joins|decides).*\bobjections?\b"
# The articles on just satisfaction, before and after 1998, and on the force of judgments.
_REMEDIAL_ARTICLES = frozenset({"37", "39", "41", "44", "46", "50"})
_CONJUNCTION = (
    r"conjunction with|together with|combined with|combination with|in the light of|in relation to"
    r"|in connection with"
)
_NUMBER_WORDS = (
    *("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    *("nineteen", "twenty"),
)
# What leads from a finding to the complaint that it concerns, or to its reasons.
_GROUNDS = (
    r"\b(?:in that|on account of|in respect of|as regards|with regard to|with respect to|because"
    r"|by reason of|in so far as|concerning|regarding|due to|owing to|arising from)\b"
)
# An article that is mentioned, and not ruled on.
_IN_PASSING = (
    r"(?:meaning of|purposes of|guaranteed (?:by|in|under)|required by"
    r"|in respect of (?:\S+ ){0,8}under"
    r"|remed(?:y|ies) (?:\S+ ){0,12}(?:under|of)) $"
)
_OTHER_INSTRUMENT = r" of (?!the Convention|the of the|the European Convention)(?:the )?[A-Z]"


@dataclass(frozen=True, slots=True)
class _Article:
    id: str
    provision: str
    read_with: tuple[str, ...] = ()


def article_results(
    text: str, paragraph: int, point: str | None, preamble: str, earlier: str
) -> list[ArticleResult]:
    """The rows of the provision `text`.

    `preamble` may hold a vote for all provisions; `earlier` is what "that Article" refers to.
    """
    head, *items = re.split(_SUB_ITEM, text)
    rows: list[ArticleResult] = []
    for item in items or [""]:
        whole = _plain(f"{head} {item}")
        if re.search(_NOT_A_FINDING, whole):
            continue
        vote = _vote(item) or _vote(head) or _vote(preamble)
        # A sub-item is a finding of its own, or one more complaint under the finding above it.
        findings = re.split(_SECOND_FINDING, _plain(item) if _result(item) else whole)
        for finding in findings:
            result = _result(finding)
            if result is None or re.search(_OBJECTION, finding):
                earlier += f" {finding}"
                continue
            articles = _articles(finding) or (_articles(_plain(head)) if item else [])
            if not articles and re.search(_SAME_ARTICLE, finding):
                articles = _articles(_plain(earlier))[-1:]
            earlier += f" {finding}"
            verbatim = f"{head} … {item}" if item and item is not items[0] else f"{head} {item}"
            rows += _rows(
                ArticleResult(
                    None,
                    result,
                    (len(findings) > 1 and _vote(finding)) or vote,
                    verbatim.strip().rstrip(";"),
                    paragraph,
                    point,
                ),
                articles,
            )
    return list(dict.fromkeys(rows))


def _rows(row: ArticleResult, articles: list[_Article]) -> list[ArticleResult]:
    if all(article.id in _REMEDIAL_ARTICLES for article in articles):
        return [row] if not articles or row.result == "struck out" else []
    return [
        replace(row, article=article.id, provision=article.provision, read_with=article.read_with)
        for article in articles
        if article.id not in _REMEDIAL_ARTICLES
    ]


def _plain(text: str) -> str:
    return " ".join(re.sub(_GLOSS, "", text).split())


def _result(finding: str) -> str | None:
    """The reasons that follow a finding ("in that there was no need...") do not change it."""
    core = re.split(_GROUNDS, finding, maxsplit=1)[0]
    for text in (core, finding):
        for result, pattern in _RESULTS:
            if re.search(pattern, text, re.IGNORECASE):
                return result
    return None


def _articles(finding: str) -> list[_Article]:
    """The articles ruled on. One named after "in conjunction with" belongs to the one before."""
    articles: list[_Article] = []
    position, joined, last = 0, False, 0
    for match in re.finditer(_ARTICLES, finding):
        between = finding[position : match.start()]
        position = match.end()
        if re.match(_OTHER_INSTRUMENT, finding[position:]):
            continue
        named = _named(match)
        joined = bool(articles) and (
            bool(re.search(_CONJUNCTION, between))
            or (joined and bool(re.fullmatch(rf"(?: of the Convention)?{_AND}(?:with )?", between)))
        )
        if joined:
            ids = tuple(article.id for article in named)
            articles[last:] = [
                replace(a, read_with=tuple(i for i in (*a.read_with, *ids) if i != a.id))
                for a in articles[last:]
            ]
        elif not articles or not re.search(_IN_PASSING, between):
            last = len(articles)
            articles += named
    return articles


def _named(match: re.Match[str]) -> list[_Article]:
    protocol = match["protocol"] and (re.findall(r"\d+", match["protocol"]) or ["1"])[0]
    return [
        _Article(f"P{protocol}-{one[1]}", f"{one[0]} of Protocol No. {protocol}")
        if protocol
        else _Article(one[1], one[0])
        for one in re.finditer(_ONE, match["many"] or match["one"])
    ]


def _vote(text: str) -> str | None:
    vote = re.search(
        r"(?i)\bby (\w+) (?:votes )?(?:to|against) (\w+)|unanimous|by a majority", text
    )
    if not vote:
        return None
    if not vote[1]:
        return "unanimous" if vote[0].lower() == "unanimous" else "majority"
    counts = [
        str(_NUMBER_WORDS.index(word)) if word in _NUMBER_WORDS else word
        for word in (vote[1].lower(), vote[2].lower())
    ]
    return "-".join(counts) if all(count.isdecimal() for count in counts) else None
