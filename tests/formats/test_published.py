"""The readers on judgments as courts publish them."""

import json

import pytest

from comity.documents.formats import akoma_ntoso, html, pdf, word

READERS = {"pdf": pdf, "docx": word, "html": html, "xml": akoma_ntoso}


@pytest.fixture(scope="module")
def published(data):
    folder = data / "judgments"
    files = map(json.loads, (folder / "expected.jsonl").read_text(encoding="utf-8").splitlines())
    return {
        file["file"]: (
            file,
            READERS[file["format"]].read((folder / file["file"]).read_bytes(), "").blocks,
        )
        for file in files
        if file["format"] in READERS and "scan" not in file["file"]
    }


def shown(blocks):
    return ["".join(f"{block.label or ''}{block.text}".lower().split()) for block in blocks]


def test_word_and_akoma_ntoso_give_the_same_labels_and_text(published):
    pairs = [
        (blocks, published[file["same_as"]][1])
        for file, blocks in published.values()
        if file["format"] == "xml" and "same_as" in file
    ]
    assert pairs
    for xml, docx in pairs:
        assert shown(xml) == shown(docx)


def test_no_head_or_stamp_is_spliced_into_a_page_turn(published):
    for name, (file, blocks) in published.items():
        for block in blocks:
            for offset, _ in block.page_turns:
                around = block.text[max(offset - 80, 0) : offset + 80]
                # A judge's name is a head in Australia, and also a name.
                heads = [head for head in file["furniture"] if not head.endswith("J")]
                assert not any(head in around for head in heads), name
