"""Where a case's name starts and ends."""

import re

from comity.text.words import word_set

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
    r"|Board"
    r"|Grand Chamber|Lord \w+|Lady \w+)(?:[’']s)? (?:and|on|of) (?=R\b)"
    r"|(?:Judgment|Decision|Case) of "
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


def last_party(text: str, start: int, ceiling: int) -> int:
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


def name_before(text: str, end: int, floor: int) -> int:
    """Where a name with no "v" starts: "In re Quill", "The Marigold", or a short form."""
    start = first_party(text, end, floor)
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
