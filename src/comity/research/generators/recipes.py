"""The paper's generative methods and their settings. Importing this does not import PyTorch."""

from dataclasses import dataclass
from enum import StrEnum

KIND = "generator"
GAMMA = 0.1
"""The top of the paper's range, 0.05 to 0.1. Lambda then ends at 0.05."""
SENTENCE_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"


@dataclass(frozen=True, slots=True)
class Recipe:
    checkpoint: str
    """A name on the Hugging Face hub, or a folder."""
    input_tokens: int
    output_tokens: int
    learning_rate: float
    epochs: int
    batch: int = 1
    condense_to: int | None = None
    """Words. A longer judgment is first cut to this by clustering its sentences."""
    encoder: str = SENTENCE_ENCODER
    """The Sentence-BERT model that clusters sentences, and aligns summaries with chunks."""


# Appendix A. It gives Legal-Pegasus 512 tokens, where section 4 says 1,024.
RECIPES = {
    "bart": Recipe("facebook/bart-large-cnn", 1024, 512, 2e-5, 3),
    "legal-pegasus": Recipe("nsi319/legal-pegasus", 512, 256, 5e-5, 2),
    "legal-led": Recipe("nsi319/legal-led-base-16384", 16384, 1024, 1e-3, 3, batch=4),
    "bert-bart": Recipe("facebook/bart-large-cnn", 1024, 512, 2e-5, 3, condense_to=5120),
}


class Transfer(StrEnum):
    """What training knows of the court that the model is meant for."""

    source = "source"
    """Nothing (section 5)."""
    reversal = "reversal"
    """Its judgments, which the encoder learns not to tell from the source's (section 6)."""
    silver = "silver"
    """That, and extractive summaries of them to learn from (section 7)."""
