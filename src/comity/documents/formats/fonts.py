"""How a run of text is set, and the characters that fonts of symbols draw in place of letters."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

Position = Literal["baseline", "super", "sub"]

SCRIPTS: dict[Position, dict[int, int]] = {
    "super": str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻"),
    "sub": str.maketrans("0123456789+-−", "₀₁₂₃₄₅₆₇₈₉₊₋₋"),
}
"""Tables for `str.translate`, which raise or lower figures."""

_FIGURES = re.compile(r"[\d\s,.+−–-]{1,16}")
_PRIVATE_USE = 0xF000
"""Word may store a symbol's code with this added."""
_UNKNOWN = "\ufffd"


def _from(code: int, characters: str) -> dict[int, str]:
    return dict(enumerate(characters, code))


_SYMBOL = (
    _from(0x21, "!∀#∃%&∋()*+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_")
    | _from(0x60, "‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼")
    | _from(0xA1, "ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑")
    | _from(0xF1, "〉∫")
    | {0x2D: "–"}  # Typists use its minus for a dash.
)
_WINGDINGS = (
    _from(0x4A, "☺😐☹")
    | _from(0x6F, "☐☐☐☐")
    | _from(0x81, "①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿")
    | _from(0xDF, "←→↑↓")
    | _from(0xFB, "✗✓☒☑")
    | {0x78: "☒", 0xA8: "☐", 0xE7: "←", 0xE8: "→"}
)
_WINGDINGS_2 = _from(0x4F, "✗✓☒☑☒☒") | {0x2A: "☐", 0xA3: "☐"}
_WP_TYPOGRAPHIC = _from(
    0x21, "•○■•*¶§¡¿«»£¥₧ƒªº½¼¢²ⁿ®©¤¾³‘’‘“”“–—‹›○□†‡™℠℞•◦■▪□▫–ﬀﬃﬄﬁﬂ…$₣₢₠₤‚„⅓⅔⅛⅜⅝⅞"
)
_WP_MATH = _from(0x21, "−±≤≥") | {0x29: "÷", 0x41: "·", 0x43: "•"} | _from(0x45, "°µ―×")
_SYMBOL_FONTS: tuple[tuple[str, dict[int, str], str], ...] = (
    (r"symbol(?: ?mt|ps)?", _SYMBOL, _UNKNOWN),
    (r"wingdings", _WINGDINGS, "•"),
    (r"wingdings 2", _WINGDINGS_2, "•"),
    (r"wingdings 3|webdings|(?:itc )?zapf ?dingbats|monotype sorts|wp iconic.*", {}, "•"),
    (r"wp ?typographic ?symbols", _WP_TYPOGRAPHIC, _UNKNOWN),
    (r"wp ?matha", _WP_MATH, _UNKNOWN),
    (r"wp (?:math|multinational|greek|cyrillic|hebrew|arabic|phonetic|box).*", {}, _UNKNOWN),
)
"""A font's names, its characters by code, and what stands for the rest of them."""


class Font(NamedTuple):
    """How a run of text is set."""

    bold: bool = False
    italic: bool = False
    underlined: bool = False
    capitals: bool = False
    struck: bool = False
    position: Position = "baseline"
    family: str = ""
    hidden: bool = False

    @property
    def is_read(self) -> bool:
        """Whether it is neither hidden nor struck out."""
        return not (self.hidden or self.struck)

    def shown(self, text: str) -> str:
        """The text as this font displays it."""
        if self.family and (symbols := symbols_of(self.family)):
            return text.translate(symbols)
        return text.upper() if self.capitals else text


PLAIN = Font()


def as_script(text: str, position: Position, before: str, *, runs_on: bool) -> str:
    """Raised or lowered figures as such, so that "$500" and a note's "12" do not make "$50012".

    `before` is the character before them, and `runs_on` whether that has the same position.
    """
    if runs_on:
        stands_out = before == "," or ord(before) in SCRIPTS[position].values()
    else:
        stands_out = position == "super" or before in "0123456789/⁄"
    return text.translate(SCRIPTS[position]) if stands_out and _FIGURES.fullmatch(text) else text


def symbol(code: int, family: str) -> str:
    """The character that is given by its code in a font, and not typed."""
    if not 0x20 <= code < 0xD800 and not 0xE000 <= code <= 0xFFFF:
        return ""
    character = chr(code & 0xFF if code >> 8 == _PRIVATE_USE >> 8 else code)
    return character.translate(symbols_of(family))


@lru_cache(maxsize=256)
def symbols_of(family: str) -> dict[int, str]:
    """What a font of symbols draws for each code. Empty for any other font."""
    name = family.partition(",")[0].strip(" '\"").lower()
    for names, characters, other in _SYMBOL_FONTS:
        if re.fullmatch(names, name):
            table = dict.fromkeys(range(0x21, 0x100), other) | characters | {0x20: " ", 0xA0: " "}
            return table | {_PRIVATE_USE + code: shown for code, shown in table.items()}
    return {}
