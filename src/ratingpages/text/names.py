"""When two texts are the very same name."""

from functools import lru_cache

from ratingpages.text.typed import clean


@lru_cache(maxsize=2**16)
def name_key(name: str) -> str:
    """Equal for spellings that differ only in case, spacing or full-width characters.

    Addresses are made from it, so it must never change.
    """
    return " ".join(clean(name).casefold().replace(",", ", ").split())
