"""The United States: its federal courts and those of its states."""

from comity.jurisdictions import Jurisdiction
from comity.text.patterns import finder
from comity.text.words import word_set

STATES = word_set("""
    Alabama Alaska Arizona Arkansas California Colorado Connecticut Delaware Florida Georgia Hawaii
    Idaho Illinois Indiana Iowa Kansas Kentucky Louisiana Maine Maryland Massachusetts Michigan
    Minnesota Mississippi Missouri Montana Nebraska Nevada New_Hampshire New_Jersey New_Mexico
    New_York Carolina Dakota Ohio Oklahoma Oregon Pennsylvania Rhode_Island Tennessee Texas Utah
    Vermont Virginia Washington Wisconsin Wyoming
""")
CONSTITUTION = "Constitution of the United States"
_SERIES = (
    r"(?:(?:[A-Z][A-Za-z'’]{0,6}\. ?){1,4}(?:App[’']x ?)?(?:\d(?:d|th|nd|rd) )?"
    r"|(?:NY|AD|Misc|NE|NW|SE|SW|So|F|P|A|Wn) ?\d(?:d|th) |(?:US|NY|Cranch|Wheat|USPQ) )"
)

JURISDICTION = Jurisdiction(
    signs=r"United States|\bU\. ?S\. [\d_]|\bF\. ?(?:\dd|4th|Supp)|Court of Appeals|Slip Op"
    r"|Veterans|Supreme Judicial Court|\b\d{4}-[A-Z][A-Z]+-\d|\b(?:[NS]\. ?[EW]|So|P|A)\. ?\dd"
    rf"|\b(?:{'|'.join(sorted(STATES))})\b",
    courts={"1 U.S. 1": "Supreme Court of the United States"},
    courts_on_cover={"Citation Nr: ": "Board of Veterans' Appeals"},
    cover_citations=r"Citation Nr: ?\d[\d-]+|T\.C\. (?:Memo\.|Summary Opinion) \d{4}-\d{1,3}"
    r"|\d{1,3} (?:T\.C\. No\.|I&N Dec\.|Nev\.,? Adv(?:ance|\.) Op(?:inion|\.)) \d{1,4}\b"
    r"|\d{4} IL App \(\d\w{1,2}\) \d{6}(?:-U)?|Slip Op\. \d\d-\d{1,3}",
    day_first=False,
    paragraph_pinpoint="¶ {}",
    slip_page_pinpoint="slip op. at {}",
    reporters=("WL",),
    citation_forms=(
        # 410 U. S. 113; 579 F.2d at 864; 973 Cal.App.4th at p. 221; 2031 NY Slip Op 7(U)
        finder(
            rf"(?<!\d)(?:\d{{1,4}} {_SERIES}(?:,? ?(?:at (?:pp?\. )?)?\d{{1,5}}\b|_{{2,5}})"
            r"|\d{4} NY Slip Op \d{1,6}(?:\(U\))?)",
            opening=r"0(?<!00)0{0,3} A",
        ),
        # California puts the court and the year first: (9th Cir. 2031) 910 F.3d 86
        r"\((?:[\w. ]{1,20} )?\d{4}\) "
        rf"(?P<key>\d{{1,4}} (?=Cal\.|U\.S\.|[A-Za-z. ]{{2,12}}\d[dt]){_SERIES}\d{{1,5}}\b)",
    ),
    short_names="either party",
    instruments={"United States Constitution": CONSTITUTION},
)
