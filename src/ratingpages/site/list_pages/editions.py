"""The pages of a list's editions."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from ratingpages.lists.editions.changes import edition_notes
from ratingpages.lists.editions.rows import points_between, rows_by_person
from ratingpages.lists.model import EditionRow, ListEdition, ListPlayer, Status
from ratingpages.render.html import Html, escape, join, tag
from ratingpages.render.report_html import scrolling
from ratingpages.site.context import Page, Place
from ratingpages.site.list_pages.downloads import download_links
from ratingpages.site.list_pages.view import View, trend


def edition_path(edition: ListEdition) -> str:
    return f"editions/{edition.day}/"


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


def _row(view: View, row: EditionRow, before: EditionRow | None) -> str:
    name = view.links_from_event[row.person] if row.person else escape(row.full_name)
    rating = view.rating(row.rating) + (f"-{row.index}" if row.index else "")
    if row.recomputed:
        now = view.phrase("editions.now", rating=view.rating(row.recomputed))
        rating += f" <small>{now}</small>"
    change = "<td>"
    if row.change:
        change = f"<td class={trend(row.change)}>{view.t.number(row.change, signed=True)}"
    if before and row.change is not None:
        change += view.correction((points_between(before, row.rating) or 0) - row.change)
    return f"<tr><td>{row.rank}<th scope=row>{name}<td>{rating}{change}<td>{row.games}"


def _tables(view: View, edition: ListEdition, previous: ListEdition | None) -> list[Html]:
    before: dict[ListPlayer | None, EditionRow] = {}
    if previous and previous.frozen and previous.day == edition.since:
        # Two rows that were later merged have no one row to be compared with.
        counts = Counter(row.person for row in edition.rows)
        before = {p: row for p, row in rows_by_person(previous.rows).items() if counts[p] == 1}
    columns, parts = ("rank", "name", "rating", "change", "games"), []
    has_two = any(row.status is Status.OUTSIDE for row in edition.rows)
    for status in (Status.MAIN, Status.OUTSIDE):
        rows = [_row(view, r, before.get(r.person)) for r in edition.rows if r.status is status]
        if rows:
            title = view.t(f"lists.table.{status}")
            parts.append(tag("h2", title, class_=None if has_two else "visually-hidden"))
            parts.append(scrolling(view.table("of-edition", columns, rows), title))
    return parts or [tag("p", view.t("editions.nobody"))]


def _page(
    view: View, edition: ListEdition, previous: ListEdition | None, following: ListEdition | None
) -> Page:
    t, path = view.t, edition_path(edition)
    place = view.place(path)
    place.need("editions.css")
    notes = list(map(t.say, edition_notes(edition)))
    if any(row.recomputed and row.rank for row in edition.rows):
        notes.append(t("editions.differs"))
    if edition.since:
        notes.append(t("editions.change", day=edition.since))
    downloads = download_links(view, place.root(view.published.path + path), edition.day)
    neighbours = [
        tag("a", t(f"editions.{rel}"), href=f"../{other.day}/", rel=rel, class_="button")
        for rel, other in (("prev", previous), ("next", following))
        if other
    ]
    title = t("editions.title", day=edition.day)
    actions = tag("div", neighbours, downloads, class_="actions screen-only")
    body = tag("p", " ".join(notes)), actions, _tables(view, edition, previous)
    return view.subpage(place, title, f"{title} · {view.title}", body)


def edition_pages(view: View, number: int) -> Iterable[Page]:
    """All pages of `view.rated.editions[number]`."""
    editions = view.rated.editions
    previous = editions[number - 1] if number else None
    following = editions[number + 1] if number + 1 < len(editions) else None
    yield _page(view, editions[number], previous, following)
