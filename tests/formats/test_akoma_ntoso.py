import pytest

from comity.documents.formats import akoma_ntoso
from comity.documents.judgment import Opinion
from comity.errors import InputError

META = """
<meta>
  <identification><FRBRWork>
    <FRBRdate date="2031-03-04"/><FRBRauthor href="#court"/>
    <FRBRname value="Okafor v Harbour Board"/>
  </FRBRWork></identification>
  <references>
    <TLCOrganization eId="court" showAs="Court of Appeal of Eastmere"/>
    <TLCPerson eId="vale" showAs="Vale JA"/>
  </references>
  <proprietary><cite>[2031] EMCA 7</cite></proprietary>
  <presentation><style>
    #judgment .Speech { font-weight: bold; text-transform: uppercase }
  </style></presentation>
  <notes><note eId="n2" marker="2"><p>Kept apart.</p></note></notes>
</meta>
"""


def read(content):
    xml = (
        '<akomaNtoso xmlns="http://docs.oasis-open.org/legaldocml/ns/akn/3.0">'
        f"<judgment>{META}{content}</judgment></akomaNtoso>"
    )
    return akoma_ntoso.read(xml.encode(), "case.xml")


def test_particulars_come_from_the_metadata():
    draft = read("")
    assert (draft.title, draft.citation, draft.court, draft.date) == (
        "Okafor v Harbour Board",
        "[2031] EMCA 7",
        "Court of Appeal of Eastmere",
        "2031-03-04",
    )


def test_structure_becomes_labels_kinds_and_parts():
    blocks = read("""
        <header><table><tr><td><p><party>Okafor</party></p></td><td><p>Appellant</p></td></tr></table></header>
        <judgmentBody><decision>
          <level><content><p class="Speech">Lord Ash:</p></content></level>
          <level><num>A.</num><heading>The lease</heading></level>
          <paragraph><num>1.</num>
            <intro><p>It is<marker name="tab"/>short.<authorialNote marker="1"><p>A page.</p></authorialNote> It says:</p>
              <block><embeddedStructure>
                <paragraph><num>9.</num><content><p>Rent is due.</p></content></paragraph>
              </embeddedStructure></block></intro>
            <subparagraph><num>(a)</num><content><p>It was paid.<noteRef href="#n2"/></p></content></subparagraph>
          </paragraph>
          <paragraph><num>2.</num><subparagraph><num>(a)</num><content><p>First.</p></content></subparagraph></paragraph>
          <paragraph><num>3.</num><content><p/></content></paragraph>
          <level><content><p>Unnumbered.</p></content></level>
        </decision></judgmentBody>
        <attachments><attachment><doc><meta><hash>9f</hash></meta><mainBody><p>Plan</p></mainBody></doc></attachment></attachments>
    """).blocks  # noqa: E501
    assert [(block.marked_part, block.kind, block.label, block.text) for block in blocks] == [
        ("front", "body", None, "Okafor Appellant"),
        (None, "body", None, "LORD ASH:"),
        (None, "heading", "A.", "The lease"),
        (None, "body", "1.", "It is short. It says:"),
        (None, "footnote", "1", "A page."),
        (None, "quotation", "9.", "Rent is due."),
        (None, "body", "(a)", "It was paid."),
        (None, "footnote", "2", "Kept apart."),
        (None, "body", "2.", "(a) First."),
        (None, "body", None, "Unnumbered."),
        ("annex", "body", None, "Plan"),
    ]
    assert blocks[1].emphasised


def test_a_declared_dissent_opens_an_opinion():
    blocks = read("""<judgmentBody>
        <decision><p>We allow the appeal.</p></decision>
        <motivation><p><opinion type="dissenting" by="#vale">Vale JA</opinion></p><p>I differ.</p></motivation>
    </judgmentBody>""").blocks  # noqa: E501
    assert [block.opens for block in blocks[:3]] == [None, Opinion("Vale JA", "dissent"), None]


@pytest.mark.parametrize(
    ("xml", "message"),
    [
        ("<invoice/>", "not an Akoma Ntoso judgment"),
        ("<akomaNtoso><judgment>", "damaged"),
        ("<akomaNtoso>" + "<level>" * 300 + "</level>" * 300 + "</akomaNtoso>", "nested more than"),
        ('<!DOCTYPE a [<!ENTITY e "text">]><akomaNtoso><p>&e;</p></akomaNtoso>', "entities"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals_name_the_cause(xml, message):
    with pytest.raises(InputError, match=f"case.xml: .*{message}"):
        akoma_ntoso.read(xml.encode(), "case.xml")


def test_an_entity_cannot_read_another_file(tmp_path):
    (other := tmp_path / "other.txt").write_text("confidential")
    xml = f'<!DOCTYPE a [<!ENTITY e SYSTEM "{other.as_uri()}">]><akomaNtoso><p>&e;</p></akomaNtoso>'
    with pytest.raises(InputError, match="entities") as refusal:
        akoma_ntoso.read(xml.encode(), "case.xml")
    assert "confidential" not in str(refusal.value)


def test_a_note_in_the_number_of_a_note_is_read_once():
    inner = "<num>a<authorialNote><p>Inner.</p></authorialNote></num><p>Outer.</p>"
    blocks = read(
        f"<level><num>1<authorialNote>{inner}</authorialNote></num><p>A.</p></level>"
    ).blocks
    assert [block.text for block in blocks] == ["A.", "Outer.", "Kept apart.", "Inner."]


def test_the_deepest_nesting_allowed_is_read():
    assert read("<level>" * 250 + "<p>Deep.</p>" + "</level>" * 250).blocks[0].text == "Deep."


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        (
            "<p>The <docAuthority>Board</docAuthority> <vote>agreed</vote>.</p>",
            ["The Board agreed."],
        ),
        (
            '<p>It says <embeddedText startQuote="“" endQuote="”">pay</embeddedText>.</p>',
            ["It says “pay”."],
        ),
        ("<p>It says “<embeddedText>pay</embeddedText>”.</p>", ["It says “pay”."]),
        (
            '<block><embeddedStructure startQuote="“" endQuote="”"> <p>Pay.</p> <p>Go.</p> '
            "</embeddedStructure></block>",
            ["“Pay.", "Go.”"],
        ),
        ("<p>It is <del>void</del> <ins>good</ins>.</p>", ["It is good."]),
        ("<p>It cost $500<sup>12</sup>.</p>", ["It cost $500¹²."]),
    ],
)
def test_inline_elements_stay_in_their_sentence(content, texts):
    assert [block.text for block in read(content).blocks if block.kind != "footnote"] == texts


@pytest.mark.parametrize("name", ["judgment", "Judgment", "civil-appeal", "Reasons for Judgment"])
@pytest.mark.parametrize("title", [None, "Okafor v Board"])
def test_the_kind_of_document_is_no_title(name, title):
    xml = (
        f'<akomaNtoso><judgment><meta><FRBRWork><FRBRname value="{name}"/></FRBRWork></meta>'
        f"<header><p><docTitle>{title or 'JUDGMENT'}</docTitle></p></header>"
        "</judgment></akomaNtoso>"
    )
    assert akoma_ntoso.read(xml.encode(), "case.xml").title == title
