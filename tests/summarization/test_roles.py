import json
import re
from importlib.resources import files

import pytest
from passages import judgment_of
from typer.testing import CliRunner

from comity.cli.app import app
from comity.corpora.roles import read_role_corpus
from comity.documents.read import read_text
from comity.errors import ComityError, InputError
from comity.models.folder import SHIPPED, WEIGHTS
from comity.summarization.roles import find_labels
from comity.summarization.roles.model import load_role_model, shipped_role_model
from comity.summarization.roles.rules import states_the_issue
from comity.summarization.roles.training import train_role_model
from comity.summarization.sentences import court_sentences


def labels_of(judgment, model=None):
    sentences = court_sentences(judgment)
    labels = find_labels(judgment, sentences, range(len(sentences)), model)
    return {sentence.text: label for sentence, label in zip(sentences, labels, strict=True)}


def check(marked, **details):
    found = {text: label.role for text, label in labels_of(judgment_of(marked, **details)).items()}
    assert found == dict(zip(found, re.findall(r"\{(\w+)\}", marked), strict=True))


@pytest.fixture(scope="module")
def sample():
    return read_text((files("comity") / "samples" / "judgment.txt").read_text("utf-8"), "sample")


def test_a_judgment_without_headings():
    check(
        """1. {issue}The question presented is whether a harbour may charge a fee for shelter.
        2. {facts}On 3 March 2029 the plaintiff took her ferry into the harbour during a storm.
        {facts}The harbour master demanded 400 crowns and seized the ferry two days later.
        3. {history}The plaintiff filed suit in May 2029.
        {history}The District Court held that the fee was due.
        4. {argument}The plaintiff contends that shelter is not a service.
        5. {law}Section 4 of the Harbours Act provides that a fee shall be for a service.
        6. {reasoning}In our view it would be wrong to treat a refuge from danger as a service.
        7. {order}The judgment of the District Court is reversed."""
    )


def test_what_follows_a_ruling_in_the_opening_is_not_a_fact():
    labels = labels_of(
        judgment_of(
            "1. {x}For the reasons that follow, I would dismiss the appeal. "
            "{x}The police searched the ferry on 3 March 2029 without a warrant."
        )
    )
    assert [label.role for label in labels.values()] == ["order", "reasoning"]


def test_a_party_is_introduced_among_the_facts():
    opening = """1. {x}This case requires us to say what a harbour may charge.
        2. {x}Tidewater Ferries, Inc., is a common carrier that serves several islands.
        {x}Its boats carry mail and passengers. {x}One of them sought shelter in March 2029.
        {x}The harbour master sent a bill."""
    labels = labels_of(judgment_of(opening + "\n3. {x}We see no reason to doubt it." * 30))
    assert [label.role for label in labels.values()][:2] == ["issue", "facts"]


def test_a_strasbourg_complaint_is_the_issue():
    check(
        "1. {issue}The applicant complained that the search had breached Article 8.",
        court="European Court of Human Rights",
        section="reasoning",
    )


@pytest.mark.parametrize(
    "marked",
    [
        "{issue}The question in this appeal is, whether the Court may hear a claim under the "
        "Harbours Act, hereinafter referred to as the Act.",
        "{facts}The petitioners are the Harbour Commission, a body established by the Ports Act.",
        "{history}Tidewater sued the board for a declaration that section 4 bars the fee.",
        "{law}The Ninth Amendment provides that no fee shall be laid on shelter.",
        "{order}For the reasons that follow, we affirm the master's conviction.",
    ],
)
def test_an_opening_sentence(marked):
    judgment = judgment_of(f"1. {marked}" + "\n2. {x}We see no reason to doubt it." * 30)
    assert next(iter(labels_of(judgment).values())).role == marked[1:].partition("}")[0]


def test_a_rule_is_not_a_fact_even_under_that_heading():
    marked = "1. {x}To claim the exemption, Tidewater must show that its ferry is in distress."
    [label] = labels_of(judgment_of(marked, section="facts")).values()
    assert label.role in ("law", "reasoning")


def test_an_operative_provision_is_the_order():
    check(
        "{order}Holds that there has been a violation of Article 8 of the Convention;",
        court="European Court of Human Rights",
        section="order",
    )


def test_a_submission_made_below_is_history():
    check("1. {history}The applicant argued that the search was unlawful.", section="facts")


def test_questions_under_their_heading_are_the_issue():
    check("# IV. Issues\n1. {issue}Did the police need a warrant?")


def test_a_supposed_or_quoted_order_is_not_the_order():
    labels = labels_of(
        judgment_of(
            "1. {x}If the appeal is dismissed, the fee stands.\n> {x}The appeal is dismissed."
        )
    )
    assert "order" not in {label.role for label in labels.values()}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The central issue on this appeal is whether the fee is a tax.", True),
        ("The short question that arises for consideration is whether the suit was barred.", True),
        ("This case concerns a fee for mooring.", True),
        ("This appeal from an injunction concerns chiefly a fee for mooring.", True),
        ('Because a fee needs "a service," the issue in this case is whether one was given.', True),
        ("We come to the question presented: is the fee a tax?", True),
        ("It remains to be determined whether the search was necessary.", True),
        ("We granted certiorari to decide whether the fee is a tax.", True),
        ("At issue is the meaning of “shelter”.", True),
        ("Entitlement to service connection for a knee disability.", True),
        ("Entitlement to service connection for a knee disability is denied.", False),
        ("The question in that case was whether the ferry was a ship.", False),
        ("No case has answered the question raised in this appeal, which is new.", False),
        ("When reviewing a verdict, we must determine whether any juror could convict.", False),
        ("Whether a fee is due depends on the statute.", False),
    ],
)
def test_statements_of_the_issue(text, expected):
    assert states_the_issue(text) == expected


@pytest.mark.parametrize(
    ("opening", "role", "speaker"),
    [
        ("The main question on this appeal", "issue", "court"),
        ("The Authority sold the Kittiwake", "facts", "court"),
        ("She claimed the difference", "history", "court"),
        ("The sale was therefore lawful", "history", "court_below"),
        ("Harbours would fill", "argument", "party"),
        ("(4) A purchaser in good faith", "law", "quoted"),
        ("I would therefore hold", "reasoning", "court"),
        ("For these reasons, I would allow", "order", "court"),
    ],
)
def test_the_sample(sample, opening, role, speaker):
    [label] = [label for text, label in labels_of(sample).items() if text.startswith(opening)]
    assert label == (role, speaker)


def test_role_and_speaker_agree(sample):
    roles = {
        "court": {"facts", "history", "issue", "law", "reasoning", "order"},
        "party": {"argument", "history", "issue"},
        "court_below": {"history"},
        "quoted": {"facts", "law"},
    }
    assert all(label.role in roles[label.speaker] for label in labels_of(sample).values())


def test_a_label_does_not_depend_on_what_else_was_chosen(sample):
    sentences = court_sentences(sample)
    every = find_labels(sample, sentences, range(len(sentences)))
    assert find_labels(sample, sentences, range(0, len(sentences), 7)) == every[::7]
    assert find_labels(sample, sentences, []) == []


def test_the_shipped_model_is_small_and_knows_no_names():
    assert (SHIPPED / "roles" / WEIGHTS).stat().st_size < 2_000_000
    names = {b"singh", b"kumar", b"smith", b"jones", b"ram", b"hoffmann", b"shinseki"}
    assert names.isdisjoint(shipped_role_model().vocabulary.words)


def write_corpus(path, cases=6, labels=("FAC", "Ratio of the decision")):
    rows = [
        {"text": "Then Zelda moored the ferry.", "label": labels[0]},
        {"text": "Plainly no fee can be due.", "label": labels[1]},
    ] * 10
    path.write_text(
        "".join(json.dumps({"id": case, "sentences": rows}) + "\n" for case in range(cases))
    )
    return path


def test_train_roles_writes_a_model_that_learnt(tmp_path):
    corpus, out = write_corpus(tmp_path / "ours.jsonl"), tmp_path / "model"
    result = CliRunner().invoke(app, ["train", "roles", "--train", str(corpus), "--out", str(out)])
    assert result.exit_code == 0, result.output
    model = load_role_model(out)
    [case, *_] = read_role_corpus(corpus)
    assert [label.role for label in labels_of(case.judgment, model).values()] == [
        "facts",
        "reasoning",
    ]
    assert b"zelda" not in model.vocabulary.words
    assert "| ours | 6 |" in (out / "README.md").read_text()


def test_too_few_cases_are_refused(tmp_path):
    with pytest.raises(ComityError, match="only 2 of the judgments"):
        train_role_model(read_role_corpus(write_corpus(tmp_path / "few.jsonl", cases=2)))


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("", "no labelled judgments"),
        ('{"text": "A judgment."}', "no list of labelled sentences"),
        ('{"sentences": ["A sentence."]}', "no list of labelled sentences"),
        ('{"sentences": [{"text": "A sentence.", "label": "obiter"}]}', "'obiter' is unknown"),
    ],
)
def test_a_bad_corpus_is_refused(tmp_path, content, problem):
    (tmp_path / "bad.jsonl").write_text(content)
    with pytest.raises(InputError, match=problem):
        read_role_corpus(tmp_path)


def test_every_label_of_the_public_corpora_is_mapped(data):
    cases = read_role_corpus(data / "roles" / "in-build-dev.jsonl.xz")
    assert len({role for case in cases for role in case.roles}) == 8
