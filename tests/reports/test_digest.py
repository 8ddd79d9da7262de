"""A digest: its order, its one listing of a case, and what each format makes of it."""

import json
import tracemalloc
from dataclasses import replace
from io import BytesIO

import docx
import pytest
from reported import FACT, assessment_of, brief_of, paragraph, rendered, rows, tree

from comity.analysis.results import ArticleResult, Outcome
from comity.documents.judgment import Judgment
from comity.reports.digest.items import make_item
from comity.reports.formats import load_format
from comity.results import Failure
from comity.summarization.brief import BriefSentence

ISSUE = "The question is whether notice was due."
HOLDING = "Reasonable notice was due."
COVER = {"title": "Quill v Osk", "citation": "[2024] ESCA 3", "date": "2024-02-01"}
NO_COVER = dict.fromkeys(COVER)
FINDINGS = {"3": "violation", "5": "violation", "8": "no violation"}


def sentence(text, role="reasoning", **fields):
    return BriefSentence(text, 2, 0, "3", None, "at [3]", "majority", role, "court", **fields)


def render_digest(pairs, format, job="summarize"):
    items = (make_item(result, judgment).to_json() for result, judgment in pairs)
    load_format(format, job, digest=True).write(items, file := BytesIO())
    return file.getvalue()


def copies(pairs, format="csv"):
    file = render_digest(pairs, format)
    table = rows(file) if format == "csv" else json.loads(file)
    return {row["id"]: row["also_in"] or None for row in table}


def digest(results, format="csv", job="summarize"):
    return render_digest(((result, None) for result in results), format, job)


def words_of(format, file):
    if format == "docx":
        return "\n".join(one.text for one in docx.Document(BytesIO(file)).paragraphs)
    if format == "html":
        return tree(file).find("body").text_content()
    return rendered(file.decode()).text_content() if format == "markdown" else file.decode()


def case(id, sentences=80, changed=0, front="", result="allowed", **particulars):
    """A brief with its judgment, of which the first `changed` sentences are this case's own."""
    texts = [
        f"Crossing {n} of the ferry was {id if n < changed else 'late'} that day."
        for n in range(sentences)
    ]
    particulars = COVER | particulars
    paragraphs = (paragraph(f"Cover {front}", part="front"), *map(paragraph, texts))
    outcome = Outcome("So ordered.", 0, None, None, result=result)
    return brief_of(id=id, outcome=outcome, **particulars), Judgment(id, paragraphs, **particulars)


def test_cases_go_by_court_and_date_with_failures_last():
    briefs = [
        Failure("broken", "it is empty."),
        brief_of(id="nowhere", court=None),
        brief_of(id="undated", court="High Court", date=None),
        brief_of(id="late", court="THE HIGH COURT", date="2024-05-01"),
        brief_of(id="early", court="High Court", date="2023-12-31"),
        brief_of(id="appeal", court="Court of Appeal", date="2025-01-01"),
    ]
    expected = ["appeal", "early", "late", "undated", "nowhere", "broken"]
    assert [row["id"] for row in rows(digest(briefs))] == expected
    assert [row["id"] for row in json.loads(digest(briefs, "json"))] == expected
    page = tree(digest(briefs, "html"))
    headings = ["Court of Appeal", "High Court", "Court not stated", "No result"]
    assert page.xpath("//article/h2/text()") == headings
    assert [link[1:] for link in page.xpath("//nav//a/@href")] == page.xpath("//section/@id")


def test_a_strasbourg_case_is_listed_by_its_findings():
    rows = [ArticleResult(id, result, None, "", 0) for id, result in FINDINGS.items()]
    outcome = Outcome("Holds so.", 0, None, None, tuple(rows), result="partly")
    assert make_item(brief_of(outcome=outcome)).gist == "Violation, no violation"


def test_a_question_orders_by_relevance():
    said = (sentence(HOLDING, on_question=1),)
    briefs = [
        brief_of(id="none", about="notice", relevance=0.02),
        brief_of(id="some", about="notice", relevance=0.5, sentences=said),
        brief_of(id="most", about="notice", relevance=1.0, sentences=said, court="Youth Court"),
    ]
    table = rows(digest(briefs))
    assert [row["id"] for row in table] == ["most", "some", "none"]
    assert [row["on_the_question"] for row in table] == [f"{HOLDING} (at [3])"] * 2 + [""]


@pytest.mark.parametrize("format", ["text", "docx", "html", "markdown"])
def test_a_document_gives_a_few_lines_and_its_text_stays_text(format):
    title = "<b>Quill</b> & *Co* v Osk\x1b"
    brief = brief_of(title=title, issue=sentence(ISSUE), holding=sentence(HOLDING))
    text = words_of(format, digest([brief, Failure("bad\udcff.pdf", "it is a scan.")], format))
    assert text.count(title[:-1]) == 2 and "\x1b" not in text
    for part in (ISSUE, HOLDING, "at [3]", "The appeal is allowed.", "2024-02-01", "it is a scan."):
        assert part in text
    assert "Ames v Birch" not in text and FACT not in text


def test_a_row_claims_no_issue_that_is_not_known():
    [row] = rows(digest([brief_of(title="=Quill", holding=sentence(HOLDING))]))
    assert (row["title"], row["issue"], row["holding"]) == ("'=Quill", "", HOLDING)
    assert f"Facts: {FACT}" in digest([brief_of()], "text").decode()


def test_a_long_order_is_cut_only_at_a_sentences_end():
    first = "The appeal is allowed" + ", and the licence is restored" * 8 + ", save as to costs."
    outcome = Outcome(first + " The borough must pay." * 9, 2, "3", None)
    assert f"{first} …" in words_of("html", digest([brief_of(outcome=outcome)], "html"))
    assert rows(digest([brief_of(outcome=outcome)]))[0]["outcome"] == outcome.text


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({}, {"changed": 9, "title": "QUILL (Appellant) v. OSK", "date": None}),
        ({}, {"title": "(2) Dr Quill v Borough"}),
        ({"citation": None}, {"citation": None, "front": "page 1"}),
        ({}, NO_COVER | {"changed": 2}),
        (NO_COVER | {"sentences": 2}, NO_COVER | {"sentences": 2}),
    ],
)
def test_a_case_in_two_files_is_listed_once_and_has_a_row_for_each(one, other):
    pairs = [case("a", **one), case("b", **other)]
    assert copies(pairs) == copies(pairs, "json") == {"a": "b", "b": "a"}
    assert "Sources: a; b" in render_digest(pairs, "text").decode()


def test_the_copy_with_more_particulars_is_shown():
    pairs = [case("a", **NO_COVER), case("b"), case("c")]
    assert copies(pairs) == {"a": "b", "b": "a; c", "c": "b"}
    text = render_digest(pairs, "text").decode()
    assert "Digest of 1 case" in text and "Sources: b; a; c" in text


@pytest.mark.parametrize(
    ("both", "other"),
    [
        ({}, {"citation": "[2024] ESCA 4"}),
        ({}, {"changed": 80}),  # The citation is that of the court below.
        ({}, {"changed": 1, "result": "dismissed"}),
        ({"citation": "9 U. S. ___"}, {"changed": 1, "title": "Orme v Osk"}),
        ({"citation": None}, {"date": "2024-03-01"}),
        ({"citation": None}, {"changed": 30}),  # The costs judgment of the same day.
        ({"citation": None, "sentences": 3}, {"front": "No. 102"}),
        (NO_COVER, {"changed": 1}),
    ],
)
def test_different_cases_are_never_merged(both, other):
    assert copies([case("a", **both), case("b", **both | other)]) == {"a": None, "b": None}


def test_each_client_has_a_row_that_quotes_nothing():
    results = [assessment_of(id="b"), Failure("c", "it is empty."), assessment_of(id="a")]
    file = digest(results, job="assess")
    assert [(row["id"], row["article"]) for row in rows(file)] == [
        ("b", "P1-1"),
        ("a", "P1-1"),
        ("c", ""),
    ]
    text = digest(results, "text", "assess").decode()
    assert text.count("no advice") == 1 and "violated 64%" in " ".join(text.split())
    assert rows(file)[0]["instrument"] == "echr" and "(ECHR)" in text
    assert FACT not in text + file.decode()


def test_memory_does_not_grow_with_the_cases(tmp_path):
    item = make_item(brief_of(outcome=Outcome("It is allowed. " * 4000, 2, "3", None)))

    def peak(count):
        items = (replace(item, row=item.row | {"id": str(n)}).to_json() for n in range(count))
        tracemalloc.start()
        with (tmp_path / "digest.md").open("wb") as file:
            load_format("markdown", "summarize", digest=True).write(items, file)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(200) < 2 * peak(20)
