"""From cases to a model folder and back, with a tiny encoder."""

import json
import random
import shutil
from dataclasses import replace

import numpy as np
import pytest

pytest.importorskip("torch")

from safetensors.numpy import load_file
from tiny_encoder import FILLER, PROVISIONS, invent_cases, write_cases, write_encoder
from typer.testing import CliRunner

from comity.assessment.assess import assess
from comity.assessment.evaluate import predict
from comity.assessment.provisions import Provision
from comity.assessment.scorer import load_scorer
from comity.cli.commands import app
from comity.corpora.cases import TASKS, label_table
from comity.errors import ComityError
from comity.evaluation.classification import mean_average_precision, micro_f1
from comity.research.adaptation import Adaptation, AdaptationSetting, AdversaryKind
from comity.research.entailment.fitting import AssessorObjective
from comity.research.entailment.settings import Architecture, NetworkRecipe, Sizes
from comity.research.entailment.training import train_network
from comity.training.loop import Validation
from comity.training.settings import TrainingSettings

SOURCE, TARGET = ["3", "6", "8"], ["5", "10"]
ARTICLES = SOURCE + TARGET
FIVE = tuple(item for item in PROVISIONS if item.id in ARTICLES)
TRAIN, DEV, TEST = (invent_cases(n, seed, ARTICLES) for seed, n in enumerate((150, 50, 30)))


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    return write_encoder(tmp_path_factory.mktemp("encoder"))


@pytest.fixture(scope="module")
def trained(encoder, tmp_path_factory):
    cache = tmp_path_factory.mktemp("cache")

    def run(steps=2, train=TRAIN, dev=DEV, folder=None, **settings):
        folder = folder or tmp_path_factory.mktemp("model")
        training = TrainingSettings(steps, learning_rate=0.005, validate_every=50, averaging=0.95)
        recipe = NetworkRecipe(
            encoder=encoder, sizes=Sizes.scaled(12), training=training, **settings
        )
        train_network(train, dev, FIVE, SOURCE, recipe, folder, cache)
        return folder

    return run


@pytest.fixture(scope="module", params=Architecture)
def model(request, trained):
    # Gently and for long, or the rounding of another processor decides what is learnt.
    return trained(400, architecture=request.param)


def weights(folder):
    return (folder / "weights.safetensors").read_bytes()


def test_it_learns_both_tasks_and_scores_unseen_articles_from_their_text(model):
    scorer = load_scorer(model)
    found = predict(scorer, TEST, scorer.provisions, ARTICLES)
    assert found.seen.tolist() == [True] * 3 + [False] * 2
    for at, task in enumerate(TASKS):
        true, _ = label_table(TEST, ARTICLES, task)
        assert micro_f1(found.predicted[:, :3, at], true[:, :3]) > 0.85
    alleged, _ = label_table(TEST, TARGET, "alleged")
    assert mean_average_precision(found.probabilities[:, 3:, 0], alleged) > 0.8
    assert (found.probabilities[..., 1] <= found.probabilities[..., 0]).all()


def test_attention_points_to_the_telling_paragraph_wherever_it_stands(model):
    for place in (0, 2):
        facts = [FILLER, FILLER]
        facts.insert(place, "the applicant was in trial hearing delay and upheld")
        first = assess(facts, model=model).articles[0]
        assert (first.article, first.evidence[0].paragraph) == ("6", place)


def test_a_model_trained_on_cut_cases_reads_to_the_end(trained):
    scorer = load_scorer(trained(max_paragraphs=2, max_tokens=8))
    endings = ("trial hearing delay", "family home letters")
    found = [scorer.score([FILLER] * 60 + [FILLER * 4 + " " + end], FIVE) for end in endings]
    assert found[0].evidence.shape == (61, 5)
    assert not np.array_equal(found[0].probabilities, found[1].probabilities)


@pytest.mark.parametrize(
    ("provision", "seen"),
    [
        (Provision("6", "THE TRIAL", "Another wording of the hearing."), True),
        (Provision("6", "The killed", "No one is to be in killed shot death."), False),
        (Provision("new", "The trial", "No one is to be in trial."), False),
    ],
)
def test_an_id_alone_does_not_make_a_provision_seen(model, provision, seen):
    assert load_scorer(model).score(TEST[0].facts, (provision,)).seen.tolist() == [seen]


def test_a_provision_with_few_labels_is_scored_as_seldom_arising(encoder, tmp_path):
    train = invent_cases(100, 3, [*SOURCE * 16, "5"])  # two cases of Article 5, none of 10
    recipe = NetworkRecipe(encoder=encoder, sizes=Sizes.scaled(4), training=TrainingSettings(2))
    found = []
    for name, articles in (("all", None), ("source", SOURCE)):
        train_network(train, DEV, FIVE, articles, recipe, tmp_path / name, tmp_path)
        scores = load_scorer(tmp_path / name).score(TEST[0].facts, FIVE)
        found.append({p.id: row for p, row in zip(FIVE, scores.probabilities[:, 0], strict=True)})
    counted, withheld = found
    assert counted["5"] < withheld["5"] / 5
    assert counted["10"] == withheld["10"]


def scrambled(cases, articles):
    draw = random.Random(0)

    def redraw(labels):
        return labels - set(articles) | {id for id in articles if draw.random() < 0.5}

    return [replace(c, alleged=redraw(c.alleged), violated=redraw(c.violated)) for c in cases]


@pytest.mark.parametrize("method", AdversaryKind)
def test_in_uda_no_target_label_is_read(trained, method):
    adaptation = Adaptation(method, AdaptationSetting.uda)
    plain = trained(4, adaptation=adaptation)
    blind = trained(4, scrambled(TRAIN, TARGET), scrambled(DEV, TARGET), adaptation=adaptation)
    for name in ("weights.safetensors", "config.json", "metrics.jsonl", "README.md"):
        assert (plain / name).read_bytes() == (blind / name).read_bytes()
    # The comparison can fail: the labels of a source article do change the weights.
    assert weights(trained(4, scrambled(TRAIN, ["6"]), adaptation=adaptation)) != weights(plain)
    assert load_scorer(plain).score(TEST[0].facts, FIVE).probabilities.shape == (5, 2)


@pytest.mark.parametrize(
    ("setting", "changes"), [(AdaptationSetting.uda, True), (AdaptationSetting.ada, False)]
)
def test_only_uda_reads_the_targets_text(encoder, tmp_path, setting, changes):
    reworded = [replace(p, text="the mayor") if p.id in TARGET else p for p in FIVE]
    adaptation = Adaptation(setting=setting)
    recipe = NetworkRecipe(
        encoder=encoder, sizes=Sizes.scaled(4), training=TrainingSettings(3), adaptation=adaptation
    )
    for name, provisions in (("first", FIVE), ("second", reworded)):
        train_network(TRAIN, DEV, provisions, SOURCE, recipe, tmp_path / name, tmp_path)
    assert (weights(tmp_path / "first") != weights(tmp_path / "second")) == changes


def test_gamma_is_searched_on_source_dev(trained, monkeypatch):
    def favouring(objective):
        return Validation(1, -abs(objective.recipe.adaptation.gamma - 0.15))

    monkeypatch.setattr(AssessorObjective, "validate", favouring)
    searched, fixed = (trained(adaptation=Adaptation(gamma=gamma)) for gamma in (None, 0.15))
    assert "discriminator, gamma 0.15" in (searched / "README.md").read_text()
    assert weights(searched) == weights(fixed) != weights(trained(adaptation=Adaptation(gamma=0.2)))
    assert {path.name for path in searched.iterdir()} == {path.name for path in fixed.iterdir()}


def test_facts_shorter_than_the_training_cases_are_refused(model, tmp_path):
    short = assess(["trial hearing delay"], model=model)
    assert short.too_little and "cannot assess fewer than" in short.note
    assert not assess(TEST[0].facts * 2, model=model).too_little
    older = shutil.copytree(model, tmp_path / "older")
    config = json.loads((older / "config.json").read_text())
    del config["fewest_words"]
    (older / "config.json").write_text(json.dumps(config))
    assert assess(TEST[0].facts[:2], model=older).too_little
    before, now = (assess(TEST[0].facts * 30, model=one) for one in (older, model))
    assert before.articles == now.articles and not before.too_little


def test_a_killed_run_resumes_to_the_same_model(trained, tmp_path, monkeypatch):
    forward = AssessorObjective.forward

    def killed(objective, step):
        if step.progress > 50.5 / 52:
            raise KeyboardInterrupt
        return forward(objective, step)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(AssessorObjective, "forward", killed)
        trained(52, folder=tmp_path)
    assert (tmp_path / "checkpoint.safetensors").exists()
    assert weights(trained(52, folder=tmp_path)) == weights(trained(52))
    assert not (tmp_path / "checkpoint.safetensors").exists()


def test_a_finetuned_encoder_changes_and_travels_with_its_folder(trained, encoder, tmp_path):
    folder = shutil.move(trained(finetune_encoder=True), tmp_path / "moved")
    before, after = (load_file(f"{at}/model.safetensors") for at in (encoder, folder / "encoder"))
    name = "embeddings.word_embeddings.weight"
    assert 0 < np.abs(before[name] - after[name]).max() < 1e-3
    assert len(assess([FILLER], model=folder).articles) == 5


@pytest.mark.parametrize(("task", "other"), [TASKS, TASKS[::-1]])
def test_a_model_of_one_task_says_that_the_other_is_a_guess(trained, task, other):
    assert f'no "{other}" labels' in assess([FILLER] * 3, model=trained(tasks=(task,))).note


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"train": TRAIN[:10]}, "too few"),
        ({"train": TRAIN, "dev": TRAIN}, "too few"),
        ({"train": invent_cases(40, 7, TARGET)}, "no case has any of the provisions"),
        ({"train": invent_cases(40, 7, [*TARGET * 9, "6"])}, "no provision has 5"),
        ({"dev": invent_cases(10, 7, TARGET)}, "nothing can be calibrated"),
    ],
)
def test_too_little_to_learn_from_is_refused(trained, settings, message):
    with pytest.raises(ComityError, match=message):
        trained(**settings)


def test_a_damaged_folder_is_refused(model, tmp_path):
    folder = shutil.copytree(model, tmp_path / "copy")
    config = json.loads((folder / "config.json").read_text())
    config["sizes"]["hidden"] += 1
    (folder / "config.json").write_text(json.dumps(config))
    with pytest.raises(ComityError, match="incomplete"):
        load_scorer(folder)


def command(tmp_path, *options):
    corpus = write_cases(tmp_path / "train.jsonl", TRAIN)
    arguments = ["train", "assessor", "--train", corpus, "--out", tmp_path / "model", *options]
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_the_command_needs_no_dev_set_and_no_provisions(encoder, tmp_path, any_cpu_has_bf16):
    options = ["--method", "entailment", "--encoder", encoder, "--cache", tmp_path / "cache"]
    options += ["--max-steps", 2, "--hidden", 4, "--adapt", "wasserstein", "--precision", "bf16"]
    assert command(tmp_path, *options, "--articles", "3,6").exit_code == 0
    articles = assess([FILLER], model=tmp_path / "model").articles
    assert {item.article for item in articles if item.seen} == {"3", "6"}
    assert len(articles) > 10


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--finetune-encoder", "--finetune-encoder is for the networks"),
        ("--seed 0", "--seed is for the networks"),
        ("--method entailment --setting ada", "Add --adapt"),
        ("--method entailment --lambda-once", "--lambda-once is for adaptation"),
        ("--method classifier --adapt discriminator", "reads no article"),
    ],
)
def test_an_option_that_would_do_nothing_is_refused(tmp_path, options, message):
    with pytest.raises(ComityError, match=message):
        command(tmp_path, *options.split())
