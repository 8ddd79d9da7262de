"""The real architectures at a tiny size with random weights, and a tokenizer of invented words."""

import json

import invented_summaries

WINDOW = 64
_SPECIAL = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
_SIZES = {
    "d_model": 16,
    "encoder_layers": 1,
    "decoder_layers": 1,
    "encoder_attention_heads": 2,
    "decoder_attention_heads": 2,
    "encoder_ffn_dim": 16,
    "decoder_ffn_dim": 16,
    "dropout": 0.0,
}


def _words():
    return sorted({*invented_summaries.case(0, 200)["text"].replace(".", "").split()})


def byte_tokenizer():
    """BART's kind, which LED and RoBERTa share. Each invented word is one token."""
    from tokenizers import ByteLevelBPETokenizer
    from transformers import RobertaTokenizer

    learner = ByteLevelBPETokenizer()
    text = " " + " ".join(_words())
    learner.train_from_iterator([text], min_frequency=1, special_tokens=_SPECIAL)
    model = json.loads(learner.to_str())["model"]
    merges = [tuple(pair) for pair in model["merges"]]
    return RobertaTokenizer(vocab=model["vocab"], merges=merges, model_max_length=WINDOW)


def _pegasus_tokenizer():
    from transformers import PegasusTokenizer

    special = [(token, 0.0) for token in ("<pad>", "</s>", "<mask_1>", "<mask_2>", "<unk>")]
    pieces = [".", "▁", *(f"▁{word}" for word in _words())]
    return PegasusTokenizer(vocab=special + [(piece, -1.0) for piece in pieces], offset=2)


def write_generator(folder, architecture="Bart", **changes):
    import torch
    import transformers

    tokenizer = _pegasus_tokenizer() if architecture == "Pegasus" else byte_tokenizer()
    positions = {"max_position_embeddings": WINDOW}
    if architecture == "LED":
        positions = {
            "max_encoder_position_embeddings": 4 * WINDOW,
            "max_decoder_position_embeddings": WINDOW,
            "attention_window": 16,
        }
    config = getattr(transformers, f"{architecture}Config")(
        vocab_size=len(tokenizer), **_SIZES | positions | changes
    )
    torch.manual_seed(0)
    getattr(transformers, f"{architecture}ForConditionalGeneration")(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def write_roberta(folder):
    import torch
    from transformers import RobertaConfig, RobertaModel

    tokenizer = byte_tokenizer()
    torch.manual_seed(0)
    config = RobertaConfig(
        vocab_size=len(tokenizer),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=32,
        max_position_embeddings=WINDOW + 2,
    )
    model = RobertaModel(config)
    # Words, not places, should set the states, as in a trained encoder.
    model.embeddings.word_embeddings.weight.data.normal_()
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)


def write_gpt2(folder):
    import torch
    from transformers import GPT2Config, GPT2LMHeadModel, GPT2Tokenizer

    model = json.loads(byte_tokenizer().backend_tokenizer.to_str())["model"]
    tokenizer = GPT2Tokenizer(vocab=model["vocab"], merges=[*map(tuple, model["merges"])])
    torch.manual_seed(0)
    config = GPT2Config(
        vocab_size=len(tokenizer),
        n_positions=16,
        n_embd=16,
        n_layer=1,
        n_head=2,
        initializer_range=1.0,
    )
    GPT2LMHeadModel(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)
