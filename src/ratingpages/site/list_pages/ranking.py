"""A list's tables of players, with their filter."""

import json

from ratingpages.lists.model import Person
from ratingpages.lists.wording import reason
from ratingpages.render.html import Html, escape, join, tag
from ratingpages.render.report_html import scrolling
from ratingpages.rules.rounding import round_scaled
from ratingpages.site.context import Place
from ratingpages.site.list_pages.view import View, trend, whereabouts
from ratingpages.text.catalogue import language_codes
from ratingpages.text.language import language
from ratingpages.text.typed import fold

_ROWS_AT_FIRST = 250
"""Laying out thousands takes a phone seconds. Where scripts run, the rest wait for a button."""

# Each column's first direction of sorting.
_LISTED = {
    "rank": "ascending",
    "name": "ascending",
    "rating": "descending",
    "last_change": "descending",
    "games": "descending",
    "last_played": "descending",
}
_UNLISTED = {"name": "ascending", "rating": "descending", "games": "descending", "reason": None}


def _name_cell(view: View, person: Person, start: str) -> str:
    details = [view.t("lists.sex.f")] * (person.sex == "f") + whereabouts(person)
    small = f" <small>{escape(' · '.join(details))}</small>" if details else ""
    link = f'<a href="{start}{view.published.players[person]}">{escape(person.full_name)}</a>'
    return f'<td class="text" data-key="{view.published.alphabet[person]}">{link}{small}</td>'


def _row(view: View, person: Person, start: str, position: int) -> str:
    t = view.t
    name = _name_cell(view, person, start)
    rating = f'<td class="rating" data-key="{person.rating:.3f}">{t.number(person.rating)}</td>'
    games = f'<td data-key="{person.games}">{person.games}</td>'
    if not person.table:
        why = escape(t.say(reason(person, view.rated.settings)))
        cells = f'{name}{rating}{games}<td class="text">{why}</td>'
    else:
        change = day = "<td></td>"
        if person.last_played and person.last_change is not None:
            tenths = round_scaled(person.last_change, 1)
            text = t.number(person.last_change, 1, signed=True)
            change = tag("td", text, class_=trend(tenths), data_key=tenths)
            day = f'<td data-key="{person.last_played.toordinal()}">{person.last_played}</td>'
        rank = f'<td data-key="{person.rank}">{person.rank}</td>'
        cells = f"{rank}{name}{rating}{change}{games}{day}"
    marks = f' data-sex="{person.sex}"' if person.sex else ""
    marks += ' class="further"' if position >= _ROWS_AT_FIRST else ""
    return f'<tr data-find="{escape(view.published.search_keys[person])}"{marks}>{cells}</tr>\n'


def _table(view: View, place: Place, people: list[Person], name: str) -> Html:
    t = view.t
    headers = (
        tag(
            "th",
            t(f"lists.head.{column}"),
            scope="col",
            class_="text" if column in ("name", "reason") else None,
            data_sort=direction,
            aria_sort=direction if column == "rank" else None,
        )
        for column, direction in (_UNLISTED if name == "unlisted" else _LISTED).items()
    )
    start = place.link(view.published.path) if place.bare else ""
    table = tag(
        "table",
        tag("thead", tag("tr", headers)),
        tag("tbody", Html("".join([_row(view, p, start, at) for at, p in enumerate(people)]))),
        class_=f"data {'unlisted' if name == 'unlisted' else 'ranking'}",
        aria_label=t(f"lists.table.{name}"),
        data_rows=_ROWS_AT_FIRST,
    )
    more = tag(
        "button", t("lists.filter.more"), type="button", class_="button screen-only", hidden=True
    )
    return join(scrolling(table, t(f"lists.table.{name}")), more)


def _filter(view: View) -> Html:
    t = view.t
    sexes = {
        fold(word): sex
        for code in language_codes()
        for sex in ("f", "m")
        for word in language(code)(f"lists.filter.words_{sex}").split()
    }
    box = tag(
        "input",
        type="search",
        id="find-player",
        placeholder=t("lists.filter.hint"),
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        data_sexes=json.dumps(sexes, ensure_ascii=False, separators=(",", ":")),
    )
    status = tag(
        "p",
        class_="hint",
        role="status",
        data_found=t("lists.filter.found", number="#"),
        data_none=t("lists.filter.none"),
    )
    label = tag("label", t("lists.filter.label"), for_="find-player")
    return tag("div", label, box, status, class_="field list-filter screen-only")


def ranking(view: View, place: Place) -> Html:
    t = view.t
    place.need("lists.css", "sortable.css", "list.js")
    people: dict[str | None, list[Person]] = {"main": [], "outside": [], None: []}
    for person in view.published.players:
        people[person.table].append(person)

    parts: list[Html | None] = []
    if place.bare:
        parts += [view.made_up(), tag("p", t("lists.page.as_of", day=view.rated.settings.as_of))]
    if view.published.players:
        parts.append(_filter(view))
    if not people["main"]:
        empty = "nobody_yet" if view.published.players else "no_results"
        parts.append(tag("p", t(f"lists.page.{empty}"), class_="notice"))
    for name in ("main", "outside"):
        if people[name]:
            quiet = "visually-hidden" if name == "main" and not people["outside"] else None
            heading = tag("h2", t(f"lists.table.{name}"), class_=quiet)
            parts.append(tag("section", heading, _table(view, place, people[name], name), id=name))
    if people[None]:
        title = tag("summary", f"{t('lists.table.unlisted')} ({len(people[None])})")
        table = _table(view, place, people[None], "unlisted")
        parts.append(tag("details", title, table, id="unlisted", open=not people["main"]))
    return tag("div", parts, class_="rating-list")
