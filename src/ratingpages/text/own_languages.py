"""A site's own languages, and its changes to ours, for as long as that site is worked on.

What a new language lacks, it borrows from the site's default language, and else from English.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, cached_property

from ratingpages.text import catalogue
from ratingpages.text.language import Language, language
from ratingpages.text.marks import END, marked_message, start_of
from ratingpages.text.shipped import FORMS, SHIPPED, shipped_messages

LIKE = "language.like"
"""Names the language whose plurals and dates a language has, if CLDR does not know it."""


@cache
def counted_messages() -> frozenset[str]:
    """Those that have plural forms. "other" may also be an ordinary name, but then has no "one"."""
    english = shipped_messages("en")
    stems = (key.removesuffix(".one") for key in english if key.endswith(".one"))
    return frozenset(stem for stem in stems if f"{stem}.other" in english)


def message_of(key: str) -> str:
    """The key without its plural form."""
    stem, _, form = key.rpartition(".")
    return stem if form in FORMS and stem in counted_messages() else key


def is_data(key: str) -> bool:
    """The code takes such a text apart, one numeral for each number."""
    return key.endswith(".numerals")


@dataclass(frozen=True)
class OwnLanguages:
    texts: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """By language, the messages of its file."""
    headings: catalogue.Headings = field(default_factory=dict)
    default: str = "en"

    @cached_property
    def new(self) -> tuple[str, ...]:
        return tuple(code for code in self.texts if code not in SHIPPED)

    def prose_language(self, code: str) -> str:
        """That of the Markdown pages which a reader of `code` gets."""
        return next(own for own in (code, self.default, "en") if own in SHIPPED)

    def _translated(self, code: str) -> dict[str, str]:
        texts = self.texts.get(code, {})
        conventions = catalogue.read_cldr(texts.get(LIKE, code))
        if code in SHIPPED:
            return {**conventions, **shipped_messages(code), **texts}
        name = {"language.name": code} if LIKE in texts else {}
        return {**conventions, **name, "language.tag": code, **texts}

    def _lent(self, lender: str, without: set[str]) -> dict[str, str]:
        """Each message with plurals brings its language's rule."""
        texts, lent = self._translated(lender), {}
        for key, text in texts.items():
            if (message := message_of(key)) not in without and not key.startswith("language."):
                lent[key] = text if is_data(key) else marked_message(text, lender)
                if message != key:
                    lent[f"{message}.plural"] = texts["language.plural"]
        return lent

    def _messages(self, code: str) -> dict[str, str]:
        messages = self._translated(code)
        if code in self.new:
            for lender in (self.default, "en"):
                messages |= self._lent(lender, set(map(message_of, messages)))
            messages["language.default"] = self.default
        return messages

    @cached_property
    def messages(self) -> dict[str, dict[str, str]]:
        """All of them, for each language that has a file. What is borrowed has its marks."""
        return {code: self._messages(code) for code in self.texts}

    @cached_property
    def marking(self) -> dict[str, Language]:
        return {code: Language(code, self.messages[code]) for code in self.new}

    @cached_property
    def for_prose(self) -> dict[str, Language]:
        """For each new language, the one that fills its Markdown pages. It borrows everything."""
        lender = self.prose_language(self.default)
        texts = self._translated(lender)
        date = start_of(lender) + texts["language.date"] + END
        messages = texts | self._lent(lender, set()) | {"language.date": date}
        return {code: Language(code, messages) for code in self.new}


_in_use = OwnLanguages()


def use(own: OwnLanguages) -> None:
    """From now on `language` and the catalogue know these, and no other site's."""
    global _in_use
    if own != _in_use:
        _in_use = own
        catalogue.OWN_MESSAGES = dict(own.messages)
        catalogue.OWN_HEADINGS = dict(own.headings)
        language.cache_clear()


def for_pages(code: str) -> Language:
    """Like `language`, but it marks what it has borrowed."""
    return _in_use.marking.get(code) or language(code)


@contextmanager
def using(own: OwnLanguages) -> Iterator[None]:
    before = _in_use
    use(own)
    try:
        yield
    finally:
        use(before)
