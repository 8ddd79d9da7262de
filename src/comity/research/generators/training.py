"""Fine-tune a generator on a source court, alone or adapted to a target court."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from statistics import median

import torch

from comity.errors import ComityError
from comity.models.folder import prepare_folder
from comity.models.pretrained import check_memory, load_pretrained
from comity.research.generators.folder import save_generator
from comity.research.generators.objective import Summarizing
from comity.research.generators.pairs import Pair, bare_pairs, gold_pairs, silver_pairs
from comity.research.generators.reader import Reader
from comity.research.generators.recipes import GAMMA, Recipe, Transfer
from comity.research.summarizer_training import PREPARED, Schedule, clear_scratch, digest
from comity.summarization.methods import load_unsupervised
from comity.summarization.scoring import ReadCase
from comity.training.loop import start, train
from comity.training.resume import resumable
from comity.training.settings import Training

_GPU_BYTES_A_WEIGHT, _CPU_BYTES_A_WEIGHT = 26, 42
"""Weights, gradients, Adam's moments and activations. Main memory also holds the best weights so
far and a checkpoint: its figure is bart-base's peak with silver summaries."""
_DEV_PAIRS = 32
_LONG_INPUT = 2048
"""Tokens. Past this, activations are recomputed on the way back, since they would not fit."""


@dataclass(frozen=True, slots=True)
class Lesson:
    """Give the cases in a random order: a short training reads only the first of them."""

    source: Sequence[ReadCase]
    origin: str
    """The data in words, for the model card."""
    dev: Sequence[ReadCase] = ()
    target: Sequence[ReadCase] = ()
    """In the silver setting, one that has a summary of its own is learnt with that."""
    transfer: Transfer = Transfer.source
    silver: str = "mmr"
    gamma: float = GAMMA


def train_generator(
    method: str, recipe: Recipe, lesson: Lesson, schedule: Schedule, out: Path, tidy: bool = True
) -> None:
    """Write the model to `out`. After a kill, the same call resumes from what is there.

    Without `tidy` the checkpoint stays, for a caller that has more to do before it is finished.
    """
    if not lesson.source:
        raise ComityError("no judgment with a summary is left to train on. Give more of them.")
    if lesson.transfer is not Transfer.source and not lesson.target:
        raise ComityError("there is no judgment of the target to adapt to. Give some.")
    accelerator = start(schedule.precision)
    reader = Reader(recipe)
    on_cpu = accelerator.device.type == "cpu"
    bytes_a_weight = _CPU_BYTES_A_WEIGHT if on_cpu else _GPU_BYTES_A_WEIGHT
    check_memory(recipe.checkpoint, reader.config, bytes_a_weight, accelerator.device)
    prepare_folder(out)
    torch.manual_seed(schedule.seed)
    if on_cpu:
        # PyTorch's fused attention has no dropout on a CPU, and without it a step is twice as slow.
        reader.config.attention_dropout = 0.0
    network = load_pretrained(
        "AutoModelForSeq2SeqLM", recipe.checkpoint, config=reader.config, dtype=torch.float32
    )
    if reader.input_tokens > _LONG_INPUT:
        network.gradient_checkpointing_enable({"use_reentrant": False})
    identity = digest(
        [*lesson.source, *lesson.target, *lesson.dev],
        recipe,
        replace(lesson, source=(), target=(), dev=()),
    )
    at_once = recipe.batch * accelerator.num_processes
    enough = schedule.steps * at_once if schedule.steps else math.inf
    with accelerator.main_process_first():
        source, target, dev = _prepare(reader, lesson, enough, out / PREPARED / identity)
    steps = schedule.steps or math.ceil(recipe.epochs * len(source) / at_once)
    training = Training(
        steps,
        schedule.learning_rate or recipe.learning_rate,
        validate_every=50 if on_cpu else 1000,
        # The paper trains for a fixed time at a fixed rate.
        patience=steps + 1,
        plateau=steps + 1,
        precision=schedule.precision,
        seed=schedule.seed,
    )
    torch.manual_seed(schedule.seed)
    objective = Summarizing(network, source, target, dev, recipe.batch, lesson.gamma)
    history = train(objective, training, out, identity)
    if accelerator.is_main_process:
        account = f"{lesson.origin} {_setting(lesson)} It took {history.best_step:,} steps."
        save_generator(out, method, recipe, [network, reader.tokenizer], account)
        if tidy:
            clear_scratch(out)
    accelerator.wait_for_everyone()


def _prepare(
    reader: Reader, lesson: Lesson, enough: float, folder: Path
) -> tuple[list[Pair], list[Pair], list[Pair]]:
    def collect(
        name: str, cases: Sequence[ReadCase], make: Callable[[ReadCase], list[Pair]], most: float
    ) -> list[Pair]:
        pairs: list[Pair] = []
        for found in resumable(folder / f"{name}.jsonl", cases, make, f"Preparing the {name}"):
            pairs += (Pair(*pair) for pair in found)
            if len(pairs) >= most:
                break
        if cases and not pairs:
            raise ComityError(f"the {name} judgments are too short to learn from. Give whole ones.")
        return pairs

    gold = partial(gold_pairs, reader)
    targets = () if lesson.transfer is Transfer.source else lesson.target
    return (
        collect("source", lesson.source, gold, enough),
        collect("target", targets, _target_pairs(reader, lesson), enough),
        collect("dev", lesson.dev, gold, _DEV_PAIRS)[:_DEV_PAIRS],
    )


def _target_pairs(reader: Reader, lesson: Lesson) -> Callable[[ReadCase], list[Pair]]:
    if lesson.transfer is not Transfer.silver:
        return lambda case: bare_pairs(reader, case.reasons)
    choose = load_unsupervised(lesson.silver)
    # The length of the target's summaries is unknown, so the source's stands in for it.
    ratio = median(case.words / sum(case.reasons.lengths) for case in lesson.source)
    return lambda case: (
        gold_pairs(reader, case)
        if case.summaries
        else silver_pairs(reader, case.reasons, choose, ratio)
    )


def _setting(lesson: Lesson) -> str:
    if lesson.transfer is Transfer.source:
        return "It was adapted to no other court."
    silver = f" and {lesson.silver} silver summaries" if lesson.transfer is Transfer.silver else ""
    return f"It was adapted by gradient reversal (gamma {lesson.gamma}){silver}."
