"""Makes a page once for several languages, with a blank wherever they differ."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date

from ratingpages.render.html import Html, escape
from ratingpages.site.context import Page
from ratingpages.text.language import Language, Number

Wording = Callable[[Language], str]

_MARK = "\ud800"
"""Stands on both sides of a blank's number. It is half a character, so no file's text has it."""


def fill(parts: list[str], filling: Mapping[str, str]) -> str:
    """`parts` is a text that was split at its blanks, so every second one is a blank's name."""
    parts = parts.copy()
    parts[1::2] = map(filling.__getitem__, parts[1::2])
    return "".join(parts)


class _Words:
    """What one language has for each blank, by its number."""

    def __init__(self, t: Language) -> None:
        self.t = t
        self.texts: dict[str, str] = {}
        self.markup: dict[str, str] = {}

    def plain(self, text: str) -> str:
        return fill(text.split(_MARK), self.texts) if _MARK in text else text


class SeveralLanguages(Language):
    """Gives a blank in place of a text. It can be put into a page, but not cut or looked into."""

    def __init__(self, languages: Sequence[Language]) -> None:
        super().__init__(languages[0].code, languages[0].messages)
        self._words = list(map(_Words, languages))
        self._blanks: dict[tuple[str, ...], str] = {}
        self._fixed: dict[str, str] = {}

    def blank(self, wording: Wording) -> str:
        texts = tuple([words.plain(wording(words.t)) for words in self._words])
        if len(set(texts)) == 1:
            return texts[0]
        if texts not in self._blanks:
            number = str(len(self._blanks))
            self._blanks[texts] = f"{_MARK}{number}{_MARK}"
            for words, text in zip(self._words, texts, strict=True):
                words.texts[number], words.markup[number] = text, escape(text)
        return self._blanks[texts]

    def __call__(self, key: str, /, **values: object) -> str:
        if values:
            return self.blank(lambda t: t(key, **values))
        if key not in self._fixed:
            self._fixed[key] = self.blank(lambda t: t(key))
        return self._fixed[key]

    def say(self, value: object) -> str:
        return self.blank(lambda t: t.say(value))

    def number(self, value: Number, digits: int = 0, *, signed: bool = False) -> str:
        return self.blank(lambda t: t.number(value, digits, signed=signed))

    def percent(self, share: Number, digits: int = 0) -> str:
        return self.blank(lambda t: t.percent(share, digits))

    def date(self, day: date) -> str:
        return self.blank(lambda t: t.date(day))

    def pages(self, page: Page) -> list[Page]:
        parts = page.body.split(_MARK)
        return [
            Page(
                replace(page.place, t=words.t),
                words.plain(page.title),
                words.plain(page.description),
                Html(fill(parts, words.markup)),
            )
            for words in self._words
        ]


def all_at_once(languages: Sequence[Language]) -> Language:
    return SeveralLanguages(languages) if len(languages) > 1 else languages[0]


def worded(t: Language, wording: Wording) -> str:
    """For a text that depends on the language and is no message, such as a list's title."""
    return t.blank(wording) if isinstance(t, SeveralLanguages) else wording(t)


def in_each_language(page: Page) -> list[Page]:
    t = page.place.t
    return t.pages(page) if isinstance(t, SeveralLanguages) else [page]
