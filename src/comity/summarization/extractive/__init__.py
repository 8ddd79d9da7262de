"""Methods that need no training, one a module.

Each has `rank(texts, budget)`, which yields the indexes of sentences, the best first.
"""
