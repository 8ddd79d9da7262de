"""The few words on which the meaning of a sentence turns, so that a paraphrase must keep them."""

from comity.text.words import word_set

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

# Verbs of reporting, by who can be their subject.
ARGUING = word_set("""
    argue argues argued contend contends contended submit submits submitted urge urges urged allege
    alleges alleged plead pleads pleaded aver avers averred complain complains complained canvassed
""")
# Witnesses and doctrines do these too.
INSISTING = word_set("""
    assert asserts asserted insist insists insisted maintain maintains maintained claim claims
    claimed counters posits retorts protests proposes
""")
# These also mean filing, keeping up or demanding, so they report only with a clause.
ARGUING_WITH_A_CLAUSE = word_set("""
    submit submitted maintain maintains maintained alleged plead pleads pleaded claim claims claimed
    insist insists insisted asserted urged complain complained counters protests canvassed
    proposes
""")
HOLDING = word_set("""
    held hold holds found find finds concluded conclude concludes ruled reasoned decided determined
    considered considers thought opined satisfied interpreted construed regarded treated preferred
    inferred believed disbelieved felt view conclusion opinion dissented
""")
SAYING = word_set("""
    say says said states stated notes noted observes observed adds added accepts accepted rely
    relies relied points pointed emphasises emphasised emphasizes emphasized stresses stressed
    explains explained suggest suggests suggested referred refers concedes conceded acknowledges
    acknowledged recognised recognized agreed disagreed disputes disputed contested contests
    responds reason reasons replies reiterated reiterates wrote described commented remarked
    continued expressed invites invited advanced underlined highlighted criticises criticised cites
    cited put puts denies challenges objects invokes
""")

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

# With one of these a sentence states a rule or a state of affairs, and is no narrative.
GENERAL = word_set("""
    is are has have does do would will all any every each only where when if unless provides
""")
# A phrase with one of these takes back, or hedges, part of the rest of its sentence.
LIMITS = word_set("""
    but although though save till until only however whereas while despite notwithstanding
    otherwise partly part or allegedly alleged apparently probably possibly perhaps almost nearly
    where approximately attempted purported purportedly suspected
""")
# These only tie a sentence to its neighbours, wherever they stand.
LINKS = word_set("""
    a an the that said learned thus therefore hence however accordingly consequently indeed moreover
    furthermore also then thereafter thereupon lastly finally firstly secondly thirdly
""")
TURNS = word_set("and but so yet now next again further here")
# These do so, or mark the writer's own view, only in a preamble such as "For these reasons,".
OPENING_LINKS = TURNS | word_set("""
    this these those it is are am as for in on of to by with first second third place initially
    short shortly briefly summary sum fact result event words other example instance addition
    regard respect view light such case present reason reasons above foregoing following given
    stated already just based upon doing clear apparent plain follows i we my our have opinion
    judgment think hold find conclude consider agree
""")

# A sentence that is cut off before one of these has lost its object or its condition.
COMPLETIONS = word_set("that whether if when unless until except only provided")
# No sentence ends on one of these.
DANGLING = word_set("a an the and or but of v vs mr mrs ms dr whether because if than his their")
# With a capital and no stop before it, one of these starts a second sentence inside the first.
OPENERS = word_set("The He She It They This There These We In If But")

# A phrase that a narrative can do without opens with one of these, or with a comma.
PREPOSITIONS = word_set("""
    about across after against along at before behind between by during for from in inside into near
    of on outside over since through to towards under upon with within
""")
CONNECTIVES = word_set("and which who whom whose because when")

ARTICLES = word_set("a an the")
AUXILIARIES = word_set("is are was were be been has have had")
# All that a shortened sentence may add, to close a gap.
JOINERS = word_set("he she they it that the")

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
