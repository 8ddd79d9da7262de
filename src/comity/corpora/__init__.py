"""Labelled collections of judgments."""
