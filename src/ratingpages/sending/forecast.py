"""What a clean file will do to a list, worked out by the steps of a build.

The list's recent games and the new ones are collected together. Periods before the new games
keep their published states, and the others are rated again.
"""

from collections import Counter
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from ratingpages.formats.model import Format, Player, Tournament
from ratingpages.intake.collect import take_in
from ratingpages.intake.days import Details, place
from ratingpages.intake.model import EventGame, Intake
from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.model import Findings, ListEvent, ListFile, ListGame, ListPlayer, Period
from ratingpages.lists.rating.games import for_list, keep_due
from ratingpages.lists.rating.periods import next_month, periods
from ratingpages.lists.rating.replay import add_period, state_on
from ratingpages.lists.rating.starts import find_starts
from ratingpages.people.players_file import PlayersFile
from ratingpages.people.row import PlayerRow
from ratingpages.rules.games import Kind
from ratingpages.rules.period import Entrant, Outcome, RatedPeriod, Remark, Unit
from ratingpages.sending.state import KnownEvent, Listed, State, Unnamed
from ratingpages.text.messages import Problem

_UNNAMED = "\ue000"
"""A character that is in no name. It starts those of the stand-ins for hidden opponents."""


class PlayerForecast(NamedTuple):
    name: str
    is_new: bool
    games: int
    score: float
    on_list: Entrant
    """As the list shows the player today."""
    before: Entrant
    """Without this event, but with all that is pending."""
    after: Entrant
    remarks: list[Remark]


class Forecast(NamedTuple):
    changes: list[PlayerForecast]
    day: date
    """When the last of the new games takes effect."""
    games: list[ListGame]
    """The new ones that were played and that the list will take."""
    copied: Counter[ListFile]
    """The list's events, each as a file, with how many of the new games they seem to have."""
    continued: list[ListFile]
    alongside: int
    """How many of the list's games are rated in one period with new ones."""
    later: int
    """How many others come after a new one, and are rated again."""
    errors: list[Problem]


def _known_file(event: KnownEvent, state: State, unnamed: dict[str, Entrant]) -> ListFile:
    """Each hidden opponent gets a stand-in of its own, which is added to `unnamed`."""
    kind = Format.SWISS if event.has_table else Format.GAMES
    file = ListFile(
        event.title, Tournament(kind, first_day=event.first_day, last_day=event.last_day), []
    )
    players: dict[str, Player] = {}

    def player(side: int | Unnamed) -> Player:
        if isinstance(side, Unnamed):
            name = f"{_UNNAMED}{len(unnamed)}"
            unnamed[name] = Entrant(side.rating)
        else:
            name = state.players[side].full_name
        return players.setdefault(name, Player(name, event=event.title))

    for game in event.games:
        known = EventGame(
            player(game.white), player(game.black), game.white_score, game.black_score, Kind.PLAYED,
            event.title, game.first_day, game.day, game.time, game.round, game.colours_known,
            control=None, minutes=None, white_team="", black_team="", file=file, row=None,
        )  # fmt: skip
        file.games.append(known)
    file.players = list(players.values())
    return file


def _published(person: ListPlayer, day: date, state: Entrant) -> Period:
    rated = RatedPeriod({person: state}, lambda _: Outcome(state), lambda _: [])
    return Period(day, rated, Unit.EVENT)


def _first_day_to_rate(new: list[ListGame], state: State) -> date:
    """New games that continue an event change all of it, unless each game counts on its own."""
    unit = state.settings.system.rules.unit
    days = [game.day if unit is Unit.GAME else game.event.first_day for game in new]
    day = max(min(days), state.known_from)
    return next_month(day) if unit is Unit.MONTH else day


def _enter(person: ListPlayer, listed: Listed, arriving: Entrant | None, first_day: date) -> None:
    """`arriving` is the start that the new file gives, if it has the player's first game."""
    (_, start), *later = listed.states
    if arriving and listed.starts_from_file:
        person.start = start._replace(
            rating=arriving.rating, own=arriving.own, borrowed=arriving.borrowed
        )
    else:
        person.start = start
        person.periods = [_published(person, *own) for own in later if own[0] < first_day]


def _change(
    person: ListPlayer, listed: Listed | None, games: list[ListGame], as_of: date
) -> PlayerForecast:
    states = listed.states if listed else [(date.min, person.start)]
    on_list = [state for day, state in states if day <= as_of][-1]
    score = sum((g.white_score if g.white is person else g.black_score) or 0 for g in games)
    own = set(games)
    remarks = [
        remark
        for period in person.periods
        if any(share.game in own for share in period.rated.shares(person))
        for remark in period.rated.outcome(person).remarks
    ]
    after = state_on(person, date.max)
    return PlayerForecast(
        person.name, not listed, len(games), score, on_list, states[-1][1], after, remarks
    )


def _rate(
    events: list[ListEvent],
    games: list[ListGame],
    new: list[ListGame],
    first_day: date,
    settings: ListSettings,
    found: Findings,
) -> tuple[date, int, int]:
    """Returns the forecast's `day`, `alongside` and `later`."""
    each_game, is_new = settings.system.rules.unit is Unit.GAME, set(new)
    games = [game for game in games if game.day >= first_day or game in is_new]
    takes_effect, alongside, later = None, 0, 0
    for day, parts in periods(events, games, settings):
        own = [game for part in parts for game in part.games if game.kind is Kind.PLAYED]
        count = len(is_new.intersection(own))
        # New games from before all known states are rated from the oldest of those.
        if day < first_day and not count:
            continue
        add_period(day, parts, settings, found)
        if each_game:
            takes_effect, later = new[-1].day, len(own) - own.index(new[0]) - count
        elif count:
            takes_effect, alongside = day, alongside + len(own) - count
        elif takes_effect:
            later += len(own)
    return takes_effect or new[-1].day, alongside, later


def _repeats(intake: Intake[ListPlayer], new: ListFile) -> tuple[Counter[ListFile], list[ListFile]]:
    """The list's events that seem to have games of the new file, and those that it continues."""
    equal = [(game, copy, 1) for game in intake.games for copy in game.copies] + intake.lookalikes
    copied = Counter[ListFile]()
    for game, other, count in equal:
        if new in (game.file, other.file):
            copied[other.file if game.file is new else game.file] += count
    continued = (file for event in intake.events if new in event.files for file in event.files)
    return copied, [file for file in continued if file is not new]


def forecast(tournament: Tournament, name: str, state: State) -> Forecast:
    """`tournament` was read from the clean file."""
    as_of, found = state.settings.as_of, Findings()
    settings = replace(state.settings, as_of=max(as_of, tournament.last_day or as_of))
    rows = [
        PlayerRow(own.full_name, row if own.has_row else None)
        for row, own in enumerate(state.players, 1)
    ]
    table, unnamed = PlayersFile("", rows), dict[str, Entrant]()
    file = for_list(place(tournament, name, name, Details(), "", as_of), settings)
    known = [_known_file(event, state, unnamed) for event in state.events if event.games]
    intake = take_in(ListPlayer, [*known, file], [table], kept_together=settings.one_event)
    copied, continued = _repeats(intake, file)
    keep_due(intake, settings)
    events, games = intake.events, intake.games
    sent = [game for game in games if game.file is file and game.kind is Kind.PLAYED]
    new = [game for game in sent if not game.copies]
    if not new or intake.errors:
        return Forecast([], settings.as_of, new, copied, continued, 0, 0, intake.errors)

    first_day, by_row = _first_day_to_rate(sent, state), dict(zip(rows, state.players, strict=True))
    listed = {person: by_row[person.rows[table]] for person in intake.people if person.rows}
    for person, start in find_starts(intake.people, games, settings).items():
        arriving = settings.system.entrant(start.facts, start.day)
        if person in listed:
            _enter(person, listed[person], arriving if start.file is file else None, first_day)
        else:
            person.start = unnamed.get(person.name) or arriving
    day, alongside, later = _rate(events, games, new, first_day, settings, found)

    by_player: dict[ListPlayer, list[ListGame]] = {}
    for game in new:
        for side in filter(None, (game.white, game.black)):
            by_player.setdefault(side, []).append(game)
    changes = [_change(p, listed.get(p), own, as_of) for p, own in by_player.items()]
    return Forecast(changes, day, new, copied, continued, alongside, later, [])
