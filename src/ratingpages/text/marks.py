"""Marks around the words that a language has borrowed, since it has no translation of them.

Only a language that makes pages has them. Whatever leaves the build or the browser's Python
passes through `render.borrowed`, which turns them into `lang` attributes, or through `unmarked`.
They are invisible characters that Unicode has withdrawn from use.
"""

import re

FROM_ENGLISH, FROM_DEFAULT, END = "\u206a", "\u206b", "\u206c"
"""A run of words begins with the mark of English, or that of the site's default language."""

_MARK = re.compile(r"[\u206a-\u206c]|\\u206[a-c]")  # JSON may spell them out.
_PLACEHOLDER = re.compile(r"(\{\{|\}\}|\{\w*\})")
_WORDS = re.compile(r"[^\W\d_](?:.*[^\W\d_])?", re.DOTALL)


def start_of(lender: str) -> str:
    return FROM_ENGLISH if lender == "en" else FROM_DEFAULT


def marked(text: str, lender: str) -> str:
    """`text` from its first letter to its last, as words of the language `lender`."""
    return _WORDS.sub(rf"{start_of(lender)}\g<0>{END}", text)


def marked_message(template: str, lender: str) -> str:
    """The values of its placeholders stay outside the marks, as they have their own language."""
    parts = _PLACEHOLDER.split(template)
    parts[::2] = [marked(part, lender) for part in parts[::2]]
    return "".join(parts)


def unmarked(text: str) -> str:
    return _MARK.sub("", text)
