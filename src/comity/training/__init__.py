"""Training: a resumable loop for the PyTorch networks, and gradients for those in NumPy."""
