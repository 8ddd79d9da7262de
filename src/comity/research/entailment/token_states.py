"""From texts to an encoder's token states, which for a frozen one are cached on disk.

The cache is a folder of shards for each encoding. A shard is a matrix of half-precision states
and an index from a text's hash to its rows. The index is written last, so a killed run loses
one shard at most, and several processes can fill one cache.
"""

import hashlib
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from uuid import uuid4

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from comity.errors import ComityError
from comity.models.encoder import Encoder, batches_by_length
from comity.research.entailment.examples import Text
from comity.runtime.progress import progress_bar
from comity.training.loop import start_accelerator

Document = Sequence[Tensor]
"""The encoder's token states for each sentence of a case or an article."""

_SHARD_TEXTS = 2048
_INDEX = np.dtype([("key", "V16"), ("start", "<i8"), ("end", "<i8")])
_CHARACTERS_A_TOKEN = 4
_SENTENCES_A_BATCH = 1024


class StateCache:
    """Called like its encoder, on texts that `fill` has been given."""

    def __init__(self, encoder: Encoder, root: Path) -> None:
        self.encoder = encoder
        self.folder = root / _fingerprint(encoder)
        # States give away much of their texts, which may be confidential.
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._rows: dict[bytes, tuple[NDArray[np.float16], int, int]] = {}
        self._opened: set[Path] = set()
        self.refresh()

    def __call__(self, texts: Sequence[str]) -> list[Tensor]:
        found = (self._rows[_key(text)] for text in texts)
        return [torch.from_numpy(shard[start:end]) for shard, start, end in found]

    def refresh(self) -> None:
        """Take in the shards that other processes have written."""
        for path in sorted(set(self.folder.glob("*.index.npy")) - self._opened):
            self._opened.add(path)
            try:
                index = np.load(path)
                shard = np.asarray(np.load(_states_path(path), mmap_mode="c"))
            except (OSError, ValueError, EOFError):
                continue  # A damaged shard's texts count as missing, and are encoded again.
            for key, start, end in index.tolist():
                self._rows[key] = (shard, start, end)

    def missing(self, texts: Iterable[str]) -> list[str]:
        """The distinct texts that have no states yet."""
        return [text for text in dict.fromkeys(texts) if _key(text) not in self._rows]

    def fill(self, texts: Iterable[str], advance: Callable[[int], object] | None = None) -> None:
        """Encode the missing texts. `advance` is told how many each shard has added."""
        missing = self.missing(texts)
        self._check_space(missing)
        for start in range(0, len(missing), _SHARD_TEXTS):
            shard = missing[start : start + _SHARD_TEXTS]
            self._write(shard)
            if advance:
                advance(len(shard))
        self.refresh()

    def _write(self, texts: Sequence[str]) -> None:
        with torch.inference_mode():
            states = self.encoder(texts)
            matrix = torch.cat(states).half().cpu().numpy()
        ends = np.cumsum([len(state) for state in states])
        rows = list(zip(map(_key, texts), [0, *ends[:-1]], ends, strict=True))
        path = self.folder / f"{uuid4().hex}.index.npy"
        np.save(_states_path(path), matrix)
        staged = path.with_name(path.name.replace(".index.", ".staged."))
        np.save(staged, np.array(rows, dtype=_INDEX))
        staged.replace(path)

    def _check_space(self, texts: Sequence[str]) -> None:
        limit = self.encoder.encoding.max_tokens or float("inf")
        tokens = sum(min(len(text) / _CHARACTERS_A_TOKEN, limit) for text in texts)
        needed, free = tokens * self.encoder.width * 2, shutil.disk_usage(self.folder).free
        if needed > free:
            raise ComityError(
                f"{self.folder}: the encoder's states need about {needed / 1e9:.1f} GB, and "
                f"{free / 1e9:.1f} GB are free. Give --cache a folder on a larger disk, "
                "or read less with --max-paragraphs and --max-tokens."
            )


def _key(text: str) -> bytes:
    return hashlib.blake2b(text.encode(errors="surrogatepass"), digest_size=16).digest()


def _states_path(index: Path) -> Path:
    return index.with_name(index.name.replace(".index.", ".states."))


def _fingerprint(encoder: Encoder) -> str:
    """Named by the weights, not by the model's name: a folder's contents can change."""
    digest = hashlib.blake2b(digest_size=8)
    for name, weights in sorted(encoder.state_dict().items()):
        if "pooler" not in name:  # Unused, and random where a checkpoint lacks it.
            digest.update(weights.detach().float().cpu().numpy().tobytes())
    digest.update(repr(sorted(encoder.tokenizer.get_vocab().items())).encode())
    encoding = encoder.encoding
    return f"{digest.hexdigest()}-{encoding.precision}-{encoding.max_tokens or 'whole'}"


class StateReader(nn.Module):
    """With a `cache` folder, the encoder is frozen, and texts must be given to `prepare` first."""

    def __init__(self, encoder: Encoder, cache: Path | None = None) -> None:
        super().__init__()
        self.width = encoder.width
        self.source = encoder if cache is None else StateCache(encoder, cache)

    def forward(self, texts: Sequence[Text]) -> list[Document]:
        """The token states of each sentence of each text."""
        states = iter(self.source([sentence for text in texts for sentence in text]))
        return [[next(states) for _ in text] for text in texts]

    def in_batches(self, texts: Sequence[Text]) -> Iterator[tuple[list[int], list[Document]]]:
        """The indexes and states of as many texts of like length as are safe to read at once."""
        for batch in batches_by_length(texts, _SENTENCES_A_BATCH):
            yield batch, self([texts[index] for index in batch])

    def prepare(self, texts: Iterable[Text]) -> None:
        """Encode what the cache lacks. Several processes each take a share."""
        cache = self.source
        if not isinstance(cache, StateCache):
            return
        accelerator = start_accelerator()
        cache.encoder.to(accelerator.device)
        sentences = list(dict.fromkeys(chain.from_iterable(texts)))
        share = cache.missing(sentences[accelerator.process_index :: accelerator.num_processes])
        with progress_bar("Encoding", len(share), shown=accelerator.is_main_process) as advance:
            cache.fill(share, advance)
        accelerator.wait_for_everyone()
        cache.refresh()
        cache.fill(sentences)  # Nothing is left, unless the processes have different disks.
