"""How each family of courts points to a paragraph or a page."""

from typing import NamedTuple


class Habit(NamedTuple):
    signs: str
    """A pattern for the names and citations of the courts that have the habit."""
    paragraph: str
    page: str = "at {}"
    slip_page: str | None = None
    """For pages counted from the opinion's own first page, where those are cited otherwise."""


_STATES = (
    "Alabama|Alaska|Arizona|Arkansas|California|Colorado|Connecticut|Delaware|Florida|Georgia"
    "|Hawaii|Idaho|Illinois|Indiana|Iowa|Kansas|Kentucky|Louisiana|Maine|Maryland|Massachusetts"
    "|Michigan|Minnesota|Mississippi|Missouri|Montana|Nebraska|Nevada|New Hampshire|New Jersey"
    "|New Mexico|New York|Carolina|Dakota|Ohio|Oklahoma|Oregon|Pennsylvania|Rhode Island|Tennessee"
    "|Texas|Utah|Vermont|Virginia|Washington|Wisconsin|Wyoming"
)

COMMONWEALTH = Habit(
    r"\[\d{4}\] (?:UK|EW|NI|CS|HCJ|Scot|HCA|FCA|NSW|VSC|QCA|NZ|IE|SG|HK)|Privy Council"
    r"|United Kingdom Supreme|Supreme Court of the United Kingdom|House of Lords"
    r"|\bWales|Australia|New Zealand|Court of Session|Justiciary",
    "at [{}]",
)
STRASBOURG = Habit(r"European Court of Human Rights|\bECtHR", "§ {}", "p. {}")
LUXEMBOURG = Habit(
    r"Court of Justice of the European|ECLI:EU|JUDGMENT OF THE (?:GENERAL )?COURT \(",
    "paragraph {}",
)
CANADA = Habit(
    r"Court of Canada|CanLII|Ontario|British Columbia|Alberta"
    r"|\b\d{4} (?:SCC|FCA?|(?:ON|BC|AB|QC|MB|SK|NS|NB|NL)[A-Z]{2}) \d",
    "at para. {}",
    "at p. {}",
)
SOUTH_AFRICA = Habit(r"South Africa|\] ZA[A-Z]", "para {}")
INDIA = Habit(
    r"Court of India\b|\bINSC\b|High Court of Judicature|SCC OnLine"
    r"|High Court (?:of|at) (?:Delhi|Bombay|Calcutta|Madras|Kerala|Karnataka|Gujarat|Punjab)",
    "at para {}",
    "at p. {}",
)
UNITED_STATES = Habit(
    rf"United States|\bU\. ?S\. [\d_]|\bF\. ?(?:\dd|4th|Supp)|Court of Appeals|Slip Op|Veterans"
    rf"|\b\d{{4}}-[A-Z][A-Z]+-\d|\b(?:[NS]\. ?[EW]|So|P|A)\. ?\dd|\b(?:{_STATES})\b",
    "¶ {}",
    slip_page="slip op. at {}",
)
HABITS = (STRASBOURG, LUXEMBOURG, CANADA, SOUTH_AFRICA, INDIA, COMMONWEALTH, UNITED_STATES)
