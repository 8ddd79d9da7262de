"""Invent covers by mixing the ways in which courts set out each part of one.

Real covers come in few layouts, from which a model would learn that "Between" follows the bench,
say. Mixing shows it what does not matter.
"""

import random
import re
from datetime import date, timedelta

# Each name stands for one of its alternatives, which " ; " divides. " | " ends a line.
PARTS = {
    "given": "Ada ; Bram ; Ivo ; Lio ; Nuala ; A. B. ; K. ; Md. Osk ; Meena Devi ; Ivo J.",
    "surname": "Dare ; Hobb ; Marrow ; Quillon ; Tarn ; Oskari ; St. Wren ; Finch-Dale ; O’Fenn",
    "place": "Fenning ; Vellmark ; Oskby ; New Fenland ; Sri Vella ; South Oskar",
    "person": "{given} {surname} ; {given} {surname} ; Mr {given} {surname} ; Dr. {given} {surname}"
    " ; {given} {surname} {surname} ; {surname} ; {given} bin {surname} ; QR",
    "firm": "{surname} {trade} Limited ; {place} {trade} (Pty) Ltd ; {surname} {trade}, Inc."
    " ; {surname} & {surname} LLC ; {place} {trade} and {trade} Company Limited ; {place} Bank PLC"
    " ; M/s {surname} {trade} Pvt. Ltd. ; 417 {trade} Corporation ; {surname} {trade} SA"
    " ; First {place} {trade} Association ; {place} International {trade} Co., Ltd.",
    "trade": "Ferries ; Holdings ; General Insurance ; Trading ; Building Services ; Mills",
    "office": "The State ; The Queen ; Republic ; State of {place} ; The Attorney General"
    " ; Minister of Ferries and Harbours ; {place} City Council ; The Commissioner of Police"
    " ; Secretary of State for Harbours ; Director of Public Prosecutions ; United States"
    " ; The {place} Revenue Authority ; Board of Education of {place} County ; Public Prosecutor"
    " ; The People of the State of {place} ; Department of Justice ; {place} School District",
    "matter": "In re {person} ; In the Matter of {firm} ; Re {firm} ; In re Estate of {person}"
    " ; Ex parte {person} ; In the Matter of the Estate of {person} ; Matter of {person} ; Re QR",
    "party": "R (on the application of {surname}) ; {firm} ; {office} ; {person} ; {person}"
    " ; {person} ; {firm} ; {office}",
    "about": ", an individual ; , a {place} corporation ; , individually and as trustee"
    " ; | (suing as administrator of the estate of {person}) ; | acting through its branch"
    " ; , | No. 4, Mill Road, | {place}. ; , son of {person}, | resident of {place}"
    " ; , as successor of {surname} ; , established in {place}, represented by {person}"
    " ; | (Company No. 417) ; , | represented by its Secretary, | {place} ; t/a {surname} Stores"
    " ; | (ANONYMITY ORDER MADE) ; , in his official capacity ; | Through: Mr. {surname}, Advocate",
    "referred": "REQUEST for a ruling under Article 9 from the {court} ; In Case 417/29,"
    " ; APPEAL under Article 5 of the Statute, brought on {earlier},",
    "described": " ;  ; , established in {place} ; , as successor of {surname} ; , | {party}",
    "reported": "(No. 29-417) ; No. 417 ; - VLR - 4 ; United States Court of Appeals",
    "others": "and others ; & Anr. ; & Ors ; , et al. ; and Another",
    "roles": "Appellant/Respondent ; Plaintiff/Defendant ; Claimant/Defendant"
    " ; Applicant/Respondent"
    " ; Petitioners/Respondents ; Respondent/Appellant ; Plaintiff-Appellant/Defendant-Appellee"
    " ; Complainant/Accused ; Appellant(s)/Respondent(s) ; Pursuer/Defenders",
    "versus": "v ; v. ; V. ; vs. ; Versus ; VERSUS ; - v - ; -vs- ; -against-"
    " ; and ; AND ; - and - ; against ; v",
    "between": "Between: ; BETWEEN ; B E T W E E N : ; In the matter between: ; Between",
    "court": "Supreme Court of {place} ; High Court of {place} ; Court of Appeal of {place}"
    " ; {place} High Court ; Court of Appeals of the State of {place} ; {place} Court of Appeals"
    " ; High Court of the Democratic Republic of {place} ; Employment Court of {place}"
    " ; United States District Court for the District of {place} ; Competition Appeal Tribunal"
    " ; United States Court of Appeals for the Third Circuit ; Magistrates Court of {place}"
    " ; Environment and Land Court at {place} ; {place} Civil and Administrative Tribunal"
    " ; Fair Ferries Commission ; Board of Harbour Appeals ; Grand Court of the {place} Islands"
    " ; Court of Special Claims ; Superior Court of Justice ; High Court of Judicature at {place}"
    " ; Labour Appeal Court of {place} ; {place} Human Rights Tribunal ; Royal Court of {place}"
    " ; Supreme Court | State of {place} ; Court of Appeals | Republic of {place} ; Supreme Court"
    " ; Court of Appeal ; High Court of Justice ; {place} Labour Relations Authority"
    " ; Court of First Instance ; National Industrial Court of {place} ; Land Court"
    " ; United States District Court, District of {place} ; District Court, S.D. {place}",
    "seat": "Civil Division ; (Appellate Jurisdiction) ; Held at {place} ; Criminal Jurisdiction"
    " ; {place} Registry ; Judicial Department ; Tribunal de Vellmarque ; Commercial List"
    " ; Civil Appellate Jurisdiction ; Holden at {place} ; Civil Suit No. 4 of 2028 ; FILED",
    "top": "Reportable ; Not for publication ; Republic of {place} ; Judgment Sheet ; Home | Help"
    " ; Provisional text ; The State of {place} ; FILED | {person} | Clerk ; Hilary Term ; Page 1",
    "docket": "No. 29-417 ; Case No: 417/2029 ; Civil Appeal No. 41 of 2028 ; Docket: A-417-29"
    " ; Supreme Court No. S-417 ; Writ Petition (C) No. 417 of 2027 ; CA 417/29 ; Claim No. CV417",
    "below": "On appeal from the {court} ; Appeal from the {court} | {person}, Judge"
    " ; (From the judgment and order dated {earlier} of the {court} in Suit No. 7 of 2026)"
    " ; On appeal from: | {court} | [2026] VMHC 7 ; {place} Circuit Court No. 26-CR-7"
    " ; (Being an appeal against the decision of the {court} delivered on {earlier})"
    " ; In the matter of the Ferries Act 2020 ; Lower court: {court} | Date of order: {earlier}"
    " ; Request for a ruling from the {court}, in the proceedings"
    " ; Appeal against the judgment of the {court} delivered on {earlier}"
    " ; [2026] VMHC 7, affirmed. ; 417 F. 3d 41, | reversed and remanded."
    " ; In the matter of an application under section 4 of the Harbours Act",
    "judge": "Mr Justice {surname} ; Lady Justice {surname} ; {surname} J ; Judge {surname}"
    " ; Hon. {given} {surname} ; Upper Tribunal Judge {surname}",
    "bench": "Before: | {judge} ; Before: | {judge} | and | {judge} ; Coram: {judge}, {judge}"
    " ; Present: | {judge} | {judge} ; {judge}",
    "counsel": "{person} for the Appellant | {person} for the Respondent"
    " ; Representation: | Appellant: {person}, counsel | Respondent: {person}, solicitor"
    " ; Counsel: A. V. {surname} and Ms V. {surname} (instructed by {surname} LLP)"
    " ; For the Petitioner: {person} | For the Respondent: {person}"
    " ; {person} ({person}, with him), for the appellant. | V. {surname}, for the respondent."
    " ; {person} and V. {surname}, for the petitioners. | {person}, for the State.",
    "cases": "Cases cited: | {party} v {party} [1999] 2 AC 7 | Re {surname} [2020] VMCA 3"
    " ; The following cases are referred to in this decision: | {party} v. {party}, 2021 VMSC 4"
    " ; Authorities | {party} v {party} (1990) 170 CLR 1 | {party} v {party}",
    "heard": "Heard on {earlier} ; Date of hearing: {earlier} ; Argued {earlier}"
    " ; Heard: | {earlier}"
    " ; Reserved on: {earlier} ; Submitted: {earlier} ; Date of application: {earlier}",
    "decided": "Decided: {day} ; Date of Judgment: {day} ; Date: {day} ; {day} ; Filed {day}"
    " ; DECIDED ON : {day} ; Judgment delivered on {day} ; Delivered: | {day} ; Pronounced on {day}"
    " ; Decision date: {day} ; Reasons for decision of {judge} given {day} ; Released: {day}",
    "signed": "Dated and delivered at {place} this {day}. | {judge} ; {judge} | {place}; | {day}"
    " ; Announced in open Court on {day} ; Dated: {day} ; {judge} | {day} ; Signed on {day}",
    "afterwards": "Last updated: {later} ; Sent to the parties on {later}"
    " ; Downloaded on {later} ; Amended on {later} ; The matter is listed for mention on {later}.",
    "cited": "{citation} ; Neutral Citation: {citation} ; Cite as: {citation}",
    "heading": "Judgment ; J U D G M E N T ; Opinion ; Ruling ; Reasons for Decision ; Order",
}
SENTENCE = "The dispute is about a ferry, and we set out the facts before we turn to the law."
DATE_FORMS = ("%-d %B %Y", "%B %-d, %Y", "%d.%m.%Y", "%dth %B, %Y", "%Y-%m-%d", "%d/%m/%Y")


class Layout:
    """One invented cover, with its `label` and its `text`."""

    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        day, form = date(2030, rng.randint(3, 10), rng.randint(13, 20)), rng.choice(DATE_FORMS)
        citation = rng.choice(("[2030] VMSC 41", "2030 VMCA 41", "[2030] VMHC 41 (Comm)"))
        self.known = {
            "day": day.strftime(form),
            "earlier": (day - timedelta(rng.choice((31, 61, 365, 730)))).strftime(form),
            "later": (day + timedelta(rng.choice((5, 61)))).strftime(form),
            "citation": citation,
        }
        self.is_upper = rng.random() < 0.6
        court, names = self.fill("{court}"), [self.fill("{party}") for _ in range(2)]
        has = {part: rng.random() < 0.9 for part in ("title", "court", "date")}
        has["citation"], is_signed = rng.random() < 0.5, rng.random() < 0.25
        above = [self.maybe("{docket}", 0.8), self.maybe("{cited}", has["citation"])]
        below = [self.maybe("{counsel}", 0.5), self.maybe("{cases}", 0.2)]
        dates = [self.maybe("{heard}", 0.5), self.maybe("{decided}", has["date"] and not is_signed)]
        for part in (self.maybe("{bench}", 0.7), self.maybe("{below}", 0.5), " | ".join(dates)):
            side = rng.choice((above, below))
            side.insert(rng.randint(0, len(side) if side is above else 1), part)
        above.insert(rng.random() < 0.3, self.court(court) * has["court"])
        if rng.random() < 0.08:
            names = [self.fill("{matter}")]
            caption = self.cased(names[0]) + self.maybe(", Petitioner.", 0.2)
        else:
            caption = self.caption(*names)
        reasons = [f"{number}. {SENTENCE}" for number in range(1, 7)]
        closing = self.maybe("{signed}", has["date"] and (is_signed or rng.random() < 0.2))
        parts = [
            self.maybe("{top}", 0.4),
            *above,
            caption * has["title"],
            *below,
            self.fill("{heading}"),
        ]
        parts += [*reasons, closing, self.maybe("{afterwards}", 0.15 * has["date"])]
        self.text = "\n\n".join(filter(None, map(str.strip, "|".join(parts).split("|"))))
        answers = {
            "title": names,
            "court": court.replace(" | ", " "),
            "date": day.isoformat(),
            "citation": citation,
        }
        self.label = {part: [answer] * has[part] for part, answer in answers.items()}

    def fill(self, template):
        def choose(match):
            if match[1] in self.known:
                return self.known[match[1]]
            return self.fill(self.rng.choice(PARTS[match[1]].split(" ; ")))

        return re.sub(r"\{(\w+)\}", choose, template)

    def maybe(self, template, chance):
        return self.fill(template) if self.rng.random() < chance else ""

    def cased(self, text):
        return text.upper() if self.is_upper else text

    def court(self, name):
        lead = self.rng.choice(("In the ", "In the ", "The ", "", "Before the "))
        if self.rng.random() < 0.3:
            name = re.sub(r" (?=of|for|at)|(?<=of the) ", " | ", name, count=1)
        elif len(name) > 35 and self.rng.random() < 0.3:
            name = " | ".join(name.rsplit(" ", 1))
        joint = self.rng.choice((" | ", " | ", " | ", " | ", " ", ", "))
        return self.cased(f"{lead}{name}") + self.cased(self.maybe(joint + "{seat}", 0.5))

    def caption(self, first, second):
        rng, roles = self.rng, self.fill("{roles}").split("/")
        if rng.random() < 0.04:  # As in Strasbourg's decisions.
            return f"{self.maybe('by ', 0.6)}{first}{rng.choice((' | ', ' '))}against {second}"
        if rng.random() < 0.04:  # As in Luxembourg.
            return self.fill(f"{{referred}} | {first}{{described}} | v | {second}{{described}},")
        if rng.random() < 0.25:
            names = [f"{name} {self.maybe('{others}', 0.2)}".strip() for name in (first, second)]
            if rng.random() < 0.25:
                form = rng.choice(("{} ({})", "{}, {},"))
                names = [form.format(*pair) for pair in zip(names, roles, strict=True)]
            title = f" {rng.choice(('v', 'v.', 'vs.', 'versus'))} ".join(names)
            return self.cased(title) + self.maybe(" {reported}", 0.5)
        form = rng.choice(("{} {}", "{} | {}", "{} ....... {}", "{}, | {},", "{} | ({})", "{}"))
        item = rng.choice(("", "", "({}) ", "{}. "))
        sides = [self.side(*pair, form, item) for pair in zip((first, second), roles, strict=True)]
        versus = self.fill("{versus}")
        between = self.maybe("{between}", 0.8 if "and" in versus.lower() else 0.15)
        before, after = (rng.choice((" | ", " | ", " | ", " ")) for _ in range(2))
        after = f" {self.fill('{docket}')} | " if "." in versus and rng.random() < 0.2 else after
        after = rng.choice((" FILED | ", " | FILED | ")) if rng.random() < 0.03 else after
        rule = self.maybe("__________", 0.2)
        return f"{rule} | {between} | {sides[0]}{before}{versus}{after}{sides[1]} | {rule}"

    def side(self, name, role, form, item):
        names = [name, *(self.fill("{party}") for _ in range(self.rng.choice((0, 0, 0, 1, 1, 3))))]
        lines = []
        for number, one in enumerate(names, 1):
            if len(one) > 28 and self.rng.random() < 0.4:
                one = re.sub(r"^(.{18,32}) ", r"\1 | ", one)
            more = self.maybe(" {about}", 0.2) or self.maybe(" {others}", 0.15 * (len(names) == 1))
            label = item.format(number) * (len(names) > 1)
            lines.append(label + self.cased(one) + more.replace(" ,", ","))
        if len(names) > 1 and self.rng.random() < 0.3:
            ordinals = self.rng.choice((("First", "Second", "Third", "Fourth"), ("1st", "2nd") * 2))
            pairs = zip(lines, ordinals, strict=False)
            joint = self.rng.choice((" | ", " | ", " | and | "))
            return joint.join(f"{line} {ordinal} {role}" for line, ordinal in pairs)
        text = self.rng.choice((" | ", " | ", "; | ")).join(lines)
        if form == "{} {}" and self.rng.random() < 0.3:  # The roles stand in a second column.
            first, *rest = text.split(" | ")
            return " | ".join((f"{first} {role}", *rest))
        return form.format(text, role)
