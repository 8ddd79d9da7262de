"""A small task whose source domains offer a shortcut that fails on the target.

Run as a script, it trains in each process that a launcher has started, and saves what each holds.
"""

import sys
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file
from torch import nn

from comity.research.adaptation import AdaptationSetting
from comity.research.adversaries import Adversary
from comity.training.loop import Objective, Validation, start_accelerator, train
from comity.training.settings import TrainingSettings

# Both inputs tell the label, but the second also moves with the domain: a little between the
# sources, so that it is still worth using there, and far on the target.
SHIFTS = np.array([-0.6, 0.6, 3.0])
SOURCES, TARGET = [0, 1], 2


def draw(random, domains, count):
    domain = random.choice(domains, count)
    label = random.random(count) < 0.5
    inputs = np.column_stack([2.0 * label - 1, 0.6 * label - 0.3 + SHIFTS[domain]])
    inputs += random.normal(size=(count, 2)) * [0.8, 0.2]
    return torch.tensor(inputs).float(), torch.tensor(label).float(), torch.tensor(domain)


class ShiftedTask(Objective):
    def __init__(self, adaptation=None, seed=0, fail_at=None):
        super().__init__()
        torch.manual_seed(seed)
        self.features = nn.Sequential(nn.Dropout(0.02), nn.Linear(2, 1))
        self.classify = nn.Linear(1, 1)
        self.in_uda = adaptation is not None and adaptation.setting is AdaptationSetting.uda
        self.adversary = adaptation and Adversary(adaptation, 1, len(SOURCES), int(self.in_uda))
        self.fail_at, self.drawn = fail_at, []

    def forward(self, step):
        if self.fail_at is not None and step.progress >= self.fail_at:
            raise KeyboardInterrupt
        inputs, labels, domains = draw(step.random, SOURCES, 64)
        self.drawn.append(float(inputs[0, 0]))
        features = self.features(inputs)
        logits = self.classify(features)[:, 0]
        losses = {"loss": nn.functional.binary_cross_entropy_with_logits(logits, labels)}
        if self.in_uda:
            unlabelled, _, target = draw(step.random, [TARGET], 64)
            features = torch.cat([features, self.features(unlabelled)])
            domains = torch.cat([domains, target])
        if self.adversary:
            losses["domain_loss"] = self.adversary(features, domains, step.progress)
        return losses

    def validate(self):
        return None

    def constrain(self):
        if self.adversary:
            self.adversary.constrain()

    def parameter_groups(self):
        """The game settles sooner where the adversary is the faster player."""
        slow = [{"params": [*self.features.parameters(), *self.classify.parameters()]}]
        fast = [{"params": self.adversary.parameters(), "lr": 0.05}] if self.adversary else []
        return slow + fast

    def accuracy(self, domains):
        inputs, labels, _ = draw(np.random.default_rng(1), domains, 2000)
        return float(((self.classify(self.features(inputs))[:, 0] > 0) == labels).float().mean())


class ValidatedTask(ShiftedTask):
    def validate(self):
        accuracy = self.accuracy(SOURCES)
        return Validation(1 - accuracy, accuracy)


if __name__ == "__main__":
    folder, rank = Path(sys.argv[1]), start_accelerator().process_index
    task = ValidatedTask(seed=rank)
    train(task, TrainingSettings(40, learning_rate=0.05, validate_every=20), folder)
    facts = {"drawn": torch.tensor(task.drawn), "accuracy": torch.tensor(task.accuracy(SOURCES))}
    save_file(task.state_dict() | facts, folder / f"process-{rank}.safetensors")
