"""What has changed since an edition: by play, and apart from that by corrections."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from ratingpages.lists.editions.rows import points_between, rows_by_person
from ratingpages.lists.model import ListEdition, ListPlayer, RatingList
from ratingpages.text.messages import Message, msg

MOST_GAINS = 5
_MOST_NAMES = 30


class Movement(NamedTuple):
    rating: int
    """What was played, between two whole numbers."""
    rank: int | None
    """The places gained, or None for a player who was not in the same table."""
    correction: int
    """By how much a correction or a merge has moved the edition's rating since it was published."""


class Changes(NamedTuple):
    since: date
    of: dict[ListPlayer, Movement]
    """For the listed players who had a rating then."""
    gains: list[ListPlayer]
    """The biggest first."""
    newcomers: list[ListPlayer]
    """Those who have played their way onto the list since then, highest first."""


def _since(edition: ListEdition, rated: RatingList) -> Changes:
    before, published = rows_by_person(edition.recomputed), rows_by_person(edition.rows)
    of, newcomers = {}, []
    for person in rated.people:
        if person.rank is None or person.rating is None:
            continue
        row, shown = before.get(person), published.get(person)
        if row:
            places = row.rank - person.rank if row.rank and row.status is person.status else None
            played = points_between(row, person.rating) or 0
            of[person] = Movement(played, places, points_between(shown, row.rating) or 0)
        if not any(own and own.rank for own in (row, shown)):
            newcomers.append(person)
    gains = sorted((p for p in of if of[p].rating > 0), key=lambda person: -of[person].rating)
    return Changes(edition.day, of, gains[:MOST_GAINS], newcomers)


def changes(rated: RatingList) -> Changes | None:
    """While the list still equals its last edition, the changes are those that edition brought."""
    if not rated.editions:
        return None
    latest = _since(rated.editions[-1], rated)
    if latest.newcomers or any(own.rating or own.correction for own in latest.of.values()):
        return latest
    return _since(rated.editions[-2], rated) if len(rated.editions) > 1 else latest


def other_players(edition: ListEdition) -> dict[str, list[str]]:
    """Whom today's files would list differently: those "added", "gone" and "merged", by name."""
    listed = [row for row in edition.rows if row.rank]
    published = Counter(row.person for row in listed)
    today = {row.person: row.full_name for row in edition.recomputed if row.rank}
    return {
        "added": [name for person, name in today.items() if person not in published],
        "gone": [row.full_name for row in listed if row.person not in today],
        "merged": [name for person, name in today.items() if published[person] > 1],
    }


def edition_notes(edition: ListEdition) -> list[Message]:
    """What kind of edition it is, and how its players differ from the recomputed ones."""
    if not edition.frozen:
        return [msg("editions.recomputed")]
    notes = [msg("editions.frozen")]
    for kind, names in other_players(edition).items():
        shown: list[object] = [msg("tournament.quoted", name=name) for name in names[:_MOST_NAMES]]
        if further := names[_MOST_NAMES:]:
            shown.append(msg("listing.changes.further", number=len(further)))
        if shown:
            notes.append(msg(f"editions.players.{kind}", names=shown))
    return notes
