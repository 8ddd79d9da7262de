"""The words from which citations of cases and of legislation are made."""

from comity.text.words import word_set

# Lower-case words inside a party's name, which neither start nor end it.
NAME_LINKS = word_set(
    """of for the and & de du des la le van von der den da di del al el bin ex rel. p parte et
    plc d/b/a t/a y und e upon"""
)
NAME_ENDINGS = word_set("plc others another ors anr al. ux. gmbh ltd ltd. inc. llp")
# Capitalized because they open a sentence or a signal, and no part of the name after them.
NAME_STOPS = word_set(
    """In See Cf Cf. Compare But And Also Accord Contra Thus However Under Following Since As At
    From By With Unlike Like Both After Before Although While When If For On To Per Applying
    Citing Quoting Relying Accordingly Similarly Moreover Then Here There That This Those These
    It Is Was Nor Neither Yet So Whether Because Until Given Unless Of Even Indeed Finally
    Nevertheless Notwithstanding Despite Pursuant Vide Eg E.g. Ibid Ibid. Id. Id
    Held Cases Whereas Had Does Did Do What Where Which Whilst Prior Upon Further"""
)
# A full stop after one of these does not end a sentence.
NAME_ABBREVIATIONS = word_set(
    """Corp Assn Ass'n Ass’n Dept Dep't Dist Comm Commn Univ Hosp Bros Mfg Natl Intl Mgmt Cnty Servs
    Serv Prods Indus Elec Chem Constr Pharm Auth Educ Publ Tech Transp Broad Enters Assocs Admin
    Mortg Equip Distrib Telecomms Commc'ns Assoc Bldg Amer Mass Conn Tenn Calif Shri Govt Corpn Mohd
    Messrs Pvt Cent Envtl Auto Mach Atty Prop Exch Secy Commr Addl Asstt"""
)
# Parties too common to identify a case, so that nobody shortens a name to them.
COMMON_PARTIES = word_set(
    """R R. Regina Rex Reg Reg. Queen King Crown State States United U.S. US People Commonwealth
    Secretary Minister Ministry Attorney Director Commissioner Commissioners Commission Comr Comrs
    Union Government Republic City County Town Board Department Council Chief Her His HM Revenue
    Inland Lord Lady Public National General Bank New Home Royal London Federal The Re In Ex DPP
    HMRC IRC Canada Ontario Quebec Australia India Scottish Northern North South East West British
    American International Law Police Office Court High Supreme Collector Income Municipal Mr Mrs
    Shri Sri Smt Smt. M/s M/s. Messrs Dr Dr. Emperor Parliament European Central Act Trade Health
    Social First Second Society Association Company Corporation University Trustees Estate Matter
    Information Welsh Local Financial Advocate Special Deputy Assistant Executive Indian"""
)
# Nor to a place, which a judgment mentions for many other reasons.
PLACES = word_set(
    """Alabama Alaska Arizona Arkansas California Colorado Connecticut Delaware Florida Georgia
    Hawaii Idaho Illinois Indiana Iowa Kansas Kentucky Louisiana Maine Maryland Massachusetts
    Michigan Minnesota Mississippi Missouri Montana Nebraska Nevada Ohio Oklahoma Oregon
    Pennsylvania Tennessee Texas Utah Vermont Virginia Washington Wisconsin Wyoming Chicago England
    Scotland Wales Ireland France Germany Italy Spain Austria Belgium Cyprus Greece Poland Russia
    Turkey Ukraine Alberta Manitoba Saskatchewan Victoria Queensland Bombay Madras Calcutta Delhi
    Punjab Bihar Kerala Gujarat Maharashtra Rajasthan"""
)
# A name with one of these words, and no "v", is that of a court or a judge.
BENCH_WORDS = word_set("Court House Tribunal Division Judge Lord Lady J LJ LJJ JJ CJ")
# What marks a name with no "v" as that of a case.
LONE_NAME = r"^(?:In [Rr]e|Re|Ex p|(?:In the )?Matter of|Reference|The [A-Z“\"])|\b[Cc]ase$"
# Before or after a surname these mean a person, and not the case that bears the name.
TITLES = word_set(
    "Mr Mr. Mrs Mrs. Ms Ms. Miss Dr Dr. Lord Lady Sir Justice Judge Professor Baroness Viscount"
)
JUDICIAL_SUFFIXES = word_set("J J. JJ JJ. LJ LJJ CJ C.J. JA J.A. MR QC KC JSC P")

# Capitalized words that stand between two numbers without being a law report.
NOT_REPORTS = word_set(
    """January February March April May June July August September October November December
    Jan. Feb. Mar. Apr. Jun. Jul. Aug. Sep. Sept. Oct. Nov. Dec. Act Acts Section Sections Rule
    Rules Article Articles Art. Art Schedule Sch Part Chapter Vol Vol. Volume No No. Nos. Para
    Paragraph Page Order Regulation Regulations Rs Rs. EUR GBP USD PLN RUB CHF DEM FRF SI S.I. In
    On The At By See CFR USC Stat. Reg. Cong. Rev. Sess. Laws Code Ann. Tr. DSM VA Form GAF A.M.
    P.M. Id. Ibid. Sec. Pt. Cl. Doc. Rec. Comp. Gen. Civ."""
)
# The record's appendix, and the codes, which are cited like reports.
NOT_REPORT_FORMS = r"^\d+ (?:App|Ex|Ch)\. \d|U\. ?S\. ?C\.|C\. ?F\. ?R\."
JOURNALS = (
    r"L\. ?(?:J|Rev|Q)\.|\b(?:LQR|MLR|CLJ|OJLS|ICLQ|LMCLQ|PL|ALJ|SALJ|EHRLR"
    r"|Law (?:Review|Journal))\b"
)

# The word that says what kind of instrument a title names.
INSTRUMENTS = word_set(
    """Act Code Constitution Convention Charter Ordinance Treaty Covenant Directive Compact Rules
    Regulations Regulation Order"""
)
# Without a year, these name no instrument.
NEED_YEAR = word_set("Order")
TITLE_LINKS = word_set("of and for from on at against etc etc. &")
TITLE_STOPS = word_set(
    """The A An Act Acts Section Sections Schedule Part Chapter Article Rule Preamble Code Rules
    Regulations I II III IV V VI VII VIII"""
)
TITLE_POSSESSIVES = word_set("Workmen Women Children People Veterans")
# Titles that open on words which would otherwise be taken for the sentence around them.
TITLE_OPENINGS = (
    *("Representation of the ", "Truth in ", "Access to ", "Right to ", "Age Discrimination in "),
    *("Americans with ", "Individuals with ", "Rights of Persons with ", "Promotion of Access to "),
    *("Offences against the ", "Offences Against the "),
)
# What may follow that word: "Code of Civil Procedure", "Convention on the Rights of the Child".
OPEN_ENDED = word_set("Code Constitution Convention Charter Treaty Covenant Rules")

UNITS = {
    **dict.fromkeys(word_set("section sections s s. ss ss. sec. u/s u/s."), "section"),
    **dict.fromkeys(word_set("article articles art art. arts."), "Article"),
    **dict.fromkeys(word_set("regulation regulations reg reg."), "regulation"),
    **dict.fromkeys(word_set("rule rules"), "rule"),
}

CONVENTION = "European Convention on Human Rights"
US_CONSTITUTION = "Constitution of the United States"
# Names that lawyers use without defining them.
KNOWN_INSTRUMENTS = {
    "ECHR": CONVENTION,
    "European Convention": CONVENTION,
    "Human Rights Convention": CONVENTION,
    "European Convention of Human Rights": CONVENTION,
    "Convention for the Protection of Human Rights": CONVENTION,
    "European Convention for the Protection of Human Rights": CONVENTION,
    "United States Constitution": US_CONSTITUTION,
    "IPC": "Indian Penal Code",
    "I.P.C.": "Indian Penal Code",
    "CrPC": "Code of Criminal Procedure",
    "Cr.P.C.": "Code of Criminal Procedure",
    "CPC": "Code of Civil Procedure",
    "C.P.C.": "Code of Civil Procedure",
    "TEU": "Treaty on European Union",
    "CPR": "Civil Procedure Rules",
    "TFEU": "Treaty on the Functioning of the European Union",
}
# These are cited, and ranked, an article at a time.
CITED_BY_ARTICLE = ("Convention", "Constitution", "Treaty")
# The last article of the Convention that states a right.
LAST_RIGHT = 14
# Cited in every judgment of the Strasbourg court, for its own procedure.
HOUSEKEEPING = word_set(
    "19 25 26 27 28 29 30 32 34 35 36 41 43 44 45 46 47 48 50 5_of_Protocol_No._11"
)
AMENDMENTS = word_set(
    """First Second Fourth Fifth Sixth Seventh Eighth Ninth Tenth Eleventh Thirteenth Fourteenth
    Fifteenth"""
)

INTRODUCTION = (
    r"(?:(?:\w+ )?Court(?: of (?:Appeals?|Justice|Session))?|House(?: of Lords)?|Privy Council"
    r"|Board"
    r"|Grand Chamber|Lord \w+|Lady \w+)(?:[’']s)? (?:and|on|of) (?=R\b)"
    r"|(?:Judgment|Decision|Case) of "
)
STRASBOURG_RULES = ("Rules of Court", "Rules of the Court")
