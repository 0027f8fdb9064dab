"""A list's tables of players. web/js/ranking.js filters and sorts them by the keys written here."""

from ratingpages.lists.model import ListPlayer
from ratingpages.render.controls import button, data_table, details
from ratingpages.render.html import Html, escape, join, tag
from ratingpages.render.report_html import scrolling
from ratingpages.site.context import Place
from ratingpages.site.embedding import follow_theme
from ratingpages.site.list_pages.filters import filters
from ratingpages.site.list_pages.ranking_columns import Column, listed_columns, unlisted_columns
from ratingpages.site.list_pages.standing import provisional_legend
from ratingpages.site.list_pages.view import View

_ROWS_AT_FIRST = 250
"""Laying out thousands takes a phone seconds. Where scripts run, the rest wait for a button."""
_FIGURES_ON_A_PHONE = 3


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


def _table(view: View, people: list[ListPlayer], name: str, columns: list[Column]) -> Html:
    t = view.t
    headers = (
        tag(
            "th",
            t(f"lists.head.{column.label or column.name}"),
            scope="col",
            class_="text" if column.name in ("name", "club", "reason") else None,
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
    narrow = _on_a_phone(columns) if kind == "ranking" else None
    table = data_table(
        headers, body, kind, aria_label=label, data_rows=_ROWS_AT_FIRST, data_narrow=narrow
    )
    more = button(t("lists.filter.more"), style="button screen-only", hidden=True)
    has_mark = any(person.rating and person.is_provisional for person in people)
    legend = Html(provisional_legend(view)) if has_mark else None
    return join(scrolling(table, label), more, legend)


def ranking(view: View, place: Place) -> Html:
    t = view.t
    place.need("lists.css", "ranking.css", "sortable.css", "list.js")
    place.wide = True
    start = view.details_from(place)
    people: dict[str | None, list[ListPlayer]] = {"main": [], "outside": [], None: []}
    for person in view.published.players:
        people[person.table].append(person)

    parts: list[Html | None] = []
    if place.bare:
        follow_theme(place)
        parts += [view.made_up(), tag("p", t("lists.page.as_of", day=view.rated.settings.as_of))]
    if view.published.players:
        parts.append(filters(view))
    if not people["main"]:
        empty = "nobody_yet" if view.published.players else "no_results"
        parts.append(tag("p", t(f"lists.page.{empty}"), class_="notice"))
    for name in ("main", "outside"):
        if people[name]:
            quiet = "visually-hidden" if name == "main" and not people["outside"] else None
            heading = tag("h2", t(f"lists.table.{name}"), class_=quiet)
            table = _table(view, people[name], name, listed_columns(view, start, people[name]))
            parts.append(tag("section", heading, table, id=name))
    changes = view.published.changes
    if changes and (changes.newcomers or any(map(any, changes.of.values()))):
        legend = t("listing.changes.legend", day=changes.since)
        parts.append(tag("p", legend, class_="hint"))
    if people[None]:
        title = t("lists.table.unlisted"), " ", tag("span", f"({len(people[None])})")
        table = _table(view, people[None], "unlisted", unlisted_columns(view, start, people[None]))
        parts.append(details(title, table, id="unlisted", open=not people["main"]))
    return tag("div", parts, class_="rating-list")
