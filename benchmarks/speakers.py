"""How often a submission or a lower court's finding is given as the court's, and the reverse.

Usage: python benchmarks/speakers.py DATA
"""

import re
import sys
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import islice
from pathlib import Path

from comity.corpora.roles import read_role_corpus
from comity.documents.json_lines import read_json_lines
from comity.documents.read import read_text
from comity.summarization.outline import Outline
from comity.summarization.sentences import court_sentences
from comity.summarization.speakers import find_speakers
from comity.summarization.standing import is_citable

SPEAKERS = ("court", "party", "court_below", "quoted")
# Strasbourg's own headings say who speaks below them. They are hidden from the code under test.
STRASBOURG_HEADINGS = {
    "submissions": re.compile(
        r"(the )?(parties. submissions|submissions (of|by) the parties|applicants?|government)"
    ),
    "the Court's assessment": re.compile(r"the court.s assessment|application (of|to) .*case"),
}


def labelled_sentences(data):
    """Every other case of the corpora that label submissions. The rest served to write rules."""
    for case in read_role_corpus(data / "roles")[0::2]:
        if case.corpus.startswith("bva"):
            continue
        sentences = court_sentences(case.judgment)
        speakers = find_speakers(case.judgment, sentences, range(len(sentences)))
        for sentence, speaker in zip(sentences, speakers, strict=True):
            role = case.roles[sentence.paragraph]
            if role in ("argument", "history", "reasoning", "order") and is_citable(sentence.text):
                yield f"labelled {role}", speaker, sentence.text


def strasbourg_sentences(data):
    records = read_json_lines(data / "echr" / "full-judgments.jsonl.xz")
    for _, record in islice(records, 0, None, 2):
        judgment = read_text(record["text"], record["id"])
        sentences = court_sentences(judgment)
        outline = Outline(judgment, sentences)
        blind = replace(
            judgment,
            paragraphs=tuple(
                replace(each, text="Heading") if each.style == "heading" else each
                for each in judgment.paragraphs
            ),
        )
        speakers = find_speakers(blind, sentences, range(len(sentences)))
        for index, (sentence, speaker) in enumerate(zip(sentences, speakers, strict=True)):
            for name, pattern in STRASBOURG_HEADINGS.items():
                if pattern.fullmatch(outline.heading(index)) and is_citable(sentence.text):
                    yield f"Strasbourg, under {name}", speaker, sentence.text


def main(data):
    counts = defaultdict(Counter)
    for rows in (labelled_sentences(data), strasbourg_sentences(data)):
        for group, speaker, _ in rows:
            counts[group][speaker] += 1
    print(f"| sentences | count | {' | '.join(SPEAKERS)} |")
    print("| --- " * (len(SPEAKERS) + 2) + "|")
    for group, found in sorted(counts.items()):
        shares = " | ".join(f"{found[speaker] / found.total():.1%}" for speaker in SPEAKERS)
        print(f"| {group} | {found.total():,} | {shares} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
