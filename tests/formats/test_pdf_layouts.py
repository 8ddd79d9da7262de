"""Whole invented judgments, typeset as different courts do, must read back as they were written."""

import re
from random import Random

import pytest
from invented_files import FOOT, HEIGHT, LEFT, RIGHT, TOP, House, Para, prose, write

from comity.documents.formats import pdf

HOUSES = {
    "England": (House(justified=True), "{}."),
    "UK Supreme Court": (House(labels="tabbed", size=13, leading=15, justified=True), "{}."),
    "Australia": (
        House(labels="margin", first_line=36, justified=True, raised_note_labels=False),
        "{}",
    ),
    "India": (House(font="Helvetica", labels="tabbed", leading=26, space_after=0), "{}."),
    "Singapore": (House(labels="tabbed", leading=20, justified=True), "{}"),
    "South Africa": (House(labels="tabbed", leading=21, space_after=20, justified=True), "[{}]"),
    "North Carolina": (House(labels="margin", first_line=36, leading=28, space_after=0), "¶ {}"),
    "US circuit": (House(first_line=36, leading=28, space_after=0, note_size=12), ""),
    "US typescript": (House(font="Courier", first_line=36, leading=24, space_after=0), ""),
    "US slip": (
        House(first_line=11, size=11, leading=13, space_after=0, note_size=9, justified=True),
        "",
    ),
}


def foot_number(canvas, page):
    write(canvas, 300, FOOT + 40, f"- {page} -")


def facing_heads(canvas, page):
    if page > 1:
        write(canvas, RIGHT - 10 if page % 2 else LEFT, 70, str(page), 9)
        write(canvas, 240, 70, "No. 31-4407" if page % 2 else "OKAFOR v. HARBOUR BOARD", 9)


def filing_stamp(canvas, page):
    write(canvas, 90, 24, f"Case 1:31-cv-00412 Document 88 Filed 03/04/31 Page {page + 2} of 40")
    write(canvas, LEFT, FOOT + 40, "Civil Appeal No. 412 of 2031", 9)
    write(canvas, RIGHT - 60, FOOT + 40, f"Page {page} of 40", 9)


def pleading_paper(canvas, page):
    for line in range(1, 26):
        write(canvas, 30 + 6 * (line < 10), TOP + 24 * (line - 1), str(line))
    foot_number(canvas, page)


def watermarks(canvas, page):
    write(canvas, 150, 400, "Not for publication", 40)
    canvas.saveState()
    canvas.rotate(40)
    write(canvas, 300, HEIGHT - 100, "DRAFT COPY", 50)
    canvas.restoreState()
    foot_number(canvas, page)


def judgment(random, label):
    paragraphs, notes = [], 0
    for number in range(1, 25):
        if random.random() < 0.15:
            paragraphs.append(Para(f"The {random.choice(['lease', 'survey'])}", style="heading"))
        paragraph = Para(prose(random, random.randint(2, 7)), label.format(number))
        paragraphs.append(paragraph)
        if random.random() < 0.4:
            notes += 1
            paragraph.text = paragraph.text.replace(". ", f".^{notes} ", 1)
            paragraph.notes[str(notes)] = prose(random, random.randint(1, 4))
        if random.random() < 0.2:
            paragraph.text += " The deed provides:"
            paragraphs.append(Para(f"“{prose(random, 5)}”", style="quotation"))
    return paragraphs


@pytest.mark.parametrize("court", HOUSES)
@pytest.mark.parametrize(
    "furniture", [foot_number, facing_heads, filing_stamp, pleading_paper, watermarks]
)
def test_a_typeset_judgment_reads_back(court, furniture):
    house, label = HOUSES[court]
    paragraphs = judgment(Random(court + furniture.__name__), label)
    blocks = pdf.read(house.set(paragraphs, furniture), "case.pdf").blocks

    expected = []
    for paragraph in paragraphs:
        text = re.sub(r"\^\d+", "", f"{paragraph.label} {paragraph.text}").strip()
        expected.append((text, paragraph.style))
        expected += [(f"{mark} {note}", "footnote") for mark, note in paragraph.notes.items()]
    assert [
        (f"{block.label or ''} {block.text}".strip(), "heading" if block.emphasised else block.kind)
        for block in blocks
    ] == expected

    body = [block for block in blocks if block.kind != "footnote"]
    pages = [int(page) for b in body for page in (b.page, *(page for _, page in b.page_turns))]
    assert pages == sorted(pages)
    assert set(pages) == set(range(1, pages[-1] + 1))
    assert all(b.text[offset - 1] == " " for b in body for offset, _ in b.page_turns)
