"""The words by which a judgment's prose is told from its apparatus, and a sentence looks back.

Sets hold lower-case words. Patterns are matched against lower-cased text.
"""

from comity.text.words import word_set

# Verbs that a sentence may rest on, beside the regular ones that end in -ed. Forms that are more
# often nouns in a judgment ("appeal", "order", "claim") are left out.
VERBS = word_set("""
    am is are was were has have had do does did can cannot could may might must shall should will
    would ought need isn't wasn't doesn't didn't don't can't won't arose ate bear bore became began
    bit blew bought broke brought built came caught chose cut dealt drank drew drove fed fell felt
    fled flew forbade forgot fought found gave got grew heard held hid hit hung hurt kept knew laid
    lay led left lent let lost made meant met overtook paid put quit ran rang read rode rose said
    sat saw sent set shook shot shut slept sold sought spent spoke stole stood struck swore taught
    thought threw told took understood undertook underwent upheld went withdrew withheld woke won
    wore wrote accept adopt affirm agree allege allow appear apply argue arise assert assume become
    begin believe come concur conclude confer consider consist contain contend decide decline
    declare deny depend differ disagree dismiss exist explain fail fall find follow give go govern
    hold impose include indicate involve know lack lie maintain make mean prefer provide raise
    recognise recognize refuse reject rely remain remand require reverse say seek seem show stand
    submit succeed suggest take think turn uphold vacate
""")
# The commonest regular forms that are neither nouns nor words of a heading or a case's name.
COMMON_REGULAR_VERBS = word_set("""
    applies argued argues concluded considered contended contends follows explained provides
    observed requires submitted submits stated seems accepted agreed appealed
""")
OPENING_VERBS = word_set(
    "holds declares decides dismisses rejects affirmed reversed vacated remanded"
)
# After these, a word in -s is a plural noun; after others it may be a verb ("Rule 4 applies").
BEFORE_NOUNS = word_set("""
    a an the of for to in on at by with from and or its his her their our these those some other any
    no all two three four per under upon between
""")
NOUNS_IN_ED = word_set("hundred united limited learned deceased accused need speed deed bed red ed")
NOUNS_IN_S = word_set("""
    facts issues proceedings submissions arguments reasons grounds costs provisions principles
    conclusions findings authorities cases others appellants respondents petitioners parties paras
    paragraphs sections articles pages rules regulations reports affairs veterans rights interests
""")

CITATION_SIGNALS = (
    r"(?:but )?(?:see(?: also| generally)?|cf|compare|accord|contra|e\.g|id|ibid|idem|supra"
    r"|vide|emphasis (?:added|supplied|in))\b"
)
# Who appeared, sat, wrote or signed.
APPEARANCES = (
    r"(?:agents?|solicitors?|attorneys?|advocates?|counsel) for [^:]{0,60}:",
    r"(?:appellant|veteran) represented by\b",
    r"instructed by\b",
    r"(?:heard|coram|before|present|bench|appearances?|hearing dates?|signed|dated) ?:",
    r"dated (?:at|this)\b",
    r"done in (?:english|french)\b",
    r"(?:the )?(?:following )?judg(?:e? ?)ments? (?:of .{0,80} )?(?:was|were) (?:delivered|read)\b",
    r"(?:the )?(?:material )?facts (?:of the case )?(?:are|appear) .{0,30}in the judg",
    r"(?:mr\.? )?(?:chief )?justice [^ ]+ delivered the opinion\b",
    r"it is so ordered\b",
)
APPEARED_FOR = (
    r"\bfor (?:the )?(?:\w+ )?(?:appel ?l? ?ants?|appellees?|res ?pond ?ents?|peti ?tioners?"
    r"|plaintiffs?|defendants?|applicants?|claimants?|interven[eo]rs?|opposite party|state|crown)"
    r"(?:[-/ ](?:appell\w+|respondents?|nos?\b.{0,20}|in\b.{0,40}))?[\d. ]*$"
)
# Lines without a verb by which a tribunal states the issue, or where the appeal comes from.
VERBLESS_STATEMENTS = (
    r"(?:entitlement to|service connection for|whether|(?:on )?appeals? (?:by special leave )?from"
    r"|on (?:writ of )?certiorari to|(?:evaluation|propriety) of|no order as to costs)\b"
)
# The end of a sentence that only announces what comes next.
ANNOUNCEMENTS = (
    r"(?:\bas (?:follows|under|below)|\b(?:are|were) these|\bin (?:these|the following) "
    r"(?:terms|words)|\b(?:briefly|shortly) (?:stated|summari[sz]ed)|\bthus|\bthe following)\W*$"
)

# Openings that only make sense as a reply or an addition to the last sentence.
CONTINUATIONS = (
    r"nor\b",
    r"(?:it (?:is|was) that|there (?:is|was|are|were) none)\b",
    r"(?:so|thus) (?:too|also)\b",
    r"(?:if|were it) (?:so|not|otherwise|(?:it|he|she|they) (?:is|was|has|does|did)(?: not)?),",
    r"(?:quite |on |to )the contrary[,.]",
    r"(?:or|rather|instead|otherwise|conversely|in other words"
    r"|(?:put|phrased|stated) (?:another way|differently)),",
    r"(?:in|by) (?:so (?:doing|holding|finding|concluding)|doing so)\b",
    r"(?:in|on) (?:that|the (?:former|latter)) (?:case|event|view|basis|footing)\b",
    r"for (?:that|this) reason\b",
    r"the (?:former|latter|same (?:is|was|goes|applies|holds|can|may|cannot)|reason (?:is|was))\b",
    r"the (?:first|second|third|other|answer) (?:is|was)\b",
    r"(?:not so|yes|no|so it is|far from it|why not|why)[.?!]|(?:yes|no)[,;:]",
    r"(?:one|another|no|any) such\b|others\b|some (?:believe|say|think|argue|have|were|are)\b",
    r"(?:for (?:example|instance)|that is(?: to say)?|on the other hand|(?:by|in) contrast),",
    r"(?:to (?:that|this) end|as a result,|since then|at that (?:time|point|stage))",
    r"(?:only )?(?:in|during) (?:this|that) (?:\w+ )?(?:regard|respect|connection|way|period)\b",
    r"in (?:his|her|their|its) (?:view|opinion|submission|judgment)\b",
    r"(?:neither|both) (?:decision|case|argument|submission|provision|court)s?\b"
    r"(?!.* (?:nor|and) )",
    # Unnamed, it may be the court below or that of an earlier case.
    r"(?:(?:because|although|even though) [^,]{1,120}, )?the "
    r"(?:court|majority|opinion|decision) "
    r"(?:\w+ly |also |then )?(?:held|found|concluded|reasoned|ruled|said|provided|did not)\b"
    r"(?! in )",
    r"the (?:(?!is |are |be |was |were )[^ ]+ ){1,8}(?:affirmed|reversed|(?:dis)?agreed)\.$",
    r"(?:neither|both|none|each|all|either) (?:of th(?:ese|ose|em|is|at)|is|was|are|were|sought)\b",
)
# An "it" that stands for nothing: "It is clear that", "It follows".
EMPTY_IT = (
    r"it (?:is|was) (?:\w+ )?(?:clear|plain|apparent|evident|held|settled|common ground)\b|"
    r"it(?:,? \w+,?)? (?:follows|seem|appear|remains|suffices|matters|turn|transpire|happen|goes)"
    r"|it(?:,? \w+,?){0,3}? (?:is|was|be|been)(?:,? [^ ,]+,?){1,8}? (?:that|whether|if|how|why"
    r"|law)\b"
    r"|it(?:,? \w+,?){0,3}? (?:is|was|be|been)(?:,? [^ ,]+,?){1,6}?(?<!ed)(?<!sent) to\b"
)
# A pronoun as subject, after a phrase that names no one: "In the letter, they said".
LATE_PRONOUN = (
    r"(?:in|on|at|under|by|during|from|since|between) "
    r"(?:(?!that |wh|if |said |\w+ed )[^ ,]+,? ){1,7}?"
    r"(?:he|she|they|it (?:considers|finds|notes|held|found|made|gave|sent|paid|wrote"
    r"|(?!seem|appear|emerg|transpir|happen|follow|turn|remain|occurr)\w+ed))\b"
)
REFERRING = word_set("she they his her their its such")
# Openings that turn against the last sentence, or count on from it. "Thus" and "Moreover" are not
# here, since a sentence that opens with them stands alone as often as any other.
LINKS = r"(?:but|and|yet|so(?! far| long)|(?:however|nonetheless|still|likewise|similarly)(?=,))\b"
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
# Words that may stand before the subject without changing what it points to.
BEFORE_THE_SUBJECT = (
    r"(?:again|indeed|then|later|finally|subsequently|thus|therefore|accordingly|moreover"
    r"|further(?:more)?"
    r"|thereafter|with respect|in (?:my|our) (?:view|opinion|judgment)|in fact|in particular"
    r"|to (?:begin|start)(?: with)?|eventually|ultimately|here|notably|importantly"
    r"|in (?:the|any) event|of course|plainly|clearly|(?:on|in) (?:\w+,? ){0,2}\d{4}),? "
)
# "This" before these points at the case in hand, not at the last sentence.
THE_MATTER_IN_HAND = word_set("""
    appeal appeals case cases court court's court’s courts matter matters action application
    applications petition petitions proceeding proceedings litigation lawsuit suit claim dispute
    judgment opinion decision tribunal board house circuit bench reference review writ civil
    criminal consolidated conjoined joined cross-appeal batch group interlocutory country state
""")
A_CASE = (
    r"(?:this|these) (?:is|are|was|were) (?:(?:an?|the|two|three|four|five|six) )?"
    r"(?:[\w'’-]+ ){0,3}?(?:appeals?|case|action|applications?|petitions?|suit|claim"
    r"|litigation|reference|judgment|proceedings?|motion|dispute|challenge)\b"
)
# Later in a sentence, words that stand for the whole of the last one.
_POINTED_AT = (
    r"(?:argument|submission"
    r"|contention|proposition|suggestion|assertion|objection|point|view|conclusion|reasoning"
    r"|approach|analysis|finding|holding|interpretation|construction|reading|theory|premise"
    r"|assumption|plea|criticism|complaint|ground|result|statement|observation|passage|question"
    r"|position|distinction|explanation|answer|test|principle|rule|factor|consideration|concern"
    r"|allegation|error|word|situation|function|fact|belief|provision|authority)s?"
    r"\b(?! (?:that|of|whether)\b)"
)
# Each starts on letters, and only then looks for the start of a word, which is far quicker.
POINTERS = (
    rf"th(?<!\wth)(?:(?:is|at(?! \w+ (?:is|was|are|were)\b)|ese|ose) {_POINTED_AT}"
    r"|at (?:it|they|he|she) (?:does|do|did|is|was|has|can)(?: not)?[,.]|(?:is|at|em)\W*$)",
    rf"such(?<!\wsuch) an? {_POINTED_AT}",
)
ENDS_ON_SO = r"\b(?:do|does|did|done|said|say|held|is|was) so\W*$"
# The court's bare answer to what was just said.
VERDICTS = (
    r"(?:we|i|the (?:court|board|tribunal)) (?:(?:respectfully|entirely|fully|also|therefore"
    r"|would|do|does|am|are|is|not|cannot|unable to|accordingly|must) ){0,4}"
    r"(?:(?:dis)?agrees?|think so|think not|persuaded|convinced|unpersuaded|concur)"
    r"(?: with (?:him|her|them|it))?\W*$"
)
