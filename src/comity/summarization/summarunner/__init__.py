"""SummaRuNNer (Nallapati et al. 2017), the paper's supervised extractive method."""
