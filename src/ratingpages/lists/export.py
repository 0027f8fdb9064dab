"""A list as JSON. Its fields are public: add to them, but never take one away."""

from datetime import date

from ratingpages.lists.addresses import player_path
from ratingpages.lists.model import Person, RatingList
from ratingpages.rules.elo import k_factor


def _day(day: date | None) -> str | None:
    return day.isoformat() if day else None


def _player(person: Person, rated: RatingList) -> dict[str, object]:
    return {
        "name": person.name,
        "rating": person.rating,
        "games": person.games,
        "table": person.table,
        "rank": person.rank,
        "reason": None if person.table else person.status.value,
        "label": person.entry.label or None,
        "k": k_factor(rated.settings.k, person.games, person.rating),
        "last_change": person.last_change,
        "last_played": _day(person.last_played),
        "sex": person.sex or None,
        "town": person.entry.town or None,
        "team": person.team or None,
        "region": person.region or None,
        "page": None if person.hidden else player_path(person.name, person.entry.label),
    }


def list_json(rated: RatingList, lang: str, *, with_hidden: bool) -> dict[str, object]:
    return {
        "title": rated.title(lang),
        "as_of": _day(rated.settings.as_of),
        "made_up": rated.settings.made_up,
        "players": [_player(p, rated) for p in rated.people if with_hidden or not p.hidden],
    }
