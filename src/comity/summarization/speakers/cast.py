"""Which of the courts and judges that a judgment names decided the case below."""

import re
from functools import cached_property

from comity.documents.judgment import Judgment
from comity.text.courts import voices

_SAT_BELOW = re.compile(voices.SAT_BELOW)
_A_CASE_NAME = re.compile(r" vs?\.? [A-Z]|\b[Ii]n [Rr]e\b|\bEx p")
_MENTIONS_READ = 3


class Cast:
    """Who is who in one judgment."""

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
        return "human rights" in self._court or "European Court of Human" in self._text[:1500]

    def is_this_court(self, name: str) -> bool:
        return len(name) > 6 and name.lower() in self._court

    def is_party(self, name: str) -> bool:
        title = (self._judgment.title or "").lower()
        return len(name) > 2 and name.lower() in re.findall(r"\w+", title)

    def is_on_the_bench(self, judge: str) -> bool:
        authors = (opinion.author or "" for opinion in self._judgment.opinions)
        return any(judge.lower() in author.lower() for author in authors)

    def sat_below(self, judge: str) -> bool:
        """Whether the judge is introduced with the history of this case, not with an authority."""
        if judge not in self._judges:
            self._judges[judge] = self._introduced_with_the_history(judge)
        return self._judges[judge]

    def _introduced_with_the_history(self, judge: str) -> bool:
        at = -1
        for _ in range(_MENTIONS_READ):
            at = self._text.find(judge, at + 1)
            if at < 0:
                break
            before = self._text[max(at - 200, 0) : at].rpartition("\n")[2]
            after = self._text[at : at + 100].partition("\n")[0]
            if _A_CASE_NAME.search(before + after):
                return False
            if _SAT_BELOW.search((before[-100:] + after).lower()):
                return True
        return False
