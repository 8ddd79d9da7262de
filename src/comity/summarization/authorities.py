"""Where the manual imports `find_authorities` from."""

from comity.analysis.authorities import find_authorities

__all__ = ["find_authorities"]
