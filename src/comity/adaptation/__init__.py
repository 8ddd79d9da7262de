"""Adversarial domain adaptation, and the one training loop that every network here uses."""
