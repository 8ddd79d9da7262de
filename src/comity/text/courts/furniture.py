"""What courts, registries and publishers print around a judgment's pages."""

import re

STAMP = re.compile(
    r"Page Proof Pending Publication"
    r"|(?i:\((?:footnote )?(?:continue[sd]|cont'?’?d)"
    r"(?: on next page| from previous page)?[ .…]{0,7}\))"
    # India's legal news sites and databases
    r"|(?i:(?:www\.)?(?:livelaw\.in|verdictum\.in|lawtrend\.in|barandbench\.com))"
    r"|http://JUDIS\.NIC\.IN.{0,60}"
    r"|Indian Kanoon - http.{0,80}|::: (?:Uploaded|Downloaded) on .{0,100}"
    # AustLII, in plain letters and as its stamp's font encodes them
    r"|Signed by AustLII|Retrieved from AustLII.{0,60}|Verify version"
    r"|5KIPGF ?D\[ ?#WUV\.\+\+|4GVTKGXGF ?HTQO.{0,60}|8GTKH\[ ?XGTUKQP"
    r"|SAFLII Note: .{0,200}"
)
"""A whole line that is no part of the judgment, even if it stands on one page only."""

FILING_STAMP = re.compile(
    r"(?:Appellate |USCA\d{0,2} )?(?:Case|Appeal):? ?#?\d[\w:-]{3,30},? .{0,120}\bPage:? ?\d.{0,60}"
    r"|NYSCEF DOC\. NO\..{0,80}|FILED: .{3,40} COUNTY CLERK .{0,80}"
)
"""What US electronic filing adds at a page's edge. Its page numbers are not the court's."""

SIGNATURE = re.compile(r"Signature (?:Not Verified|valid)|Digitally signed\b", re.IGNORECASE)
"""Opens a digital signature's block, which is printed in tiny type over the margin."""

SLIP_HEAD = re.compile(r"(?:\(Slip Opinion\) )?(?:Cite as: .{0,60}|OCTOBER TERM, \d{4}(?: \d+)?)")
"""The first line of the US Supreme Court's head, which an opinion of one page bears only once."""

_JUDGES = r"(?:[A-Z][\w’'-]{1,20},? (?:and )?){1,6}(?:C\. ?)?JJ?\."
OPINION_HEAD = re.compile(
    rf"Syllabus|Per Curiam|(?:Appendix.{{0,20}} to o|O)pinion of (?:the Court|{_JUDGES})"
    rf"|Statement of {_JUDGES}|{_JUDGES}, (?:concurring|dissenting)(?: in [a-z ,]{{3,50}})?"
)
"""The line of a head that names the opinion."""

JUDGE_IN_HEAD = re.compile(r"(?:[A-Z][\w'’-]{2,20} ){1,2}A?C?J")
"""The High Court of Australia stacks the authors of each opinion above its page numbers."""

PAGE_NUMBER = re.compile(
    r"(?:Page|P a g e|Pg\.?|p\.)? ?\|? ?[-–—‐:\[(]{0,2} ?(\d{1,4}) ?[-–—‐.:\])]{0,2}"
    r"(?: ?(?:of|/) ?\d{1,4})?(?: ?\| ?P ?a ?g ?e)?",
    re.IGNORECASE,
)
"""A page number by itself: "7", "- 7 -", "7.", "Page 7 of 19", "7 | Page"."""
