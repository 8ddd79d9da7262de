"""How a generative model reads: its tokens, its limits, and a judgment as its chunks."""

from collections.abc import Sequence

from comity.errors import ComityError
from comity.models.pretrained import load_pretrained
from comity.research.generators.chunks import Chunk, cut_chunks
from comity.research.generators.embedding import Embedder, condense
from comity.research.generators.recipes import Recipe


class Reader:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.config = load_pretrained("AutoConfig", recipe.checkpoint)
        if not self.config.is_encoder_decoder:
            raise ComityError(
                f"{recipe.checkpoint}: this is a {self.config.model_type} model, which cannot "
                "write summaries. Give a sequence-to-sequence one, such as BART, Pegasus or LED."
            )
        self.tokenizer = load_pretrained("AutoTokenizer", recipe.checkpoint)
        self.embed = Embedder(recipe.encoder)
        self.input_tokens = self._within_positions(recipe.input_tokens, "encoder")
        self.output_tokens = self._within_positions(recipe.output_tokens, "decoder")
        frame = self.tokenizer("")["input_ids"]
        self.opening: list[int] = frame[:-1]
        """The special tokens that start a text: one for BART and LED, none for Pegasus."""
        self.closing: list[int] = frame[-1:]

    def chunks(self, sentences: Sequence[str]) -> list[Chunk]:
        kept: Sequence[int] = range(len(sentences))
        lengths = [len(text.split()) for text in sentences]
        if self.recipe.condense_to and sum(lengths) > self.recipe.condense_to:
            kept = condense(self.embed(sentences), lengths, self.recipe.condense_to)
        tokens = self.encode([sentences[index] for index in kept])
        room = self.input_tokens - len(self.framed([]))
        return cut_chunks(dict(zip(kept, tokens, strict=True)), room)

    def encode(self, sentences: Sequence[str]) -> list[list[int]]:
        """Each sentence's tokens as they are in running text, after a space."""
        found = self.tokenizer(
            [f" {text}" for text in sentences], add_special_tokens=False, split_special_tokens=True
        )
        tokens: list[list[int]] = found["input_ids"]
        return tokens

    def framed(self, tokens: Sequence[int]) -> list[int]:
        return [*self.opening, *tokens, *self.closing]

    def decode(self, tokens: Sequence[int]) -> str:
        text = self.tokenizer.decode(
            tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False
        )
        # Pegasus writes a line break as <n>.
        return " ".join(text.replace("<n>", " ").split())

    def _within_positions(self, tokens: int, side: str) -> int:
        shared = getattr(self.config, "max_position_embeddings", tokens)
        return int(min(tokens, getattr(self.config, f"max_{side}_position_embeddings", shared)))
