"""Generated summaries: BART, Legal-Pegasus, Legal-LED and BERT-BART (Santosh et al. 2024)."""
