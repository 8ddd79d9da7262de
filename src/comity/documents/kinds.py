"""Tell a judgment from an account, which may have the same headings and a court's name on it."""

import re
from itertools import islice

from comity.documents.judgment import Judgment, Paragraph
from comity.text.patterns import lazy_pattern

_OPENING, _TITLE_WORDS = 30, 14
_OWN_STORY = 0.01
"""The share of a text's words that are "me" or "my", from which its writer is its subject."""
_RULINGS_NEEDED = (4, 2, 2, 1, 0)
_PARTY_TITLE = re.compile(
    r"(?:\w+['’]?s? ){0,2}(?:(?:witness|client|victim|personal|sworn)['’]?s? statement|intake)\b"
    r"|(?:\w+ )?(?:affidavit|affirmation|declaration|testimony)(?: of |$)"
    r"|statement of (?!(?:the )?(?:facts|case|reasons|issues?|law|claim)\b)|dear ",
    re.IGNORECASE,
)
_COURT_TITLE = re.compile(
    r"(?:(?:approved|reserved|final|memorandum|written|reasons for(?: the)?) )?"
    r"(?:judge?ment|opinion|decision|determination|ruling|views)\b",
    re.IGNORECASE,
)
_MYSELF = lazy_pattern(
    r" (?:me|[Mm]y(?! (?:\w+ )?(?:judge?ment|view|opinion|Lord|learned|noble|reason|conclusion"
    r"|decision|finding|colleague|mind|part\b)))\b"
)
# How a court speaks when it decides. An account tells of a ruling in the past tense.
_DECIDING = lazy_pattern(
    r"(?:[Tt]he|[Tt]his) (?:Court|Chamber|Tribunal|Commission(?:er)?|Committee|Authority|Board"
    r"|Panel) (?:\w+ )?(?:finds|holds|considers|concludes|notes|observes|reiterates|recalls|agrees"
    r"|accepts|rejects|will|is satisfied)\b"
    r"|(?:I|[Ww]e) (?:\w+ )?(?:find|hold|conclude|agree|accept|reject|consider|affirm|reverse"
    r"|vacate|remand|dismiss|allow|order|turn|(?:am|are) (?:not )?(?:satisfied|persuaded))\b"
    r"|[Ll]earned (?:counsel|\w+ judge|judge)|[Ii]t follows that|, supra\b|\b(?:Id|[Ii]bid)\."
    r"|(?i:appellant|respondent|plaintiff|defendant|petitioner)s? (?:submits?|contends?|argues?)\b"
    r"|[Ii]n (?:my|our) (?:judge?ment|view|opinion)\b"
    r"|[Tt]here has (?:\w+ )?been (?:a|no) (?:violation|breach)\b"
    r"|(?:Holds|Declares|Dismisses|Decides|HOLDS|DECLARES|DISMISSES|DECIDES|CONSIDERATIONS)\b"
    r"|(?i:(?:appeals?|applications?|claims?|complaints?|petitions?|motions?) (?:(?:is|are|must be"
    r"|should be|will be|stands?) (?:\w+ )?)?(?:allowed|dismissed|granted|denied)\.)"
    r"|(?i:it is (?:so |hereby )?ordered|for (?:these|those|the (?:above|foregoing)) reasons)\b"
)
_PLEADING = lazy_pattern(r"\b(?:believes?|submits?|thinks?|feels?|asks?|claims?|says?|argues?) ")


def is_judgment(judgment: Judgment) -> bool:
    """Whether a court wrote the text. Headings alone never show that."""
    title = _title(judgment)
    if _PARTY_TITLE.match(title):
        return False
    if title and judgment.citation:
        return True
    own = " ".join(["", *(p.text for p in judgment.paragraphs if p.style != "quotation")])
    if len(_MYSELF.findall(own)) > _OWN_STORY * own.count(" "):
        return False
    if any(opinion.author for opinion in judgment.opinions):
        return True
    # The less that the cover and the headings show, the more paragraphs must speak as a court does.
    sections = {paragraph.section for paragraph in judgment.paragraphs}
    signs = (title, judgment.court, judgment.citation, sections & {"reasoning", "order"})
    needed = _RULINGS_NEEDED[sum(map(bool, signs))]
    rulings = filter(_decides, reversed(judgment.paragraphs))
    return len(list(islice(rulings, needed))) == needed


def _title(judgment: Judgment) -> str:
    """The first line that says what the document is, or else an empty one."""
    for paragraph in judgment.paragraphs[:_OPENING]:
        text, on_cover = paragraph.text, paragraph.part == "front"
        if text.count(" ") >= _TITLE_WORDS and not on_cover:
            break
        if _PARTY_TITLE.match(text) or (on_cover and _COURT_TITLE.match(text)):
            return text
    return ""


def _decides(paragraph: Paragraph) -> bool:
    found = _DECIDING.search(paragraph.text) if paragraph.style != "quotation" else None
    return found is not None and not _PLEADING.search(paragraph.text[: found.start()][-40:])
