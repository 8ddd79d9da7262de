"""One reader a file format. Each turns bytes into blocks."""
