"""What the cache of encoder states saves in a training step of the entailment network.

Usage: python benchmarks/encoder_cache.py DATA [ENCODER]
"""

import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import torch

from comity.assessment.provisions import CONVENTION
from comity.corpora.echr import read_cases
from comity.research.entailment.examples import Examples, TransferData, clauses
from comity.research.entailment.fitting import BATCH, fit, open_reader
from comity.research.entailment.settings import PAPER_PARAGRAPHS, PAPER_TOKENS, NetworkRecipe
from comity.training.settings import TrainingSettings

CASES, STEPS = 32, 10
ARTICLES = [item for item in CONVENTION if item.id in ("3", "5", "6", "8")]


def main(data: Path, encoder: str, scratch: Path) -> None:
    cases = read_cases([data / "echr" / "dev.jsonl.xz"])[:CASES]
    train = Examples.of(cases, ARTICLES, PAPER_PARAGRAPHS)
    dev = Examples.of(cases[:1], ARTICLES, 1)
    shown = TransferData(train, dev, list(map(clauses, ARTICLES)), [])
    training = TrainingSettings(STEPS)
    recipe = NetworkRecipe(encoder=encoder, max_tokens=PAPER_TOKENS, training=training)
    reader = open_reader(recipe, scratch)
    fit(reader, recipe, shown, scratch / "warm-up")

    # The same batches again, and each is also given to the encoder, on a clock of its own.
    batches: list[list[str]] = []
    reader.register_forward_pre_hook(
        lambda _, given: (
            batches.append([text for case in given[0] for text in case])
            if torch.is_grad_enabled()
            else None
        )
    )
    started = time.process_time()
    fit(reader, recipe, shown, scratch / "timed")
    cached = (time.process_time() - started) / STEPS
    sample = batches[:4]  # The cases and the articles of two steps.
    started = time.process_time()
    with torch.inference_mode():
        tokens = sum(len(states) for texts in sample for states in reader.source.encoder(texts))
    encoding = time.process_time() - started
    uncached = cached + encoding / 2
    print(f"| tokens a second | a step of {BATCH} pairs, encoding | from the cache | gain |")
    print("| --- | --- | --- | --- |")
    speed, gain = tokens / encoding, uncached / cached
    print(f"| {speed:,.0f} | {uncached:.2f} s | {cached:.2f} s | {gain:.0f}x |")


if __name__ == "__main__":
    name = sys.argv[2] if len(sys.argv) > 2 else "sentence-transformers/all-MiniLM-L6-v2"
    with TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), name, Path(folder))
