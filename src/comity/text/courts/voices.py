"""How judgments say whose words or views they report.

Patterns are matched against lower-cased text, but for those marked as cased.
"""

from comity.text.words import word_set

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
DISPOSING = word_set("""
    dismissed allowed granted refused denied rejected affirmed reversed upheld vacated remanded
    remitted quashed convicted acquitted sentenced awarded ordered declared overturned decreed
    confirmed declined struck entered directed aside
""")
# What is conceded, pleaded or merely cited is not then argued for.
SELF_CONTAINED = word_set("""
    concedes conceded accepts acknowledges acknowledged rely relies relied refers referred cites
    cited disputes contests challenges agree allege alleges invokes
""")
IRREGULAR_PAST = word_set("held found thought felt said wrote upheld put")
# "went on to hold", "took the view", "set aside".
PAST_IDIOMS = word_set("went took was were came reached set sought")
NOT_BEFORE_A_VERB = word_set("""
    the a an his her its their this these not to of any no be can could may might must shall
    hereinafter
""")
MODALS = word_set("can could may might must shall")
# After one of these in its clause, a verb of reporting is not the sentence's main verb.
SUBORDINATORS = word_set("if whether which whom whose when where unless because what why")
AFTERTHOUGHTS = word_set("although though")
NEGATIONS = word_set("no neither nor nobody none never")
MAIN_VERBS = word_set("is are was were must cannot")
# Only counsel and parties do these.
ADVOCACY = (" submit", " contend", " argue", " QC", " KC")
NOT_NAMES = word_set("""
    he she it they He She It They I we We is was are were be been has had have to not who and that
    which the may can could would might must In The State States United Kingdom India England
""")
ADVERBS = word_set("also further then next now too again therefore however, however first finally")
# Nouns that report with "is that": "The appellant's case is that ...".
POSITIONS = word_set("""
    submission submissions contention contentions argument arguments ground grounds grievance plea
    case position complaint point answer response theory stand defence finding findings reasoning
    conclusion conclusions view views holding reason reasons
""")
A_PARTYS_POSITION = (
    r"(?:^|, )(?:the (?:\w+ )?(?:gist|thrust|essence|substance|burden) of )?"
    r"(?:(?!(?:with|to|of|in|against|for) )[^ ,]+ ){0,6}?"
    r"(?:submissions?|contentions?|arguments?|grounds? of (?:appeal|challenge)|grievance|plea"
    r"|(?:[^ ]+['’]s?|his|her|their) (?:\w+ )?(?:case|position|complaint|point|answer|response"
    r"|theory)|(?:case|stand|defence) of the \w+)\b(?:(?! that )[^.;,]){0,90}?(?:,[^,]{1,40},)?"
    r" (?:is|was|are|were)(?: \w+ly|,[^,]{1,30},|,)? that\b"
    r"|^it (?:is|was) (?:\w+ )?the (?:\w+ )?(?:submission|contention|argument|case) of\b"
)
# What a party pleads, told without a clause of its own: "She denied liability, pleading that".
PLEADING_WORDS = word_set("""
    pleaded pleading claiming arguing contending alleging asserting complained claimed invoked
    complaint indictment petition plaint asks urges invites
""")
A_PLEADING = (
    r"(?:(?! that | who | which )[^;]){1,160}?, (?:pleading|claiming|arguing|contending|alleging"
    r"|asserting)(?:, [^,]{1,30},)? that\b"
    r"|(?:(?!no|neither)[^ ,]+ ){1,3}?(?<!is )(?<!as )(?<!re )(?<!the )(?<!not )pleaded "
    r"(?!(?:not )?guilty|no contest|nolo|with|for|case)"
    r"|(?:[^,]{1,40}, )?(?:the (?:\w+ )?applicants?|he|she|they) (?:\w+ )?"
    r"(?:complained|claimed|invoked)\b.*\barticles? \d"
    r"|(?:(?!th(?:is|ese) |case|appeal|question|petition )[^ ,]+ ){1,4}?(?:asks|urges|invites) "
    r"(?:us|th(?:e|is) court) to\b"
    r"|according to the (?:\w+ )?(?:complaint|indictment|petition|plaint),"
)
# "It is that ..." after one of these gives a party's view.
A_CONTENTION = r"\b(?:contention|submission|argument|ground of appeal)s?\b"
A_COURTS_REASON = (
    r"(?:^|, )((?:(?!(?:with|to|of|in|against|for) )[^ ,]+ ){0,6}?"
    r"(?:finding|reasoning|conclusion|view|holding|reason)s?\b[^.;,]{0,50}?) (?:was|were) that\b"
)
IN_THE_VIEW_OF = (
    r"(?:[^,]{1,80}, |but )?(?:according to ([^,]{2,60})|[io]n the (?:view|opinion) of ([^,]{2,50})"
    r"|[io]n ([^,]{2,40}? (?:submission|view|opinion|reading))\b|as ([^,]{2,40}) (?:saw|sees) it)"
)
# Cased. Openings after which the main clause comes later.
PREFACE = (
    r"(?:Although|Though|In so far|As regards|While|Whilst|Having|After|On the|As to|In support"
    r"|With regard)\b"
)
ADOPTING = r"(?:^|, |\b(?:but|and|for) )as (?!to|regards|for|a |an |such)[^,]{0,60}$"
# The verbs of a quoted text, or of a lead-in to one.
INTRODUCING_A_TEXT = (
    r"\b(?:provide[sd]?|reads?|state[sd]|sa(?:ys|id)|observed|held|wrote|explained|put it|added"
    r"|continue[sd]|concluded|defin\w+|terms|words|passage|runs|enacts|stipulates|remarked|noted"
    r"|extract\w*|reproduced|quoted?|provisions?|reasoned|found)\b"
)
GIVING_REASONS = r"\b(?:that|because|on the (?:grounds?|basis)|holding|finding|reasoning)\b|:"

# Who may be speaking. At each place in a sentence, the first that fits is taken.
THIS_COURT = r"i|we|this (?:court|tribunal|board|house)"
PARTIES = (
    r"counsel|advocates?|amic(?:us|i)|(?:solicitor|attorney|advocate)[- ]general|[qks]c"
    r"|appellants?|appellees?|respondents?|petitioners?|applicants?|claimants?|plaintiffs?"
    r"|defendants?|pursuers?|defenders?|interven[eo]rs?|complainants?|government|crown"
    r"|prosecution|prosecutor|defen[cs]e|secretary of state|revenue|assessee|parties|the state"
    r"|veteran|representative|accused"
)
TITLES = r"mr|mrs|ms|miss|shri|sri|dr"
HIGHER_COURTS = (
    r"supreme court|house of lords|the house|privy council|judicial committee"
    r"|(?:european|strasbourg|luxembourg) court|court of justice|grand chamber|cjeu|ecj|ecthr"
    r"|constitution(?:al)? (?:court|bench)|apex court|federal circuit"
)
LOWER_COURTS = (
    r"courts? (?:below|a quo|of (?:criminal )?appeals?|of session|of cassation|of first instance)"
    r"|(?:high|district|trial|lower|county|crown|divisional|regional|circuit|appeals?|appellate"
    r"|sessions?|bankruptcy|superior|family|labour|commercial|full|federal|domestic|national|city"
    r"|administrative|municipal|cantonal|assize|provincial|magistrates['’]?|instance|state|town"
    r"|tax|civil|criminal|executing|reference) courts?|(?:division|full) bench|appellate division"
    r"|(?:inner|outer) house|(?:extra|first|second) division|lord ordinary|sheriff|magistrate"
    r"|judges?|tribunal|arbitrators?|adjudicator|recorder|chancellor|panel|jury|chamber"
    r"|(?:first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh) circuit"
    r"|(?:appellate|adjudicating) authority|hearing officer|alj|eat|ftt|ut|nclat|nclt|ro|aoj"
)
# An agency's decision is reported in a sentence, not followed through its reasons.
AGENCIES = word_set("ro aoj")
# Courts to which a court of appeal is a higher court.
TRIAL_COURTS = r"high court(?! of (?:australia|justiciary))|district court|county|tribunal|sheriff"
# Names that stand for whichever court was last spoken of.
SOME_COURT = (
    r"court|board|commission|majority|bench|their lordships|(?:his|her) (?:honour|lordship"
    r"|ladyship)"
)
PRONOUNS = r"he|she|they|it"
DISSENTERS = (
    r"dissent(?:ers|ing (?:opinion|judge|justice)s?)?|minority|my colleagues?"
    r"|(?<=the )concurrence(?! of)"
)
WITNESSES = r"witness(?:es)?|experts?|examiner|doctor|professor|authors?|commentators?|[pd]\.?w"
# Cased.
A_NAMED_JUDGE = (
    r"\b(?:(?:Lord|Lady|Baroness|Judge|Justice|HHJ|Sir) (?:Justice )?([A-Z][\w'’-]+)"
    r"|([A-Z][\w'’-]+),? (?:L\.?JJ?|A?C\.?J|A?JJ?\.?A|A?JJ?|MR|JSC|P)\b)"
)
AUTHORITY_SIGNS = r" (?:v[ .s]|re |case|supra|The |[\[(][12s])"
AN_AUTHORITY = (
    r"\b(?:[Ii]n|of) (?:the case of )?(?:[A-Z][^ ]* |[(&][^ ]* |of |for |and |the |on |plc ){1,12}?"
    r"vs?\.? |^[A-Z][^ ]*(?: [A-Z(&][^ ]*){0,6} vs?\.? |\b[Ii]n (?:re|Re|that case|that decision)\b"
    r"|\b[Ii]n (?:the )?[A-Z][\w'’-]+(?: [A-Z][\w'’-]+){0,2}(?: case\b| \(supra|, supra"
    r"| [\[(]\d{4})"
    r"|\b[Ii]n The [A-Z]"
)
# Cased. An earlier case by its short name, if the judgment cites a case of that name.
A_SHORT_NAME = (
    r"(?:(?:\w+, |But |And )?[Ii]n|[^,]{0,60}? (?:Court|J|LJ|held"
    r"|said) in) (?:the )?([A-Z][\w'’-]+)"
)
# In the midst of an earlier case, these still mean someone in this one.
IN_THIS_CASE = frozenset({"counsel", "qc", "kc", "government", "district court", "trial court"})
AMERICAN_CITATIONS = (
    " U.S.C",
    " U. S. ",
    " U.S. ",
    " F.2d ",
    " F.3d ",
    " F.4th ",
    "E.2d ",
    "W.2d ",
)
# Near a judge's name, these show that the judge sat in this case.
SAT_BELOW = (
    r"\b(?:appeal(?:s|ed)? (?:from|against)|first instance|trial|below|came before|heard by"
    r"|(?:order|decision) of|court of appeal|high court|divisional court|full court|the judge"
    r"|dismissed|allowed|granted|refused|upheld|(?:lead\w*|main) judgment)\b"
)
THE_CASE_IN_HAND = (
    r"\b(?:(?:present|instant|this) (?:case|appeal)|below|impugned|under appeal)\b|^here\b"
)
PREPOSITIONS = word_set("of to by for before in at from with against on upon under between behalf")
MODIFIERS = word_set(
    "the a an learned first second senior hon'ble said both lord mr mr. honourable"
)
POSSESSIVES = word_set("his her its their him them")

# The court speaks for itself.
FIRST_PERSON = word_set("I we We my My our Our me us")
# Cased.
ITSELF_IN_THE_THIRD_PERSON = (
    r"(?:[^,]{1,40}, )?[Tt]h(?:e|is) (?:Court|Board|Tribunal) (?:\w+ly |also |further |therefore )?"
    r"(?:would|will|cannot|does not|(?:dis)?agrees|finds|considers|notes|observes|reiterates"
    r"|recalls|concludes|accepts|rejects|holds|sees|is (?:not |un)?(?:satisfied|persuaded"
    r"|convinced))\b"
)
PRESENT_TENSE = word_set("is are has have does do can cannot must will")
PAST_TENSE = word_set("was were had did could would should might")
SIGNPOST = (
    r"summari[sz]|\b(?:as follows|set out|turn|begin|start|first|told|referred|before us"
    r"|indebted)\b"
)
OWN_REASONS = ("hese reasons", "reasons that follow", "reasons which follow", "following reasons")
# A paragraph that opens so goes on about someone whom the last one named.
BACKWARD_OPENINGS = ("He ", "She ", "They ", "It ", "The court ", "The majority ", "His ", "Her ")
JUDGING = word_set("""
    erred errs wrong wrongly rightly correctly erroneously erroneous misconceived mistaken misplaced
    unpersuasive unconvincing untenable unavailing meritless flawed misdirected overlooks ignores
    misreads misunderstands misses
""")
VERDICTS = (
    r"\b(?:(?:is|was|are|were) (?:\w+ )?(?:right (?:to|in)|correct)\b|no error"
    r"|(?:judge|court|tribunal) was (?:\w+ )?(?:entitled|justified)"
    r"|(?:no|without|lacks?|devoid of|any) (?:merit|substance|force)|cannot (?:be )?(?:accept|"
    r"sustain|stand|succeed|right)|must (?:be rejected|fail)|(?:argument|submission|contention"
    r"|ground|appeal|challenge)s? (?:\w+ )?fails?\b)"
)
# Openings with which the court turns from a report to its own answer, or to the next topic.
TURNING = (
    r"(?:but|yet|however|nevertheless|nonetheless|not so|even (?:so|assuming)|on the contrary"
    r"|to be sure"
    r"|in (?:fact|truth|reality)|the (?:short |simple )?(?:answer|difficulty|problem|trouble|flaw)"
    r"|(?:this|that|these|those|such an?|neither|none of these) (?:\w+ )?(?:argument|submission"
    r"|contention|reasoning|approach|conclusion|view|analysis|reading|interpretation|proposition"
    r"|assertion|theory|finding|holding|objection|point)s?\b|(?:that|this) is (?:not|true|so|right)"
    r"|it is (?:true|(?:now )?(?:well[- ])?(?:settled|established)|common ground|not disputed)"
    r"|the (?:\w+ )?(?:question|issue)s? (?:is|are|for|before|in|on|that|which|raised)\b"
    r"|this appeal|the appeal (?:is|must|should|will)|for (?:these|those|the) (?:\w+ )?reasons)\b"
)
# Openings of the court's own narrative.
NARRATING = (
    r"(?:(?:on|in|by|between|from) (?:or about )?(?:\d|an unspecified|january|february|march|april"
    r"|may|june|july|august|september|october|november|december)|thereafter|subsequently"
    r"|(?:being )?(?:aggrieved|dissatisfied)|meanwhile|by (?:an?|its|the) \w+ dated)"
    r"|.{0,70}\b(?:appealed|appeals (?:to|against|from)|filed|lodged|petitioned|preferred an?"
    r"|sued|commenced|instituted|(?:brought|issued|began) (?:\w+ )?(?:proceedings|action|claim"
    r"|suit)"
    r"|came before|was (?:heard|tried)|(?:trial|hearing) (?:took|lasted)"
    r"|(?:permission|leave) to appeal|certiorari)\b"
)
# Before a report, these show that the court adopts it or is about to answer it.
CONCEDING = (
    r"(?:(?:but|and) )?(?:although|though|while|whilst|even (?:if|though)|despite|if"
    r"|in ?so ?far as)\b"
)
# After a report, the court's answer in the same sentence.
ANSWERING = (
    r" (?:(?:but|yet|however),? (?:i|we|our|in (?:my|our)|the court (?:is|does|cannot|finds"
    r"|considers)"
    r"|th(?:at|is) (?:cannot be|is wrong|argument|submission|contention))"
    r"|and (?:i|we|the court) (?:agree|accept|endorse)s?)\b"
)
ENDORSING = (
    r" (?:rightly|correctly|wrongly|erroneously|mistakenly"
    r"|(?:is|was|are|were|be|been)(?:,? \w+,?){0,3} (?:right|wrong) (?:to|in))\b"
)
REJECTING = (
    r"(?:we|i|th\w+ court) (?:\w+ ){0,3}(?:(?:dis)?agrees?|reject|(?:un)?persuaded|think not)"
    r"|(?:but )?(?:this|that|these|those) (?:argument|contention|reading|theory)s?\b"
)
BLAMING = r"\b(?:judge|court|tribunal|arbitrator)s? (?:\w+ ){0,3}(?:erred|wrong|misdirected|failed)"

# Headings, without their numbers.
SUBMISSIONS_HEADING = (
    r"\b(?:submissions?|contentions|arguments)\b|\b(?:positions?|observations|comments) of\b"
    r"|['’]s? (?:case|positions?|observations|comments|argument)$|^(?:the )?case (?:for|of) the\b"
    r"|^(?:the )?(?:(?:respondent |first |second )?(?:applicants?|government)|applicant compan\w+"
    r"|parties|third[- ]part\w+(?: interven\w+)?|interven[eo]rs?|grounds of appeal)$"
)
BELOW_HEADING = (
    r"\b(?:decisions?|judgments?|reasons|reasoning|findings|rulings?|conclusions?|approach|award)"
    r" (?:below|under appeal|at first instance|(?:of|in|by) the (?:\w+ ){0,3}(?:courts?|judge"
    r"|tribunals?|arbitrators?|chamber))\b(?<! the court)"
    r"|\b(?:judge|tribunal|appeals?|chamber|\w+(?<!the)(?<!this) court)(?:['’]?s)? "
    r"(?:decision|judgment|reasons|reasoning|findings|ruling|conclusions?)$"
    r"|^(?:the )?(?:[\w'’]+ ){0,3}(?:court of (?:appeals?|[\w'’]+ bench)|(?:high|superior"
    r"|provincial"
    r"|full) court)(?: (?:of|for) [\w ]{3,30})?(?:,? ?[(\d].*)?$"
)
AUTHORITIES_HEADING = r" vs?\.? |\b(?:authorities|case[- ]law|precedents?|cases)$"
THE_COURTS_OWN_HEADING = r"\b(?:discussion|analysis|assessment|consideration|evaluation|my|our)\b"
