"""A list's tables of players. web/js/ranking.js filters and sorts them by the keys written here."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ratingpages.lists.model import ListPlayer
from ratingpages.render.controls import button, data_table, details
from ratingpages.render.html import Html, escape, join, tag
from ratingpages.render.report_html import scrolling
from ratingpages.rules.rounding import round_scaled, round_whole
from ratingpages.site.context import Place
from ratingpages.site.list_pages.filters import filters
from ratingpages.site.list_pages.standing import pending_rating, why_unlisted
from ratingpages.site.list_pages.view import View, trend, whereabouts

_ROWS_AT_FIRST = 250
"""Laying out thousands takes a phone seconds. Where scripts run, the rest wait for a button."""
_EMPTY = "<td></td>"


class _Column(NamedTuple):
    name: str
    """In the address, as `sort=NAME`."""
    cell: Callable[[ListPlayer], str]
    first_order: str | None = "descending"
    label: str = ""
    """Its message in `lists.head`, if that is not its name."""


def _day_cell(person: ListPlayer) -> str:
    day = person.last_played
    return f'<td data-key="{day.toordinal()}">{day}</td>' if day else _EMPTY


_GAMES = _Column("games", lambda person: f'<td data-key="{person.games}">{person.games}</td>')


def _signed_cell(view: View, change: float | None, digits: int, below: str = "") -> str:
    if change is None:
        return _EMPTY
    key = round_scaled(change, digits)
    text = view.t.number(change, digits, signed=True)
    return tag("td", text, Html(below), class_=trend(key), data_key=key)


def _rank_column(view: View) -> _Column:
    """Below the rank stand the places gained or lost since the last edition."""
    changes = view.published.changes
    newcomers = set(changes.newcomers if changes else ())

    def cell(person: ListPlayer) -> str:
        change, move = changes.of.get(person) if changes else None, ""
        if person in newcomers:
            move = f" <small>{view.phrase('listing.changes.new')}</small>"
        elif change and (places := change.rank):
            arrow = "▲" if places > 0 else "▼"
            move = f' <small class="{trend(places)}">{arrow}{abs(places)}</small>'
        return f'<td data-key="{person.rank}">{person.rank}{move}</td>'

    return _Column("rank", cell, "ascending")


def _change_column(view: View, listed: list[ListPlayer]) -> _Column | None:
    """The change since the last edition or, on a list without editions, over a recent event."""
    if changes := view.published.changes:

        def cell(person: ListPlayer) -> str:
            change = changes.of.get(person)
            if not change:
                return _EMPTY
            return _signed_cell(view, change.rating, 0, view.correction(change.correction))

        return _Column("change", cell)
    recent = view.published.recent_changes
    if recent.keys().isdisjoint(listed):
        return None
    return _Column("change", lambda p: _signed_cell(view, recent.get(p), 1), label="last_change")


def _name_column(view: View, start: str) -> _Column:
    published, woman = view.published, view.t("lists.sex.f")

    def cell(person: ListPlayer) -> str:
        facts = [person.title, woman if person.sex == "f" else "", *whereabouts(person)]
        line = " · ".join(filter(None, facts))
        small = f" <small>{escape(line)}</small>" if line else ""
        link = f'<a href="{start}{published.players[person]}">{escape(person.full_name)}</a>'
        return f'<td class="text" data-key="{published.alphabet[person]}">{link}{small}</td>'

    return _Column("name", cell, "ascending")


def _rating_column(view: View) -> _Column:
    def cell(person: ListPlayer) -> str:
        if (rating := person.rating) is None:
            return _EMPTY
        return f'<td class="rating" data-key="{rating:.3f}">{view.rating(rating)}</td>'

    return _Column("rating", cell)


def _pending_change(view: View, person: ListPlayer) -> int | None:
    rating = pending_rating(view, person)
    return round_whole(rating) - round_whole(person.rating) if rating and person.rating else None


def _system_column(view: View, name: str) -> _Column:
    def cell(person: ListPlayer) -> str:
        value, text = person.state.own.get(name), view.system_value(person.state, name)
        key = f' data-key="{value}"' if isinstance(value, int | float) else ""
        return f"<td{key}>{text}</td>"

    return _Column(name, cell)


def _listed_columns(view: View, start: str) -> list[_Column]:
    """A column that would be empty for everyone is left out."""
    listed = [person for person in view.published.players if person.table]
    columns = [_rank_column(view), _name_column(view, start), _rating_column(view)]
    for name in view.rated.settings.system.columns:
        if any(person.state.own.get(name) for person in listed):
            columns.append(_system_column(view, name))
    if change := _change_column(view, listed):
        columns.append(change)
    pending = partial(_pending_change, view)
    if any(pending(person) is not None for person in listed):
        columns.append(_Column("pending", lambda person: _signed_cell(view, pending(person), 0)))
    return [*columns, _GAMES, _Column("last_played", _day_cell)]


def _unlisted_columns(view: View, start: str) -> list[_Column]:
    def reason(person: ListPlayer) -> str:
        return f'<td class="text">{escape(why_unlisted(view, person))}</td>'

    why = _Column("reason", reason, None)
    return [_name_column(view, start), _rating_column(view), _GAMES, why]


def _keys(view: View, person: ListPlayer) -> str:
    """What the filters go by. `data-ranks` has the rank in each category, and in the club."""
    groups = view.published.groups
    keys = f'data-find="{escape(view.published.search_keys[person])}"'
    if person.sex:
        keys += f' data-sex="{person.sex}"'
    ranks = {category.name: rank for category, rank in groups.categories_of(person).items()}
    if club := groups.club_of.get(person):
        keys += f' data-club="{escape(club)}"'
        ranks["club"] = groups.club_rank(person)
    pairs = " ".join(f"{name}:{rank or ''}" for name, rank in ranks.items())
    return f'{keys} data-ranks="{pairs}"' if pairs else keys


def _table(view: View, people: list[ListPlayer], name: str, columns: list[_Column]) -> Html:
    t = view.t
    headers = (
        tag(
            "th",
            t(f"lists.head.{column.label or column.name}"),
            scope="col",
            class_="text" if column.name in ("name", "reason") else None,
            data_column=column.name,
            data_sort=column.first_order,
            aria_sort=column.first_order if column.name == "rank" else None,
        )
        for column in columns
    )
    rows = []
    for position, person in enumerate(people):
        style = ' class="further"' if position >= _ROWS_AT_FIRST else ""
        cells = "".join([column.cell(person) for column in columns])
        rows.append(f"<tr {_keys(view, person)}{style}>{cells}</tr>\n")
    kind, label = "unlisted" if name == "unlisted" else "ranking", t(f"lists.table.{name}")
    body = Html("".join(rows))
    table = data_table(headers, body, kind, aria_label=label, data_rows=_ROWS_AT_FIRST)
    more = button(t("lists.filter.more"), style="button screen-only", hidden=True)
    return join(scrolling(table, label), more)


def ranking(view: View, place: Place) -> Html:
    t = view.t
    place.need("lists.css", "sortable.css", "list.js")
    start = view.details_from(place)
    people: dict[str | None, list[ListPlayer]] = {"main": [], "outside": [], None: []}
    for person in view.published.players:
        people[person.table].append(person)

    parts: list[Html | None] = []
    if place.bare:
        parts += [view.made_up(), tag("p", t("lists.page.as_of", day=view.rated.settings.as_of))]
    if view.published.players:
        parts.append(filters(view))
    if not people["main"]:
        empty = "nobody_yet" if view.published.players else "no_results"
        parts.append(tag("p", t(f"lists.page.{empty}"), class_="notice"))
    columns = _listed_columns(view, start)
    for name in ("main", "outside"):
        if people[name]:
            quiet = "visually-hidden" if name == "main" and not people["outside"] else None
            heading = tag("h2", t(f"lists.table.{name}"), class_=quiet)
            table = _table(view, people[name], name, columns)
            parts.append(tag("section", heading, table, id=name))
    if view.published.changes and (people["main"] or people["outside"]):
        legend = t("listing.changes.legend", day=view.published.changes.since)
        parts.append(tag("p", legend, class_="hint"))
    if people[None]:
        title = t("lists.table.unlisted"), " ", tag("span", f"({len(people[None])})")
        table = _table(view, people[None], "unlisted", _unlisted_columns(view, start))
        parts.append(details(title, table, id="unlisted", open=not people["main"]))
    return tag("div", parts, class_="rating-list")
