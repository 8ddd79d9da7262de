"""Each format gives the words that its own program shows."""

import subprocess
import sys

import pytest
from invented_files import docx, odt
from timing import grows_linearly

from comity.documents.formats.flow import STRUCK, TRACKED, UNREAD_FORMULA
from comity.documents.read import read_draft
from comity.documents.sentences import split_sentences

WORD_STYLES = (
    '<w:style w:styleId="Old"><w:rPr><w:strike/></w:rPr></w:style>'
    '<w:style w:styleId="Older"><w:basedOn w:val="Old"/></w:style>'
)
ODT_STYLES = "".join(
    f'<style:style style:name="{name}" style:family="text">'
    f"<style:text-properties {setting}/></style:style>"
    for name, setting in {
        "old": 'style:text-line-through-style="solid"',
        "up": 'style:text-position="super 58%"',
        "symbol": 'fo:font-family="Symbol"',
        "hidden": 'text:display="none"',
    }.items()
)
RTF_FONTS = (
    r"{\fonttbl{\f0\fcharset0 Times;}{\f1\fcharset238{\*\panose 02}Times CE;}"
    r"{\f2\fcharset2 Symbol;}{\f3\fcharset128 Mincho;}{\f4\fcharset2 WP TypographicSymbols;}}"
)
MATHML = "<math><mn>33</mn><mfrac><mn>1</mn><mn>3</mn></mfrac></math>"


def word(*runs, style=""):
    content = "".join(item if item.startswith("<") else run(item) for item in runs)
    settings = f'<w:pPr><w:pStyle w:val="{style}"/></w:pPr>'
    return docx(f"<w:p>{settings}{content}</w:p>", styles=WORD_STYLES)


def run(text, settings=""):
    return f"<w:r><w:rPr>{settings}</w:rPr><w:t>{text}</w:t></w:r>"


def sym(font, code):
    return f'<w:r><w:sym w:font="{font}" w:char="{code}"/></w:r>'


def field(instruction, form=""):
    return (
        f'<w:r><w:fldChar w:fldCharType="begin"><w:ffData>{form}</w:ffData></w:fldChar></w:r>'
        f"<w:r><w:instrText>{instruction}</w:instrText></w:r>"
        '<w:r><w:fldChar w:fldCharType="end"/></w:r>'
    )


def math(tag, **parts):
    inside = "".join(
        f"<m:{name}>{part if '<' in part else f'<m:r><m:t>{part}</m:t></m:r>'}</m:{name}>"
        for name, part in parts.items()
    )
    return f"<m:{tag}>{inside}</m:{tag}>"


def equation(content):
    return f"<m:oMath>{content}</m:oMath>"


def rtf(body):
    return rf"{{\rtf1\ansi\deff0{RTF_FONTS} {body}}}".encode()


def html(body, sheet=""):
    return f"<style>{sheet}</style><p>{body}".encode()


def writer(content, before=""):
    return odt(f"{before}<text:p>{content}</text:p>", ODT_STYLES)


def span(style, text):
    return f'<text:span text:style-name="{style}">{text}</text:span>'


def shown(data):
    draft = read_draft(data, "case")
    return " ¶ ".join(block.text for block in draft.blocks), draft.warnings


def cases(name, values):
    return pytest.mark.parametrize(name, values, ids=range(len(values)))


@cases(
    "data",
    [
        html("It is <s>dismissed</s> <u>allowed</u>."),
        html("It is<strike> <b>dismissed</b> </strike>allowed <s>with costs</s>."),
        html('It is <span style="TEXT-DECORATION: red line-through">dismissed</span> allowed.'),
        html(
            "It is <i>dismissed</i> allowed.", "/* old */ p > i {text-decoration-line:line-through}"
        ),
        html(
            "It is <b id=a class=x>dismissed</b> <b class=x>allowed</b>.",
            "#a {text-decoration: line-through} .x {text-decoration: none}"
            ".other .x, a:no-such {text-decoration: line-through}",
        ),
        html("It is <s>dismissed</s> <s style='text-decoration: none'>allowed</s>."),
        html("<pre>It is <s>dismissed</s> allowed.</pre>"),
        html("<ol><li><s>It is dismissed.</s></ol>It is allowed."),
        word("It is ", run("dismissed", "<w:strike/>"), " allowed."),
        word("It is ", run("dismissed", "<w:dstrike/>"), run("allowed.", '<w:strike w:val="0"/>')),
        word("It is ", run("dismissed ", '<w:rStyle w:val="Older"/>'), "allowed."),
        word("No. ", run("It is allowed.", '<w:strike w:val="false"/>'), style="Old"),
        word("No. ", run("It is allowed.", '<w:rStyle w:val="Old"/>'), style="Older"),
        rtf(r"It is {\strike dismissed} allowed."),
        rtf(r"It is \striked1 dismissed \striked0 al\strike xx\plain lowed."),
        writer(f"It is {span('old', 'dismissed')} allowed.{span('hidden', 'Draft')}"),
    ],
)
def test_struck_out_text_is_left_out(data):
    assert shown(data) == ("It is allowed.", [STRUCK])
    assert read_draft(data, "case").blocks[0].label is None


@cases(
    "data",
    [
        word("It is ", f"<w:del>{run('dismissed')}</w:del>", "allowed."),
        word("It is ", f"<w:ins>{run('allowed.')}</w:ins>"),
        rtf(r"It is {\deleted dismissed.\par It is }allowed."),
        rtf(r"It is {\revised allowed}."),
        html("It is <del>dismissed</del> <ins>allowed</ins>."),
        writer(
            'It is <text:change-start text:change-id="a"/>dismissed'
            '<text:change-end text:change-id="a"/>allowed.',
            '<text:tracked-changes><text:changed-region text:id="a"><text:deletion/>'
            "</text:changed-region></text:tracked-changes>",
        ),
        writer(
            "It is <text:change/>allowed.",
            "<text:tracked-changes><text:changed-region><text:deletion><text:p>dismissed</text:p>"
            "</text:deletion></text:changed-region></text:tracked-changes>",
        ),
    ],
)
def test_tracked_changes_are_accepted_and_said(data):
    text, warnings = shown(data)
    assert (text, warnings[0]) == ("It is allowed.", TRACKED)


RAISED = '<w:vertAlign w:val="superscript"/>'
CHOICES = '<w:listEntry w:val="dismissed"/><w:listEntry w:val="allowed"/>'
RTF_CHOICES = (
    r"It is {\field{\*\fldinst FORMDROPDOWN {\*\formfield{\fftype2%s"
    r"{\*\ffl dismissed}{\*\ffl allowed}}}}{\fldrslt}}."
)
SHOWN = {
    "$500¹² is due": [
        word("$500", run("1", RAISED), run("2", RAISED), " is due"),
        word("$500", run("12", '<w:position w:val="6"/>'), " is due"),
        rtf(r"$500{\super 12} is due"),
        rtf(r"$500\up6 12\up0  is due"),
        html("$500<sup>12</sup> is due"),
        html("$500<span class=n>12</span> is due", ".n {vertical-align: super}"),
        writer(f"$500{span('up', '12')} is due"),
    ],
    "1 On the 4th": [word(run("1", RAISED), " On the 4", run("th", RAISED))],
    "All of 2019": [word(run("All of ", RAISED), run("2019", RAISED))],
    "2¹/₂ of CO2": [html("2<sup>1</sup>/<sub>2</sub> of CO<sub>2</sub>")],
    "33 1/3% of it": [
        word("33", equation(math("f", num="1", den="3")), "% of it"),
        word("33", field(r"EQ \f(1,3)"), "% of it"),
        rtf(r"33{\mmath{\*\moMath{\mf{\mnum{\i{\mr 1}}}{\mden{\mr 3}}}}{\mmathPict x}}% of it"),
        rtf(r"33{\field{\*\fldinst EQ \\f(1,3)}{\fldrslt}}% of it"),
        html(f"{MATHML}% of it"),
        odt(
            '<text:p><draw:frame><draw:object href="./F"/></draw:frame>% of it</text:p>',
            **{"F/content.xml": MATHML},
        ),
    ],
    "(a+b)/(√2)": [
        word(equation(math("f", num="a+b", den=math("rad", e="2")))),
        word(field(r"EQ \f(a+b,\r(,2))")),
        html("<math><mfrac><mi>a+b</mi><msqrt><mn>2</mn></msqrt></mfrac></math>"),
    ],
    "(1+r)^n": [word(equation(math("sSup", e=math("d", e="1+r"), sup="n")))],
    "10⁻³": [word(equation(math("sSup", e="10", sup="-3")))],
    "5 µg": [
        word("5 ", sym("Symbol", "F06D"), "g"),
        word("5 ", run("m", '<w:rFonts w:ascii="Symbol"/>'), "g"),
        word("5 ", run("\uf06d", '<w:rFonts w:ascii="Symbol"/><w:caps/>'), "g"),
        word("5 ", run("µg", '<w:rFonts w:ascii="Segoe UI Symbol"/>')),
        word("5 ", field(r'SYMBOL 109 \f "Symbol"'), "g"),
        rtf(r"5 {\f2 m}g"),
        rtf(r"5 {\f2\u-3987\'6d}g"),
        rtf(r'5 {\field{\*\fldinst SYMBOL 109 \\f "Symbol" \\s 12}{\fldrslt\f2}}g'),
        html("5 <font face=Symbol>m</font>g"),
        html("5 <span style='font-family:\"Symbol\",serif'>m</span>g"),
        writer(f"5 {span('symbol', 'm')}g"),
    ],
    "“§ 4”": [
        word(run("A' ", '<w:rFonts w:ascii="WP TypographicSymbols"/>'), "4”"),
        word("“", sym("WP TypographicSymbols", "0027"), " 4”"),
        word("“", sym("Times New Roman", "00A7"), " 4”"),
        rtf(r"{\f4 A'} 4{\f4 @}"),
    ],
    "☑ Yes ☐ No": [word(sym("Wingdings", "F0FE"), " Yes ", sym("Wingdings", "F06F"), " No")],
    "☒ Yes": [
        word(field("FORMCHECKBOX", "<w:checkBox><w:checked/></w:checkBox>"), " Yes"),
        rtf(r"{\field{\*\fldinst FORMCHECKBOX{\*\formfield{\fftype1\ffres1}}}{\fldrslt}} Yes"),
        html("<input type=checkbox checked> Yes"),
    ],
    "It is allowed.": [
        word("It is ", field("", f'<w:ddList><w:result w:val="1"/>{CHOICES}</w:ddList>'), "."),
        word("It is ", field("", f'<w:ddList><w:default w:val="1"/>{CHOICES}</w:ddList>'), "."),
        rtf(RTF_CHOICES % r"\ffres1"),
        rtf(RTF_CHOICES % r"\ffres25\ffdefres1"),
        html("It is <select><option>dismissed<option selected>allowed</select>."),
        html("It is <input value=allowed><input type=hidden value=x>."),
        writer(
            'It is <field:fieldmark><field:param field:name="Dropdown_Selected" field:value="1"/>'
            '<field:param field:name="Dropdown_ListEntry" field:value="dismissed"/>'
            '<field:param field:name="Dropdown_ListEntry" field:value="allowed"/>'
            "</field:fieldmark>."
        ),
        rtf(r"It is\page allowed."),
    ],
    "REASONS ¶ 1. It is late.": [
        rtf(r"REASONS\page 1. It is late."),
        word("REASONS", '<w:r><w:br w:type="page"/></w:r>', "1. It is late."),
    ],
    "Kudła, 表, £": [rtf(r"{\f1 Kud\'b3a}, \f3\'95\'5c\plain , \'a3")],
    "Roe’s — late": [
        rtf(r"Roe\u8217\rquote s \u8212\emdash  late"),
        rtf("Roe\\u8217\r\n?s {\\uc0\\u8212} late"),
        html("Roe&#146;s &#151; late"),
        "Roe\x92s \x97 late".encode(),
        word("Roe\x92s \x97 late"),
        "Roe’s — late".encode().decode("cp1252").encode(),
        html("Roe’s — late".encode().decode("latin-1")),
    ],
    "The CAFÉ’S “Åland” menu… à la SÃO": [
        "The CAFÉ\x92S \x93Åland\x94 menu\x85 à la SÃO".encode(),
        "The CAFÉ’S “Åland” menu… à la SÃO".encode(),
    ],
}


@cases(("text", "data"), [(text, data) for text, files in SHOWN.items() for data in files])
def test_text_is_what_the_program_shows(text, data):
    assert shown(data) == (text, [])


@cases(
    "data",
    [
        word("It is ", '<w:r><w:object><w:o ProgID="Equation.3"/></w:object></w:r>'),
        rtf(r"It is {\object{\*\objclass Equation.3}{\*\objdata 01}}"),
    ],
)
def test_a_formula_that_cannot_be_read_is_marked(data):
    assert shown(data) == ("It is [formula]", [UNREAD_FORMULA])


def test_a_raised_mark_of_a_note_ends_its_sentence():
    text = "It was due in 2019.¹² Nobody paid."
    assert [text[a:b] for a, b in split_sentences(text)] == ["It was due in 2019.", "Nobody paid."]


def test_rtf_and_html_do_not_wait_for_lxml():
    code = "from comity.documents.formats import html, rtf; import sys; print(*sys.modules)"
    assert b"lxml" not in subprocess.check_output([sys.executable, "-c", code])


def test_endnotes_are_counted_apart_from_footnotes():
    blocks = read_draft(rtf(r"\aftnnrlc A{\footnote B}{\*\footnote\ftnalt C\par D}"), "case").blocks
    assert [(b.label, b.text) for b in blocks] == [(None, "A"), ("1", "B"), ("i", "C"), (None, "D")]


@cases(
    "make",
    [
        lambda size: rtf(r"a{\strike b}\u233?\'e9" * size),
        lambda size: html("a <s>b</s><sup>1</sup>" * size, "s {font-weight: bold}"),
        lambda size: writer(f"a {span('old', 'b')}" * size),
        lambda size: ("It wasnâ€™t. " * size).encode(),
    ],
)
def test_time_grows_with_length(make):
    assert grows_linearly(shown, make, 200)
