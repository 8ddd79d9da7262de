"""Build a judgment from a few marked lines, without the readers.

A line is a paragraph: "# " opens a heading, "> " a quotation and "3. " a numbered paragraph.
Each sentence opens with a mark in braces, which holds whatever the test expects of it.
"""

import re

from comity.documents.judgment import Judgment, Paragraph


def judgment_of(marked, court=None, section=None, title=None):
    paragraphs = []
    number = None
    for line in filter(None, map(str.strip, marked.split("\n"))):
        opening = re.match(r"(# )|(> )|(\d+)\. |", line)
        number = opening[3] or number
        parts = [part.strip() for part in re.split(r"\{\w+\}", line[opening.end() :])]
        text, spans = "", []
        for part in filter(None, parts):
            text += " " * bool(text)
            spans.append((len(text), len(text) + len(part)))
            text += part
        style = "heading" if opening[1] else "quotation" if opening[2] else "body"
        paragraphs.append(Paragraph(text, tuple(spans), number, style=style, section=section))
    return Judgment("invented", tuple(paragraphs), title=title, court=court)
