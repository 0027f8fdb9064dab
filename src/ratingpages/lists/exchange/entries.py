"""Who goes into a file for a pairing program, and what it says of them."""

import re
from collections import Counter
from typing import NamedTuple

from ratingpages.lists.editions.rows import rows_by_person
from ratingpages.lists.model import EditionRow, ListEdition, ListPlayer, RatingList, Status
from ratingpages.rules.clock import TimeControl
from ratingpages.rules.rounding import round_whole

_COMMA = re.compile(r"\s*[,，]\s*")


class Entry(NamedTuple):
    """One player. The rating is the list's own, so it is a national one in every format."""

    shown: str
    """The name as the list shows it."""
    surname: str
    """The whole name, where nothing says which word is the surname."""
    given_name: str
    rating: int
    is_inactive: bool = False
    k: float | None = None
    sex: str | None = None
    title: str = ""
    club: str = ""
    number: str = ""
    fide_id: str = ""
    birth_year: int | None = None


class Roster(NamedTuple):
    entries: list[Entry]
    """Highest rating first."""
    time_control: TimeControl
    left_out: Counter[str]
    """How many are "hidden", "unrated" or "died", and how many rows of an edition are "merged"."""

    def for_publishing(self, *, with_ids: bool) -> "Roster":
        entries = [entry._replace(birth_year=None) for entry in self.entries]
        if not with_ids:
            entries = [entry._replace(number="", fide_id="") for entry in entries]
        return self._replace(entries=entries)


def _words(name: str) -> list[str]:
    return sorted(_COMMA.sub(" ", name).split())


def _parts(name: str, label: str, person: ListPlayer | None) -> tuple[str, str]:
    """Anna Alt and Nowak Anna are both usual, so only a comma tells the surname.

    It may stand in another spelling of the very same words. Any other may be a former name.
    """
    if person and not _COMMA.search(name):
        with_comma = filter(_COMMA.search, person.spellings)
        name = next((other for other in with_comma if _words(other) == _words(name)), name)
    surname, *rest = [part for part in _COMMA.split(name) if part] or [name]
    given_name, addition = ", ".join(rest), f" ({label})" if label else ""
    return (surname, given_name + addition) if given_name else (surname + addition, "")


def _fide_id(person: ListPlayer) -> str:
    """The table's, or the one on which the result files agree."""
    return person.entry.fide_id or (min(ids) if len(ids := person.fide_ids) == 1 else "")


def _entry(row: EditionRow, k: float | None) -> Entry:
    person, is_inactive = row.person, row.status is Status.INACTIVE
    names = _parts(row.name, row.label, person)
    entry = Entry(row.full_name, *names, round_whole(row.rating), is_inactive, k)
    if not person:
        return entry
    return entry._replace(
        sex=person.sex,
        title=person.title,
        club=person.club,
        number=person.member_id,
        fide_id=_fide_id(person),
        birth_year=person.birth_year,
    )


def _today(rated: RatingList) -> list[EditionRow]:
    return [
        EditionRow(p, p.name, p.entry.label, p.rating, None, p.games, None, p.status, p.rank)
        for p in rated.people
        if p.rating is not None and not p.hidden
    ]


def roster(rated: RatingList, edition: ListEdition | None = None) -> Roster:
    """Everyone who has a rating and may turn up, so also the inactive and those with few games."""
    settings = rated.settings
    rows = list(edition.rows) if edition else _today(rated)
    of_people = rows_by_person(rows)
    left_out = Counter(
        "hidden" if person.hidden else "unrated"
        for person in rated.people
        if person.hidden or (person.rating is None and person not in of_people)
    )
    entries = []
    for row in rows:
        if of_people.get(row.person, row) is not row:
            left_out["merged"] += 1
        elif row.status is Status.DIED:
            left_out["died"] += 1
        elif row.person and not edition:
            entries.append(_entry(row, settings.system.next_k(row.person.state, settings.as_of)))
        else:  # An edition has published no K.
            entries.append(_entry(row, None))
    return Roster(entries, settings.time_control or TimeControl.STANDARD, left_out)
