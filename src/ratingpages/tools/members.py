"""Finding players by name in the DWZ list that the visitor has opened."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from ratingpages.formats.dwz_list import Member, read_dwz_list
from ratingpages.text.language import Language
from ratingpages.text.messages import InputError
from ratingpages.text.typed import fold
from ratingpages.tools.game_lists import UNRATED

MOST_MATCHES = 30
MOST_PROBLEMS = 3

_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def _key(name: str) -> str:
    """Müller is found as muller and as mueller."""
    lower = name.lower().replace("-", " ")
    return " " + (
        lower if lower.isascii() else f"{fold(lower)} {fold(lower.translate(_SPELT_OUT))}"
    )


class Directory:
    def __init__(self, members: list[Member]) -> None:
        self._entries = [(_key(member.name), member) for member in members]

    def find(self, text: str) -> list[Member]:
        """Those with a name that starts with each word of `text`, in any order."""
        entries = self._entries
        words = fold(text).replace(",", " ").replace("-", " ").split()
        for start in sorted((f" {word}" for word in words), key=len, reverse=True):
            entries = [entry for entry in entries if start in entry[0]]
        return [member for _, member in islice(entries, MOST_MATCHES if words else 0)]


def _match(member: Member, t: Language) -> dict[str, object]:
    """What to show, and what picking this member fills in."""
    if member.dwz:
        rating = "-".join(str(part) for part in (member.dwz, member.dwz_index) if part)
    elif member.fide_rating:
        rating = t("members.fide_only", rating=member.fide_rating)
    else:
        rating = t("members.unrated")
    born = t("members.born", year=member.birth_year) if member.birth_year else ""
    own = {
        "rating": member.dwz,
        "index": member.dwz_index,
        "age": member.birth_year,
        "fide_rating": None if member.dwz else member.fide_rating,
    }
    return {
        "label": member.name,
        "detail": " · ".join(filter(None, (rating, born, member.club))),
        "fields": {name: str(value or "") for name, value in own.items()},
        "opponent": str(member.dwz or member.fide_rating or UNRATED),
    }


_directory = Directory([])


def answer(
    payload: dict[str, Any], t: Language, data: bytes | None, progress: Callable[[float], None]
) -> dict[str, object]:
    """`payload` has `find`, or else the `name` of a list that comes as `data` or as `text`."""
    global _directory
    if "find" in payload:
        return {"matches": [_match(member, t) for member in _directory.find(payload["find"])]}
    if "forget" in payload:
        _directory = Directory([])
        return {}
    try:
        members = read_dwz_list(payload["text"] if data is None else data, payload["name"])
    except InputError as error:
        return {"error": " ".join(map(t.problem, error.problems[:MOST_PROBLEMS]))}
    _directory = Directory(members)
    return {"summary": t("members.count", name=payload["name"], count=len(members))}
