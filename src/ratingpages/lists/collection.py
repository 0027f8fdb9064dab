"""Gathers the games of all files into events, in order of play."""

from ratingpages.formats.account import count_games
from ratingpages.formats.model import Player
from ratingpages.formats.order import first_days, play_order
from ratingpages.lists.duplicates import without_duplicates
from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.identity import Register
from ratingpages.lists.model import Event, Findings, Game, Person, Sheet
from ratingpages.lists.sources import Results
from ratingpages.people.names import name_key
from ratingpages.rules.games import Kind


class Collection:
    def __init__(self, settings: ListSettings, register: Register, found: Findings) -> None:
        self._settings, self._register, self._found = settings, register, found
        # One for each name, until `finish` splits those that recur.
        self._named: dict[str, Event] = {}
        self.sheets: list[Sheet] = []

    def add(self, file: str, results: Results) -> None:
        tournament, register = results.tournament, self._register
        players, sheet = tournament.players, Sheet(file, tournament, count_games(tournament))
        self.sheets.append(sheet)
        if self._settings.skip_rapid and tournament.time_control in ("rapid", "blitz"):
            sheet.passed_over["rapid"], tournament.games = sheet.count.rated, []
            return
        has_namesakes = [register.has_namesakes(player) for player in players]
        seats: dict[tuple[Person, str, str], Player] = {}
        twice = _repeated_names(players)

        def person(index: int, team: str, event: str, row: int | None) -> Person:
            player = players[index]
            if index not in sheet.people or has_namesakes[index]:
                sheet.people[index] = register.find(player, team or player.team, event, file, row)
            found = sheet.people[index]
            if index in twice:
                other = seats.setdefault((found, name_key(player.name), event), player)
                if other is not player:
                    twice.remove(index)
                    self._found.error("two_namesakes", file, row, name=player.name)
            return found

        # Where the games name a player's teams, the first of them is no team for the other games.
        teams = [player.team for player in players]
        for game in tournament.games:
            if game.white_team:
                teams[game.white] = ""
            if game.black_team and game.black is not None:
                teams[game.black] = ""

        late = 0
        for game, name, day, round_ in zip(tournament.games, *results[1:], strict=True):
            if game.rapid and self._settings.skip_rapid:
                sheet.passed_over["rapid"] += game.kind is Kind.PLAYED
                continue
            late += day > self._settings.as_of and game.kind is Kind.PLAYED
            white_team = game.white_team or teams[game.white]
            white = person(game.white, white_team, name, game.row)
            black, black_team = None, ""
            if game.black is not None:
                black_team = game.black_team or teams[game.black]
                black = person(game.black, black_team, name, game.row)
                if black is white:
                    self._found.error("self", file, game.row, name=white.name)
            event = self._named.get(name_key(name))
            if not event:
                event = self._named[name_key(name)] = Event(name, day, day)
            event.name = min(event.name, name)
            event.games.append(
                Game(
                    *(white, black, game.white_score, game.black_score, game.kind, day, round_),
                    *(game.colours_known, white_team, black_team, sheet, game.row, event),
                    *(game.white_rating, game.black_rating),
                )
            )
        if late:
            self._found.warn("late", file, count=late, day=self._settings.as_of)
        sheet.results = sum(game.kind is not Kind.OPEN for game in tournament.games)
        sheet.dates_games = len(set(results.days)) > 1
        tournament.games = []

    def finish(self, folder: str) -> tuple[list[Event], list[Game]]:
        """The events and their games up to the list's date."""
        events = [event for named in self._named.values() for event in _split(named)]
        if merged := self._register.merge_by_id(events, folder):
            _replace(merged, events)
        without_duplicates(events, self._found)
        games: list[Game] = []
        for event in events:
            due = [game for game in event.games if game.day <= self._settings.as_of]
            event.complete = len(due) == len(event.games)
            if since := self._settings.since:
                due = [game for game in due if game.day >= since]
            if len(due) < len(event.games):
                for game in set(event.games).difference(due):
                    game.sheet.passed_over["dates"] += game.kind is Kind.PLAYED
            event.games = [game for game in due if game.kind is not Kind.OPEN]
            event.games.sort(key=lambda game: play_order(game.day, "", game.round))
            if event.games:
                event.last_day = event.games[-1].day
                games += event.games
        games.sort(key=lambda game: play_order(game.day, game.event.name, game.round))
        events = [event for event in events if event.games]
        return sorted(events, key=lambda event: (event.first_day, event.name)), games


def _replace(merged: dict[Person, Person], events: list[Event]) -> None:
    for game in (game for event in events for game in event.games):
        game.white = merged.get(game.white, game.white)
        game.black = game.black and merged.get(game.black, game.black)
    for sheet in {sheet for event in events for sheet in event.sheets}:
        sheet.people = {at: merged.get(person, person) for at, person in sheet.people.items()}


def _repeated_names(players: list[Player]) -> set[int]:
    """The players whom the file itself tells apart from a namesake."""
    indices: dict[str, list[int]] = {}
    for index, player in enumerate(players):
        indices.setdefault(name_key(player.name), []).append(index)
    return {index for same in indices.values() if len(same) > 1 for index in same}


def _split(named: Event) -> list[Event]:
    firsts = first_days(game.day for game in named.games)
    events = {first: Event(named.name, first, first, named.name) for first in firsts.values()}
    for game in named.games:
        game.event = event = events[firsts[game.day]]
        event.games.append(game)
        event.sheets[game.sheet] = None
    return list(events.values())
