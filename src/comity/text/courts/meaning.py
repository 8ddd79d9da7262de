"""The few words on which the meaning of a sentence turns, so that a paraphrase must keep them."""

from comity.text.courts.word_sets import word_set

NEGATIONS = word_set("""
    not no never nor neither none nothing nobody cannot without unable hardly fail fails failed
    refuse refuses refused decline declines declined deny denies denied reject rejects rejected
    lack lacks lacked
""")
NEGATING_PREFIXES = ("un", "in", "im", "il", "ir", "dis", "non")
# A negation reaches no further than these.
NEW_CLAUSES = word_set("but because although though whereas")

# Who, and with what result. They are compared by stem.
PARTIES = word_set("""
    appellant respondent claimant defendant plaintiff petitioner applicant accused prosecution
    appellee complainant prosecutor defence defense majority minority
""")
RESULTS = word_set("""
    allow dismiss affirm reverse vacate remand remit quash uphold upheld overturn grant refuse deny
    reject accept succeed fail won lost convict acquit guilty innocent violation violate
""")
MODALS = word_set("must shall should ought may might can could")

# Without these, what was only argued, sworn or supposed would read as found.
CONTENTIONS = word_set("""
    argument arguments contention contentions submission submissions allegation allegations
    allegedly arguing contending alleging supposedly reportedly
""")
TESTIFYING = word_set("""
    testify testifies testified depose deposes deposed swore relate relates related report reports
    reported recalls recalled recounts recounted told tells admit admits admitted believes
    indicates indicated claiming asserting stating saying
""")
CLAUSE_STARTS = word_set("he she they it there having being")
CONDITIONS = (
    *word_set("if unless whether except assuming supposing"),
    *word_set("generally normally usually ordinarily"),
    *("provided that", "subject to", "so long as", "as long as", "so far as", "insofar as"),
)
# What follows one of these is a test or a definition, and every part of it counts.
RULES = word_set("""
    must shall require requires mean means defines defined applies applicable involves consists
""")

# A sentence that is cut off before one of these has lost its object or its condition.
COMPLETIONS = word_set("that whether if when unless until except only provided")
# No sentence ends on one of these.
DANGLING = word_set("a an the and or but of v vs mr mrs ms dr whether because if than his their")
# With a capital and no stop before it, one of these starts a second sentence inside the first.
OPENERS = word_set("The He She It They This There These We In If But")

NUMBER_WORDS = {
    word: str(value)
    for value, word in [
        *enumerate(["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 2),
        *enumerate(["eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen"], 11),
        *enumerate(["seventeen", "eighteen", "nineteen", "twenty"], 17),
        *zip(range(30, 70, 10), ["thirty", "forty", "fifty", "sixty"], strict=True),
        *zip(range(70, 110, 10), ["seventy", "eighty", "ninety", "hundred"], strict=True),
    ]
}
MAGNITUDES = word_set("thousand million billion lakh lakhs crore crores")
MONTHS = word_set("""
    January February March April May June July August September October November December
""")
