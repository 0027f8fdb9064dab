"""A list's editions: recomputed at each build, until a file freezes them."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from functools import cache

from ratingpages.lists.editions.frozen import Frozen, edition_csv, read_edition
from ratingpages.lists.folder.settings import EDITION_MONTHS, ListSettings
from ratingpages.lists.model import EditionRow, Findings, ListEdition, ListPlayer, RatingList
from ratingpages.lists.rating.history import history, position_on, timeline
from ratingpages.lists.rating.periods import next_month
from ratingpages.lists.rating.standing import by_rating, ranks, status_on
from ratingpages.people.hidden import HiddenNames
from ratingpages.rules.period import Unit
from ratingpages.rules.rounding import round_whole
from ratingpages.text.language import Language
from ratingpages.text.names import name_key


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
    person: ListPlayer, days: Iterable[date], settings: ListSettings
) -> Iterator[tuple[date, EditionRow]]:
    """An edition holds what took effect before its day. A month takes effect on that very day."""
    past, row = history(person), person.entry
    positions = timeline(person, past)
    lead = timedelta(0 if settings.system.rules.unit is Unit.MONTH else 1)
    arrived = min((share.game.day for _, shares in past for share in shares), default=date.min)
    if settings.system.table_rating(row):
        arrived = date.min
    for day in days:
        _, rating, own, games, last_played = position = position_on(positions, day - lead)
        if arrived < day and rating is not None:
            status = status_on(day, person, position, settings)
            figures = rating, own.get("index"), games, last_played, status
            yield day, EditionRow(person, row.name, row.label, *figures, None)


class _Names:
    """Whom the names of frozen editions mean today."""

    def __init__(self, rated: RatingList, hidden_names: HiddenNames) -> None:
        self._is_hidden, self._absent = cache(hidden_names.hide), rated.absent
        self._people: dict[str, list[ListPlayer]] = {}
        for person in rated.everyone:
            for key in {name_key(spelling) for spelling in person.spellings}:
                self._people.setdefault(key, []).append(person)

    def resolve(self, row: EditionRow) -> EditionRow | None:
        """The row under today's name, or None if it may be of someone who asked not to be shown."""
        namesakes = self._people.get(name_key(row.name), [])
        labelled = [p for p in namesakes if name_key(p.entry.label) == name_key(row.label)]
        fitting = labelled or namesakes
        if any(p.hidden for p in fitting) or (not fitting and self._is_hidden(row.name)):
            return None
        if len(fitting) != 1:
            names = {person.name for person in fitting}
            return row._replace(name=min(names)) if len(names) == 1 else row
        (person,) = fitting
        listed = None if person in self._absent else person
        return row._replace(person=listed, name=person.name, label=person.entry.label)


def rows_by_person(rows: list[EditionRow]) -> dict[ListPlayer | None, EditionRow]:
    """Of two rows that were found to be one person, the one with more games."""
    return {row.person: row for row in sorted(rows, key=lambda row: row.games) if row.person}


def points_between(before: EditionRow | None, rating: float) -> int | None:
    """Between the two whole numbers that are shown."""
    return round_whole(rating) - round_whole(before.rating) if before else None


def _recomputed(day: date, rows: list[EditionRow], previous: ListEdition | None) -> ListEdition:
    """Both ends of a change come from today's files, so no correction or merge is part of it."""
    before = {row.person: row for row in previous.recomputed} if previous else {}
    rows = sorted(rows, key=lambda row: by_rating(row.rating, row.name, row.label))
    rows = [
        row._replace(rank=rank, change=points_between(before.get(row.person), row.rating))
        for row, rank in zip(rows, ranks(rows), strict=True)
    ]
    return ListEdition(day, rows, rows, previous.day if previous else None)


def _as_published(
    edition: ListEdition, frozen: Frozen, previous: ListEdition | None, names: _Names
) -> ListEdition:
    today = rows_by_person(edition.recomputed)
    published_before = rows_by_person(previous.rows) if previous and not frozen.has_changes else {}
    rows = []
    for row in filter(None, map(names.resolve, frozen.rows)):
        now = today.get(row.person)
        if now and points_between(now, row.rating):
            row = row._replace(recomputed=now.rating)
        if not frozen.has_changes:
            # Today's files tell what was played, as long as they still give the published rating.
            shown = points_between(published_before.get(row.person), row.rating)
            row = row._replace(change=now.change if now and not row.recomputed else shown)
        rows.append(row)
    since = frozen.since if frozen.has_changes else edition.since
    return edition._replace(rows=rows, since=since, frozen=True)


def editions(
    rated: RatingList, frozen: dict[date, Frozen], hidden_names: HiddenNames
) -> list[ListEdition]:
    """A frozen edition keeps its address even if the setting no longer has its day."""
    computed = {day: list[EditionRow]() for day in sorted({*edition_days(rated), *frozen})}
    for person in rated.people:
        if not person.hidden:
            for day, row in _rows(person, computed, rated.settings):
                computed[day].append(row)
    names, found = _Names(rated, hidden_names), list[ListEdition]()
    for day, rows in computed.items():
        previous = found[-1] if found else None
        edition = _recomputed(day, rows, previous)
        if day in frozen:
            edition = _as_published(edition, frozen[day], previous, names)
        found.append(edition)
    return found


def freeze_latest(rated: RatingList, hidden_names: HiddenNames, t: Language) -> bytes:
    """Returns the latest edition's file, and makes the edition what that file will be read as."""
    edition = rated.editions[-1]
    content = edition_csv(edition, t).encode()
    frozen = read_edition(content, "", edition.day, rated.settings, Findings())
    rated.editions[-1] = _as_published(edition, frozen, None, _Names(rated, hidden_names))
    return content
