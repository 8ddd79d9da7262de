"""Invented accounts in everyday words, which teach the model how clients tell their stories."""

from dataclasses import dataclass
from pathlib import Path

NO_CASE = "none"
CUES = "cues"
TRAINING_ACCOUNTS = Path(__file__).with_name("accounts.txt")


@dataclass(frozen=True, slots=True)
class Account:
    text: str
    labels: tuple[str, ...]


def read_accounts(path: Path = TRAINING_ACCOUNTS) -> list[Account]:
    """One account a line, under headings such as `[14 P12-1]` that give its labels."""
    accounts: list[Account] = []
    labels: tuple[str, ...] = ()
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            labels = tuple(line.strip("[]").split())
        elif line and not line.startswith("#"):
            accounts.append(Account(line, labels))
    return accounts
