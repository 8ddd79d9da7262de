"""How a judgment's cover gives its court, citation and date."""

import re

from comity.text.courts.headings import STRASBOURG_COVER

NEUTRAL_CITATION = re.compile(
    r"\[(?:19|20)\d\d\] (?P<code>[A-Z][A-Za-z]{1,9}(?: Civ"
    r"| Crim)?) \d{1,5}(?: \([A-Z][A-Za-z]{1,7}\))?"
    r"|\b(?:19|20)\d\d(?P<gap>[ -])(?P<bare_code>(?<= )[A-Z]{2,8}|[A-Z]{4,5}|Ohio)(?P=gap)\d{1,6}\b"
)
REPORT_CITATION = re.compile(
    r"\b\d{1,3} (?:U\. ?S\.|F\.(?: Supp\.)?(?: ?\dd|4th)?) (?:\d{1,4}|_{2,5})(?: \(\d{4}\))?"
    r"|\b\d{4} NY Slip Op \d+(?:\(U\))?"
)
UNITED_STATES_REPORTS = re.compile(r"\d{1,3} U\. ?S\. ")
CASE_NUMBER = re.compile(
    r"(?i)applications? nos?\.? \d{1,6}/\d\d(?:(?:[,;]| and) \d{1,6}/\d\d){0,5}"
    r"|citation nr: ?\d[\d-]+"
)
REPORT_CODES = {"AC", "QB", "KB", "WLR", "Ch", "Fam", "SCR", "SCC", "CLR", "WL", "AIR"}
"""Law reports whose citations look neutral. "SCC" is one only in square brackets."""

COURT_CODES = {
    "UKSC": "Supreme Court of the United Kingdom",
    "UKHL": "House of Lords",
    "UKPC": "Judicial Committee of the Privy Council",
    "EWCA Civ": "Court of Appeal of England and Wales (Civil Division)",
    "EWCA Crim": "Court of Appeal of England and Wales (Criminal Division)",
    "EWHC": "High Court of England and Wales",
    "UKUT": "Upper Tribunal",
    "CSIH": "Court of Session (Inner House)",
    "CSOH": "Court of Session (Outer House)",
    "HCJAC": "High Court of Justiciary",
    "ScotHC": "High Court of Justiciary",
    "NICA": "Court of Appeal in Northern Ireland",
    "IESC": "Supreme Court of Ireland",
    "IEHC": "High Court of Ireland",
    "HCA": "High Court of Australia",
    "FCA": "Federal Court of Australia",
    "FCAFC": "Federal Court of Australia (Full Court)",
    "NSWCA": "Court of Appeal of New South Wales",
    "NZSC": "Supreme Court of New Zealand",
    "NZCA": "Court of Appeal of New Zealand",
    "ZACC": "Constitutional Court of South Africa",
    "ZASCA": "Supreme Court of Appeal of South Africa",
}
BARE_COURT_CODES = {
    "SCC": "Supreme Court of Canada",
    "FCA": "Federal Court of Appeal of Canada",
    "ONCA": "Court of Appeal for Ontario",
    "BCCA": "Court of Appeal for British Columbia",
    "INSC": "Supreme Court of India",
}
"""The codes of citations whose year has no brackets."""

COURT_LINE_GOES_ON = re.compile(r"(?i)for the [\w ]{3,40}(?:circuit|district[\w ]{0,30})$")
COURT_MENTIONS = {
    "European Court of Human Rights": STRASBOURG_COVER,
    "Board of Veterans' Appeals": re.compile(r"^Citation Nr: "),
}

DECISION_DATE = re.compile(
    r"(?i)\b(?:decided|delivered|filed|given on|handed down|released|pronounced|rendered"
    r"|(?:judgment|decision|order) date|date of (?:judgment|decision)|judgment"
    r"|^dated?)\b[^\d]{0,25}$"
)
"""What stands just before the date of the decision."""
OTHER_DATE = re.compile(
    r"(?i)hear|argued|submitted|lodged|archive|retrieved|from\b|against|deliberated"
)

VERSUS = re.compile(r"(?i)[-–— ]*(?:v|vs|versus|and|against)\.?[-–— ]*(?:No\. \S+)?")
APPLICANT_AND_STATE = re.compile(
    r"Applications? nos?\.? [\d/]+\s(?:by )?(?P<applicant>.{3,80}?)\sagainst (?P<state>.{3,50}?)"
    r"(?:\slodged|\n|$)"
)
"""The cover of a Strasbourg decision or communicated case."""
OTHER_PARTIES = re.compile(r"(?i)(?:and|&) (?:others?|another|ors|anr)\b")
PARTY_ROLE = re.compile(
    r"(?i)[\s,.…(-]*\b(?:(?:first|second|third|cross)[ -])?"
    r"(?:appell(?:ant|ee)|respondent|petitioner|plaintiff|defendant|claimant"
    r"|applicant)s?\b(?: ?\(s\))?[)/,.-]*"
)
