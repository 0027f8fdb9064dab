"""The forms in which one name is written, as keys to compare."""

import re
from functools import lru_cache

from ratingpages.formats.cells.player_cells import TITLES
from ratingpages.text.typed import clean, fold

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_WORD = re.compile(r"[^\s,.'’`·_-]+")
_TITLE = re.compile(rf"^(?:(?:{'|'.join(sorted(TITLES))})\.? +)+")
"""In capitals only, since Im is a surname too."""
_DEGREES = {"dr", "prof"}
_MOST_TURNS = 10


def transcriptions(text: str) -> tuple[str, ...]:
    """Without case or accents: Müller as muller and, as FIDE's lists spell it, as mueller."""
    lower = text.lower()
    if lower.isascii():
        return (" ".join(lower.split()),)
    return tuple(dict.fromkeys((fold(lower), fold(lower.translate(_UMLAUTS)))))


def _words(text: str) -> list[str]:
    return [word for word in _WORD.findall(text) if word not in _DEGREES]


def _undressed(name: str) -> str:
    """Without title, letter case and width. Accents other than umlauts stay."""
    return _TITLE.sub("", clean(name)).casefold().translate(_UMLAUTS)


@lru_cache(maxsize=2**16)
def orders(name: str) -> tuple[str, str]:
    """The name's letters as they stand, and with the given name first if a comma shows it."""
    text = _undressed(name)
    surname, given = ("".join(_words(part)) for part in text.partition(",")[::2])
    return surname + given or name, given + surname if surname and given else ""


@lru_cache(maxsize=2**16)
def in_any_order(name: str) -> str:
    return " ".join(sorted(_words(_undressed(name))))


def initials(name: str) -> str:
    """They outlast most typos, cuts and changes of order."""
    return "".join(sorted(fold(word)[:1] for word in in_any_order(name).split()))


def without_accents(name: str, *, turned: bool = False) -> set[str]:
    """The name's letters. If it is `turned`, they start from each of its first words in turn."""
    return {
        "".join(words[at:] + words[:at])
        for words in map(_words, transcriptions(_TITLE.sub("", clean(name))))
        for at in range(min(len(words), _MOST_TURNS if turned else 1))
    }


def plainest(name: str) -> tuple[object, ...]:
    """Of one person's spellings, the least by this key is shown. The files' order has no say."""
    has_addition = "(" in name or bool(_TITLE.match(name))
    is_untidy = name.isupper() or name.islower(), "," in name and ", " not in name
    return has_addition, clean(name) != name, name.isascii(), *is_untidy, name[::-1].swapcase()
