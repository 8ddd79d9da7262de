"""The lines of a cover as tokens, each of a kind that many courts share."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from comity.citations.grammar import find_cover_citations
from comity.documents.passages import Passage
from comity.documents.phrases import CERTIFICATE, FINITE_VERB
from comity.text.dates import find_dates
from comity.text.words import word_set

Place = Literal["cover", "side", "body", "prose", "head", "closing"]
"""Where a line stands. `side` is a caption's second column, and `body` follows some prose."""

BREAK = "/"
_KINDS = {
    "versus": "v vs versus vrs verses",
    "against": "against",
    "and": "and &",
    "between": "between",
    "others": "others other ors another anor anr et_al et_ux etc",
    "role": """appellant appellee respondent petitioner plaintiff defendant claimant applicant
        accused complainant pursuer defender reclaimer intervener
        intervenor debtor creditor objector opposer relator suspect convict opposite_party
        interested_party state_party submitted_by parties""",
    "matter": """re in_re in_the_matter_of matter_of ex_parte reference_re in_the_interest_of
        in_the_estate_of in_the_marriage_of proceedings_against""",
    "ordinal": "first second third fourth fifth sixth seventh eighth ninth tenth eleventh cross",
    "court": "court tribunal",
    "body": "commission board committee authority panel council",
    "rank": """supreme high federal constitutional district superior crown county family labour
        upper tier employment tax judicial judicature bankruptcy appellate magistrate provincial
        administrative industrial general civil criminal commercial international privy""",
    "division": "division chamber circuit bench section registry department jurisdiction seat",
    "judge": """judge justice lord lady j jj cj ja jja lj hon honourable honorable hon’ble hon'ble
        honour hhj""",
    "officer": "president chief member registrar clerk",
    "before": "before coram present",
    "counsel": "counsel advocate attorney solicitor qc kc esq instructed appearance representation",
    "number": "no nos number case docket claim suit petition application file writ cause action",
    "appeal": "appeal review revision",
    "cite": "citation cite cited_as neutral indexed ncn",
    "cases": "cases cited referred applied followed distinguished considered see",
    "heading": """judgment judgement opinion order ruling decision reason determination sentence
        syllabus""",
    "decided": """decided delivered delivery filed given handed released rel pronounced rendered
        issued announced promulgated done authorised signed published adopted entered""",
    "heard": """heard hearing argued argument submitted submission reserved trial lodged received
        session term deliberated rehearing
        updated update retrieved archive archived sent""",
    "date": "date dated final",
    "company": "ltd limited inc incorporated llc llp plc co corp corporation company pty pvt pte",
    "state": """state people queen king r regina rex republic commonwealth majesty government
        attorney_general""",
    "nation": "united_states",
    "title": "mr mrs ms miss dr smt shri sri m/s messrs",
    "address": "road street st avenue lane box floor building house village r/o",
    "described": """through thr thru represented rep trading t/a aka a/k/a d/b/a alias formerly
        individually behalf capacity acting suing s/o d/o w/o son daughter wife deceased dead""",
    "of": "of",
    "from": "from certiorari arising",
    "result": "reversed affirmed vacated remanded",
    "link": "for at in on the by to with as atf a an",
}
_KIND_OF = {
    word + ending: kind
    for kind, words in _KINDS.items()
    for word in sorted(word_set(words))
    for ending in (("", "s") if len(word) > 3 else ("",))
}
_GROUPS = {
    **dict.fromkeys(_KINDS, "word"),
    **dict.fromkeys(("name", "figure"), "word"),
    **dict.fromkeys(("of", "from", "link"), "link"),
    **dict.fromkeys(("role", "others", "versus", "between", "before", "rule"), "stop"),
    **dict.fromkeys(("DATE", "CITATION", "docket", "item", "heading", "cite"), "stop"),
    "and": "and",
}
_PHRASES = "|".join(sorted((word for word in _KIND_OF if re.search("[ /]", word)), reverse=True))
_TOKEN = re.compile(
    r"(?P<docket>(?i:nos?|number)\b[.: ]{0,3}(?:[A-Z]{1,5}[ ./-]?)?\d(?!\d?\))[\w/:.-]*"
    r"(?: [A-Z]{2,4}(?: \d+)?\b| \([A-Z]{2,4}\)| (?i:of) \d{4})?"
    r"|[A-Z]{1,6}(?:[/(-][A-Z]{1,5}\)?){0,3}[ /-]?\d{1,5}/\d\d[\w/]*)"
    rf"|(?P<word>(?=\w\w?[ /]|(?i:att|cit|uni|mat|ref|opp|int|sta|sub|pro))(?i:{_PHRASES})\b\.?"
    r"|(?:[A-Z]\.){2,}|(?:[A-Z][&-])+[A-Z]\b|[^\W\d_][^\W_]*(?:[’'][^\W_]+)*(?:\.(?!\.))?|&)"
    r"|(?P<item>[(\[](?:\d\d?|[a-h]|i{1,3})[)\]]|\d\d?[.)](?!\d)|\d(?i:st|nd|rd|th)\b)|(?P<figure>\d[\w/.-]*)"
    r"|(?P<rule>[.…_*=:—–-](?: ?[.…_*=—–-]|:)+|…)|\S"
)
_SPACED_LETTERS = re.compile(r"\b(?:[A-Z](?: [A-Z]){3,}|R E X)\b")
_INITIALS = re.compile(r"A\.?|(?:A\.[NST]|O\.[FN]|I\.N|T\.O|B\.Y|N\.O|V\.S|R\.E)\.")
"""Those that would otherwise pass for "a", "as", "no" and the like."""
_NOTICE = re.compile(r"(?i)(?:notice|note|warning)\b.{60}")
_GUTTER = re.compile(r"(?:^| )[)§](?: |$)")
_ASIDE = re.compile(
    r"(?<=[A-Z,.;] )(?:(?:Supreme|Superior|Trial|High|Court|of|Appeals?|Civil|Criminal|Action|Case"
    r"|Docket|ACTION|CLAIM) ){0,4}N[Oo][Ss]?\. ?(?:[A-Z]{2} )?[\w:/-]*\d[\w:/-]{3,}"
    r"(?: [A-Z]{2}\b)?|(?<=[a-z.] )FILED(?![ :]*[\dA-Z]{3})(?!:).{0,20}$"
    r"|(?:(?<=^[vV]\. )|(?<=vs\. ))(?:ON APPEAL|ORDER) .*"
)
"""A docket number or a stamp that has run in from a caption's second column."""
_ROLE_AND_COMMA = re.compile(r"(?m)^(?:Appellant|Appellee|Plaintiff|Petitioner)[\w -]{0,20},")
_YEAR = re.compile(r"(?:19|20|\d[/.])\d\d")
_MARKS = {"–": "-", "—": "-", "[": "(", "]": ")", "“": '"', "”": '"'}
_COVER_LINES, _LINES_AFTER, _CLOSING_LINES, _HEADS = 120, 70, 24, 4
_LINE_START, _LINE_END, _PROSE_WORDS = 320, 80, 10
_CHARACTERS, _SHORT_COVER = 3000, 10


class Token(NamedTuple):
    """A word of a known kind, a run of other words, a mark, a date or a citation."""

    kind: str
    group: str
    """Its kind, more coarsely: all that may be words of a name are alike."""
    word: str
    """In lower case; of a run, its last word."""
    case: str
    start: int
    end: int
    line: int


class Cover:
    """The lines that may give a judgment's particulars, as one `text` and its `tokens`."""

    def __init__(self, lines: Sequence[tuple[str, Place]]) -> None:
        self.lines = [_SPACED_LETTERS.sub(_close_up, text) for text, _ in lines]
        self.places = [place for _, place in lines]
        self.text = "\n".join(self.lines)
        self.has_commas = _ROLE_AND_COMMA.search(self.text) is not None
        self.tokens = list(_tokenize(self.text))
        self.kinds = [token.kind for token in self.tokens]
        self.groups = [token.group for token in self.tokens]
        self.line_kinds: list[dict[str, None]] = [{} for _ in range(len(lines) + 2)]
        """The kinds in each line, in order. There is an empty line at each end."""
        for token in self.tokens:
            if token.kind != BREAK:
                self.line_kinds[token.line][token.kind] = None

    def place(self, at: int) -> Place:
        """Where a token's line stands."""
        return self.places[self.tokens[at].line - 1]

    def lead(self, at: int) -> list[str]:
        """The kinds before a token on its line."""
        start = at
        while self.kinds[start - 1] != BREAK:
            start -= 1
        return self.kinds[start:at]

    def written(self, first: int, last: int) -> str:
        """The text from one token to another, on one line."""
        return " ".join(self.text[self.tokens[first].start : self.tokens[last].end].split())


def read_cover(passages: Sequence[Passage], start: int) -> Cover:
    """The cover, which ends about `start`, then the running heads and the closing lines."""
    lines: list[tuple[str, Place]] = []
    side: list[tuple[str, Place]] = []
    room, prose, end = _CHARACTERS, 0, 0
    for end, passage in enumerate(passages[: min(max(start, _LINES_AFTER), _COVER_LINES)], 1):
        is_past = end > start or passage.part == "headnote"
        # With no cover, even a short sentence tells of some other court or day.
        is_told = (is_past and _is_sentence(passage)) or (not start and passage.is_prose)
        if is_told or _NOTICE.match(passage.text):
            prose += end > start
            lines.append(("", "prose"))
        else:
            left, right = _columns(_shortened(passage.text))
            lines += [(left, "cover" if end <= start or not prose else "body")] * bool(left)
            side += [(right, "side")] * bool(right)
            room -= len(left)
        # A cover that seems short may go on after a notice, which was taken for the reasons.
        if room < 0 or prose > (3 if start < _SHORT_COVER else 1):
            break
    pages = dict.fromkeys(p.running_head for p in passages[: start + _COVER_LINES])
    heads = (row for head in pages if head for row in head.splitlines())
    lines += side + [(head[:_LINE_START], "head") for head in list(dict.fromkeys(heads))[:_HEADS]]
    lines += [(text, "closing") for text in _closing_lines(passages[end - 1 :])]
    return Cover(lines)


def _is_sentence(passage: Passage) -> bool:
    if passage.words < _PROSE_WORDS * (1 if passage.is_closed else 2):
        return False
    has_verb = FINITE_VERB.search(passage.text, 0, _LINE_START)
    return passage.lower_case_share >= (0.3 if has_verb else 0.5)


def _shortened(text: str) -> str:
    if len(text) <= _LINE_START + _LINE_END:
        return text
    return f"{text[:_LINE_START]} … {text[-_LINE_END:]}"


def _columns(text: str) -> tuple[str, str]:
    """An American caption has a column of brackets between the parties and the docket."""
    left, *right = _GUTTER.split(text)
    if not right and len(text) < _LINE_END and (aside := _ASIDE.search(text)):
        return f"{text[: aside.start()].strip()}{text[aside.end() :]}", aside[0]
    if not right or left.count("(") > left.count(")") or ("§" in text and len(text) > 60):
        return text, ""
    return left, " ".join(right).strip()


def _closing_lines(passages: Sequence[Passage]) -> Iterator[str]:
    """The short lines with a year, where the first opinion ends, and the last, and the file."""
    ends = {len(passages)}
    ends.add(next((at for at, p in enumerate(passages) if p.opinion), len(passages)))
    ends.add(next((at for at, p in enumerate(passages) if p.part == "annex"), len(passages)))
    for at in sorted({at for end in ends for at in range(max(end - _CLOSING_LINES, 1), end)}):
        passage, before = passages[at], passages[at - 1].text
        if passage.part == "front" and CERTIFICATE.match(passage.text):
            break  # The date after it is the transcriber's.
        if len(passage.text) >= _LINE_START or not _YEAR.search(passage.text):
            continue
        opening = [_KIND_OF.get(word, "link") for word in passage.text.lower().split()[:3]]
        is_dated = not passage.is_prose or (
            opening[0] != "link" and {"decided", "date"} & {*opening}
        )
        if is_dated and passage.words < 25 and passage.part != "footnote":
            yield from [before] * (len(before) < _LINE_END and not _YEAR.search(before))
            yield passage.text


def _close_up(letters: re.Match[str]) -> str:
    return letters[0].replace(" ", "")


def _tokenize(text: str) -> Iterator[Token]:
    """Three breaks stand at each end, so that every token has neighbours."""
    whole = [(start, end, "DATE") for start, end, _ in find_dates(text, day_first=True)]
    whole += [(start, end, "CITATION") for start, end in find_cover_citations(text)]
    yield from [Token(BREAK, BREAK, "", "", 0, 0, 0)] * 3
    line, reached = 1, 0
    for start, end, kind in [*sorted(whole), (len(text), len(text), BREAK)]:
        if start < reached:
            continue
        for at, row in enumerate(text[reached:start].split("\n")):
            if at:
                yield Token(BREAK, BREAK, "", "", reached - 1, reached, line)
                line += 1
            yield from _words(row, reached, line)
            reached += len(row) + 1
        yield Token(kind, _GROUPS.get(kind, kind), "", "", start, end, line)
        line, reached = line + text.count("\n", start, end), end
    yield from [Token(BREAK, BREAK, "", "", len(text), len(text), line)] * 3


def _ends_in_initial(tokens: Sequence[Token]) -> bool:
    return any(
        one.kind == "title" or (one.kind, len(one.word)) == ("name", 1) for one in tokens[-1:]
    )


def _words(row: str, offset: int, line: int) -> list[Token]:
    tokens: list[Token] = []
    for match in _TOKEN.finditer(row):
        written, (start, end) = match[0], match.span()
        word = case = ""
        if match.lastgroup == "word":
            word = written.lower().replace(".", "")
            case = "upper" if written.isupper() else "title" if written[0].isupper() else "lower"
            kind = _KIND_OF.get(word) or ("words" if case == "lower" else "name")
        else:
            kind = (
                match.lastgroup
                or _MARKS.get(written)
                or (written if written in ",;:()-.|" else "?")
            )
        start += offset
        if _INITIALS.fullmatch(written) or (written == "V." and _ends_in_initial(tokens)):
            kind = "name"
        if kind in ("name", "words") and tokens and tokens[-1].kind == kind:
            is_initial = len(word) == 1 or row[tokens[-1].end - offset - 1] == "."
            is_initial = is_initial or len(tokens[-1].word) == 1
            if is_initial or tokens[-1].case == case:
                start = tokens.pop().start
        tokens.append(Token(kind, _GROUPS.get(kind, kind), word, case, start, end + offset, line))
    return tokens
