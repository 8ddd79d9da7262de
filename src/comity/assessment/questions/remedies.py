"""How far the complaint has been taken at home."""

from typing import Literal, NamedTuple

from comity.assessment.questions.account import Account, Sentence
from comity.assessment.questions.tables import question
from comity.assessment.results import Question
from comity.text.patterns import lazy_pattern

Stage = Literal["unknown", "none", "raised", "decided", "pending", "final"]

_STEMS = """appeal complain sue_ sued_ lawsuit court tribunal remed petition report challeng
    judge_ final_ last_decision called_the rang_the told_the to_the_police"""
_HIGHEST_STEMS = "supreme constitutional highest cassation privy council_of_state exhausted"
_LAST_STEPS = 4
_HIGHEST = lazy_pattern(
    r"\b(?:(?:supreme|constitutional|highest|top|apex|last|final) (?:\w+ )?(?:court|tribunal)"
    r"|cassation|privy council|council of state|house of lords|(?:last|final) (?:instance|resort)"
    r"|(?:last|final) (?:\w+ )?(?:appeal|decision|judge?ment|ruling))\b"
)
_ENDED = lazy_pattern(
    r"\b(?:dismiss(?:ed|ing)|reject(?:ed|ing)|refus(?:ed|ing)|upheld|lost|denied|declined|failed"
    r"|(?:threw|thrown) (?:\w+ ){0,3}out|turned (?:\w+ ){0,3}down|inadmissible|confirmed|affirmed"
    r"|(?:ruled|found|decided|went) against|said no|unsuccessful"
    r"|denies|dismisses|rejects|refuses|upholds|ill-founded|unfounded|(?:found|ruled) for"
    r"|came to an end|decided the|ended (?:with|in))\b"
)
_FINAL = lazy_pattern(
    r"\b(?:(?:the|its|whose) (?:final|last) (?:\w+ )?(?:decision|judge?ment|ruling)\b"
    r"|exhausted (?:\w+ ){0,3}(?:remed|appeal)|(?:remedies|appeals) (?:\w+ ){1,2}exhausted"
    r"|no (?:further|more|other) (?:\w+ )?(?:appeal|remed)|(?:lost|tried) (?:at |in )?(?:every|all)"
    r" (?:\w+ ){0,2}(?:appeal|court|level|instance)|all the way (?:up )?to the"
    r"|(?:all (?:\w+ ){1,2}appeals|every appeal) (?:\w+ ){0,2}"
    r"(?:failed|dismissed|rejected|refused))"
)
_STEP = (
    r"(?:appeal(?:ed)?|complain(?:ed|t)?|sued?|report(?:ed)?|petition(?:ed)?|challenged?"
    r"|(?:gone|went|been|go|taken (?:it|this|the \w+)) to (?:a |the |any )?court)"
)
_NOT_TAKEN = lazy_pattern(
    rf"(?:\b(?:not|never)|n't) (?:yet |ever |(?:dare|bother|manage)\w* (?:to )?)?"
    rf"(?:(?:made|make|filed?|lodged?) (?:an? |any )?(?:\w+ )?)?{_STEP}\b"
    rf"|\b(?:afraid|scared|frightened) to {_STEP}"
    r"|\bno (?:appeal|complaint) (?:was|has)|\b(?:made|filed|lodged) no (?:appeal|complaint)"
)
_TAKEN = lazy_pattern(
    r"\b(?:appealed|complained|sued|reported|petitioned|complaints?|appeals?|lawsuit|to court"
    r"|(?:called|rang|told|(?:went|been|gone) to) the police"
    r"|(?:court|tribunal) (?:said|says|held|ruled))\b"
)
_PENDING = lazy_pattern(
    r"\b(?:(?:is|are|remains?) (?:still |now |currently )?(?:pending|ongoing|under way|before the"
    r"|considering|undecided)|still (?:pending|waiting)|(?:am|is|are|'m) (?:still )?a?waiting"
    r"|(?:has|have)(?: not|n't) (?:yet )?(?:been )?(?:decided|ruled|heard)"
    r"|yet to (?:be|rule|decide)|will (?:be heard|hear|decide|rule))\b"
)
_NOT_THE_CLIENT = lazy_pattern(r"\b(?:court|prosecution|state|ministry) (?:did|ha[sd]|would)\b")
_BY_A_COURT = lazy_pattern(r"\b(?:court|tribunal|appeal|judge)")
_ABROAD = lazy_pattern(r"european court|strasbourg|inter-american|african court|rights committee")

_QUESTIONS: dict[Stage, str] = {
    "unknown": "Has this been raised before a national court or authority, and with what result?",
    "none": (
        "A complaint or an appeal seems not to have been made. Is one still open, or is there a "
        "reason why it would be unavailable or useless?"
    ),
    "raised": "Was the complaint taken on to the courts, and as far as an appeal lies?",
    "decided": "Does a further appeal or a constitutional complaint lie against this decision?",
    "pending": "Proceedings seem to be pending. Can they put this right, and how soon?",
}


class Remedies(NamedTuple):
    """The furthest stage that an account tells of, and the sentences that do."""

    stage: Stage
    sentences: tuple[Sentence, ...] = ()


def find_remedies(account: Account) -> Remedies:
    """Read back from the end, where an account says how things stand."""
    found: dict[Stage, list[Sentence]] = {}
    highest = account.sentences(_HIGHEST_STEMS, 3)
    for sentence in sorted({*account.sentences(_STEMS, _LAST_STEPS), *highest}, reverse=True):
        if "decided" in found and sentence not in highest:
            continue
        stage = _stage(sentence)
        if stage in ("unknown", "raised") and sentence in highest:
            for following in account.after(sentence):  # "I went to the Supreme Court. I lost."
                if following.affirms(_ENDED):
                    stage, sentence = "final", following
        found.setdefault(stage, []).append(sentence)
        if stage == "final":
            break
    stages: tuple[Stage, ...] = ("pending", "final", "none", "decided", "raised")
    reached = (Remedies(stage, tuple(found[stage])) for stage in stages if stage in found)
    return next(reached, Remedies("unknown"))


def ask_remedies(remedies: Remedies, treaty: str) -> Question | None:
    """What remains to be tried at home, unless the highest court has spoken."""
    if remedies.stage == "final":
        return None
    text = _QUESTIONS[remedies.stage]
    return question("domestic remedies", treaty, text, remedies.sentences[:1])


def _stage(sentence: Sentence) -> Stage:
    text = sentence.text
    if _ABROAD.search(text) and not _HIGHEST.search(text):
        return "unknown"
    if _PENDING.search(text):
        return "pending"
    omitted = _NOT_TAKEN.search(text)
    if omitted and not _NOT_THE_CLIENT.search(text, 0, omitted.start()):
        return "none"
    has_ended = sentence.affirms(_ENDED)
    if (has_ended and sentence.affirms(_HIGHEST)) or sentence.affirms(_FINAL):
        return "final"
    if has_ended and _BY_A_COURT.search(text):
        return "decided"
    return "raised" if sentence.affirms(_TAKEN) else "unknown"
