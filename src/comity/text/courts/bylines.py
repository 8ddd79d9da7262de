"""How courts name the author of an opinion.

Each byline pattern has the group `who`. It matches the byline alone, without any text that runs
on after it.
"""

import re

from comity.text.words import word_set

_LETTER = r"[^\W\d_]"
_UPPER = r"[A-ZÀ-ÞĀ-Ž]"
_NAME_WORD = rf"(?:{_UPPER}(?:{_LETTER}|[’'.-]){{0,24}}|van|der|de|du|la|le|of)"
_NAME = rf"{_UPPER}(?:{_LETTER}|[’'.-]){{0,24}}(?: {_NAME_WORD}){{0,4}}?"
_CAPITALS_WORD = rf"(?:Ma?c|De|Di|La|Le)?{_UPPER}(?:{_UPPER}|[’'.-]){{0,24}}"
_CAPITALS = rf"{_CAPITALS_WORD}(?: {_CAPITALS_WORD}){{0,4}}?"
_RANK = (
    r"(?:C\. ?J\.(?: ?[A-Z]\.){0,3}|A\.C\.J\.(?:[A-Z]\.)?|JJ?\. ?A\.|P\. ?J\.|J\.S\.C\.|JJ?\."
    r"|(?:CJI|(?:A-?|D)?CJ|A?JJ?A|AJ|A?DP|A?JP|LJJ?|JJ?|SCJ|JSC|FCJ|N?PJ|MR|LCJ)\b\.?)"
)
_OFFICE = (
    r"(?:(?:Chief|Senior|Associate|Presiding|Acting|Vice|Circuit|District|Magistrate|Bankruptcy"
    r"|United States) ){0,4}(?:Judge|Justice)s?"
)
_TITLE = (
    r"(?:(?:the )?(?:rt\.? |right )?hon(?:ourable|[’']ble|\.)? )?"
    r"(?:lords?|lady|baroness|sir|dame|(?:mrs?|ms|madam)\.? justice|h(?:is|er) honour judge|hhj"
    r"|(?:district|upper tribunal) judge|master|sheriff)"
)
_HEAD_OF_COURT = (
    r"(?:(?:lord |lady )?chief justice|master of the rolls|(?:vice[ -])?chancellor"
    r"|(?:senior |vice[ -])?president(?: of the [\w ’']{3,14} division| of tribunals)?)"
)
_JOINED = (
    r",? (?:(?:with )?whom (?:[^.:—]|(?<=\b[A-Z])\.|(?<=[Mm][Rr])\.){3,220} (?:join|agree"
    r"|concur)s?\b"
    r"(?: (?:as to|except|in)\b[^.:,]{0,60})?|joined by [^.:—]{3,200}(?=, (?:concurr|dissent)ing))"
)
_SIDE = (
    r",? (?:specially )?(?:concurr|dissent)ing(?:[,;]? (?:(?:concurr|dissent)ing|in|part|parts|and"
    r"|the|judgment|result|opinion|as|to|with|from|only|all|but|except|specially|separately|denial"
    r"|of|rehearing|en|banc|certiorari|[IVX]+(?:[-–][A-D])?)\b){0,24}"
)
_STANCE = rf"(?i:{_JOINED}(?:{_SIDE})?|{_SIDE})"
_BRACKETS = (
    r"(?::? ?\((?i:[^()]{0,200}?(?:agree|concur|dissent|with whom|deliver|oral|for )"
    r"[^()]{0,200})\)){1,2}"
)
_NOTE = rf"(?:(?i:{_SIDE})?{_BRACKETS}|{_STANCE})?"
_PAUSE = r" ?(?::-?|\.? ?[—–]|\.?-(?<=\.-)(?![A-Z]\.)| -(?= |$))"
_STOP = rf"(?:{_PAUSE}|\.?$)"
_AND = r"(?:,? (?:AND|and|&)|,)"

SEPARATE_OPINION = re.compile(
    r"(?=[A-Z]|.{0,40}OPINION)(?i:(?:(?:joint|partly|partially|in part|and|concurring|dissenting"
    r"|separate),? ){1,7}"
    r"opinion(?: of| by)?|(?:declaration|statement of dissent) (?:of|by)(?= judge))"
    r"(?:$| (?P<who>(?i:judges?|mrs?|sir|the)\b.{0,300}(?<![a-z][.;]))$)"
)
"""Strasbourg's "JOINT PARTLY DISSENTING OPINION OF JUDGES ROE AND DOE"."""

BYLINES = tuple(
    re.compile(pattern)
    for pattern in (
        SEPARATE_OPINION.pattern,
        # "JUSTICE ROE delivered the opinion of the Court.", "Justice Doe, dissenting."
        rf"(?P<who>(?i:(?:mr\. |the )?(?:chief |presiding )?(?:justice|judge))(?: {_NAME})?"
        rf"(?:{_AND} (?i:justice) {_NAME}){{0,4}})(?:(?:{_STANCE},?|,? \(?after [a-z ]{{9,60}}[,)]"
        r"|,)?"
        r" (?:delivered|announced) the "
        rf"(?:opinion|judgment) of the [Cc]ourt(?:(?!conclud)[^.:]|(?<=\b[A-Z])\.){{0,400}}[.:]"
        rf"|{_STANCE}(?:[.:]|$)|{_BRACKETS}[.:]?)",
        rf"(?P<who>{_NAME},? {_RANK}),? (?i:delivered the opinion of|for) the (?i:court)[.:]",
        rf"(?i:(?:dissenting |concurring )?opinion by) (?P<who>(?i:justice |judge ){_NAME}){_STOP}",
        rf"(?P<who>(?:CHIEF )?JUSTICE {_CAPITALS})[.:]$",
        # Scotland: "OPINION OF LADY ROE", "delivered by THE LORD JUSTICE CLERK".
        r"(?:OPINION OF|(?:OPINION OF THE COURT )?delivered by) (?P<who>(?:THE )?(?:LORD"
        rf"|LADY) {_CAPITALS})"
        r"(?:, the Lord \w+(?: \w+)?)?$",
        rf"(?P<who>{_NAME}) \(?(?i:sitting as a (?:deputy )?(?:high court )?judge)[^:.]{{0,60}}:",
        # "ROE, Circuit Judge:", "Doe, Justice, dissenting."
        rf"(?P<who>{_NAME}(?:, (?:Jr|JR|Sr|SR|II+)\.?)?, (?i:{_OFFICE})){_NOTE}(?:[.:]|$)",
        # "LORD ROE: (with whom Lady Doe agrees)", "Mr Justice Poe:"
        rf"(?P<who>(?i:{_TITLE}) {_NAME}(?:{_AND} (?i:{_TITLE}) {_NAME}){{0,8}}"
        rf"(?:,? (?:[A-Z]{{1,4}}|C\.J\.|M\.R\.))?)(?:{_BRACKETS}:?|{_STANCE}?{_STOP})",
        # "Roe JA (Doe and Poe JJA concurring):", "Roe J. —", "B.R. ROE, J."
        rf"(?P<who>(?:{_NAME}(?:,? {_RANK})?{_AND} ){{0,7}}{_NAME},? {_RANK}){_NOTE}{_STOP}",
        # "ROE CJ, DOE AND POE JJ. The appellant ...", where only the capitals set the names apart.
        rf"(?P<who>(?:{_CAPITALS}(?: {_RANK})?(?:, | AND )){{0,7}}{_CAPITALS},? {_RANK})"
        rf"{_NOTE}\.?(?<=\.)(?= (?:[A-Z][a-z ]|[A-Z]{{2,5}}(?:[’']s)? [a-z]|[“\"(]))",
        rf"(?P<who>{_NAME}, (?:C\. ?)?J\.)(?= I [a-z])",
        rf"(?P<who>(?i:per curiam)){_NOTE}[.:]?(?=$| [A-Z])",
        r"(?P<who>THE COURT(?=[.:])|The Court(?= ?[:—])|H(?:IS|ER) HONOUR"
        rf"|(?i:the {_HEAD_OF_COURT}))"
        rf"{_NOTE}(?:{_PAUSE}|\.)",
        r"(?i:(?:dissenting |concurring )?reasons for judgment of the honourable) "
        r"(?P<who>[^:]{4,80}):$",
    )
)

BYLINE_HINT = re.compile(
    r"J\b|J[AIPS]|DP\b|MR\b|Judge|Justice|JUDGE|JUSTICE|OPINION|[Oo]pinion|L(?:ORD|ADY|ord|ady)"
    r"|S(?:IR|ir|heriff)|D(?:AME|ame)|BARONESS|Baroness|MASTER|Master|PRESIDENT|President"
    r"|CHANCELLOR|Chancellor|C(?:URIAM|uriam)|COURT|Court ?[:—]|HONOUR"
)
"""A quick test: the start of every byline holds one of these."""

ANNOUNCEMENT = re.compile(
    r"(?:(?:The|English version of the) (?:following )?(?:[Jj]udgments?|[Oo]rder|[Oo]pinion"
    r"|reasons) "
    r"(?:of (?P<bench>.{3,200}?),? )?(?:was |were |(?<=reasons )|(?<=JJ\. )|(?<= J\. )"
    r"|(?<=Court ))deli ?vere?d(?: orally)? by|The following (?:is|are) the (?:reasons|judgment) "
    r"delivered(?: orally)? by|The Court delivered (?:the following )?[Jj]udgment(?: as follows)?)"
    r"[ ,:]*(?:\d{1,4} )?"
)
"""A law report's sentence before the author's name."""

ANNOUNCED_NAME = re.compile(
    rf"(?P<who>{_CAPITALS},? ?(?:CJ\.|{_RANK})|(?:(?:{_NAME}(?: {_RANK})?{_AND} ){{0,4}}{_NAME},? "
    rf"{_RANK}|The Chief Justice|The Court)(?={_NOTE}{_PAUSE})){_NOTE}(?:{_PAUSE})?"
)

COLLECTIVE_BYLINE = re.compile(r"Delivers the following judgment\b|Decides as follows:$")
"""The last line of Strasbourg's cover."""

NOT_A_NAME = re.compile(
    r"(?i)\b(?:the|before|coram|per|says|said|see|in|judgment|decision|reasons?|view|approach|opinion|speech"
    r"|analysis|dissent|appendix|annex|part|schedule|exhibit|section|ground|hon)\b|[’']s\b"
)
OFFICE_ALONE = re.compile(rf"(?i)the (?:{_HEAD_OF_COURT}|court)|per curiam|h(?:is|er) honour")
TITLE_WORDS = word_set("""
    the rt right hon honourable honble lord lords lady baroness sir dame mr mrs ms dr madam
    justice justices judge judges his her honour hhj chief senior associate presiding acting
    vice circuit district magistrate united states master sheriff and of court per curiam joined
    by jr sr cj cji acj dcj ja jja aja ajja aj dp adp jp lj ljj jj scj jsc psc dpsc kc qc cbe
    dbe with whom agree agrees concur concurs concurring join joins dissenting
""")

PARTIAL_DISSENT = re.compile(
    r"(?i)part(?:ly|ially) dissent|dissent\w* (?:in part|on|in the|as to|from (?:the )?part)"
    r"|concurring,? and dissenting|in part dissenting"
)
DISSENT = re.compile(r"(?i)dissent")
CONCURRENCE = re.compile(r"(?i)concurring|\(agrees with|\(agreeing")
PLURALITY = re.compile(r"(?i)announced the judgment|plurality")
FOR_THE_COURT = re.compile(
    r"(?i)(?:(?:opinion|judgments?|order) of|for) the court|per curiam|^the court"
)
JOINERS = re.compile(
    r"(?i)(?:whom|joined by) (?P<after>[^()]{3,250}?)(?: (?:agree|join|concur)s?\b|\)|$"
    r"|, (?=concurring|dissenting))"
    r"|\((?P<before>[^()]{3,200}?) (?:concurring|agreeing)(?: in the [^()]{3,40})?(?=[);])"
)

LINE_UP = re.compile(
    r"(?:filed|wrote|delivered) (?:an?|the) (?:separate )?(?:dissenting "
    r"|concurring )?(?:[Oo]pinion|judgment)"
)
"""A report's sentence on who else wrote an opinion."""
