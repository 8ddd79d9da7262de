"""Checks that a generated sentence says what the judgment says. `checker` runs them all."""
