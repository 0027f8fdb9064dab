"""The messages that we write and the words that we read, with those of the site at hand.

The browser has a stand-in with the same functions.
"""

from collections.abc import Mapping

from ratingpages.text.marks import unmarked
from ratingpages.text.shipped import SHIPPED, shipped_messages, shipped_words

Headings = Mapping[str, Mapping[str, str]]
"""By language, the field that each heading means. A heading is given as its `spellings.key`."""

# Only `own_languages.use` fills these two.
OWN_MESSAGES: dict[str, Mapping[str, str]] = {}
OWN_HEADINGS: dict[str, Mapping[str, str]] = {}


def language_codes() -> tuple[str, ...]:
    """Every language that has a catalogue, English first and the site's own last."""
    return tuple(dict.fromkeys((*SHIPPED, *OWN_MESSAGES)))


def read_catalogue(code: str) -> dict[str, str]:
    """All messages of a language."""
    if code in OWN_MESSAGES:
        return {key: unmarked(text) for key, text in OWN_MESSAGES[code].items()}
    return dict(shipped_messages(code))


def read_own_area(code: str, area: str) -> dict[str, str]:
    """The messages `AREA.*`, for an area that the browser gets only with the code that uses it."""
    return {key: text for key, text in read_catalogue(code).items() if key.startswith(f"{area}.")}


def read_cldr(code: str) -> Mapping[str, str]:
    """How a language forms plurals and dates, as messages `language.*`."""
    from ratingpages.text.cldr import conventions  # Babel would slow the start of every command.

    return conventions(code)


def read_words(area: str) -> dict[str, dict[str, str]]:
    """By table and meaning, the spellings in `words/AREA.toml`, with spaces between them.

    A file's language need not be its reader's, so those of all shipped languages and systems are
    joined. Give `area` as a literal: by that the build finds the words that a module needs in the
    browser.
    """
    return shipped_words(area, *SHIPPED)


def own_headings() -> Headings:
    """The site's own words for columns. They never join those of `read_words`."""
    return OWN_HEADINGS
