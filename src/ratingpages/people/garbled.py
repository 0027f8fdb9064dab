"""Names that a wrong encoding has garbled, such as JÃ¶rg for Jörg. Only hiding looks for them."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import permutations

from ratingpages.formats.cells.player_cells import tidy_name
from ratingpages.formats.containers.source import all_encodings
from ratingpages.formats.words import CHINESE
from ratingpages.text.typed import fold

_FURTHER_ENCODINGS = ("utf-8", "latin-1", "cp850", "mac-roman")
"""Those that other programs take a file to be in."""
_WORD = re.compile(r"[^\x00-/:-@\[-`{-\x7f，（）【】·’]+")
"""A garbled word has signs in it, so only plain punctuation ends one."""


@cache
def loose_letter(letter: str) -> str:
    """Without case or accent. Whatever stands for a lost letter is a question mark."""
    if letter.isspace():
        return " "
    return "?" if letter == "\ufffd" or not letter.isprintable() else fold(letter)


def loose(text: str) -> str:
    return "".join(map(loose_letter, text))


def words_of(name: str) -> list[str]:
    return _WORD.findall(name)


def _misread(text: str) -> set[str]:
    """As saved in one encoding and opened in another. That also mends what was garbled so."""
    pairs = permutations((*_FURTHER_ENCODINGS, *all_encodings()), 2)
    return {text.encode(saved, "replace").decode(opened, "replace") for saved, opened in pairs}


@cache
def garbled_forms(word: str) -> frozenset[str]:
    """The word's `loose` forms after a wrong encoding, also if it was garbled to begin with."""
    if word.isascii():
        return frozenset()
    spellings = {word, word.upper(), word.title()}
    for encoding in ("cp1252", "cp1250"):
        mended = word.encode(encoding, "replace").decode("utf-8", "replace")
        if "?" not in loose(mended):
            spellings.add(mended)
    forms = set().union(*map(_misread, spellings))
    # A spreadsheet that takes UTF-8 for Windows-1252 garbles a file once more.
    forms |= {form.encode().decode("cp1252", "replace") for form in forms}
    telling = {loose(tidy_name(form)) for form in forms}
    least = 2 if CHINESE.search(word) else 1  # One stray letter is no trace of a Chinese name.
    return frozenset(form for form in telling if len(form) > 1 and len(_letters(form)) >= least)


def any_form(forms: Iterable[str]) -> str:
    """A regular expression. A space in a form stands for any punctuation, or none."""
    longest_first = sorted(forms, key=lambda form: (-len(form), form))
    patterns = (r"[\W_]*".join(map(re.escape, form.split())) for form in longest_first)
    return f"(?:{'|'.join(patterns) or '(?!)'})"


def mended(text: str, name: str) -> str:
    """The `loose` text, with each garbled word of `name` put right."""
    text = loose(text)
    for word in words_of(name):
        pattern = any_form(garbled_forms(word))
        whole = pattern if CHINESE.search(word) else f"(?<![a-z]){pattern}(?![a-z])"
        text = re.sub(whole, word, text)
    return text


class Spotter:
    """Finds quickly which of many names a text may hold, by fragments of them."""

    def __init__(self) -> None:
        self._by_start: dict[str, set[tuple[str, str]]] = {}

    def add(self, name: str, fragments: Iterable[str]) -> None:
        for fragment in map(_letters, fragments):
            self._by_start.setdefault(fragment[:2], set()).add((fragment, name))

    def names_in(self, text: str) -> set[str]:
        text = _letters(loose(text)) if self._by_start else ""
        starts = {text[at : at + size] for at in range(len(text)) for size in (1, 2)}
        near = (pair for start in starts for pair in self._by_start.get(start, ()))
        return {name for fragment, name in near if fragment in text}


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))
