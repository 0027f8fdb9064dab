"""Decides which person a name in a result file means."""

from collections.abc import Iterable
from itertools import combinations

from ratingpages.formats.model import Player
from ratingpages.lists.model import Event, Findings, Person
from ratingpages.people.facts import RATING_FIELDS
from ratingpages.people.identity import Identity, fitting_rows, identify
from ratingpages.people.names import name_key
from ratingpages.people.row import PlayerRow
from ratingpages.text.messages import Problem, msg

_MOST_SPELLINGS = 12
"""An id with more names than this is a placeholder."""


def _plainest(name: str) -> tuple[bool, bool, str]:
    """Of spellings that count as one, the one to show. The order of the files has no say."""
    return name.isupper() or name.islower(), "," in name and ", " not in name, name[::-1].swapcase()


def not_told_apart(
    pairs: list[tuple[Person, Person]], events: Iterable[Event]
) -> list[tuple[Person, Person]]:
    """Without those who have met or who each have a row in players.csv: they are two people."""
    pairs = [(a, b) for a, b in pairs if not (a.entry.row and b.entry.row)]
    if not pairs:
        return []
    met = {(game.white, game.black) for event in events for game in event.games}
    return [pair for pair in pairs if pair not in met and pair[::-1] not in met]


class Register:
    """A list's people, by the rule in `people.identity`."""

    def __init__(self, entries: list[PlayerRow], found: Findings) -> None:
        self._found = found
        self._by_spelling: dict[str, list[Person]] = {}
        self._reported: set[tuple[str, str, str, str]] = set()
        self._used: set[str] = set()
        self.people: list[Person] = []
        for entry in entries:
            self._add(entry)
        # A file may name a namesake as the list shows them, with the label in brackets.
        for person in self.people:
            if person.entry.label:
                self._by_spelling.setdefault(name_key(person.full_name), [person])

    def _add(self, entry: PlayerRow) -> list[Person]:
        person = Person(entry, hidden=bool(entry.hidden), sex=entry.sex)
        self.people.append(person)
        for key in {name_key(spelling) for spelling in entry.spellings}:
            self._by_spelling.setdefault(key, []).append(person)
        return [person]

    def has_namesakes(self, player: Player) -> bool:
        return len(self._by_spelling.get(name_key(player.name), ())) > 1

    def find(self, player: Player, team: str, event: str, file: str, row: int | None) -> Person:
        people = self._by_spelling.get(name_key(player.name)) or self._add(PlayerRow(player.name))
        fitting = people
        if len(people) > 1:
            entries = fitting_rows([person.entry for person in people], player, team, event)
            fitting = [person for person in people if person.entry in entries]
        if len(fitting) != 1 and (file, player.name, team, event) not in self._reported:
            self._reported.add((file, player.name, team, event))
            rows = [person.entry.row for person in people]
            facts = {"name": player.name, "team": team or "–", "event": event, "rows": rows}
            self._found.error("which_namesake", file, row, **facts)
        person = (fitting or people)[0]
        person.named = True
        self._used.add(name_key(player.name))
        if person.entry.row is None and player.name != person.name:
            person.entry.name = min(person.name, player.name, key=_plainest)
        if player.sex and not person.entry.sex:
            # Files that disagree leave it open, whichever comes first.
            person.sex = player.sex if person.sex in (None, player.sex) else ""
        if player.fide_id:
            person.fide_ids.add(player.fide_id)
        for name in player.other_names:  # `merge_by_id` joins them, as if from another file.
            others = self._by_spelling.get(name_key(name)) or self._add(PlayerRow(name))
            self._used.add(name_key(name))
            if len(others) == 1:
                others[0].fide_ids.add(player.fide_id)
        return person

    def warn_of_unused_rows(self, file: str, found: Findings) -> None:
        """A name or an alias that no result file has is probably misspelt."""
        for person in self.people:
            row = person.entry
            if row.row and not person.named and not row.rating_as(*RATING_FIELDS):
                found.warn("absent", file, row.row, name=row.name)
                continue
            for alias in row.aliases:
                # An alias with a Chinese comma stands both whole and in parts.
                wholes = [other for other in row.aliases if "，" in other and alias in other]
                if "，" not in alias and self._used.isdisjoint(map(name_key, (alias, *wholes))):
                    found.warn("unused_alias", file, row.row, name=row.name, alias=alias)

    def merge_by_id(self, events: Iterable[Event], folder: str) -> dict[Person, Person]:
        """Joins the spellings that have one FIDE id. Returns whom each of the others became."""

        def mention(person: Person) -> Identity:
            ids = person.all_fide_ids
            return Identity(min(ids) if len(ids) == 1 else "", name_key(person.full_name))

        groups: dict[Identity, list[Person]] = {}
        for person, who in zip(self.people, identify([*map(mention, self.people)])[0], strict=True):
            groups.setdefault(who, []).append(person)
        shared = [group for group in groups.values() if 1 < len(group) <= _MOST_SPELLINGS]
        pairs = [pair for group in shared for pair in combinations(group, 2)]
        joinable = set(not_told_apart(pairs, events))
        merged = {}
        for group in filter(lambda group: joinable.issuperset(combinations(group, 2)), shared):
            # A row's name stays, or else one that a file goes by, with accents if there is one.
            kept, *others = sorted(
                group,
                key=lambda p: (not p.entry.row, not p.named, p.name.isascii(), _plainest(p.name)),
            )
            for other in others:
                merged[other] = kept
                kept.entry.aliases += (other.name,)
                if other.named:  # A second spelling within one file was reported by its reader.
                    joined = msg("formats.warning.one_id", name=other.name, other=kept.name)
                    self._found.warnings.append(Problem(joined, file=folder))
                kept.named, kept.sex = kept.named or other.named, kept.sex or other.sex
        self.people = [person for person in self.people if person not in merged]
        return merged
