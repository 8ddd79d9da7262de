"""Assess facts against human-rights provisions."""
