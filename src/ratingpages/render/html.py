"""Building HTML so that text stays text: whatever is not already `Html` gets escaped."""

from collections.abc import Iterable

_VOID = frozenset({"br", "img", "input", "link", "meta"})


class Html(str):
    """Markup that is safe as it stands."""

    __slots__ = ()


Content = str | int | None | Iterable["Content"]


def escape(text: str) -> str:
    """For element content and for attributes in double quotes."""
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )


def _markup(content: Content) -> str:
    if isinstance(content, str):
        return content if type(content) is Html else escape(content)
    if content is None:
        return ""
    if isinstance(content, int):
        return str(content)
    return "".join(map(_markup, content))


def join(*children: Content) -> Html:
    return Html(_markup(children))


def tag(name: str, /, *children: Content, **attributes: object) -> Html:
    """An element. Write `class_` and `data_key`; True is a bare attribute, None and False none."""
    opening = name
    for key, value in attributes.items():
        if value is not None and value is not False:
            opening += " " + key.rstrip("_").replace("_", "-")
            if value is not True:
                opening += f'="{escape(str(value))}"'
    if name in _VOID:
        return Html(f"<{opening}>")
    return Html(f"<{opening}>{''.join(map(_markup, children))}</{name}>")
