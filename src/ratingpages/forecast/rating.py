"""What a result file will do to a list, worked out by the steps of a build.

The list's recent games and the new ones are collected together. Periods before the new games
keep their published states, and the others are rated again.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from ratingpages.forecast.state import UNNAMED, Listed, State
from ratingpages.formats.model import Tournament
from ratingpages.intake.collect import take_in
from ratingpages.intake.days import Details, place
from ratingpages.intake.model import Intake, played_among
from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.model import ListFile, ListGame, ListPlayer, Period, RatingList
from ratingpages.lists.rating.games import for_list, keep_due
from ratingpages.lists.rating.history import follows_from_k
from ratingpages.lists.rating.periods import next_month, periods
from ratingpages.lists.rating.replay import add_period, state_on
from ratingpages.lists.rating.starts import find_starts
from ratingpages.lists.system import ListSystem
from ratingpages.people.facts import Origin
from ratingpages.people.players_file import PlayersFile
from ratingpages.people.row import PlayerRow
from ratingpages.rules.games import Kind
from ratingpages.rules.period import Entrant, Outcome, RatedPeriod, Remark, Share, Unit
from ratingpages.text.messages import Problem


class Working(NamedTuple):
    """How one of the new games was rated for one of its players."""

    share: Share
    k: float | None
    """None where the change is not K times the difference of score and expectation."""


class PlayerForecast(NamedTuple):
    name: str
    is_new: bool
    games: list[Working]
    on_list: Entrant
    """As the list shows the player today."""
    before: Entrant
    """Without this event, but with all that is pending."""
    after: Entrant
    remarks: list[Remark]

    @property
    def score(self) -> float:
        return sum(share.score or 0 for share, _ in self.games)


class Forecast(NamedTuple):
    changes: list[PlayerForecast]
    games: list[ListGame]
    """The new ones that were played and that the list will take."""
    copied: Counter[ListFile]
    """The list's events, each as a file, with how many of the new games they seem to have."""
    continued: list[ListFile]
    errors: list[Problem]
    day: date = date.min
    """When the last of the new games takes effect."""
    alongside: int = 0
    """How many of the list's games are rated in one period with new ones."""
    later: int = 0
    """How many others come after a new one, and are rated again."""
    years: frozenset[int] = frozenset()
    """Those of all games that were rated, and so those in which an age was needed."""
    met_hidden: bool = False
    """Whether a game with a hidden player was among them. Only a stand-in could be rated."""
    from_other_list: frozenset[str] = frozenset()
    """The names of those who start with these games, from their rating on another list."""
    lacked_age: bool = False
    """Whether one of the list's players started in them, from an age that is not published."""


def _published(person: ListPlayer, day: date, state: Entrant) -> Period:
    rated = RatedPeriod({person: state}, lambda _: Outcome(state), lambda _: [])
    return Period(day, rated, Unit.EVENT)


def _first_day_to_rate(new: list[ListGame], continued: list[ListFile], state: State) -> date:
    """New games that continue an event change all of it, unless each game counts on its own.

    Their rounds can also cut it in two, so its first games may be in another event now.
    """
    unit = state.settings.system.rules.unit
    days = [game.day if unit is Unit.GAME else game.event.first_day for game in new]
    if unit is not Unit.GAME:
        days += [game.first_day for file in continued for game in file.games]
    day = max(min(days), state.known_from)
    return next_month(day) if unit is Unit.MONTH else day


def _row(listed: Listed) -> PlayerRow:
    return PlayerRow(listed.name, listed.row, listed.open_start.facts if listed.open_start else {})


def _enter(
    rated: RatingList, listed: Mapping[ListPlayer, Listed], new: ListFile, first_day: date
) -> set[ListPlayer]:
    """Gives everyone a start and the states before that day. Returns who starts from another list.

    The new file decides a listed player's start only if the list would let it.
    """
    first_games = {
        side: game
        for game in rated.games[::-1]
        if game.kind is Kind.PLAYED
        for side in (game.white, game.black)
    }
    from_other_list = set()
    for person, (facts, day, file) in find_starts(rated).items():
        own = listed.get(person)
        if not own:
            is_hidden = person.name.startswith(UNNAMED)
            person.start = (
                Entrant(person.mentions[0].rating)
                if is_hidden
                else rated.settings.system.entrant(facts, day)
            )
            continue
        (_, start), *later = own.states
        if own.open_start and file is new:
            if rating := own.open_start.rating_to_take(first_games[person].first_day):
                facts = facts._replace(
                    layers=[(Origin.OTHER_LIST, {"start": rating}), *facts.layers]
                )
                from_other_list.add(person)
            given = rated.settings.system.entrant(facts, day)
            born = start.birth_year or given.birth_year
            person.start = given._replace(birth_year=born, k=start.k, stored=start.stored)
        else:
            person.start = start
            person.periods = [_published(person, *dated) for dated in later if dated[0] < first_day]
    return from_other_list


def _workings(person: ListPlayer, period: Period, system: ListSystem) -> Iterator[Working]:
    outcome, by_game = period.rated.outcome(person), period.rated.by_game
    states = {share.game: own for share, own in by_game.latest_states(person)} if by_game else {}
    state = outcome.before
    for share in period.rated.shares(person):
        if by_game:
            k = system.next_k(state, share.game.day)
            state = states.get(share.game, state)
        elif outcome.k or share.remark:
            k = outcome.k
        else:
            # The period has no one K if the player's provisional games end in the middle of it.
            k = system.next_k(state._replace(rating=share.rating, provisional=0), share.game.day)
        yield Working(share, k if k and follows_from_k(k, share) else None)


def _change(
    person: ListPlayer, listed: Listed | None, games: set[ListGame], settings: ListSettings
) -> PlayerForecast:
    on_list = before = person.start
    if listed and not listed.is_newcomer:
        on_list, before = listed.state_on(settings.as_of), listed.state_on(date.max)
    workings, remarks = list[Working](), list[Remark]()
    for period in person.periods:
        if new := [w for w in _workings(person, period, settings.system) if w.share.game in games]:
            workings += new
            remarks += period.rated.outcome(person).remarks
    after = state_on(person, date.max)
    figures = workings, on_list, before, after
    return PlayerForecast(person.name, not listed, *figures, remarks)


def _rate(
    rated: RatingList, new: list[ListGame], first_day: date
) -> tuple[date, int, int, frozenset[int]]:
    """Returns the forecast's `day`, `alongside`, `later` and `years`."""
    each_game, is_new = rated.settings.system.rules.unit is Unit.GAME, set(new)
    games = [game for game in rated.games if game.day >= first_day or game in is_new]
    takes_effect, alongside, later, years = None, 0, 0, set[int]()
    for day, parts in periods(rated.events, games, rated.settings):
        own = played_among(game for part in parts for game in part.games)
        count = len(is_new.intersection(own))
        # New games from before all known states are rated from the oldest of those.
        if day < first_day and not count:
            continue
        add_period(rated, day, parts)
        years.update(end.year for part in parts for end in (part.first_day, part.last_day))
        if each_game:
            takes_effect, later = new[-1].day, len(own) - own.index(new[0]) - count
        elif count:
            takes_effect, alongside = day, alongside + len(own) - count
        elif takes_effect:
            later += len(own)
    return takes_effect or new[-1].day, alongside, later, frozenset(years)


def _repeats(intake: Intake[ListPlayer], new: ListFile) -> tuple[Counter[ListFile], list[ListFile]]:
    """The list's events that seem to have games of the new file, and those that it continues."""
    equal = [(game, copy, 1) for game in intake.games for copy in game.copies] + intake.lookalikes
    copied = Counter[ListFile]()
    for game, other, count in equal:
        if new in (game.file, other.file):
            copied[other.file if game.file is new else game.file] += count
    continued = (file for event in intake.events if new in event.files for file in event.files)
    return copied, [file for file in continued if file is not new]


def forecast(tournament: Tournament, state: State) -> Forecast:
    """`tournament` is the file as the build will read it. Its names are the list's, or new."""
    as_of = state.settings.as_of
    settings = replace(state.settings, as_of=max(as_of, tournament.last_day or as_of))
    by_row = {_row(own): own for own in state.players}
    table = PlayersFile("", list(by_row))
    file = for_list(place(tournament, Details(), as_of), settings)
    known = [place(event, Details(), as_of) for event in state.events if event.games]
    intake = take_in(ListPlayer, [*known, file], [table], kept_together=settings.one_event)
    copied, continued = _repeats(intake, file)
    keep_due(rated := RatingList("", settings), intake)
    sent = played_among(game for game in rated.games if game.file is file)
    new = [game for game in sent if not game.copies]
    if not new or intake.errors:
        return Forecast([], new, copied, continued, intake.errors)

    first_day = _first_day_to_rate(sent, continued, state)
    listed = {person: by_row[person.rows[table]] for person in intake.people if person.rows}
    from_other_list = _enter(rated, listed, file, first_day)
    how_rated = _rate(rated, new, first_day)
    by_player: dict[ListPlayer, set[ListGame]] = {}
    for game in new:
        for side in filter(None, (game.white, game.black)):
            by_player.setdefault(side, set()).add(game)
    changes = [_change(p, listed.get(p), games, state.settings) for p, games in by_player.items()]
    met_hidden = any(p.periods for p in intake.people if p.name.startswith(UNNAMED))
    names = frozenset(person.name for person in from_other_list)
    starts = (period.rated.outcome(p).before for p in listed for period in p.periods[:1])
    lacked_age = settings.system.starts_by_age and any(start.rating is None for start in starts)
    return Forecast(changes, new, copied, continued, [], *how_rated, met_hidden, names, lacked_age)
