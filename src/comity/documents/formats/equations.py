"""Equations on one line, such as "33 1/3" and "(a+b)²", from Word's markup and from MathML."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from comity.documents.formats.fonts import SCRIPTS, Position
from comity.documents.formats.markup import local_name
from comity.text.patterns import lazy_pattern

if TYPE_CHECKING:
    from comity.documents.formats.xmltree import Element

_EDGE = "\0"
"""Stands where a part must not run into a figure or a letter beside it."""
_EDGE_IN_WORD = lazy_pattern(r"(?<=[\w)])\0+(?=[\w(])")
_ONE_TERM = lazy_pattern(r"[$£€]?[\w.,]*%?|\([^()]*\)")
_FIGURES = lazy_pattern(r"[0-9+−-]*")
_UNSHOWN = {"del", "moveFrom", "annotation", "annotation-xml", "mphantom"}
_DEEPEST = 64


def word_equation(element: Element) -> str:
    """The text of an equation in Office Math, such as an `oMath` element."""
    return _finished(_office(element, 0))


def mathml_equation(element: Element) -> str:
    """The text of a MathML `math` element."""
    return _finished(_mathml(element, 0))


def field_equation(instruction: str) -> str:
    """The text of Word's older kind of equation, the EQ field, from what follows "EQ"."""
    text = instruction
    for _ in range(_DEEPEST):  # from the innermost switch outwards
        text, count = re.subn(r"\\([a-zA-Z])((?:\s?\\\w+)*)\s?\(([^()]*)\)", _switch, text)
        if not count:
            break
    return _finished(text.translate({1: "(", 2: ")", 3: ","}))


def _switch(match: re.Match[str]) -> str:
    kind, options = match[1].lower(), match[2].lower()
    parts = re.split(r"(?<!\\)[,;]", match[3])
    parts = [part.replace("\\,", ",").translate({1: "(", 2: ")"}) for part in parts]
    if kind == "f" and len(parts) == 2:
        text = _fraction(*parts)
    elif kind == "r":
        text = _root(parts[-1], "".join(parts[:-1]))
    elif kind == "s" and ("up" in options or "do" in options):
        text = _script(parts[0], "super" if "up" in options else "sub")
    else:
        text = f"({' '.join(parts)})" if kind == "b" else " ".join(parts)
    # The switch around this one must not take these marks for its own.
    return text.translate({ord("("): 1, ord(")"): 2, ord(","): 3})


def _office(element: Element, depth: int) -> str:
    tag = local_name(element)
    if tag in _UNSHOWN or tag.endswith("Pr") or depth > _DEEPEST or _is_struck(element):
        return ""
    if tag == "t":
        return element.text or ""
    children = [(local_name(child), _office(child, depth + 1)) for child in element]
    part = dict(children)
    base, rows = part.get("e", ""), [text for name, text in children if name in ("e", "mr")]
    below = _script(part.get("sub", ""), "sub")
    above = _script(part.get("sup", ""), "super")
    match tag:
        case "f":
            return _fraction(part.get("num", ""), part.get("den", ""))
        case "sSup" | "sSub" | "sSubSup":
            return _term(base) + below + above
        case "sPre":
            return below + above + base
        case "rad":
            return _root(base, part.get("deg", ""))
        case "d":
            inside = _setting(element, "sepChr", "|").join(rows)
            return _setting(element, "begChr", "(") + inside + _setting(element, "endChr", ")")
        case "nary":
            return f"{_setting(element, 'chr', '∫')}{below}{above} {base}"
        case "limLow" | "limUpp":
            return base + _script(part.get("lim", ""), "sub" if tag == "limLow" else "super")
        case "m" | "mr" | "eqArr":
            return (", " if tag == "mr" else "; ").join(rows)
    return (_EDGE if tag in ("func", "oMathPara") else "").join(text for _, text in children)


def _is_struck(run: Element) -> bool:
    line = run.find("{*}rPr/{*}strike")
    return line is not None and not {"0", "false", "off"}.intersection(line.values())


def _setting(element: Element, name: str, default: str) -> str:
    found = element.find(f"{{*}}{local_name(element)}Pr/{{*}}{name}")
    return default if found is None else "".join(map(str, [*found.values(), *found.itertext()]))


def _mathml(element: Element, depth: int) -> str:
    tag = local_name(element)
    if tag in _UNSHOWN or depth > _DEEPEST:
        return ""
    parts = [_mathml(child, depth + 1) for child in element]
    match tag, parts:
        case "mfrac", [numerator, denominator]:
            return _fraction(numerator, denominator)
        case "msup" | "mover", [base, above]:
            return _term(base) + _script(above, "super")
        case "msub" | "munder", [base, below]:
            return _term(base) + _script(below, "sub")
        case "msubsup" | "munderover", [base, below, above]:
            return _term(base) + _script(below, "sub") + _script(above, "super")
        case "mroot", [base, degree]:
            return _root(base, degree)
        case "msqrt", _:
            return _root("".join(parts), "")
        case "mfenced", _:
            return element.get("open", "(") + ",".join(parts) + element.get("close", ")")
        case "mtable" | "mtr", _:
            return (", " if tag == "mtr" else "; ").join(parts)
    text = element.text or ""
    return (text if tag == "mtext" else text.strip()) + "".join(parts)


def _fraction(numerator: str, denominator: str) -> str:
    return f"{_EDGE}{_term(numerator)}/{_term(denominator)}{_EDGE}"


def _root(base: str, degree: str) -> str:
    return f"{_EDGE}{_script(degree, 'super')}√{_term(base)}{_EDGE}"


def _script(text: str, position: Position) -> str:
    if _FIGURES.fullmatch(text := text.strip()):
        return text.translate(SCRIPTS[position])
    return f"{'^' if position == 'super' else '_'}{_term(text)}{_EDGE}"


def _term(text: str) -> str:
    text = _finished(text)
    return text if len(text) == 1 or _ONE_TERM.fullmatch(text) else f"({text})"


def _finished(text: str) -> str:
    return _EDGE_IN_WORD.sub(" ", text).replace(_EDGE, "").strip()
