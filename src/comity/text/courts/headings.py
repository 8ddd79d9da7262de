"""The headings under which courts set out a judgment. Each pattern matches a heading's start."""

import re

STRASBOURG_SECTIONS = {
    "procedure": re.compile(r"PROCEEDINGS BEFORE THE (?:COMMISSION|COURT)|FINAL SUBMISSIONS"),
    "facts": re.compile(
        r"(?:AS TO |THE |STATEMENT OF )*FACTS$|(?:THE )?FACTS AND PROCEDURE|PROCEDURE AND FACTS"
        r"|SUBJECT[ -]MATTER OF THE CASE|(?:THE )?(?:PARTICULAR )?CIRCUMSTANCES OF THE CASE"
    ),
    "law": re.compile(
        r"(?:THE |OTHER )?(?:RELEVANT|APPLICABLE)\b.{0,60}(?:LAW|LEGAL|LEGISLATION|MATERIAL"
        r"|INSTRUMENT"
        r"|DOCUMENT|TEXT|PRACTICE|PROVISION|REPORT|STANDARD)"
        r"|(?:THE )?(?:DOMESTIC|INTERNATIONAL|COMPARATIVE|EUROPEAN UNION)\b.{0,40}(?:LAW|MATERIAL"
        r"|INSTRUMENT)"
    ),
    "complaints": re.compile(r"COMPLAINTS?$|QUESTIONS? TO THE PARTIES"),
    "reasoning": re.compile(
        r"(?:AS TO )?THE LAW$|THE COURT[’']S ASSESSMENT$|(?:THE |OTHER )?ALLEGED VIOLATIONS? OF"
    ),
    "order": re.compile(r"FOR THESE REASONS"),
}
"""Matched in capitals. Only these open a section there, since lesser headings reuse the words."""

STRASBOURG_OPENING = re.compile(r"PROCEDURE$|INTRODUCTION$")
STRASBOURG_COVER = re.compile(
    r"The European Court of Human Rights\b|(?:(?:FIRST|SECOND|THIRD|FOURTH|FIFTH) SECTION"
    r"|GRAND CHAMBER)$"
)

_THE = r"(?:the )?(?:(?:relevant|applicable|material|essential|brief|agreed|undisputed) )?"
SECTIONS = {
    "facts": re.compile(
        rf"{_THE}(?:facts?\b|factual (?:background|matrix|history|context|and procedural)"
        r"|background(?: facts| and| to the|$)|findings? of fact|statement of (?:the )?(?:facts"
        r"|case)"
        r"|circumstances of the case)"
    ),
    "procedure": re.compile(
        rf"{_THE}(?:procedural (?:history|background|posture)|(?:judicial|litigation) history"
        r"|history of the (?:proceedings|litigation)|proceedings(?: below| to date| in the|$)"
        r"|(?:decisions?|judgments?|courts?) below)"
    ),
    "law": re.compile(
        rf"{_THE}(?:(?:legal|statutory|legislative|regulatory) (?:framework|provisions|scheme"
        r"|context"
        r"|background)|legislation$|law$|(?:law|statutes) and regulations)"
    ),
    "complaints": re.compile(r"(?:the )?(?:complaints?|grounds of appeal)$"),
    "reasoning": re.compile(
        r"(?:the court[’']s |our |legal )?(?:discussion|analysis|assessment$|consideration$"
        r"|reasoning$"
        r"|reasons and bases|conclusions? of law|merits$|conclusions?$)"
    ),
    "order": re.compile(
        r"(?:the |final )?(?:orders?|disposition|disposal|result|outcome)(?: of (?:the )?court)?$"
        r"|conclusions? and (?:orders?|disposition|disposal)|by (?:the )?court$"
    ),
}
"""Matched in lower case, in the judgments of all other courts."""
