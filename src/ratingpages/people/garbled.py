"""Names that a wrong encoding has garbled, such as JÃ¶rg for Jörg. Only hiding looks for them."""

import re
from functools import cache
from itertools import islice, permutations, product

from ratingpages.formats.cells.plain import tidy_name
from ratingpages.formats.containers.source import all_encodings
from ratingpages.formats.words import CHINESE
from ratingpages.text.typed import fold

_FURTHER_ENCODINGS = ("utf-8", "latin-1", "cp850", "mac-roman", "big5hkscs")
"""Those that other programs take a file to be in, and the one that chardet names for Big5."""
_MOST_READINGS = 256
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


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def words_of(name: str) -> list[str]:
    return _WORD.findall(name)


@cache
def _mix_ups() -> list[tuple[str, str]]:
    return list(permutations((*_FURTHER_ENCODINGS, *all_encodings()), 2))


def _misread(text: str) -> set[str]:
    """As saved in one encoding and opened in another. That also mends what was garbled so."""
    return {text.encode(saved, "replace").decode(opened, "replace") for saved, opened in _mix_ups()}


def _is_telling(form: str, word: str) -> bool:
    """A Chinese name is sought inside words too, where a few stray letters would fit anything."""
    if not CHINESE.search(word):
        return len(form) > 1 and bool(letters(form))
    return len(letters(form)) >= (4 if form.isascii() else 2)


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
    loose_forms = {loose(tidy_name(form)) for form in forms}
    return frozenset(form for form in loose_forms if _is_telling(form, word))


class Mender:
    """Knows the garbled forms of some names' words, and puts them right in any other name."""

    def __init__(self) -> None:
        self._rights: dict[str, set[str]] = {}
        self._longest = 0

    def add(self, name: str) -> None:
        """The starts of its words count too, since a file may shorten one to an initial."""
        words = words_of(name)
        starts = (w[:end] for w in words if not CHINESE.search(w) for end in range(1, len(w)))
        for right in {*words, *starts}:
            for form in garbled_forms(right) - {loose(right)}:
                self._rights.setdefault(form, set()).add(right)
                self._longest = max(self._longest, len(form))

    def _at(self, text: str, start: int) -> tuple[int, list[str]]:
        """The end of the longest garbled word that starts there, and what it may be."""
        for end in range(min(len(text), start + self._longest), start + 1, -1):
            if rights := self._rights.get(text[start:end]):
                beside = text[max(start - 1, 0) : start] + text[end : end + 1]
                is_whole = not re.search("[a-z]", beside)
                if fitting := sorted(r for r in rights if is_whole or CHINESE.search(r)):
                    return end, fitting
        return start + 1, []

    def readings(self, name: str) -> set[str]:
        """The name, and what it would be if it were garbled."""
        text, start, pieces = loose(name) if self._rights else "", 0, []
        while start < len(text):
            end, rights = self._at(text, start)
            pieces.append([*rights, text[start:end]])
            start = end
        mended = set(map("".join, islice(product(*pieces), _MOST_READINGS)))
        return {name, *(mended - {text})}
