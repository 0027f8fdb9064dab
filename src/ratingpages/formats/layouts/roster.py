"""Players and games from files that go game by game and name both players each time."""

from collections import Counter, defaultdict
from dataclasses import fields
from operator import attrgetter
from typing import NamedTuple

from ratingpages.formats.cells import clocks
from ratingpages.formats.cells.days import settle_dates
from ratingpages.formats.cells.player_cells import read_player
from ratingpages.formats.cells.results import Result
from ratingpages.formats.model import Game, Player, Scale, Tournament
from ratingpages.formats.notes import Notes
from ratingpages.people.identity import Identity, identify
from ratingpages.people.names import name_key
from ratingpages.rules.games import Kind
from ratingpages.text.typed import clean

_DETAILS = [field.name for field in fields(Player)]


class Pairing(NamedTuple):
    """A game before its date is settled and its players are told apart."""

    white: int
    """What `Roster.mention` returned."""
    black: int | None
    result: Result
    round: int | None
    date: str
    event: str
    colours_known: bool
    clock: clocks.Clock
    row: int


class Roster:
    """Collects each different way in which a player is mentioned, then decides who is who.

    Namesakes are told apart by FIDE ids, by an event's start numbers, or by their teams if they
    meet.
    """

    def __init__(self, notes: Notes) -> None:
        self.notes = notes
        self.pairings: list[Pairing] = []
        self.mentions: list[Player] = []
        self._events: list[str] = []
        self._seen: dict[tuple[object, ...], int] = {}
        self._ids: set[str] = set()
        self._names_without_id: set[str] = set()

    def mention(
        self, columns: tuple[str, ...], cells: tuple[str, ...], event: str, row: int
    ) -> int:
        """`cells` has a text for each of the `columns`. Any after those do not count."""
        key = (columns, event if "number" in columns else "", cells)
        found = self._seen.get(key)
        if found is None:
            found = self._seen[key] = len(self.mentions)
            player = read_player(dict(zip(columns, cells, strict=False)), row, self.notes)
            self.mentions.append(player)
            self._events.append(event)
            known = self._ids if player.fide_id else self._names_without_id
            known.add(player.fide_id or name_key(player.name))
            self.notes.check_players(len(known))  # at least so many: the exact count comes later
        return found

    def fill(self, tournament: Tournament, dates: dict[str, int | None]) -> Tournament:
        """Give `tournament` the players, games and days. `dates` are the event's own."""
        notes, mentions = self.notes, self.mentions
        people = self._identify(tournament.players)
        for pairing in self.pairings:
            dates.setdefault(pairing.date, pairing.row)
        days = settle_dates(dates, notes)
        nobody = Player("")
        controls = set()
        for white, black, result, round_, date, event, colours, clock, row in self.pairings:
            control = clock.control or clocks.from_event(event)
            rapid = control in ("rapid", "blitz")
            if result.kind is Kind.PLAYED:
                controls.add(control)
            first, second = mentions[white], nobody if black is None else mentions[black]
            opponent = None if black is None else people[black]
            if people[white] == opponent:
                notes.error("game.self", row, name=first.name)
            game = Game(
                people[white], opponent, result.white, result.black, result.kind,
                round_, days.get(date), event, colours, rapid,
                first.team, second.team, first.rating, second.rating, row, control, clock.minutes,
            )  # fmt: skip
            tournament.games.append(game)
        tournament.time_control = controls.pop() if len(controls) == 1 else None
        tournament.first_day = min(days.values(), default=None)
        tournament.last_day = max(days.values(), default=None)
        events = {pairing.event for pairing in self.pairings} - {""}
        if len(events) == 1:
            tournament.name = min(events)
        wins = Counter(pairing.result.win for pairing in self.pairings)
        if wins[0] + wins[2] + wins[3] > wins[1]:
            tournament.scale = Scale(3 if wins[3] > wins[2] else 2, 1, 0)
        return tournament

    def _identify(self, players: list[Player]) -> list[int]:
        """Append the players, and return the index of each mention's."""
        mentions = self.mentions
        names = [name_key(mention.name) for mention in mentions]
        by_number = self._namesakes_by_number(names)
        by_team = {
            names[white]
            for white, black in map(attrgetter("white", "black"), self.pairings)
            if black is not None and names[white] == names[black]
        }

        def identity(name: str, mention: Player) -> Identity:
            if name in by_number:
                return Identity(mention.fide_id, name, f"number {mention.number}")
            return Identity(
                mention.fide_id, name, f"team {mention.team}" if name in by_team else ""
            )

        identities, doubtful = identify(list(map(identity, names, mentions)))
        details = [detail for detail in _DETAILS if any(map(attrgetter(detail), mentions))]
        indices: dict[Identity, int] = {}
        others: dict[int, dict[str, None]] = {}
        people, listed = [], set()
        for name, mention, who in zip(names, mentions, identities, strict=True):
            if who in doubtful:
                self.notes.warn("which_namesake", mention.row, name=mention.name)
            index = indices.setdefault(who, len(players))
            if index == len(players):
                players.append(Player(mention.name))
                if who.distinction and name in listed:
                    self.notes.warn("namesakes", mention.row, name=mention.name)
                listed.add(name)
            elif mention.fide_id and name_key(players[index].name) != name:
                self.notes.warn("one_id", mention.row, name=mention.name, other=players[index].name)
                others.setdefault(index, {})[mention.name] = None
            elif clean(players[index].name) == mention.name:
                players[index].name = mention.name
            for detail in details:
                if not getattr(players[index], detail) and getattr(mention, detail):
                    setattr(players[index], detail, getattr(mention, detail))
            people.append(index)
        for index, spellings in others.items():
            players[index].other_names = tuple(spellings)
        self.notes.check_players(len(players))
        return people

    def _namesakes_by_number(self, names: list[str]) -> set[str]:
        """The names that have two start numbers in one event."""
        owners: dict[tuple[str, int], str] = {}
        numbers: dict[tuple[str, str], set[int]] = defaultdict(set)
        shared: set[tuple[str, int]] = set()
        for name, mention, event in zip(names, self.mentions, self._events, strict=True):
            if mention.number:
                numbers[event, name].add(mention.number)
                if owners.setdefault((event, mention.number), name) != name:
                    if not shared:
                        self.notes.warn("one_number", mention.row, number=mention.number)
                    shared.add((event, mention.number))
        # A number that two names share is a place or a slip, and tells nobody apart.
        return {
            name
            for (event, name), own in numbers.items()
            if sum((event, number) not in shared for number in own) > 1
        }
