"""Train SummaRuNNer, a judgment a step, on labels that ROUGE makes from the summaries."""

from collections import Counter
from collections.abc import Mapping, Sequence
from heapq import nlargest
from pathlib import Path
from typing import Any

import torch
from rouge_score_rs import RougeScorer
from torch import Tensor, nn

from comity.errors import ComityError
from comity.models.folder import prepare_folder
from comity.research.summarizer_training import PREPARED, TrainingOptions, clear_scratch, digest
from comity.research.summarunner.model import HIDDEN, SummaRuNNer, SummaRuNNerNetwork
from comity.summarization.scoring import ReadCase, sentences_of
from comity.text.terms import WORD
from comity.training.loop import Objective, TrainingStep, Validation, start_accelerator, train
from comity.training.resume import resumable
from comity.training.settings import TrainingSettings

EPOCHS, LEARNING_RATE = 5, 1e-3
_MOST_WORDS, _FEWEST_JUDGMENTS = 30_000, 2
_DEV_CASES = 50
_BEST_SENTENCES = 3
_BILINEAR_RATE = 0.01
"""Of the learning rate. Every weight of such a matrix moves each logit, so full steps overshoot."""
_AVERAGING = 0.99
"""Judgments differ widely in the share of sentences chosen, and each step follows only one."""
_CARD = """\
# SummaRuNNer

Chooses sentences of an English-language judgment (Nallapati et al. 2017). Its vocabulary is the
words that two or more of its training judgments write in lower case.

{origin} It took {steps:,} steps. Use and share these weights on the terms of that data.
"""

Example = tuple[list[list[int]], list[int]]
"""The words of each sentence, and the indexes of those in the summary."""


class _SummaRuNNerObjective(Objective):
    def __init__(
        self,
        network: SummaRuNNerNetwork,
        train: Sequence[Example],
        dev: Sequence[Example],
        rate: float,
    ) -> None:
        super().__init__()
        self.network, self.examples, self.dev, self.rate = network, train, dev, rate

    def parameter_groups(self) -> list[dict[str, Any]]:
        bilinear = [self.network.salience.weight, self.network.novelty.weight]
        rest = [one for one in self.parameters() if all(one is not other for other in bilinear)]
        return [{"params": rest}, {"params": bilinear, "lr": self.rate * _BILINEAR_RATE}]

    def forward(self, step: TrainingStep) -> Mapping[str, Tensor]:
        return {"labels": self._loss(self.examples[int(step.random.integers(len(self.examples)))])}

    def validate(self) -> Validation | None:
        if not self.dev:
            return None
        loss = sum(self._loss(example).item() for example in self.dev) / len(self.dev)
        return Validation(loss, -loss)

    def _loss(self, example: Example) -> Tensor:
        document, chosen = example
        logits = self.network(document).float()
        labels = torch.zeros_like(logits)
        labels[chosen] = 1
        return nn.functional.binary_cross_entropy_with_logits(logits, labels)


def train_summarunner(
    cases: Sequence[ReadCase],
    dev: Sequence[ReadCase],
    origin: str,
    schedule: TrainingOptions,
    out: Path,
    hidden: int = HIDDEN,
) -> None:
    """Write the model to `out`. After a kill, the same call resumes from what is there."""
    if len(cases) < _FEWEST_JUDGMENTS:
        raise ComityError(
            f"SummaRuNNer needs {_FEWEST_JUDGMENTS} or more judgments with summaries, and has "
            f"{len(cases)}. Give more of them."
        )
    accelerator = start_accelerator(schedule.precision)
    prepare_folder(out)
    torch.manual_seed(schedule.seed)
    model = SummaRuNNer(_vocabulary(cases), hidden)
    every = [*cases, *dev[:_DEV_CASES]]
    identity = digest(every, len(cases), hidden)
    with accelerator.main_process_first():
        labels = list(resumable(out / PREPARED / f"{identity}.jsonl", every, _labels, "Labelling"))
    examples = list(zip((model.encode(case.reasons.texts) for case in every), labels, strict=True))
    training = TrainingSettings(
        schedule.steps or EPOCHS * len(cases),
        schedule.learning_rate or LEARNING_RATE,
        validate_every=200,
        averaging=_AVERAGING,
        precision=schedule.precision,
        seed=schedule.seed,
    )
    objective = _SummaRuNNerObjective(
        model.network, examples[: len(cases)], examples[len(cases) :], training.learning_rate
    )
    history = train(objective, training, out, f"{identity} {_BILINEAR_RATE}")
    if accelerator.is_main_process:
        model.save(out, _CARD.format(origin=origin, steps=history.best_step))
        clear_scratch(out)
    accelerator.wait_for_everyone()


def rouge_labels(sentences: Sequence[str], summary: Sequence[str]) -> list[int]:
    """For each sentence of the summary, the three with the best mean ROUGE-1, -2 and -L."""
    scorer = RougeScorer(["rouge1", "rouge2", "rougeL"], use_stemmer=True)
    chosen: set[int] = set()
    for wanted in summary:
        scores = scorer.score_batch([wanted] * len(sentences), sentences)
        totals = [sum(score.fmeasure for score in one.values()) for one in scores]
        best = nlargest(_BEST_SENTENCES, range(len(totals)), key=totals.__getitem__)
        chosen.update(index for index in best if totals[index])
    return sorted(chosen)


def _labels(case: ReadCase) -> list[int]:
    summary = [text for summary in case.summaries for text in sentences_of(summary)]
    return rouge_labels(case.reasons.texts, summary)


def _vocabulary(cases: Sequence[ReadCase]) -> list[str]:
    """Only words that are written in lower case, so that the model holds no names."""
    spread: Counter[str] = Counter()
    for case in cases:
        spread.update(sorted(set(filter(str.islower, WORD.findall(" ".join(case.reasons.texts))))))
    return [word for word, count in spread.most_common(_MOST_WORDS) if count >= _FEWEST_JUDGMENTS]
