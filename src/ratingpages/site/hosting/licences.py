"""The licences of what a site ships, each with its notice."""

import re
from functools import cache

from ratingpages.render.controls import data_table, details
from ratingpages.render.html import Html, join, tag
from ratingpages.site.runtime.third_party import Component, components, installed
from ratingpages.text.language import Language


@cache
def _components() -> list[Component]:
    return [
        installed("ratingpages", "MIT"),
        installed("mkdocs-material", "MIT")._replace(name="Material for MkDocs"),
        *components(),
    ]


def _anchor(name: str) -> str:
    return "text-" + re.sub(r"\W+", "-", name.lower())


def _full_text(name: str, text: str) -> Html:
    notice = tag("pre", text.replace("\f", ""), class_="licence", id=_anchor(name), lang="en")
    return details(name, notice)


def licences(t: Language) -> Html:
    # Parts with the very same text share the first one's copy.
    owners: dict[str, str] = {}
    for part in _components():
        if part.text:
            owners.setdefault(part.text, part.name)

    def row(part: Component) -> Html:
        name = tag("th", f"{part.name} {part.version}".strip(), scope="row", class_="text")
        licence = part.licence
        if part.text:
            licence = tag("a", licence, href=f"#{_anchor(owners[part.text])}")
        return tag("tr", name, tag("td", licence, class_="text", lang="en"))

    headings = (tag("th", t(f"hosting.licences.{c}"), class_="text") for c in ("part", "licence"))
    rows = map(row, _components())
    table = data_table(headings, rows, "")
    full_texts = (_full_text(name, text) for text, name in owners.items())
    return join(table, tag("h2", t("hosting.licences.texts"), id="texts"), full_texts)
