"""CTranslate2 against transformers' `generate`, chunk by chunk, on the same BVA decisions.

python benchmarks/generation_speed.py DATA [CASES]
"""

import sys
import time
from pathlib import Path
from statistics import fmean

from comity.corpora.summaries import read_summary_corpus
from comity.evaluation.rouge import rouge
from comity.summarization.abstractive.engines import TransformersEngine
from comity.summarization.abstractive.generator import Generator
from comity.summarization.abstractive.recipes import RECIPES
from comity.summarization.scoring import read_cases


class OneByOne(TransformersEngine):
    def generate(self, chunks, length):
        return [super(OneByOne, self).generate([chunk], length)[0] for chunk in chunks]


def measure(generator, cases):
    """CPU seconds, and the ROUGE-2 of each case's unchecked summary."""
    started = time.process_time()
    reviews = [generator.review(case.reasons, case.words) for case in cases]
    seconds = time.process_time() - started
    scores = []
    for review, case in zip(reviews, cases, strict=True):
        summary = "\n".join(line.text for line in review.raw(case.words))
        scores.append(rouge(summary, case.summaries, ["rouge2"])["rouge2"])
    return seconds, scores


def main(data, count="3"):
    corpus = read_summary_corpus(Path(data, "summaries", "bva-ext"), "test", print)
    cases = list(read_cases(corpus[: int(count)], print))
    generator = Generator(RECIPES["bart"])
    chunks = sum(len(generator.reader.chunks(case.reasons.texts)) for case in cases)
    print(f"| {len(cases)} cases, {chunks} chunks | CPU seconds | ROUGE-2 | by case |")
    print("| --- | --- | --- | --- |")
    engines = {"CTranslate2, batched": None, "transformers, chunk by chunk": OneByOne}
    for name, engine in engines.items():
        if engine:
            generator.engine = engine(generator.reader)
        seconds, scores = measure(generator, cases)
        each = ", ".join(f"{score:.3f}" for score in scores)
        print(f"| {name} | {seconds:.1f} | {fmean(scores):.3f} | {each} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
