"""Summarize judgments, and assess facts against human-rights provisions, offline."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from comity.errors import ComityError

if TYPE_CHECKING:
    from comity.assessment.assess import assess
    from comity.documents.read import read
    from comity.summarization.summarize import summarize

__all__ = ["ComityError", "assess", "read", "summarize"]

# Each verb is imported when first used, so that one job does not wait for another's libraries.
_HOMES = {"assess": "assessment", "read": "documents", "summarize": "summarization"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'comity' has no attribute {name!r}")
    return getattr(import_module(f"comity.{_HOMES[name]}.{name}"), name)
