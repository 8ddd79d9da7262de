import pytest
from judgment_texts import numbered, read_lines

from comity.documents.metadata import find_title
from comity.jurisdictions import Jurisdiction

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
            "Dare (Appellant) v Mill Ltd (Respondent)",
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
        ("Dare v. Mill", None, "Supreme Court of Indiana", None),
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


def test_nothing_is_taken_from_the_reasons():
    judgment = read_lines(
        "This appeal turns on Dare v Mill Ltd [2001] UKHL 7, decided on 4 May 2001."
    )
    assert (judgment.title, judgment.citation, judgment.court, judgment.date) == (None,) * 4


def test_the_courts_name_is_no_part_of_the_title():
    cover = "Quill Recordings, Inc. v. Teal United States Court of Appeals, Ninth Circuit"
    assert find_title([cover], Jurisdiction()) == "Quill Recordings, Inc. v. Teal"
