"""The paper's grids through the command, on invented cases and tiny models."""

import json

import pytest

pytest.importorskip("torch")

from invented_summaries import case
from tiny_generators import write_generator, write_roberta
from typer.testing import CliRunner

from comity.cli.commands import app
from comity.errors import ComityError
from comity.research.experiments.grid import find_grid
from comity.research.experiments.summarization import runs
from comity.research.options import ExperimentOptions


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("summaries")
    seeds = iter(range(100))
    for name in ("UK-Abs", "in-abs", "bva-ext"):
        (folder / name).mkdir()
        for split in ("train", "test"):
            records = [case(next(seeds), 10) for _ in range(3)]
            divided = (one | {"segments": {"reasons": one["summaries"][0]}} for one in records)
            (folder / name / f"{split}.jsonl").write_text("\n".join(map(json.dumps, divided)))
    write_generator(folder / "bart")
    write_roberta(folder / "encoder")
    return folder


def run(folder, name, *only):
    options = ["--data", folder, "--out", folder / "out", "--steps", 2, "--hidden", 4]
    options += ["--encoder", folder / "encoder", "--bertscore-model", folder / "encoder"]
    options += ["--checkpoint", f"*={folder / 'bart'}"]
    options += [part for pattern in only for part in ("--only", pattern)]
    name = f"summarization-{name}"
    CliRunner().invoke(app, ["experiment", name, *map(str, options)], catch_exceptions=False)
    return json.loads((folder / "out" / f"{name}.json").read_text())


@pytest.mark.parametrize(
    ("name", "count"), [("table4", 21 + 6 + 12 + 24), ("table5", 54), ("table6", 12)]
)
def test_every_figure_of_the_paper_has_its_cell(folder, name, count):
    grid = find_grid(f"summarization-{name}")(ExperimentOptions(data=str(folder)))
    rows = [row for table in grid.tables for row in table.rows.values()]
    reported = [row for row in rows if any(one and one.paper for one in row)]
    assert len({row[0].cell.name for row in reported}) == count
    ours = 5 if name == "table4" else 3  # lead, random, the default, and two variants
    assert len(rows) == count + ours * len(grid.tables)


def test_cells_run_and_the_rest_say_so(folder):
    report = run(folder, "table4", "mmr-bva", "bertscore-mmr-bva", "summarunner-uk-to-bva")
    rows = report["tables"][-1]["rows"]
    assert all(0 < figure["ours"] <= 1 for figure in rows["mmr"].values())
    assert rows["summarunner from UK-Abs"]["ROUGE-2"]["ours"] > 0
    assert "bart-untuned-bva" in report["not_run"]


def test_tables_share_summaries_and_never_show_the_targets(folder, monkeypatch):
    lessons, train = [], runs.train_generator

    def recording(method, recipe, lesson, *rest):
        lessons.append(lesson)
        train(method, recipe, lesson, *rest)

    monkeypatch.setattr(runs, "train_generator", recording)
    report = run(folder, "table5", "bart-in-to-uk-silver", "wilcoxon-bart-in-to-uk-silver")
    row = report["tables"][0]["rows"]["bart from IN-Abs, reversal and silver"]
    assert row["Faulty"]["ours"] > 0.9 and row["Faulty, checked"]["ours"] == 0
    assert row["ROUGE-2, checked"]["ours"] > row["ROUGE-2"]["ours"]
    assert 0 < row["Wilcoxon p"]["ours"] <= 1
    rows = run(folder, "table6", "bart-in-to-uk-source")["tables"][0]["rows"]
    assert rows["bart from IN-Abs"]["Reasons"]["ours"] is not None
    assert [len(lesson.target) for lesson in lessons] == [3, 0]
    assert not any(one.summaries for one in lessons[0].target)


def test_a_missing_corpus_is_named(tmp_path):
    with pytest.raises(ComityError, match="no folder uk-abs"):
        find_grid("summarization-table4")(ExperimentOptions(data=str(tmp_path)))
