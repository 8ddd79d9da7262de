"""The set phrases by which several passes know a cover, a heading or the end of the reasons."""

import re

from comity.jurisdictions import all_jurisdictions, any_of
from comity.text.patterns import lazy_pattern

JUDGMENT_HEADING = re.compile(
    r"(?i)(?:approved |final |oral |amended |memorandum (?:and |& )?|reasons for )?"
    r"(?:j ?u ?d ?g ?e? ?m ?e ?n ?t|o ?p ?i ?n ?i ?o ?n|decision|ruling)s?"
    r"(?: of the court| (?:and|&) (?:order|reasons)| ?/ ?order)?[:.]?"
)
ORDER_HEADING = re.compile(
    r"(?:FINAL |THE |COURT'?’?S? )?(?:O ?R ?D ?E ?RS?|Orders?)(?i: of (?:the )?court)?"
    r"(?: ?[:.—-]+ ?| (?=[A-Z][a-z])|$)|(?i:by (?:the )?court|per curiam)(?: ?[:.—-]+ ?"
    r"| (?=[A-Z][a-z])|$)"
)
OPERATIVE_HEADING = any_of(system.operative_heading for system in all_jurisdictions().values())

ANNEX_HEADING = re.compile(
    r"(?:ANNEX(?:URE|ES)?|APPEND(?:IX|ICES)|SCHEDULE|Annex(?:ure)?|Appendix|Schedule)"
    r"(?: (?:[A-Z]|\d{1,2}|[IVX]{1,4}|ONE|TWO|[“\"][A-Z][”\"]))?"
    r"(?:[.:]?$| ?[:–—-] .{0,120}$| (?i:to (?:the )?(?:opinion|judgment|reasons)).{0,80}$)"
)
NOTES_HEADING = re.compile(r"(?i)(?:foot|end)?notes?:?")

HEADNOTE_OPENING = re.compile(
    r"(?i:syllabus|head ?notes?|catchwords|flynote|(?:media |case |press )?summary|synopsis)"
    r"(?:\[?[\d*]{1,3}\]?)?(?: ?[:—–]| by the court|$)|(?:Held|HELD)\b ?[:,(]"
    r"|(?:[^—–]{4,91}+(?<= )[—–] ){4}"
)
"""A publisher's heading, its "Held:", or its string of catchwords."""

APPEARANCE = re.compile(
    r"(?i:\bargued the cause|\bon (?:the )?briefs?\b|\(instructed by|^instructed by|, with him\b"
    r"|for amic(?:us|i) curiae|(?:plaintiff|appell(?:ant|ee)|petitioner)s?[\w/-]{0,30}, v\. "
    r"|^(?:solicitors?|counsel|attorneys?|advocates?|agents?) for\b|^briefs? (?:of|for) amic"
    r"|\bfor (?:the )?(?:\w+[ -]){0,2}(?:appell(?:ant|ee)|re ?spon ?dent|petitioner|interven[eo]r"
    r"|plaintiff|defendant|claimant|applicant|amic)\w*(?:[ /-][\w-]{1,12}){0,2}[\d ,.&]*\.?$)"
)
"""A line that names counsel."""

PARTICULAR = re.compile(
    r"(?i:(?:before|coram|present|between|heard|hearing(?: dates?)?|argued|submitted|decided|filed"
    r"|delivered|dated?|citation|neutral citation(?: number)?|docket|case no|judges?|bench"
    r"|reasons for judgment|indexed as|file no\.?|notice|note) ?:"
    r"|before:? [^a-z]{5}|appeals? (?:by \w+(?: \w+)? |under .{0,60})?from\b"
    r"|(?:on )?(?:writ of )?certiorari to\b|on (?:appeal|discretionary review) (?:from|pursuant)"
    r"|from the (?:judgment|order)|this (?:judgment|opinion) (?:was handed down|is subject to"
    r"|has become final|will become final|is uncorrected|is final)|i direct that\b"
    r"|in the case of .{3,120},$|having deliberated|the european court of human rights\b.{0,200}:$"
    r"|if this transcript is|(?:crown )?copyright|published by)"
    r"|[\w’' -]{3,30}, (?:C\. ?)?J\., (?:delivered|filed|announced) .{0,200}(?:in which|unanimous)"
)
"""A line of the cover that is long enough to pass for the court's prose."""

CERTIFICATE = re.compile(
    r"(?i)(?:.{0,60}\bcertif(?:y|ies) that .{0,120}|certified (?:to be |as )?(?:an? )?)"
    r"\b(?:true|accurate|correct)\b.{0,30}(?:transcript|record|copy)"
    r"|(?:transcriber|reporter)[’']?s? certificate$|certificate of (?:transcri|accuracy)\w+$"
)
"""What a transcriber or a registrar adds at the end."""

CLOSING = re.compile(
    r"Done in (?:English|French)|In accordance with Article \d+ .{0,140}annexed to"
    r"|(?:Solicitors?|Attorneys?|Agents?|Counsel) for (?:the )?(?:[\w’'-]+ ){0,5}?[\w’'-]+ ?: [A-Z]"
    r"|(?:APPEARANCES|Appearances):?$"
    r"|I certify that (?:the preceding|this and)|[._…\s]{8,}|\*{8,}|(?:Released|RELEASED): "
    r"|WE CONCUR"
    r"|Reporter[’']s Note$|\[For (?:the )?(?:concurring|dissenting) opinion|ITEM NO\.? ?\d"
    # A rare letter follows each wildcard, since a space would be tried at every word.
    r"|.{12,99}part(?<=(?: took no| did not) part)(?:icipate)? in the (?:consideration|decision)"
    r"|(?:(?:Justices?|JUSTICES?|Judges?) .{3,90}|.{4,121}J(?<= J)J?\.,) concurs?"
    r"(?: in the (?:judgment|result))?\.$"
)
"""The first line after the reasons: a signature, an attestation or the list of lawyers."""

RESULT_WORD = re.compile(
    r"(?i)\b(?:affirmed|reversed|vacated|remanded|dismissed|allowed|granted|denied|refused|quashed"
    r"|ordered|modified|upheld|set aside|accordingly)\b"
)
"""Marks a short line as the court's order, however much it looks like a heading."""

ENDING = lazy_pattern(rf"{RESULT_WORD.pattern}|\b(?:dissent|concur|affirm|reverse)\b")
"""A word with which an opinion may end."""

PLAIN_HEADING = re.compile(
    r"(?i)(?:the )?(?:introduction|background|facts|issues?|law|discussion|analysis|conclusions?"
    r"|order|disposition|judgment|opinion)[.:]?"
)
"""A heading even where it ends in a full stop."""
FINITE_VERB = re.compile(
    r"\b(?:I|[Ww]e|was|were|is|are|has|have|had|said|did|shall|must|would|should|me|my)\b"
)
"""Marks an unfinished line as part of a sentence, and not a heading."""

COURT_LINE = re.compile(
    r"(?i)(?:in the |the )?(?P<name>(?:(?:united states|supreme|high|federal|constitutional"
    r"|district"
    r"|superior|crown|county|family|labour|circuit|upper|first-tier|employment|appeals?|tax"
    r"|judicial"
    r"|bankruptcy|appellate|[a-z]+(?= (?:supreme )?court of appeal| supreme court$)) ){0,4}"
    r"(?:court|tribunal)\b(?:,? (?:of|for|in|at) [\w ,’'-]{3,90}?)?(?:, ?[\w .,]{3,50}"
    r"(?<![.,]))?)\.?(?:$| (?=No\b|\(|\d|_))"
)
