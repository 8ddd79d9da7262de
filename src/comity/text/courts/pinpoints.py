"""How each family of courts points to a paragraph or a page."""

from typing import NamedTuple


class Habit(NamedTuple):
    signs: str
    """A pattern for the names and citations of the courts that have the habit."""
    paragraph: str
    page: str = "at {}"
    slip_page: str = "at {}"
    """For pages counted from the judgment's own first page, not from that of a volume."""


COMMONWEALTH = Habit(
    r"\[\d{4}\] (?:UK|EW|NI|CS|HCJ|Scot|HCA|FCA|NSW|VSC|QCA|NZ|IE|SG|HK)|Privy Council"
    r"|United Kingdom Supreme|Supreme Court of the United Kingdom|House of Lords"
    r"|England and Wales|Australia|New Zealand|Court of Session|Justiciary",
    "at [{}]",
)

HABITS = (
    Habit(r"European Court of Human Rights|\bECtHR|Cour européenne", "§ {}", "p. {}", "p. {}"),
    Habit(r"Court of Justice of the European|ECLI:EU|\bCJEU|JUDGMENT OF THE (?:GENERAL )?COURT \(",
          "paragraph {}"),
    Habit(
        r"Canada|CanLII|\b\d{4} (?:SCC|FCA?|(?:ON|BC|AB|QC|MB|SK|NS|NB|NL)[A-Z]{2}) \d",
        "at para. {}", "at p. {}", "at p. {}",
    ),
    Habit(r"South Africa|\] ZA[A-Z]", "para {}"),
    Habit(r"Court of India|\bINSC\b|High Court of Judicature|SCC OnLine", "at para {}", "at p. {}",
          "at p. {}"),
    COMMONWEALTH,
    Habit(
        r"United States|\bU\. ?S\.|\bF\. ?(?:\dd|4th|Supp)|Circuit\b|Court of Appeals|Slip Op"
        r"|Veterans|\b\d{4}-[A-Z][A-Za-z]+-\d|\b[NS]\. ?[EW]\. ?\dd|\b(?:So|P|A)\. ?\dd"
        r"|Appellate (?:Court|Division) of|Supreme Court of (?:North|South|New|West) |County\b",
        "¶ {}",
        slip_page="slip op. at {}",
    ),
)  # fmt: skip
