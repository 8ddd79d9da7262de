"""Reword Comity's messages for the page, whose user has no shell and may have no judgment."""

import re

_ASK = "Ask whoever runs Comity for you"
_REMEDIES = {
    r"To read scans,.*FILE COPY": f"{_ASK} to add its reading of scans.",
    r"(?:In the Comity folder,|Otherwise|(?<=\. )Run:).*pip install.*": f"{_ASK} to install it.",
    r"choose the instrument: --instrument \w+": "choose the treaty by its name",
    r"give it more time with --timeout": "split it",
    r"If memory is short, use fewer --jobs": "Memory may be short",
    r"Start it with a higher --max-size.*": "Give fewer files at a time, or smaller ones.",
    r", or use fewer --jobs": "",
    r",? or[^.:]*: (?:qpdf|ocrmypdf) .*": ".",
    r"unpack it and give the folder": "unpack it and give its files",
    r"give it as an input by itself": "give it by itself",
}
_OF_ACCOUNT = {r"\ba judgment\b": "an account", r"\b(the|one|no) judgment(s?)\b": r"\1 account\2"}


def for_page(message: str, of_account: bool = False) -> str:
    """`message` with no command or option in it. With `of_account`, it speaks of no judgment."""
    for pattern, remedy in (_REMEDIES | _OF_ACCOUNT if of_account else _REMEDIES).items():
        message = re.sub(pattern, remedy, message)
    return message
