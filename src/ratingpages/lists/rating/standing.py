"""Who is on the list, and in which table. The rules follow the regional lists of 中象网."""

from calendar import monthrange
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from math import inf

from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.model import EditionRow, ListPlayer, Period, RatingList, Status
from ratingpages.lists.rating.history import Position, change_over
from ratingpages.people.row import PlayerRow
from ratingpages.rules.period import Share
from ratingpages.text.typed import fold

YEARS_AFTER_DEATH = 1
YEARS_BETWEEN_REGIONS = 1
_DAY = timedelta(1)


@lru_cache(maxsize=2**14)
def anniversary(day: date, years: int) -> date:
    """The same day `years` later. The 29th of February becomes the 28th in a common year."""
    year = day.year + years
    return date(year, day.month, min(day.day, monthrange(year, day.month)[1]))


def _home_region(entry: PlayerRow, day: date) -> str:
    for since, region in reversed(entry.region_changes):
        if since <= day:
            return region
    return entry.region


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


def turning_days(person: ListPlayer, position: Position, settings: ListSettings) -> list[date]:
    """The only days on which `status_on` can differ from the day before."""
    days = [since for since, _ in person.entry.region_changes]
    if person.entry.died:
        days.append(anniversary(person.entry.died, YEARS_AFTER_DEATH) + _DAY)
    if position.last_played:
        days.append(anniversary(position.last_played, settings.inactive_years) + _DAY)
    return days


@dataclass(slots=True)
class _Table:
    """How many it has so far, and the rating and the rank of the last."""

    players: int = 0
    rating: float | None = None
    rank: int = 0


def ranks(ordered: Iterable[ListPlayer | EditionRow]) -> Iterator[int | None]:
    """Within their tables, and None for the unlisted. Equal unrounded ratings share a rank."""
    tables = {Status.MAIN: _Table(), Status.OUTSIDE: _Table()}
    for own in ordered:
        if table := tables.get(own.status):
            table.players += 1
            if own.rating != table.rating:
                table.rating, table.rank = own.rating, table.players
        yield table.rank if table else None


def by_rating(rating: float | None, name: str, label: str) -> tuple[float, str, str]:
    """The key that puts the highest rating first, and the unrated last."""
    return inf if rating is None else -rating, name, label


def _latest_shares(person: ListPlayer, period: Period) -> tuple[list[Share], int]:
    """At least those of the latest rated game's event, and how many rated games came before."""
    if not period.rated.by_game:
        return period.rated.shares(person), 0
    shares, first_day = list[Share](), None
    earlier = (period.rated.after[person].games or 0) - (person.start.games or 0)
    for share in period.rated.by_game.latest_shares(person):
        if first_day and share.game.day < first_day:
            break
        shares.append(share)
        if share.counts:
            earlier, first_day = earlier - 1, first_day or share.game.event.first_day
    return shares[::-1], earlier


def _note_latest(person: ListPlayer, settings: ListSettings) -> None:
    """Shares are slow to make, so only the latest are asked for where the totals will do."""
    person.games, person.last_played = person.carried_games, person.entry.last_played
    event, changes = None, []
    for period in reversed(person.periods):
        if event and period.day < event.first_day:
            outcome = period.rated.outcome(person)
            if outcome.before.rating is not None:
                person.games += outcome.games
                continue
        shares, earlier = _latest_shares(person, period)
        counted = [share.game for share in shares if share.counts]
        # A game that is still pending shows that the player is active.
        days = [person.last_played, *[game.day for game in counted]]
        person.last_played = max(filter(None, days), default=None)
        if period.day <= settings.as_of:
            person.games += earlier + len(counted)
            event = event or (counted[-1].event if counted else None)
            if of_event := [share for share in shares if share.game.event is event]:
                changes.append(change_over(person, period, of_event))
    if changes and changes[0] is not None:
        person.last_change = sum(change or 0.0 for change in reversed(changes))
    today = Position(settings.as_of, person.rating, {}, person.games, person.last_played)
    person.club = person.entry.club or person.team
    person.region = _home_region(person.entry, settings.as_of)
    person.status = status_on(settings.as_of, person, today, settings)


def rank(rated: RatingList) -> None:
    """Puts everyone in order of rating, each with a status and, if listed, a rank."""
    people, settings = rated.people, rated.settings
    people.sort(key=lambda p: by_rating(p.rating, p.name, p.entry.label))
    for game in rated.games:
        game.white.team = game.white_team or game.white.team
        if game.black:
            game.black.team = game.black_team or game.black.team
    for person in people:
        _note_latest(person, settings)
    for person, place in zip(people, ranks(people), strict=True):
        person.rank = place
