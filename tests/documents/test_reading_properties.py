"""What must hold for any text at all."""

import random
import re

import pytest
from judgment_texts import counting, numbered, numbers, prose, read_lines
from timing import cpu_seconds

from comity.documents.read import read_text

PIECES = [
    *(
        "1.",
        "2.",
        "3.",
        "[1]",
        "[2]",
        "¶ 1",
        "1.1",
        "(a)",
        "I.",
        "7",
        "12 ",
        "“",
        "”",
        '"',
        ":",
        "-",
        "...",
        "*",
    ),
    *(
        "JUDGMENT",
        "ORDER",
        "ANNEX",
        "NOTES",
        "Held:",
        "THE FACTS",
        "LORD TEAL:",
        "QUILLON, J.",
        "PER CURIAM.",
    ),
    *(
        "DISSENTING OPINION OF JUDGE DARE",
        "The judgment of the Court was delivered by",
        "I agree.",
        "v",
        "sec.",
    ),
    *(
        "Appeal dismissed, Teal J. dissenting.",
        "4 May 2020",
        "Done in English",
        "MR WREN:",
        "________",
        "é",
        "٣.",
    ),
    *(prose(seed, 1) for seed in range(7)),
]


@pytest.mark.parametrize("seed", range(10))
def test_any_text_gives_a_sound_judgment_and_loses_no_word(seed):
    chance = random.Random(seed)
    for _ in range(60):
        pieces = [prose(), *chance.choices(PIECES, k=chance.randrange(40))]
        chance.shuffle(pieces)
        text = "".join(piece + chance.choice([" ", "\n", "\n", "\n\n"]) for piece in pieces)
        judgment = read_text(text)
        for paragraph in judgment.paragraphs:
            offsets = [offset for span in paragraph.sentences for offset in span]
            assert offsets and offsets == sorted(offsets) and offsets[-1] <= len(paragraph.text), (
                text
            )
            assert paragraph.opinion in (None, *range(len(judgment.opinions))), text
            assert paragraph.number is None or paragraph.number.split(".")[0] in text.replace(
                "٣", "3"
            ), text
        kept = "".join(p.text[start:end] for p in judgment.paragraphs for start, end in p.sentences)
        assert re.sub(r"[\W\d]", "", kept) == re.sub(r"[\W\d]", "", text), text


@pytest.mark.parametrize("seed", range(20))
def test_the_courts_numbers_survive_lists_and_quotations(seed):
    chance = random.Random(seed)
    lines, owners = [], []
    for number in range(1, 31):
        lines.append(f"{number}. {prose(number)} It reads:")
        first = chance.choice([1, chance.randrange(1, 60)])
        inner = [
            f"{n}. The inner point is made." for n in range(first, first + chance.randrange(5))
        ]
        if inner and (first > 1 or number < 5):
            inner[0] = f"“{inner[0]}"
            inner[-1] += "”"
        lines += inner
        owners += [str(number)] * (len(inner) + 1)
    assert [paragraph.number for paragraph in read_lines(lines).paragraphs] == owners


RUNS = [
    "1",
    ".",
    ". ",
    "1. ",
    "[1] ",
    " ",
    "-\n",
    "A. ",
    "LORD A ",
    "“",
    "(",
    "A, J. ",
    "a — ",
    "*1 ",
    "\f",
    "a.1 A",
]
LINES = [
    "1. It is so.\n",
    "LORD TEAL:\nI agree.\n",
    "“It is so.\n",
    "ANNEX\n",
    "________\nIt is so.\n",
    "sec.\n",
]


def seconds(text):
    return cpu_seconds(lambda: read_text(text))


@pytest.mark.parametrize("run", RUNS + LINES)
def test_time_is_linear_in_a_long_run(run):
    short, long = (seconds(f"{prose() * 3}\n{run * n} {prose() * (n // 20)}") for n in (250, 2000))
    assert long < 20 * short + 0.1


def test_a_very_long_judgment():
    assert numbers(read_lines(numbered(1, 3000))) == counting(1, 3000)
