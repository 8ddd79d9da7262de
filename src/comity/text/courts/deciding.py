"""How a court speaks when it decides, and a party or a client does not."""

import re

DECIDING = re.compile(
    r"\bthe (?:Court|Chamber|Tribunal|Commission) (?:\w+ )?"
    r"(?:finds|holds|considers|concludes|notes|observes|reiterates|recalls)\b"
    r"|\b(?:holds|declares)\b[^.]{0,40} (?:that|admissible)\b"
    r"|\bthere has (?:\w+ )?been (?:a|no) (?:violation|breach)\b"
    r"|\bwe (?:\w+ )?(?:hold|conclude|affirm|reverse|vacate|remand|dismiss|allow the)\b"
    r"|\bin (?:my|our) (?:judgment|judgement)\b"
    r"|\b(?:I|we) would (?:\w+ )?(?:allow|dismiss|affirm|reverse)\b"
    r"|\b(?:appeals?|applications?|claims?|petitions?|motions?) "
    r"(?:is|are|must be|should be|will be|stands?) (?:\w+ )?(?:allowed|dismissed|granted|denied)\b"
    r"|\bit is (?:so |hereby )?ordered\b",
    re.IGNORECASE,
)
