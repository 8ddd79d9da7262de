"""Word (.docx), read from its XML so that paragraphs have exactly the labels that Word shows."""

from comity.documents.blocks import Draft
from comity.documents.formats.word.body import Walker
from comity.documents.formats.word.package import Package


def read(data: bytes, name: str) -> Draft:
    return Draft(Walker(Package(data, name)).blocks())
