"""CPU time to test and label the sentences of a judgment of about 14,000 words.

Usage: python benchmarks/labelling_speed.py DATA
"""

import sys
import time
from itertools import islice
from pathlib import Path

from comity.documents.json_lines import read_json_lines
from comity.documents.read import read_text
from comity.summarization.roles import find_labels
from comity.summarization.sentences import court_sentences
from comity.summarization.speakers import find_speakers
from comity.summarization.standing import is_citable, leans_on_previous

WORDS = 14_000


def forty(sentences):
    return sorted({index * len(sentences) // 40 for index in range(40)})


def check_standing(judgment, sentences):
    return [(is_citable(each.text), leans_on_previous(each.text)) for each in sentences]


JOBS = {
    "both tests of standing, every sentence": check_standing,
    "speakers of 40 sentences": lambda case, rows: find_speakers(case, rows, forty(rows)),
    "roles and speakers of 40": lambda case, rows: find_labels(case, rows, forty(rows)),
    "roles and speakers of all": lambda case, rows: find_labels(case, rows, range(len(rows))),
}


def main(data):
    records = read_json_lines(data / "summaries" / "uk-abs" / "train.jsonl.xz")
    texts = (record["text"] for _, record in records)
    usual = islice((text for text in texts if abs(len(text.split()) - WORDS) < 2000), 20)
    judgments = [read_text(text, "judgment") for text in usual]
    cases = [(judgment, court_sentences(judgment)) for judgment in judgments]
    print("| job | ms a judgment |\n| --- | --- |")
    for name, job in JOBS.items():
        times = []
        for _ in range(3):
            started = time.process_time()
            for case in cases:
                job(*case)
            times.append(time.process_time() - started)
        print(f"| {name} | {1000 * min(times) / len(cases):.1f} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
