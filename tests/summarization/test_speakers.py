import random
import re

import pytest
from passages import judgment_of
from timing import cpu_seconds

from comity.summarization.sentences import court_sentences
from comity.summarization.speakers import find_speakers

SPEAKERS = {"C": "court", "P": "party", "B": "court_below", "Q": "quoted"}
STRASBOURG = {"court": "European Court of Human Rights", "section": "reasoning"}


def check(marked, **details):
    """Each sentence of `marked` opens with its speaker's letter in braces."""
    judgment = judgment_of(marked, **details)
    sentences = court_sentences(judgment)
    found = find_speakers(judgment, sentences, range(len(sentences)))
    texts = [sentence.text for sentence in sentences]
    expected = [SPEAKERS[letter] for letter in re.findall(r"\{(\w)\}", marked)]
    assert list(zip(texts, found, strict=True)) == list(zip(texts, expected, strict=True))
    # A sentence's speaker does not depend on which others were asked about.
    for index, speaker in enumerate(expected):
        assert find_speakers(judgment, sentences, [index]) == [speaker]


@pytest.mark.parametrize(
    "marked",
    [
        # Submissions.
        "{P}Counsel for the tenant submitted that the notice was void.",
        "{P}Ms Okafor KC, for the board, says that the fee is lawful.",
        "{P}Tidewater argues that we should overrule the decision.",
        "{P}It was contended on behalf of the appellant that the judge erred.",
        "{P}The appellant's case is that the fee was never approved.",
        "{P}According to the respondent, no notice was needed.",
        "{P}The statute, she submits, is a complete code.",
        "{P}While he accepted that the fee was high, he submitted that it was lawful.",
        "{P}The appellant argues that, on the evidence, the judge wrongly found a debt.",
        "{P}the learned counsel for the appellant urged that the suit was barred",
        "{P}But in her view, the statute bars the fee.",
        "{P}It is the submission of learned counsel that the suit was barred.",
        "{P}It was submitted by her that the suit was barred.",
        "{P}She pleaded various acts of negligence.",
        "{P}The insurer denied liability, pleading that the storm was to blame.",
        "{P}The insurer cross-appeals, claiming that the award was too low.",
        "{P}According to the indictment, the master forged the log.",
        "{P}The applicant complained about the search, invoking Article 8.",
        "{P}The Government proposes that the rule for ships be extended to rafts.",
        "{C}The owner's argument is simple. {P}It is that no fee is ever due.",
        "{P}The master contends that: (1) the search breached his right to privacy.",
        "{P}The appellant invokes his right to silence.",
        "{P}Tidewater asks us to infer an exemption from the statute's silence.",
        # The court below.
        "{B}The Tenth Circuit affirmed. {C}Marsh v. Tolliver, 901 F.4th 11 (2031). "
        "{B}In the Tenth Circuit's view, no fee is due.",
        "{C}In Marsh v. Tolliver, our supreme court erred. {C}The court held the fee due.",
        "{B}The judge dismissed the claim, asserting that it was late.",
        "{B}So, according to the majority of the Court of Appeal, the fee is due.",
        "{B}The trial judge found that the notice had been served.",
        "{B}The District Court granted summary judgment.",
        "{B}The claim was dismissed by the tribunal on the ground that it was late.",
        "{B}The High Court took the view that the fee was a tax.",
        "{B}In the judge's view, the delay was fatal.",
        "{B}The judge, applying Marsh v Tolliver, held that the fee was due.",
        "{B}The case came before the recorder, who held that the fee was due.",
        # The court answers or adopts what it reports.
        "{C}I reject the submission that the notice was void.",
        "{C}The argument that the notice was void is misconceived.",
        "{C}The difficulty with this submission is that the Act says nothing of the kind.",
        "{C}Counsel submitted that the notice was void, but I cannot agree.",
        "{C}Although the appellant argued that the fee was a tax, it plainly is not.",
        "{C}The judge was wrong to hold that the notice had been served.",
        "{C}The judge rightly held that the notice had been served.",
        "{C}As the judge found, the notice was late.",
        "{C}We next consider the fee which, the plaintiffs argue, is a tax.",
        # The same words, reporting nothing.
        "{C}The appellant submitted an application for a berth.",
        "{C}This case asks us to decide whether a fee is due.",
        "{C}The alleged debt was never proved.",
        "{C}The master pleaded guilty to the forgery.",
        "{C}Fraud was not pleaded at any stage.",
        "{C}The rule is simple. {C}It is that no fee is ever due.",
        "{C}A jury could further find that the log was forged. {C}The error was not harmless.",
        "{C}The owner has family on the island, although she claims that they are poor.",
        "{C}Her claim failed for want of evidence.",
        "{C}Neither party argued that the fee was a tax.",
        "{C}A judge who finds that a fee is excessive must reduce it.",
        "{C}Dr Imrie maintained that the fracture was old.",
        "{C}Plaintiff left the United States in 2029.",
        "{C}The tenant said that she was abroad.",
        # An earlier case is not the court below.
        "{C}In Marsh v Tolliver [1990] 1 AC 900 the Court of Appeal held that a fee is no tax.",
        "{C}Lord Averill said that a fee needs a statute.",
        # Quotations.
        "{Q}“No fee shall be charged for shelter from a storm.”",
        "{Q}Section 4 provides: “No fee shall be charged for shelter from a storm or other peril.”",
        "{C}The word “fee” in section 4 includes a toll.",
    ],
)
def test_one_sentence(marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        # A submission runs on to the end of its paragraph.
        """1. {P}Mr Lusk submits that the fee is a tax. {P}It bears no relation to any service.
        2. {C}A fee is a payment for a service.""",
        # Or until the court answers.
        "1. {P}The State argues that the fee is a tax. {C}That argument fails. {C}It buys a berth.",
        "1. {P}The State argues that the fee is a tax. {C}But the fee buys a berth.",
        "1. {P}The State argues that the fee is a tax. {C}The fee buys a berth, however.",
        "1. {P}The State argues that the fee is a tax. {C}This Court disagrees. {C}It is rent.",
        # Blaming the judge is the submission's next step.
        "1. {P}Counsel submits that the fee is a tax. {P}The judge erred in treating it as rent.",
        # To cite or concede is not to go on arguing.
        "1. {P}The State concedes that the fee is high. {C}A high fee is still a fee.",
        # Findings run on in the past tense, until the story or the court's comment resumes.
        """1. {B}The judge held that the fee was due. {B}The tenant was entitled to nothing.
        2. {B}He also found that she had lied. {C}On 4 May 2031 the tenant appealed.""",
        "1. {B}The judge held that the fee was due. {C}The Act does not support that view.",
        # A judge named with this case's history sat below.
        """1. {C}This is an appeal from an order of Averill J.
        2. {C}The ferry sank.
        3. {B}Averill J thought that the master was to blame.""",
        # Within an earlier case, its courts and parties are not ours.
        """1. {C}In Marsh v Tolley a ship sank. {C}The owner argued that it was unfit.
        {C}The Court of Appeal held that it was. {B}In this case the judge held otherwise.""",
        # A party that is known by a name.
        """1. {P}The insurer submits that the loss is excluded.
        2. {P}The insurer also says that the claim was late.""",
    ],
)
def test_a_run_of_sentences(marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        """# The appellant's submissions
        1. {C}I summarise them as follows.
        2. {P}The fee is a tax. {P}In Marsh v Tolliver the Court of Appeal held as much.
        3. {P}However, even a fee must be approved.
        # Discussion
        4. {C}The fee is not a tax.""",
        # The court answers without a new heading.
        """# Submissions
        1. {P}The fee is a tax.
        2. {C}We cannot accept this.
        3. {C}The fee buys a berth.""",
        """# Analysis of the arguments
        1. {C}The fee buys a berth.""",
        """# The decision below
        1. {C}The tenant sued in May. {C}She wanted her deposit back.
        2. {B}The judge held that the deposit was forfeit.
        3. {B}The lease was clear. {C}The tenant appealed.""",
        # A dissent below is still below.
        """# B. Court of Appeal of Estmarch, 2030 ESCA 9
        1. {B}The dissenting judge found the search unlawful. {B}Police must know the law.""",
    ],
)
def test_sections(marked):
    check(marked)


def test_strasbourg():
    check(
        """# (b) The Government
        1. {P}The search had been lawful. {P}Otherwise the Court would become a court of appeal.
        # 2. The Court's assessment
        2. {C}The Court notes that there was no warrant. {B}The Supreme Court held it needless.
        # II. Alleged violation of Article 13
        3. {P}The applicant pointed out that he had had no remedy. {P}However, he had tried.
        4. {P}The courts had refused to hear him.
        5. {C}The Court considers that a remedy existed. {C}He did not use it.""",
        **STRASBOURG,
    )


@pytest.mark.parametrize(
    "marked",
    [
        """1. {C}Lord Averill said in Marsh v Tolliver:
        > {Q}I am sure that a fee needs a statute. {Q}Counsel submits otherwise.
        {C}That principle governs this case.""",
        # The court below's words are marked as its own.
        """1. {B}The judge said:
        > {B}I find that the notice was served.""",
        # Marks that open in one paragraph and close in a later one.
        """1. {C}The clause is short.
        {Q}"The tenant shall pay the fee. {Q}She shall do so monthly.
        {Q}No set-off is allowed." {C}It could hardly be clearer.""",
        # No marks at all.
        """1. {C}Section 4 provides:
        {Q}(1) No fee shall be charged for shelter.
        {Q}(2) Shelter includes a berth.
        2. {C}The ferry sought shelter.""",
        # The court's own list.
        """1. {C}There are two reasons:
        {C}(a) The fee was not approved.""",
        # A mark that is never closed, and apostrophes.
        """1. {C}The so-called "fee was charged to the owners’ agent. {C}It wasn’t paid.
        2. {C}The ferry was seized.""",
    ],
)
def test_quotations(marked):
    check(marked)


def test_this_courts_dissent_is_not_its_view():
    check("{Q}The dissent says that the fee is a tax. {C}We see it differently.")


@pytest.mark.parametrize(
    "marked",
    [
        "{P}Plaintiff argues that the fee is a tax. {C}A fee that buys a berth is rent.",
        "{P}Plaintiff argues that the fee is a tax. {P}It buys nothing.\n{C}We disagree.",
    ],
)
def test_an_american_court_answers_at_once_unless_its_answer_comes_later(marked):
    check(marked, court="United States Court of Appeals")


def test_a_court_of_appeal_is_not_below_a_trial_court():
    check("{C}The Court of Appeal has stressed that pleadings matter.", court="High Court")


def test_a_sister_circuit_is_not_below():
    check(
        "{C}The Fifth Circuit held that such a fee is a tax.",
        court="United States Court of Appeals for the Second Circuit",
    )


def test_a_run_is_short_where_paragraphs_are_not_shown():
    check(
        """{P}Counsel submitted that the fee was a tax.
        {P}It bought nothing.
        {P}It went to the treasury.
        {C}The harbour was built in 1900."""
    )


def test_any_jumble_of_cues_gets_an_answer():
    rng = random.Random(0)
    scraps = [
        "held",
        "that",
        "submits",
        "The judge",
        "by",
        "was",
        ",",
        "“",
        "”",
        '"',
        "(",
        "İ",
        ":",
    ]
    scraps += [
        "According to",
        "Mr",
        "who",
        "it",
        "v",
        "In",
        "view",
        "'s",
        "\n",
        "{C}",
        "\n# ",
        "X J",
    ]
    for _ in range(300):
        judgment = judgment_of("{C}" + " ".join(rng.choices(scraps, k=40)))
        sentences = court_sentences(judgment)
        found = find_speakers(judgment, sentences, range(len(sentences)))
        assert len(found) == len(sentences)
        assert set(found) <= set(SPEAKERS.values())


@pytest.mark.parametrize(
    "unit",
    ["{C}He said that it was so. ", "{C}“Yes.” ", "{C}(a) It reads:\n", "In A, ", "1", "held "],
)
def test_time_is_linear(unit):
    judgment = judgment_of("# Submissions\n{C}" + unit * 5000)
    sentences = court_sentences(judgment)

    def work():
        find_speakers(judgment, sentences, range(len(sentences) - 1, -1, -1))

    assert cpu_seconds(work) < 3


def test_a_party_is_known_from_the_title():
    check("{P}In Tidewater's view, no fee is due.", title="Harbour Board v. Tidewater")


def test_only_at_strasbourg_is_a_complaint_of_something_a_submission():
    check("{P}The applicant complained of the search of her ferry.", **STRASBOURG)
    check("{C}The applicant complained of headaches.", **{**STRASBOURG, "section": "facts"})
    check("{C}The tenant complained of the noise.")
