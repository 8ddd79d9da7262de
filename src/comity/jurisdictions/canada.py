"""Canada and its provinces."""

from comity.jurisdictions import Jurisdiction

JURISDICTION = Jurisdiction(
    signs=r"Court of (?:Appeal of )?Canada|CanLII|Ontario|British Columbia|Alberta"
    r"|\b\d{4} (?:SCC|FCA?|(?:ON|BC|AB|QC|MB|SK|NS|NB|NL)[A-Z]{2}) \d",
    courts={
        "2031 SCC 1": "Supreme Court of Canada",
        "2031 FCA 1": "Federal Court of Appeal of Canada",
        "2031 ONCA 1": "Court of Appeal for Ontario",
        "2031 BCCA 1": "Court of Appeal for British Columbia",
    },
    paragraph_pinpoint="at para. {}",
    page_pinpoint="at p. {}",
    reporters=("SCR",),
)
