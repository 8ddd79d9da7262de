"""Supervised worker processes and progress bars. Nothing here knows of law or of batches."""
