"""The cases and legislation on which a court relies most."""

from comity.summarization.authorities.find import Authority, Place, find_authorities

__all__ = ["Authority", "Place", "find_authorities"]
