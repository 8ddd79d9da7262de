"""Word (.docx), read from its XML so that paragraphs have exactly the labels that Word shows."""

from comity.documents.blocks import Draft
from comity.documents.formats.word.body import Walker
from comity.documents.formats.word.package import Package, W
from comity.documents.formats.wrapped import unwrapped


def read(data: bytes, name: str) -> Draft:
    package = Package(data, name)
    draft = Draft(unwrapped(Walker(package).blocks(), name))
    if package.body.find(f".//{W}altChunk") is not None:
        draft.warnings.append(
            "A document that is embedded in this one was not read. "
            "Open the file in Word and save it again, which merges the two."
        )
    return draft
