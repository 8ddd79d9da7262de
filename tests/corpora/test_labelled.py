import json

import pytest
from invented_labels import labelled_case, write_labelled

from comity import ComityError
from comity.corpora.briefs import read_labelled

CASE = labelled_case(0)


def read(tmp_path, *records, report=pytest.fail):
    return read_labelled(write_labelled(tmp_path / "cases.jsonl", records), "train", report)


def test_letter_case_line_ends_and_encoding_change_nothing(tmp_path):
    loose = {key.title(): value for key, value in CASE.items()} | {
        "Result": CASE["result"].upper(),
        "Sentences": [row | {"part": row["part"].lower()} for row in CASE["sentences"]],
    }
    (tmp_path / "loose.jsonl").write_text(f"\r\n{json.dumps(loose)}\r\n\r\n", encoding="utf-16")
    assert read_labelled(tmp_path / "loose.jsonl", "train", pytest.fail) == read(tmp_path, CASE)


def test_a_folder_gives_the_split_that_is_asked_for(tmp_path):
    write_labelled(tmp_path / "train.jsonl", [CASE])
    write_labelled(tmp_path / "test.jsonl", [labelled_case(1)])
    assert [one.judgment.id for one in read_labelled(tmp_path, "test", print)] == ["case-1"]


def test_a_judgment_that_cannot_be_read_is_named_and_left_out(tmp_path):
    told = []
    assert len(read(tmp_path, CASE | {"id": "blank", "text": ""}, CASE, report=told.append)) == 1
    assert told[0].startswith("blank: left out")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"sentences": "none"}, "no labelled sentences"),
        ({"sentences": [], "slots": {}}, "no labelled sentences"),
        ({"sentences": [{"text": "It sank.", "part": "Q"}]}, "no part is named 'Q'"),
        ({"slots": {"moral": [0]}}, "no slot is named 'moral'"),
        ({"slots": {"story": [99]}}, "'story' must list sentences by their index"),
        ({"slots": {"story": [-1]}}, "'story' must list sentences by their index"),
        ({"result": "won"}, "no result is named 'won'"),
    ],
)
def test_wrong_labels_are_refused_with_their_line(tmp_path, change, message):
    with pytest.raises(ComityError, match=f"cases.jsonl:2: .*{message}"):
        read(tmp_path, CASE, CASE | change)
