from unicodedata import normalize

import pytest

import comity

TEXT = "Zoë Brontë appealed from the decision of the tribunal, and the appeal is dismissed."


@pytest.mark.parametrize(
    ("name", "layout"),
    [("a.txt", "{}"), ("a.html", '<!DOCTYPE html><meta charset="utf-8"><p>{}</p>')],
)
def test_accents_that_are_saved_apart_join_their_letters(tmp_path, name, layout):
    (tmp_path / name).write_text(layout.format(normalize("NFD", TEXT)), encoding="utf-8")
    assert [one.text for one in comity.read(tmp_path / name).paragraphs] == [TEXT]
