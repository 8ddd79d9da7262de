"""Sentences that courts and registries repeat from case to case, and that tell nothing of this one.

Each pattern is matched at the start of a lower-cased sentence, after any date.
"""

DATE = r"(?:(?:on|by (?:an? )?\w+ (?:of|dated)) \d{1,2} \w+ \d{4},? )?"

_SIDE = r"(?:the (?:[\w-]+ ){0,3}?(?:applicants?|government|parties)|he|she|they)\b"
STRASBOURG = (
    r"(?:the (?:present )?cases?|it) (?:originated in (?:[\w-]+ ){1,2}applications?\b"
    r"|was referred to the court\b)",
    rf"{_SIDE}.{{0,90}}? (?:was|were|is|are) (?:\w+ly )?represented (?:before the court )?by "
    r"(?:m(?:r|rs|s|iss|e)\b|dr\b|(?:their|its) (?:[\w-]+ ){0,2}(?:co-)?agents?)",
    r"the (?:\w+['’]s? )?(?:\w+ )?(?:applications?|complaints?|case)\b.{0,160}? (?:was|were) "
    r"(?:communicated to the (?:\w+ )?government|(?:allocated|assigned) to the .{0,30}section"
    r"|transmitted to the court)",
    r"notice of the .{0,160}? was given to the (?:\w+ )?government"
    r"|the government were given notice",
    r"(?:the (?:court|chamber|president)|it)\b.{0,80}? decided to (?:give notice of|communicate"
    r"|(?:rule on|examine) the (?:admissibility and )?merits of the application)",
    r"(?:under article 43 of the convention,? )?(?:the|a) .{0,80}?(?:referr(?:al|ed)|refer the case"
    r"|relinquish\w+ jurisdiction)\b.{0,40} the grand chamber|(?:the|a) panel of the grand chamber",
    r"the (?:composition of the (?:grand )?chamber|chamber to be constituted"
    r"|court changed the composition)|within that section",
    r"(?:a|the) hearing .{0,40}?took place in public|there appeared before the court"
    r"|the court heard addresses",
    rf"{_SIDE}.{{0,40}}? (?:each )?(?:filed|submitted) (?:\w+ ){{0,2}}(?:observations|memorials?)"
    r"(?: on the (?:admissibility|merits)|\.| \(rule)",
    r"the (?:commission['’]s )?request (?:and the .{0,30} )?referred to articles? 4[4-8]"
    r"|in response to the enquiry made in accordance with rule",
    r".*(?:\(|convention and )rules? (?!39)\d\d[a-z]? (?:§|of the rules of court)"
    r"[^()]{0,60}\)\.$",
    r"the object of the .{0,50}? was to obtain a decision",
    r"the (?:court|chamber|commission) declared the (?:application|case) admissible\.",
    r"the (?:full )?text of the commission['’]s opinion",
    r"the facts of the case\b.{0,60}? (?:may|can) be summari[sz]ed",
    r"the government contested (?:that|this|these|those) \w+\.",
    r"(?:the court|it) (?:\w+ )?(?:notes|considers|finds) that (?:[^ ]+ ){1,8}(?:is|are) (?:not"
    r"|neither) (?:manifestly ill.founded (?:within|nor)|inadmissible on any other)",
    r"(?:it|they) must (?:therefore )?be declared admissible",
    r"the court considers it appropriate that the default interest",
    r"if the court finds that there has been a violation of the convention or the protocols",
)
COMMONWEALTH = (
    r"(?:special )?leave (?:is )?granted(?: in .{0,40})?\.?$|delay (?:is )?condoned",
    r"(?:(?:we|i) have )?heard (?:(?:the )?(?:learned|ld|counsel|parties|both)|sh?ri|m[rs]s?)\b"
    r"(?!.* that )",
    r"(?:we|i) have (?:\w+ ){0,2}(?:perused|gone through) the (?:\w+ )?(?:records?|material|papers)"
    r"(?!.* (?:that|find) )",
    r"(?:all )?pending (?:interlocutory )?applications?\b.{0,40}disposed of",
    r"i have had the (?:advantage|benefit|privilege|opportunity) (?:of reading|to read)"
    r"(?!.*\bagree)",
    r"(?:i am|we are) (?:\w+ )?(?:grateful|indebted) to (?:\w+ ){0,2}counsel",
    r"(?:m[rs]s?|miss)\b[^,]{1,60}? appear(?:ed|s) (?:for|on behalf of) the \w+"
    r"(?: and .{0,90})?\.$",
)
UNITED_STATES = (
    r"we (?:assume|presume) (?:the parties['’] |the reader['’]s )?familiarity",
    r"we dispense with oral argument|after examining the briefs and (?:the )?appellate record",
    r"(?:this|unpublished) (?:opinions?|dispositions?|order and judgment) (?:is|are) (?:not "
    r"(?:binding|appropriate for publication|precedent)|subject to (?:formal )?revision)",
    r"the clerk (?:of (?:the )?court )?is (?:\w+ )?directed to",
    r"the following (?:e-filed )?(?:papers|documents)\b.{0,60}\bread\b",
    r"this constitutes the decision",
    r"the (?:appellant|veteran) has the right to submit additional evidence"
    r"|this claim must be afforded expeditious",
)
# The court says where it is going.
SIGNPOSTS = (
    r"(?:i|we) (?:(?:now|next|will|shall|then|first) ){0,2}(?:turn|return|revert) (?:\w+ )?to\b"
    r"(?!.*(?:whether|question|that |:)).{0,70}$",
)
