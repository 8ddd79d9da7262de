"""The operative provisions with which the European courts close a judgment."""

STRASBOURG_OPENING = r"for\s+(?:these|the above|those)\s+reasons,?\s+the\s+court\b(?!\s+of\b)"
STRASBOURG_CLOSING = r"Done (?:in|at) (?:English|French|Strasbourg)"
LUXEMBOURG_OPENING = r"hereby(?: rules| orders)?\s*:"
LUXEMBOURG_COURT = r"\bon those grounds,? the (?:general )?court\b"
LUXEMBOURG_CLOSING = r"Delivered in open court|\[?Signatures|Done at Luxembourg"

# Other courts open a sentence with the same words, but do not go on like this.
STRASBOURG_SIGNS = r"(?i:application)|Article|out of (?:the|its) list|respondent State"

# Each provision opens with one of these.
OPERATIVE_VERBS = (
    *("Holds", "Declares", "Decides", "Dismisses", "Joins", "Rejects", "Strikes", "Finds"),
    *(
        "Upholds",
        "Allows",
        "Accepts",
        "Takes",
        "Reserves",
        "Orders",
        "Annuls",
        "Disjoins",
        "Sets",
        "Refers",
    ),
)

_BREACH = r"(?:violations?|breach(?:es)?|infringements?)"
_BREACHED = r"(?:violated|breached|infringed)"

# The first that fits a finding gives its result, so "no need to examine whether there has been a
# violation" is not a violation.
RESULTS = (
    (
        "not examined",
        r"\b(?:not necessary|unnecessary|no need|not called for|no separate|need not|no call"
        r"|not required to|no cause to|not to pursue|outside the scope|not to examine"
        r"|does not (?:give rise to|raise) (?:a|any) separate|no (?:other|distinct) issue)",
    ),
    (
        "no jurisdiction",
        r"\b(?:no|lacks|not have) jurisdiction|\bunable to (?:take cogni|consider)",
    ),
    ("struck out", r"\bstrikes?\b.{0,160}\b(?:out|off|from)\b"),
    ("inadmissible", r"\binadmissible"),
    ("would be no violation", rf"\bwould (?:be no|not)\b.{{0,40}}?(?:{_BREACH}|violate)"),
    ("would be a violation", rf"\bwould\b.{{0,40}}?(?:{_BREACH}|violate)"),
    (
        "no violation",
        rf"\bno (?:\w+ )?(?:{_BREACH}|discrimination|failure)|\bnot (?:\w+ ){{0,4}}{_BREACH}"
        rf"|\bnot (?:been )?{_BREACHED}|\bnot (?:violate|fail|infringe)"
        rf"|\bneither\b.{{0,80}}{_BREACHED}",
    ),
    (
        "violation",
        rf"\b(?:{_BREACH}|{_BREACHED})|\bfailed to (?:comply|fulfil)|\bfailure to comply",
    ),
    ("not applicable", r"\b(?:not applicable|inapplicable|does not apply|do not apply)"),
)
# Provisions on money, on declarations and on objections name articles without ruling on them.
NOT_A_FINDING = (
    r"\b(?:to|shall|must) pay\b|just\s?satisfaction|not ready for|^Takes note|\bthe finding of"
)
OBJECTION = r"(?i)^(?:unanimously,? )?(?:dismisses|rejects|joins|decides).*\bobjections?\b"
# The articles on just satisfaction, before and after 1998, and on the force of judgments.
REMEDIAL_ARTICLES = frozenset({"37", "39", "41", "44", "46", "50"})
CONJUNCTION = (
    r"conjunction with|together with|combined with|combination with|in the light of|in relation to"
    r"|in connection with"
)

NUMBER_WORDS = (
    *("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    *("nineteen", "twenty"),
)

# What leads from a finding to the complaint that it concerns, or to its reasons.
GROUNDS = (
    r"\b(?:in that|on account of|in respect of|as regards|with regard to|with respect to|because"
    r"|by reason of|in so far as|concerning|regarding|due to|owing to|arising from)\b"
)
# An article that is mentioned, and not ruled on.
IN_PASSING = (
    r"(?:meaning of|purposes of|guaranteed (?:by|in|under)|required by"
    r"|in respect of (?:\S+ ){0,8}under"
    r"|remed(?:y|ies) (?:\S+ ){0,12}(?:under|of)) $"
)
OTHER_INSTRUMENT = r" of (?!the Convention|the of the|the European Convention)(?:the )?[A-Z]"
# How the Court ends its reasons on a complaint.
CONCLUSION = (
    r"\b[Tt]here has,? (?:\w+,? ){0,2}been (?:\w+ )?(?:a|no) (?:violation|breach) of (?:Article|th)"
)
NOT_A_CONCLUSION = r"\b(?:whether|[Ii]f|alleg|submit|argu|contend|complain(?:s|ed))|“"
