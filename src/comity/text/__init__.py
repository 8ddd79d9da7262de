"""Sentences, tokens, citations, and the data on courts."""
