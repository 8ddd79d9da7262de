"""Read a list of provisions from JSON, plain text or Word."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from os import PathLike
from pathlib import Path

from comity.assessment.provisions.headings import split_at_headings
from comity.assessment.provisions.provision import Provision, check_provisions
from comity.documents.formats.plain import decode
from comity.documents.read import format_of, load_bytes, read_draft
from comity.documents.validation import MAX_CHARACTERS
from comity.errors import ComityError, InputError

_JSON_FORM = 'Write [{"id": "7", "title": "...", "text": "..."}, ...].'
_TREATY_NAMES = {
    "iccpr": r"i?ccpr|covenant(?: on civil and political rights)?",
    "echr": r"echr|convention(?: on human rights)?",
}
_FEWEST_WORDS = 4
_NOT_SPACE = re.compile(r"\S")


def read_provisions(path: str | PathLike[str]) -> tuple[Provision, ...]:
    """The provisions in a file: JSON, or a document with a heading or number for each."""
    try:
        return parse_provisions(load_bytes(Path(path)), str(path))
    except InputError as error:
        _refuse_treaty_name(str(path), "provisions")
        raise ComityError(str(error)) from error


def parse_provisions(content: bytes | str, name: str = "provisions") -> tuple[Provision, ...]:
    """The provisions in a file's contents, or in pasted text."""
    data = content.encode(errors="replace") if isinstance(content, str) else content
    if len(data) > MAX_CHARACTERS:
        raise ComityError(f"{name}: it is over {MAX_CHARACTERS:,} bytes, the limit. Split it.")
    if not data.strip():
        raise ComityError(f"{name}: it is empty. List at least one provision.")
    _refuse_treaty_name(data[:200].replace(b"\0", b"").decode("ascii", "ignore"), name)
    try:
        found = list(_parse(data, name))
    except InputError as error:
        raise ComityError(str(error)) from error
    if not found and isinstance(content, str) and _is_one_provision(content):
        found = [Provision("1", "", content.strip())]
    if not found:
        raise ComityError(
            f"{name}: no provisions were found. Start each on a line of its own, such as "
            f'"Article 7: Freedom from torture", with its text below. Or use JSON. {_JSON_FORM}'
        )
    return check_provisions(found, name)


def _refuse_treaty_name(text: str, name: str) -> None:
    """A treaty's name is not its text, and would be scored as one provision that means nothing."""
    for treaty, pattern in _TREATY_NAMES.items():
        named = rf"\W*(?:the )?(?:un |international |european )*(?:{pattern})(?: \(\w+\))?\W*"
        if re.fullmatch(named, text, re.IGNORECASE):
            raise ComityError(
                f"{name}: {text.strip()!r:.80} is only the name of a treaty, which is built in. "
                f"Leave the provisions out, and choose the instrument: --instrument {treaty}."
            )


def _is_one_provision(pasted: str) -> bool:
    """One provision needs no heading, but a name or several paragraphs are not one."""
    return len(pasted.split()) >= _FEWEST_WORDS and not re.search(r"\. ?\r?\n\s*[A-Z]", pasted)


def _parse(data: bytes, name: str) -> Iterator[Provision]:
    opening = b"".join(data[:200].lstrip(b"\xef\xbb\xbf\xff\xfe").replace(b"\0", b"").split())
    if opening.startswith((b"[{", b'{"', b"[]", b'["')) or name.lower().endswith(".json"):
        return as_provisions(_items(decode(data, name).lstrip("\ufeff"), name), name)
    if format_of(data) != "plain" or opening.startswith(b"<"):
        blocks = [block for block in read_draft(data, name).blocks if block.kind != "footnote"]
        lines = [f"{block.label or ''} {block.text}" for block in blocks]
    else:
        lines = decode(data, name).lstrip("\ufeff").splitlines()
    return split_at_headings(lines)


def as_provisions(items: Iterable[object], name: str) -> Iterator[Provision]:
    """Each item is a provision already, or has the fields of one."""
    for position, item in enumerate(items, 1):
        if not isinstance(item, Provision | Mapping):
            raise ComityError(f"{name}: provision {position} is not an object. {_JSON_FORM}")
        yield item if isinstance(item, Provision) else _from_fields(item, position, name)


def _from_fields(item: Mapping[str, object], position: int, name: str) -> Provision:
    """A provision from an object with `id`, `text` and, if it has one, `title`."""
    fields = {key.strip().lower(): value for key, value in item.items()}

    def field(key: str) -> str:
        value = fields.get(key)
        if isinstance(value, list) and all(isinstance(part, str) for part in value):
            return "\n".join(value).strip()
        if isinstance(value, list | dict):
            raise ComityError(
                f'{name}: the "{key}" of provision {position} is not text. {_JSON_FORM}'
            )
        if isinstance(value, float) and value.is_integer():
            value = int(value)  # Data frames export the id 7 as 7.0.
        return "" if value is None else str(value).strip()

    return Provision(field("id"), field("title"), field("text"))


def _items(text: str, name: str) -> list[object]:
    """The objects of a JSON list, of JSON Lines, or of a list under the only key that has one."""
    decoder, values, at = json.JSONDecoder(strict=False), [], 0
    try:
        while start := _NOT_SPACE.search(text, at):
            value, at = decoder.raw_decode(text, start.start())
            values.append(value)
    except (ValueError, RecursionError) as error:
        cause = error if isinstance(error, ValueError) else "nested too deeply"
        raise ComityError(f"{name}: it is not valid JSON ({cause}). {_JSON_FORM}") from error
    if len(values) == 1 and isinstance(values[0], dict) and "id" not in map(str.lower, values[0]):
        values = [value for value in values[0].values() if isinstance(value, list)] or values
    return values[0] if len(values) == 1 and isinstance(values[0], list) else values
