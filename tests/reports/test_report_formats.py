"""What holds for every format: it says the same, and a document's text stays text."""

import pickle
import random
import re
from io import BytesIO
from zipfile import ZipFile

import docx
import pytest
from reported import (
    CAVEAT,
    FACT,
    ORDER,
    PLEA,
    assessment_of,
    brief_of,
    judgment_of,
    rendered,
    rows,
    shown,
    tree,
    written,
)

from comity.errors import ComityError
from comity.reports.formats import REPORT_FORMATS, load_format
from comity.reports.formats.markdown import escape
from comity.reports.report import clipboard_text, make_report

every_format = pytest.mark.parametrize("format", REPORT_FORMATS)

LOOKS_LIKE_CODE = [
    '<script>alert(1)</script> <img src=x onerror="alert(1)">',
    '" onmouseover="alert(1)',
    "[a link](javascript:alert(1)) ![a picture](x.png) [1](x) [2]: x",
    "**bold** _slanted_ `code` ~~struck~~ | a cell | $x$ \\* &amp; &#60;",
    "# A heading",
    "1. An item",
    "</w:t></w:r><w:r><w:instrText>INCLUDETEXT x</w:instrText> ]]>",
    "{0} {style} %s",
]


@every_format
def test_a_brief_gives_each_sentence_with_its_pinpoint_and_label(format):
    text = shown(format, written(format, brief_of(warnings=("Pages 4 to 6 are scans.",))))
    for expected in (
        *("Quill v Borough of Osk", "[2024] ESCA 3", "Pages 4 to 6 are scans."),
        *("Outcome", ORDER, "at [3]", FACT, "at [1]", "Submission", PLEA, "at [2]"),
        *("Dissenting", "Thrale J", "Ames v Birch, [1990] ESCA 8"),
    ):
        assert expected in text
    assert text.index(ORDER) < text.index(FACT) < text.index(PLEA)


@every_format
def test_an_outcome_that_was_not_found_says_so_and_is_no_quotation(format):
    text = shown(format, written(format, brief_of(outcome=None)))
    assert "Not found." in text
    assert "“Not found" not in text


@pytest.mark.parametrize("format", ["markdown", "html", "docx"])
def test_an_assessment_gives_figures_evidence_and_the_caveat(format):
    text = shown(format, written(format, assessment_of()))
    for expected in (CAVEAT, "Protection of property", "91%", "17%", "64%", "14%", FACT):
        assert expected in text
    assert "Forced labour" in text  # An article that is not engaged still has its row.


@pytest.mark.parametrize("format", ["markdown", "html", "docx"])
def test_with_too_little_to_go_on_no_figure_is_shown(format):
    text = shown(format, written(format, assessment_of(too_little=True, note="Too little.")))
    assert "Too little." in text
    assert "is engaged" not in text
    assert "%" not in text


@every_format
def test_a_batch_keeps_its_order_and_names_what_failed(format):
    file = written(format, brief_of(), ("scan.pdf", "it has no text."), brief_of(title="Re Osk"))
    text = shown(format, file)
    places = [text.index(part) for part in ("Quill v", "scan.pdf", "it has no text.", "Re Osk")]
    assert places == sorted(places)


@every_format
@pytest.mark.parametrize("odd", LOOKS_LIKE_CODE)
def test_text_that_looks_like_code_is_shown_as_it_is(format, odd):
    brief = brief_of(odd, title=odd, warnings=(odd,))
    for results, count in (([brief, (odd, odd)], 5), ([assessment_of(odd, odd, id=odd)], 3)):
        text = shown(format, written(format, *results, judgment=judgment_of(odd)))
        assert text.count(odd) >= count


@every_format
def test_control_codes_never_reach_a_file(format):
    odd = "red\x1b[31m bell\x07 null\x00 csi\x9b flip\u202e half\ud800 feed\x0c end\uffff"
    file = written(format, brief_of(odd, title=odd), (odd, odd), judgment=judgment_of(odd))
    assert "red" in shown(format, file)
    text = shown(format, file) if format == "docx" else file.decode()
    assert not re.search("[\x00-\x09\x0b\x0c\x0e-\x1f\x7f-\x9f\u202e]", text)


@pytest.mark.parametrize("odd", LOOKS_LIKE_CODE)
def test_a_document_adds_no_element_or_attribute_to_html(odd):
    def skeleton(text):
        file = written("html", brief_of(text, title=text), judgment=judgment_of(text))
        return [(element.tag, sorted(element.attrib)) for element in tree(file).iter()]

    assert skeleton(odd) == skeleton(FACT)


def test_any_text_renders_from_markdown_as_itself():
    pieces = [*"\\`*_<>[]()!#&;:|~-+=.1 ", "a", "[1]", "amp;", "http://a.b", "www.", "\n", "    "]
    dice = random.Random(7)
    for _ in range(1500):
        text = "".join(dice.choices(pieces, k=dice.randint(1, 9)))
        if words := " ".join(text.split()):
            (block,) = rendered(escape(text))
            assert (block.tag, len(block), block.text) == ("p", 0, words)


@pytest.mark.parametrize(
    ("text", "markdown"),
    [
        # Common legal text is left legible in the source.
        (
            "[2024] ESCA 3 at [7.1]; Lusk & Garrow (No. 2)",
            "[2024] ESCA 3 at [7.1]; Lusk & Garrow (No. 2)",
        ),
        # GitHub would make links of these.
        ("see https://a.example or www.a.example", r"see https\://a.example or www\.a.example"),
    ],
)
def test_markdown_escapes_no_more_than_it_must(text, markdown):
    assert escape(text) == markdown


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("+1", "'+1"),
        ("-2+3", "'-2+3"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("\t\r =1+1", "'=1+1"),
        ("\u200b=1+1", "\u200b=1+1"),  # A spreadsheet does not look past the first character.
        ("＝1+1", "'＝1+1"),
        ("a;=1+1", "a; =1+1"),  # Some spreadsheets split at the semicolon.
        ('a, "b"\nc', 'a, "b" c'),
    ],
)
def test_no_cell_is_a_formula(text, cell):
    first, *_, failed = rows(written("csv", brief_of(title=text), (text, text)))
    assert first["title"] == failed["id"] == failed["error"] == cell


def test_a_cell_is_never_longer_than_a_spreadsheet_holds():
    row = rows(written("csv", brief_of("word " * 9000)))[1]
    assert len(row["text"]) < 32_767
    assert row["text"].endswith("[cut short to fit a cell]")


def test_an_assessment_as_csv_has_numbers_and_the_caveat_in_every_row():
    first, second = rows(written("csv", assessment_of()))
    assert (first["article"], first["seen"], first["alleged_predicted"]) == ("P1-1", "true", "true")
    assert (first["violated_probability"], first["violated_base_rate"]) == ("0.64", "0.14")
    assert FACT in first["evidence"]
    assert (second["seen"], second["alleged_base_rate"]) == ("false", "")
    assert CAVEAT in first["note"] and CAVEAT in second["note"]


def test_word_gives_each_quotation_a_citation_to_paste():
    document = docx.Document(BytesIO(written("docx", brief_of())))
    lines = {block.text: block for block in document.paragraphs}
    assert lines["Outcome"].style.name == "Heading 2"
    assert document.core_properties.title == "Quill v Borough of Osk"
    assert (
        lines[f"“{FACT}” (Quill v Borough of Osk [2024] ESCA 3 at [1])"].runs[-1].style.name
        == "Pinpoint"
    )
    assert f"Submission — “{PLEA}” (Quill v Borough of Osk [2024] ESCA 3 at [2])" in lines


def test_word_has_no_style_that_it_does_not_define():
    with ZipFile(BytesIO(written("docx", assessment_of(), ("a", "b")))) as package:
        used = re.findall(r'Style w:val="(\w+)"', package.read("word/document.xml").decode())
        defined = re.findall(r'w:styleId="(\w+)"', package.read("word/styles.xml").decode())
    assert used and set(used) <= set(defined)


@pytest.mark.parametrize(
    ("title", "citation", "pinpoint", "cited"),
    [
        ("Quill v Osk", "[2024] ESCA 3", "at [7]", "Quill v Osk [2024] ESCA 3 at [7]"),
        ("R. v. Quill", "2024 ESC 3", "at para. 7", "R. v. Quill, 2024 ESC 3, at para. 7"),
        ("Quill v. Estmarch", "no. 12/24", "§ 7", "Quill v. Estmarch, no. 12/24, § 7"),
        ("Quill v. Osk", None, "slip op. at 4", "Quill v. Osk, slip op. at 4"),
        (None, None, None, "ferry.txt"),
    ],
)
def test_citations(title, citation, pinpoint, cited):
    assert make_report(brief_of(title=title, citation=citation)).cite(pinpoint) == cited


def test_a_copied_submission_cannot_pass_for_a_ruling():
    lines = clipboard_text(make_report(brief_of())).splitlines()
    assert f"“{PLEA}” Quill v Borough of Osk [2024] ESCA 3 at [2] (Submission)" in lines


@every_format
def test_a_format_can_be_sent_to_a_worker(format):
    form = load_format(format, "summarize")
    arguments = (brief_of(), judgment_of())
    assert pickle.loads(pickle.dumps(form)).fragment(*arguments) == form.fragment(*arguments)


def test_an_unknown_format_is_refused_with_the_choices():
    with pytest.raises(ComityError, match=", ".join(REPORT_FORMATS)):
        load_format("pdf", "summarize")


def test_a_web_page_is_titled_by_its_one_case():
    brief = brief_of(title="Quill & </title> v Osk")
    assert tree(written("html", brief)).findtext(".//title") == f"{brief.title} · Comity"
    assert tree(written("html", brief, brief)).findtext(".//title") == "Brief · Comity"


@pytest.mark.parametrize("format", ["docx", "html", "markdown", "csv"])
def test_a_result_names_any_method_but_the_default(format):
    assert "method" not in shown(format, written(format, brief_of()))
    assert "method random" in shown(format, written(format, brief_of(method="random")))
