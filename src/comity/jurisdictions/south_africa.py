"""South Africa."""

from comity.jurisdictions import Jurisdiction

JURISDICTION = Jurisdiction(
    signs=r"South Africa|\] ZA[A-Z]",
    courts={
        "[2031] ZACC 1": "Constitutional Court of South Africa",
        "[2031] ZASCA 1": "Supreme Court of Appeal of South Africa",
    },
    day_first=True,
    paragraph_pinpoint="para {}",
)
