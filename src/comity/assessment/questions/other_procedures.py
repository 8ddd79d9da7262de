"""Whether the same matter has been taken to an international body."""

from typing import NamedTuple

from comity.assessment.questions.account import Account, Sentence, clause, denies
from comity.assessment.questions.tables import question
from comity.assessment.results import Question
from comity.text.patterns import lazy_pattern

_STEMS = """strasbourg european_court ecthr echr human_rights_committee committee_against
    committee_on cedaw un_ united_nations inter_american african_co working_group ecowas geneva
    international_"""
_BODY = lazy_pattern(
    r"\b(?:(?P<echr>european court(?! of justice)|strasbourg|ecthr|(?<=to the )echr)"
    r"|(?P<iccpr>human rights committee)|committee against torture|cedaw"
    r"|committee on (?:the (?:rights|elimination)|enforced|economic)"
    r"|(?:inter-american|african|ecowas) (?:court|commission)|working group on arbitrary"
    r"|(?:un|united nations) (?:committee|working group)|international (?:court|body|tribunal)"
    r"|(?<=to the )(?:un|united nations)\b(?! (?:special|high|human|working|committee)))"
)
_SUBMITTED = lazy_pattern(
    r"\b(?:applied|complained|petitioned|lodged|filed|submitted|sent|put|wrote|took|taken|went|brought"
    r"|tried|pending|before|examining|considering|looking|registered"
    r"|(?:my|our|his|her) (?:\w+ )?"
    r"(?:application|petition|communication|complaint|case))\b"
)
_CONCLUDED = lazy_pattern(
    r"\b(?:inadmissible|rejected|dismissed|struck|decided|ruled|found|threw)\b"
)
_INTENDED = lazy_pattern(r"\b(?:want|wish|would like|plan|intend|hope|can|should|could|will|going)")


class Petition(NamedTuple):
    """A complaint that an account says was made to an international body."""

    treaty: str | None
    """Whose court or committee it went to, if either's."""
    is_concluded: bool
    sentence: Sentence


def find_petitions(account: Account) -> list[Petition]:
    """Those that were made, and not only thought of."""
    petitions = []
    for sentence in account.sentences(_STEMS):
        for body in _BODY.finditer(sentence.text):
            before, rest = clause(sentence.text, body.start())
            if denies(before) or _INTENDED.search(before):
                continue
            is_concluded = sentence.affirms(_CONCLUDED)
            if _SUBMITTED.search(before + rest) or _CONCLUDED.search(before + rest):
                petitions.append(Petition(body.lastgroup, is_concluded, sentence))
    return petitions


def ask_other_procedure(petitions: list[Petition], treaty: str) -> Question | None:
    """Whether an earlier complaint bars this one. The application in hand does not."""
    others = [one for one in petitions if one.treaty != treaty or one.is_concluded]
    if not others:
        return None
    text = (
        "The matter seems to have been before an international body. Were the person, the facts "
        "and the complaints the same?"
    )
    return question("another international procedure", treaty, text, [others[-1].sentence])
