"""Who is on the list, and in which table. The rules follow the regional lists of 中象网."""

from calendar import monthrange
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from math import inf

from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.model import EditionRow, ListPlayer, Status
from ratingpages.lists.rating.history import Position, change_over, history
from ratingpages.people.row import PlayerRow
from ratingpages.text.typed import fold

YEARS_AFTER_DEATH = 1
YEARS_BETWEEN_REGIONS = 1


def anniversary(day: date, years: int) -> date:
    """The same day `years` later. The 29th of February becomes the 28th in a common year."""
    year = day.year + years
    return date(year, day.month, min(day.day, monthrange(year, day.month)[1]))


def _home_region(entry: PlayerRow, day: date) -> str:
    changes = [region for since, region in entry.region_changes if since <= day]
    return changes[-1] if changes else entry.region


def status_on(day: date, person: ListPlayer, position: Position, settings: ListSettings) -> Status:
    """A player is still listed on the anniversary itself, and leaves on the day after."""
    died, years, last_played = person.entry.died, settings.inactive_years, position.last_played
    if person.hidden:
        return Status.HIDDEN
    if died and day > anniversary(died, YEARS_AFTER_DEATH):
        return Status.DIED
    if position.rating is None:
        return Status.UNRATED
    if position.games < settings.min_games:
        return Status.FEW_GAMES
    if years and last_played and day > anniversary(last_played, years):
        return Status.INACTIVE
    region = _home_region(person.entry, day)
    if region and settings.region and fold(region) not in map(fold, settings.region):
        return Status.OUTSIDE
    return Status.MAIN


def ranks(ordered: Iterable[ListPlayer | EditionRow]) -> Iterator[int | None]:
    """Within their tables, and None for the unlisted. Equal unrounded ratings share a rank."""
    counts, firsts = Counter[Status](), dict[object, int]()
    for own in ordered:
        counts[own.status] += 1
        place = firsts.setdefault((own.status, own.rating), counts[own.status])
        yield place if own.status in (Status.MAIN, Status.OUTSIDE) else None


def by_rating(rating: float | None, name: str, label: str) -> tuple[float, str, str]:
    """The key that puts the highest rating first, and the unrated last."""
    return inf if rating is None else -rating, name, label


def _note_latest(person: ListPlayer, settings: ListSettings) -> None:
    past = history(person)
    shares = [share for _, own in past for share in own]
    teams = (s.game.white_team if s.white else s.game.black_team for s in reversed(shares))
    person.team = next(filter(None, teams), "")
    person.club = person.entry.club or person.team
    in_effect = [s for period, own in past if period.day <= settings.as_of for s in own if s.counts]
    person.games = person.entry.facts.get("games", 0) + len(in_effect)
    # A game that is still pending shows that the player is active.
    days = [share.game.day for share in shares if share.counts]
    person.last_played = max(filter(None, [person.entry.last_played, *days]), default=None)
    if in_effect:
        event = in_effect[-1].game.event
        of_event = [
            (period, [share for share in own if share.game.event is event])
            for period, own in past
            if event.first_day <= period.day <= settings.as_of
        ]
        changes = [change_over(person, period, own) for period, own in of_event if own]
        if changes[-1] is not None:
            person.last_change = sum(change or 0.0 for change in changes)
    today = Position(settings.as_of, person.rating, {}, person.games, person.last_played)
    person.region = _home_region(person.entry, settings.as_of)
    person.status = status_on(settings.as_of, person, today, settings)


def rank(people: list[ListPlayer], settings: ListSettings) -> list[ListPlayer]:
    """Everyone by rating, each with a status and, if listed, a rank."""
    people = sorted(people, key=lambda p: by_rating(p.rating, p.name, p.entry.label))
    for person in people:
        _note_latest(person, settings)
    for person, place in zip(people, ranks(people), strict=True):
        person.rank = place
    return people
