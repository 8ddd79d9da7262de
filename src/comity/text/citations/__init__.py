"""Mentions of cases and of legislation in running text."""

from comity.text.citations.cases import CaseMention, find_cases
from comity.text.citations.legislation import LegislationMention, find_legislation

__all__ = ["CaseMention", "LegislationMention", "find_cases", "find_legislation"]
