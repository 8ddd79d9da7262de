"""A judgment's title, citation, court and date."""

import random

import pytest
from judgment_texts import numbered, read_lines, unnumbered

from comity.documents.read import read_text
from comity.errors import InputError
from comity.text.dates import find_dates

# A cover, then its title, citation, court and date.
COVERS = [
    (
        [
            "On appeal from: [2022] EWCA Civ 9",
            "[2024] UKSC 7",
            "Dare (Appellant) v Mill Ltd (Respondent)",
            "JUDGMENT GIVEN ON",
            "15 May 2024",
            "Heard on 6 March 2024",
        ],
        (
            "Dare v Mill Ltd",
            "[2024] UKSC 7",
            "Supreme Court of the United Kingdom",
            "2024-05-15",
        ),
    ),
    (
        [
            "Neutral Citation Number: [2020] EWHC 12 (Ch)",
            "Date: 04/05/2020",
            "Between:",
            "ADA DARE Claimant",
            "- and -",
            "(1) MILL LIMITED Defendant",
        ],
        (
            "ADA DARE v MILL LIMITED",
            "[2020] EWHC 12 (Ch)",
            "High Court of England and Wales",
            "2020-05-04",
        ),
    ),
    (
        [
            "UNITED STATES COURT OF APPEALS",
            "FOR THE TENTH CIRCUIT",
            "ADA DARE,",
            "Plaintiff-Appellant,",
            "v. No. 19-1234",
            "MILL, INC.,",
            "Appeal from the United States District Court",
            "Argued: March 2, 2020 Decided: May 4, 2020",
        ],
        (
            "ADA DARE v MILL, INC.",
            None,
            "United States Court of Appeals for the Tenth Circuit",
            "2020-05-04",
        ),
    ),
    (
        [
            "Citation: R. v. Dare, 2020 SCC 3",
            "Appeal Heard: March 2, 2020",
            "Judgment Rendered: May 4, 2020",
        ],
        ("R. v. Dare", "2020 SCC 3", "Supreme Court of Canada", "2020-05-04"),
    ),
    (
        [
            "FIFTH SECTION",
            "CASE OF DARE v. FENLAND",
            "(Application no. 1234/19)",
            "JUDGMENT",
            "STRASBOURG",
            "4 May 2020",
            "FINAL",
            "04/08/2020",
        ],
        (
            "DARE v. FENLAND",
            "Application no. 1234/19",
            "European Court of Human Rights",
            "2020-05-04",
        ),
    ),
    (
        [
            "FIFTH SECTION",
            "Application no. 1234/19",
            "by Ada DARE",
            "against Fenland",
            "lodged on 4 May 2019",
        ],
        ("Ada DARE v Fenland", "Application no. 1234/19", "European Court of Human Rights", None),
    ),
    (
        ["ADA DARE, et al.,", "Appellants/Cross-Appellees v.", "", "MILL CO.,", "Appellee"],
        ("ADA DARE, et al. v MILL CO.", None, None, None),
    ),
    (
        ["Dare v. State of Fenland", "AIR 2020 SC 1461", "Date: 04.05.2020"],
        ("Dare v. State of Fenland", "AIR 2020 SC 1461", "Supreme Court of India", "2020-05-04"),
    ),
    (["AIR 2020 MP 14"], (None, "AIR 2020 MP 14", None, None)),
    # A report of another case is not the judgment's citation, and Indiana is not India.
    (
        ["SUPREME COURT OF INDIANA", "Dare v. Mill [2001] AC 7, applied", "Date: 04/05/2020"],
        (None, None, "Supreme Court of Indiana", "2020-04-05"),
    ),
    # Neither the order of day and month nor the court can be known here.
    (
        ["Date: 04/05/2020", "Before:", "JUDGE TEAL", "and", "JUDGE QUILLON"],
        (None, None, None, None),
    ),
]


@pytest.mark.parametrize(("cover", "expected"), COVERS)
def test_particulars(cover, expected):
    judgment = read_lines(cover, numbered(1, 4))
    assert (judgment.title, judgment.citation, judgment.court, judgment.date) == expected


def test_an_indian_judgment_is_dated_at_its_foot():
    judgment = read_lines(
        "IN THE SUPREME COURT OF INDIA", numbered(1, 4), "…………………J.", "NEW DELHI;", "MAY 4, 2020."
    )
    assert (judgment.court, judgment.date) == ("Supreme Court of India", "2020-05-04")


@pytest.mark.parametrize(
    "lines",
    [
        ["This appeal turns on Dare v Mill Ltd [2001] UKHL 7, decided on 4 May 2001."],
        ["The appellant was dismissed.", "The Employment Tribunal ordered her reinstatement."],
        [*unnumbered(4), "Osk Ferries filed for relief on 15 May 2008.", *unnumbered(1)],
    ],
)
def test_nothing_is_taken_from_the_reasons(lines):
    judgment = read_lines(lines)
    assert (judgment.title, judgment.citation, judgment.court, judgment.date) == (None,) * 4


TITLES = {
    "Quill Recordings, Inc. v. Teal": "Quill Recordings, Inc. v. Teal "
    "United States Court of Appeals",
    "REGINA v NED OSKAR": "IN THE COURT OF APPEAL|LADY JUSTICE TEAL|______"
    "|R E G I N A|- v –|NED OSKAR",
    "DR UNA BRACK v FERRIES ENGLAND": "Between :|(1) DR UNA BRACK|(2) DR OWEN BRACK|Appellants"
    "|(Claimants)|- and -|FERRIES ENGLAND|Respondent",
    "UNA BRACK v THE BOROUGH OF OSKBY": "UPPER TRIBUNAL|BETWEEN:|UNA BRACK (1)|OWEN BRACK (2)"
    "|Appellants|-and-|THE BOROUGH OF OSKBY|Respondent"
    "|The following cases are referred to in this decision:|Sorrel v Vane [2021] UKUT 38 (LC)",
    "The Republic v Nimal Brack": "IN THE HIGH COURT OF VELLMARK|The Republic|Complainant|Vs."
    "|Nimal Brack|Accused",
    "FERRY OFFICERS’ GUILD v OSK BANK": "IN THE SUPREME COURT OF INDIA CIVIL APPELLATE "
    "JURISDICTION CIVIL APPEAL NO. 77 OF 2014 FERRY OFFICERS’ GUILD ..... APPELLANT|VERSUS"
    "|OSK BANK ..... RESPONDENT",
    "R (on the application of Brack) v Oskby Council": "[2031] UKSC 7|JUDGMENT"
    "|R (on the application of Brack) (Appellant) v Oskby Council (Respondent)",
    "UNA BRACK v CITY OF OSKBY": "SUPREME COURT OF OHIO|UNA BRACK, ) Appeal from the|Plaintiff, )"
    "|v. ) No. 31-77|CITY OF OSKBY, ) Honorable Ada Teal|Defendant. )",
    "In re Estate of Una Brack": "SUPREME COURT OF OHIO|In re Estate of Una Brack|No. 31-77",
}


@pytest.mark.parametrize("title", TITLES)
def test_the_title_is_the_first_party_of_each_side(title):
    assert read_lines(TITLES[title].split("|"), numbered(1, 4)).title == title


def test_counsel_are_not_the_parties():
    cover = [
        "Civil Appeal No. 41 of 2028.",
        "A. B. Teal (K. Wren, with him) for the appellant and intervener.",
        "Ivo Finch, for the respondent.",
    ]
    assert read_lines(cover, numbered(1, 4)).title is None


@pytest.mark.parametrize(
    ("lines", "court"),
    [
        ("IN THE SUPREME COURT|STATE OF VELLMARK", "Supreme Court State of Vellmark"),
        ("IN THE COURT OF KING'S BENCH OF VELLMARK", "Court of King's Bench of Vellmark"),
        ("IN THE HIGH COURT OF THE|REPUBLIC OF VELLMARK", "High Court of the Republic of Vellmark"),
        (
            "IN THE COURT OF APPEAL OF THE DEMOCRATIC REPUBLIC OF NEW|VELLMARK",
            "Court of Appeal of the Democratic Republic of New Vellmark",
        ),
        ("Supreme Court, Fenning County", "Supreme Court, Fenning County"),
        ("On appeal from the High Court of Vellmark", None),
    ],
)
def test_the_courts_name_is_whole_and_its_own(lines, court):
    cover = [*lines.split("|"), "Case No: 77/2031", "Brack v Oskby Council"]
    assert read_lines(cover, numbered(1, 4)).court == court


@pytest.mark.parametrize(
    ("lines", "date"),
    [
        ("ARGUED ON : 02/05/2023|DECIDED ON : 19/06/2023", "2023-06-19"),
        ("Date of Hearing: 1 September 2021 Date of Judgment: 9 February 2022", "2022-02-09"),
        ("Decision Date: 03/14/15 Archive Date: 03/21/15", "2015-03-14"),
        ("Date of hearing: 24.10.2024", None),
        ("(Against the order dated 4 May 2020 of the High Court)", None),
    ],
)
def test_the_date_is_the_decisions(lines, date):
    cover = ["IN THE COURT OF APPEAL", "Brack v Oskby Council", *lines.split("|")]
    assert read_lines(cover, numbered(1, 4)).date == date


@pytest.mark.parametrize(
    ("written", "day_first", "date"),
    [
        ("5TH DAY OF OCTOBER, 2021", None, "2021-10-05"),
        ("Sept. 3, 1997", None, "1997-09-03"),
        ("2021: October 7; November 8, 9", None, "2021-11-09"),
        ("20260115", None, "2026-01-15"),
        ("3/20/26", None, "2026-03-20"),
        ("04/05/2020", True, "2020-05-04"),
        ("04/05/2020", False, "2020-04-05"),
        ("04/05/2020", None, None),
        ("31 February 2020", None, None),
        ("the market 4, 2020", None, None),
    ],
)
def test_dates_as_courts_write_them(written, day_first, date):
    assert [found for _, _, found in find_dates(written, day_first)] == [date] * bool(date)


def test_any_jumble_of_a_covers_parts_is_read():
    rng = random.Random(0)
    pieces = [word for lines in TITLES.values() for word in lines.replace("|", " \n ").split(" ")]
    pieces += ["4\nMay 2020", "04/05/2020", ")", "§", ":", "and\n", "against", "Re"]
    for _ in range(200):
        cover = " ".join(rng.choices(pieces, k=rng.randint(1, 30)))
        try:
            title = read_text(f"{cover}\n" + "\n".join(numbered(1, rng.randint(0, 2)))).title
        except InputError:
            continue
        assert title is None or title == " ".join(title.split())


@pytest.mark.parametrize(
    ("cover", "title"),
    [
        (
            "No. 29-51234 Ivo W. Teal | Clerk | Ada Dare, | Plaintiff—Appellant, versus "
            "| Mill Company, | Defendant—Appellee.",
            "Ada Dare v Mill Company",
        ),
        (
            "ADA DARE, No. 89001 | Appellant, vs. FILED | IVO TARN, | Respondent.",
            "ADA DARE v IVO TARN",
        ),
        (
            "ADA DARE, | Appellant, | v. | OSKBY FERRY | LANDING OWNERS | ASSOCIATION, | Appellee.",
            "ADA DARE v OSKBY FERRY LANDING OWNERS ASSOCIATION",
        ),
        ("Dare v. Tarn - FLR - 12 of 3 [1991] FLSC 3 (8 July 1991)", "Dare v. Tarn"),
        ("ADA DARE vs. IVO T.1 | No. 29-P-524.", "ADA DARE v IVO T."),
        ("ADA DARE, | Appellant, | v. | MI{L~ INC., | Appellee.", None),
        ("BETWEEN: | THE MINISTER Plaintiff | OF FERRIES | -and- | IVO TARN Defendant", None),
    ],
    ids=["clerk", "stamp", "wrapped", "report", "note", "misread", "parted by its role"],
)
def test_a_title_has_whole_names_and_no_stray_words_or_is_null(cover, title):
    lines = ["IN THE SUPREME COURT OF FENLAND", *cover.split(" | "), "JUDGMENT"]
    assert read_lines(lines, numbered(1, 6)).title == title


@pytest.mark.parametrize(
    ("cover", "court"),
    [
        ("Supreme Court of Fenland FILEDFenland", "Supreme Court of Fenland"),
        (
            "IN THE SUPREME COURT OF THE ACTION NO. CL-53/20 | FEN ISLANDS",
            "Supreme Court of the Fen Islands",
        ),
        ("Office for Harbour Review | Board of Harbour Appeals", "Board of Harbour Appeals"),
        ("The action was commenced in the Superior Court", None),
    ],
)
def test_a_court_has_no_stray_words_or_is_null(cover, court):
    lines = [*cover.split(" | "), "Dare v Mill Ltd", "JUDGMENT"]
    assert read_lines(lines, numbered(1, 6)).court == court
