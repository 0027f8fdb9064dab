"""A list's editions: recomputed at each build, until a file freezes them."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta

from ratingpages.lists.history import history
from ratingpages.lists.model import Edition, EditionRow, Person, RatingList, Status
from ratingpages.lists.periods import next_month
from ratingpages.lists.settings import EDITION_MONTHS, ListSettings
from ratingpages.lists.standing import by_rating, ranks, status_on
from ratingpages.lists.timeline import position_on, timeline
from ratingpages.people.names import name_key
from ratingpages.rules.period import Unit
from ratingpages.rules.rounding import round_whole


def edition_days(rated: RatingList) -> list[date]:
    """From the first that follows a game, or from `since`. A list with neither has the latest."""
    settings = rated.settings
    months = EDITION_MONTHS[settings.editions or ""]
    day = date(settings.as_of.year, (settings.as_of.month - 1) // months * months + 1, 1)
    if settings.since or rated.games:
        day = next_month(settings.since - timedelta(1) if settings.since else rated.games[0].day)
    days = []
    while day <= settings.as_of:
        if (day.month - 1) % months == 0:
            days.append(day)
        day = next_month(day)
    return days


def _rows(
    person: Person, days: Iterable[date], settings: ListSettings
) -> Iterator[tuple[date, EditionRow]]:
    """An edition holds what took effect before its day. A month takes effect on that very day."""
    past, row = history(person), person.entry
    positions = timeline(person, past)
    lead = timedelta(0 if settings.system.rules.unit is Unit.MONTH else 1)
    arrived = min((share.game.day for _, shares in past for share in shares), default=date.min)
    if settings.system.table_rating(row):
        arrived = date.min
    for day in days:
        _, rating, index, games, last_played = position = position_on(positions, day - lead)
        if arrived < day and rating is not None:
            status = status_on(day, person, position, settings)
            yield (
                day,
                EditionRow(
                    person, row.name, row.label, rating, index, games, last_played, status, None
                ),
            )


def _ranked(rows: list[EditionRow]) -> list[EditionRow]:
    rows = sorted(rows, key=lambda row: by_rating(row.rating, row.name, row.label))
    for table in (Status.MAIN, Status.OUTSIDE):
        listed = [at for at, row in enumerate(rows) if row.status is table]
        for at, rank in zip(listed, ranks([rows[at].rating for at in listed]), strict=True):
            rows[at] = rows[at]._replace(rank=rank)
    return rows


class _Names:
    """Whom the names of frozen editions mean today."""

    def __init__(self, rated: RatingList) -> None:
        self._wishes = rated.wishes
        self._people: dict[str, list[Person]] = {}
        for person in rated.people:
            for key in {name_key(spelling) for spelling in person.entry.spellings}:
                self._people.setdefault(key, []).append(person)

    def resolve(self, row: EditionRow) -> EditionRow | None:
        """The row under today's name, or None if it may be of someone who asked not to be shown."""
        namesakes = self._people.get(name_key(row.name), [])
        fitting = [
            p for p in namesakes if name_key(p.entry.label) == name_key(row.label)
        ] or namesakes
        if any(p.hidden for p in fitting) or (not fitting and self._wishes.hide(row.name)):
            return None
        if len(fitting) != 1:
            return row
        return row._replace(person=fitting[0], name=fitting[0].name, label=fitting[0].entry.label)


def _as_published(
    frozen: list[EditionRow], today: list[EditionRow], names: _Names
) -> list[EditionRow]:
    ratings = {row.person: row.rating for row in today}
    rows = []
    for row in filter(None, map(names.resolve, frozen)):
        now = ratings.get(row.person)
        differs = now is not None and round_whole(now) != round_whole(row.rating)
        rows.append(row._replace(recomputed=now) if differs else row)
    return rows


def editions(rated: RatingList, frozen: dict[date, list[EditionRow]]) -> list[Edition]:
    """A frozen edition keeps its address even if the setting no longer has its day."""
    computed: dict[date, list[EditionRow]] = {
        day: [] for day in sorted({*edition_days(rated), *frozen})
    }
    for person in rated.people:
        if not person.hidden:
            for day, row in _rows(person, computed, rated.settings):
                computed[day].append(row)
    names = _Names(rated)
    return [
        Edition(day, _as_published(frozen[day], rows, names), frozen=True)
        if day in frozen
        else Edition(day, _ranked(rows))
        for day, rows in computed.items()
    ]
