import random

import pytest

from comity.documents.blocks import Block
from comity.documents.passages import Passage
from comity.documents.phrases import CLOSING

PIECES = ["12.", "[3]", "the ferry was late.", "she said:", "THE FACTS", "and", "it is so.”"]


def measures(passage):
    names = ("words", "is_closed", "leads_in", "first_number", "is_prose")
    return [getattr(passage, name) for name in names]


@pytest.mark.parametrize("seed", range(20))
def test_what_is_kept_of_a_passage_follows_its_text(seed):
    choose = random.Random(seed)
    passage = Passage(" ".join(choose.choices(PIECES, k=30)))
    for change in (
        lambda: passage.prefix(choose.choice(PIECES)),
        lambda: passage.append(Block(choose.choice(PIECES))),
        lambda: passage.drop(passage.text.index(" ") + 1),
    ):
        measures(passage)
        change()
        assert measures(passage) == measures(Passage(passage.text))
    rest = passage.cut(passage.text.rindex(" "))
    for piece in (passage, rest):
        assert measures(piece) == measures(Passage(piece.text))


@pytest.mark.parametrize(
    ("line", "closes"),
    [
        ("Justice Teal took no part in the decision of this case.", True),
        ("Teal, J., did not participate in the consideration of this appeal.", True),
        ("Teal and Wren, JJ., concur in the result.", True),
        ("Teal, J., concurs.", True),
        ("The clerk took a part in the decision.", False),
        ("Teal, J., concurs with some doubt.", False),
    ],
)
def test_a_note_on_the_bench_closes_the_reasons(line, closes):
    assert bool(CLOSING.match(line)) == closes
