"""Turns the marks around borrowed words into `lang` attributes. See `text/marks.py`."""

import re
from functools import lru_cache

from ratingpages.render.html import Html
from ratingpages.text.language import Language
from ratingpages.text.marks import END, FROM_DEFAULT, FROM_ENGLISH, unmarked

Run = tuple[str, str | None]
"""A piece of text, and the language from which it is borrowed."""

_ANY_MARK = re.compile(f"[{FROM_ENGLISH}{FROM_DEFAULT}{END}]")
_MARKED = re.compile(f"([{FROM_ENGLISH}{FROM_DEFAULT}])([^{FROM_ENGLISH}{FROM_DEFAULT}{END}]*)")
_LETTER = re.compile(r"(?<![&\w])\d*[^\W\d_]")  # The name in &amp; is no word.
_TAG = re.compile(r"<(\w*)([^<>]*?)(/?>)")
_READ_OUT = re.compile(r' (?:aria-label|title|placeholder|alt|label|content)="([^"]*)"')
_FOR_SCRIPTS = re.compile(r' data-[\w-]+="([^"]*)"')
_ONLY_TEXT = ("title", "option", "textarea", "text", "tspan", "desc")
"""The elements, of HTML and of SVG, into which no <bdi> can go."""
_VOID = ("input", "img", "meta", "link")


def runs(text: str, default: str) -> list[Run]:
    """Figures and punctuation go with the borrowed words beside them."""
    first, *rest = _MARKED.split(text)
    pieces: list[Run] = [(first, None)]
    for mark, words, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        pieces += [(words, "en" if mark == FROM_ENGLISH else default), (after, None)]
    found: list[Run] = []
    start = ""
    for piece, lender in ((unmarked(piece), lender) for piece, lender in pieces):
        has_words = bool(_LETTER.search(piece))
        if found and (not has_words or lender == found[-1][1]):
            found[-1] = found[-1][0] + piece, found[-1][1]
        elif has_words:
            found.append((piece if found else start + piece, lender))
        else:
            start += piece
    return found or [(start, None)]


def _main_lender(text: str, default: str) -> str | None:
    return max(runs(text, default), key=lambda run: len(run[0]))[1]


def _wrapped(text: str, default: str) -> str:
    """One element for the whole text, or a flex or grid box would lay out each piece alone."""
    words, pieces = text.strip(), []
    for piece, lender in runs(words, default):
        pieces.append(f'<bdi lang="{lender}">{piece}</bdi>' if lender else piece)
    inner = f"<bdi>{''.join(pieces)}</bdi>" if len(pieces) > 1 else pieces[0]
    return text.replace(words, inner)


@lru_cache(maxsize=4096)
def _resolved(piece: str, is_leaf: bool, default: str) -> str:
    """`piece` is a tag and the text up to the next one, which closes it if it `is_leaf`."""
    if not (tag := _TAG.match(piece)):
        return _wrapped(piece, default)
    (name, attributes, end), text = tag.groups(), piece[tag.end() :]
    lender = None
    if name == "title":  # The site's name follows, and may well be the longer part.
        lender = runs(text, default)[0][1]
    elif name in _ONLY_TEXT and text:
        lender = _main_lender(text, default)
    elif name in _VOID or (is_leaf and not _LETTER.search(unmarked(text))):
        # With no words of its own, an element can have the language of its label.
        lender = _main_lender(" ".join(_READ_OUT.findall(attributes)), default)
    if lender and " lang=" not in attributes:
        attributes += f' lang="{lender}"'
    text = text if name in _ONLY_TEXT else _wrapped(text, default)
    return unmarked(f"<{name}{attributes}{end}{text}")


def with_languages(html: str, default: str) -> str:
    """Without any mark. `default` is the site's default language."""
    parts, done = list[str](), 0
    while mark := _ANY_MARK.search(html, done):
        start = max(html.rfind("<", done, mark.start()), done)
        end = html.find("<", mark.end()) % (len(html) + 1)
        parts += html[done:start], _resolved(html[start:end], html[end : end + 2] == "</", default)
        done = end
    return "".join([*parts, html[done:]])


def _borrowed(texts: list[str], default: str) -> dict[str, str]:
    """A script puts a number or a name in place of #."""
    return {
        part.strip(): lender
        for text in texts
        if _ANY_MARK.search(text)
        for piece, lender in runs(text, default)
        for part in piece.split("#")
        if lender and _LETTER.search(part)
    }


def page_with_languages(html: str, default: str) -> str:
    """A page also tells borrowed.js the language of the texts that its scripts may show."""
    if not _ANY_MARK.search(html):
        return html
    if borrowed := _borrowed(_FOR_SCRIPTS.findall(html), default):
        # These texts are from attributes, and so are escaped already.
        listed = "\n".join(f"{lender} {text}" for text, lender in borrowed.items())
        html = html.replace("</head>", f'<meta name="borrowed" content="{listed}"></head>', 1)
    return with_languages(html, default)


def answer(result: dict[str, object], t: Language) -> dict[str, object]:
    """Plain text has no place for a language, so `borrowed` names that for borrowed.js."""
    default, plain = t.messages["language.default"], list[str]()

    def resolved(value: object) -> object:
        if isinstance(value, Html):
            return with_languages(value, default)
        if isinstance(value, dict):
            return {resolved(key): resolved(own) for key, own in value.items()}
        if isinstance(value, list | tuple):
            return list(map(resolved, value))
        if isinstance(value, str):
            plain.append(value)
            return unmarked(value)
        return value

    whole = {key: resolved(value) for key, value in result.items()}
    return whole | {"borrowed": _borrowed(plain, default)}
