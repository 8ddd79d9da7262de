"""How judges, and reports of them, say where they stand."""

import re

NAMED_DISSENTERS = re.compile(
    r"(?:^|[,;(] ?|\. |Per )(?P<who>(?:[^\s,;()]{2,25}(?:,| and)? ){1,8}(?:C\. ?J\.|JJ?\.(?:A\.)?"
    r"|JJ?A?|CJ))"
    r",? (?:\(?dissenting\b|(?:filed|delivered|wrote) a dissenting)(?P<partly> in part)?"
)
"""A cover's or a headnote's statement of who dissents."""

SAYS_DISSENT = re.compile(
    r"(?i)\b(?:I|we) (?:(?:must|would|therefore|thus|accordingly|respectfully"
    r"|regretfully),? ){0,3}dissent\b"
    r"|\b(?:I am|find myself|we are) in (?:a|the) minority|\bthis (?:is a )?(?:dissenting"
    r"|minority) (?:judgment|opinion)"
    r"|\b(?:my|our) (?:respectful )?dissent\b|\b(?:mine|my view) is a minority"
    r"|\bhad I commanded|\bI would have (?:allowed|upheld|dismissed) the appeal(?: with costs)?\."
)
SAYS_DISAGREEMENT = re.compile(
    r"(?i)\b(?:I|we) (?:have )?(?:regret\w* )?(?:\w+ ){0,6}?(?:unable to agree|inability to agree"
    r"|cannot agree|do not agree"
    r"|disagree|differ|reached a different conclusion|come to a different conclusion|part company)"
    r"(?: \w+){0,8}? (?:majority|colleagues?|brothers?|brethren|other members|first judgment"
    r"|main judgment)"
)
SAYS_AGREEMENT = re.compile(
    r"(?i)\b(?:I|we),? (?:(?:also|too|entirely|fully|respectfully|would|therefore),? ){0,3}"
    r"(?:agree|concur)\b"
    r"|\b(?:for|with) the reasons (?:\w+ ){0,3}(?:given|gives|set out|stated)"
    r"|\bin (?:\w+ )?agreement with"
)
DEFERS = re.compile(
    r"\bI (?:\w+ly |too |also )?(?:agree|concur|have (?:had the \w+ of|read|perused|gone through))"
)
"""At an opinion's start, shows that it is written in answer to another."""
ADOPTS = re.compile(
    r"\b(?:I|[Ww]e),? (?:(?:also|too|entirely|fully|respectfully),? ){0,2}(?:agree|concur)\."
    r"|(?:\b(?:I|[Ww]e),? (?:(?!not|cannot)\w+,? ){0,2}agree (?:\w+ly )?with"
    r"(?! [^.]{0,60} that )"
    r"|\bin (?:\w+ )?agreement with|\b[Ff]or the (?:same )?reasons (?:\w+ ){0,2}?(?:given|which"
    r"|that|stated|set out|explained))(?P<whose> [^.]{1,100})"
)
"""A judge takes another's reasons as his or her own. With no name, they are the lead's."""
SAYS_FOR_THE_COURT = re.compile(r"(?i)\bthis is (?:the|a) (?:joint )?judgment of the court")

PROPOSED_RESULT = re.compile(
    r"(?i)\b(?:I|we),? (?:[\w,]+ ){0,4}?would,? (?:[\w,]+ ){0,6}?(?P<verb>allow|dismiss|uphold"
    r"|upheld)(?:ed)? "
    r"(?:the|this|these|both|each|all) (?:[\w’']+ ){0,2}appeals?\b(?P<partly> in part| to (?:the"
    r"|that|this))?"
    r"|\b(?:the|this|these|both) appeals? (?:should|must|ought to) (?:[\w,]+ ){0,2}?be "
    r"(?P<participle>allow|dismiss|upheld)"
)
COURTS_RESULT = re.compile(
    r"(?i)\bappeals? (?:is |are |be |stands? )?(?:\w+ly )?(?P<verb>allow|dismiss|upheld)"
)
BY_MAJORITY = re.compile(r"(?:In accordance with|In view of|Following|By) .{0,40}majority")
"""Opens the order that a divided bench makes after its opinions."""
IN_PART = re.compile(r"(?i)\bin part\b|\bpartly\b|\bto the extent\b")
PROPOSES = re.compile(r"\b(?:I|would|should|propose)\b")
"""Marks an order as one that a judge would make, and not one that the court has made."""
