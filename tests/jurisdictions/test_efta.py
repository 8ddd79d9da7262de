from judgment_texts import numbered, read_lines

from comity.analysis.operative import operative_outcome


def test_the_court_and_its_order():
    cover = ["JUDGMENT OF THE COURT", "In Case E-9/30,", "Judgment"]
    order = [
        "On those grounds,",
        "THE COURT hereby:",
        "1. Annuls the decision;",
        "2. Orders costs.",
    ]
    judgment = read_lines(cover, numbered(1, 4), order)
    assert (judgment.court, judgment.jurisdiction) == ("EFTA Court", "efta")
    assert operative_outcome(judgment).text == "Annuls the decision"
