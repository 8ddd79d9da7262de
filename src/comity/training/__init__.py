"""The training loop of every PyTorch network here, with checkpoints and resumable steps."""
