"""The model card of a neural assessor."""

from comity.research.entailment.model import Config
from comity.research.entailment.settings import Recipe
from comity.training.loop import METRICS, History


def model_card(config: Config, recipe: Recipe, cases: int, history: History) -> str:
    adaptation = recipe.adaptation
    unseen = (
        f"the network, adapted in the {adaptation.setting.upper()} setting ({adaptation.method})"
        if adaptation
        else "the nearness of their text to the facts, in the encoder"
    )
    encoder = (
        "fine-tuned, and kept in this folder" if config.finetuned else "frozen, and not kept here"
    )
    return f"""\
# Comity {config.architecture} network

From the facts of a case, it gives the probability that each provision is alleged and that it is
found to be violated. Use it with `comity assess FACTS --model FOLDER`, which needs the `neural`
extra. The architecture is that of Santosh, Ichim and Grabmair, "Zero Shot Transfer of Legal
Judgement Prediction as Article-aware Entailment for the European Court of Human Rights".

- Trained on {cases:,} cases (labels: {" and ".join(config.tasks)}), with seed \
{recipe.training.seed}.
- The weights are those of step {history.best_step:,} of {history.step:,}, whose average precision \
on dev was {history.best_score:.3f}; see `{METRICS}`.
- Learnt from labels: {", ".join(config.source)}.
- Other provisions are scored by {unseen}.
- Encoder: {config.encoder} ({encoder}).

## Terms

The weights take on the terms of the cases that they learnt from, and those of the encoder.

## Limits

The probabilities are patterns in decided cases, whose facts the Court wrote up knowing the result.
They are not legal advice. The network reads names, states and years, and may lean on them. It
learnt from whole cases, and is not calibrated for short accounts. Evidence is the paragraphs that
it attends to most, which may speak for a provision or against it.
"""
