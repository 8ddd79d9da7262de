"""Mentions of cases: a name, the citations that follow it, or both."""

import re
from bisect import bisect_left
from dataclasses import dataclass

from comity.citations.grammar import Citation, find_citations
from comity.text.dates import MONTH
from comity.text.words import word_set

_VERSUS = re.compile(r" (?:vs?\.?|V[Ss]?\.|Vs|versus|Versus) ")
_PINPOINT = (
    r"(?:,? (?:at |pp?\.? ?|paras?\.? ?|paragraphs? |§§? ?|¶¶? ?|nn?\. ?){0,2}"
    r"\[?\d{1,4}\]?[A-H]?(?:(?:[-–‑]| and | to )\[?\d{1,4}\]?[A-H]?)?(?: in fine)?){0,6}"
)
_PARALLEL = re.compile(rf"{_PINPOINT}(?: \(CanLII\))?\)?(?:[,;:]| =| :)? [(\[]?")
# What may stand between a name and its citation.
_BEFORE_CITATION = re.compile(
    r"(?: ?\(?\[GC\]| ?\((?:dec\.|merits|just satisfaction|preliminary objections|plenary|\d{4})\)"
    r"| ?\(\d{1,2}\)|,? \(?(?:(?:judgment|decision) )?(?:of )?\d{1,2} [A-Z][a-z]{2,8} \d{4}"
    r"|,? judgment|, supra|,? reported (?:in|at|as)|, §§? ?\d{1,3}(?:[-–‑]\d{1,3})?){0,5}"
    r"\.? ?[,:]? ?\(?(?:[Aa]pplication |App )?"
)
_YEAR = re.compile(rf"{_PINPOINT} [(\[]((?:[A-Z\d][\w.’' ]{{0,28}}?)?\d{{4}})[)\]]")
# The rest of a name, which only the citation after it shows to be one: ", Ex p Quill", ", N. A.".
_NAME_TAIL = re.compile(
    r"(?!,? (?:and|In|Re|See|The|Lord)\b)(?:,? "
    r"(?:(?:of|for|the|and|to|&|p|parte|rel\.|d[eu]s?(?: [a-zé]+ de)?) ){0,3}"
    r"(?:[A-Z][\w.’'-]{0,20}|\([A-Z][^()\n]{1,40}\))){1,8}"
)
_ALIAS = re.compile(rf"{_PINPOINT} \((?:hereinafter )?[“\"‘']?([A-Z][\w’' -]{{1,40}}?)[”\"’']?\)")
_LONGEST_GAP = 90
# What else marks a name with no "v" as that of a case.
_LONE_NAME = re.compile(
    r"^(?:In [Rr]e|Re|Ex p|(?:In the )?Matter of|Reference|The [A-Z“\"])|\b[Cc]ase$"
)
# Some courts cite by date and name: "judgment of 7 May 2031, Quill, C-12/31".
_DATED_NAME = re.compile(
    rf"(?:udgments?|rders?|and|[,;]) of \d\d? {MONTH} \d{{4}}, ?(\w[^,;\n]{{1,150}}?) ?(?:, | \()\Z"
)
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
# Capitalized because they open a sentence or a signal, and no part of the name after them.
NAME_STOPS = word_set("""
    In See Cf Cf. Compare But And Also Accord Contra Thus However Under Following Since As At From
    By With Unlike Like Both After Before Although While When If For On To Per Applying Citing
    Quoting Relying Accordingly Similarly Moreover Then Here There That This Those These It Is Was
    Nor Neither Yet So Whether Because Until Given Unless Of Even Indeed Finally Nevertheless
    Notwithstanding Despite Pursuant Vide Eg E.g. Ibid Ibid. Id. Id Held Cases Whereas Had Does Did
    Do What Where Which Whilst Prior Upon Further
""")
# Parties too common to identify a case, so that nobody shortens a name to them.
COMMON_PARTIES = word_set("""
    R R. S HKSAR Regina Rex Reg Reg. Queen King Crown State States United U.S. US People
    Commonwealth Secretary Minister Ministry Attorney Director Commissioner Commissioners Commission
    Comr Comrs Union Government Republic City County Town Board Department Council Chief Her His HM
    Revenue Inland Lord Lady Public National General Bank New Home Royal London Federal The Re In Ex
    DPP HMRC IRC Canada Ontario Quebec Australia India Scottish Northern North South East West
    British American International Law Police Office Court High Supreme Collector Income Municipal
    Mr Mrs Shri Sri Smt Smt. M/s M/s. Messrs Dr Dr. Emperor Parliament European Central Act Trade
    Health Social First Second Society Association Company Corporation University Trustees Estate
    Matter Information Welsh Local Financial Advocate Special Deputy Assistant Executive Indian
""")
JUDICIAL_SUFFIXES = word_set("J J. JJ JJ. LJ LJJ CJ C.J. JA J.A. MR QC KC JSC P")
# Lower-case words inside a party's name, which neither start nor end it.
_NAME_LINKS = word_set("""
    of for the and & de du des la le van von der den da di del al el bin ex rel. p parte et plc
    d/b/a t/a y und e upon
""")
_NAME_ENDINGS = word_set("plc others another ors anr al. ux. gmbh ltd ltd. inc. llp")
# A full stop after one of these does not end a sentence.
_NAME_ABBREVIATIONS = word_set("""
    Corp Assn Ass'n Ass’n Dept Dep't Dist Comm Commn Univ Hosp Bros Mfg Natl Intl Mgmt Cnty Servs
    Serv Prods Indus Elec Chem Constr Pharm Auth Educ Publ Tech Transp Broad Enters Assocs Admin
    Mortg Equip Distrib Telecomms Commc'ns Assoc Bldg Amer Mass Conn Tenn Calif Shri Govt Corpn Mohd
    Messrs Pvt Cent Envtl Auto Mach Atty Prop Exch Secy Commr Addl Asstt
""")
_INTRODUCTION = (
    r"(?:(?:\w+ )?Court(?: of (?:Appeals?|Justice|Session))?|House(?: of Lords)?|Privy Council"
    r"|Board|Grand Chamber|Lord \w+|Lady \w+)(?:[’']s)? (?:and|on|of) (?=R\b)"
    r"|(?:Judgment|Decision|Case) of "
)


@dataclass(frozen=True, slots=True)
class CaseMention:
    """A case's name, its citations or both, and where they stand in the text."""

    name: str | None
    citations: tuple[Citation, ...]
    """Parallel citations, in the order given."""
    start: int
    end: int
    is_case_name: bool
    """False where the words before a citation may as well be a court's or a judge's name."""
    year: str | None = None
    """What stands in brackets after an American citation: "1973", "9th Cir. 2008"."""
    alias: str | None = None
    """The short name that the court gives it: `Quill v Marsh [2001] UKHL 1 ("Quill")`."""


def find_cases(text: str) -> list[CaseMention]:
    """The cases that the text names or cites, in order. No name runs across a line break."""
    runs = _parallel_runs(text, find_citations(text))
    starts = [run[0].start for run in runs]
    mentions: list[CaseMention] = []
    taken: set[int] = set()
    for versus in _VERSUS.finditer(text):
        at = bisect_left(starts, versus.end())
        floor = max(runs[at - 1][-1].end if at else 0, mentions[-1].end if mentions else 0)
        start = _first_party(text, versus.start(), min(floor, versus.start()))
        end = _name_end(text, versus.end(), starts[at] if at < len(runs) else len(text))
        if start == versus.start() or end == versus.end():
            continue
        if at < len(runs) and starts[at] - end < _LONGEST_GAP:
            tail = _NAME_TAIL.match(text, end, starts[at])
            end = tail.end() if tail and _leads_to(text, tail.end(), starts[at]) else end
        run: list[Citation] = []
        if at < len(runs) and _leads_to(text, end, starts[at]):
            run = runs[at]
            taken.add(at)
        elif at and at - 1 not in taken and _is_docket_before(text, runs[at - 1], start):
            run = runs[at - 1]
            taken.add(at - 1)
        if run or versus[0][1] == "v" or versus[0] != " V. ":
            mentions.append(_mention(text, start, end, run, is_case_name=True))
    for at, run in enumerate(runs):
        if at not in taken:
            mentions.append(_without_versus(text, run, runs[at - 1][-1].end if at else 0))
    return sorted(mentions, key=lambda mention: mention.start)


def _without_versus(text: str, run: list[Citation], floor: int) -> CaseMention:
    """The mention that ends on these citations, and starts no earlier than `floor`."""
    cited = run[0].start
    if "/" in run[0].text and (dated := _DATED_NAME.search(text, max(cited - 190, floor), cited)):
        return _mention(text, *dated.span(1), run, is_case_name=True)
    before = text[max(cited - 10, 0) : cited]
    end = cited - len(before) + len(before.rstrip(", (").removesuffix(", supra"))
    start = _name_before(text, end, min(floor, end))
    return _mention(text, start, end, run, bool(_LONE_NAME.search(text[start:end])))


def _name_end(text: str, start: int, ceiling: int) -> int:
    """In "A v B and C v D", the second case's first party is not part of the first's name."""
    end = _last_party(text, start, ceiling)
    if _VERSUS.match(text, end) and (cut := text.rfind(" and ", start, end)) > 0:
        return cut
    return end


def _parallel_runs(text: str, citations: list[Citation]) -> list[list[Citation]]:
    runs: list[list[Citation]] = []
    for citation in citations:
        reached = runs[-1][-1].end if runs else -_LONGEST_GAP
        if citation.start - reached < _LONGEST_GAP and (
            _PARALLEL.fullmatch(text, reached, citation.start)
            or ("/" in runs[-1][-1].text and _leads_to(text, reached, citation.start))
        ):
            runs[-1].append(citation)
        else:
            runs.append([citation])
    return runs


def _leads_to(text: str, end: int, start: int) -> bool:
    return start - end < _LONGEST_GAP and bool(_BEFORE_CITATION.fullmatch(text, end, start))


def _is_docket_before(text: str, run: list[Citation], start: int) -> bool:
    """A case's number may come first: "Case C-12/34 Quill v Commission"."""
    return "/" in run[-1].text and text[run[-1].end : start] in (" ", ", ", " P ")


def _mention(
    text: str, start: int, end: int, run: list[Citation], is_case_name: bool
) -> CaseMention:
    name = re.sub(r"[’']s$|(?<=[a-z.])\d{1,3}$", "", text[start:end]) or None
    if not run:
        return CaseMention(name, (), start, end, is_case_name)
    end = max(end, run[-1].end)
    year = _YEAR.match(text, end) if run[-1].jurisdiction == "united_states" else None
    alias = _ALIAS.match(text, year.end() if year else end)
    return CaseMention(
        name,
        tuple(run),
        min(start, run[0].start),
        alias.end() if alias else end,
        is_case_name,
        year[1] if year else None,
        alias[1] if alias else None,
    )


def _first_party(text: str, end: int, floor: int) -> int:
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
                (following not in COMMON_PARTIES and _OFFICE.search(text, window, token.end()))
                or _APPLICANTS.search(text, max(token.start() - 5, 0), end)
            )
        ):
            break
        if following and _ends_sentence(word) and not following.endswith((".", "Inc", "LLC")):
            break
        word = word.rstrip(",")
        if word in NAME_STOPS or (following and word in JUDICIAL_SUFFIXES - {"J."}):
            break
        if (
            word[:1].isupper()
            or word[:2] in ("d’", "d'")
            or (word[1:2].isupper() and word[0].isalpha())
        ):
            start = token.start()
        elif not (word in _NAME_LINKS or word in _NAME_ENDINGS or _NAME_BRACKET.fullmatch(word)):
            break
        following = word
    # The court is no part of "the decision of the House of Lords in Quill".
    introduction = re.match(_INTRODUCTION, text[start:end])
    return start + introduction.end() if introduction else start


def _last_party(text: str, start: int, ceiling: int) -> int:
    """Where the name that starts at `start` ends, no later than `ceiling`; or else `start`."""
    position = end = start
    for _ in range(_MOST_WORDS + 6):
        token = _NEXT_TOKEN.match(text, position, ceiling)
        if not token:
            break
        word, position = token[1], token.end()
        bare = word.rstrip(",")
        if bare in ("v", "v.", "vs", "vs.") or (bare in NAME_STOPS and end > start):
            break
        if bare[:1].isupper() or not _NAME_ENDINGS.isdisjoint((bare, bare.rstrip("."))):
            if _ends_sentence(bare):
                return position - (len(word) - len(bare)) - 1
            end = position - (len(word) - len(bare))
        elif _NAME_BRACKET.fullmatch(bare) and end > start:
            end = position
        elif bare not in _NAME_LINKS and not _SEAT.match(text, token.start() - 5):
            break
        if word.endswith(",") and not _COMPANY.match(text, position + 1):
            break
    return end


def _name_before(text: str, end: int, floor: int) -> int:
    """Where a name with no "v" starts: "In re Quill", "The Marigold", or a short form."""
    start = _first_party(text, end, floor)
    in_re = _IN_RE.search(text, max(start - 18, floor), min(start + 12, end))
    return in_re.start() if in_re and in_re.start() <= start <= in_re.end() else start


def _ends_sentence(word: str) -> bool:
    stem = word[:-1]
    is_whole = len(stem) > 3 - stem.isupper() and "." not in stem
    return (
        word.endswith(".")
        and stem not in _NAME_ABBREVIATIONS
        and (is_whole or stem in ("Act", "Law"))
    )
