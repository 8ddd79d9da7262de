"""SummaRuNNer (Nallapati et al. 2017), the paper's supervised extractive method."""

SUMMARUNNER = "summarunner"
"""The name of the method, and the kind of its model folders."""
