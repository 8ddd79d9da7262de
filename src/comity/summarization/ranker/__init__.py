"""The trained sentence ranker, which is the default method."""
