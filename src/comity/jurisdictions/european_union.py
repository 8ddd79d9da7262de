"""The Court of Justice of the European Union and its General Court, in Luxembourg."""

from comity.jurisdictions import Jurisdiction, OperativeForm, SectionHeading
from comity.text.patterns import finder

_COURT = "Court of Justice of the European Union"
_NUMBER = r" ?[-‑– ]?\d{1,4}/\d\d\b(?: (?:P|R|PPU)\b)?"
_NUMBERS = rf"(?P<key>[CT]?{_NUMBER})(?: (?:and|to) [CT]?{_NUMBER})?"

JURISDICTION = Jurisdiction(
    signs=r"Court of (?:Justice of )?the European (?:Union|Comm)|ECLI:EU|^OPINION OF ADVOCATE GEN"
    r"|^(?:JUDGMENT|ORDER) OF THE (?:GENERAL COURT|COURT \()",
    layouts=((r"On those grounds,", r".{0,80}hereby rules:"),),
    courts={
        **dict.fromkeys(("Case C-1/31", "Joined Cases C-1/31", "ECLI:EU:C:2031:1"), _COURT),
        **dict.fromkeys(
            ("Case T-1/31", "Joined Cases T-1/31", "ECLI:EU:T:2031:1"),
            "General Court of the European Union",
        ),
    },
    day_first=True,
    sections=(
        SectionHeading("law", r"Legal (?:context|framework|background)$"),
        SectionHeading(
            "facts",
            r"(?:The )?(?:[Dd]isputes?|[Aa]ctions?|[Ff]acts)\b.* (?:main|national) proceedings"
            r"|(?:The )?(?:[Bb]ackground to the (?:dispute|proceedings)|[Mm]ain proceedings)",
        ),
        SectionHeading(
            "procedure",
            r"(?:The )?(?:[Pp]rocedure|[Pp]roceedings) (?:before the (?:General )?Court|and forms)"
            r"|(?:The )?[Ff]orms? of order sought|(?:The )?[Jj]udgment under appeal",
        ),
        SectionHeading(
            "reasoning",
            r"(?:Law|Analysis|The (?:appeal|action))$|(?:Consideration|Admissibility) of the "
            r"(?:question|request)|The (?:\w+ )?questions?(?: referred.*)?$",
        ),
        SectionHeading("order", r"On those grounds,"),
    ),
    operative_heading=r"On those grounds,(?:$| the (?:General )?Court\b.{0,80}hereby)",
    operative=OperativeForm(
        opening=r"hereby(?: rules| orders)?\s*:",
        # The judges' names may stand before the closing formula, in a table.
        closing=r"Delivered in open court|\\?\[?Signatures|(?:Done at )?Luxembourg, \d"
        r"|(?<=[.*]) [^.|*]{1,40} \|",
    ),
    paragraph_pinpoint="paragraph {}",
    citation_forms=(
        r"ECLI:(?P<key>[A-Z]{2}:\w{1,8}:\d{4}:[\w.]{0,24}\w)",
        r"EU:[CTF]:\d{4}:\d{1,4}",
        *(rf"{opening} {_NUMBERS}" for opening in ("Cases?", "Joined Cases")),
        finder(
            rf"\b(?P<key>[CT](?=[-‑]){_NUMBER})(?:(?:,| and| to) [CT]{_NUMBER}){{0,4}}",
            opening=r"A[-?]",
        ),
        finder(r"(?<![\w‑-])\d{1,3}/\d\d(?=, EU:C)", opening=r"00{0,2}/00, AA:"),
    ),
    instruments={
        "TEU": "Treaty on European Union",
        "TFEU": "Treaty on the Functioning of the European Union",
    },
    local_instruments={"Charter": "Charter of Fundamental Rights of the European Union"},
    own_procedure=r"Rules of Procedure|Treaty on the Functioning.*, Article 267$",
)
