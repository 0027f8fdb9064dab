"""What the organiser should check before sending, and what the figures had to assume."""

from collections.abc import Iterator
from datetime import date

from ratingpages.forecast.rating import Forecast
from ratingpages.forecast.state import State
from ratingpages.formats.model import Tournament
from ratingpages.rules.games import Kind
from ratingpages.rules.period import Unit
from ratingpages.text.messages import Message, msg

_MOST_REPEATS = 5


def warnings(tournament: Tournament, forecast: Forecast, state: State) -> Iterator[Message]:
    """`tournament` is the event as it was given, with its name and dates settled."""
    for file in list(dict.fromkeys([*forecast.copied, *forecast.continued]))[:_MOST_REPEATS]:
        named = {"event": file.name, "day": file.tournament.first_day}
        if file in forecast.copied:
            yield msg("send.warning.copy", number=forecast.copied[file], **named)
        else:
            yield msg("send.warning.continued", **named)
    days = list(filter(None, {tournament.first_day, *(game.date for game in tournament.games)}))
    of_same_day = [event for event in state.events if event.first_day in days and not event.games]
    for event in of_same_day[:_MOST_REPEATS]:
        yield msg("send.warning.same_day", event=event.name, day=event.first_day)
    yield from (msg("send.warning.refused", problem=error.message) for error in forecast.errors)
    if max(days) > max(date.today(), state.settings.as_of):
        yield msg("send.warning.future", day=max(days))
    year = state.settings.as_of.year
    has_classes = any(own.before.birth_year and not own.is_new for own in forecast.changes)
    if has_classes and forecast.years != {year}:
        yield msg("send.warning.other_year", year=year)
    if unrated := sum(game.kind is Kind.NOT_RATED for game in tournament.games):
        yield msg("send.warning.not_rated", number=unrated)
    if (missing := tournament.games_played - len(forecast.games)) > 0 and not forecast.errors:
        reasons = [msg("send.reason.copy")] if forecast.copied else []
        wanted = state.settings.time_control
        if wanted and any(game.control not in (None, wanted) for game in tournament.games):
            reasons.append(msg(f"send.reason.not_{wanted}"))
        if state.settings.since and min(days) < state.settings.since:
            reasons.append(msg("send.reason.since", day=state.settings.since))
        reasons = reasons or [msg("send.reason.bye")]
        yield msg("send.warning.left_out", number=missing, reasons=reasons)


def assumptions(tournament: Tournament, forecast: Forecast, state: State) -> Iterator[Message]:
    settings, changes = state.settings, forecast.changes
    yield msg("send.assumed.state", day=settings.as_of)
    if settings.system.rules.unit is Unit.MONTH:
        yield msg("send.assumed.month", day=forecast.day)
    if forecast.alongside:
        yield msg("send.assumed.alongside", number=forecast.alongside)
    if forecast.games[0].day < state.known_from:
        yield msg("send.assumed.too_old", day=state.known_from)
    elif forecast.later:
        yield msg("send.assumed.later", number=forecast.later)
    if forecast.met_hidden:
        yield msg("send.assumed.hidden")
    if forecast.lacked_age:
        yield msg("send.assumed.start_ages")
    if settings.time_control and not all(
        game.control for game in tournament.games if game.kind is Kind.PLAYED
    ):
        yield msg("send.assumed.time_control")
    if forecast.from_other_list:
        yield msg("send.assumed.other_list", names=" · ".join(sorted(forecast.from_other_list)))
    if any(change.is_new for change in changes):
        yield msg("send.assumed.new")
    if any(player.id or player.fide_id for player in tournament.players):
        yield msg("send.assumed.numbers")
    if settings.system.needs_ages:
        yield msg("send.assumed.ages", year=settings.as_of.year)
