import io
import zipfile

import docx as python_docx
import pytest
from invented_files import docx
from timing import grows_linearly

from comity.documents.formats import markup, word
from comity.errors import InputError


def run(text, settings=""):
    return f'<w:r><w:rPr>{settings}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def para(content="Text.", settings=""):
    return f"<w:p><w:pPr>{settings}</w:pPr>{content if '<' in content else run(content)}</w:p>"


def item(number, depth=0, text="Text.", settings=""):
    return para(
        text, f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{number}"/></w:numPr>{settings}'
    )


def level(depth, template, numeral="decimal", start=1, extra=""):
    return (
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="{start}"/><w:numFmt w:val="{numeral}"/>'
        f'<w:lvlText w:val="{template}"/>{extra}</w:lvl>'
    )


def definition(identity, content):
    return f'<w:abstractNum w:abstractNumId="{identity}">{content}</w:abstractNum>'


def instance(number, identity, restarts=()):
    overrides = "".join(
        f'<w:lvlOverride w:ilvl="{depth}"><w:startOverride w:val="{start}"/></w:lvlOverride>'
        for depth, start in restarts
    )
    return f'<w:num w:numId="{number}"><w:abstractNumId w:val="{identity}"/>{overrides}</w:num>'


def style(identity, settings="", based_on="", font=""):
    return (
        f'<w:style w:type="paragraph" w:styleId="{identity}"><w:basedOn w:val="{based_on}"/>'
        f"<w:pPr>{settings}</w:pPr><w:rPr>{font}</w:rPr></w:style>"
    )


def styled(identity, text="Text.", settings=""):
    return para(text, f'<w:pStyle w:val="{identity}"/>{settings}')


def field(instruction, result=None):
    def edge(kind):
        return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'

    if "<" not in instruction:
        instruction = f"<w:r><w:instrText>{instruction}</w:instrText></w:r>"
    shown = "" if result is None else edge("separate") + run(result)
    return edge("begin") + instruction + shown + edge("end")


def row(*cells):
    return f"<w:tbl><w:tr>{''.join(f'<w:tc>{cell}</w:tc>' for cell in cells)}</w:tr></w:tbl>"


NUMBERING = "".join(
    [
        definition(
            1,
            level(0, "%1.")
            + level(1, "%1.%2", extra='<w:pStyle w:val="Sub"/>')
            + level(2, "(%3)", "lowerRoman"),
        ),
        definition(2, level(0, "[%1]", start=17) + level(1, "(%2)", "lowerLetter", start=26)),
        definition(3, level(0, "%1.", "upperRoman") + level(1, "%1.%2", extra="<w:isLgl/>")),
        definition(4, level(0, "%1") + level(1, "%2.", extra='<w:lvlRestart w:val="0"/>')),
        definition(5, level(0, "%1.", extra="<w:rPr><w:vanish/></w:rPr>") + level(1, "%1.%2")),
        definition(6, '<w:numStyleLink w:val="Court"/>'),
        definition(7, '<w:styleLink w:val="Court"/>' + level(0, "¶ %1")),
        definition(8, level(0, "o", "bullet")),
        *(instance(number, number) for number in range(1, 9)),
        instance(11, 1),
        instance(12, 1, [(0, 1), (1, 1)]),
        instance(13, 1, [(0, 40)]),
    ]
)
STYLES = "".join(
    [
        style("Main", '<w:numPr><w:numId w:val="1"/></w:numPr>'),
        style("Approved", based_on="Main"),
        style("Sub", based_on="Main"),
        style("Loop", based_on="Loop"),
        style("Quote", '<w:ind w:left="1440"/>'),
        style("Heading1", '<w:outlineLvl w:val="0"/>', font="<w:b/><w:caps/>"),
        style("TOC1"),
    ]
)
TYPED_MARK = '<w:footnoteReference w:id="1" w:customMarkFollows="1"/>'
HIDDEN, DELETED = "<w:rPr><w:vanish/></w:rPr>", "<w:rPr><w:del/></w:rPr>"


def read(*body, **parts):
    data = docx("".join(body), numbering=NUMBERING, styles=STYLES, **parts)
    return word.read(data, "case.docx").blocks


@pytest.mark.parametrize(
    ("body", "labels"),
    [
        # Lower levels start again under each higher one.
        (
            [item(1), item(1, 1), item(1, 2), item(1, 2), item(1), item(1, 1)],
            "1. 1.1 (i) (ii) 2. 2.1",
        ),
        ([item(2), item(2, 1), item(2, 1), item(2)], "[17] (z) (aa) [18]"),
        ([item(3), item(3), item(3, 1)], "I. II. 2.1"),
        # A level that never restarts, as under numbered headings.
        ([item(4), item(4, 1), item(4), item(4, 1)], "1 1. 2 2."),
        # Lists with one definition count on, unless they say that they restart.
        ([item(1), item(11), item(1)], "1. 2. 3."),
        ([item(1), item(1), item(12), item(12), item(13)], "1. 2. 1. 2. 40."),
        # A list made to restart sub-items does not later restart the paragraphs.
        ([item(1), item(1), item(12, 1), item(12)], "1. 2. 2.1 3."),
        ([item(1), item(2), item(1)], "1. [17] 2."),
        ([item(1, 1), item(1)], "1.1 2."),
        # Numbers from styles, and a paragraph that opts out.
        ([styled("Main"), styled("Approved"), styled("Sub"), styled("Loop")], "1. 2. 2.1 -"),
        (
            [styled("Main"), styled("Main", settings='<w:numPr><w:numId w:val="0"/></w:numPr>')],
            "1. -",
        ),
        # Hidden and empty paragraphs count; deleted ones do not.
        ([item(5), item(5), item(5, 1)], "- - 2.1"),
        ([item(1, 0, "", HIDDEN), item(1, 0, "", HIDDEN), item(1, 1)], "2.1"),
        ([item(1), item(1, 0, ""), para(), item(1)], "1. - 3."),
        ([item(1), item(1, 0, "", DELETED), item(1)], "1. 2."),
        ([item(6), item(8), item(99)], "¶_1 • -"),
        # A number in a cell of its own.
        ([row(item(1, 0, ""), para()), row(para("2."), para() + para())], "1. 2. -"),
    ],
)
def test_labels_are_those_that_word_shows(body, labels):
    assert [(block.label or "-").replace(" ", "_") for block in read(*body)] == labels.split()


@pytest.mark.parametrize(
    ("content", "text"),
    [
        (run("In ") + f"<w:smartTag>{run('Eastmere')}</w:smartTag>", "In Eastmere"),
        (f"<w:sdt><w:sdtContent>{run('Ms Okafor')}</w:sdtContent></w:sdt>", "Ms Okafor"),
        (
            run("A") + "<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr>"
            f"<w:sdtContent>{run('Click here')}</w:sdtContent></w:sdt>",
            "A",
        ),
        (f"<w:del>{run('dismissed')}</w:del><w:ins>{run('allowed')}</w:ins>", "allowed"),
        (f"<w:moveFrom>{run('A')}</w:moveFrom><w:moveTo>{run('B')}</w:moveTo>", "B"),
        (run("Shown") + run(" hidden", "<w:vanish/>"), "Shown"),
        (run("Lord reed", "<w:caps/>"), "LORD REED"),
        ("<w:r><w:t>P1</w:t><w:noBreakHyphen/><w:t>1</w:t><w:tab/><w:t>ap</w:t>"
         "<w:softHyphen/><w:t>plies</w:t><w:br/><w:t>here</w:t></w:r>", "P1-1 applies here"),
        (field("REF intro \\h", "12") + run(" above"), "12 above"),
        (field("SEQ level0 \\*arabic", "17") + run(".\xa0\xa0Text"), "17. Text"),
        (f'<w:fldSimple w:instr="SEQ level0">{run("4")}</w:fldSimple>' + run(". Text"), "4. Text"),
        # A field inside another's instruction shows nothing.
        (field(field("SEQ level0", "1"), "1") + run(". Text"), "1. Text"),
    ],
)  # fmt: skip
def test_text_is_what_word_shows(content, text):
    assert [block.text for block in read(para(content))] == [text]


@pytest.mark.parametrize(
    ("instructions", "shown"),
    [
        (["SEQ p", "SEQ p", "SEQ q \\* roman", "SEQ p \\r 9", "SEQ p \\c"], "1 2 i 9 9"),
        (["AUTONUM", "AUTONUM \\s)", "AUTONUMLGL \\e"], "1. 2) 1"),
        (["LISTNUM LegalDefault \\s 3", "LISTNUM LegalDefault \\l 2", "LISTNUM"], "3. 3.1. 3.2."),
    ],
)
def test_fields_that_store_no_result_are_counted(instructions, shown):
    assert [block.text for block in read(*(para(field(i)) for i in instructions))] == shown.split()


def test_footnotes_follow_the_paragraph_that_cites_them():
    def cite(kind, identity):
        return f'<w:r><w:{kind}Reference w:id="{identity}"/></w:r>'

    blocks = read(
        para(run("It was late.") + cite("footnote", 7) + run(" It was void.")),
        para(run("So held.") + cite("endnote", 7)),
        footnotes=f'<w:footnote w:id="0">{para("Separator")}</w:footnote>'
        f'<w:footnote w:id="7">{para("By a day.")}{para("Or two.")}</w:footnote>',
        endnotes=f'<w:endnote w:id="7">{para("See below.")}</w:endnote>',
    )
    assert [(block.kind, block.label, block.text) for block in blocks] == [
        ("body", None, "It was late. It was void."),
        ("footnote", "1", "By a day."),
        ("footnote", None, "Or two."),
        ("body", None, "So held."),
        ("footnote", "i", "See below."),
    ]


def test_a_typed_mark_is_only_the_notes_label():
    mark = f"<w:r>{TYPED_MARK}<w:t>†</w:t></w:r>"
    note = f'<w:footnote w:id="1">{para("† By a day.")}</w:footnote>'
    blocks = read(para(run("Late.") + mark), footnotes=note)
    assert [(block.label, block.text) for block in blocks] == [(None, "Late."), ("†", "By a day.")]


@pytest.mark.parametrize(
    "make",
    [
        lambda size: row(item(1, 0, "") * size),
        lambda size: para(f"<w:r>{TYPED_MARK * size}</w:r>"),
    ],
)
def test_time_grows_with_the_size_of_a_cell_or_a_run(make):
    assert grows_linearly(read, make, 600)


def test_a_text_box_is_read_once():
    box = f"<w:txbxContent>{para('Approved Judgment')}</w:txbxContent>"
    choice = f"<mc:Choice><w:drawing>{box}</w:drawing></mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    blocks = read(
        para(run("Before") + f"<w:r><mc:AlternateContent>{choice}</mc:AlternateContent></w:r>")
    )
    assert [block.text for block in blocks] == ["Before", "Approved Judgment"]


def test_a_deleted_paragraph_mark_joins_two_paragraphs():
    assert [block.text for block in read(para("It was ", DELETED), para("late."))] == [
        "It was late."
    ]


def test_styles_give_headings_and_quotations_and_hide_the_contents_table():
    blocks = read(
        styled("TOC1", "The facts 2"),
        styled("Heading1", "The facts"),
        para("The deed, which was never registered, provides:"),
        styled("Quote", "Rent is due."),
        row(para("Okafor"), para("Claimant")),
    )
    assert [(b.text[:15], b.kind, b.emphasised, b.indent) for b in blocks] == [
        ("THE FACTS", "heading", True, 0),
        ("The deed, which", "body", False, 0),
        ("Rent is due.", "quotation", False, 72),
        ("Okafor Claimant", "body", False, 0),
    ]


def test_a_heading_style_that_holds_prose_is_body():
    text = "The tenant says that the notice was served a day late and is therefore of no effect."
    assert {block.kind for block in read(styled("Heading1", text) * 3)} == {"body"}


def test_a_file_from_another_writer_reads():
    document, file = python_docx.Document(), io.BytesIO()
    document.add_heading("Reasons")
    for text in ("First.", "Second."):
        document.add_paragraph(text, style="List Number")
    document.save(file)
    assert [(b.kind, b.label, b.text) for b in word.read(file.getvalue(), "case.docx").blocks] == [
        ("heading", None, "Reasons"),
        ("body", "1.", "First."),
        ("body", "2.", "Second."),
    ]


def test_an_embedded_document_is_reported():
    assert "embedded" in word.read(docx(para() + "<w:altChunk/>"), "case.docx").warnings[0]


def zipped(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (docx(para())[:-30], "damaged"),
        (zipped("notes.txt", "Text."), "not a Word document"),
        (zipped("word/document.xml", "<w:document>"), "damaged"),
        (docx("<w:sdt>" * 300 + "</w:sdt>" * 300), "nested more than 256"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(data, message):
    with pytest.raises(InputError, match=f"case.docx: .*{message}"):
        word.read(data, "case.docx")


def test_the_deepest_nesting_allowed_is_read():
    content = "<w:smartTag>" * 245 + run("Deep.") + "</w:smartTag>" * 245
    assert read(para(content))[0].text == "Deep."


def test_an_archive_is_not_unpacked_past_the_limit(monkeypatch):
    monkeypatch.setattr(markup, "MAX_BYTES", 1_000_000)
    with pytest.raises(InputError, match="more than 1,000,000 bytes of markup"):
        word.read(docx(para("a" * 2_000_000)), "case.docx")


def test_a_small_archive_of_countless_tags_is_refused():
    with pytest.raises(InputError, match="more than 5,000,000 tags"):
        word.read(docx("<p/>" * 5_000_001), "case.docx")
