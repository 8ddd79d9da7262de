"""Phrases that settle a sentence's role. Patterns are matched against lower-cased text."""

from comity.text.words import word_set

# Words that are nearly always capitalized, and are not names.
TITLE_WORDS = word_set("""
    i mr mrs ms lord lady lords lordships j lj jj cj qc high supreme sessions magistrate division
    parliament convention constitution crown january february march april may june july august
    september october november december
""")

_CASE = r"(?:appeals?|cases?|petitions?|applications?|reference|proceedings|action)"
ISSUE = (
    r"^(?:[^,]{1,120}, )?(?:\w+ )?(?:the|an?|one|two|three|four|five|several) (?:[\w-]+,? ){0,3}"
    r"(?:questions?|issues?|points?)\b(?: of [\w ]{3,30}?)? (?:(?:that|which) )?(?:\w+ ){0,3}?"
    r"(?:(?:presented|raised|certified|posed|involved|arises?|arising|referred)\b"
    r"|for (?:\w+ )?(?:decision|determination|consideration)|to be (?:decided|determined|resolved)"
    rf"|before (?:us|me|th\w+ (?:court|board))|(?:in|on) (?:th\w+ )?(?:present )?{_CASE})"
    r"(?:(?! was )[^;]){0,140}?(?:\b(?:whether|(?:is|are)(?! one of)|concerns?|relates?)\b|:)",
    r"^(?:[\w ]{1,20}, |but |so )?the (?:[\w-]+,? ){0,3}(?:question|issue|dispute)s? "
    r"(?:[\w,]+ ){0,6}?(?:is|are|becomes)\b(?:[\w ,]{0,24})[ :]whether\b",
    rf"\b(?:this|these|the present|the) (?:\w+ )?{_CASE}"
    r"(?:,? [^,]{1,60},| (?:from|against) [^,;]{1,60}?)? (?:\w+ly |also )?"
    r"(?:concerns?|raises?|presents?|turns? on|(?:is|are) (?:about|concerned with)|asks"
    r"|requires? (?:us|the court)|involves? (?:the|an?) (?:\w+ )?question)\b",
    r"\b(?:we|i|th\w+ court) (?:\w+ )?(?:must|(?:are|am|is) (?:asked|called (?:up)?on|required) to"
    r"|ha(?:ve|s) to|granted [\w ,.()]{1,60} to) (?:\w+ )?(?:decide|determine|consider|resolve"
    r"|address|examine|ascertain)\b.{0,60}\b(?:whether|question)",
    r"^(?:at issue\b|we are (?:here )?concerned (?:here )?with|we"
    r" (?:\w+ )?(?:consider|decide|address) (?:\w+ ){0,3}whether)",
    r"\bthe (?:\w+ )?(?:question|issue|matter|dispute) (?:(?:in|on) th\w+ (?:present )?"
    r"(?:case|appeal)|presented|before us|here|in controversy)(?::|,? is,? whether)",
    r"^(?:\w+, )?it (?:\w+ )?(?:remains|falls) to (?:be (?:determined|decided|ascertained)"
    r"|determine|decide) whether",
    r"\ba (?:second|third|further) (?:question|issue) arises\b",
    r"^(?:\(?\w{1,3}[.)] ?)?(?:whether\b(?!.*\b(?:depends?|turns?|question|matter"
    r"|relevant)\b)[^,]*$"
    r"|whether\b.*\?|entitlement to\b(?!.* (?:is|are) ))",
)
# Every statement of the issue holds one of these.
ISSUE_WORDS = word_set("""
    whether question issue point matter dispute concern raise present turn about asks require
    entitlement
""")
# What a court must ask in any such case is the standard of review, not this case's issue.
IN_GENERAL = ("when ", "where ", "in reviewing ")
ISSUES_HEADING = (
    r"^(?:the )?(?:\w+ )?(?:issues?|questions?)(?: (?:on|in|for|to|raised|presented)\b.*)?$"
)
# The court restates settled law.
SETTLED_LAW = (
    r"^.{0,40}\b(?:reiterates|recalls|(?:well|long)[- ](?:settled|established)|settled law|trite"
    r"|has (?:long |consistently |repeatedly |previously )held)\b"
)
ENACTMENT = (
    r"(?:(?:section|article|rule|regulation|s\.|§) ?\d.{0,100}|the (?:[^ ]+ ){0,5}(?:act|amendment"
    r"|code|clause|statute|constitution) (?:(?:of )?\w+ )?)"
    r"\b(?:provides|defines|states|enacts|gives|prohibits|confers)\b"
)
# At Strasbourg, what is complained of is the issue.
COMPLAINT = (
    r"\bapplicants?(?:, [^,]{1,60},)?(?: \w+){0,2} (?:allege|complain)(?:e?d|s)?\b"
    r"(?: (?:of|about) |.*\b(?:articles? \d|convention|right to))"
)
_DISPOSED = (
    r"(?:allowed|dismissed|affirmed|reversed|vacated|remanded|remitted|quashed|set aside|upheld"
    r"|granted|denied|refused|restored|disposed of|struck out|entered)"
)
ORDER = (
    r"\b(?:appeals?|petitions?|applications?|motions?|judgments?|orders?|convictions?|decree"
    r"|claims?"
    r"|case|complaint|action|matter|decision|service connection)\b[^;:]{0,90}?\b(?:is|are|be"
    r"|stands?)"
    rf"(?:,? (?:\w+ly|therefore|hereby|thus|also),?)* {_DISPOSED}",
    r"\b(?:we|i)(?:,? (?:would|will|must|therefore|accordingly|hereby|also|thus|too|now"
    r"|agree and),?)* "
    r"(?:allow|dismiss|affirm|reverse|vacate|remand|remit|quash|set aside|uphold|restore|grant"
    r"|deny|order that)\b",
    rf"^(?:\w+ ){{0,2}}{_DISPOSED}\b.{{0,30}}$",
    r"^(?:\d+\. )?(?:\w+, )?the (?:ro|amc|aoj|ro/amc|examiner) (?:should|must)\b",
    r"\bno order as to costs|\b(?:must|shall|should|to) (?:pay|bear) .{0,40}\bcosts\b",
)
# A point of Strasbourg's operative part.
OPERATIVE = r"(?:\w{1,3}\. )?(?:holds|declares|decides|dismisses|rejects|joins)\b"
RULING = (
    r"\b(?:we|i) (?:\w+ ){0,2}(?:hold|conclude|affirm|reverse|vacate|dismiss|allow|uphold)\b"
    r"|reasons (?:that|which) follow|these reasons will"
)
HOLDING = (
    r"\b(?:(?:we|i) (?:\w+,? ){0,2}(?:hold|conclude)|the court (?:\w+ )?(?:holds|concludes))\b"
)
PAST_EVENT = r" (?:was|were|had|did|took|gave|made|went|said|(?<!act )(?<!of )\d{4})\b"
DATED = r"(?:on|in|by) (?:or about )?(?:\w+,? ){1,2}\d{4}\b"
# "The appellant is a bank."
INTRODUCTION = r"(?!an? |the (?:question|issue|answer|result))(?:[^ ]+ ){1,8}(?:is an?|are) "
A_PARTY = (
    r"the (?:\w+ )?(?:petitioner|appellant|respondent|claimant|plaintiff|defendant|applicant"
    r"|pursuer|defender)s?(?:,[^,]{1,60},)? (?:is|are) (?:an?|the) "
)
LEGAL_TERMS = (
    r"\b(?:act|code|constitution|section|statute|law|must|may|shall|doctrine|principle|provision"
    r"|contention|submission|argument)\b"
)
# In the present tense, these state a rule and not an event.
OBLIGING = word_set("must cannot can shall")
SUPPOSING = r"\b(?:if|unless|when|where|whether|whenever|once|may|can|could)\b"
FILING = (
    r"\b(?:(?:filed|lodged|brought|commenced|instituted|issued|preferred|began) (?:[\w'’]+ ){0,3}"
    r"(?:appeals?|suit|lawsuit|action|proceedings|petition|claim|motion|revision)"
    r"|sued|now appeals?|(?:this|these) (?:is an |are )?appeals? (?:[^ ]+ ){0,12}(?:from|against)"
    r"|granted (?:certiorari|(?:special )?leave|permission)|leave granted)\b"
)
# A step in the litigation, as against an event that gave rise to it.
PROCEDURE = (
    r"\b(?:appeal(?:ed|s (?:to|against|from))|appeals? (?:[^ ]+ ){0,12}(?:from|against)"
    r"|impugned|challenged? the (?:judgment|order|decision)|constitutional complaint"
    r"|applied to the (?:\w+ ){0,2}court|originated in|pleaded(?! guilty)|pleading"
    r"|denied liability|at trial"
    r"|(?:permission|leave) to appeal|special leave|certiorari|on appeal|summary judgment"
    r"|judicial review|writ petition|sued|(?:was|were) (?:\w+ )?(?:convicted|acquitted|sentenced)"
    r"|(?:appeals?|suit|action|claim|petition|motion) (?:\w+ ){0,3}?(?:was|were) (?:\w+ )?"
    rf"{_DISPOSED}|moved (?:to dismiss|for)|comes? before the board|remanded)\b"
)
