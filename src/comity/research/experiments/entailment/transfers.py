"""Which articles a run learns from, and which it is then asked about."""

from dataclasses import dataclass

from comity.corpora.cases import SPLITS, TEN_ARTICLES


@dataclass(frozen=True, slots=True)
class Transfer:
    name: str
    source: tuple[str, ...]
    target: tuple[str, ...] = ()

    @property
    def articles(self) -> tuple[str, ...]:
        return self.source + self.target

    def __str__(self) -> str:
        return " → ".join(", ".join(side) for side in (self.source, self.target) if side)


ALL = Transfer("all", TEN_ARTICLES)
FORTH = Transfer("0to1", SPLITS[0], SPLITS[1])
BACK = Transfer("1to0", SPLITS[1], SPLITS[0])
RELATED = Transfer("related", ("6", "8"), ("P1-1",))
UNRELATED = Transfer("unrelated", ("2", "3", "5"), ("P1-1",))
