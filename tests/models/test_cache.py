"""The cache of loaded models."""

import os
from pathlib import Path

from comity.models.cache import cache_models
from comity.models.folder import CONFIG, write_model


def test_a_folder_is_read_once_until_it_is_retrained(tmp_path, monkeypatch):
    load = cache_models()(lambda folder: object())
    write_model(tmp_path / "model", "invented", {}, {}, "")
    first = load(tmp_path / "model")
    monkeypatch.chdir(tmp_path)
    assert load(Path("model")) is first
    os.utime(tmp_path / "model" / CONFIG, ns=(1, 1))
    assert load(tmp_path / "model") is not first


def test_only_the_last_models_are_kept():
    load = cache_models(keep=1)(lambda model, method: object())
    first = load(None, method="one")
    assert load(None, method="one") is first
    assert load(None, method="another") is not first
    assert load(None, method="one") is not first
