"""Players and games from files that go game by game and name both players each time."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from ratingpages.formats.cells import clocks
from ratingpages.formats.cells.days import settle_dates
from ratingpages.formats.cells.plain import whole
from ratingpages.formats.cells.player_cells import read_player
from ratingpages.formats.cells.results import Result
from ratingpages.formats.model import Game, Player, Scale, Tournament
from ratingpages.formats.notes import Notes
from ratingpages.rules.games import Kind
from ratingpages.rules.records import maker
from ratingpages.text.names import name_key


class Pairing(NamedTuple):
    """A game before its date is settled."""

    white: int
    """What `Roster.mention` returned."""
    black: int | None
    result: Result
    round: int | None
    date: str
    event: str
    clock: clocks.Clock
    row: int
    time: int | None
    colours_known: bool = True
    board: str = ""


_game = maker(Game)


@lru_cache(maxsize=1024)
def _board_number(text: str) -> int | None:
    """In 5.2, the match comes first and then the board."""
    return whole(re.sub(r"^[0-9]+[./-](?=[1-9])", "", text)) or None


class Roster:
    """Collects each different way in which a player is named. It does not decide who is who."""

    def __init__(self, notes: Notes) -> None:
        self.notes = notes
        self.pairings: list[Pairing] = []
        self.mentions: list[Player] = []
        self._seen: dict[tuple[object, ...], int] = {}
        self._ids: set[str] = set()
        self._names_without_id: set[str] = set()

    def mention(
        self, columns: tuple[str, ...], cells: tuple[str, ...], event: str, row: int
    ) -> int:
        """`cells` has a text for each of the `columns`. Any after those do not count."""
        found = self._seen.get((columns, event, cells))
        if found is None:
            found = self._seen[columns, event, cells] = len(self.mentions)
            player = read_player(dict(zip(columns, cells, strict=False)), row, self.notes)
            player.event = event
            self.mentions.append(player)
            if self.notes.max_players is not None:
                known = self._ids if player.fide_id else self._names_without_id
                known.add(player.fide_id or name_key(player.name))
                self.notes.check_players(len(known))  # The exact count comes with the intake.
        return found

    def fill(self, tournament: Tournament, dates: dict[str, int | None]) -> Tournament:
        """Give `tournament` the players, games and days. `dates` are the event's own."""
        self._seat()
        tournament.players = self.mentions
        for pairing in self.pairings:
            dates.setdefault(pairing.date, pairing.row)
        days = settle_dates(dates, self.notes)
        for pairing in self.pairings:
            white, black, result, round_, date, event, clock, row, time, colours, board = pairing
            control = clock.control or clocks.from_event(event)
            game = (
                white, black, result.white, result.black, result.kind,
                round_, days.get(date), event, colours, row, control, clock.minutes, time,
                _board_number(board) if board else None,
            )  # fmt: skip
            tournament.games.append(_game(game))
        kinds = {(game.control, game.kind) for game in tournament.games}
        controls = {control for control, kind in kinds if kind is Kind.PLAYED}
        tournament.time_control = controls.pop() if len(controls) == 1 else None
        tournament.first_day = min(days.values(), default=None)
        tournament.last_day = max(days.values(), default=None)
        events = {pairing.event for pairing in self.pairings} - {""}
        if len(events) == 1:
            tournament.name = min(events)
        wins = Counter([pairing.result.win for pairing in self.pairings])
        if wins[0] + wins[2] + wins[3] > wins[1]:
            tournament.scale = Scale(3 if wins[3] > wins[2] else 2, 1, 0)
        return tournament

    def _seat(self) -> None:
        """Note what the file tells its players apart by: start numbers, or else teams and marks."""
        owners: dict[tuple[str, int], str] = {}
        shared: set[tuple[str, int]] = set()
        for player in (player for player in self.mentions if player.number):
            number, name = (player.event, player.number or 0), name_key(player.name)
            if owners.setdefault(number, name) != name:
                if not shared:
                    self.notes.warn("one_number", player.row, number=player.number)
                shared.add(number)
        doubled = self._in_two_places()
        for player in self.mentions:
            # A number that two names share is a place or a slip, and tells nobody apart.
            if player.number and (player.event, player.number) not in shared:
                player.seat = player.number
            elif doubled and name_key(player.name) in doubled:
                player.seat = player.team, player.marked

    def _in_two_places(self) -> set[str]:
        """The names that meet themselves, or play two others in one round under different marks."""
        names, doubled = [name_key(player.name) for player in self.mentions], set()
        met: dict[tuple[object, ...], tuple[str, str]] = {}
        has_marks = any(player.marked for player in self.mentions)
        for game in self.pairings:
            if game.black is None:
                continue
            if names[game.white] == names[game.black]:
                doubled.add(names[game.white])
            if not has_marks:
                continue
            for side, other in ((game.white, game.black), (game.black, game.white)):
                if game.round and (marked := self.mentions[side].marked):
                    when = game.event, game.date, game.round, names[side]
                    first_mark, opponent = met.setdefault(when, (marked, names[other]))
                    if first_mark != marked and opponent != names[other]:
                        doubled.add(names[side])
        return doubled
