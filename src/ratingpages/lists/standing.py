"""Who is on the list, and in which table. The rules follow the regional lists of 中象网."""

from calendar import monthrange
from datetime import date

from ratingpages.formats.model import Kind
from ratingpages.lists.model import Entry, History, Person, Status
from ratingpages.lists.settings import ListSettings
from ratingpages.text.typed import fold

YEARS_AFTER_DEATH = 1
YEARS_BETWEEN_REGIONS = 1


def anniversary(day: date, years: int) -> date:
    """The same day `years` later. The 29th of February becomes the 28th in a common year."""
    year = day.year + years
    return date(year, day.month, min(day.day, monthrange(year, day.month)[1]))


def _home_region(entry: Entry, day: date) -> str:
    changes = [region for since, region in entry.region_changes if since <= day]
    return changes[-1] if changes else entry.region


def _status(person: Person, settings: ListSettings) -> Status:
    """A player is still listed on the anniversary itself, and leaves on the day after."""
    today, died, years = settings.as_of, person.entry.died, settings.inactive_years
    if person.hidden:
        return Status.HIDDEN
    if died and today > anniversary(died, YEARS_AFTER_DEATH):
        return Status.DIED
    if person.games < settings.min_games:
        return Status.FEW_GAMES
    if years and person.last_played and today > anniversary(person.last_played, years):
        return Status.INACTIVE
    if person.region and settings.region and fold(person.region) not in map(fold, settings.region):
        return Status.OUTSIDE
    return Status.MAIN


def _note_latest(person: Person, history: History) -> None:
    games = history.games
    teams = (
        games[side >> 1].black_team if side & 1 else games[side >> 1].white_team
        for side in reversed(person.sides)
    )
    person.team = next(filter(None, teams), "")
    rated = [side for side in person.sides if games[side >> 1].kind is Kind.PLAYED]
    if rated:
        person.last_played = max([games[side >> 1].day for side in rated])
        event = games[rated[-1] >> 1].event
        person.last_change = sum(
            [history.changes[side] for side in rated if games[side >> 1].event is event]
        )


def rank(people: list[Person], history: History, settings: ListSettings) -> list[Person]:
    """Everyone by rating, each with a status. Equal unrounded ratings share a rank."""
    people = sorted(people, key=lambda person: (-person.rating, person.name, person.entry.label))
    tables: dict[str, list[Person]] = {}
    for person in people:
        _note_latest(person, history)
        person.region = _home_region(person.entry, settings.as_of)
        person.status = _status(person, settings)
        if person.table:
            above = tables.setdefault(person.table, [])
            tied = above and above[-1].rating == person.rating
            person.rank = above[-1].rank if tied else len(above) + 1
            above.append(person)
    return people
