"""CPU time and peak memory of reading plain text, at the usual length and far beyond it.

Usage: python benchmarks/reading_speed.py DATA
"""

import sys
import time
import tracemalloc
from itertools import islice
from pathlib import Path

from comity.documents.json_lines import read_json_lines
from comity.documents.read import read_text


def main(data):
    records = read_json_lines(data / "summaries/uk-abs/train.jsonl.xz")
    lines = [line for _, record in islice(records, 150) for line in record["text"].splitlines()]
    read_text("\n".join(lines[:100]))  # The first call loads the sentence model.
    print("| words | CPU time, ms | peak memory, MB |\n| --- | --- | --- |")
    for words in (14_000, 130_000, 1_300_000):
        text = "\n".join(lines).split(" ", words)
        sample = " ".join(text[:words])
        times = []
        for _ in range(3):
            start = time.process_time()
            read_text(sample)
            times.append(time.process_time() - start)
        tracemalloc.start()
        read_text(sample)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(f"| {len(sample.split()):,} | {1000 * min(times):,.0f} | {peak / 1e6:.1f} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
