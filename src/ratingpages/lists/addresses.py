"""The addresses of players and events within a list. Others link to them: never change how.

They depend on names and dates alone, so nothing has to be stored between builds.
"""

from datetime import date
from hashlib import sha256

from ratingpages.lists.model import Event, Person
from ratingpages.people.names import name_key


def _digest(*texts: str) -> str:
    # With 48 bits, a list of 20,000 names has a clash less than once in a million.
    return sha256("\n".join(map(name_key, texts)).encode()).hexdigest()[:12]


def player_path(name: str, label: str = "") -> str:
    return f"players/{_digest(name, label) if label else _digest(name)}/"


def event_path(name: str, day: date) -> str:
    """Events of one name are months apart, so the month tells them apart."""
    return f"events/{day.year}-{day.month:02}-{_digest(name)}/"


def former_player_paths(people: list[Person]) -> dict[str, list[Person]]:
    """Where players stood before a merge or a label, and whom such an address can mean now."""
    former: dict[str, list[Person]] = {}
    for person in people:
        entry = person.entry
        paths = [
            player_path(name, label) for name in entry.spellings for label in (entry.label, "")
        ]
        for path in dict.fromkeys(paths) if not person.hidden else ():
            former.setdefault(path, []).append(person)
    for person in people:
        former.pop(player_path(person.name, person.entry.label), None)
    return former


def former_event_paths(event: Event) -> list[str]:
    """Before a late file brought earlier games, the event began in one of its later months."""
    months = sorted({day.replace(day=1) for day in {game.day for game in event.games}})
    paths = [event_path(event.name, month) for month in months]
    return [path for path in paths if path != event_path(event.name, event.first_day)]
