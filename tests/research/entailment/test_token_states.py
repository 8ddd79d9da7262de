import shutil
from collections import namedtuple

import pytest

pytest.importorskip("torch")

import torch
from tiny_encoder import WINDOW, write_encoder

from comity.errors import ComityError
from comity.models.encoder import Encoder, Encoding
from comity.research.entailment.token_states import StateCache

LONG = "the applicant was in town " * 20 + "prayer"
TEXTS = ["the trial", "", LONG, "a letter came to the office of the mayor"]


@pytest.fixture(scope="module")
def name(tmp_path_factory):
    return write_encoder(tmp_path_factory.mktemp("encoder"))


def test_states_do_not_depend_on_the_batch(name):
    encoder = Encoder(Encoding(name))
    for text, together in zip(TEXTS, encoder(TEXTS), strict=True):
        torch.testing.assert_close(together, encoder([text])[0], atol=1e-5, rtol=0)


@pytest.mark.parametrize(
    ("max_tokens", "rows"),
    [
        (None, 101 + 4 * 2),  # four windows, each with two special tokens
        (8, 8),
        (WINDOW + 8, WINDOW + 8),  # a cut beyond the window
    ],
)
def test_a_long_text_is_read_whole_unless_cut(name, max_tokens, rows):
    encoder = Encoder(Encoding(name, max_tokens))
    states, other_ending = encoder([LONG, LONG.replace("prayer", "trial")])
    assert states.shape == (rows, 32)
    assert torch.allclose(states, other_ending) == (max_tokens is not None)


def test_a_folder_that_holds_no_encoder_is_refused(tmp_path):
    with pytest.raises(ComityError, match="cannot load this model"):
        Encoder(Encoding(str(tmp_path)))


def test_each_text_is_encoded_once_and_read_back_in_half_precision(name, tmp_path):
    encoder, asked = Encoder(Encoding(name)), []
    expected = encoder(TEXTS)
    encoder.register_forward_pre_hook(lambda _, arguments: asked.extend(arguments[0]))
    StateCache(encoder, tmp_path).fill(TEXTS[:3] * 2)
    later = StateCache(encoder, tmp_path)
    later.fill(TEXTS)
    assert asked == TEXTS
    for stored, exact in zip(later(TEXTS), expected, strict=True):
        assert stored.dtype == torch.float16
        torch.testing.assert_close(stored.float(), exact, atol=3e-3, rtol=0)


def test_other_weights_or_settings_have_a_cache_of_their_own(tmp_path):
    name = write_encoder(tmp_path / "encoder")
    StateCache(Encoder(Encoding(name)), tmp_path).fill(TEXTS)
    assert StateCache(Encoder(Encoding(name)), tmp_path).missing(TEXTS) == []
    for encoding in (Encoding(name, 8), Encoding(name, precision="bf16")):
        assert StateCache(Encoder(encoding), tmp_path).missing(TEXTS) == TEXTS
    write_encoder(tmp_path / "encoder", seed=1)
    assert StateCache(Encoder(Encoding(name)), tmp_path).missing(TEXTS) == TEXTS


@pytest.mark.parametrize("part", ["states", "index"])
@pytest.mark.parametrize("kept", [0, 0.9])
def test_a_truncated_shard_is_encoded_again(name, tmp_path, part, kept):
    encoder = Encoder(Encoding(name))
    StateCache(encoder, tmp_path).fill(TEXTS)
    [path] = tmp_path.glob(f"*/*.{part}.npy")
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * kept)])
    cache = StateCache(encoder, tmp_path)
    assert cache.missing(TEXTS) == TEXTS
    cache.fill(TEXTS)
    assert [len(states) for states in cache(TEXTS)] == [4, 2, 109, 11]


def test_a_full_disk_is_refused_before_any_work(name, tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: namedtuple("Usage", "free")(100))
    with pytest.raises(ComityError, match="larger disk"):
        StateCache(Encoder(Encoding(name)), tmp_path).fill(TEXTS)
    assert not list(tmp_path.glob("*/*"))
