"""Mentions of legislation merged into one tally an instrument, or an article of a basic law."""

import re
from collections import Counter

from comity.citations.legislation import LegislationMention, find_legislation
from comity.summarization.authorities.tally import Tally
from comity.text.courts import authorities as known

_MOST_PROVISIONS = 3


def tally_legislation(text: str, is_strasbourg: bool) -> list[Tally]:
    mentions = find_legislation(text, convention=is_strasbourg)
    full_titles = _full_titles(Counter(mention.title for mention in mentions))
    instruments: dict[str, list[LegislationMention]] = {}
    for mention in mentions:
        instruments.setdefault(full_titles[mention.title], []).append(mention)
    tallies = []
    for title, cited in instruments.items():
        if title[0].isdecimal() and "§" not in title:
            continue  # "The 1998 Act", never named in full.
        if len(cited) == 1 and not cited[0].provision and not re.search(r"\d", title):
            continue  # Mentioned in passing.
        if is_strasbourg and title in known.STRASBOURG_RULES:
            continue
        if any(word in title for word in known.CITED_BY_ARTICLE) and any(
            m.provision for m in cited
        ):
            tallies += _by_article(title, cited, is_strasbourg)
        else:
            tallies.append(Tally(title, _provisions(cited), [mention.start for mention in cited]))
    return tallies


def _full_titles(counts: Counter[str]) -> dict[str, str]:
    """Each title, or the fuller one that it shortens: the most cited, if there are several."""
    fuller: dict[str, str] = {}
    for title, _ in counts.most_common():
        for short in _shortenings(title):
            fuller.setdefault(short, title)
    found = {title: fuller.get(title, title) for title in counts}
    found = {title: found[longer] for title, longer in found.items()}
    # A dated title that is the usual one needs no more: "the Scottish Ferries Act 1998".
    usual = {
        longer: title
        for title, longer in found.items()
        if longer.endswith(title) and title[-1].isdecimal() and counts[title] > counts[longer]
    }
    return {title: usual.get(longer, longer) for title, longer in found.items()}


def _shortenings(title: str) -> set[str]:
    """The title without its year, its first words, its subject, or all that follows its "and"."""
    if "Amendment" in title or "§" in title:
        return set()
    name = re.sub(r"(?:,| of)? \(?\d.*", "", title)
    words = name.split()
    shorts = {name, re.sub(r" (?:of|on) .*", "", name), f"{name.partition(' and ')[0]} {words[-1]}"}
    shorts.update(" ".join(words[start:]) for start in range(1, len(words) - 1))
    return (shorts | {short + title[len(name) :] for short in shorts}) - {title}


def _by_article(title: str, cited: list[LegislationMention], is_strasbourg: bool) -> list[Tally]:
    articles: dict[str, list[int]] = {}
    for mention in cited:
        if mention.provision:
            articles.setdefault(mention.provision, []).append(mention.start)
    is_own = is_strasbourg and title == known.CONVENTION
    return [
        Tally(title, article, offsets)
        for article, offsets in articles.items()
        if not (is_own and article.removeprefix("Article ") in known.HOUSEKEEPING)
    ]


def _provisions(cited: list[LegislationMention]) -> str | None:
    """The provisions cited most, as "sections 3, 6"."""
    counts = Counter(mention.provision for mention in cited if mention.provision)
    most = [provision.split(" ", 1) for provision, _ in counts.most_common(_MOST_PROVISIONS)]
    numbers = [number for unit, number in most if unit == most[0][0]]
    return f"{most[0][0]}{'s' * (len(numbers) > 1)} {', '.join(numbers)}" if most else None
