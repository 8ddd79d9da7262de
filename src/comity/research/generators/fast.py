"""The same search with CTranslate2: int8 on a CPU, half precision on a GPU."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import ctranslate2
import torch
from ctranslate2.converters import TransformersConverter

from comity.models.cache import cache_folder
from comity.models.pretrained import best_device, cannot_load, check_memory, fingerprint
from comity.research.generators.chunker import Chunker
from comity.research.generators.engines import (
    BEAMS,
    LENGTH_PENALTY,
    NO_REPEAT,
    TokenBounds,
    half_precision,
)

_BYTES_A_WEIGHT_TO_CONVERT = 8
_EXACT_LAYERS = 2
"""The decoder's last ones. In BART their feed-forward inputs have channels hundreds of times the
rest, so rounding those to int8 makes most of the whole model's error."""
_CUDA = "12"
"""CTranslate2 4 needs this version's cuBLAS, which it finds only where PyTorch has loaded it."""


def runs_on_gpu() -> bool:
    """Whether there is a GPU that CTranslate2 can use."""
    return best_device().type == "cuda" and (torch.version.cuda or "").split(".")[0] == _CUDA


class FastEngine:
    """The `Engine` for BART and Pegasus. It keeps a converted copy of the model in `cache`."""

    def __init__(self, chunker: Chunker, cache: Path | None = None) -> None:
        self.chunker = chunker
        on_gpu = runs_on_gpu()
        precision = half_precision(chunker) if on_gpu else "int8"
        self.translator = ctranslate2.Translator(
            str(_converted(chunker, precision, cache or cache_folder("converted"))),
            device="cuda" if on_gpu else "cpu",
            intra_threads=torch.get_num_threads(),
        )

    def generate(self, chunks: Sequence[list[int]], length: TokenBounds) -> list[list[int]]:
        """The tokens of each chunk's summary."""
        tokenizer = self.chunker.tokenizer
        opening = tokenizer.convert_ids_to_tokens(self.chunker.opening)
        results = self.translator.translate_batch(
            [tokenizer.convert_ids_to_tokens(chunk) for chunk in chunks],
            target_prefix=[opening] * len(chunks) if opening else None,
            max_input_length=0,
            beam_size=BEAMS,
            length_penalty=LENGTH_PENALTY,
            no_repeat_ngram_size=NO_REPEAT,
            min_decoding_length=length.least,
            max_decoding_length=length.most,
        )
        return [tokenizer.convert_tokens_to_ids(result.hypotheses[0]) for result in results]


class _Converter(TransformersConverter):  # type: ignore[misc]
    def _load(self) -> Any:
        """CTranslate2 rounds each matrix named `weight`, unless it is an alias of another."""
        spec = super()._load()
        for layer in spec.decoder.layer[-_EXACT_LAYERS:]:
            vars(layer.ffn.linear_0)["exact"] = layer.ffn.linear_0.weight
        return spec

    def load_model(self, *arguments: Any, **options: Any) -> Any:
        """The converter reads two settings that transformers no longer writes."""
        model = super().load_model(*arguments, **options)
        is_pegasus = model.config.model_type == "pegasus"
        model.config.normalize_before, model.config.normalize_embedding = is_pegasus, not is_pegasus
        return model


def _converted(chunker: Chunker, precision: str, cache: Path) -> Path:
    """Convert once. The folder appears whole, so a kill or a second process does no harm."""
    name = chunker.recipe.checkpoint
    folder = cache / f"{fingerprint(name, ctranslate2.__version__)}-{precision}-{_EXACT_LAYERS}"
    if folder.is_dir():
        return folder
    check_memory(name, chunker.config, _BYTES_A_WEIGHT_TO_CONVERT, torch.device("cpu"))
    cache.mkdir(mode=0o700, parents=True, exist_ok=True)
    with TemporaryDirectory(dir=cache) as staging:
        try:
            _Converter(name).convert(staging, quantization=precision, force=True)
        except (OSError, ValueError) as error:
            raise cannot_load(name, error) from error
        try:
            Path(staging).rename(folder)
        except OSError:
            if not folder.is_dir():
                raise
    return folder
