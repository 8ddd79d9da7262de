import pytest
from judgment_texts import find, numbered, prose, read_lines, unnumbered

from comity.documents.assemble import assemble
from comity.documents.blocks import Block, Draft

# A byline, its author, and the kind of a second opinion that opens with it.
BYLINES = [
    ("JUSTICE MARROW, dissenting.", "JUSTICE MARROW", "dissent"),
    (
        "MR. JUSTICE MARROW, whom MR. JUSTICE TEAL joins, dissenting.",
        "MR. JUSTICE MARROW",
        "dissent",
    ),
    (
        "Justice Marrow, with whom The Chief Justice joins, and with whom Justice Teal joins as to "
        "Part II, concurring in part and dissenting in part.",
        "Justice Marrow",
        "partial dissent",
    ),
    ("CHIEF JUSTICE MARROW, concurring in the judgment.", "CHIEF JUSTICE MARROW", "concurrence"),
    (
        "JUSTICE MARROW, JUSTICE TEAL, and JUSTICE O’DARE, dissenting.",
        "JUSTICE MARROW, JUSTICE TEAL, and JUSTICE O’DARE",
        "dissent",
    ),
    ("Justice MARROW dissenting.", "Justice MARROW", "dissent"),
    ("MARROW, Circuit Judge, dissenting:", "MARROW, Circuit Judge", "dissent"),
    (
        "ADA B. MARROW, Senior Circuit Judge, with whom TEAL, Circuit Judge, joins, concurring:",
        "ADA B. MARROW, Senior Circuit Judge",
        "concurrence",
    ),
    (
        "MARROW, Circuit Judge, joined by TEAL and O’DARE, Circuit Judges, dissenting from the "
        "denial of rehearing en banc:",
        "MARROW, Circuit Judge",
        "dissent",
    ),
    ("McMARROW, Justice (dissenting).", "McMARROW, Justice", "dissent"),
    ("Marrow, J., dissenting.", "Marrow, J.", "dissent"),
    ("MARROW, J. (concurring in part and dissenting in part).", "MARROW, J.", "partial dissent"),
    ("Marrow, P.J., dissenting", "Marrow, P.J.", "dissent"),
    ("DISSENTING OPINION BY JUSTICE MARROW", "JUSTICE MARROW", "dissent"),
    ("LORD MARROW: (dissenting) (with whom Lady Teal agrees)", "LORD MARROW", "dissent"),
    (
        "LADY MARROW AND LORD TEAL (dissenting in part):",
        "LADY MARROW AND LORD TEAL",
        "partial dissent",
    ),
    ("LORD MARROW OF WEST FENNING", "LORD MARROW OF WEST FENNING", "concurrence"),
    ("Lord Justice Marrow :", "Lord Justice Marrow", "concurrence"),
    ("Sir Bram Marrow, MR:", "Sir Bram Marrow, MR", "concurrence"),
    ("Dame Ada Marrow P:", "Dame Ada Marrow P", "concurrence"),
    ("The Hon. Mrs Justice Marrow DBE:", "The Hon. Mrs Justice Marrow DBE", "concurrence"),
    ("The Master of the Rolls:", "The Master of the Rolls", "concurrence"),
    ("OPINION OF LADY MARROW", "LADY MARROW", "concurrence"),
    ("MARROW AND TEAL JJ.", "MARROW AND TEAL JJ.", "concurrence"),
    ("MARROW A-CJ.", "MARROW A-CJ.", "concurrence"),
    ("Marrow JA (dissenting):", "Marrow JA", "dissent"),
    (
        "Van der Marrow AJA (Teal and Dare JJA concurring) (dissenting)",
        "Van der Marrow AJA",
        "dissent",
    ),
    ("Marrow JA dissenting (Teal JA concurring):", "Marrow JA", "dissent"),
    ("Marrow JA (Teal JA concurring):", "Marrow JA", "concurrence"),
    ("Marrow J.A. (dissenting):", "Marrow J.A.", "dissent"),
    (
        "The following are the reasons delivered by\nMarrow J. (dissenting in part) —",
        "Marrow J.",
        "partial dissent",
    ),
    (
        "The reasons of Marrow and Téal JJ. were delivered by\nMarrow and Téal JJ. (dissenting) —",
        "Marrow and Téal JJ.",
        "dissent",
    ),
    (
        "English version of the reasons delivered by\nThe Chief Justice (dissenting) —",
        "The Chief Justice",
        "dissent",
    ),
    (
        "Dissenting Reasons for Judgment of the Honourable Madam Justice Marrow:",
        "Madam Justice Marrow",
        "dissent",
    ),
    ("Dr. A.B. Marrow, CJI", "Dr. A.B. Marrow, CJI", "concurrence"),
    (
        "JOINT PARTLY DISSENTING OPINION OF JUDGES MARROW AND TÉAL",
        "JUDGES MARROW AND TÉAL",
        "partial dissent",
    ),
    ("DISSENTING OPINION\nOF JUDGE MARROW", "JUDGE MARROW", "dissent"),
]


def kinds(judgment):
    return [opinion.kind for opinion in judgment.opinions]


@pytest.mark.parametrize(("byline", "author", "kind"), BYLINES)
@pytest.mark.parametrize("has_numbers", [False, True])
def test_bylines(byline, author, kind, has_numbers):
    lead = numbered(1, 12) if has_numbers else unnumbered(12)
    judgment = read_lines(
        "QUILLON, J.", lead, byline, "13. " * has_numbers + "The bees were a separate matter."
    )
    assert [(o.author, o.kind) for o in judgment.opinions] == [
        ("QUILLON, J.", "majority"),
        (author, kind),
    ]
    last = judgment.paragraphs[-1]
    assert (last.part, last.opinion) == (kind.removeprefix("partial "), 1)


@pytest.mark.parametrize(
    ("line", "number"),
    [
        ("13. LORD JUSTICE MARROW: I agree.", "13"),
        ("13 MARROW J. I agree.", "13"),
        ("13 MARROW JA: I agree.", "13"),
    ],
)
def test_a_byline_that_runs_into_the_text(line, number):
    label = "{}. " if line[2] == "." else "{} "
    judgment = read_lines("QUILLON J.", numbered(1, 12, label), line)
    last = judgment.paragraphs[-1]
    assert (last.text, last.number, last.part) == ("I agree.", number, "concurrence")


@pytest.mark.parametrize(
    "line",
    [
        "Marrow LJ, dissenting, would have allowed the appeal on the second ground.",
        "Lord Justice Marrow, with whom the other members of the court agreed, upheld the judge.",
        "The judgment of the court was delivered by Marrow LJ.",
        "The dissenting opinion of Judge Marrow",
        "The dissenting judgment of Marrow LJ",
        "Marrow LJ",
        "Says Marrow, J.:",
        "The President of the Tribunal put his finding thus:",
        "Lord Marrow’s dissent",
        "Justice Marrow, dissenting in that case, took the same view.",
        "Counsel for the tenant argued that the notice was bad.",
        "APPENDIX J. The table is reproduced from the survey.",
    ],
)
@pytest.mark.parametrize("has_numbers", [False, True])
def test_words_about_other_judges_open_no_opinion(line, has_numbers):
    before, after = (
        (numbered(1, 9), numbered(10, 11)) if has_numbers else (unnumbered(9), unnumbered(1))
    )
    judgment = read_lines("LORD QUILLON:", before, line, after)
    assert kinds(judgment) == ["majority"]
    assert {paragraph.part for paragraph in judgment.paragraphs} == {"majority"}


def opinion(byline, first, last, ending):
    return [byline, *numbered(first, last - 1), f"{last}. {ending}"]


ALLOW, DISMISS = "I would allow the appeal.", "For these reasons I would dismiss the appeal."
BENCHES = {
    "two agree with the first": (
        [
            opinion("LORD QUILLON:", 1, 12, ALLOW),
            opinion("LORD MARROW:", 13, 13, "I agree."),
            opinion("LADY TEAL:", 14, 14, "I also agree."),
        ],
        ["majority", "concurrence", "concurrence"],
    ),
    "each gives full reasons": (
        [
            opinion("LORD QUILLON:", 1, 8, ALLOW),
            opinion("LORD MARROW:", 9, 14, ALLOW),
            opinion("LADY TEAL:", 15, 20, ALLOW),
        ],
        ["seriatim"] * 3,
    ),
    "two agree, and add reasons at length": (
        [
            opinion("LORD QUILLON:", 1, 8, ALLOW),
            ["LORD MARROW:", "9. I agree.", *numbered(10, 14)],
            [
                "LADY TEAL:",
                "15. I agree, for the reasons given by Lord Quillon.",
                *numbered(16, 20),
            ],
        ],
        ["majority", "concurrence", "concurrence"],
    ),
    "a shorter opinion does not adopt the first": (
        [
            opinion("LORD QUILLON:", 1, 300, ALLOW),
            opinion("LORD MARROW:", 301, 400, ALLOW),
            opinion("LADY TEAL:", 401, 435, "I do not agree with Lord Quillon's test."),
        ],
        ["seriatim"] * 3,
    ),
    "the first judge is outvoted": (
        [
            opinion("LORD QUILLON:", 1, 12, ALLOW),
            opinion("LORD MARROW:", 13, 20, DISMISS),
            opinion("LADY TEAL:", 21, 21, "I agree with Lord Marrow."),
        ],
        ["dissent", "majority", "concurrence"],
    ),
    "the first only agrees with a later one": (
        [
            opinion("LORD QUILLON:", 1, 1, "I agree with Lady Teal."),
            opinion("LADY TEAL:", 2, 14, DISMISS),
        ],
        ["concurrence", "majority"],
    ),
    "a joint judgment outvotes one judge": (
        [
            opinion("QUILLON CJ, TEAL AND DARE JJ.", 1, 8, "The appeal should be dismissed."),
            opinion("MARROW J.", 9, 20, "The appeal should be allowed."),
        ],
        ["majority", "dissent"],
    ),
    "the order on the cover decides": (
        [
            ["ORDER", "The appeal is upheld with costs.", "JUDGMENT"],
            opinion("Quillon JA:", 1, 8, DISMISS),
            opinion("Marrow JA (Teal JA concurring):", 9, 14, "The appeal must be upheld."),
        ],
        ["dissent", "majority"],
    ),
    "the headnote names the dissenter": (
        [
            ["Held (Marrow J. dissenting): The appeal should be dismissed."],
            opinion("Quillon J. —", 1, 8, prose()),
            opinion("Marrow J. —", 9, 12, prose()),
        ],
        ["majority", "dissent"],
    ),
    "the headnote names two": (
        [
            ["Held (Marrow and Teal JJ. dissenting in part): The lease stands."],
            opinion("Quillon J. —", 1, 8, prose()),
            opinion("Marrow and Teal JJ. —", 9, 12, prose()),
        ],
        ["majority", "partial dissent"],
    ),
    "a judge says so": (
        [
            opinion("QUILLON, J.", 1, 8, prose()),
            opinion("MARROW, J.", 1, 8, "I respectfully dissent."),
        ],
        ["majority", "dissent"],
    ),
    "a judge writes of what would have been": (
        [
            opinion("QUILLON J:", 1, 8, "The appeal is dismissed."),
            opinion(
                "MARROW J:", 9, 14, "Had I commanded the majority, I would have upheld the appeal."
            ),
        ],
        ["majority", "dissent"],
    ),
    "a plurality": (
        [
            [
                "JUSTICE QUILLON announced the judgment of the Court and delivered an opinion, in "
                "which JUSTICE TEAL joins.",
                *unnumbered(5),
            ],
            ["JUSTICE MARROW, concurring in the judgment.", *unnumbered(9)],
        ],
        ["plurality", "concurrence"],
    ),
}


@pytest.mark.parametrize(("opinions", "expected"), BENCHES.values(), ids=BENCHES)
def test_where_each_opinion_stands(opinions, expected):
    judgment = read_lines(*opinions)
    assert kinds(judgment) == expected
    lead = next(
        at for at, kind in enumerate(expected) if kind in ("majority", "plurality", "seriatim")
    )
    assert {p.opinion for p in judgment.paragraphs if p.part == "majority"} == {lead}


@pytest.mark.parametrize(
    "order",
    [
        "ORDER: Appeal dismissed with costs.",
        "ORDER\nBy a majority, the appeal is dismissed.",
        "BY THE COURT: In accordance with the opinion of the majority, the appeal is dismissed.",
        "Appeal dismissed with costs, Marrow J. dissenting.",
        "Appeal dismissed.",
        "Per Curiam\nIn accordance with the opinion of the majority, the appeal is dismissed.",
    ],
)
def test_the_courts_order_after_a_dissent_is_not_the_dissenters(order):
    judgment = read_lines(
        opinion("QUILLON J:", 1, 6, DISMISS), opinion("MARROW J (dissenting):", 7, 10, ALLOW), order
    )
    last = judgment.paragraphs[-1]
    assert (last.part, last.opinion, last.section, last.number) == ("majority", 0, "order", None)
    assert find(judgment, ALLOW).part == "dissent"


def test_a_dissenters_own_order_stays_in_the_dissent():
    judgment = read_lines(
        opinion("QUILLON J:", 1, 6, DISMISS),
        "MARROW J (dissenting):",
        numbered(7, 10),
        "Orders",
        "11. The appeal should be allowed and the notice set aside.",
    )
    assert judgment.paragraphs[-1].part == "dissent"


def test_a_law_reports_byline_in_the_middle_of_a_line():
    judgment = read_lines(
        unnumbered(9), f"{prose()} LADY TEAL: (dissenting)", "The bees were a separate matter."
    )
    assert kinds(judgment) == ["majority", "dissent"]
    assert judgment.paragraphs[9].part == "majority"


def test_a_number_before_a_lone_byline_belongs_to_the_next_paragraph():
    judgment = read_lines("1. LORD JUSTICE QUILLON:", prose(), numbered(2, 4))
    assert [p.number for p in judgment.paragraphs] == [None, "1", "2", "3", "4"]


def test_a_table_of_contents_does_not_hide_the_byline():
    contents = [f"{n}. The Next Point {3 * n}" for n in range(1, 9)]
    judgment = read_lines("JUDGMENT", "Lady Justice Teal:", contents, numbered(1, 20))
    assert judgment.opinions[0].author == "Lady Justice Teal"
    assert next(p.text for p in judgment.paragraphs if p.number == "1") == prose(1)


def test_a_dissent_on_its_own_is_not_the_courts():
    judgment = read_lines("JUSTICE MARROW, dissenting.", unnumbered(3))
    assert {paragraph.part for paragraph in judgment.paragraphs} == {"dissent"}


def test_a_running_head_opens_no_second_opinion():
    dissent = ["JUSTICE MARROW, dissenting.", prose(), "MARROW, J., dissenting", prose(1)]
    assert kinds(read_lines("PER CURIAM.", unnumbered(4), dissent)) == ["majority", "dissent"]


def test_an_opinion_that_defers_to_a_later_one_is_not_the_lead():
    judgment = read_lines(
        "The Judgment of the Court was delivered by QUILLON, J.",
        "I wholly agree with my learned brother Teal.",
        unnumbered(2),
        "TEAL, J.",
        unnumbered(9),
    )
    assert kinds(judgment) == ["concurrence", "majority"]


def test_some_judge_is_always_for_the_result():
    judgment = read_lines(
        opinion("QUILLON, J.", 1, 9, ALLOW),
        opinion("MARROW, J. (dissenting)", 1, 4, DISMISS),
        "ORDER: The first appeal is dismissed and the second succeeds.",
    )
    assert kinds(judgment) == ["majority", "dissent"]


def test_running_heads_show_a_dissent_whose_byline_does_not():
    blocks = [Block(text) for text in ("PER CURIAM.", *unnumbered(4))]
    head = "MARROW, J., dissenting"
    blocks += [Block(text, running_head=head) for text in ("JUSTICE MARROW.", *unnumbered(2))]
    assert kinds(assemble(Draft(blocks), "text")) == ["majority", "dissent"]
