"""Writes what `state` reads. It is public, so each thing in it is named here, one by one."""

import json
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from ratingpages.forecast.newcomers import ratings_to_take
from ratingpages.forecast.state import alias_keys
from ratingpages.intake.events import SERIES_GAP
from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.model import ListEvent, ListGame, ListPlayer, RatingList
from ratingpages.lists.rating.periods import last_day
from ratingpages.rules.games import Kind
from ratingpages.rules.period import Entrant, Unit
from ratingpages.rules.rounding import round_whole
from ratingpages.text.names import name_key

_PUBLIC_FIELDS = ("rating", "games", "k", "stored", "borrowed", "own", "provisional")
"""Of an Entrant. The year of birth is not among them."""


def _known_from(rated: RatingList) -> date:
    """Far enough back for every event that a new file could still continue."""
    lists = [own for own in (rated, rated.start_list) if own and own.games]
    if not lists:
        return date.min
    day = (max(own.games[-1].day for own in lists) - SERIES_GAP).replace(day=1)
    return day if any(own.games[0].day < day for own in lists) else date.min


def _as_written(value: Any) -> object:
    """A system's setting, as list.toml could have it."""
    if hasattr(value, "_asdict"):
        fields, usual = value._asdict().items(), value._field_defaults
        return {name: own for name, own in fields if name not in usual or own != usual[name]}
    return list(map(_as_written, value)) if isinstance(value, tuple) else value


def _states(person: ListPlayer, since: date, unit: Unit) -> dict[date, Entrant]:
    """The state before that day, and the one at the end of each later day that changed it."""
    states = {date.min: person.start}
    for period in person.periods:
        by_game = period.rated.by_game
        if by_game and person.last_played and person.last_played >= since:
            counted = (share for share in period.rated.shares(person) if share.counts)
            for share, state in zip(counted, by_game.states(person), strict=True):
                states[share.game.day if share.game.day >= since else date.min] = state
        else:
            is_recent = period.day >= since and unit is not Unit.GAME
            states[period.day if is_recent else date.min] = period.rated.after[person]
    return states


def _age_class(person: ListPlayer, settings: ListSettings) -> int | None:
    if not (person.birth_year and settings.system.needs_ages):
        return None
    return bisect_left(settings.system.age_limits, settings.as_of.year - person.birth_year)


def _hidden_ratings(games: list[ListGame]) -> dict[ListGame, int | None]:
    """For games with one hidden player: the rating that the other's page shows for them."""
    wanted = {game for game in games if game.black and game.white.hidden != game.black.hidden}
    shown = {game.black if game.white.hidden else game.white for game in wanted}
    first_day = min((game.day for game in wanted), default=date.max)
    return {
        share.game: None if share.opponent_rating is None else round_whole(share.opponent_rating)
        for person in filter(None, shown)
        for period in person.periods
        if period.day >= first_day
        for share in period.rated.shares(person)
        if share.game in wanted
    }


def state_json(
    rated: RatingList, search_keys: Mapping[ListPlayer, str], newcomers: Sequence[ListPlayer] = ()
) -> str:
    settings, system, known_from = rated.settings, rated.settings.system, _known_from(rated)
    ends = {event: last_day(event, settings) for event in rated.events}
    recent = {event for event, end in ends.items() if end >= known_from}
    since = min([known_from, *(event.first_day for event in recent)])
    shown = [person for person in rated.people if not person.hidden]
    positions = {person: at for at, person in enumerate([*shown, *newcomers])}
    played = [game for game in rated.games if game.kind is Kind.PLAYED]
    earlier = {side for g in played if g.event not in recent for side in (g.white, g.black)}
    hidden_ratings = _hidden_ratings([game for game in played if game.event in recent])

    def open_start(person: ListPlayer) -> dict[str, object] | None:
        if system.table_rating(person.entry) or person in earlier:
            return None
        facts, public = person.entry.facts, (*system.ratings, *system.columns, "games")
        return {
            "facts": {name: facts[name] for name in public if name in facts},
            "other_list": list(ratings_to_take(rated, person, known_from).items()),
        }

    def player(person: ListPlayer) -> dict[str, object]:
        aliases = (name for name in (*person.entry.aliases, *person.names) if name != person.name)
        return {
            "name": person.full_name,
            "plain_name": person.name,
            "aliases": sorted({key for name in aliases for key in alias_keys(name)}),
            "label": person.entry.label,
            "row": 1 if person.rows else None,
            "find": search_keys[person],
            "age_class": _age_class(person, settings),
            "is_newcomer": positions[person] >= len(shown),
            "open_start": open_start(person),
            "states": [
                {"day": day} | _fields(state)
                for day, state in _states(person, since, system.rules.unit).items()
            ],
        }

    def games(event: ListEvent) -> list[list[object]]:
        rows: list[list[object]] = []
        for game in event.games if event in recent else ():
            white, black = game.white, game.black
            if game.kind is Kind.PLAYED and black and not (white.hidden and black.hidden):
                unnamed = [hidden_ratings.get(game)]
                sides = positions.get(white, unnamed), positions.get(black, unnamed)
                result = game.white_score, game.black_score, game.colours_known
                day = game.day if game.first_day == game.day else None
                rows.append([day, game.time, game.round, *sides, *result])
        return rows

    together = set(map(name_key, settings.one_event))
    state = {
        "system": system.name,
        "system_settings": {name: _as_written(value) for name, value in system.settings.items()},
        "as_of": settings.as_of,
        "since": settings.since,
        "time_control": settings.time_control,
        "columns": settings.columns,
        "byes": settings.byes,
        "one_event": sorted({event.title for event in ends if name_key(event.name) in together}),
        "categories": [category.name for category in settings.categories],
        "known_from": known_from,
        "players": list(map(player, positions)),
        "events": [
            {
                "title": event.title,
                "days": (event.first_day, end),
                "has_table": any(file.is_table for file in event.files),
                "games": games(event),
            }
            for event, end in ends.items()
        ],
    }
    return json.dumps(state, default=date.isoformat, ensure_ascii=False, separators=(",", ":"))


def _fields(state: Entrant) -> dict[str, object]:
    values, usual = state._asdict(), Entrant(None)._asdict()
    return {name: values[name] for name in _PUBLIC_FIELDS if values[name] != usual[name]}
