"""The article-aware entailment network of Santosh, Ichim and Grabmair, and its baseline."""
