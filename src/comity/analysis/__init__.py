"""What each sentence of a judgment is and whose, its issues, its outcome and its authorities."""
