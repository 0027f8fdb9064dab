"""A list as JSON. Its fields are public: add to them, but never take one away."""

from datetime import date

from ratingpages.lists.editions.changes import other_players
from ratingpages.lists.model import EditionRow, ListEdition, ListPlayer, RatingList, own_rating
from ratingpages.lists.rating.history import pending_period
from ratingpages.lists.shown.addresses import player_path
from ratingpages.lists.shown.groups import Groups, groups


def _day(day: date | None) -> str | None:
    return day.isoformat() if day else None


def _pending(person: ListPlayer, rated: RatingList) -> dict[str, object] | None:
    """What the games so far will give, under a system that waits for a month or an event to end."""
    if not (latest := pending_period(person, rated.settings.as_of)):
        return None
    return {"day": _day(latest.day), "rating": own_rating(latest.rated.after[person])}


def _standing(player: ListPlayer | EditionRow) -> dict[str, object]:
    table, reason = (player.status.value, None) if player.rank else (None, player.status.value)
    figures = {"rating": player.rating, "games": player.games, "table": table, "rank": player.rank}
    return {"name": player.name, **figures, "reason": reason}


def _player(person: ListPlayer, rated: RatingList, own: Groups) -> dict[str, object]:
    return _standing(person) | {
        "label": person.entry.label or None,
        "provisional": person.is_provisional,
        "k": rated.settings.system.next_k(person.state, rated.settings.as_of),
        **{name: person.state.own.get(name) for name in ("index", *rated.settings.system.columns)},
        "pending": _pending(person, rated),
        "last_change": person.last_change,
        "last_played": _day(person.last_played),
        "sex": person.sex or None,
        "town": person.entry.town or None,
        "title": person.title or None,
        "club": person.club or None,
        "club_rank": own.club_rank(person),
        "categories": {group.name: rank for group, rank in own.categories_of(person).items()},
        "team": person.team or None,
        "region": person.region or None,
        "page": None if person.hidden else player_path(person.name, person.entry.label),
    }


def _head(rated: RatingList, day: date, lang: str) -> dict[str, object]:
    system, made_up = rated.settings.system.name, rated.settings.made_up
    return {"title": rated.title(lang), "system": system, "as_of": _day(day), "made_up": made_up}


def list_json(
    rated: RatingList, lang: str, *, with_hidden: bool, with_ids: bool = False
) -> dict[str, object]:
    own = groups(rated)
    players = [
        _player(p, rated, own) | {"id": (with_ids and (p.member_id or p.entry.id)) or None}
        for p in rated.people
        if with_hidden or not p.hidden
    ]
    return _head(rated, rated.settings.as_of, lang) | {"players": players}


def _edition_row(row: EditionRow) -> dict[str, object]:
    return _standing(row) | {
        "label": row.label or None,
        "index": row.index,
        "last_played": _day(row.last_played),
        "recomputed": row.recomputed,
        "change": row.change,
        "page": player_path(row.name, row.label) if row.person else None,
    }


def edition_json(rated: RatingList, edition: ListEdition, lang: str) -> dict[str, object]:
    return _head(rated, edition.day, lang) | {
        "frozen": edition.frozen,
        "since": _day(edition.since),
        **other_players(edition),
        "players": list(map(_edition_row, edition.rows)),
    }
