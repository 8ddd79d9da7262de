import random

import pytest
from timing import cpu_seconds

from comity.citations.cases import find_cases
from comity.citations.legislation import find_legislation

CASES = [
    # Neutral citations and reports, with parallel ones
    (
        "See Quill v Marsh [2031] UKSC 5; [2031] 1 WLR 902, para 17.",
        "Quill v Marsh",
        ["[2031] UKSC 5", "[2031] 1 WLR 902"],
    ),
    (
        "In Quill v Marsh [2031] EWHC 41 (Ch) it was so held.",
        "Quill v Marsh",
        ["[2031] EWHC 41 (Ch)"],
    ),
    (
        "It follows from Quill & Co Ltd v Osk plc [2031] EWCA Civ 7.",
        "Quill & Co Ltd v Osk plc",
        ["[2031] EWCA Civ 7"],
    ),
    (
        "as in R (Quill) v Secretary of State for Ferries (No 2) [2031] AC 1",
        "R (Quill) v Secretary of State for Ferries (No 2)",
        ["[2031] AC 1"],
    ),
    (
        "see R v Osk Justices, Ex p Quill [1931] 2 KB 14",
        "R v Osk Justices, Ex p Quill",
        ["[1931] 2 KB 14"],
    ),
    ("see In re Quill (A Child) [2031] Fam 9", "In re Quill (A Child)", ["[2031] Fam 9"]),
    ("see The Marigold [2031] 2 Lloyd's Rep 88", "The Marigold", ["[2031] 2 Lloyd's Rep 88"]),
    ("see Quill v HM Advocate 2031 SC (UKSC) 12", "Quill v HM Advocate", ["2031 SC (UKSC) 12"]),
    (
        "Quill v Marsh (2031) 299 CLR 1 at 9 [20]-[21]; [2031] HCA 3.",
        "Quill v Marsh",
        ["(2031) 299 CLR 1", "[2031] HCA 3"],
    ),
    (
        "See R. v. Quill, 2031 SCC 4, [2031] 1 S.C.R. 30, at para. 8.",
        "R. v. Quill",
        ["2031 SCC 4", "[2031] 1 S.C.R. 30"],
    ),
    (
        "in Quill v Minister of Ferries 2031 (3) SA 391 (CC) para 5",
        "Quill v Minister of Ferries",
        ["2031 (3) SA 391 (CC)"],
    ),
    (
        "in K.L. Quill & Ors. v. State of Osk, (2031) 4 SCC 225 : AIR 2031 SC 1461",
        "K.L. Quill & Ors. v. State of Osk",
        ["(2031) 4 SCC 225", "AIR 2031 SC 1461"],
    ),
    # The United States
    (
        "Quill v. Osk Ferry Co., 910 U. S. 113, 120 (2031).",
        "Quill v. Osk Ferry Co.",
        ["910 U. S. 113"],
    ),
    (
        "See Quill Techs. Corp. v. Marsh, Inc., 26 F.4th 83 (2d Cir. 2031).",
        "Quill Techs. Corp. v. Marsh, Inc.",
        ["26 F.4th 83"],
    ),
    (
        "That is the Act. Quill v. Marsh, 8 Vet. App. 69 (2031).",
        "Quill v. Marsh",
        ["8 Vet. App. 69"],
    ),
    ("(see Quill v Marsh, 93 NY2d 343 [2031])", "Quill v Marsh", ["93 NY2d 343"]),
    ("State v. Quill, 2031-NCSC-57, ¶ 23.", "State v. Quill", ["2031-NCSC-57"]),
    # California
    (
        "(See In re T.M. (2031) 901 Cal.App.4th 15, 21 [902 Cal.Rptr.3d 14].)",
        "In re T.M.",
        ["(2031) 901 Cal.App.4th 15", "902 Cal.Rptr.3d 14"],
    ),
    (
        "(Quill v. Marsh (9th Cir. 2031) 910 F.3d 86.)",
        "Quill v. Marsh",
        ["(9th Cir. 2031) 910 F.3d 86"],
    ),
    ("(Quill, supra, 90 Cal.4th at p. 21.)", "Quill", ["90 Cal.4th at p. 21"]),
    # Strasbourg
    (
        "(see Quill v. Ruritania [GC], no. 30210/31, § 92, ECHR 2031-XI)",
        "Quill v. Ruritania",
        ["no. 30210/31", "ECHR 2031-XI"],
    ),
    (
        "(see Quill v. the Osk Republic, 7 May 1931, § 49, Series A no. 924)",
        "Quill v. the Osk Republic",
        ["Series A no. 924"],
    ),
    (
        "(see Quill, Marsh and Osk v. Ruritania (dec.), no. 44/31)",
        "Quill, Marsh and Osk v. Ruritania",
        ["no. 44/31"],
    ),
    # A name alone ends where the sentence goes on.
    ("Accordingly, Quill v Marsh was rightly decided.", "Quill v Marsh", []),
    ("He relied on Quill v Marsh. The judge did not.", "Quill v Marsh", []),
]


@pytest.mark.parametrize(("text", "name", "citations"), CASES)
def test_cases(text, name, citations):
    found = [(case.name, [one.text for one in case.citations]) for case in find_cases(text)]
    assert found == [(name, citations)]


@pytest.mark.parametrize(
    "text",
    [
        "On (2031) March 4 the ferry sank, and in 2031 EUR 500 was paid.",
        "See 17 U.S.C. 102 and 38 C.F.R. 3.",
        "An article at (2031) 147 LQR 12, and another at 140 Yale L. J. 1575.",
        "The record is at 1 App. 27.",
    ],
)
def test_numbers_that_are_not_cases(text):
    assert find_cases(text) == []


def test_two_cases_in_a_row():
    assert [case.name for case in find_cases("See Quill v Marsh and Osk v Tern.")] == [
        "Quill v Marsh",
        "Osk v Tern",
    ]


ECHR = "European Convention on Human Rights"
LEGISLATION = [
    (
        "Under section 3(1) of the Ferries (Scotland) Act 2031 it is so.",
        [("Ferries (Scotland) Act 2031", "section 3")],
    ),
    ("The Regulation of Ferries Act 2031 applies.", [("Regulation of Ferries Act 2031", None)]),
    (
        "The Representation of the People Act, 2031 applies.",
        [("Representation of the People Act, 2031", None)],
    ),
    ("The Public Order Act 2031 (Cth) applies.", [("Public Order Act 2031 (Cth)", None)]),
    ("It rests on the Code of Ferry Procedure.", [("Code of Ferry Procedure", None)]),
    ("He was charged under s. 302 IPC.", [("Indian Penal Code", "section 302")]),
    ("See s 7 of the Ferries Act 2031 (NSW).", [("Ferries Act 2031 (NSW)", "section 7")]),
    ("See section 5-3-10 of the Osk Code.", [("Osk Code", "section 5-3-10")]),
    ("See rule 3 of the Rules of the Osk Court.", [("Rules of the Osk Court", "rule 3")]),
    ("See section 7 of the Aliens Act (2031:716).", [("Aliens Act", "section 7")]),
    ("She relies on article 8 ECHR.", [(ECHR, "Article 8")]),
    ("She relies on Article 1 of the First Protocol.", [(ECHR, "Article 1 of Protocol No. 1")]),
    ("See 17 U. S. C. §102(a); and §102 again.", [("17 U.S.C. § 102", None)] * 2),
    (
        "The Fourth Amendment binds the United States.",
        [("Constitution of the United States", "Fourth Amendment")],
    ),
    # Short forms
    (
        "The Ferries Act 2031 and the Tolls Act 2032 differ: see section 4 of the 2031 Act.",
        [("Ferries Act 2031", None), ("Tolls Act 2032", None), ("Ferries Act 2031", "section 4")],
    ),
    (
        "The Ferry Tolls Act 2031 (“FTA”) is short. Section 9 of FTA is not. Section 9 applies.",
        [("Ferry Tolls Act 2031", None), *[("Ferry Tolls Act 2031", "section 9")] * 2],
    ),
    # Brackets after a title need not name it, and a section may belong to something else.
    ("The Royal Charter (granted to the OFC) binds the OFC.", [("Royal Charter", None)]),
    ("See section 4 of the lease, and the Order that he made.", []),
]


@pytest.mark.parametrize(("text", "expected"), LEGISLATION)
def test_legislation(text, expected):
    assert [(one.title, one.provision) for one in find_legislation(text)] == expected


FERRIES, TOLLS = "Ferries Act 2031", "Harbour Tolls Act 2032"
BOTH = f"The {FERRIES} is old.\nThe {TOLLS} is new.\n"
FILLER = "The ferry crossed twice a day. " * 60
CREDITS = [
    # Short names that the judgment defines
    (f"The {FERRIES} (“the FA 2031”) and the {TOLLS}. See section 4 of the FA 2031.", [FERRIES]),
    (f"{BOTH}See section 4 of the HTA 2032.", [TOLLS]),
    (f"The {FERRIES} (for short, “the Act”) and the {TOLLS}. See section 4 of the Act.", [FERRIES]),
    (
        f"The {FERRIES}, hereinafter called the Osk Act.\n{BOTH}See section 4 of the Osk Act.",
        [FERRIES],
    ),
    (f"The {FERRIES} is old.\n1 For short, “Act”.\nThe {TOLLS}: section 4 of the Act.", [FERRIES]),
    (
        f"The {FERRIES} (“the Act”): s 4 of the Act. The {TOLLS} (“the Act”): s 5 of the Act.",
        [FERRIES, TOLLS],
    ),
    # Those that it does not
    (f"The {FERRIES} is old. See section 4 of the Act.", [FERRIES]),
    (f"{BOTH}See section 4 of the Act.", []),
    (f"{BOTH}See section 4 of that Act.", [TOLLS]),
    (f"The {FERRIES}. The {FERRIES}. {BOTH}See section 4 of the Act.", [FERRIES]),
    (f"The {FERRIES} and the Quays Act 2031 differ. See section 4 of the 2031 Act.", []),
    (f"The {FERRIES} (“the Act”). The {TOLLS} says: “section 4 of this Act applies”.", []),
    # Lists, and a title that comes first
    (f"{BOTH}See section 3 and section 4 of the {FERRIES}.", [FERRIES, FERRIES]),
    (f"Despite section 3, section 4 of the {FERRIES} applies.", [FERRIES]),
    (f"Section 4 of the {TOLLS} differs from the {FERRIES}, s 4.", [TOLLS, FERRIES]),
    (f"See section 4 of the {FERRIES}, and sections 4 and 5 of the lease.", [FERRIES]),
    # A bare section that two Acts have
    (
        f"See s 4 of the {FERRIES} and s 4 of the {TOLLS}. Section 4 is new.",
        [FERRIES, TOLLS, TOLLS],
    ),
    (
        f"See s 4 of the {FERRIES} and s 4 of the {TOLLS}. {FILLER}Section 4 is short.",
        [FERRIES, TOLLS],
    ),
    (
        f"See article 7 of the {FERRIES} (Commencement) Order 2033.",
        [f"{FERRIES} (Commencement) Order 2033"],
    ),
]


@pytest.mark.parametrize(("text", "titles"), CREDITS)
def test_a_section_is_credited_to_its_act_or_to_none(text, titles):
    assert [one.title for one in find_legislation(text) if one.provision] == titles


def test_mentions_lie_in_the_text_whatever_it_holds():
    generator = random.Random(7)
    words = [*" ".join(case[0] for case in CASES + LEGISLATION + CREDITS).split(), "\n", "(", ")"]
    for _ in range(500):
        text = " ".join(generator.choices(words, k=generator.randint(0, 30)))
        for case in find_cases(text):
            assert 0 <= case.start < case.end <= len(text)
            assert all(text[one.start : one.end] == one.text for one in case.citations)
            assert "\n" not in (case.name or "")
        assert all(0 <= one.start < len(text) for one in find_legislation(text))


@pytest.mark.parametrize(
    "run",
    [
        "1",
        "1 ",
        ". ",
        "A ",
        "A v ",
        "(",
        "[2031] AC 1, ",
        "[2031] AC 1" + ", 11-12" * 12 + " x ",
        "Act ",
        "s. 1 ",
        "Ferry Act (",
        "1 U. S. ",
        "the Ferry Act 2031 (“the Act”), s 4 of the Act, ",
        "AIR 2031 S ",
    ],
)
def test_long_runs_take_linear_time(run):
    def seconds(length):
        text = run * (length // len(run))
        return min(
            cpu_seconds(lambda: (find_cases(text), find_legislation(text))) for _ in range(3)
        )

    # Eight times the text would take 64 times as long if the work were quadratic.
    assert seconds(24_000) < 24 * seconds(3_000)
