"""Who is who in a judgment: its court, its counsel, the judges below and the cases it cites."""

import re
from functools import cached_property

from comity.documents.judgment import Judgment
from comity.text.courts import voices

_SAT_BELOW = re.compile(voices.SAT_BELOW)
_SIGNS = re.compile(voices.AUTHORITY_SIGNS)
_AUTHORITY = re.compile(voices.AN_AUTHORITY)
_SHORT_NAME = re.compile(voices.A_SHORT_NAME)
_VERSUS = re.compile(r" vs?\.? ")
_A_CASE_NAME = re.compile(r" vs?\.? [A-Z]|\b[Ii]n [Rr]e\b|\bEx p")
_MENTIONS_READ = 3
_OPENING = 10_000
"""Characters. The history is told within these, or in the first half of a longer judgment."""
_FEWEST_CITATIONS = 3
_COMMONWEALTH_CITATION = re.compile(r"\[\d{4}\] ")
_TRIAL_COURT = re.compile(voices.TRIAL_COURTS)
_MOST_JUDGES = 500
"""Each name costs a search of the whole judgment."""


class Cast:
    """Each answer is worked out from the whole judgment, when it is first asked for."""

    def __init__(self, judgment: Judgment) -> None:
        self._judgment = judgment
        self._court = (judgment.court or "").lower()
        self._judges: dict[str, bool] = {}

    @cached_property
    def _text(self) -> str:
        paragraphs = self._judgment.paragraphs
        return "\n".join(each.text for each in paragraphs if each.part in ("front", "majority"))

    @cached_property
    def is_international(self) -> bool:
        """Whether every national court, however high, is a court below."""
        return "court of human rights" in self._court

    @cached_property
    def is_american(self) -> bool:
        """Whether the court answers a submission at once, and tags each sentence that goes on."""
        if "united states" in self._court:
            return True
        text = self._text[: 3 * _OPENING]
        cited = sum(map(text.count, voices.AMERICAN_CITATIONS))
        return cited >= _FEWEST_CITATIONS and not _COMMONWEALTH_CITATION.search(text)

    def is_not_below(self, name: str) -> bool:
        """Whether `name` is this court's, a sister circuit's, or that of the court above it."""
        name = name.lower()
        sisters = name.endswith("circuit") and "circuit" in self._court
        above = name.startswith("court of appeal") and _TRIAL_COURT.search(self._court) is not None
        return sisters or above or (" " in name and name in self._court)

    def argues(self, name: str) -> bool:
        """Whether `name` is counsel or a party: named in the title, or said to submit."""
        return name in self._advocates

    @cached_property
    def _advocates(self) -> set[str]:
        names = set((self._judgment.title or "").title().split()) - {"V", "V."}
        for verb in voices.ADVOCACY:
            for before in self._text.split(verb)[:-1]:
                named = [word for word in before[-60:].split() if word not in voices.ADVERBS]
                names.update(named[-1:])
        return {name.strip(",") for name in names} - voices.NOT_NAMES

    def names_an_authority(self, text: str) -> bool:
        """Whether the sentence is about an earlier case, and does not just cite one at its end."""
        if _SIGNS.search(text, 0, 240) and _AUTHORITY.search(text, 0, 240):
            return True
        if text.startswith("There the "):
            return True
        short = _SHORT_NAME.match(text)
        return short is not None and short[1] in self._case_names

    @cached_property
    def _case_names(self) -> set[str]:
        text = "\n".join(paragraph.text for paragraph in self._judgment.paragraphs)
        names = set()
        for versus in _VERSUS.finditer(text):
            names.update(text[max(versus.start() - 40, 0) : versus.start()].split()[-3:])
            names.update(text[versus.end() : versus.end() + 30].replace(",", " ").split()[:1])
        return names - set((self._judgment.title or "").title().split()) - voices.NOT_NAMES

    def dissents(self, judge: str) -> bool:
        """Whether the judge wrote a dissent in this case."""
        return any(
            "dissent" in opinion.kind and judge.lower() in (opinion.author or "").lower()
            for opinion in self._judgment.opinions
        )

    def sat_below(self, judge: str) -> bool:
        """Whether the judge is introduced with the history of this case, not with an authority."""
        if judge not in self._judges and len(self._judges) < _MOST_JUDGES:
            self._judges[judge] = self._introduced_with_the_history(judge)
        return self._judges.get(judge, False)

    def _introduced_with_the_history(self, judge: str) -> bool:
        at = -1
        for _ in range(_MENTIONS_READ):
            at = self._text.find(judge, at + 1, max(len(self._text) // 2, _OPENING))
            if at < 0:
                break
            before = self._text[max(at - 200, 0) : at].rpartition("\n")[2]
            after = self._text[at : at + 100].partition("\n")[0]
            if _A_CASE_NAME.search(before + after):
                return False
            if _SAT_BELOW.search((before[-100:] + after).lower()):
                return True
        return False
