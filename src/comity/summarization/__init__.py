"""Summarize a judgment into a brief."""
