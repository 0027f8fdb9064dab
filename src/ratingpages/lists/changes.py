"""What has changed on a list since its last edition."""

from datetime import date
from typing import NamedTuple

from ratingpages.lists.model import Edition, EditionRow, Person, RatingList
from ratingpages.rules.rounding import round_whole

MOST_GAINS = 5


class Change(NamedTuple):
    rating: int
    """Between the two whole numbers that were shown."""
    rank: int | None
    """The places gained, or None for a player who was not in the same table."""


class Changes(NamedTuple):
    since: date
    of: dict[Person, Change]
    """For the listed players who had a rating then."""
    gains: list[Person]
    """The biggest first."""
    newcomers: list[Person]
    """Those who are listed now and were not then, highest first."""


def rows_by_person(edition: Edition) -> dict[Person | None, EditionRow]:
    """Of two rows that were found to be one person, the one with more games."""
    return {
        row.person: row for row in sorted(edition.rows, key=lambda row: row.games) if row.person
    }


def _since(edition: Edition, rated: RatingList) -> Changes:
    before, of, newcomers = rows_by_person(edition), {}, []
    for person in rated.people:
        if person.rank is None or person.rating is None:
            continue
        row = before.get(person)
        if row:
            places = row.rank - person.rank if row.rank and row.status is person.status else None
            of[person] = Change(round_whole(person.rating) - round_whole(row.rating), places)
        if not row or not row.rank:
            newcomers.append(person)
    gains = sorted((p for p in of if of[p].rating > 0), key=lambda person: -of[person].rating)
    return Changes(edition.day, of, gains[:MOST_GAINS], newcomers)


def changes(rated: RatingList) -> Changes | None:
    """While the list still equals its last edition, the changes are those that edition brought."""
    if not rated.editions:
        return None
    latest = _since(rated.editions[-1], rated)
    if latest.newcomers or any(change.rating for change in latest.of.values()):
        return latest
    return _since(rated.editions[-2], rated) if len(rated.editions) > 1 else latest
