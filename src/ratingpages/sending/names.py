"""Which of an event's players are on the list. A name that is only alike is never taken."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ratingpages.forecast.state import Listed, alias_keys
from ratingpages.formats.model import Tournament
from ratingpages.intake.tournament import Joined
from ratingpages.people.person import Person
from ratingpages.people.players_file import PlayersFile
from ratingpages.people.row import PlayerRow
from ratingpages.people.similar import likely_duplicates
from ratingpages.text.names import name_key

SOMEONE_ELSE = "-"
"""The choice that turns every suggestion down."""
_SHORTEST_WITH_A_TYPO = 3
"""An organiser turns an offer down with one tap, so even short names get one."""


class Match(NamedTuple):
    key: str
    """The name in the input, with a number if two players there have it."""
    listed: str = ""
    """The full name on the list."""
    chosen: bool = False
    candidates: Sequence[str] = ()
    must_choose: bool = False
    """The list has this very name more than once, or the input has."""
    is_namesake: bool = False
    """The list has someone else of this name, whom the clean file must not seem to mean."""
    spellings: Sequence[str] = ()
    """Those of the input that were taken for this one player."""

    @property
    def name(self) -> str:
        """For the clean file."""
        return self.listed or (f"{self.key} (?)" if self.is_namesake else self.key)


def listed_rows(listed: Sequence[Listed], read: Sequence[Tournament]) -> PlayersFile:
    """The list's players as a table. Of their aliases it has those that are in `read`."""
    spelt: dict[str, list[str]] = {}
    for name in sorted({player.name for tournament in read for player in tournament.players}):
        for key in alias_keys(name):
            spelt.setdefault(key, []).append(name)
    rows = []
    for player in listed:
        aliases = tuple(name for key in player.aliases for name in spelt.get(key, ()))
        rows.append(PlayerRow(player.plain_name, player.row, {}, aliases, player.label))
    return PlayersFile("", rows)


def match_names(joined: Joined, choices: Mapping[str, str]) -> list[Match]:
    """`joined` has the `listed_rows`. `choices` has, by key, a full name or SOMEONE_ELSE."""
    tournament, people, intake, (table,), _ = joined
    full_names = {row.full_name: row for row in table.rows}
    namesakes: dict[str, list[PlayerRow]] = {}
    for row in table.rows:
        namesakes.setdefault(name_key(row.name), []).append(row)
    alike: dict[Person, list[PlayerRow]] = {}
    if not all(person.rows for person in people):
        for pair in likely_duplicates(intake.people, intake.games, None, _SHORTEST_WITH_A_TYPO):
            for new, old in (pair, pair[::-1]):
                alike.setdefault(new, []).extend(old.rows.values())
    in_event = Counter(name_key(player.name) for player in tournament.players)

    def match(person: Person, name: str, number: int) -> Match:
        key = name if in_event[name_key(name)] == 1 else f"{name} ({number})"
        if row := full_names.get(choices.get(key, "")):
            is_namesake = len(namesakes[name_key(row.name)]) > 1
            return Match(key, row.full_name, True, is_namesake=is_namesake)
        rows = [*person.rows.values(), *person.candidates.get(table, [])]
        same = list({row: None for own in rows for row in namesakes[name_key(own.name)]})
        if person.rows and key == name:
            # A namesake without a label may be hidden, so a label has to be asked for.
            is_labelled = name_key(person.full_name) in map(name_key, person.names)
            if is_labelled if person.entry.label else len(same) == 1:
                return Match(key, person.full_name)
        if choices.get(key) == SOMEONE_ELSE:
            return Match(key, chosen=True, is_namesake=bool(same) and key == name)
        offered = [row.full_name for row in same or alike.get(person, [])]
        return Match(key, candidates=offered, must_choose=bool(same))

    return [
        match(person, player.name, number)._replace(spellings=person.distinct_names)
        for number, (person, player) in enumerate(zip(people, tournament.players, strict=True), 1)
    ]
