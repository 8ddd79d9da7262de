"""Words and dates, as any English text has them."""
