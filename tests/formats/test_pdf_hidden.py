"""A PDF is read as it is shown: redactions, crops, deletions, fields and accents."""

import io
from random import Random

import pypdfium2
import pytest
from invented_files import HEIGHT, WIDTH, House, Para, pdf, prose
from pdf_pages import FULL, PARAGRAPH, TEXT, invisible, page, photograph, scan, texts
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFString
from reportlab.pdfbase.pdfmetrics import stringWidth

from comity.documents.formats.pdf import concealment, raster, read

SECRET = "served its notice"
REDACTED = TEXT.replace(SECRET, "[redacted]")
BLACK, WHITE, YELLOW, NAVY = (0, 0, 0), (1, 1, 1), (1, 1, 0), (0, 0, 0.4)


def area(words=SECRET, y=200, line=FULL):
    """The left, bottom, width and height of words in a line."""
    left = 108 + stringWidth(line[: line.index(words)], "Times-Roman", 12)
    return left, HEIGHT - y - 3, stringWidth(words, "Times-Roman", 12), 13


def inked(colour, *rows, alpha=1):
    def draw(canvas):
        canvas.saveState()
        canvas.setFillColorRGB(*colour, alpha)
        page(*rows)(canvas)
        canvas.restoreState()

    return draw


def box(colour=BLACK, where=None, alpha=1):
    return inked(colour, lambda c: c.rect(*where or area(), stroke=0, fill=1), alpha=alpha)


def stroke(breadth, where=None, rise=6):
    def draw(canvas):
        x, y, width, _ = where or area()
        canvas.setLineWidth(breadth)
        canvas.line(x, y + rise, x + width, y + rise)

    return draw


def patch(image):
    return lambda canvas: canvas.drawImage(ImageReader(image), *area())


def in_form(*rows):
    """Drawn in a form XObject, at half the size and shifted, which is then put back."""

    def draw(canvas):
        canvas.beginForm("form", -999, -999, 999, 999)
        canvas.transform(0.5, 0, 0, 0.5, -20, -30)
        page(*rows)(canvas)
        canvas.endForm()
        canvas.saveState()
        canvas.transform(2, 0, 0, 2, 40, 60)
        canvas.doForm("form")
        canvas.restoreState()

    return draw


def annotation(kind, where=None, **entries):
    x, y, width, height = where or area()
    right, top = x + width, y + height
    note = {"Type": PDFName("Annot"), "Subtype": PDFName(kind), "Rect": (x, y, right, top)}
    if kind not in ("Square", "FreeText"):
        note["QuadPoints"] = (x, top, right, top, x, y, right, y)
    note = {k: PDFArray(v) if isinstance(v, tuple) else v for k, v in (note | entries).items()}
    return lambda canvas: canvas._addAnnotation(PDFDictionary(note))


def without_secret():
    rest = FULL[FULL.index(" a day") + 1 :]
    return [(108, 200, "The harbour board"), (area(rest)[0], 200, rest), PARAGRAPH[1]]


def noise():
    return Image.frombytes("L", (40, 6), Random(0).randbytes(240))


CODE = (area()[0] + 20, 200, "(b)(6)", 9)
REDACTIONS = {
    "black box": [*PARAGRAPH, box()],
    "grey box": [*PARAGRAPH, box((0.7, 0.7, 0.7))],
    "white box": [*PARAGRAPH, box(WHITE)],
    "nearly opaque box": [*PARAGRAPH, box(alpha=0.95)],
    "many faint boxes": [*PARAGRAPH, *[box(alpha=0.4)] * 8],
    "black on black": [box(), *PARAGRAPH],
    "tips showing": [*PARAGRAPH, box(where=(area()[0] + 2, area()[1] + 3, area()[2] - 4, 7))],
    "marker pen": [*PARAGRAPH, stroke(12)],
    "black image": [*PARAGRAPH, patch(Image.new("L", (1, 1)))],
    "black on a black image": [patch(Image.new("L", (1, 1))), *PARAGRAPH],
    "pixelated": [*PARAGRAPH, patch(noise())],
    "box in a form": [*PARAGRAPH, in_form(box())],
    "text in a form": [in_form(*PARAGRAPH), box()],
    "both in a form": [in_form(*PARAGRAPH, box())],
    "code on the box": [*PARAGRAPH, box(), inked(WHITE, CODE)],
    "code on black on black": [box(), *PARAGRAPH, inked(WHITE, CODE)],
    "marked for redaction": [*PARAGRAPH, annotation("Redact")],
    "square": [*PARAGRAPH, annotation("Square", IC=BLACK, C=BLACK)],
    "black highlight": [*PARAGRAPH, annotation("Highlight", C=BLACK)],
    "text removed": [*without_secret(), box()],
    "white type": [*without_secret(), inked(WHITE, (area()[0], 200, SECRET))],
}


@pytest.mark.parametrize("kind", REDACTIONS)
def test_a_redaction_is_shown_as_one(kind):
    assert texts(page(*REDACTIONS[kind])) == [REDACTED]


WHOLE, SHEET = (100, HEIGHT - 220, 420, 36), (0, 0, WIDTH, HEIGHT)
LEGIBLE = {
    "white on black": [box(where=WHOLE), inked(WHITE, *PARAGRAPH)],
    "yellow on navy": [box(NAVY, WHOLE), inked(YELLOW, *PARAGRAPH)],
    "shaded cell": [box((0.6, 0.6, 0.6), WHOLE), *PARAGRAPH],
    "highlight beneath": [box(YELLOW), *PARAGRAPH],
    "highlight above": [*PARAGRAPH, box(YELLOW, alpha=0.4)],
    "highlight annotation": [*PARAGRAPH, annotation("Highlight", C=YELLOW)],
    "outline": [*PARAGRAPH, lambda canvas: canvas.rect(*area())],
    "outline annotation": [*PARAGRAPH, annotation("Square", C=(1, 0, 0))],
    "hidden annotation": [*PARAGRAPH, annotation("Square", IC=BLACK, F=2)],
    "comment": [*PARAGRAPH, annotation("Text", Contents=PDFString("Is this right?"))],
    "underline": [*PARAGRAPH, stroke(0.6, rise=1.5)],
    "rule across the page": [*PARAGRAPH, stroke(0.6, (20, area()[1], 570, 0))],
    "banner": [box(where=(0, HEIGHT - 60, WIDTH, 40)), *PARAGRAPH],
    "white type by itself": [*PARAGRAPH, inked(WHITE, (108, 300, "The appeal is dismissed."))],
}


@pytest.mark.parametrize("kind", LEGIBLE)
def test_what_can_be_seen_is_read(kind):
    assert texts(page(*LEGIBLE[kind])) == [TEXT]


@pytest.mark.parametrize("seed", range(8))
def test_a_box_hides_its_words_and_no_others(seed):
    random, words = Random(seed), FULL.split()
    start = random.randrange(1, len(words) - 1)
    end = random.randrange(start + 1, len(words))
    before, secret = " ".join(words[:start]) + " ", " ".join(words[start:end])
    left, width = (stringWidth(text, "Times-Roman", 12) for text in (before, secret))
    rows = [*PARAGRAPH, box(where=(107 + left, area()[1], width + 2, 13))]
    found = texts(page(*rows[:: random.choice([1, -1])]))
    assert found == [TEXT.replace(before + secret, f"{before}[redacted]")]


def test_a_redaction_over_several_lines_is_one():
    end = PARAGRAPH[1][2]
    boxes = [box(where=area("may stay in the")), box(where=area("boathouse", 214, end))]
    assert texts(page(*PARAGRAPH, *boxes)) == [
        TEXT.replace("may stay in the boathouse", "[redacted]")
    ]


def test_a_correction_on_a_white_patch_takes_the_place_of_the_words():
    found = texts(page(*PARAGRAPH, box(WHITE), (area()[0], 200, "sent its letter")))
    assert found == [TEXT.replace(SECRET, "sent its letter")]


def edited(data, change):
    document, file = pypdfium2.PdfDocument(data), io.BytesIO()
    change(document[0])
    document.save(file)
    return [block.text for block in read(file.getvalue(), "case.pdf").blocks]


@pytest.mark.parametrize("turns", [0, 1, 2, 3])
@pytest.mark.parametrize("rotation", [0, 90, 270])
def test_a_redaction_is_found_however_the_page_is_turned(turns, rotation):
    def draw(canvas):
        canvas.setPageSize((HEIGHT, WIDTH) if turns % 2 else (WIDTH, HEIGHT))
        canvas.translate(*[(0, 0), (HEIGHT, 0), (WIDTH, HEIGHT), (0, WIDTH)][turns])
        canvas.rotate(90 * turns)
        page(*PARAGRAPH, box())(canvas)

    def turn_and_trim(sheet):
        sheet.set_cropbox(10, 20, sheet.get_width() - 30, sheet.get_height() - 40)
        sheet.set_rotation(rotation)

    assert edited(pdf(draw), turn_and_trim) == [REDACTED]


def test_text_outside_the_crop_box_is_not_read():
    outside = [(108, 40, "Draft: not for the parties."), (560, 200, "Check"), (5, 214, "Why?")]
    data = pdf(page(*outside, *PARAGRAPH))
    assert edited(data, lambda sheet: sheet.set_cropbox(90, 60, 550, HEIGHT - 60)) == [TEXT]


def clipped(areas, *rows):
    """Drawn only within the first area, but for any others, which are holes in it."""

    def draw(canvas):
        canvas.saveState()
        path = canvas.beginPath()
        for one in areas:
            path.rect(*one)
        canvas.clipPath(path, stroke=0, fillMode=0)
        page(*rows)(canvas)
        canvas.restoreState()

    return draw


DRAFT = (108, 300, "The appeal is dismissed.")
CLIPS = {
    "a line": ([clipped([WHOLE], *PARAGRAPH, DRAFT)], TEXT),
    "within a form": ([in_form(clipped([WHOLE], *PARAGRAPH, DRAFT))], TEXT),
    "around a form": ([clipped([WHOLE], in_form(*PARAGRAPH, DRAFT))], TEXT),
    "by the outer of two": ([clipped([WHOLE], clipped([SHEET], *PARAGRAPH, DRAFT))], TEXT),
    "the end of a line": ([clipped([(0, 0, area(" its")[0], HEIGHT)], PARAGRAPH[0])], FULL[:24]),
    "words within a line": (
        [*without_secret(), clipped([(0, 0, 9, 9)], (area()[0], 200, SECRET))],
        TEXT.replace(f"{SECRET} ", ""),
    ),
    "half of each of two copies": (
        [clipped([(left, 0, 300, HEIGHT)], PARAGRAPH[0]) for left in (0, 300)],
        FULL,
    ),
    "a hole": ([clipped([SHEET, area()], *PARAGRAPH)], REDACTED),
    "only the tails of letters": ([clipped([(0, HEIGHT - 214, WIDTH, 99)], *PARAGRAPH)], TEXT),
}


@pytest.mark.parametrize("kind", CLIPS)
def test_text_that_is_clipped_away_is_not_read(kind):
    rows, shown = CLIPS[kind]
    assert texts(page(*rows)) == [shown]


@pytest.mark.parametrize("layer", ["over", "under"])
@pytest.mark.parametrize("cover", ["none", "in the scan", "black", "white", "before OCR"])
def test_the_ocr_layer_of_a_scan_is_redacted_with_it(layer, cover):
    is_printed = cover in ("in the scan", "before OCR")
    image = scan(photograph(pdf(page(*PARAGRAPH, *[box()] * is_printed)), dots_per_inch=100))
    words = without_secret() if cover == "before OCR" else PARAGRAPH
    rows = [image, invisible(*words)] if layer == "over" else [*words, image]
    rows += {"black": [box()], "white": [box(WHITE)]}.get(cover, [])
    assert texts(page(*rows)) == [TEXT if cover == "none" else REDACTED]


@pytest.mark.parametrize(
    "mark",
    [
        stroke(0.6, area("a day")),
        box(where=(area("a day")[0], HEIGHT - 197, area("a day")[2], 0.6)),
        annotation("StrikeOut", area("a day")),
    ],
)
def test_struck_words_are_left_out(mark):
    assert texts(page(*PARAGRAPH, mark)) == [TEXT.replace("a day ", "")]


def test_ordinary_pages_are_not_rendered(monkeypatch):
    monkeypatch.delattr(concealment, "render")
    shaded = page(box(WHITE, SHEET), box(YELLOW), *PARAGRAPH, stroke(1, rise=1))
    assert texts(shaded) == [TEXT]
    assert read(House().set([Para(prose(Random(1), 9), "1.")]), "case.pdf").blocks


@pytest.mark.parametrize("mark", [box(alpha=0.3), in_form(box())])
def test_a_page_under_a_faint_watermark_is_not_rendered(monkeypatch, mark):
    monkeypatch.delattr(concealment, "render")
    assert texts(page(*PARAGRAPH, inked(BLACK, mark, alpha=0.3))) == [TEXT]


def test_only_the_lines_near_a_cover_are_rendered(monkeypatch):
    rasters = []

    def render(*arguments):
        rasters.append(raster.render(*arguments))
        return rasters[-1]

    monkeypatch.setattr(concealment, "render", render)
    assert texts(page(*PARAGRAPH, box(), (108, 600, "So ordered."))) == [REDACTED, "So ordered."]
    assert max(len(one.pixels) / one.scale for one in rasters) < HEIGHT / 10


def field(value, where, **options):
    x, y, width, height = where
    return lambda canvas: canvas.acroForm.textfield(
        value, x=x, y=y, width=width, height=height, fontSize=10, **options
    )


@pytest.mark.parametrize("blank", ["_" * 14, " " * 28, "." * 28])
def test_a_filled_field_stands_in_its_sentence(blank):
    line = f"The appeal of {blank} is allowed."
    found = texts(page((108, 200, line), field("Ada Okafor", area(blank, line=line))))
    assert found == ["The appeal of Ada Okafor is allowed."]


def test_fields_give_what_the_form_shows():
    def choices(canvas):
        form = canvas.acroForm
        form.checkbox(checked=False, x=108, y=HEIGHT - 302, size=11)
        form.checkbox(checked=True, x=200, y=HEIGHT - 302, size=11)
        options = [("with costs", "1"), ("Without costs", "2")]
        form.choice(value="2", options=options, x=108, y=HEIGHT - 404, width=90, height=14)

    typed = {"IT": PDFName("FreeTextTypeWriter"), "Contents": PDFString("Signed in chambers.")}
    rows = [
        *PARAGRAPH,
        field("I was held for nine days.", (108, HEIGHT - 280, 400, 50), fieldFlags="multiline"),
        field("secret", (108, 100, 90, 14), fieldFlags="password"),
        field("unseen", (108, 60, 90, 14), annotationFlags="hidden"),
        annotation("FreeText", (108, HEIGHT - 504, 200, 14), **typed),
    ]
    assert texts(page((124, 300, "Granted"), (216, 300, "Denied"), choices, *rows)) == [
        TEXT,
        "I was held for nine days.",
        "☐ Granted ☒ Denied",
        "Without costs",
        "Signed in chambers.",
    ]


@pytest.mark.parametrize("order", ["before", "after", "last"])
def test_an_accent_that_is_drawn_apart_joins_its_letter(order):
    line = "Dr Vezin gave O´Brien the notice."
    head, letter = (108, 200, "Dr V"), (area("ezin", line=line)[0], 200, "e")
    accent, tail = (letter[0] + 0.7, 200, "´"), (area("zin", line=line)[0], 200, line[5:])
    rows = {
        "before": [head, accent, letter, tail],
        "after": [head, letter, accent, tail],
        "last": [head, letter, tail, accent],
    }
    assert texts(page(*rows[order])) == ["Dr Vézin gave O´Brien the notice."]
