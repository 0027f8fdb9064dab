"""Finding players by name in the DWZ lists that the visitor has opened."""

from collections import Counter
from collections.abc import Callable
from datetime import date
from typing import Any

from ratingpages.people.names import transcriptions
from ratingpages.rules.dwz.editions import JUNIOR_UNTIL, YOUTH_UNTIL, AgeClass, age_class
from ratingpages.systems.dwz.member_list import Member, read_members
from ratingpages.text.language import Language
from ratingpages.text.messages import InputError
from ratingpages.text.typed import fold
from ratingpages.tools.game_text import UNRATED

MOST_MATCHES = 30
MOST_PROBLEMS = 3

# The rules know only the class, so any age within it gives the same rating.
_STAND_IN_AGES = {age_class(age): age for age in (YOUTH_UNTIL, JUNIOR_UNTIL, JUNIOR_UNTIL + 1)}


def published_age(birth_year: int | None, year: int) -> str:
    """The age class, and the year for which it holds."""
    return f"{age_class(year - birth_year)} {year}" if birth_year else ""


def _age_class(published: str) -> AgeClass | None:
    """In a later year, only an adult is sure to be in the same class."""
    name, _, year = published.partition(" ")
    is_current = name == AgeClass.ADULT or year == str(date.today().year)
    return AgeClass(name) if name in _STAND_IN_AGES and is_current else None


def _key(name: str) -> str:
    return " " + " ".join(transcriptions(name)).replace("-", " ")


class Directory:
    def __init__(self, members: list[Member]) -> None:
        self._entries = [(_key(member.name), member) for member in members]
        self.names = Counter(member.name for member in members)

    def is_newer_copy_of(self, other: "Directory") -> bool:
        """Two clubs' files may have one name, so it is the players who tell."""
        return 2 * len(self.names.keys() & other.names.keys()) > len(other.names)

    def find(self, text: str) -> list[Member]:
        """Those with a name that starts with each word of `text`, in any order."""
        entries = self._entries
        words = fold(text).replace(",", " ").replace("-", " ").split()
        if not words:
            return []
        for start in sorted((f" {word}" for word in words), key=len, reverse=True):
            entries = [(key, member) for key, member in entries if start in key]
        return [member for _, member in entries[:MOST_MATCHES]]


def _match(member: Member, t: Language) -> dict[str, object]:
    """What to show, and what picking this member fills in."""
    if member.dwz:
        rating = "-".join(str(part) for part in (member.dwz, member.dwz_index) if part)
    elif member.fide_rating:
        rating = t("members.fide_only", rating=member.fide_rating)
    else:
        rating = t("members.unrated")
    born = t("members.born", year=member.birth_year) if member.birth_year else ""
    age = member.birth_year
    if not age and (group := _age_class(member.age_class)):
        age = _STAND_IN_AGES[group]
        born = t("people.age_class", group=t(f"dwz.age.{group}"), age=age)
    fields = {
        "rating": member.dwz,
        "index": member.dwz_index,
        "age": age,
        "fide_rating": None if member.dwz else member.fide_rating,
    }
    return {
        "label": member.name,
        "detail": " · ".join(filter(None, (rating, born, member.club))),
        "fields": {name: str(value or "") for name, value in fields.items()},
        "opponent": str(member.dwz or member.fide_rating or UNRATED),
        "has_namesake": any(known.names[member.name] > 1 for known in _directories.values()),
    }


_directories: dict[int, Directory] = {}
"""By the numbers that the page gives them. The site owner's list has the number 0."""


def _find(text: str) -> list[Member]:
    """The latest list's players come first."""
    found = (
        member
        for number in sorted(_directories, reverse=True)
        for member in _directories[number].find(text)
    )
    return list({member._replace(row=0): None for member in found})[:MOST_MATCHES]


def answer(
    payload: dict[str, Any], t: Language, data: bytes | None, progress: Callable[[float], None]
) -> dict[str, object]:
    """`payload` has `find`, `forget`, or the `number` and `name` of a list in `data` or `text`."""
    if "find" in payload:
        return {"matches": [_match(member, t) for member in _find(payload["find"])]}
    if "forget" in payload:
        _directories.clear()
        return {}
    try:
        members = read_members(payload["text"] if data is None else data, payload["name"])
    except InputError as error:
        return {"error": " ".join(map(t.problem, error.problems[:MOST_PROBLEMS]))}
    number, directory = payload["number"], Directory(members)
    replaces = [
        old
        for old, known in _directories.items()
        if 0 < old < number and directory.is_newer_copy_of(known)
    ]
    for old in replaces:
        del _directories[old]
    _directories[number] = directory
    summary = t("members.count", name=payload["name"], count=len(members))
    return {"summary": summary, "replaces": replaces}
