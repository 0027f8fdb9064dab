"""Who is who. Each rule joins those whom the rules before it have not shown to be two.

1. A member number, and then a FIDE ID.
2. The very same name, which the keeper's aliases and merges may give.
3. The same name in other dress, and a name that a program has cut short.
4. A row's name, without its accents or in another order.

Anything less is only suggested: see `similar`.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import replace
from itertools import product
from typing import Generic, cast

from ratingpages.formats.model import Player
from ratingpages.people import keys
from ratingpages.people.evidence import Meeting, fitting, observe
from ratingpages.people.guises import guises
from ratingpages.people.names import in_any_order, orders, without_accents
from ratingpages.people.person import P, Person, may_be_one, numbers_of
from ratingpages.people.players_file import PlayersFile
from ratingpages.people.row import PlayerRow
from ratingpages.text.names import name_key

_CROWD = 200
"""No more namesakes are compared with each other, which keeps the work in step with the input."""


class Register(Generic[P]):
    def __init__(self, make: Callable[[PlayerRow], P], games: Sequence[Meeting]) -> None:
        self._make, self._games = make, games
        self._all: list[P] = []
        self._became: dict[P, P] = {}
        self._near: list[tuple[P, P]] = []

    @property
    def people(self) -> list[P]:
        return [person for person in self._all if person not in self._became]

    def identify(
        self,
        mentions: Sequence[Player],
        files: Sequence[PlayersFile],
        merges: Mapping[str, str],
        renumbered: Set[str],
    ) -> list[P]:
        """`merges` has the user's name for a `name_key`. Ids in `renumbered` files go unused."""
        rows = [self._of_row(file, row) for file in files for row in file.rows]
        self._all = [*rows, *guises(self._make, mentions, rows, merges, renumbered)]
        self._join_by_number()
        self._join_namesakes()
        self._join_by_dress()
        self._join_cut_names()
        self._link(keys.loose_sought, keys.loose_offered, self._games)
        for file in (file for file in files if file.members):
            self._look_up_members(file)
        self._note_candidates()
        for person in self.people:
            lasting = person.only_one.keys() & {"id", "fide_id", *files}
            person.only_one = {key: person.only_one[key] for key in lasting}
            person.choose_name()
        return self.people

    def join_by_name(self, people: Sequence[P]) -> list[P]:
        """Rules 2 and 3 alone, for people who have neither rows nor mentions."""
        self._all = list(people)
        self._link(keys.exact, keys.exact)
        self._join_by_dress()
        return self.people

    def _of_row(self, file: PlayersFile, row: PlayerRow) -> P:
        person = self._make(replace(row))
        person.rows[file], person.only_one = row, numbers_of(row) | {file: row}
        return person

    def _now(self, person: P) -> P:
        while person in self._became:
            person = self._became[person]
        return person

    def _join(self, first: P, second: P, *, regardless: bool = False) -> None:
        kept, other = sorted(map(self._now, (first, second)), key=lambda own: not own.mentions)
        if kept is not other and (regardless or may_be_one((kept, other))):
            self._became[other] = kept
            kept.entry = other.entry if other.rows and not kept.rows else kept.entry
            kept.mentions += other.mentions
            kept.names |= other.names
            kept.rows |= other.rows
            kept.is_twin |= other.is_twin
            kept.only_one = other.only_one | kept.only_one

    def _link(
        self,
        sought: keys.Keys,
        offered: keys.Keys,
        games: Sequence[Meeting] = (),
        among: Sequence[P] = (),
    ) -> list[P]:
        """Joins each to those who offer what they seek, unless `games` or anything else part them.

        Returns those whom several fit.
        """
        offers: dict[str, list[P]] = {}
        for person in among or self.people:
            for key in set(offered(person)):
                offers.setdefault(key, []).append(person)
        pairs: dict[tuple[P, P], None] = {}
        for person in self.people if offers else ():
            for key in sorted(sought(person)):
                pairs |= {
                    (person, o): None for o in offers.get(key, ())[:_CROWD] if o is not person
                }
        if games:
            observe({person for pair in pairs for person in pair}, games)
        near: dict[P, dict[P, None]] = {}
        for person, other in filter(may_be_one, pairs):
            near.setdefault(person, {})[other] = near.setdefault(other, {})[person] = None
        torn = {person: None for person, others in near.items() if not may_be_one(others)}
        chosen = {person: fitting(person, list(near[person])) for person in torn}
        for person, others in near.items():
            for other in others:
                if person not in torn and other not in torn:
                    self._join(person, other)
                elif other.rows:
                    self._near.append((person, other))
        for person, fit in sorted(chosen.items(), key=lambda choice: bool(choice[0].rows)):
            for other in fit:
                # A row chooses only among those who have no choice of their own.
                if not (person.rows and other in torn):
                    self._join(person, other)
        return [person for person, fit in chosen.items() if not fit]

    def _join_by_number(self) -> None:
        """A member number that two rows of a table share decides nothing."""
        rows = Counter((file, own.only_one.get("id")) for own in self._all for file in own.rows)
        shared = {number for (_, number), count in rows.items() if count > 1}
        owners: dict[object, P] = {}
        for person in self._all:
            if (number := person.only_one.get("id")) in shared:
                person.only_one.pop("id", None)
            elif number:
                self._join(owners.setdefault(number, person), person, regardless=True)
        self._link(keys.fide_ids, keys.fide_ids)

    def _join_namesakes(self) -> None:
        for person in self.people:
            for player in person.mentions if person.is_twin else ():
                if player.seat is not None:
                    person.only_one[player.file, player.event, name_key(player.name)] = player.seat
        # Mentions that could be any of several namesakes are taken for one further person.
        undecided: dict[str, P] = {}
        for person in self._link(keys.exact, keys.exact):
            if person not in self._became and not (person.number or person.is_twin):
                self._join(undecided.setdefault(name_key(person.name), person), person)

    def _join_by_dress(self) -> None:
        self._keep_orders_apart()
        self._link(keys.dress_sought, keys.dress_offered, self._games)

    def _keep_orders_apart(self) -> None:
        """Li Wang and Wang Li stay two, unless a row's comma shows which word is the surname."""
        listed = (name for own in self.people if own.entry.row for name in own.entry.spellings)
        settled = {in_any_order(name) for name in listed if orders(name)[1]}
        for person in self.people:
            for name in (*person.names, *([] if person.entry.row else [person.name])):
                straight, turned = orders(name)
                if turned or in_any_order(name) not in settled:
                    person.only_one.setdefault((in_any_order(name), bool(turned)), straight)

    def _join_cut_names(self) -> None:
        people = self.people
        cut = {own for own in people if not own.rows and all(p.may_be_cut for p in own.mentions)}
        lengths = {len(orders(name)[0]) for person in cut for name in person.names}

        def starts(person: Person) -> Iterable[str]:
            return (orders(name)[0] for name in person.names if person in cut)

        def longer(person: Person) -> Iterable[str]:
            whole = {key for name in keys.names(person) for key in orders(name)}
            return {key[:length] for key in whole for length in lengths if length < len(key)}

        if cut:
            # Exactly one full name must begin so, and one of each width at which names are cut.
            widths = {person: ("width", person in cut and len(person.name)) for person in people}
            for person in people:
                person.only_one[widths[person]] = person
            self._link(starts, longer, self._games)
            for person, width in product(self.people, set(widths.values())):
                person.only_one.pop(width, None)

    def _look_up_members(self, file: PlayersFile) -> None:
        """A list of strangers joins nobody, and a year of birth rules its rows out."""
        players, strangers = [person for person in self.people if person.mentions], []
        sought = {key for own in players for key in (*keys.loose_sought(own), *own.fide_ids)}
        for member in file.members:
            if member.fide_id in sought or not sought.isdisjoint(without_accents(member.name)):
                strangers.append(self._of_row(file, member.as_row()))
        for person in (*players, *strangers):
            years = (person.entry.birth_year, *(player.birth_year for player in person.mentions))
            if born := next(filter(None, years), None):
                person.only_one["born"] = born
        for person in players:
            person.only_one["self"] = person
        for step in keys.FOR_STRANGERS:
            if free := [row for row in strangers if row not in self._became]:
                self._link(*step, among=free)

    def _note_candidates(self) -> None:
        for first, second in self._near:
            person, other = self._now(first), self._now(second)
            for file, row in other.rows.items():
                if file not in person.rows and may_be_one((person, other)):
                    person.candidates[file] = [
                        *dict.fromkeys([*person.candidates.get(file, ()), row])
                    ]


def namesakes_across(groups: Sequence[Sequence[P]]) -> list[list[P]]:
    """Who is the same person by name in several groups, within each of which that is settled."""
    stand_ins = [
        Person(PlayerRow(own.name), names=dict(own.names), only_one=own.only_one | {at: own})
        for at, group in enumerate(groups)
        for own in group
    ]
    joined = Register(Person, ()).join_by_name(stand_ins)
    return [
        [cast(P, person.only_one[at]) for at in range(len(groups)) if at in person.only_one]
        for person in joined
    ]
