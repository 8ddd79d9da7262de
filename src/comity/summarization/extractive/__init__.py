"""Methods that need no training. Each module here is one, and the registry lists it by its name.

A module has `rank(texts, budget)`, which yields the indexes of sentences, the best first. It may
have a `TITLE` for the page, where its capitalized name will not do.
"""
