"""HTML in which a string is always text, and only `tag` makes markup."""

from html import escape

from comity.reports.terminal import printable


class Markup(str):
    """HTML that `tag` made, and that is therefore not escaped again."""

    __slots__ = ()


def tag(name: str, *children: str | None, **attributes: str | None) -> Markup:
    """An element. `name` may carry classes, as "p.note"; `data_x` is written `data-x`.

    Children and attributes that are None are left out.
    """
    element, *classes = name.split(".")
    pairs = {"class": " ".join(classes) or None, **attributes}
    opening = "".join(
        f' {key.replace("_", "-")}="{escape(printable(value))}"'
        for key, value in pairs.items()
        if value is not None
    )
    return Markup(f"<{element}{opening}>{join(*children)}</{element}>")


def join(*children: str | None) -> Markup:
    return Markup(
        "".join(
            child if isinstance(child, Markup) else escape(printable(child), quote=False)
            for child in children
            if child
        )
    )
