"""The licences of what a site ships, each with its notice."""

import re
from functools import cache

from ratingpages.render.html import Html, join, tag
from ratingpages.site.context import Place
from ratingpages.site.runtime.third_party import Component, components, installed


@cache
def _components() -> list[Component]:
    return [
        installed("ratingpages", "MIT"),
        installed("mkdocs-material", "MIT")._replace(name="Material for MkDocs"),
        *components(),
    ]


def _anchor(name: str) -> str:
    return "text-" + re.sub(r"\W+", "-", name.lower())


def macros(place: Place) -> dict[str, object]:
    def licences() -> Html:
        t, parts = place.t, _components()
        # Parts with the very same text share the first one's copy.
        owners: dict[str, str] = {}
        for part in parts:
            if part.text:
                owners.setdefault(part.text, part.name)

        def licence(part: Component) -> Html | str:
            if not part.text:
                return part.licence
            return tag("a", part.licence, href=f"#{_anchor(owners[part.text])}")

        columns = ("part", "licence")
        headings = (tag("th", t(f"hosting.licences.{c}"), class_="text") for c in columns)
        rows = (
            tag(
                "tr",
                tag("th", f"{c.name} {c.version}".strip(), scope="row", class_="text"),
                tag("td", licence(c), class_="text", lang="en"),
            )
            for c in parts
        )
        full_texts = (
            tag(
                "details",
                tag("summary", name),
                tag("pre", text.replace("\f", ""), class_="licence", id=_anchor(name), lang="en"),
            )
            for text, name in owners.items()
        )
        table = tag("table", tag("thead", tag("tr", headings)), tag("tbody", rows), class_="data")
        return join(table, tag("h2", t("hosting.licences.texts"), id="texts"), full_texts)

    return {"licences": licences}
