"""Summarize judgments and assess facts against human-rights provisions, offline."""
