import pytest

from comity.documents.formats import html
from comity.documents.judgment import Opinion

TEXT = "The harbour board served its notice a day late, and the tenant is entitled to stay."


def read(page):
    return html.read(page.encode(), "case.html")


def outline(page):
    return [
        f"{block.label} | {block.text}" if block.label else block.text
        for block in read(page).blocks
    ]


@pytest.mark.parametrize(
    "page",
    [
        # BAILII: nothing but words sets the head and foot apart.
        "<table><tr><td>[Home] [Databases]<h1>Eastmere Decisions</h1><tr><td>You are here: BAILII"
        "</table><p>[New search] [Help]<hr><p>{}<hr><small><b>BAILII:</b> Copyright Policy</small>",
        "<body><h1>Court</h1><!--make_database header end--><p>{}</p><hr>AustLII: Copyright Policy",
        '<div>Cited by 4</div><div class="documentcontent"><p>{}</p></div><p>What is CanLII</p>',
        '<nav>Home</nav><div id="opinion-content"><p>{}</p></div><div class="sidebar">Donate</div>',
        '<div role="banner">Site</div><p>{}</p><p hidden>Wait</p><footer>Terms</footer>',
        '<script>let a</script><form><p>{}</p><input value="Go"><button>Print</button></form>',
        '<div title="header"><p>Roe</div><div id="Table of Contents1"><p>Facts 2</div><p>{}',
        # A tag left open must not take the judgment with it.
        '<div class="menu"><p>{}',
        "<html><body></body></html><p>{}</p>",
    ],
)
def test_site_chrome_is_left_out(page):
    assert outline(page.format(TEXT)) == [TEXT]


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        (
            '<ol><li value="17."><a name="para17">A.</a></li><li>B.</li></ol>',
            ["17. | A.", "18. | B."],
        ),
        (
            "<ol start=4><li><p>A:<ol type=i><li>b<li>c</ol><li>D.</ol>",
            ["4. | A:", "i. | b", "ii. | c", "5. | D."],
        ),
        ("<ol><li></li><li>A.</li></ol><ul><li>B</ul>", ["2. | A.", "• | B"]),
        ('<ol><li style="list-style: none">[9] A.</li></ol>', ["[9] A."]),
        ('<div><span class="num">3</span><p>A.</p></div>', ["3 | A."]),
        ("<table><tr><td>[4]</td><td><p>A.</p><p>B.</p></td></tr></table>", ["[4] | A.", "B."]),
        ("<table><tr><td><ol start=4><li></ol><td>A.</table>", ["4. | A."]),
        ("<p>A.<br>2<!-- a comment -->. B.<template>C</template>", ["A.", "2. B."]),
        ("<p>[<a name=par5>5</a>]<span>&nbsp; &nbsp;</span>A.</p>", ["[5] A."]),
        ("A.<br><br>B<br>c.<br>2. D.", ["A.", "B c.", "2. D."]),
        ("<p>OKAFOR.<br>v.<br>BOARD</p>", ["OKAFOR. v. BOARD"]),
        (
            "<p>An area of 50 m<sup>2</sup> on the 4<sup>th</sup>.<sup>[9]</sup></p>",
            ["An area of 50 m² on the 4th."],
        ),
        ("<p>The <i>ﬁrst</i> no&shy;tice</p>", ["The first notice"]),
    ],
)
def test_paragraphs_and_labels_are_as_a_browser_shows_them(page, expected):
    assert outline(page) == expected


@pytest.mark.parametrize(
    ("mark", "note"),
    [
        (
            '<a href="#_ftn1" name="_ftnref1">[1]</a>',
            '<div><p><a href="#_ftnref1" name="_ftn1">[1]</a> {}</p></div>',
        ),
        (
            '<a name="back1" href="#note1">[1]</a>',
            '<p><a name="note1">Note 1</a> {} <a href="#back1">[Back]</a></p>',
        ),
        ('<sup><a name="fnB1" href="#fn1">[1]</a></sup>', '<p><a name="fn1"></a>[1] {}</p>'),
        (
            '<a href="#1FN" name="1CASE"><b>[FN1]</b></a>',
            '<b>Footnotes</b><br><a name="1FN" href="#1CASE">Footnote 1:</a> {}<br>',
        ),
        (
            '<a href="#fn1" id="r1">1</a>',
            '<footer><div id="fn1"><a href="#r1">1</a><p>{}</p></div></footer>',
        ),
        ("<footnotemark>1</footnotemark>", '<footnote label="1"><p>{}</p></footnote>'),
        (
            '<a href="#Ftn_1" id="Ftn_1_1"><sup>[note: 1]</sup></a>',
            '<p><sup><a href="#Ftn_1_1" id="Ftn_1">[note: 1]</a></sup>{}</p>',
        ),
        ("<sup>[1]</sup>", "<h2>NOTES</h2><p>[1] {}</p>"),
    ],
)
def test_a_footnote_follows_its_paragraph_and_leaves_no_mark(mark, note):
    blocks = read(f"<p>It was late.{mark} So?</p><p>{TEXT}</p>{note.format('By a day.')}").blocks
    assert [(block.kind, block.label, block.text) for block in blocks] == [
        ("body", None, "It was late. So?"),
        ("footnote", "1", "By a day."),
        ("body", None, TEXT),
    ]


def test_a_link_to_a_paragraph_is_no_footnote():
    page = '<p>See <a href="#para9">[9]</a> below.</p><p><a name="para9">[9]</a> Here.</p>'
    assert outline(page) == ["See [9] below.", "[9] Here."]


def test_an_opinion_after_the_notes_is_not_taken_into_the_last():
    page = '<p>A.<a href="#fn1">1</a></p><p><a name="fn1">1</a> Note.</p>' + f"<p>{TEXT}</p>" * 20
    assert [block.kind for block in read(page).blocks].count("footnote") == 1


@pytest.mark.parametrize(
    "mark", ['<span class="star-pagination">*12</span>', "<page-number>*12</page-number>", "[*12]"]
)
def test_star_pages_become_pages(mark):
    blocks = read(f"<p>First.</p><p>It was {mark} late.</p><p>Last.</p>").blocks
    assert [(block.text, block.page, block.page_turns) for block in blocks] == [
        ("First.", "11", ()),
        ("It was late.", "11", ((7, "12"),)),
        ("Last.", "12", ()),
    ]


def test_markup_and_stylesheets_give_kinds_and_indents():
    blocks = read(
        "<style>p.s1 { margin-left: 0.5in } .s2 { font-weight: bold }</style><h2>Facts</h2>"
        f"<p>{TEXT}</p><blockquote>Quoted.</blockquote>"
        '<p class="s1"><span class="s2">Rent</span></p>'
    ).blocks
    assert [(block.kind, block.indent, block.emphasised) for block in blocks] == [
        ("heading", 0, False),
        ("body", 0, False),
        ("quotation", 30, False),
        ("body", 36, True),
    ]


def test_declared_opinions_and_headnotes_are_marked():
    blocks = read(
        '<headnotes>Leases.</headnotes><opinion type="majority"><p>Affirmed.</p></opinion>'
        '<opinion type="dissent"><author>Vale, J.</author><p>No.</p></opinion>'
    ).blocks
    assert [block.marked_part or block.opens for block in blocks] == [
        "headnote",
        Opinion(None, "majority"),
        Opinion("Vale, J.", "dissent"),
        None,
    ]


LINES = [
    "The harbour board served its notice a day late, and the",
    "tenant says that she is therefore entitled to stay in the",
    "boathouse until the end of the year, whatever the board",
    "may since have done.",
]


@pytest.mark.parametrize(
    "page",
    [
        "<pre>" + "\n".join(LINES) + "</pre>",
        "".join(f"<p>{line}</p>" for line in LINES),
        "<div><pre class=inline>{}\n{}\n</pre><a>{}</a><pre>\n{}</pre></div>".format(*LINES),
    ],
)
def test_text_that_was_wrapped_by_hand_is_rejoined(page):
    assert outline(page) == [" ".join(LINES)]


@pytest.mark.parametrize(
    ("title", "citation", "date"),
    [
        ("Okafor v Board [2031] EWHC 7 (Ch) (4th March, 2031)", "[2031] EWHC 7 (Ch)", "2031-03-04"),
        (
            "Okafor v Board [2031] HCA 7; (2031) 1 CLR 2 (4 March 2031)",
            "[2031] HCA 7",
            "2031-03-04",
        ),
        ("2031 SCC 7 (CanLII) | Okafor v Board | CanLII", "2031 SCC 7", None),
        ("Okafor v Board (2031 NY Slip Op 50007(U))", "2031 NY Slip Op 50007(U)", None),
    ],
)
def test_particulars_come_from_the_title(title, citation, date):
    draft = read(f"<title>{title}</title><p>{TEXT}</p>")
    assert (draft.title, draft.citation, draft.date) == ("Okafor v Board", citation, date)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_encoding_does_not_matter(encoding):
    text = f"“{TEXT}” – at the café, § 4."
    page = f'<meta charset="iso-8859-1"><p>{text}</p>'.encode(encoding)
    assert html.read(page, "case.html").blocks[0].text == text


def test_tags_left_open_lose_no_text():
    assert len(read(f"<div><font>{TEXT}" * 900).blocks) == 900


def test_nesting_past_a_browsers_limit_is_flattened():
    assert outline("<div>" * 3000 + TEXT) == [TEXT]


@pytest.mark.parametrize(
    ("head", "encoding"),
    [
        ('<meta charset="iso-8859-2">', "iso-8859-2"),
        (
            " " * 2000 + '<meta http-equiv=content-type content="text/html;charset=cp1250">',
            "cp1250",
        ),
        ('<?xml version="1.0" encoding="iso-8859-2"?>', "iso-8859-2"),
        ('<meta charset="iso-8859-2">', "utf-8"),
        ("", "utf-16-le"),
    ],
    ids=range(5),
)
def test_the_declared_encoding_is_used(head, encoding):
    page = f"{head}<p>Mr Kudła appeals.".encode(encoding)
    assert html.read(page, "case.html").blocks[0].text == "Mr Kudła appeals."


def test_a_page_that_is_not_the_utf8_it_declares_loses_nothing():
    page = f"<meta charset=utf-8><p>{TEXT} It cost £5.".encode("cp1252")
    assert html.read(page, "case.html").blocks[0].text.endswith("£5.")


@pytest.mark.parametrize(
    "page",
    [
        "<html><title>Okafor</title><content><div><p>{}</p></div></content></html>",
        "<html><head><title>Okafor</title><p>{}",
        '<html xmlns="http://www.w3.org/1999/xhtml"><head><title/><script/></head><p>{}</p>',
        "<style>.old {{ display: none }}</style><p class=old>Draft</p><p>{}",
    ],
)
def test_the_tree_is_a_browsers(page):
    assert outline(page.format(TEXT)) == [TEXT]
