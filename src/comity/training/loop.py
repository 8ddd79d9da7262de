"""The training loop: on a CPU, one GPU or several, as `torchrun` or `accelerate launch` says."""

import json
import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import torch
from accelerate import Accelerator, DistributedDataParallelKwargs
from accelerate.state import AcceleratorState
from torch import Tensor, nn

from comity.errors import ComityError
from comity.runtime.progress import progress_bar
from comity.training.resume import Checkpoint, read_checkpoint, write_checkpoint
from comity.training.settings import Precision, TrainingSettings

CHECKPOINT, METRICS = "checkpoint.safetensors", "metrics.jsonl"
_MAX_GRADIENT_NORM = 1.0


@dataclass(frozen=True, slots=True)
class TrainingStep:
    """What an objective is told of the step in hand."""

    random: np.random.Generator
    """Draw the batch with this alone. It is seeded by the step and the process, so that each
    process has a batch of its own, and a resumed run has those of an unbroken one."""
    progress: float
    """The share of the training's steps that are done."""


@dataclass(frozen=True, slots=True)
class Validation:
    """How an objective does on held-out data."""

    loss: float
    """When it stops falling, the learning rate is lowered."""
    score: float
    """Higher is better. It chooses the weights to keep, and stops the training early."""


class Objective(nn.Module, ABC):
    """A network together with its data, its losses and any adversary."""

    @abstractmethod
    def forward(self, step: TrainingStep) -> Mapping[str, Tensor]:
        """Draw a batch and give its losses by name. Their sum is minimized; each is logged."""

    @abstractmethod
    def validate(self) -> Validation | None:
        """Score held-out source data. With None, the last weights are kept."""

    def constrain(self) -> None:
        """Called after every update, as for clipping a critic."""

    def parameter_groups(self) -> list[dict[str, Any]]:
        """The optimizer's groups. One may have its own `lr` or `weight_decay`."""
        return [{"params": [weights for weights in self.parameters() if weights.requires_grad]}]


@dataclass(slots=True)
class History:
    """How far a run has come, its best validation, and an entry for each."""

    step: int = 0
    best_step: int = 0
    best_score: float = -math.inf
    waited: int = 0
    """Validations since the best one."""
    log: list[dict[str, float]] = field(default_factory=list)


def start_accelerator(precision: Precision = Precision.no) -> Accelerator:
    """Join the other processes, if there are any, and choose this one's device."""
    on_cpu = not torch.cuda.is_available()
    if on_cpu and precision is Precision.fp16:
        raise ComityError("fp16 needs a GPU, and there is none. Use --precision no.")
    if on_cpu and precision is Precision.bf16 and not _cpu_has_bf16():
        raise ComityError(
            "this processor has no bf16 arithmetic, and imitating it is many times slower than "
            "full precision. Use --precision no."
        )
    # Accelerate keeps the first precision that a process asks for, and has no public way back.
    AcceleratorState._reset_state()
    return Accelerator(
        cpu=on_cpu,
        mixed_precision=precision.value,
        kwargs_handlers=[DistributedDataParallelKwargs(find_unused_parameters=True)],
    )


def train(
    objective: Objective, training: TrainingSettings, folder: Path, identity: str = ""
) -> History:
    """Train `objective` in place, and leave it with its best weights, in evaluation mode.

    `folder` gets the metrics log and a checkpoint, from which a second call resumes. `identity`
    stands for the data and the job's own settings, so that no other run resumes from it. Delete
    the checkpoint once the model is saved. Seed PyTorch before building the objective.
    """
    run = _Run(objective, training)
    identity = f"{training} {identity}"
    folder.mkdir(parents=True, exist_ok=True)
    if checkpoint := read_checkpoint(folder / CHECKPOINT, identity):
        run.restore(checkpoint)
    history, is_main = run.history, run.accelerator.is_main_process
    with progress_bar("Training", training.steps, history.step, shown=is_main) as advance:
        while history.step < training.steps and history.waited < training.patience:
            steps = min(training.validate_every, training.steps - history.step)
            totals: Counter[str] = Counter()
            for _ in range(steps):
                totals.update(run.update())
                advance(1)
            run.validate({name: total / steps for name, total in totals.items()})
            if is_main:
                write_checkpoint(folder / CHECKPOINT, identity, run.checkpoint())
                lines = (json.dumps(entry) + "\n" for entry in history.log)
                (folder / METRICS).write_text("".join(lines), encoding="utf-8")
    run.finish()
    return history


class _Run:
    def __init__(self, objective: Objective, training: TrainingSettings) -> None:
        self.objective, self.training, self.history = objective, training, History()
        self.accelerator = start_accelerator(training.precision)
        objective.to(self.accelerator.device)
        self.adam = torch.optim.AdamW(
            objective.parameter_groups(), training.learning_rate, weight_decay=0, fused=True
        )
        self.plateau = torch.optim.lr_scheduler.ReduceLROnPlateau(
            self.adam, factor=0.5, patience=training.plateau - 1
        )
        self.model, self.optimizer = self.accelerator.prepare(objective, self.adam)
        self.weights: dict[str, Tensor] = {
            name: weights.data
            for name, weights in objective.named_parameters()
            if weights.requires_grad
        }
        self.average = _copy(self.weights) if training.averaging else {}
        self.best: Mapping[str, Tensor] = {}

    def update(self) -> dict[str, float]:
        """Take one step, and give its losses."""
        training, number = self.training, self.history.step
        random = np.random.default_rng([training.seed, number, self.accelerator.process_index])
        torch.manual_seed(int(random.integers(2**63)))
        self.model.train()
        losses = self.model(TrainingStep(random, number / training.steps))
        self.accelerator.backward(sum(losses.values()))
        values = {name: loss.item() for name, loss in losses.items()}
        if not math.isfinite(sum(values.values())):
            raise ComityError(
                f"the loss is not finite at step {number + 1}. "
                "Lower --learning-rate, or use --precision no."
            )
        self.accelerator.clip_grad_norm_(self.model.parameters(), _MAX_GRADIENT_NORM)
        self.optimizer.step()
        self.optimizer.zero_grad()
        self.objective.constrain()
        # The average starts short, so that the random first weights soon leave it.
        decay = min(training.averaging, number / (number + 10))
        for name, average in self.average.items():
            average.lerp_(self.weights[name], 1 - decay)
        self.history.step += 1
        return values

    def validate(self, losses: Mapping[str, float]) -> None:
        history = self.history
        entry = {"step": history.step, "learning_rate": self.adam.param_groups[0]["lr"], **losses}
        self.model.eval()
        with self._averaged(), torch.no_grad(), self.accelerator.autocast():
            found = self.objective.validate()
            if found is not None:
                found = self._agreed(found)
                entry |= {"dev_loss": found.loss, "dev_score": found.score}
                self.plateau.step(found.loss)
                history.waited += 1
            if found is None or found.score > history.best_score:
                history.best_step, history.waited = history.step, 0
                history.best_score = found.score if found else -math.inf
                self.best = {
                    name: value.to("cpu", copy=True) for name, value in self.weights.items()
                }
        history.log.append(entry)

    def finish(self) -> None:
        _load(self.weights, self.best)
        self.accelerator.unwrap_model(self.model, keep_fp32_wrapper=False).eval()
        self.accelerator.wait_for_everyone()

    def checkpoint(self) -> Checkpoint:
        adam, scaler = self.adam.state_dict(), self.accelerator.scaler
        moments = {
            f"{index}/{name}": value
            for index, state in adam["state"].items()
            for name, value in state.items()
        }
        return Checkpoint(
            {"weights": self.weights, "average": self.average, "best": self.best, "adam": moments},
            {
                "history": asdict(self.history),
                "groups": adam["param_groups"],
                "plateau": self.plateau.state_dict(),
                "scaler": scaler.state_dict() if scaler else None,
            },
        )

    def restore(self, checkpoint: Checkpoint) -> None:
        tensors, facts = checkpoint.tensors, checkpoint.facts
        _load(self.weights, tensors["weights"])
        _load(self.average, tensors.get("average", {}))
        self.best = tensors.get("best", {})
        state: dict[int, dict[str, Any]] = {}
        for key, value in tensors.get("adam", {}).items():
            index, _, name = key.partition("/")
            state.setdefault(int(index), {})[name] = value
        self.adam.load_state_dict({"state": state, "param_groups": facts["groups"]})
        self.plateau.load_state_dict(facts["plateau"])
        if self.accelerator.scaler and facts["scaler"]:
            self.accelerator.scaler.load_state_dict(facts["scaler"])
        self.history = History(**facts["history"])

    def _agreed(self, found: Validation) -> Validation:
        """The mean over processes: were they to differ by a rounding, one might stop alone."""
        figures = torch.tensor([found.loss, found.score], device=self.accelerator.device)
        return Validation(*self.accelerator.reduce(figures, "mean").tolist())

    @contextmanager
    def _averaged(self) -> Iterator[None]:
        current = _copy(self.weights) if self.average else {}
        _load(self.weights, self.average)
        yield
        _load(self.weights, current)


def _cpu_has_bf16() -> bool:
    """The test by which PyTorch chooses between its fast kernels and a plain loop."""
    has_kernels = torch.backends.mkldnn.is_available()
    return bool(has_kernels and torch.ops.mkldnn._is_mkldnn_bf16_supported())


def _copy(tensors: Mapping[str, Tensor]) -> dict[str, Tensor]:
    return {name: tensor.clone() for name, tensor in tensors.items()}


def _load(into: Mapping[str, Tensor], values: Mapping[str, Tensor]) -> None:
    for name, value in values.items():
        into[name].copy_(value)
