"""Turn files into judgments: paragraphs, numbers, opinions and sections."""
