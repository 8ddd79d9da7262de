"""Sentence boundary F1 of Comity's reader, beside nupunkt alone.

Usage: python benchmarks/sentences.py DATA
"""

import re
import sys
from itertools import accumulate
from pathlib import Path

import nupunkt

from comity.documents.json_lines import read_json_lines
from comity.documents.read import read_text

TAIL = 25


def letters(text):
    """Boundaries are compared by the letters and digits before them."""
    return re.sub(r"[\W_]+", "", text)


def at_offsets(text, ends):
    counts = list(accumulate(character.isalnum() for character in text))
    return {counts[min(end, len(text)) - 1] for end in ends}


def by_comity(text):
    whole, position, found = letters(text), 0, set()
    for paragraph in read_text(text).paragraphs:
        for start, end in paragraph.sentences:
            sentence = letters(paragraph.text[start:end])
            # Paragraph and page numbers are gone, so look for the sentence's end a little ahead.
            tail = sentence[-TAIL:]
            at = whole.find(
                tail, position + len(sentence) - len(tail), position + len(sentence) + 200
            )
            position = at + len(tail) if at >= 0 else position + len(sentence)
            found.add(position)
    return found


def by_nupunkt(text):
    return at_offsets(text, [end for _, end in nupunkt.sent_spans(text)])


def scores(cases, split):
    right = proposed = expected = 0
    for case in cases:
        gold = at_offsets(case["text"], [end for _, end in case["spans"]])
        found = split(case["text"])
        right, proposed, expected = (
            right + len(gold & found),
            proposed + len(found),
            expected + len(gold),
        )
    return right / proposed, right / expected, 2 * right / (proposed + expected)


def main(data):
    sets = {
        path.name.split(".")[0]: [case for _, case in read_json_lines(path)]
        for path in sorted((data / "sentences").glob("*.jsonl*"))
    }
    sets["all"] = [case for cases in sets.values() for case in cases]
    print("| set | cases | precision | recall | F1 | nupunkt alone, F1 |")
    print("| --- | --- | --- | --- | --- | --- |")
    for name, cases in sets.items():
        figures = (*scores(cases, by_comity), scores(cases, by_nupunkt)[2])
        print(f"| {name} | {len(cases)} | " + " | ".join(f"{x:.3f}" for x in figures) + " |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
