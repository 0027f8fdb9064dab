"""The columns of a list's tables of players. Their links start at the list's folder."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from ratingpages.lists.model import ListPlayer
from ratingpages.lists.shown.addresses import club_path
from ratingpages.render.html import escape, tag
from ratingpages.rules.rounding import round_scaled, round_whole
from ratingpages.site.list_pages.standing import pending_rating, why_unlisted
from ratingpages.site.list_pages.view import PROVISIONAL, View, in_tenths, trend, whereabouts

_EMPTY = "<td>"


class Column(NamedTuple):
    name: str
    """In the address, as `sort=NAME`."""
    cell: Callable[[ListPlayer], str]
    says: Callable[[ListPlayer], object] = bool
    """False where a player's cell is empty or zero. A table of such players lacks the column."""
    first_order: str | None = "descending"
    label: str = ""
    """Its message in `lists.head`, if that is not its name."""


def _day_cell(person: ListPlayer) -> str:
    day = person.last_played
    return f'<td data-key="{day.toordinal()}">{day}' if day else _EMPTY


def _games_cell(person: ListPlayer) -> str:
    return f'<td data-key="{person.games}">{person.games}'


_GAMES = Column("games", _games_cell, attrgetter("games"))
_LAST_PLAYED = Column("last_played", _day_cell, attrgetter("last_played"))


def _signed_cell(view: View, change: float | None, digits: int, below: str = "") -> str:
    if change is None:
        return _EMPTY
    key = round_scaled(change, digits)
    text = view.t.number(change, digits, signed=True)
    style = f' class="{trend(key)}"' if key else ""
    return f'<td{style} data-key="{key}">{text}{below}'


def _rank_column(view: View) -> Column:
    """With the rank stand the places gained or lost since the last edition."""
    changes = view.published.changes
    newcomers = set(changes.newcomers if changes else ())

    def cell(person: ListPlayer) -> str:
        change, move = changes.of.get(person) if changes else None, ""
        if person in newcomers:
            move = f" <small>{view.phrase('listing.changes.new')}</small>"
        elif change and (places := change.rank):
            arrow = "▲" if places > 0 else "▼"
            move = f' <small class="{trend(places)}">{arrow}{abs(places)}</small>'
        return f'<td data-key="{person.rank}">{person.rank}{move}'

    return Column("rank", cell, first_order="ascending")


def _change_column(view: View) -> Column:
    """The change since the last edition or, on a list without editions, over a recent event."""
    if changes := view.published.changes:
        moved = {person for person, own in changes.of.items() if own.rating or own.correction}

        def cell(person: ListPlayer) -> str:
            if person not in moved:
                return '<td data-key="0">' if person in changes.of else _EMPTY
            change = changes.of[person]
            return _signed_cell(view, change.rating, 0, view.correction(change.correction))

        return Column("change", cell, lambda person: person in moved)
    recent = view.published.recent_changes
    return Column(
        "change",
        lambda person: _signed_cell(view, recent.get(person), 1),
        lambda person: in_tenths(recent.get(person)),
        label="last_change",
    )


def _name_column(view: View) -> Column:
    published, woman = view.published, view.t("lists.sex.f")

    def cell(person: ListPlayer) -> str:
        places = [text for text in whereabouts(person) if text != person.club]
        line = " · ".join([woman, *places] if person.sex == "f" else places)
        small = f" <small>{escape(line)}</small>" if line else ""
        title = f"<b>{escape(person.title)}</b> " if person.title else ""
        link = f'<a href="{published.players[person]}">{escape(person.full_name)}</a>'
        return f'<td class="text" data-key="{published.alphabet[person]}">{title}{link}{small}'

    return Column("name", cell, first_order="ascending")


def _club_column(view: View) -> Column:
    groups = view.published.groups
    cells = {
        club: f'<td class="club" data-key="{at}"><a href="{club_path(club)}">{escape(club)}</a>'
        for at, club in enumerate(groups.clubs)
    }

    def cell(person: ListPlayer) -> str:
        return cells.get(groups.club_of.get(person, ""), '<td class="club">')

    return Column("club", cell, groups.club_of.get, "ascending")


def _rating_column(view: View) -> Column:
    mark = tag("abbr", PROVISIONAL, title=view.t("ranking.provisional_short"))

    def cell(person: ListPlayer) -> str:
        if (rating := person.rating) is None:
            return _EMPTY
        text = view.rating(rating) + mark * person.is_provisional
        return f'<td class="rating" data-key="{rating:.3f}">{text}'

    return Column("rating", cell, attrgetter("rating"))


def _pending_change(view: View, person: ListPlayer) -> int | None:
    rating = pending_rating(view, person)
    return round_whole(rating) - round_whole(person.rating) if rating and person.rating else None


def _system_column(view: View, name: str) -> Column:
    def cell(person: ListPlayer) -> str:
        value, text = person.state.own.get(name), view.system_value(person.state, name)
        key = f' data-key="{value}"' if isinstance(value, int | float) else ""
        return f"<td{key}>{text}"

    return Column(name, cell, lambda person: person.state.own.get(name))


def _telling(people: list[ListPlayer], *columns: Column) -> list[Column]:
    return [column for column in columns if any(map(column.says, people))]


def listed_columns(view: View, people: list[ListPlayer]) -> list[Column]:
    pending = partial(_pending_change, view)
    return _telling(
        people,
        _rank_column(view),
        _name_column(view),
        _club_column(view),
        _rating_column(view),
        *(_system_column(view, name) for name in view.rated.settings.system.columns),
        _change_column(view),
        Column("pending", lambda person: _signed_cell(view, pending(person), 0), pending),
        _GAMES,
        _LAST_PLAYED,
    )


def unlisted_columns(view: View, people: list[ListPlayer]) -> list[Column]:
    def reason(person: ListPlayer) -> str:
        return f'<td class="text">{escape(why_unlisted(view, person))}'

    who = _name_column(view), _club_column(view)
    why = Column("reason", reason, first_order=None)
    return _telling(people, *who, _rating_column(view), _GAMES, why)
