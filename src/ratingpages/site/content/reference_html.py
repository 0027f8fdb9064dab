"""The reference tables as static HTML, with the keys by which table.js finds a row."""

from collections.abc import Sequence
from math import ceil

from ratingpages.render.controls import labelled
from ratingpages.render.html import Html, join, tag
from ratingpages.site.content.downloads import download_path
from ratingpages.site.context import Place
from ratingpages.site.embedding import embeddable
from ratingpages.site.reference import Finder, Reference, ReferenceRow
from ratingpages.site.system_pages import system_pages
from ratingpages.text.language import Language


def _row(entry: ReferenceRow) -> Html:
    key, *cells = entry.cells
    least, most = entry.finds or (None, None)
    return tag(
        "tr",
        tag("th", tag("a", key, href=f"#{entry.id}"), scope="row"),
        (tag("td", cell) for cell in cells),
        id=entry.id,
        data_least=least,
        data_most=most,
        data_exact=entry.exact,
    )


def _part(table: Reference, title: str, entries: Sequence[ReferenceRow]) -> Html:
    head = tag("thead", tag("tr", (tag("th", name, scope="col") for name in table.columns)))
    return tag("table", head, tag("tbody", map(_row, entries)), class_="data", aria_label=title)


def _finder(t: Language, table: Reference, finder: Finder) -> Html:
    """Hidden until the script runs. It holds every text that the script may show."""
    field = f"find-{table.name}"
    box = tag(
        "input",
        id=field,
        name=finder.kind,
        type="text",
        inputmode="numeric",
        autocomplete="off",
        enterkeyhint="go",
        aria_describedby=f"{field}-error",
    )
    figures = (tag("div", tag("dt", name), tag("dd")) for name in table.columns)
    echo = tag("dl", figures, class_="figures", hidden=True)
    notes = (
        tag("p", text, class_=style, data_when=when, data_above=above, hidden=True)
        for when, text, style, above in (
            ("nearest", t("content.find.nearest"), "notice", None),
            ("above", finder.warning, "notice warning", finder.warn_above),
        )
        if text
    )
    problem = t(f"content.find.{finder.kind}.error")
    error = tag("p", id=f"{field}-error", class_="error", data_text=problem)
    return tag(
        "form",
        labelled(t(f"content.find.{finder.kind}.label"), field, box),
        tag("button", t("content.find.show"), class_="button"),
        tag("div", echo, notes, error, class_="found", role="status"),
        class_="finder card screen-only",
    )


def _section(place: Place, system: str, table: Reference) -> Html:
    t, entries = place.t, table.entries
    title = t(f"content.title.{system}.{table.name}")
    size = ceil(len(entries) / table.parts)
    parts = (_part(table, title, entries[at : at + size]) for at in range(0, len(entries), size))
    downloads = (
        tag(
            "a",
            t("content.table.download", format=extension.upper()),
            href=place.link(download_path(system, table, extension)),
            download=f"{system}-{table.name}.{extension}",
            class_="button",
        )
        for extension in ("csv", "json")
    )
    return tag(
        "section",
        tag("h2", title, id=table.name),
        _finder(t, table, table.finder) if table.finder else None,
        tag("div", parts, class_=f"parts of-{table.parts}"),
        tag("p", table.remark, class_="notice") if table.remark else None,
        tag("p", downloads, class_="actions screen-only"),
        class_="reference",
    )


def reference_tables(place: Place, system: str) -> Html:
    def widget(place: Place) -> Html:
        place.need("content.css", "table.js")
        place.wide = True
        return join(
            _section(place, system, make(place.t)) for make in system_pages()[system].references
        )

    return embeddable(place, place.t(f"content.title.{system}.page"), widget)
