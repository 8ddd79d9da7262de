"""From texts to token states: out of the cache in training, or from the encoder itself."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from torch import nn

from comity.models.encoder import Encoder
from comity.research.entailment.examples import Text
from comity.research.entailment.network import Document
from comity.research.entailment.state_cache import StateCache
from comity.runtime.progress import progress_bar
from comity.training.loop import start

_SENTENCES_A_BATCH = 1024


class Reader(nn.Module):
    """With a `cache` folder, the encoder is frozen, and texts must be given to `prepare` first."""

    def __init__(self, encoder: Encoder, cache: Path | None = None) -> None:
        super().__init__()
        self.width = encoder.width
        self.source = encoder if cache is None else StateCache(encoder, cache)

    def forward(self, texts: Sequence[Text]) -> list[Document]:
        states = iter(self.source([sentence for text in texts for sentence in text]))
        return [[next(states) for _ in text] for text in texts]

    def prepare(self, texts: Iterable[Text]) -> None:
        """Encode what the cache lacks. Several processes each take a share."""
        cache = self.source
        if not isinstance(cache, StateCache):
            return
        accelerator = start()
        cache.encoder.to(accelerator.device)
        sentences = list(dict.fromkeys(chain.from_iterable(texts)))
        share = cache.missing(sentences[accelerator.process_index :: accelerator.num_processes])
        with progress_bar("Encoding", len(share), shown=accelerator.is_main_process) as advance:
            cache.fill(share, advance)
        accelerator.wait_for_everyone()
        cache.refresh()
        cache.fill(sentences)  # Nothing is left, unless the processes have different disks.


def batches_by_length(texts: Sequence[Text]) -> Iterator[list[int]]:
    """Indices in groups of like length, each of a size that is safe to read at once."""
    order = sorted(range(len(texts)), key=lambda index: -len(texts[index]))
    at = 0
    while at < len(order):
        size = max(1, _SENTENCES_A_BATCH // len(texts[order[at]]))
        yield order[at : at + size]
        at += size
