"""One player's forecast for the results so far, and for each way that an open game can end."""

from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from ratingpages.forecast.rating import Forecast, PlayerForecast, Working, forecast
from ratingpages.forecast.state import UNNAMED, State
from ratingpages.formats.model import Format, Game, Player, Tournament
from ratingpages.list_calculator.question import SCORES, Pairing, Question
from ratingpages.lists.rating.periods import next_month
from ratingpages.rules.period import Unit
from ratingpages.text.messages import InputError, Message, Problem, msg

_OWN_EVENT = UNNAMED
"""No event of a list has this name, and it sorts behind the other events of its day."""


class Scenario(NamedTuple):
    """What the list will make of some games, all of which have a result."""

    forecast: Forecast
    own: PlayerForecast
    games: dict[int, Working]
    """By row."""


class Outlook(NamedTuple):
    played: Scenario | None
    open: dict[int, dict[float, Scenario]]
    """By row and score. Each has that one game and those that were played."""

    @property
    def scenarios(self) -> list[Scenario]:
        possible = [own for by_score in self.open.values() for own in by_score.values()]
        return [self.played, *possible] if self.played else possible

    @property
    def forecast(self) -> Forecast:
        """Any of them, for what no result changes, such as the day on which the games count."""
        return self.scenarios[0].forecast


def _events_that_matter(question: Question, state: State, names: set[str]) -> list[Tournament]:
    first_day = (question.event and question.event.first_day) or question.day
    is_monthly = state.settings.system.rules.unit is Unit.MONTH
    since = first_day.replace(day=1) if is_monthly else first_day
    events = [event for event in state.events if (event.last_day or since) >= since]
    if is_monthly:
        # Within one month, nobody's games move the figures of those who did not take part.
        own = [event for event in events if any(p.name in names for p in event.players)]
        days = [question.day, *(event.last_day or since for event in own)]
        if max(days) < next_month(since):
            return own
    return events


def narrowed(question: Question, state: State) -> State:
    """Without the players and games that cannot move the figures, since a list has thousands."""
    names = {question.player.name, *(pairing.opponent.name for pairing in question.pairings)}
    events = _events_that_matter(question, state, names)
    names.update(player.name for event in events for player in event.players)
    kept = set(map(id, events))
    begun = {p.name for event in state.events if id(event) not in kept for p in event.players}
    players = [
        player._replace(open_start=None) if player.name in begun else player
        for player in state.players
        if player.name in names
    ]
    return state._replace(players=players, events=events)


def _result_file(question: Question, pairings: Sequence[Pairing]) -> Tournament:
    day, event = question.day, question.event.name if question.event else _OWN_EVENT
    names = list(dict.fromkeys([question.player.name, *(own.opponent.name for own in pairings)]))
    # After a pause, the list knows by the rounds that an event goes on.
    rounds = [game.round or 0 for game in question.event.games] if question.event else []
    games, last_round = [], max(rounds, default=0)
    for number, (row, opponent, score) in enumerate(pairings, last_round + 1):
        game = Game(0, names.index(opponent.name), score, 1 - (score or 0), date=day, row=row)
        games.append(game._replace(round=number if last_round else None, colours_known=False))
    return Tournament(Format.GAMES, list(map(Player, names)), games, event, "", day, day)


def _scenario(question: Question, pairings: Sequence[Pairing], state: State) -> Scenario:
    result = forecast(_result_file(question, pairings), state)
    if result.errors or len(result.games) < len(pairings):
        raise InputError(Problem(msg("forecast.error.copy", day=question.day), "games"))
    own = next(change for change in result.changes if change.name == question.player.name)
    return Scenario(result, own, {working.share.game.row: working for working in own.games})


def outlook(question: Question, state: State) -> Outlook:
    played = [pairing for pairing in question.pairings if pairing.score is not None]

    def ending(game: Pairing, score: float) -> Scenario:
        pairings = sorted([*played, game._replace(score=score)], key=lambda own: own.row)
        return _scenario(question, pairings, state)

    return Outlook(
        _scenario(question, played, state) if played else None,
        {
            game.row: {score: ending(game, score) for score in SCORES.values()}
            for game in question.pairings
            if game.score is None
        },
    )


def depends_on_ages(names: Set[str], question: Question, found: Outlook, state: State) -> bool:
    """Whether the figures differ with these players at one end of their age class or the other.

    They can only if a game was rated in another year than that of the classes.
    """
    classes = {p.name: p.birth_years for p in state.players if p.name in names and p.birth_years}
    if not classes or found.forecast.years == {state.settings.as_of.year}:
        return False

    def figures(end: int) -> list[object]:
        at_end = state.with_birth_years({name: years[end] for name, years in classes.items()})
        scenarios = outlook(question, at_end).scenarios
        return [(own.after.rating, [game.k for game in own.games]) for _, own, _ in scenarios]

    return figures(0) != figures(-1)


def doubts(question: Question, found: Outlook, state: State) -> Iterator[Message]:
    """What the build knows of other players, and the page cannot."""
    if doubt := state.settings.system.one_player_doubt:
        yield doubt
    others = {player.name for player in state.players} - {question.player.name}
    if depends_on_ages(others, question, found, state):
        yield msg("send.warning.other_year", year=state.settings.as_of.year)
    result, own, _ = found.scenarios[0]
    if result.lacked_age:
        yield msg("send.assumed.start_ages")
    # A hidden opponent's whole rating is all that the rest of one month needs.
    is_whole = state.settings.system.rules.unit is Unit.MONTH and not isinstance(
        own.before.rating, float
    )
    if result.met_hidden and (result.later or result.continued or not is_whole):
        yield msg("send.assumed.hidden")
