"""Decides which person a name in a result file means."""

from collections.abc import Callable

from ratingpages.formats.model import Player
from ratingpages.lists.model import Entry, Findings, Person
from ratingpages.lists.names import name_key


def _among(text: str, choices: tuple[str, ...]) -> bool:
    return name_key(text) in map(name_key, choices)


# What tells namesakes apart, the strongest first: a row's value, and whether a mention fits it.
_MARKS: dict[str, Callable[[Entry, Player, str, str], bool]] = {
    "events": lambda entry, player, team, event: _among(event, entry.events),
    "fide_id": lambda entry, player, team, event: player.fide_id == entry.fide_id,
    "birth_year": lambda entry, player, team, event: player.birth_year == entry.birth_year,
    "teams": lambda entry, player, team, event: _among(team, entry.teams),
}


def _plainest(name: str) -> tuple[bool, bool, str]:
    """Of spellings that count as one, the one to show. The order of the files has no say."""
    return name.isupper() or name.islower(), "," in name and ", " not in name, name[::-1].swapcase()


class Register:
    """One name is one person, whatever the team, unless players.csv says otherwise."""

    def __init__(self, entries: list[Entry], start: float, found: Findings) -> None:
        self._start, self._found = start, found
        self._by_spelling: dict[str, list[Person]] = {}
        self._reported: set[tuple[str, str, str, str]] = set()
        self.people: list[Person] = []
        for entry in entries:
            self._add(entry)

    def _add(self, entry: Entry) -> list[Person]:
        start = float(self._start if entry.start is None else entry.start)
        person = Person(entry, start, start, hidden=bool(entry.hidden), sex=entry.sex)
        self.people.append(person)
        for key in {name_key(spelling) for spelling in entry.spellings}:
            self._by_spelling.setdefault(key, []).append(person)
        return [person]

    def has_namesakes(self, player: Player) -> bool:
        return len(self._by_spelling.get(name_key(player.name), ())) > 1

    def find(self, player: Player, team: str, event: str, file: str, row: int | None) -> Person:
        people = self._by_spelling.get(name_key(player.name)) or self._add(Entry(player.name))
        fitting = people if len(people) == 1 else self._narrow(people, player, team, event)
        if len(fitting) != 1 and (file, player.name, team, event) not in self._reported:
            self._reported.add((file, player.name, team, event))
            rows = [person.entry.row for person in people]
            facts = {"name": player.name, "team": team or "–", "event": event, "rows": rows}
            self._found.error("which_namesake", file, row, **facts)
        person = (fitting or people)[0]
        person.named = True
        if person.entry.row is None and player.name != person.name:
            person.entry.name = min(person.name, player.name, key=_plainest)
        if player.sex and not person.entry.sex:
            # Files that disagree leave it open, whichever comes first.
            person.sex = player.sex if person.sex in (None, player.sex) else ""
        if player.fide_id:
            person.fide_ids.add(player.fide_id)
        return person

    @staticmethod
    def _narrow(people: list[Person], player: Player, team: str, event: str) -> list[Person]:
        """Those whom the marks fit. If they fit nobody, the row without marks takes the game."""
        marked = False
        for mark, fits in _MARKS.items():
            fitting = [
                person
                for person in people
                if getattr(person.entry, mark) and fits(person.entry, player, team, event)
            ]
            if fitting:
                people, marked = fitting, True
        if marked:
            return people
        return [p for p in people if not any(getattr(p.entry, mark) for mark in _MARKS)]
