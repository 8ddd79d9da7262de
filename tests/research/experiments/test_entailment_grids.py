"""The paper's grids through the command, on invented cases and a tiny encoder."""

import json
import shlex
from dataclasses import asdict, replace

import pytest

pytest.importorskip("torch")

from tiny_encoder import PROVISIONS, invent_cases, write_cases, write_encoder
from typer.testing import CliRunner

from comity.cli.commands import app
from comity.errors import ComityError
from comity.research.experiments.grid import find_grid
from comity.research.options import ExperimentOptions


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("echr")
    for seed, (split, count) in enumerate([("train", 60), ("dev", 30), ("test", 20)]):
        write_cases(folder / f"{split}.jsonl", invent_cases(count, seed))
    (folder / "convention.json").write_text(json.dumps([asdict(item) for item in PROVISIONS]))
    write_encoder(folder / "encoder")
    return folder


def run(folder, name, *only, more=()):
    options = [*more, "--data", folder, "--out", folder / "out", "--encoder", folder / "encoder"]
    options += ["--cache", folder / "cache", "--steps", 2, "--hidden", 4]
    options += [part for pattern in only for part in ("--only", pattern)]
    CliRunner().invoke(app, ["experiment", name, *map(str, options)], catch_exceptions=False)
    return json.loads((folder / "out" / f"{name}.json").read_text())


@pytest.mark.parametrize(
    ("name", "networks"),
    [("table1", 4), ("table2", 10), ("table3", 10), ("table4", 8), ("table5", 8), ("lambda", 5)],
)
def test_each_grid_declares_the_papers_cells_and_our_baselines(folder, name, networks):
    cells = find_grid(f"entailment-{name}")(ExperimentOptions(data=str(folder))).cells()
    trained = [cell for cell in cells if cell.seeded]
    assert len(trained) == networks
    assert {cell.recipe["cut"] for cell in trained} == {"50 paragraphs x 256 tokens"}
    assert {"yes", "shipped"} <= {cell.name.rpartition("-")[2] for cell in cells}


def test_table_1(folder):
    report = run(folder, "entailment-table1", "alleged-*", "all-*")
    rows = report["tables"][0]["rows"]
    # One article in ten is alleged: precision 0.1, recall 1.
    assert rows["Always yes"]["alleged micro-F1"]["ours"] == pytest.approx(200 / 11, abs=1e-3)
    assert rows["Entailment"]["alleged micro-F1"]["paper"] == 78.49
    assert report["not_run"] == ["violated-all-classifier", "violated-all-entailment"]


def test_a_report_is_enough_to_go_on_from(folder, tmp_path):
    first = run(folder, "entailment-table1", "alleged-all-entailment")
    more = ["--work", tmp_path, "--reuse", folder / "out" / "entailment-table1.json"]
    assert run(folder, "entailment-table1", "alleged-all-entailment", more=more) == first
    assert not [*tmp_path.iterdir()]


def test_bf16_is_refused_before_encoding_where_it_would_be_slower(folder, monkeypatch):
    monkeypatch.setattr("torch.cuda.is_available", lambda: False)
    monkeypatch.setattr("comity.training.loop._cpu_has_bf16", lambda: False)
    with pytest.raises(ComityError, match="Use --precision no"):
        run(folder, "entailment-table1", "alleged-all-entailment", more=["--precision", "bf16"])
    assert not [*folder.glob("cache/*-bf16-*")]


def test_table_5_gives_both_classes_and_the_positive_one(folder):
    report = run(
        folder, "entailment-table5", "*-related-uda-was*", "related-always*", "relatedness"
    )
    related, relatedness = (table["rows"] for table in report["tables"])
    always = {column: figure["ours"] for column, figure in related["Always yes"].items()}
    assert always["both classes, macro-F1"] == pytest.approx(
        always["F1 of a violation"] / 2, abs=1e-3
    )
    assert always["both classes, micro-F1"] == always["AP"]
    assert None not in [figure["ours"] for figure in related["UDA, Wasserstein"].values()]
    assert relatedness["6"]["6"]["ours"] == pytest.approx(100, abs=0.01)
    assert relatedness["6"]["8"]["ours"] == pytest.approx(relatedness["8"]["6"]["ours"], abs=0.01)


def test_what_is_tried_beyond_the_paper(folder):
    rows = run(folder, "entailment-unseen", "alleged-0to1-*", "0to1-always*")["tables"][0]["rows"]
    precision = {label: row["target AP"]["ours"] for label, row in rows.items()}
    assert precision["Matching"] > 5 * precision["Always yes"]
    assert list(rows)[-2:] == ["Matching", "Always yes"] and None not in precision.values()


def test_the_covenant_is_a_target_with_labels_and_cases_of_its_own(folder, tmp_path):
    """Its Article 6 has the text of the Convention's 2, and every case alleges it."""
    texts = {item.id: item for item in PROVISIONS}
    articles = [asdict(texts["2" if id == 6 else "8"]) | {"id": str(id)} for id in range(1, 28)]
    (tmp_path / "covenant.json").write_text(json.dumps(articles))
    cases = [replace(one, alleged={"6"}, violated=set()) for one in invent_cases(9, 5, ["2"])]
    write_cases(tmp_path / "test.jsonl", cases)
    only = ("alleged-covenant-uda-was*", "*covenant-matching", "covenant-always*", "covenant-ship*")
    report = run(folder, "entailment-table2", *only, more=["--covenant", tmp_path, "--gamma", 1])
    rows = report["tables"][-1]["rows"]
    assert list(rows)[:3] == ["UDA, Wasserstein", "Matching", "Always yes"] and len(rows) == 4
    assert rows["Always yes"]["target micro-F1"]["ours"] == pytest.approx(200 / 19, abs=1e-3)
    own = [one["figures"] for one in report["runs"] if "covenant" in one["cell"]]
    assert not any("source" in name or "dev" in name for figures in own for name in figures)
    assert "γ is fixed at 1" in (folder / "out" / "entailment-table2.md").read_text()


def test_the_command_in_a_report_runs_what_is_missing(folder, tmp_path):
    first = run(folder, "entailment-table1", "alleged-*", more=["--seed", 1])
    markdown = (folder / "out" / "entailment-table1.md").read_text()
    [command] = [line for line in markdown.splitlines() if line.startswith("comity ")]
    more = ["--cache", folder / "cache", "--work", tmp_path, "--only", "*-classifier"]
    CliRunner().invoke(app, [*shlex.split(command)[1:], *map(str, more)], catch_exceptions=False)
    second = json.loads((folder / "out" / "entailment-table1.json").read_text())
    assert set(first["not_run"]) - set(second["not_run"]) == {"violated-all-classifier"}
    assert len([*tmp_path.iterdir()]) == 1


@pytest.mark.parametrize(
    ("name", "only", "message"),
    [("table9", "*", "no such experiment"), ("entailment-table1", "nothing", "no cell matches")],
)
def test_refusals(folder, name, only, message):
    with pytest.raises(ComityError, match=message):
        run(folder, name, only)
