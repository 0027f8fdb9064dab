"""A list's editions: recomputed at each build, until a file freezes them."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from functools import cache, lru_cache
from itertools import pairwise

from ratingpages.lists.editions.frozen import ROWS_KEPT, Frozen, edition_csv, read_edition
from ratingpages.lists.editions.positions import Course, courses
from ratingpages.lists.folder.settings import EDITION_MONTHS, ListSettings
from ratingpages.lists.model import (
    EditionRow,
    EditionRows,
    Findings,
    ListEdition,
    ListPlayer,
    RatingList,
)
from ratingpages.lists.rating.periods import next_month
from ratingpages.lists.rating.standing import by_rating, ranks, status_on, turning_days
from ratingpages.people.hidden import HiddenNames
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


def _new_rows(
    course: Course, days: list[date], settings: ListSettings
) -> Iterator[tuple[int, EditionRow | None]]:
    """The player's row, if any, from each edition on that may differ from the one before."""
    person, positions, arrival = course
    row = person.entry
    if settings.system.table_rating(row):
        arrival = 0
    for first, end in pairwise(sorted({*positions, len(days)})):
        _, rating, own, games, last_played = position = positions[first]
        if rating is None:
            yield first, None
            continue
        start = max(first, arrival)
        turns = [bisect_left(days, day) for day in turning_days(person, position, settings)]
        for at in {start, *turns}:
            if start <= at < end:
                status = status_on(days[at], person, position, settings)
                figures = rating, own.get("index"), games, last_played, status
                yield at, EditionRow(person, row.name, row.label, *figures, None)


class _Names:
    """Whom the names of frozen editions mean today."""

    def __init__(self, rated: RatingList, hidden_names: HiddenNames) -> None:
        self._is_hidden, self._absent = cache(hidden_names.hide), rated.absent
        # Most rows come again in the next edition.
        self.resolve = lru_cache(ROWS_KEPT)(self._resolve)
        self.with_recomputed = lru_cache(ROWS_KEPT)(_with_recomputed)
        self._people: dict[str, list[ListPlayer]] = {}
        for person in rated.everyone:
            for key in {name_key(spelling) for spelling in person.spellings}:
                self._people.setdefault(key, []).append(person)

    def _resolve(self, row: EditionRow) -> EditionRow | None:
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


def rows_by_person(rows: Iterable[EditionRow]) -> dict[ListPlayer | None, EditionRow]:
    """Of two rows that were found to be one person, the one with more games."""
    return {row.person: row for row in sorted(rows, key=lambda row: row.games) if row.person}


def points_between(before: EditionRow | None, rating: float) -> int | None:
    """Between the two whole numbers that are shown."""
    return round_whole(rating) - round_whole(before.rating) if before else None


def _recomputed(rated: RatingList, days: list[date]) -> Iterator[EditionRows]:
    """Both ends of a change come from today's files, so no correction or merge is part of it."""
    news: list[dict[ListPlayer, EditionRow | None]] = [{} for _ in days]
    for course in courses(rated, days):
        for at, row in () if course.person.hidden else _new_rows(course, days, rated.settings):
            news[at][course.person] = row
    on_list = {person: at for at, person in enumerate(rated.people)}
    places = list(range(len(rated.people) + 1))  # All editions share these numbers.
    rows: dict[ListPlayer, EditionRow] = {}
    ordered: list[tuple[float, str, str, int, EditionRow]] = []
    for new in news:
        # Those who have not played stay in order, which makes the sorting quick.
        ordered = [entry for entry in ordered if entry[-1].person not in new]
        changes: dict[ListPlayer | None, int | None] = {}
        for person, row in new.items():
            before = rows.pop(person, None)
            if row:
                rows[person], changes[person] = row, points_between(before, row.rating)
                ordered.append((*by_rating(row.rating, row.name, row.label), on_list[person], row))
        ordered.sort()
        lasting = [entry[-1] for entry in ordered]
        ranked = [rank and places[rank] for rank in ranks(lasting)]
        yield EditionRows(lasting, ranked, [changes.get(row.person, 0) for row in lasting])


def _with_recomputed(row: EditionRow, rating: float) -> EditionRow:
    return row._replace(recomputed=rating)


def _as_published(
    edition: ListEdition, frozen: Frozen, previous: ListEdition | None, names: _Names
) -> ListEdition:
    today = {row.person: row for row in edition.recomputed}
    published_before = rows_by_person(previous.rows) if previous and not frozen.has_changes else {}
    rows, read = EditionRows([], [], []), frozen.rows
    resolved = map(names.resolve, read.lasting)
    for row, rank, change in zip(resolved, read.ranks, read.changes, strict=True):
        if not row:
            continue
        now = today.get(row.person)
        if now and now.rating != row.rating and points_between(now, row.rating):
            row = names.with_recomputed(row, now.rating)
        if not frozen.has_changes:
            # Today's files tell what was played, as long as they still give the published rating.
            shown = points_between(published_before.get(row.person), row.rating)
            change = now.change if now and not row.recomputed else shown
        rows.add(row, rank, change)
    since = frozen.since if frozen.has_changes else edition.since
    return edition._replace(rows=rows, since=since, frozen=True)


def editions(
    rated: RatingList, frozen: dict[date, Frozen], hidden_names: HiddenNames
) -> list[ListEdition]:
    """A frozen edition keeps its address even if the setting no longer has its day."""
    days = sorted({*edition_days(rated), *frozen})
    names, found = _Names(rated, hidden_names), list[ListEdition]()
    for day, rows in zip(days, _recomputed(rated, days), strict=True):
        previous = found[-1] if found else None
        edition = ListEdition(day, rows, rows, previous.day if previous else None)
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
