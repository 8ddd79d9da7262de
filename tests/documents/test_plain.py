import textwrap

import pytest
from judgment_texts import counting, find, numbered, numbers, prose, read_lines, unnumbered

from comity.documents.formats.plain import decode
from comity.documents.read import read_bytes, read_text

PARAGRAPHS = ["JUDGMENT", "The facts", *numbered(1, 6), "The lease", *numbered(7, 30)]


def texts(judgment):
    return [paragraph.text for paragraph in judgment.paragraphs]


def wrapped(paragraphs, width=70, between="\n\n", within="\n", indent=""):
    return between.join(
        within.join(textwrap.wrap(p, width, initial_indent=indent)) for p in paragraphs
    )


LAYOUTS = {
    "blank lines": "\n\n".join(PARAGRAPHS),
    "Windows line ends": "\r\n".join(PARAGRAPHS),
    "old Macintosh line ends": "\r".join(PARAGRAPHS),
    "wrapped": wrapped(PARAGRAPHS),
    "wrapped narrowly": wrapped(PARAGRAPHS, 45),
    "wrapped without blank lines": wrapped(PARAGRAPHS, between="\n"),
    "wrapped and indented": wrapped(PARAGRAPHS, between="\n", indent="     "),
    "double-spaced": wrapped(PARAGRAPHS, between="\n\n\n\n", within="\n\n"),
    "evenly double-spaced": wrapped(PARAGRAPHS, between="\n\n", within="\n\n"),
    "tabs and hard spaces": "\n".join(PARAGRAPHS).replace(". ", ".\t").replace("the ", "the\xa0"),
}


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_every_layout_reads_the_same(text):
    assert read_text(text) == read_lines(PARAGRAPHS)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_encoding_reads_the_same(encoding):
    text = "\n".join([*PARAGRAPHS, "31. Mme Téal’s “hives” cost £40 under § 7."])
    assert read_bytes(text.encode(encoding), "text") == read_text(text)


def test_one_sentence_a_line_keeps_its_paragraphs_numbers():
    judgment = read_text("\n".join(numbered(1, 6)).replace("e. ", "e.\n").replace("s. ", "s.\n"))
    assert numbers(judgment) == counting(1, 6)
    assert all(paragraph.number for paragraph in judgment.paragraphs)


@pytest.mark.parametrize(
    "lines",
    [
        ["He was charged under sec.", "302 of the Code."],
        ["The suit was brought by Smt.", "Ada Dare against the mill."],
        ["It is set out in Ex.", "P-3 at page 9."],
        ["The view of Teal and Dare JJ.", "was accepted below."],
        ["The power is given by sub section", "(2) of the Act."],
    ],
)
def test_a_false_line_end_is_mended(lines):
    paragraph = read_lines(unnumbered(9), lines, prose()).paragraphs[9]
    assert (paragraph.text, len(paragraph.sentences)) == (" ".join(lines), 1)


def test_lower_cased_lines_stay_apart():
    lines = [line.lower() for line in unnumbered(6)]
    assert texts(read_lines(lines)) == lines


def test_line_end_hyphens():
    text = (
        "The landlord, who had signed the agreement, said that the agree-\n"
        "ment was void, that the sub-lease was a sham and that the sub-\n"
        "lease was made in breach of a covenant which was wholly unam-\n"
        "biguous, as the pages at 12-\n13 of the survey show for the pre-\nand post-war years."
    )
    (mended,) = texts(read_text(text))
    for words in (
        "the agreement was void",
        "the sub-lease was made",
        "unambiguous",
        "12-13",
        "pre- and post",
    ):
        assert words in mended


def paged(head, foot, separator):
    lines = wrapped(PARAGRAPHS).split("\n")
    pages = [lines[at : at + 25] for at in range(0, len(lines), 25)]
    return separator.join(
        "\n".join([head.format(n), "", *page, "", foot.format(n), ""])
        for n, page in enumerate(pages, 1)
    )


@pytest.mark.parametrize(
    ("head", "foot", "separator"),
    [
        ("DARE v. MILL LTD", "{}", "\f"),
        ("{}   DARE v. MILL LTD", "", "\f"),
        ("Approved Judgment", "Page {} of 7", "\f"),
        ("DARE v. MILL LTD", "- {} -", "\n"),
        ("Page {}", "", "\n"),
    ],
)
def test_running_heads_go_and_pages_stay(head, foot, separator):
    judgment = read_text(paged(head, foot, separator))
    assert texts(judgment) == texts(read_lines(PARAGRAPHS))
    assert (judgment.paragraphs[2].page, judgment.paragraphs[-1].page_at(10**6)) == ("1", "7")


def test_a_sentence_that_crosses_a_page_with_a_footnote():
    body = wrapped(unnumbered(4))
    text = (
        f"{body}\n\nThe tenant relied on the survey of the roof and of the gutters,1 and\n\n"
        "1 The survey was made in May.\n\n1\n\fsaid that it was the end of the "
        f"matter.\n\n{body}\n\n2\n"
    )
    judgment = read_text(text)
    crossing = find(judgment, "relied on")
    assert crossing.text.endswith("gutters, and said that it was the end of the matter.")
    assert crossing.page_turns == ((crossing.text.index("said"), "2"),)
    assert find(judgment, "made in May").part == "footnote"


def test_line_numbers_are_not_paragraph_numbers():
    lines = wrapped(unnumbered(20), between="\n", indent="    ").split("\n")
    judgment = read_text("\n".join(f"{at % 28 + 1:>2}  {line}" for at, line in enumerate(lines)))
    assert texts(judgment) == unnumbered(20)


def test_star_pages():
    judgment = read_lines(prose(), "The roof *41 was sound.", "*42 See 2001 WL 7, at *3, on this.")
    assert [(p.text, p.page, p.page_turns) for p in judgment.paragraphs[1:]] == [
        ("The roof was sound.", "40", ((9, "41"),)),
        ("See 2001 WL 7, at *3, on this.", "42", ()),
    ]


def test_a_star_page_after_a_word_that_ends_in_at():
    judgment = read_lines(prose(), "The roof *41 was somewhat *42 less than *43 sound.")
    assert judgment.paragraphs[1].text == "The roof was somewhat less than sound."


def test_pages_marked_with_the_reporters_citation():
    lines = ["The roof was", "[904 F.3d 41]", "sound.", "[904 F.3d 42] It held.", "[904 F.3d 43]"]
    judgment = read_text("\n\n".join([prose(), *lines, "It fell."]), "case")
    assert [(p.text, p.page, p.page_turns) for p in judgment.paragraphs[1:]] == [
        ("The roof was sound.", "40", ((13, "41"),)),
        ("It held.", "42", ()),
        ("It fell.", "43", ()),
    ]


def test_parallel_citations_in_brackets_are_not_pages():
    cited = (
        "So held in Quill [92 Cal.Rptr.3d 7], Teal [92 Cal.Rptr.3d 9], Lusk [92 Cal.Rptr.3d 60]."
    )
    assert read_lines(prose(), cited).paragraphs[1].text == cited


def test_a_web_page_copied_as_text():
    judgment = read_lines(
        "Français English Home › Canada › 2020 SCC 3 Loading paragraph markers R. v. Dare",
        f"[1] {prose()} II. The Lease",
        f"[2] {prose(1)} Back to top ABOUT Contact Us",
    )
    assert texts(judgment) == ["R. v. Dare", prose(), "II. The Lease", prose(1)]


def test_pages_that_start_again_in_a_dissent():
    pages = [f"{wrapped(unnumbered(2))}\n\n{number}\n" for number in (1, 2, 3, 1, 2)]
    assert [p.page for p in read_text("\f".join(pages)).paragraphs[::2]] == [
        "1",
        "2",
        "3",
        "1",
        "2",
    ]


def test_markdown_headings():
    judgment = read_lines("## The lease", f"**1.** {prose()}", numbered(2, 3))
    assert judgment == read_lines("The lease", f"1. {prose()}", numbered(2, 3))


@pytest.mark.parametrize("odd", ["§§§ ¶¶ ——", "\u2002\u2009", "\ufffd\ufffd", "€ ™ ®"])
def test_valid_utf_8_is_never_taken_for_another_encoding(odd):
    text = f"It is so {odd * 20} " * 5
    assert decode(text.encode(), "text") == text


@pytest.mark.parametrize(("end", "figure"), [("on 15 October", "2031"), ("on heads 1 to", "14")])
def test_a_figure_that_ends_a_sentence_opens_no_paragraph(end, figure):
    lines = numbered(1, 6)
    lines[2] += f" The board heard the owner and the master at length, and gave its ruling {end}"
    lines.insert(3, f"{figure}. The owner appealed.")
    judgment = read_text("\n\n".join(lines), "case")
    assert len(judgment.paragraphs) == 6
    assert judgment.paragraphs[2].text.endswith(f"{end} {figure}. The owner appealed.")
