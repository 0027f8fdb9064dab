"""The pages of a list's editions."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, partial
from itertools import groupby

from ratingpages.lists.editions.changes import edition_notes
from ratingpages.lists.editions.rows import points_between, rows_by_person
from ratingpages.lists.model import EditionRow, ListEdition, ListPlayer, Status
from ratingpages.lists.shown.addresses import edition_path
from ratingpages.render.controls import button
from ratingpages.render.html import Html, escape, join, tag
from ratingpages.render.report_html import scrolling
from ratingpages.site.context import Page, Place
from ratingpages.site.list_pages.downloads import download_links
from ratingpages.site.list_pages.paging import PagedTable
from ratingpages.site.list_pages.view import View, trend

_FIRST_ROWS = {Status.MAIN: 500, Status.OUTSIDE: 100}
"""What an edition's page has of each table, if together they have more. It stays under 60 KB."""
_FULLY_LINKED = 12
"""In older editions the further pages have plain names. Links would nearly double their size."""


def editions_section(view: View, place: Place) -> Html | None:
    """For the list's own page: a line of links for each year, the latest first."""
    if not view.rated.editions:
        return None
    place.need("editions.css")
    years = (
        tag("li", [(tag("a", str(e.day), href=edition_path(e)), " ") for e in of_year])
        for _, of_year in groupby(reversed(view.rated.editions), lambda edition: edition.day.year)
    )
    t = view.t
    return join(
        tag("h2", t("editions.heading"), id="editions"),
        tag("p", t("editions.about")),
        tag("ul", years, class_="edition-links"),
    )


def _change_cell(view: View, change: int | None) -> str:
    return f"<td class={trend(change)}>{view.t.number(change, signed=True)}" if change else "<td>"


def _rows(
    view: View, rows: list[EditionRow], before: dict[ListPlayer | None, EditionRow], linked: int
) -> list[str]:
    """The first `linked` names are links. None needs a `scope`, as their column has no data."""
    links, change_cell, texts = view.links_from_event, cache(partial(_change_cell, view)), []
    for at, row in enumerate(rows):
        name = links[row.person] if row.person and at < linked else escape(row.full_name)
        rating, change = view.rating(row.rating), change_cell(row.change)
        if row.index:
            rating += f"-{row.index}"
        if row.recomputed:
            now = view.phrase("editions.now", rating=view.rating(row.recomputed))
            rating += f" <small>{now}</small>"
        if row.person in before and row.change is not None:
            points = points_between(before[row.person], row.rating) or 0
            change += view.correction(points - row.change)
        texts.append(f"<tr><td>{row.rank}<th>{name}<td>{rating}{change}<td>{row.games}")
    return texts


def _tables(view: View, edition: ListEdition, previous: ListEdition | None) -> list[PagedTable]:
    before: dict[ListPlayer | None, EditionRow] = {}
    if previous and previous.frozen and previous.day == edition.since:
        # Two rows that were later merged have no one row to be compared with.
        counts = Counter(row.person for row in edition.rows)
        before = {p: row for p, row in rows_by_person(previous.rows).items() if counts[p] == 1}
    listed = {status: [r for r in edition.rows if r.status is status] for status in _FIRST_ROWS}
    fits = sum(map(len, listed.values())) <= sum(_FIRST_ROWS.values())
    is_recent = edition.day >= view.rated.editions[-_FULLY_LINKED:][0].day
    # Further pages stand beside the edition's own, so that the same links serve them all.
    return [
        PagedTable(
            _rows(view, rows, before, len(rows) if fits or is_recent else _FIRST_ROWS[status]),
            len(rows) if fits else _FIRST_ROWS[status],
            edition_path(edition),
            status,
            f"editions/{edition.day}-{status}",
        )
        for status, rows in listed.items()
        if rows
    ]


def _table_html(view: View, title: str, place: Place, rows: str) -> Html:
    place.need("editions.css")
    columns = "rank", "name", "rating", "change", "games"
    return scrolling(view.table("of-edition", columns, [rows]), title)


def _top(view: View, place: Place, table: PagedTable, *, is_alone: bool) -> Html:
    title, more = view.t(f"lists.table.{table.anchor}"), None
    if table.is_split:
        place.need("edition.js")
        more = button(view.t("lists.filter.more"), style="button screen-only", hidden=True)
    return tag(
        "section",
        tag("h2", title, class_="visually-hidden" if is_alone else None),
        _table_html(view, title, place, table.parts[0]),
        more,
        table.loader(view, place),
        id=table.anchor,
    )


def _notes(view: View, edition: ListEdition) -> Html:
    t = view.t
    notes = list(map(t.say, edition_notes(edition)))
    if any(row.recomputed and row.rank for row in edition.rows):
        notes.append(t("editions.differs"))
    if edition.since:
        notes.append(t("editions.change", day=edition.since))
    return tag("p", " ".join(notes))


def edition_pages(view: View, number: int) -> Iterable[Page]:
    """All pages of `view.rated.editions[number]`."""
    t, editions = view.t, view.rated.editions
    # Rows are kept packed, so they are unpacked once here and not by each loop over them.
    edition = editions[number]._replace(rows=list(editions[number].rows))
    previous = editions[number - 1] if number else None
    following = editions[number + 1] if number + 1 < len(editions) else None
    place = view.place(edition_path(edition))
    place.need("editions.css")
    downloads = download_links(view, place.root(place.path), edition)
    neighbours = [
        tag("a", t(f"editions.{rel}"), href=f"../{other.day}/", rel=rel, class_="button")
        for rel, other in (("prev", previous), ("next", following))
        if other
    ]
    actions = tag("div", neighbours, downloads, class_="actions screen-only")
    title, notes = t("editions.title", day=edition.day), _notes(view, edition)
    tables = _tables(view, edition, previous)
    is_alone = all(table.anchor == Status.MAIN for table in tables)
    tops = [_top(view, place, table, is_alone=is_alone) for table in tables]
    body = notes, actions, tops or tag("p", t("editions.nobody"))
    yield view.subpage(place, title, f"{title} · {view.title}", body)
    for table in tables:
        label = t(f"lists.table.{table.anchor}")
        about = notes, None if is_alone else tag("h2", label)
        yield from table.further_pages(view, title, about, partial(_table_html, view, label))
