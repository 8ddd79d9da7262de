import json

import pytest
from invented_summaries import case, write_corpus

from comity.corpora.summaries import read_summary_corpus
from comity.errors import InputError


def publish(folder, name, text, summary, summaries="summary", encoding="utf-8"):
    for part, content in (("judgement", text), (summaries, summary)):
        (folder / part).mkdir(parents=True, exist_ok=True)
        if content is not None:
            (folder / part / f"{name}.txt").write_text(content, encoding=encoding)


@pytest.fixture
def published(tmp_path):
    """A corpus laid out as UK-Abs is, in which a test case is also in train, laid out anew."""
    held_out = case(1)["text"]
    publish(tmp_path / "test-data", "first", held_out, "It failed.", "summary/full")
    publish(
        tmp_path / "train-data",
        "joined",
        "Heard together. " + " ".join(held_out.upper().split()),
        "Lost.",
    )
    publish(
        tmp_path / "train-data",
        "quoting",
        held_out[:600] + case(2)["text"],
        "It won.",
        encoding="utf-16",
    )
    publish(tmp_path / "train-data", "bare", case(3)["text"], None)
    return tmp_path


@pytest.mark.parametrize("inside", ["", "train-data"])
def test_train_copies_of_test_cases_are_dropped_and_reported(published, inside):
    reports = []
    cases = read_summary_corpus(published / inside, "train", reports.append)
    assert [(one.id, one.summaries) for one in cases] == [("quoting", ("It won.",))]
    assert reports == [
        "bare: left out, since it has no summary.",
        "joined: left out, since it repeats the held-out case first.",
    ]


def test_the_test_split_has_its_full_summaries(published):
    [only] = read_summary_corpus(published, "test", pytest.fail)
    assert (only.id, only.summaries, only.words) == ("first", ("It failed.",), 2)


def test_a_folder_of_json_lines_has_splits_too(tmp_path):
    write_corpus(tmp_path / "train.jsonl", [1, 2, 3])
    write_corpus(tmp_path / "test.jsonl", [3, 4])
    assert [one.id for one in read_summary_corpus(tmp_path, "train", print)] == ["case-1", "case-2"]
    assert [one.id for one in read_summary_corpus(tmp_path, "test", print)] == ["case-3", "case-4"]


@pytest.mark.parametrize(
    "fields",
    [
        {"text": "It sank.", "summaries": ["Sunk."]},
        {"text": "It sank.", "summaries": "Sunk."},
        {"Text": "It sank.", "Summary": "Sunk."},
        {"text": "It sank.", "summaries": ["Sunk.", " "]},
    ],
)
def test_records_as_people_write_them(tmp_path, fields):
    (tmp_path / "cases.jsonl").write_text(f"\r\n{json.dumps(fields)}\r\n", encoding="utf-8-sig")
    [only] = read_summary_corpus(tmp_path / "cases.jsonl", "train", pytest.fail)
    assert (only.text, only.summaries) == ("It sank.", ("Sunk.",))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"text": "It sank."}', "no judgment with a summary"),
        ('{"text": "a", "summaries": [1]}', "not a string"),
    ],
)
def test_bad_records_are_refused(tmp_path, line, message):
    (tmp_path / "cases.jsonl").write_text(line)
    with pytest.raises(InputError, match=message):
        read_summary_corpus(tmp_path / "cases.jsonl", "train", print)


def test_another_folder_is_refused(tmp_path):
    with pytest.raises(InputError, match="not a corpus of summaries"):
        read_summary_corpus(tmp_path, "train", print)


@pytest.mark.parametrize("name", ["UK-Abs", "IN-Abs"])
@pytest.mark.parametrize("split", ["train", "test"])
def test_the_published_folders(data, name, split):
    [only] = read_summary_corpus(data / "summaries" / "original-layout" / name, split, pytest.fail)
    assert len(only.text.split()) > only.words > 50
