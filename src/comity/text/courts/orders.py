"""The words in which courts dispose of cases. All are lower-case.

A direction is +1 where the party who brought the proceeding succeeds, and -1 where it fails.
"""

from typing import NamedTuple

from comity.text.words import word_set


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
    Verb("decline", "declined", -1, None),
    Verb("reject", "rejected", -1, None),
    Verb("strike out", "struck out", -1, None),
    Verb("strike off", "struck off", -1, None),
    Verb("strike from", "struck from", -1, None),
    Verb("discharge", "discharged", -1, +1),
    Verb("dispose of", "disposed of", 0, None),
    Verb("close", "closed", 0, None),
    Verb("revoke", "revoked", -1, +1),
    Verb("enforce", "enforced", None, -1),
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
    Verb("alter", "altered", None, 0),
    Verb("reduce", "reduced", None, +1),
    Verb("remand", "remanded", 0, 0),
    Verb("remit", "remitted", 0, 0),
    Verb("acquit", "acquitted", 0, None),
)
INTRANSITIVE = {"fail": "dismiss", "fails": "dismiss", "succeed": "allow", "succeeds": "allow"}
# An American court disposes of the appeal itself with these, and needs no object for them.
APPELLATE_VERBS = word_set("affirm reverse vacate remand")
# These follow from the result, and do not state it.
CONSEQUENTIAL_VERBS = word_set("dispose_of remand remit restore reinstate reduce acquit")
# These are everyday verbs, and make an order only with one of the nouns beside them.
NARROW_VERBS = {
    "decree": word_set("suit claim counterclaim"),
    "close": word_set("petition"),
    "revoke": word_set("leave_to_appeal special_leave order"),
    "enforce": word_set("order"),
    "accept": word_set("appeal cross-appeal petition reference"),
    "reject": word_set("appeal cross-appeal petition reference application claim complaint"),
    "decline": word_set("application leave_to_appeal"),
    "answer": word_set("question reference"),
    "acquit": word_set("appellant accused defendant"),
    "reduce": word_set("sentence"),
    "alter": word_set("sentence conviction"),
    "discharge": word_set("rule order injunction"),
    "make absolute": word_set("rule"),
    "sustain": word_set("appeal demurrer conviction"),
}
# Where an opinion opens and closes, a sentence is parsed if it holds one of these.
STEMS = word_set(
    """allow accept grant decreed absolute uph sustain dismiss deny denie refus decline reject
    strike struck discharg dispose answer affirm confirm revers vacat aside quash annul recall
    restore reinstate modif vary varied alter reduce closed revoke enforce reman remit acquit fail
    succeed"""
)
# In between, it must hold one of these.
APPELLATE_STEMS = word_set("allow dismiss affirm revers vacat REMANDED GRANTED DENIED")

APPEALS = word_set("appeal cross-appeal reclaiming_motion")
CASES = APPEALS | word_set("petition application motion")
PROCEEDINGS = CASES | word_set(
    """cross-motion claim counterclaim action suit complaint case cause matter proceeding reference
    question revision writ rule summons challenge indictment demurrer review relief certiorari
    habeas_corpus summary_judgment leave_to_appeal permission_to_appeal special_leave permission
    service_connection entitlement rating evaluation benefit"""
)
RULINGS = word_set(
    """judgment judgement order decision decree conviction sentence award interlocutor verdict
    ruling opinion determination acquittal dismissal denial injunction declaration assessment
    detention refusal grant penalty"""
)
PERSONS = word_set("appellant accused defendant")
# A tribunal grants "a rating of 50 percent", and means the claimant's.
BENEFITS = word_set("rating evaluation")
# What a court accepts or rejects on the way to its order.
POINTS = word_set(
    """ground ground_of_appeal argument submission contention point plea objection view finding
    evidence reasoning proposition suggestion analysis approach conclusion principle defence
    defense attack criticism invitation issue cost interest time assignment_of_error limb aspect
    exception theory test holding right_of_appeal notice_of_appeal amendment"""
)
# Granted, these only let the case be heard.
GATEWAYS = word_set("leave_to_appeal permission_to_appeal special_leave permission certiorari")
PRONOUNS = word_set("it they them same which")
# Phrases read as one word, so that the Court of Appeal is not taken for an appeal.
PHRASES = (
    r"(?:courts?|grounds?|rights?|notices?|board|justices?) of appeals?",
    r"(?:leave|permission) to appeal|special leave(?= is| should| be)",
    r"appeals? (?:court|tribunal|board|panel)s?",
    r"cross[- ]?(?:appeal|motion)s?",
    r"set aside|(?:strikes?|struck) (?:out|off|from)|dispose[ds]? of|ma[kd]e absolute",
    r"reclaiming motion|summary judgment|service connection|habeas corpus|assignments? of error",
    r"if any|according to|in (?:each|this|that|the present) case|in any event|as a result",
    r"in the event(?= that| of)|as soon as|whether or not"
    r"|if my (?:lords?|lady)(?: and my \w+)? agrees?",
)

FIRST_PERSON = word_set("i we")
OWN_COURT = word_set("the this")
COURT_ITSELF = word_set("court board tribunal panel")
MODALS = word_set("would will shall must should do")
CONCLUSIVE = word_set(
    """accordingly therefore thus hence consequently hereby result as_a_result reasons follows
    foregoing"""
)
# What may stand between a subject and its verb without changing who does what.
FILLERS = (
    MODALS
    | CONCLUSIVE
    | word_set(
        """, also too now so then partly partially respectfully unanimously however likewise both
        otherwise similarly each all in the for these those this reason my our part myself above
        circumstances stated further necessarily inevitably nevertheless nonetheless simply
        formally summarily entirely wholly clearly plainly equally extent aforesaid respectively
        given in_each_case in_this_case in_that_case in_the_present_case in_any_event"""
    )
)
# And between a verb and its auxiliary: "must, in my view, be dismissed".
ASIDES = FILLERS | word_set("that view opinion judgment conclusion")
BE = word_set("is are be stand stands")
# "has to be dismissed" is an order, and "asked to be dismissed" is not.
BOUND_TO = word_set("has have is are ought fall falls deserve deserves liable bound")
# "we propose to allow", "we will humbly advise His Majesty to dismiss", "no hesitation in"
RESOLVED_TO = word_set(
    "propose decided constrained compelled obliged bound but inclined have majesty lordships"
)
PAST = word_set("was were had")
NOT_NOW = word_set("not cannot never may might can could to t was were been had that who only")
JOINED_PARTICIPLES = word_set("heard reviewed")
NO_OBJECT = word_set("and in for with on as , ; because without")
COURTS_BELOW = word_set("court court_of_appeal court_of_appeals circuit board commission")
PREPOSITIONS = word_set(
    "of in on to for by with from under against at upon into about than between after before"
)
DEFINITE = word_set("the this these that those both all his her their its our each")
INDEFINITE = word_set("a an any such every no")
# After "the appeal", these say which appeal, or which part of it.
QUALIFIERS = word_set("of on by in so insofar as against to from brought filed no nos")
# The words of a bare line such as "Special leave petitions partly allowed with costs."
BARE_WORDS = word_set(
    "and in for part partly civil criminal special leave accordingly therefore both all below"
)
AFTER_BARE = word_set("with without in and , ; as to for accordingly on by (")

CONDITIONS = word_set(
    "if unless whether until when where whenever once assuming suppose in_the_event as_soon_as"
)
CLAUSE_MARKS = word_set(", ; that and but even only")
ANSWERS = word_set("affirmative negative follows yes no accordingly favour against terms thus way")
# "Had I found otherwise", "should the appeal fail"
SUBJECT_OPENERS = word_set("i we it he she they the this that there a an")
INVERTED_CONDITIONS = word_set("had were should")
# Those who use these words are never the court.
PLEADING = word_set(
    """say submits submit contends contend argues argue urges urge prays prayed prayer asks ask
    seeks seek invites maintains insists asserts says according_to"""
)
# Before "that", these report another's words, unless the court uses them of itself.
REPORTING = word_set(
    """submitted submission contended contention argued argument urged asked sought requested
    held concluded ordered directed observed stated said ruled decided found considered thought
    provides provided states reads wrote noted declared recommended proposed proposing agreed
    claimed suggests suggested concedes conceded view"""
)
OWN_VOICE = word_set("i we my our me us reasons lordships majesty holds finds concludes orders")
OWN_AGENTS = word_set("this us me consent majority agreement way reason allowing dismissing")
# "It follows that...", "The result is that..."
CONSEQUENCES = word_set("follows result consequence upshot means so outcome")
# "Counsel's conclusion that..." is not the court's, even where the court speaks of it.
STANDPOINTS = word_set("conclusion view opinion submission argument contention case position")
# "I am not persuaded that", "At first I inclined to the view that"
DENIALS = word_set("not no nothing cannot nor inclined tempted thought")
# After these, "that" points to something, and opens no clause.
BEFORE_DETERMINER = PREPOSITIONS | word_set(", and but ; given")
# Said in the passive, these are the court's own: "It is ordered that".
PRONOUNCING = word_set("held ordered adjudged directed declared concluded decided")
