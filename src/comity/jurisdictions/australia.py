"""Australia and its states."""

from comity.jurisdictions import Jurisdiction

JURISDICTION = Jurisdiction(
    signs=r"\[\d{4}\] (?:HCA|FCA|NSW|VSC|QCA)|Australia|New South Wales",
    courts={
        "[2031] HCA 1": "High Court of Australia",
        "[2031] FCA 1": "Federal Court of Australia",
        "[2031] FCAFC 1": "Federal Court of Australia (Full Court)",
        "[2031] NSWCA 1": "Court of Appeal of New South Wales",
    },
    day_first=True,
    reporters=("CLR",),
)
