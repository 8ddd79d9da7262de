import csv
import json

import huggingface_hub
import pyarrow
import pyarrow.parquet
import pytest
from strasbourg import FACTS, JUDGMENT

from comity.corpora.cases import TEN_ARTICLES, Case, label_table
from comity.corpora.echr import other_split, read_cases
from comity.errors import InputError


def write_lines(path, *records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


@pytest.mark.parametrize(
    ("record", "alleged", "violated"),
    [
        ({"alleged": ["6", "P1-1"], "violated": ["6"]}, {"6", "P1-1"}, {"6"}),
        ({"Alleged": [6, "p1-1"], "Violated": []}, {"6", "P1-1"}, set()),
        ({"alleged": "Article 6; 8", "violated": ""}, {"6", "8"}, set()),
        # What was violated was alleged, but a missing task stays unknown.
        ({"alleged": ["6"], "violated": ["8"]}, {"6", "8"}, {"8"}),
        ({"violated": ["8"]}, None, {"8"}),
    ],
)
def test_labels_in_json_lines(tmp_path, record, alleged, violated):
    path = write_lines(
        tmp_path / "cases.jsonl", {"id": "a", "facts": ["5. He was held."], **record}
    )
    assert read_cases([path]) == [Case("a", ("He was held.",), alleged, violated)]


def test_a_whole_judgment_gives_its_facts_alone(tmp_path):
    [case] = read_cases([write_lines(tmp_path / "c.jsonl", {"text": JUDGMENT, "violated": []})])
    assert list(case.facts) == FACTS


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ({"facts": ["He was held."]}, "no labels"),
        ({"facts": [], "alleged": ["5"]}, "no facts"),
        ({"facts": [3], "alleged": ["5"]}, "no facts"),
        ({"facts": ["He was held."], "alleged": {"5": True}}, "not a list of articles"),
    ],
)
def test_a_bad_record_is_refused_with_its_line(tmp_path, record, message):
    with pytest.raises(InputError, match=f"c.jsonl:1: .*{message}"):
        read_cases([write_lines(tmp_path / "c.jsonl", record)])


@pytest.fixture
def lexglue(tmp_path):
    texts = [["4. He was held.", "5. He appealed."], ["Her land was taken."]]
    for task, labels in (("ecthr_a", [[2], []]), ("ecthr_b", [[2, 3], [9]])):
        (tmp_path / task).mkdir()
        for split, rows in (("train", slice(2)), ("test", slice(1))):
            table = pyarrow.table({"text": texts[rows], "labels": labels[rows]})
            pyarrow.parquet.write_table(table, tmp_path / task / f"{split}-00000-of-00001.parquet")
    return tmp_path


def labels(cases):
    return [(case.alleged, case.violated) for case in cases]


BOTH_TASKS = [({"5", "6"}, {"5"}), ({"P1-1"}, set())]


def test_lexglue_joins_its_two_tasks(lexglue):
    assert labels(read_cases([lexglue])) == BOTH_TASKS
    assert labels(read_cases(sorted(lexglue.glob("*/train-*")))) == BOTH_TASKS
    assert labels(read_cases([lexglue / "ecthr_a"], "test")) == [(None, {"5"})]


def test_lexglue_says_nothing_of_other_articles(lexglue):
    _, known = label_table(read_cases([lexglue]), [*TEN_ARTICLES, "13"], "alleged")
    assert known[0].tolist() == [True] * 10 + [False]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("coastalcph/lex_glue", BOTH_TASKS),
        ("coastalcph/lex_glue/ecthr_a", [(None, {"5"}), (None, set())]),
        ("ecthr_b:test", [({"5", "6"}, None)]),
    ],
)
def test_lexglue_by_hub_name(lexglue, monkeypatch, name, expected):
    monkeypatch.setattr(huggingface_hub, "snapshot_download", lambda *_, **__: str(lexglue))
    assert labels(read_cases([name])) == expected


def test_a_parquet_file_must_say_which_task_it_is(lexglue):
    moved = next(lexglue.glob("ecthr_a/train-*")).rename(lexglue / "train.parquet")
    with pytest.raises(InputError, match="violations or allegations"):
        read_cases([moved])


def test_the_other_splits_are_found(lexglue):
    test = write_lines(lexglue / "test.jsonl")
    dev = write_lines(lexglue / "dev.jsonl")
    assert other_split([str(test)], "validation") == [str(dev)]
    assert other_split([str(test)], "train") == []
    assert other_split(["ecthr_a:test"], "train") == ["ecthr_a"]


@pytest.fixture
def export(tmp_path):
    rows = [
        ["itemid", "doctype", "judgementdate", "respondent", "violation", "nonviolation"],
        ["001-1", "HEJUD", "04/03/2021 00:00:00", "RUR", "10;10-1;P1-1;P1-1-1", "14+10;14"],
        ["001-2", "HEJUD", "", "RUR", "6", ""],  # its body is empty
        ["001-3", "HFJUD", "", "RUR", "6", ""],  # in French
        ["001-4", "HEJUD", "", "RUR", "6", ""],  # no facts can be told apart
    ]
    with (tmp_path / "echr_metadata_0-4.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    texts = {"001-1": JUDGMENT, "001-2": "", "001-4": "The Court finds that there was a breach."}
    items = [{"item_id": id, "ecli": "", "full_text": text} for id, text in texts.items()]
    (tmp_path / "echr_full_text_0-4.json").write_text(json.dumps(items))
    return tmp_path


@pytest.mark.parametrize("name", ["", "echr_metadata_0-4.csv", "echr_full_text_0-4.json"])
def test_hudoc_export(export, name):
    told = []
    cases = read_cases([export / name], report=told.append)
    assert cases == [Case("001-1", tuple(FACTS), {"10", "14", "P1-1"}, {"10", "P1-1"}, "RUR", 2021)]
    assert "001-2: its body is empty" in told[0]
    assert "001-4: it has no section of facts" in told[1]
    assert "left out 1 that are not English judgments" in told[2]


def test_hudoc_metadata_alone_is_refused(export):
    (export / "echr_full_text_0-4.json").unlink()
    with pytest.raises(InputError, match=r"echr_full_text_0-4\.json: it is missing"):
        read_cases([export])
