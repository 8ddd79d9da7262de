"""What a judgment decides, and on which authorities."""
