"""Who is who. Each rule joins those whom the rules before it have not shown to be two.

1. A member number, and then a FIDE ID.
2. The very same name, which the keeper's aliases and merges may give.
3. The same name in other dress, and a name that a program has cut short.
4. A row's name, without its accents or in another order.

Anything less is only suggested: see `similar`.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Generic

from ratingpages.formats.cells.player_cells import member_number
from ratingpages.formats.model import Player
from ratingpages.people import keys
from ratingpages.people.evidence import Meeting, fitting, observe
from ratingpages.people.names import in_any_order, orders, plainest, without_accents
from ratingpages.people.person import P, Person, may_be_one
from ratingpages.people.players_file import PlayersFile
from ratingpages.people.row import PlayerRow
from ratingpages.text.names import name_key

_CROWD = 200
"""No more namesakes are compared with each other, which keeps the work in step with the input."""


def _numbers(of: Player | PlayerRow, ignore_id: bool = False) -> dict[object, object]:
    numbers = {"id": not ignore_id and of.id and member_number(of.id), "fide_id": of.fide_id}
    return {kind: number for kind, number in numbers.items() if number}


def _told_apart(mentions: Sequence[Player]) -> tuple[set[tuple[str, str, str]], set[str]]:
    """The names that one file has for two players, each with its file and event.

    Apart from those come the names whose marks tell, as in Müller (1975) and Müller (2005).
    """
    firsts: dict[tuple[str, str, str], Player] = {}
    twins, telling = set(), set()
    for player in (player for player in mentions if player.seat is not None):
        place = player.file, player.event, name_key(player.name)
        first = firsts.setdefault(place, player)
        if first.seat != player.seat and first.marked != player.marked:
            telling.add(place[2])
        elif first.seat != player.seat:
            twins.add(place)
    return twins, telling


class Register(Generic[P]):
    """`merges` has the name that the user gives for a spelling's `name_key`.

    The member numbers of the files in `renumbered` are not used.
    """

    def __init__(
        self,
        make: Callable[[PlayerRow], P],
        mentions: Sequence[Player],
        games: Sequence[Meeting],
        files: Sequence[PlayersFile],
        merges: Mapping[str, str],
        renumbered: Iterable[str] = (),
    ) -> None:
        self._make, self._games, self._renumbered = make, games, set(renumbered)
        self._became: dict[P, P] = {}
        self._observed: set[P] = set()
        self._near: list[tuple[P, P]] = []
        self._all = [self._of_row(file, row) for file in files for row in file.rows]
        self._add_mentions(mentions, merges)
        self._join_by_number()
        self._join_namesakes()
        self._keep_orders_apart()
        self._link(keys.dress_sought, keys.dress_offered, by_games=True)
        self._join_cut_names()
        self._link(keys.loose_sought, keys.loose_offered, by_games=True)
        for person in self.people:
            self._name(person)
        for file in files:
            self._look_up_members(file)
        self._note_candidates()
        for person in self.people:
            lasting = ("id", "fide_id", *files)
            person.only_one = {
                key: person.only_one[key] for key in lasting if key in person.only_one
            }

    @property
    def people(self) -> list[P]:
        return [person for person in self._all if person not in self._became]

    def _of_row(self, file: PlayersFile, row: PlayerRow) -> P:
        person = self._make(replace(row))
        person.rows[file], person.only_one = row, _numbers(row) | {file: row}
        return person

    def _add_mentions(self, mentions: Sequence[Player], merges: Mapping[str, str]) -> None:
        """At first, one person for each name and number. A namesake's mentions are kept finer."""
        twins, telling = _told_apart(mentions)
        numbers = {
            player: _numbers(player, player.file in self._renumbered)
            for player in mentions
            if player.id or player.fide_id
        }
        named = [(key, person.only_one) for person in self._all for key in keys.exact(person)]
        known = {key for key, _ in named} | merges.keys()
        named += [(name_key(player.name), own) for player, own in numbers.items()]
        values: dict[tuple[str, object], object] = {}
        namesakes = {
            key
            for key, own in named
            for kind, value in own.items()
            if values.setdefault((key, kind), value) != value
        }
        namesakes |= {key for *_, key in twins}

        people: dict[object, P] = {}
        for player in mentions:
            name, key, own = player.name, name_key(player.name), numbers.get(player, {})
            is_twin = bool(twins) and (player.file, player.event, key) in twins
            if player.marked and (key in telling or name_key(player.marked) in known):
                name = player.marked
            name = merges.get(name_key(name), name)
            guise: tuple[object, ...] = (name_key(name), *own.items())
            if is_twin:
                guise += (player.file, player.event, player.seat)
            elif not own and guise[0] in namesakes:
                guise += (player.event, player.birth_year, player.team, player.number)
            if not (person := people.get(guise)):
                person = people[guise] = self._make(PlayerRow(name))
                person.only_one, person.is_twin = dict(own), is_twin
            person.mentions.append(player)
            person.names[name] = None
        self._all += sorted(people.values(), key=lambda person: not person.only_one)

    def _now(self, person: P) -> P:
        while person in self._became:
            person = self._became[person]
        return person

    def _join(self, first: P, second: P, *, regardless: bool = False) -> None:
        kept, other = sorted(
            (self._now(first), self._now(second)), key=lambda own: not own.mentions
        )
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
        *,
        by_games: bool = False,
        among: Sequence[P] = (),
    ) -> list[P]:
        """Joins each to those who offer what they seek. Returns those whom several fit."""
        people, offers = self.people, dict[str, list[P]]()
        for person in among or people:
            for key in offered(person):
                offers.setdefault(key, []).append(person)
        pairs = [
            (person, other)
            for person in people
            if offers
            for key in sorted(sought(person))
            for other in offers.get(key, ())[:_CROWD]
            if other is not person
        ]
        if by_games:
            unseen = {person for pair in pairs for person in pair} - self._observed
            observe(unseen, self._games)
            self._observed |= unseen
        near: dict[P, dict[P, None]] = {}
        for person, other in filter(may_be_one, dict.fromkeys(pairs)):
            near.setdefault(person, {})[other] = near.setdefault(other, {})[person] = None
        torn = {person: None for person, others in near.items() if not may_be_one(others)}
        chosen = {
            person: fitting(person, list(near[person]))
            for person in sorted(torn, key=lambda own: bool(own.rows))
        }
        for person, others in near.items():
            for other in others:
                if person not in torn and other not in torn:
                    self._join(person, other)
                elif other.rows:
                    self._near.append((person, other))
        for person, fit in chosen.items():
            for other in fit:
                # A row chooses only among those who have no choice of their own.
                if not (person.rows and other in torn):
                    self._join(person, other)
        return [person for person, fit in chosen.items() if not fit]

    def _join_by_number(self) -> None:
        """A member number that two rows of a table share decides nothing."""
        rows = Counter(
            (file, person.only_one.get("id")) for person in self._all for file in person.rows
        )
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

    def _keep_orders_apart(self) -> None:
        """Li Wang and Wang Li stay two, unless a row's comma shows which word is the surname."""
        settled = {
            in_any_order(name)
            for person in self._all
            for row in person.rows.values()
            if row.row
            for name in row.spellings
            if orders(name)[1]
        }
        for person in self.people:
            for name in (*person.names, *([] if person.entry.row else [person.name])):
                straight, turned = orders(name)
                if turned or in_any_order(name) not in settled:
                    person.only_one.setdefault((in_any_order(name), bool(turned)), straight)

    def _join_cut_names(self) -> None:
        people = self.people
        cut = {own for own in people if not own.rows and all(p.may_be_cut for p in own.mentions)}
        starts: dict[Person, list[str]] = {
            person: [orders(name)[0] for name in person.names] for person in cut
        }
        lengths = {len(start) for own in starts.values() for start in own}

        def longer(person: Person) -> Iterable[str]:
            whole = {key for name in keys.names(person) for key in orders(name)}
            return {key[:length] for key in whole for length in lengths if length < len(key)}

        if cut:
            # Exactly one full name must begin so, and one of each width at which names are cut.
            widths = {person: ("width", person in cut and len(person.name)) for person in people}
            for person in people:
                person.only_one[widths[person]] = person
            self._link(lambda person: starts.get(person, ()), longer, by_games=True)
            for person, width in product(self.people, set(widths.values())):
                person.only_one.pop(width, None)

    def _name(self, person: P) -> None:
        """A name that was cut short is shown only for want of another."""
        cut = {player.name for player in person.mentions if player.may_be_cut}
        person.names = dict.fromkeys(
            sorted(person.names, key=lambda name: (name in cut and 1 / len(name), plainest(name)))
        )
        if not person.rows or not person.name:
            person.entry.name = next(iter(person.names), person.name)

    def _look_up_members(self, file: PlayersFile) -> None:
        """A list of strangers joins nobody, and a year of birth rules its rows out."""
        players = [person for person in self.people if person.mentions and file.members]
        ids = {fide_id for person in players for fide_id in person.fide_ids}
        sought_keys = {key for person in players for key in keys.loose_sought(person)}
        members = [
            m
            for m in file.members
            if m.fide_id in ids or not sought_keys.isdisjoint(without_accents(m.name))
        ]
        strangers = [self._of_row(file, member.as_row()) for member in members]
        for person in (*players, *strangers):
            years = (person.entry.birth_year, *(player.birth_year for player in person.mentions))
            if born := next(filter(None, years), None):
                person.only_one["born"] = born
        for person in players:
            person.only_one["self"] = person
        for sought, offered in (
            (keys.fide_ids, keys.fide_ids),
            (keys.same_order, keys.same_order),
            (keys.loose_sought, keys.loose_offered),
        ):
            if free := [row for row in strangers if row not in self._became]:
                self._link(sought, offered, among=free)

    def _note_candidates(self) -> None:
        for first, second in self._near:
            person, other = self._now(first), self._now(second)
            for file, row in other.rows.items():
                if file not in person.rows and may_be_one((person, other)):
                    rows = person.candidates.setdefault(file, [])
                    rows += [row] * (row not in rows)
