"""The addresses of players and events within a list. Others link to them: never change how.

They depend on names and dates alone, so nothing has to be stored between builds.
"""

from datetime import date
from hashlib import sha256

from ratingpages.lists.model import ListEdition, ListEvent, ListPlayer
from ratingpages.text.names import name_key
from ratingpages.text.typed import fold


def digest(*texts: str) -> str:
    # With 48 bits, a list of 20,000 names has a clash less than once in a million.
    return sha256("\n".join(map(name_key, texts)).encode()).hexdigest()[:12]


def player_path(name: str, label: str = "") -> str:
    return f"players/{digest(name, label) if label else digest(name)}/"


def club_path(name: str) -> str:
    return f"clubs/{digest(fold(name))}/"


def edition_path(edition: ListEdition) -> str:
    return f"editions/{edition.day}/"


def event_path(name: str, day: date, *, in_series: bool = False) -> str:
    """Events of one name are months apart, but for those that follow the first of a series."""
    return f"events/{day.isoformat()[: 10 if in_series else 7]}-{digest(name)}/"


def former_player_paths(people: list[ListPlayer]) -> dict[str, list[ListPlayer]]:
    """Where players stood before a merge or a label, and whom such an address can mean now."""
    former: dict[str, list[ListPlayer]] = {}
    for person in people:
        labels = person.entry.label, ""
        paths = [player_path(name, label) for name in person.spellings for label in labels]
        for path in dict.fromkeys(paths) if not person.hidden else ():
            former.setdefault(path, []).append(person)
    for person in people:
        former.pop(player_path(person.name, person.entry.label), None)
    return former


def event_paths(events: list[ListEvent]) -> dict[ListEvent, str]:
    """From the titles, since a hash of the name would confirm a guess at who was cut from it."""
    paths: dict[str, ListEvent] = {}
    begun: set[ListEvent] = set()
    for event in events:
        first = event.follows or event
        in_series, number = first in begun, 1
        day = event.first_day if in_series else first.first_day
        path = event_path(event.title, day, in_series=in_series)
        while path in paths:  # Two names differ only in what was cut.
            number += 1
            path = event_path(f"{event.title} {number}", day, in_series=in_series)
        paths[path] = event
        begun.add(first)
    return {event: path for path, event in paths.items()}


def former_event_paths(current: dict[ListEvent, str]) -> dict[str, ListEvent]:
    """Before a late file came, an event began in another of its months, or had its copy's name.

    The address of any month of a series leads to its first event.
    """
    firsts = {event.follows or event: event for event in reversed(current)}
    former: dict[str, ListEvent] = {}
    for event in current:
        first = firsts[event.follows or event]
        days = {(event.title, game.first_day) for game in event.games}
        days |= {(copy.event_name, copy.first_day) for game in event.games for copy in game.copies}
        former |= {event_path(title, day): first for title, day in sorted(days)}
    for path in current.values():
        former.pop(path, None)
    return former
