"""Set phrases that stand around a court's order. They are matched against lower-case text."""

# What stands over the formal order, alone or as the opening of its first paragraph.
LABEL = (
    r"\W{0,3}(?:(?:(?:the |final |formal |court )?orders?(?: (?:of|by) (?:the )?court)?"
    r"|o r d e r|by (?:the )?court|judgment of the court)\s*(?:[:.—-]+\s*|$)"
    r"|(?=(?:it is (?:\w+ ){0,2})?(?:ordered|adjudged)(?:,| and \w+| that|:)"
    r"|th(?:is|e) court orders\b))"
)
# What ends the paragraph before a list of orders.
LEAD_IN = (
    r"\b(?:following orders? (?:is|are|shall be|will be|should be|must be) (?:\w+ )?"
    r"(?:made|granted|issued)"
    r"|following orders? issues?|(?:make|makes|pass|grant|propose) the following orders?"
    r"|orders? (?:which|that) (?:should|will|must) be made (?:is|are)|order as follows"
    r"|orders? (?:that |which )?i (?:would )?propose (?:is|are)(?: as follows)?)\W*$"
)
# Said of such a list, these make it one judge's proposal.
PROPOSAL = r"\b(?:would|propose)\b"
# Something decided on the side.
ANCILLARY = (
    r"\b(?:pending|interlocutory|miscellaneous|interim|stay|connected|other) (?:\w+ )?"
    r"(?:applica|petit|order|motion)|\b(?:other|further) relief"
    r"|\b(?:application|motion|petition)s?(?:\(s\))? (?:for|to|seeking) (?:\w+ ){0,2}"
    r"(?:interven|implead|condon|amend|adjourn|adduce|exten|substitut|exempt|file\b|seal|costs)"
)
# An order on one issue, which leaves the others open.
ONE_POINT = (
    r"\b(?:on|under) (?:this|that|these|the(?: \w+){1,2}) (?:ground|issue|point|head)s?\b"
    r"(?! that| of| alone)"
    r"|\bon (?:issue|ground)s? \(? ?\w\b|\b(?:appeal|allowed|dismissed) (?:in ?)?so ?far as"
)
SUBSTITUTION = (
    r"\bsubstitut|\breplaced (?:with|by)|\bin (?:its|their) (?:place|stead)|\bin lieu\b"
    r"|\b(?:altered|amended|varied) to read"
)
# A judge who joins another's order.
ECHO = (
    r"\b(?:i|we) (?:\w+,? ){0,2}(?:agree|concur),? (?:that|with (?:him|her|them|the orders?|my)\b)"
    r"|\b(?:i|we),? (?:would,? )?too\b|\bi (?:also would|would also) (?:allow|dismiss) the appeal"
    r"|\b(?:agree|agreement|given|stated|judgments?) (?:with|by|of) (?:lord|lady)\b"
)
# The court's result, told after its members have differed.
BY_MAJORITY = (
    r"\b(?:accordance with|view of|according to|following|as per|light of|conformity with"
    r"|regard to) (?:the )?(?:\w+ ){0,4}majority\b(?! (?:of|in) the (?:court of|high|inner|full))"
    r"|^\W*by (?:a |the )?majority\b"
)
# A judge who knows that the order will be otherwise.
OUTVOTED = (
    r"\bi (?:\w+,? ){0,2}dissent\b|\b(?:i am|myself|we are) in (?:a|the) minority\b"
    r"|\b(?:unlike|(?:differ|disagree)\w* (?:from|with)) the majority\b"
    r"(?! (?:of|in) the (?:court of|inner))"
    r"|\bwould have (?:made|granted|proposed) (?:the following|an) order"
)
_WE = (
    r"\b(?:i|we|th(?:is|e) (?:court|tribunal)) "
    r"(?:(?:would|will|shall|therefore|accordingly|hereby|now) ){0,3}"
)
# How a case ends where no verb of disposal is used.
VERDICTS = "|".join(
    (
        # Civil trials
        r"\bthere (?:will|shall|must|should) (?:\w+ )?be judgment|^judgment for the",
        r"\b(?:judgment|decision) (?:is|will be|shall be|must be|be) (?:\w+ )?"
        r"(?:entered|given for)",
        _WE + r"(?:(?:give|enter|grant)s? judgment|finds? (?:for|in favou?r of) the|awards? the)",
        r"\bha(?:s|ve) no claim against|\bit is (?:hereby )?declared that",
        r"\b(?:claimant|plaintiff|pursuer)s? (?:is|are) (?:\w+ )?entitled to (?:judgment|damages"
        r"|(?:the|a) declaration|an injunction|(?:partial )?summary judgment)",
        _WE + r"(?:makes?|grants?) (?:a|an|the) (?:\w+ ){0,2}(?:declaration|injunction|order)s?\b"
        r"(?! (?:for|as to) costs)(?<!costs order)",
        _WE + r"(?:sanction|approve)s? the (?:\w+ )?(?:scheme|plan|settlement|transfer)",
        _WE + r"order the (?:\w+ )?(?:return|extradition|discharge|winding)",
        # Criminal trials and discipline
        _WE + r"(?:find (?:\w+ ){1,4}guilty|sentence (?:you|him|her|the))",
        r"\bis (?:\w+ )?found (?:not )?guilty|\byou are (?:\w+ )?sentenced",
        r"^(?:no error|new trial)\W*$",
        r"\b(?:is|are) (?:\w+ ){0,3}(?:released|enlarged) on bail",
        r"\brespondent is (?:hereby )?(?:disbarred|suspended from the practice)",
        # Scotland and India
        r"\bi shall (?:\S+ ){0,12}(?:assoilzie|(?:pronounce|grant) decree|allow a proof)",
        _WE + r"(?:assoilzie|decline to interfere|have no hesitation in (?:allowing|dismissing))",
        r"\bby which we (?:allowed|dismissed)|\breasons (?:\w+ ){0,3}we (?:allowed|dismissed) the",
        # Tribunals
        r"\b(?:claim|complaint)s? (?:\w+ ){0,6}(?:is|are) (?:not )?well[- ]founded",
        r"^the claimant was (?:not )?(?:un)?fairly dismissed\W*$",
        r"^the (?:making of the )?decision of the first-tier tribunal (?:\w+ ){0,20}"
        r"(?:shall stand|stands)",
        _WE + r"(?:re-?makes? the decision|grants? dispensation)|^the tribunal determines that",
        # References
        r"\b(?:refers?|be referred|make a reference)\b.{0,60}\bto the (?:court of justice|cjeu)",
    )
)
# An order made at the hearing, for which the judgment gives the reasons.
ANNOUNCED = (
    r"\bhearing\b.{0,80}\b(?:we|i|th(?:is|e) court) (?:\w+ ){0,7}(?:allow|dismiss|refus|grant)\w* "
    r"(?:the|this|these) (?:appeal|application|petition)s?\b.{0,120}\b"
    r"(?:reasons (?:to|would|will)|our reasons)"
    r"|\b(?:hearing|argument)\b.{0,60}\bwe (?:\w+ ){0,5}(?:allowed|dismissed) "
    r"(?:the|this|these) appeal"
)
# American courts and boards print the verb of their own order in capitals. Matched as written.
SHOUTED = (
    r"\b(?:is|are|be|hereby) (?:REMANDED|GRANTED|DENIED|DISMISSED|AFFIRMED|REVERSED|VACATED)\b"
)
