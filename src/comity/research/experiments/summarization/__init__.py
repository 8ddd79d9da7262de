"""Tables 4, 5 and 6 of the cross-jurisdiction summarization paper (Santosh et al. 2024)."""
