"""The legal vocabulary and the cue phrases that CaseSummarizer and LetSum rely on."""

LEGAL_TERMS = """
    accused acquittal act adjournment admissible affidavit affirm allegation amendment appeal
    appellant applicant arbitration article assessment authority award bail breach certiorari
    charge claim claimant clause compensation constitution construction contempt contract
    convention conviction counsel court covenant custody damages decree defence defendant detention
    discretion dismiss doctrine duty entitlement equity estoppel evidence finding fraud guilty
    hearing held indictment injunction interlocutory interpretation judge judgment judicial
    jurisdiction jury lawful lease legal legislation liability limitation litigation mandamus merits
    mortgage motion negligence obligation offence order ordinance party penalty petition petitioner
    plaintiff plea precedent presumption principle proceedings proof prosecution provision proviso
    quash regulation relief remand remedy respondent reverse right rule section sentence statute
    statutory submission subsection suit tenant testimony tort trial tribunal trust unlawful valid
    verdict void waiver warrant witness writ
""".split()  # noqa: SIM905

THEME_CUES = {
    "introduction": (
        "this appeal", "this is an appeal", "this is an application", "this case concerns",
        "on appeal from", "comes before", "special leave", "judicial review of", "the question is",
        "the issue", "entitlement to", "the petitioner seeks", "the applicant seeks",
    ),
    "context": (
        "the facts", "was born", "was appointed", "was arrested", "was charged", "was convicted",
        "was employed", "entered into", "filed a", "applied for", "at the time", "at trial",
        "testified", "dated", "thereafter", "subsequently", "the trial", "served from",
    ),
    "analysis": (
        "in my view", "in our view", "in my opinion", "in our opinion", "in my judgment",
        "it is clear", "it follows", "provides that", "pursuant to", "in accordance with",
        "the principle", "the test", "held that", "finds that", "submitted", "contended", "argues",
    ),
    "conclusion": (
        "for these reasons", "for the foregoing reasons", "in the result", "is dismissed",
        "is allowed", "dismiss the appeal", "allow the appeal", "is affirmed", "is reversed",
        "is granted", "is denied", "is remanded", "set aside", "as to costs", "with costs",
    ),
}  # fmt: skip
