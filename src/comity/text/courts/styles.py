"""What courts' templates call their paragraph styles, in Word, RTF, HTML and Akoma Ntoso."""

import re

HEADING_STYLE = re.compile(
    r"heading|title|titre|subhead|^ju_?h_?|^opi_?h_?|^new ?speech", re.IGNORECASE
)
"""The last three are Strasbourg's headings and the UK Supreme Court's line naming a judge."""

QUOTATION_STYLE = re.compile(r"quot|block ?text|extract|^citation-alt", re.IGNORECASE)
"""`Citation` is the French, and so the Supreme Court of Canada's, word for a quotation."""

CONTENTS_STYLE = re.compile(r"^(?:mso)?toc ?\d", re.IGNORECASE)
"""The entries of a generated table of contents, which repeat the headings."""
