import random

import pytest
from judgment_texts import prose, read_lines, unnumbered

from comity.documents import validation
from comity.documents.read import read_bytes, read_text
from comity.errors import InputError

FOREIGN = {
    "French": "Le locataire a gardé des abeilles sur le toit du moulin sans le dire.",
    "Spanish": "El inquilino tenía abejas en el tejado del molino y el dueño no lo aceptó.",
    "German": "Der Mieter hielt Bienen auf dem Dach der Mühle und zahlte nicht.",
    "Dutch": "De huurder hield bijen op het dak van de molen, en dat is niet toegestaan.",
    "Russian": "Арендатор держал пчёл на крыше мельницы без согласия собственника.",
    "Hindi": "किरायेदार ने मिल की छत पर मधुमक्खियाँ पालीं।",
    "Chinese": "承租人在磨坊的屋顶上养蜂。出租人不同意。",
    "Finnish": "Vuokralainen piti mehiläisiä myllyn katolla ilman omistajan lupaa.",
}


@pytest.mark.parametrize("sentence", FOREIGN.values(), ids=FOREIGN)
@pytest.mark.parametrize("times", [1, 200])
def test_other_languages_are_refused(sentence, times):
    with pytest.raises(InputError, match=r"case\.txt: its text is not English"):
        read_bytes("\n".join([sentence] * times).encode(), "case.txt")


def test_a_judgment_that_quotes_french_at_length_is_read():
    judgment = read_lines(unnumbered(6), [f"“{FOREIGN['French']}”"] * 30, unnumbered(6))
    assert len(judgment.paragraphs) == 42


@pytest.mark.parametrize(
    "text",
    [
        "Appeal dismissed.",
        "Police beat José Muñoz in Göteborg.",
        "I was held. Nobody came. I am ill.",
    ],
)
def test_very_short_english_is_read(text):
    assert read_text(text).paragraphs[0].text == text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "it is empty"),
        (b" \r\n\t", "it is empty"),
        (b"\xef\xbb\xbf\n", "no text"),
        (b"12 34\n... 56", "no words"),
        (b"\0" * 5000, "no text|damaged"),
        (random.Random(0).randbytes(5000), "damaged"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "picture.*ocrmypdf"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF" + bytes(range(256)), "picture.*ocrmypdf"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_without_a_judgment(data, cause):
    with pytest.raises(InputError, match=rf"^case\.txt: .*(?:{cause})"):
        read_bytes(data, "case.txt")


@pytest.mark.parametrize(
    ("text", "unit"),
    [
        ("a" * (validation.MAX_CHARACTERS + 1), "characters"),
        ("a\n" * (validation.MAX_LINES + 1), "lines"),
    ],
    ids=["characters", "lines"],
)
def test_text_past_a_limit(text, unit):
    with pytest.raises(InputError, match=f"more than [\\d,]+ {unit}.*Split it"):
        read_text(prose() + text)
