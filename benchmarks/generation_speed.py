"""CTranslate2 against transformers' `generate`, chunk by chunk, on the same BVA decisions.

python benchmarks/generation_speed.py DATA [CASES]
"""

import sys
import time
from pathlib import Path
from statistics import fmean, stdev

from comity.corpora.summaries import read_summary_corpus
from comity.evaluation.rouge import rouge
from comity.research.generators.engines import TransformersEngine
from comity.research.generators.generator import Generator
from comity.research.generators.recipes import RECIPES
from comity.summarization.scoring import read_cases


class OneByOne(TransformersEngine):
    def generate(self, chunks, length):
        return [super(OneByOne, self).generate([chunk], length)[0] for chunk in chunks]


def measure(generator, engine, case):
    """CPU seconds, and the ROUGE-2 of the unchecked summary."""
    generator.engine, started = engine, time.process_time()
    review = generator.review(case.reasons, case.words)
    seconds = time.process_time() - started
    summary = "\n".join(line.text for line in review.raw(case.words))
    return seconds, rouge(summary, case.summaries, ["rouge2"])["rouge2"]


def main(data, count="20"):
    corpus = read_summary_corpus(Path(data, "summaries", "bva-ext"), "test", print)
    generator = Generator(RECIPES["bart"])
    engines = (generator.engine, OneByOne(generator.chunker))
    print("| case | CTranslate2 seconds | ROUGE-2 | transformers seconds | ROUGE-2 |")
    print("| --- | --- | --- | --- | --- |")
    rows = []
    for case in read_cases(corpus[: int(count)], print):
        rows.append([figure for engine in engines for figure in measure(generator, engine, case)])
        show(len(rows), rows[-1])
    means = [fmean(column) for column in zip(*rows, strict=True)]
    show("mean", means)
    gaps = [fast - slow for _, fast, _, slow in rows]
    error = stdev(gaps) / len(gaps) ** 0.5
    print(f"\n{means[2] / means[0]:.1f} times as fast. ROUGE-2 {fmean(gaps):+.3f}, SE {error:.3f}.")


def show(name, figures):
    print("| {} | {:.1f} | {:.3f} | {:.1f} | {:.3f} |".format(name, *figures), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
