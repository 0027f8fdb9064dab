"""The events behind a list, on its own page and, where they are many, on further ones."""

from collections.abc import Iterator
from functools import partial

from ratingpages.lists.model import ListEvent
from ratingpages.render.html import Html, escape, join
from ratingpages.render.report_html import scrolling
from ratingpages.site.context import Page, Place
from ratingpages.site.list_pages.paging import PagedTable, relinked
from ratingpages.site.list_pages.view import LATEST_EVENTS, View, rated_games

_MOST_ON_THE_PAGE = 100


def _row(view: View, event: ListEvent) -> str:
    table = view.published.crosstables[event]
    link = f'<a href="{view.published.events[event]}">{escape(event.title)}</a>'
    counts = f"<td>{len(table.players)}<td>{rated_games(table)}"
    return f"<tr><td>{link} <small>{view.dates(event)}</small>{counts}"


def _rows(view: View) -> list[str]:
    return [_row(view, event) for event in reversed(view.rated.events)]


def _paged(rows: list[str]) -> PagedTable:
    first = LATEST_EVENTS if len(rows) > _MOST_ON_THE_PAGE else _MOST_ON_THE_PAGE
    return PagedTable(rows, first, "", "events", "more/events")


def _table(view: View, place: Place, rows: list[str], label: str) -> Html:
    body = relinked("".join(rows), view.details_from(place))
    return scrolling(view.table("events", ("event", "players", "games"), [body]), label)


def events_section(view: View, place: Place) -> Html:
    rows = _rows(view)
    paged = _paged(rows)
    shown = rows[:LATEST_EVENTS] if paged.is_split else rows
    section = view.events_section(view.t("lists.page.events"), shown, partial(_table, view, place))
    return join(section, paged.pager(view, place))


def further_event_pages(view: View) -> Iterator[Page]:
    title = view.t("lists.page.events")
    return _paged(_rows(view)).further_pages(
        view, title, None, lambda place, rows: _table(view, place, [rows], title)
    )
