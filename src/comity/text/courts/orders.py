"""The words in which courts dispose of cases. All are lower-case.

A direction is +1 where the party who brought the proceeding succeeds, and -1 where it fails.
"""

from typing import NamedTuple


def _words(text: str) -> frozenset[str]:
    """A set written as running text, with `_` for the spaces inside a phrase."""
    return frozenset(word.replace("_", " ") for word in text.split())


class Verb(NamedTuple):
    base: str
    participle: str
    on_proceeding: int | None
    """Its direction when done to an appeal or a claim; None where it cannot be."""
    on_ruling: int | None
    """Its direction when done to the ruling under review; None where it cannot be."""


VERBS = (
    Verb("allow", "allowed", +1, None),
    Verb("accept", "accepted", +1, None),
    Verb("grant", "granted", +1, None),
    Verb("decree", "decreed", +1, None),
    Verb("make absolute", "made absolute", +1, None),
    Verb("uphold", "upheld", +1, -1),
    Verb("sustain", "sustained", +1, -1),
    Verb("dismiss", "dismissed", -1, None),
    Verb("deny", "denied", -1, None),
    Verb("refuse", "refused", -1, None),
    Verb("reject", "rejected", -1, None),
    Verb("strike out", "struck out", -1, None),
    Verb("strike off", "struck off", -1, None),
    Verb("strike from", "struck from", -1, None),
    Verb("discharge", "discharged", -1, +1),
    Verb("dispose of", "disposed of", 0, None),
    Verb("answer", "answered", 0, None),
    Verb("affirm", "affirmed", None, -1),
    Verb("confirm", "confirmed", None, -1),
    Verb("reverse", "reversed", None, +1),
    Verb("vacate", "vacated", None, +1),
    Verb("set aside", "set aside", None, +1),
    Verb("quash", "quashed", 0, +1),
    Verb("annul", "annulled", None, +1),
    Verb("recall", "recalled", None, +1),
    Verb("restore", "restored", 0, +1),
    Verb("reinstate", "reinstated", 0, +1),
    Verb("modify", "modified", None, 0),
    Verb("vary", "varied", None, 0),
    Verb("reduce", "reduced", None, +1),
    Verb("remand", "remanded", 0, 0),
    Verb("remit", "remitted", 0, 0),
    Verb("refer", "referred", 0, None),
    Verb("acquit", "acquitted", 0, None),
)
INTRANSITIVE = {"fail": -1, "fails": -1, "succeed": +1, "succeeds": +1, "abates": -1}
# An American court disposes of the appeal itself with these, and needs no object for them.
APPELLATE_VERBS = _words("affirm reverse vacate remand")
# These follow from the result, and do not state it.
CONSEQUENTIAL_VERBS = _words("dispose_of remand remit refer restore reinstate reduce acquit")
# These are everyday verbs, and make an order only with one of the nouns beside them.
NARROW_VERBS = {
    "accept": _words("appeal cross-appeal petition reference"),
    "reject": _words("appeal cross-appeal petition reference application claim complaint"),
    "answer": _words("question reference"),
    "refer": _words("question"),
    "acquit": _words("appellant accused defendant"),
    "reduce": _words("sentence"),
    "discharge": _words("rule order injunction"),
    "make absolute": _words("rule"),
    "sustain": _words("appeal demurrer conviction"),
}
# Where a judgment opens and closes every verb is looked for; in between, only these.
APPELLATE_STEMS = ("allow", "dismiss", "affirm", "revers", "vacat")

APPEALS = _words("appeal cross-appeal reclaiming_motion")
PROCEEDINGS = APPEALS | _words(
    """petition application motion cross-motion claim counterclaim action suit complaint case
    cause matter proceeding reference question revision writ rule summons challenge indictment
    information demurrer review relief certiorari habeas_corpus summary_judgment leave_to_appeal
    permission_to_appeal service_connection entitlement rating evaluation benefit"""
)
RULINGS = _words(
    """judgment judgement order decision decree conviction sentence award interlocutor verdict
    ruling opinion determination acquittal dismissal denial injunction declaration assessment"""
)
PERSONS = _words("appellant accused defendant")
# What a court accepts or rejects on the way to its order.
POINTS = _words(
    """ground ground_of_appeal argument submission contention point plea objection view finding
    evidence reasoning proposition suggestion analysis approach conclusion principle defence
    defense attack criticism invitation issue cost interest time assignment_of_error limb aspect
    exception theory test holding right_of_appeal notice_of_appeal amendment"""
)
PRONOUNS = _words("it they them same both which")
# Phrases read as one word, so that the Court of Appeal is not taken for an appeal.
PHRASES = (
    r"(?:courts?|grounds?|rights?|notices?|board|justices?) of appeals?",
    r"(?:leave|permission) to appeal",
    r"appeals? (?:court|tribunal|board|panel)",
    r"cross[- ]?(?:appeal|motion)s?",
    r"set(?:ting)? aside|(?:strike|struck) (?:out|off|from)|disposed? of|ma[kd]e absolute",
    r"reclaiming motion|summary judgment|service connection|habeas corpus|assignments? of error",
    r"if any|according to|so far as|even so",
)

COURT_ITSELF = _words("court board tribunal panel")
MODALS = _words("would will shall must should do ought")
CONCLUSIVE = _words(
    "accordingly therefore thus hence consequently hereby result reasons follows foregoing"
)
# What may stand between a subject and its verb without changing who does what.
FILLERS = (
    MODALS
    | CONCLUSIVE
    | _words(
        """, also too now so then partly partially respectfully unanimously however likewise both
        similarly each all in the for these those this that reason my our part myself above given
        circumstances view opinion judgment stated further necessarily inevitably nevertheless
        nonetheless only simply formally summarily entirely wholly clearly plainly equally extent
        conclusion event same aforesaid respectively"""
    )
)
BE = _words("is are be stand stands")
# "has to be dismissed" is an order, and "asked to be dismissed" is not.
BOUND_TO = _words("has have is are ought fall falls deserve deserves liable bound require requires")
PREPOSITIONS = _words(
    "of in on to for by with from under against at upon into about as than between after before"
)
DEFINITE = _words("the this these that those both all his her their its our each")
INDEFINITE = _words("a an any such every no")

CONDITIONS = _words(
    "if unless whether until when where whenever once otherwise assuming suppose why"
)
# Those who use these words are never the court.
PLEADING = _words(
    """submits submit submitted submission contends contend contended contention argues argue
    argued urges urge urged prays prayed prayer asks ask asked seeks seek sought invites invited
    requests requested maintains insists asserts says according_to"""
)
# These report another's order, unless the court uses them of itself.
REPORTING = _words(
    """held concluded ordered directed observed stated said ruled decided found considered thought
    provides provided states reads wrote noted declared recommended proposed agreed claimed
    suggests suggested concedes conceded view"""
)

# A step on the way, or something decided on the side.
ANCILLARY = (
    r"\b(?:pending|interlocutory|miscellaneous|interim|stay|connected) (?:\w+ )?(?:applica|petit|order)"
    r"|\b(?:application|motion|petition)s?(?:\(s\))? (?:for|to|seeking) (?:\w+ ){0,2}"
    r"(?:interven|implead|condon|amend|adjourn|adduce|exten|substitut|exempt|file|seal|costs)"
    r"|\b(?:on|under) (?:this|that|the \w+) (?:ground|issue|point|head)\b(?! that| of| alone)"
)
SUBSTITUTION = (
    r"\bsubstitut|\breplaced (?:with|by)|\bin (?:its|their) (?:place|stead)|\bin lieu\b"
    r"|\b(?:altered|amended|varied) to read"
)
# A judge who joins another's order.
ECHO = (
    r"\bi (?:\w+ ){0,2}(?:agree|concur)|\bi,? (?:would,? )?(?:too|also)\b|\bi would (?:\w+ )?also"
)
# The court's result, told after its members have differed.
BY_MAJORITY = (
    r"\b(?:accordance with|view of|according to|following|as per|light of|conformity with"
    r"|regard to) the (?:\w+ ){0,4}majority\b|^\W*by (?:a |the )?majority\b"
)
# A judge who knows that the order will be otherwise.
OUTVOTED = (
    r"\bi (?:\w+,? ){0,2}dissent\b|\bin (?:a|the) minority\b|\bunlike the majority"
    r"|\b(?:differ|differing|disagree|disagreeing|disagreement) (?:from|with) the majority"
)
# What stands over the formal order, alone or as the opening of its first paragraph.
ORDER_LABEL = (
    r"\W*(?:(?:the |final |formal |court )?orders?(?: of (?:the )?court| by (?:the )?court)?"
    r"|o r d e r|by (?:the )?court|judgment of the court|the court orders that)\s*(?:[:.—-]+\s*|$)"
)
# How a trial ends where no verb of disposal is used.
VERDICTS = (
    r"\b(?:there (?:will|shall|must|should) be|(?:i|we) (?:\w+ ){0,2}(?:give|enter|grant)) judgment"
    r"|\bjudgment (?:is|will be|shall be|must be|be) (?:\w+ )?(?:entered|given|granted)"
    r"|^judgment for the|\b(?:i|we) (?:\w+ ){0,2}find (?:for|in favou?r of) the"
    r"|\b(?:i|we) (?:\w+ ){0,2}find (?:\w+ ){1,4}(?:not )?guilty|\bis (?:\w+ )?found (?:not )?guilty"
    r"|\b(?:i|we) (?:\w+ ){0,2}sentence (?:you|him|her|the)|\byou are (?:\w+ )?sentenced"
    r"|\bha(?:s|ve) no claim against|\b(?:claimant|plaintiff|pursuer)s? (?:is|are) (?:\w+ )?entitled to"
    r" (?:judgment|damages|the declaration|a declaration|an injunction|summary judgment)"
    r"|\b(?:i|we) (?:would|will|shall) (?:\w+ )?(?:make|grant) (?:a|an|the) (?:declaration|injunction)"
    r"|\b(?:i|we) (?:\w+ ){0,2}(?:assoilzie|pronounce decree|grant decree)"
    r"|\bit is (?:hereby )?declared that|\bwas (?:not )?(?:un)?fairly dismissed\.$"
)

RESOLVED_TO = _words(
    "propose decided constrained compelled obliged bound but inclined proceed have"
)
NO_OBJECT = _words("and in for with on as , ; because without")
COURTS_BELOW = _words("court court_of_appeal court_of_appeals circuit board commission")
NOT_NOW = _words("not cannot never may might can could to t was were been had")
JOINED_PARTICIPLES = _words("heard reviewed instanter")
BARE_WORDS = _words(
    "and in part partly civil criminal special leave accordingly order therefore both all of the below"
) - {"the"}
AFTER_BARE = _words("with without in and , ; as to for accordingly on by (")
