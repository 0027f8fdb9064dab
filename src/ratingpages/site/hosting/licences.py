"""The licences of what a site ships, with the texts from the installed packages."""

import re
from importlib.metadata import PackageNotFoundError, distribution

from ratingpages import __version__
from ratingpages.render.html import Html, join, tag
from ratingpages.site import runtime
from ratingpages.site.context import Place, Site
from ratingpages.site.runtime.third_party import Component

# Pyodide's archive has no licence file. These texts are the same for all who use them, so they
# come from packages that MkDocs depends on: by licence, the package and the text's first words.
_STANDARD_TEXTS = {
    "MPL-2.0": ("pathspec", "Mozilla Public License Version 2.0"),
    "Apache-2.0": ("requests", "Apache License"),
}


def _text_of(package: str) -> str | None:
    try:
        files = distribution(package).files or ()
    except PackageNotFoundError:
        return None
    texts = (f for f in files if f.name == "LICENSE" and f.parts[0].endswith(".dist-info"))
    return next((file.read_text(encoding="utf-8") for file in texts), None)


def _standard_texts(site: Site) -> dict[str, str]:
    found = {name: _text_of(package) or "" for name, (package, _) in _STANDARD_TEXTS.items()}
    return {n: text for n, text in found.items() if text.lstrip().startswith(_STANDARD_TEXTS[n][1])}


def _components(site: Site) -> list[Component]:
    material = distribution("mkdocs-material").version
    return [
        Component("ratingpages", __version__, "MIT", _text_of("ratingpages")),
        Component("Material for MkDocs", material, "MIT", _text_of("mkdocs-material")),
        *runtime.components(),
    ]


def _anchor(name: str) -> str:
    return "text-" + re.sub(r"\W+", "-", name.lower())


def _licence(component: Component, texts: dict[str, str]) -> Html:
    """Links to the text on this page, or else to the licence's entry at SPDX."""
    name = component.licence.split()[0]
    here = next((key for key in (component.name, name) if key in texts), None)
    href = f"#{_anchor(here)}" if here else f"https://spdx.org/licenses/{name}.html"
    return tag("a", component.licence, href=href)


def macros(place: Place) -> dict[str, object]:
    def licences() -> Html:
        t, components = place.t, place.site.once(_components)
        texts = {c.name: c.text for c in components if c.text} | place.site.once(_standard_texts)
        columns = ("part", "licence")
        headings = (tag("th", t(f"hosting.licences.{c}"), class_="text") for c in columns)
        rows = (
            tag(
                "tr",
                tag("th", f"{c.name} {c.version}".strip(), scope="row", class_="text"),
                tag("td", _licence(c, texts), c.holder and f" © {c.holder}", class_="text"),
            )
            for c in components
        )
        full_texts = (
            tag(
                "details",
                tag("summary", name),
                tag("pre", text.replace("\f", ""), class_="licence", id=_anchor(name), lang="en"),
            )
            for name, text in texts.items()
        )
        table = tag("table", tag("thead", tag("tr", headings)), tag("tbody", rows), class_="data")
        return join(table, tag("h2", t("hosting.licences.texts"), id="texts"), full_texts)

    return {"licences": licences}
