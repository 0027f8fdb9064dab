"""Writes what `state` reads. It is public, so each thing in it is named here, one by one."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import Any

from ratingpages.forecast.columns import as_json, choices, pack
from ratingpages.forecast.newcomers import ratings_to_take
from ratingpages.forecast.state import VERSION, alias_keys
from ratingpages.intake.events import SERIES_GAP
from ratingpages.intake.model import played_among
from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.model import ListEvent, ListGame, ListPlayer, RatingList
from ratingpages.lists.rating.periods import last_day
from ratingpages.people.pinyin import search_words
from ratingpages.rules.period import Entrant
from ratingpages.rules.rounding import round_whole
from ratingpages.text.names import name_key

_RARE_FIELDS = ("k", "stored", "borrowed", "provisional")
"""With the rating, the games and `own`, the public ones of an Entrant. Not the year of birth."""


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


def _states(person: ListPlayer, since: date) -> dict[date, Entrant]:
    """The state before that day, and the one at the end of each later day that changed it."""
    states: dict[date, Entrant] = {}
    for day, state in _latest_states(person):
        states.setdefault(day if day >= since else date.min, state)
        if day < since:
            break
    return {date.min: person.start} | dict(reversed(states.items()))


def _latest_states(person: ListPlayer) -> Iterator[tuple[date, Entrant]]:
    for period in reversed(person.periods):
        if by_game := period.rated.by_game:
            yield from ((share.game.day, state) for share, state in by_game.latest_states(person))
        else:
            yield period.day, period.rated.after[person]


def _state_records(states: Mapping[date, Entrant]) -> Iterator[dict[str, object]]:
    """The games are counted on from the state before, which keeps the numbers short."""
    earlier_games = 0
    for day, state in states.items():
        yield {
            "day": day,
            "rating": state.rating,
            "more_games": None if state.games is None else state.games - earlier_games,
            "own": state.own,
            **{name: getattr(state, name) for name in _RARE_FIELDS},
        }
        earlier_games = state.games or 0


def _search_words(people: list[ListPlayer], keys: Mapping[ListPlayer, str]) -> dict[str, object]:
    """For the script. A player's key is the words of the name, and then those that many have.

    A name that is its own first word, as a Chinese one is, is left out before the first space.
    """
    own, shared = [], []
    for person in people:
        key = keys[person]
        shared.append(key.removeprefix(" ".join(search_words(person.name))))
        words = key.removesuffix(shared[-1])
        is_first = words.startswith(f"{person.full_name} ")
        own.append(words.removeprefix(person.full_name) if is_first else words)
    return {"own": own, "shared": choices(shared)}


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


def _game_records(
    event: ListEvent, players: dict[ListPlayer, int], hidden_ratings: Mapping[ListGame, int | None]
) -> Iterator[dict[str, object]]:
    """It numbers the event's `players` as they come. A hidden one is only a rating in a list."""
    for game in played_among(event.games):
        if game.black and not (game.white.hidden and game.black.hidden):
            white, black = (
                [hidden_ratings.get(game)]
                if side.hidden
                else players.setdefault(side, len(players))
                for side in (game.white, game.black)
            )
            yield {
                "day": game.day if game.first_day == game.day else None,
                "time": game.time,
                "round": game.round,
                "white": white,
                "black": black,
                "scores": (game.white_score, game.black_score),
                "has_colours": game.colours_known,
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
    played = played_among(rated.games)
    old = [game for game in played if game.event not in recent]
    earlier = {game.white for game in old} | {game.black for game in old}
    hidden_ratings = _hidden_ratings([game for game in played if game.event in recent])
    states = {person: _states(person, since) for person in positions}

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
            "plain_name": person.name if person.entry.label else None,
            "aliases": sorted({key for name in aliases for key in alias_keys(name)}),
            "label": person.entry.label,
            "row": 1 if person.rows else None,
            "age_class": _age_class(person, settings),
            "is_newcomer": positions[person] >= len(shown),
            "open_start": open_start(person),
            "states": len(states[person]),
        }

    events, games = [], []
    for event, end in ends.items():
        players: dict[ListPlayer, int] = {}
        own = list(_game_records(event, players, hidden_ratings)) if event in recent else []
        games += own
        events.append(
            {
                "title": event.title,
                "first_day": event.first_day,
                "days": (end - event.first_day).days,
                "has_table": any(file.is_table for file in event.files),
                "players": [positions[person] for person in players],
                "games": len(own),
            }
        )

    together = set(map(name_key, settings.one_event))
    state = {
        "version": VERSION,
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
        "names": [person.full_name for person in positions],
        "find": _search_words(list(positions), search_keys),
        "players": pack(list(map(player, positions))),
        "states": pack([record for own in states.values() for record in _state_records(own)]),
        "events": pack(events),
        "games": pack(games),
    }
    return as_json(state)
