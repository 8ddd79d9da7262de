from dataclasses import replace

import numpy as np
import pytest
from strasbourg import invent_cases
from tiny_encoder import write_encoder

pytest.importorskip("transformers")
from comity.assessment.linear import distil


def test_a_new_lexicon_holds_words_and_no_names(tmp_path, monkeypatch):
    encoder = write_encoder(tmp_path)
    monkeypatch.setattr(distil, "_CASED_TOKENIZER", encoder)
    named = "Then Orlandini sued in Ruritania (sudovi) over the quayside."
    cases = [replace(case, facts=(named,)) for case in invent_cases(20)]
    cases += [replace(case, facts=("mr velasco sued.",)) for case in invent_cases(20)]
    lexicon = distil.distil_lexicon(cases, encoder)
    assert "quayside" in lexicon.words
    assert not {"orlandini", "ruritania", "sudovi", "velasco"} & set(lexicon.words)
    assert np.linalg.norm(lexicon.vectors, axis=1) == pytest.approx(1, abs=1e-3)
