import json

import pytest

from comity.documents.formats import caselaw
from comity.documents.judgment import Opinion
from comity.errors import InputError

BODY = {
    "head_matter": "OKAFOR v. HARBOUR BOARD\nNo. 31-7.",
    "opinions": [
        {
            "type": "majority",
            "author": "Justice Ash",
            "text": "Justice Ash\ndelivered the opinion.\nThe judgment is\nReversed.\n. By a day.",
        },
        {"type": "concurring-in-part-and-dissenting-in-part", "author": None, "text": "I differ."},
    ],
}


def read(casebody):
    case = {
        "name_abbreviation": "Okafor v. Harbour Board",
        "decision_date": "2031-03-04",
        "citations": [
            {"type": "parallel", "cite": "9 E.2d 1"},
            {"type": "official", "cite": "7 Em. 12"},
        ],
        "court": {"name": "Supreme Court of Eastmere"},
        "casebody": casebody,
    }
    return caselaw.read(json.dumps(case).encode(), "case.json")


@pytest.mark.parametrize("casebody", [BODY, {"data": BODY, "status": "ok"}])
def test_static_files_and_api_answers_read_alike(casebody):
    draft = read(casebody)
    assert (draft.title, draft.citation, draft.court, draft.date) == (
        "Okafor v. Harbour Board",
        "7 Em. 12",
        "Supreme Court of Eastmere",
        "2031-03-04",
    )
    assert [
        (block.text, block.marked_part or block.opens or block.kind) for block in draft.blocks
    ] == [
        ("OKAFOR v. HARBOUR BOARD", "front"),
        ("No. 31-7.", "front"),
        ("Justice Ash delivered the opinion.", Opinion("Justice Ash", "majority")),
        ("The judgment is Reversed.", "body"),
        ("By a day.", "footnote"),
        ("I differ.", Opinion(None, "partial dissent")),
    ]


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("Affirmed.\n See the lease.\nIt is short.", 2),
        ("It was late.\n* See the lease.", 1),
        # Neither an ellipsis, nor a space where a headnote's number stood, opens the notes.
        ("It says:\n. . . rent is due.\n We review afresh.", 0),
    ],
)
def test_notes_are_told_from_the_opinion(text, notes):
    blocks = read({"opinions": [{"text": text}]}).blocks
    assert [block.kind for block in blocks].count("footnote") == notes


def test_a_casebody_in_html_is_read_as_html():
    page = '<article class="opinion" data-type="dissent"><p>I differ.</p></article>'
    assert read({"data": page}).blocks[0].opens == Opinion(None, "dissent")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b'{"id": 1', "damaged"),
        (b'{"casebody": {"data": null}}', "no casebody"),
        (b"[]", "no casebody"),
    ],
)
def test_refusals_name_the_cause(data, message):
    with pytest.raises(InputError, match=f"case.json: .*{message}"):
        caselaw.read(data, "case.json")
