"""Names: when two spellings are the same."""

from functools import lru_cache

from ratingpages.text.typed import clean, fold

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


@lru_cache(maxsize=2**16)
def name_key(name: str) -> str:
    """Equal for spellings that differ only in case, spacing or full-width characters.

    Addresses are made from it, so it must never change.
    """
    return " ".join(clean(name).casefold().replace(",", ", ").split())


def transcriptions(text: str) -> tuple[str, ...]:
    """Without case or accents: Müller as muller and, as FIDE's lists spell it, as mueller."""
    lower = text.lower()
    if lower.isascii():
        return (" ".join(lower.split()),)
    return tuple(dict.fromkeys((fold(lower), fold(lower.translate(_UMLAUTS)))))
