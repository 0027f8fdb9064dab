"""A list's tables of players. web/js/ranking.js filters and sorts them by the keys written here."""

import zlib
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ratingpages.lists.model import ListPlayer
from ratingpages.render.controls import button, data_table, details
from ratingpages.render.html import Html, escape, join, tag
from ratingpages.render.report_html import scrolling
from ratingpages.site.context import Page, Place, Site
from ratingpages.site.embedding import follow_theme
from ratingpages.site.list_pages.filters import filters
from ratingpages.site.list_pages.paging import PagedTable, relinked
from ratingpages.site.list_pages.ranking_columns import Column, listed_columns, unlisted_columns
from ratingpages.site.list_pages.standing import provisional_legend
from ratingpages.site.list_pages.view import Published, View, published_lists
from ratingpages.text.language import language

_ROWS_AT_FIRST = 250
"""Laying out thousands takes a phone seconds. Where scripts run, the rest wait for a button."""
_FIGURES_ON_A_PHONE = 3

_MOST_BYTES = 16_000
"""Of compressed rows and clubs, so that the page with all that it loads stays under 60 KB."""
_NEVER_FITTING = 1000
"""So many players need not be weighed."""
_FIRST_ROWS = {"main": 100, "outside": 20, "unlisted": 20}
"""What the list's page has of each table, if they do not fit."""
_MOST_CLUBS = 60
"""So many can be chosen before the rest of the rows has come."""


class _Table(NamedTuple):
    name: str
    headers: list[tuple[str, str, str | None]]
    """Each column's name, heading and first order."""
    narrow: int | None
    has_mark: bool
    rows: PagedTable


_made: WeakKeyDictionary[View, dict[str, _Table]] = WeakKeyDictionary()
"""The list's page, its bare copy and the further pages share their rows."""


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


def _on_a_phone(columns: list[Column]) -> int:
    """How many of a ranking's columns a phone shows. The others are on the player's page."""
    names = [column.name for column in columns if column.name != "last_played"]
    return min(len(names), names.index("rating") + _FIGURES_ON_A_PHONE)


def _people(view: View) -> dict[str, list[ListPlayer]]:
    """By table, for those that have anyone."""
    people: dict[str, list[ListPlayer]] = {name: [] for name in _FIRST_ROWS}
    for person in view.published.players:
        people[person.table or "unlisted"].append(person)
    return {name: players for name, players in people.items() if players}


def _columns(view: View, name: str, people: list[ListPlayer]) -> list[Column]:
    return (unlisted_columns if name == "unlisted" else listed_columns)(view, people)


def _rows(view: View, people: list[ListPlayer], columns: list[Column], shown: int) -> list[str]:
    rows = []
    for position, person in enumerate(people):
        style = ' class="further"' if position >= shown else ""
        cells = "".join([column.cell(person) for column in columns])
        rows.append(f"<tr {_keys(view, person)}{style}>{cells}")
    return rows


def _fits_one_page(view: View) -> bool:
    if len(view.published.players) >= _NEVER_FITTING:
        return False
    texts: list[str] = [filters(view, with_clubs=True)]
    for name, people in _people(view).items():
        texts += _rows(view, people, _columns(view, name, people), _ROWS_AT_FIRST)
    return len(zlib.compress("".join(texts).encode())) <= _MOST_BYTES


def _lists_on_one_page(site: Site) -> set[Published]:
    """They are weighed in the default language, so that all languages have the same pages."""
    t = language(site.settings.default_language)
    return {own for own in site.once(published_lists) if _fits_one_page(View(site, t, own))}


def _make_tables(view: View) -> Iterator[_Table]:
    fits = view.published in view.site.once(_lists_on_one_page)
    for name, people in _people(view).items():
        columns = _columns(view, name, people)
        headers = [
            (column.name, view.t(f"lists.head.{column.label or column.name}"), column.first_order)
            for column in columns
        ]
        narrow = None if name == "unlisted" else _on_a_phone(columns)
        has_mark = any(person.rating and person.is_provisional for person in people)
        rows = _rows(view, people, columns, _ROWS_AT_FIRST if fits else len(people))
        paged = PagedTable(rows, len(rows) if fits else _FIRST_ROWS[name], "", name, f"more/{name}")
        yield _Table(name, headers, narrow, has_mark, paged)


def _tables(view: View) -> dict[str, _Table]:
    if view not in _made:
        _made[view] = {table.name: table for table in _make_tables(view)}
    return _made[view]


def _table_html(view: View, place: Place, table: _Table, rows: str) -> Html:
    place.need("lists.css", "ranking.css")
    place.wide = True
    headers = (
        tag(
            "th",
            heading,
            scope="col",
            class_="text" if name in ("name", "club", "reason") else None,
            data_column=name,
            data_sort=first_order,
            aria_sort=first_order if name == "rank" else None,
        )
        for name, heading, first_order in table.headers
    )
    kind = "unlisted" if table.name == "unlisted" else "ranking"
    label = view.t(f"lists.table.{table.name}")
    body = Html(relinked(rows, view.details_from(place)))
    html = data_table(
        headers, body, kind, aria_label=label, data_rows=_ROWS_AT_FIRST, data_narrow=table.narrow
    )
    return scrolling(html, label)


def _mark_legend(view: View, table: _Table) -> Html | None:
    return Html(provisional_legend(view)) if table.has_mark else None


def _changes_legend(view: View) -> Html | None:
    changes = view.published.changes
    if changes and (changes.newcomers or any(map(any, changes.of.values()))):
        return tag("p", view.t("listing.changes.legend", day=changes.since), class_="hint")
    return None


def _as_of(view: View) -> Html:
    return tag("p", view.t("lists.page.as_of", day=view.rated.settings.as_of))


def _top(view: View, place: Place, table: _Table) -> Html:
    return join(
        _table_html(view, place, table, table.rows.parts[0]),
        button(view.t("lists.filter.more"), style="button screen-only", hidden=True),
        table.rows.loader(view, place),
        _mark_legend(view, table),
    )


def ranking(view: View, place: Place) -> Html:
    t, tables = view.t, _tables(view)
    place.need("lists.css", "ranking.css", "sortable.css", "list.js")
    place.wide = True
    parts: list[Html | None] = []
    if place.bare:
        follow_theme(place)
        parts += [view.made_up(), _as_of(view)]
    if tables:
        is_split = any(table.rows.is_split for table in tables.values())
        few_clubs = len(view.published.groups.clubs) <= _MOST_CLUBS
        parts.append(filters(view, with_clubs=few_clubs or not is_split))
    if "main" not in tables:
        empty = "nobody_yet" if tables else "no_results"
        parts.append(tag("p", t(f"lists.page.{empty}"), class_="notice"))
    for name in ("main", "outside"):
        if name in tables:
            quiet = "visually-hidden" if name == "main" and "outside" not in tables else None
            heading = tag("h2", t(f"lists.table.{name}"), class_=quiet)
            parts.append(tag("section", heading, _top(view, place, tables[name]), id=name))
    parts.append(_changes_legend(view))
    if unlisted := tables.get("unlisted"):
        title = t("lists.table.unlisted"), " ", tag("span", f"({unlisted.rows.size})")
        top = _top(view, place, unlisted)
        parts.append(details(title, top, id="unlisted", open="main" not in tables))
    return tag("div", parts, class_="rating-list")


def _further_table(view: View, table: _Table, place: Place, rows: str) -> Html:
    changes = None if table.name == "unlisted" else _changes_legend(view)
    html = _table_html(view, place, table, rows)
    return tag("div", html, _mark_legend(view, table), changes, class_="rating-list")


def further_ranking_pages(view: View) -> Iterator[Page]:
    for name, table in _tables(view).items():
        title, html = view.t(f"lists.table.{name}"), partial(_further_table, view, table)
        yield from table.rows.further_pages(view, title, _as_of(view), html)
