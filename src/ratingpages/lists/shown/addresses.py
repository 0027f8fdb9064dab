"""The addresses of players and events within a list. Others link to them: never change how.

They depend on names and dates alone, so nothing has to be stored between builds.
"""

from datetime import date
from hashlib import sha256

from ratingpages.lists.model import Event, Person
from ratingpages.people.names import name_key


def digest(*texts: str) -> str:
    # With 48 bits, a list of 20,000 names has a clash less than once in a million.
    return sha256("\n".join(map(name_key, texts)).encode()).hexdigest()[:12]


def player_path(name: str, label: str = "") -> str:
    return f"players/{digest(name, label) if label else digest(name)}/"


def event_path(name: str, day: date) -> str:
    """Events of one name are months apart, so the month tells them apart."""
    return f"events/{day.year}-{day.month:02}-{digest(name)}/"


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


def event_paths(events: list[Event]) -> dict[Event, str]:
    """From the titles, since a hash of the name would confirm a guess at who was cut from it."""
    paths: dict[str, Event] = {}
    for event in events:
        path, number = event_path(event.title, event.first_day), 1
        while path in paths:  # Two names differ only in what was cut.
            number += 1
            path = event_path(f"{event.title} {number}", event.first_day)
        paths[path] = event
    return {event: path for path, event in paths.items()}


def former_event_paths(current: dict[Event, str]) -> dict[str, Event]:
    """Before a late file brought earlier games, an event began in one of its later months."""
    former = {
        event_path(event.title, month): event
        for event in current
        for month in sorted({day.replace(day=1) for day in {game.day for game in event.games}})
    }
    for path in current.values():
        former.pop(path, None)
    return former
