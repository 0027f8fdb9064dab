"""Which of an event's players are on the list. A name that is only alike is never taken."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ratingpages.intake.tournament import Joined, Read
from ratingpages.lists.shown.addresses import digest
from ratingpages.people.names import orders
from ratingpages.people.person import Person
from ratingpages.people.players_file import PlayersFile
from ratingpages.people.row import PlayerRow
from ratingpages.people.similar import likely_duplicates
from ratingpages.sending.state import Listed
from ratingpages.text.names import name_key

SOMEONE_ELSE = "-"
"""The choice that turns every suggestion down."""
_SHORTEST_WITH_A_TYPO = 3
"""An organiser turns an offer down with one tap, so even short names get one."""


class Match(NamedTuple):
    key: str
    """The name in the input, with a number if two players there have it."""
    listed: Listed | None = None
    chosen: bool = False
    candidates: Sequence[Listed] = ()
    must_choose: bool = False
    """The list has this very name more than once, or the input has."""
    is_namesake: bool = False
    """The list has someone else of this name, whom the clean file must not seem to mean."""
    spellings: Sequence[str] = ()
    """Those of the input that were taken for this one player."""

    @property
    def name(self) -> str:
        """For the clean file."""
        if self.listed:
            return self.listed.full_name
        return f"{self.key} (?)" if self.is_namesake else self.key


def alias_keys(name: str) -> list[str]:
    """The same for a name in other dress, and no way back to the name."""
    return [digest(key) for key in orders(name) if key]


def listed_rows(listed: Sequence[Listed], read: Read = ()) -> PlayersFile:
    """The list's players as a table. Of their aliases it has those that are in `read`."""
    spelt: dict[str, list[str]] = {}
    for name in {player.name for _, tournament in read for player in tournament.players}:
        for key in alias_keys(name):
            spelt.setdefault(key, []).append(name)
    rows = [
        PlayerRow(
            own.name,
            row if own.has_row else None,
            aliases=tuple(sorted(name for key in own.aliases for name in spelt.get(key, ()))),
            label=own.full_name.removeprefix(own.name).strip()[1:-1],
        )
        for row, own in enumerate(listed, 1)
    ]
    return PlayersFile("", rows)


def match_names(
    joined: Joined, listed: Sequence[Listed], choices: Mapping[str, str]
) -> list[Match]:
    """`joined` has the `listed_rows`. `choices` has, by key, a full name or SOMEONE_ELSE."""
    (table,), players = joined.tables, joined.tournament.players
    by_full_name = {own.full_name: own for own in listed}
    on_list, in_event = (Counter(name_key(own.name) for own in each) for each in (listed, players))
    alike: dict[Person, list[PlayerRow]] = {}
    if any(table not in person.rows for person in joined.people):
        for pair in likely_duplicates(
            joined.intake.people, joined.intake.games, shortest=_SHORTEST_WITH_A_TYPO
        ):
            for new, old in (pair, pair[::-1]):
                alike.setdefault(new, []).extend(old.rows.values())

    def match(person: Person, name: str, number: int) -> Match:
        key = name if in_event[name_key(name)] == 1 else f"{name} ({number})"
        if own := by_full_name.get(choices.get(key, "")):
            return Match(key, own, chosen=True, is_namesake=on_list[name_key(own.name)] > 1)
        row = person.rows.get(table)
        # A namesake without a label may be hidden, so a label has to be asked for.
        if row and key == name:
            is_labelled = row.label and name_key(row.full_name) in map(name_key, person.names)
            if is_labelled or (not row.label and on_list[name_key(row.name)] == 1):
                return Match(key, by_full_name[row.full_name])
        names = {name_key(own.name) for own in ([row] if row else person.candidates.get(table, []))}
        same = [own for own in table.rows if name_key(own.name) in names] if names else []
        if choices.get(key) == SOMEONE_ELSE:
            return Match(key, chosen=True, is_namesake=bool(same) and key == name)
        offered = [by_full_name[own.full_name] for own in same or alike.get(person, [])]
        return Match(key, candidates=offered, must_choose=bool(same))

    return [
        match(person, player.name, number)._replace(spellings=person.distinct_names)
        for number, (person, player) in enumerate(zip(joined.people, players, strict=True), 1)
    ]
