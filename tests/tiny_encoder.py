"""A tiny encoder with random weights, and invented cases that it can tell apart by their words."""

import json
import random

from comity.assessment.provisions import Provision
from comity.corpora.cases import Case

TOPICS = {
    "2": "killed shot death",
    "3": "beaten torture injuries",
    "5": "detained arrest custody",
    "6": "trial hearing delay",
    "8": "family home letters",
    "9": "religion church prayer",
    "10": "newspaper speech journalist",
    "11": "march union assembly",
    "14": "race unequal minority",
    "P1-1": "land pension property",
}
FILLER = "the applicant was in town and then a letter came to the office of the mayor"
PROVISIONS = tuple(
    Provision(id, f"The {words.split()[0]}", f"No one is to be in {words}.")
    for id, words in TOPICS.items()
)
WINDOW = 32


def write_encoder(folder, seed=0):
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    words = sorted({*" ".join([FILLER, *TOPICS.values(), "no one is be . upheld"]).split()})
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words]
    vocabulary = {token: index for index, token in enumerate(tokens)}
    BertTokenizer(vocab=vocabulary).save_pretrained(folder)
    torch.manual_seed(seed)
    config = BertConfig(
        vocab_size=len(tokens),
        hidden_size=32,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=32,
        max_position_embeddings=WINDOW,
    )
    model = BertModel(config)
    # Words, not places, should set the states, as in a trained encoder.
    model.embeddings.word_embeddings.weight.data.normal_()
    model.save_pretrained(folder)
    return str(folder)


def invent_cases(count, seed, articles=tuple(TOPICS)):
    """Each has a paragraph on its article among filler. It is violated if that says "upheld"."""
    draw = random.Random(seed)
    cases = []
    for number in range(count):
        article, upheld = articles[number % len(articles)], draw.random() < 0.6
        facts = [" ".join(draw.sample(FILLER.split(), 7)) for _ in range(draw.randint(1, 2))]
        telling = f"the applicant was in {TOPICS[article]}{' and upheld' if upheld else ''}"
        facts.insert(draw.randint(0, len(facts)), telling)
        alleged = frozenset({article})
        violated = alleged if upheld else frozenset()
        cases.append(Case(f"{seed}-{number}", tuple(facts), alleged, violated, year=2000 + seed))
    return cases


def write_cases(path, cases):
    records = (
        {"facts": case.facts, "alleged": [*case.alleged], "violated": [*case.violated]}
        for case in cases
    )
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path
