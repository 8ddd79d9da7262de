"""Plain text: hard-wrapped, one paragraph a line, or one sentence a line."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from comity.documents.blocks import Block, Draft, Kind
from comity.documents.formats.characters import COMPOUND_OPENERS, plain_characters, repaired
from comity.documents.formats.plain_lines import group_lines
from comity.documents.formats.plain_pages import TextLine, clear_pages, star_reporter_pages
from comity.documents.star_pages import read_star_pages
from comity.documents.validation import MAX_CHARACTERS, MAX_LINES, check_size
from comity.errors import InputError
from comity.text.patterns import lazy_pattern

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "utf_16_le", "utf_16_be", "cp1252"]
_POINTS_A_COLUMN = 6.0
_SOFT_HYPHEN_AS_HYPHEN = lazy_pattern(r"\xad[\d .]|[\d /]\xad")
_WORD = lazy_pattern(r"[A-Za-z]+(?:-[A-Za-z]+)*")
_MARKDOWN = lazy_pattern(r"^#{1,6} |\*\*([^*]{1,300})\*\*")
_LAST_WORD = lazy_pattern(r"[A-Za-z-]*$")
_STRAY_STOP = lazy_pattern(r"[.,;](?: [^.]|$)")
_AFTER_QUOTE = lazy_pattern(r" [A-Z\d(]")
_NUMBER_IN_LINE = lazy_pattern(
    r"(?<=[A-Za-z.:)”\"’—]) (?=(?:\d{1,3}\.|\[\d{1,3}\]|¶ ?\d{1,3}) [A-Z“\"])"
)
_HEADING_AT_END = lazy_pattern(
    r"(?<=[.?”\"—]) (?=(?:[IVX]{1,4}\.|[A-H]\.|\((?:\d|[a-h]|[ivx]{1,4})\)) [A-Z][^.]{3,120}$)"
)
_LONGEST_LINE = 135
_PAGE_NOTICE = lazy_pattern(
    r"(?i)\(continued on next page\)|\[?this page (?:is )?intentionally .{0,20}"
)
# A web page that was saved as text has its site's trail of links above it, and more links below.
_SITE_HEADER = lazy_pattern(
    r"(?:(?:Français|English) ){0,2}Home [›»] (?:[^›»\n]{1,60}[›»] ){0,8}"
    r"(?:.{0,60}?Loading(?: [a-z]+){0,3})?"
)
_SITE_FOOTER = lazy_pattern(r"\b(?:Back|Return) to top\b")


def read(data: bytes, name: str) -> Draft:
    """The blocks of a text file, in any usual encoding."""
    return read_text(decode(data, name), name)


def decode(data: bytes, name: str) -> str:
    """Valid UTF-8 is never guessed at, since a guess can prefer another reading of it."""
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=0.5).best()
    if match is None:
        raise InputError(
            name,
            "it is damaged, or is not English text in any format that Comity reads. "
            "Give a PDF, Word, HTML, XML, RTF or UTF-8 text file.",
        )
    return str(match)


def read_text(text: str, name: str) -> Draft:
    """The blocks of plain text, with its pages and footnotes."""
    check_size(name, len(text), MAX_CHARACTERS, "characters")
    if len(text) > MAX_LINES:
        check_size(name, max(map(text.count, "\n\r\f")), MAX_LINES, "lines")
    text = repaired(text)
    if "\xad" in text and _SOFT_HYPHEN_AS_HYPHEN.search(text):
        text = text.replace("\xad", "-")  # Some PDF extractors write every hyphen so.
    if footer := _SITE_FOOTER.search(text, max(len(text) - 3000, len(text) * 3 // 4)):
        text = text[: footer.start()]
    if header := _SITE_HEADER.search(text, 0, 1000):
        text = text.replace(header[0], "", 1)
    lines = clear_pages(list(_lines(star_reporter_pages(text))))
    if len(lines) < len(text) / 3000 and not any(line.page for line in lines):
        lines = [TextLine(part) for line in lines for part in _NUMBER_IN_LINE.split(line.text)]
    _return_stray_quotes(lines)
    joiner = _Joiner(text, lines)
    blocks = []
    for group in group_lines(lines):
        blocks.append(joiner.block(group))
        for line in group:
            for note in line.notes:
                blocks.append(joiner.block(note, "footnote"))
    read_star_pages(blocks)
    return Draft(list(_with_headings_apart(blocks)))


def _lines(text: str) -> Iterator[TextLine]:
    if "\r" in text:
        text = text.replace("\r\r\n", "\n")
    for index, page in enumerate(text.split("\f")):
        gap, opens_page = 0, index > 0
        for raw in page.splitlines():
            raw = (raw.expandtabs() if "\t" in raw else raw).rstrip()
            clean = raw.lstrip()
            indent = len(raw) - len(clean)
            if clean[-1:] == "\xad":
                clean = f"{clean[:-1]}-"
            clean = plain_characters(clean).strip()
            if clean.startswith(("#", "**")):
                clean = _MARKDOWN.sub(r"\1", clean)
            if not clean or (len(clean) < 50 and _PAGE_NOTICE.fullmatch(clean)):
                gap += 1
                continue
            yield TextLine(clean, indent, len(raw), gap, opens_page)
            gap, opens_page = 0, False


def _return_stray_quotes(lines: list[TextLine]) -> None:
    """Sentence splitters leave a closing quotation mark at the start of the next line."""
    for before, after in pairwise(lines):
        if after.text[0] in "\"'" and before.text[-1] in ".?" and _AFTER_QUOTE.match(after.text, 1):
            before.text += f" {after.text[0]}"
            after.text = after.text[2:]


def _with_headings_apart(blocks: list[Block]) -> Iterator[Block]:
    """A web page copied as text leaves each heading at the end of the paragraph before."""
    for block in blocks:
        text = block.text
        is_open = text[:1] == "[" and text[-1] != "." and not block.page_turns
        heading = is_open and _HEADING_AT_END.search(text, max(0, len(text) - 130))
        if heading and text.split()[-1].istitle():
            block.text = text[: heading.start()]
            yield from (block, Block(text[heading.end() :], kind="heading", page=block.page))
        elif text:
            yield block


class _Joiner:
    """Makes a block of a paragraph's lines, and mends the words that were broken between them."""

    def __init__(self, text: str, lines: list[TextLine]) -> None:
        broken = [
            "".join(_halves(before.text, after.text))
            for before, after in pairwise(lines)
            if before.text[-1] == "-" and after.text[0].islower()
        ]
        tokens = set(text.lower().split()) if broken else ()
        self._words = set(_WORD.findall(" ".join(tokens)))
        # Text that was wrapped without hyphenation breaks only at hyphens that belong.
        self._breaks_words = 5 * sum(word in self._words for word in broken) >= len(broken)
        indents = Counter(line.indent for line in lines if line.text[0].islower())
        self._margin = min((x for x, n in indents.items() if 5 * n >= indents.total()), default=0)

    def block(self, lines: list[TextLine], kind: Kind = "body") -> Block:
        if len(lines) == 1:
            return Block(lines[0].text, kind=kind, page=lines[0].page)
        parts, turns = [lines[0].text], []
        length = len(parts[0])
        for before, after in pairwise(lines):
            last = parts[-1]
            if len(last) < 2 or last[-1] != "-" or not last[-2].isalnum():
                parts[-1] += "" if _STRAY_STOP.match(after.text) else " "
            elif after.text.startswith(("and ", "or ", "to ")) and last[-2].isalpha():
                parts[-1] += " "  # As in "pre- and post-trial".
            elif self._is_broken_word(last, after.text):
                parts[-1] = last[:-1]
            length += len(parts[-1]) - len(last)
            if after.page and after.page != before.page:
                turns.append((length, after.page))
            parts.append(after.text)
            length += len(after.text)
        inset = min(line.indent for line in lines) - self._margin
        return Block(
            "".join(parts),
            kind=kind,
            indent=inset * _POINTS_A_COLUMN if inset > 2 else 0.0,
            page=lines[0].page,
            page_turns=tuple(turns),
        )

    def _is_broken_word(self, before: str, after: str) -> bool:
        if not (before[-2].isalpha() and after[0].islower()):
            return False
        first, second = _halves(before, after)
        if f"{first}-{second}" in self._words:
            return False
        if first + second in self._words:
            return True
        return self._breaks_words and first not in COMPOUND_OPENERS and "-" not in first


def _halves(before: str, after: str) -> tuple[str, str]:
    first, second = _LAST_WORD.search(before[-40:-1]), _WORD.match(after)
    return first[0].lower() if first else "", second[0].lower() if second else ""


def unwrapped(blocks: list[Block], name: str) -> list[Block]:
    """The paragraphs of a judgment that was pasted or converted from a PDF line by line."""
    body = [block for block in blocks if block.kind != "footnote"]
    broken = sum(
        40 < len(line.text) < _LONGEST_LINE and line.text[-1].isalpha() and after.text[0].islower()
        for line, after in pairwise(body)
    )
    if broken < max(3, len(body) / 4) or any(block.page or block.opens for block in body):
        return blocks
    lines = (f"{block.label} {block.text}" if block.label else block.text for block in body)
    notes = [block for block in blocks if block.kind == "footnote"]
    return read_text("\n".join(lines), name).blocks + notes
