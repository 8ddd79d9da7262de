import pytest

from comity.documents.formats import rtf
from comity.errors import InputError

HEAD = (
    r"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Times;}}{\info{\title Draft}}{\*\generator Writer;}"
    r"{\stylesheet{Normal;}{\s1\b heading 1;}{\*\cs2 Strong;}{\s2 Quote;}}{\header Page 3\par}"
)


def read(body):
    return rtf.read(f"{HEAD}{body}}}".encode("cp1252"), "case.rtf").blocks


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (r"{\listtext\pard\plain 17.\tab}\pard\ls1 A.\par B.", [("17.", "A."), (None, "B.")]),
        (r"{\pntext (a)\tab}{\*\pn\pnlvlbody{\pntxta )}}A.\par", [("(a)", "A.")]),
        (r"{\listtext\'b7\tab}A\par", [("•", "A")]),
        (r"\intbl 4.\cell A.\par B.\cell\row\pard C.", [("4.", "A."), (None, "B."), (None, "C.")]),
        (r"\intbl Okafor\cell Claimant\cell\row", [(None, "Okafor Claimant")]),
        (
            r"\intbl Rent\cell\itap2 4\nestcell B\nestcell{\*\nesttableprops\nestrow}\cell\row",
            [(None, "Rent 4 B")],
        ),
        (r"It {\shp{\*\shpinst{\shptxt Box\par}}}is.\par", [(None, "It is."), (None, "Box")]),
        (
            r"A{\super *{\footnote *\tab B}} C{\footnote{\chftn} D}",
            [(None, "A C"), ("*", "B"), ("1", "D")],
        ),
        (r"C:\\bin2 A", [(None, r"C:\bin2 A")]),
        (r"\ldblquote Caf\'e9\rdblquote\~\{1\}", [(None, "“Café” {1}")]),
        (r"Br\u269?ko {\uc2\u8212\'97\'97}\u-10179?\u-8704?", [(None, "Brčko —😀")]),
        (r"A {\v hidden }{\deleted old }new", [(None, "A new")]),
        (r"{\field{\*\fldinst SEQ level0}{\fldrslt 5}}. A", [(None, "5. A")]),
        (r"A{\pict\bin3 }}}} B", [(None, "A B")]),
        ("wra\r\npped\\line line", [(None, "wrapped line")]),
        (
            r"Late.{\super\chftn{\footnote\pard\chftn By a day.}} So?\par Next.",
            [(None, "Late. So?"), ("1", "By a day."), (None, "Next.")],
        ),
    ],
)
def test_text_and_labels_are_as_shown(body, expected):
    assert [(block.label, block.text) for block in read(body)] == expected


def test_styles_give_kinds_emphasis_and_indents():
    blocks = read(r"\s1{\b Facts}\par\pard The deed of lease provides:\par\s2\li720 Rent.\par")
    assert [(block.kind, block.emphasised, block.indent) for block in blocks] == [
        ("heading", True, 0),
        ("body", False, 0),
        ("quotation", False, 36),
    ]


@pytest.mark.parametrize(("body", "message"), [("{A", "cut short"), ("{" * 300, "nested more")])
def test_refusals_name_the_cause(body, message):
    with pytest.raises(InputError, match=f"case.rtf: .*{message}"):
        read(body)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_unescaped_accents_are_read(encoding):
    assert (
        rtf.read(r"{\rtf1 Zoë caf\'e9}".encode(encoding), "case.rtf").blocks[0].text == "Zoë café"
    )
