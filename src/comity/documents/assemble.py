"""Run the format-blind passes that make a Judgment of a Draft."""

import re

from comity.documents.blocks import Draft
from comity.documents.judgment import Judgment, Opinion, Paragraph
from comity.documents.language import check_english
from comity.text.sentences import split_sentences


def assemble(draft: Draft, name: str) -> Judgment:
    check_english([block.text for block in draft.blocks], name)
    paragraphs, last = [], 0
    for block in draft.blocks:
        text = f"{block.label} {block.text}" if block.label else block.text
        if (match := re.match(r"[\[¶ ]*(\d+)[.\]]?\s+", text)) and int(match[1]) == last + 1:
            last, text = last + 1, text[match.end() :]
        part = block.part or ("footnote" if block.kind == "footnote" else "majority")
        style = "heading" if block.kind == "heading" or text.isupper() else "body"
        paragraphs.append(
            Paragraph(
                text, split_sentences(text), str(last) if last else None, block.page, part, 0, style
            )
        )
    return Judgment(name, tuple(paragraphs), (Opinion(None, "majority"),))
