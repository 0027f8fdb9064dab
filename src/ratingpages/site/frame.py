"""What surrounds a page's content: head, menus and footer."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from ratingpages.render.html import Html, join, tag
from ratingpages.site.assets import WEB
from ratingpages.site.context import Page, Place
from ratingpages.site.sections import FOOTER, SECTIONS, offered, section_of
from ratingpages.text.language import language

THEME = Path(__file__).parent / "theme"
SLOTS = ("head", "header", "content", "footer")


def _head(page: Page) -> Html:
    place = page.place
    site, name = place.site, place.site.settings.name
    assets = ["base.css", "site.js", *place.assets]
    return join(
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width,initial-scale=1"),
        tag("title", f"{page.title} · {name}"),
        tag("meta", name="description", content=page.description),
        tag("link", rel="icon", href=place.root(site.publish("logo.svg", _logo()))),
        place.head,
        (
            tag("link", rel="stylesheet", href=place.root(site.asset(asset)))
            if asset.endswith(".css")
            else tag("script", src=place.root(site.asset(asset)), defer=True)
            for asset in assets
        ),
    )


def _logo() -> str:
    return (WEB / "logo.svg").read_text(encoding="utf-8")


def _menu_link(place: Place, path: str, label: str, current: str | None) -> Html:
    return tag("a", place.t(f"nav.{label}"), href=place.link(path), aria_current=current)


def _languages(page: Page) -> Html:
    place, site = page.place, page.place.site
    links = (
        tag(
            "a",
            language(code)("language.name"),
            href=place.root(site.prefix(code) + (place.path if page.translated else "")),
            lang=language(code)("language.tag"),
            hreflang=language(code)("language.tag"),
            aria_current="true" if code == place.t.code else None,
        )
        for code in site.settings.languages
    )
    summary = tag("summary", place.t("language.name"))
    menu = tag("nav", links, aria_label=place.t("nav.language"))
    return tag("details", summary, menu, class_="languages")


def _header(page: Page) -> Html:
    place, t, settings = page.place, page.place.t, page.place.site.settings
    here = section_of(place.path)
    sections = (
        _menu_link(place, next(iter(pages)), name, "true" if name == here else None)
        for name, pages in SECTIONS.items()
        if offered(settings, name)
    )
    siblings = [
        _menu_link(place, path, label, "page" if path == place.path else None)
        for path, label in SECTIONS.get(here, {}).items()
    ]
    logo = tag("img", src=place.root(place.site.publish("logo.svg", _logo())), alt="")
    bar = tag(
        "div",
        tag("a", logo, tag("span", settings.name), href=place.link(""), class_="brand"),
        tag("nav", sections, class_="sections", aria_label=t("nav.sections")),
        _languages(page) if len(settings.languages) > 1 else None,
        class_="bar",
    )
    return tag(
        "header",
        tag("a", t("nav.skip"), href="#content", class_="skip"),
        bar,
        tag("nav", siblings, class_="siblings", aria_label=t(f"nav.{here}"))
        if len(siblings) > 1
        else None,
        class_="site-header",
    )


def _footer(place: Place) -> Html:
    links = (_menu_link(place, path, label, None) for path, label in FOOTER.items())
    menu = tag("nav", links, aria_label=place.t("nav.about"))
    return tag("footer", menu, tag("p", place.t("nav.unofficial")), class_="site-footer")


def slots(page: Page) -> dict[str, Html]:
    """What goes into the blocks of the theme's main.html."""
    place = page.place
    style = " ".join(["page md-typeset", *["wide"] * place.wide, *["bare"] * place.bare])
    return {
        "head": _head(page),
        "header": Html() if place.bare else _header(page),
        "content": tag("div", page.body, id="content", class_=style, tabindex=-1),
        "footer": Html() if place.bare else _footer(place),
    }


class Frame:
    """The theme, rendered once for a language and filled for each page that has no Markdown."""

    def __init__(self, render_theme: Callable[[Mapping[str, str]], str]) -> None:
        html = render_theme({name: f"\0{name}\0" for name in SLOTS})
        self._parts = re.sub(r"\s*\n\s*", "\n", html).strip().split("\0")

    def write(self, page: Page, *, bulk: bool = False) -> None:
        """`bulk` pages, such as a list's players, are too many to keep for search and offline."""
        parts, filling = self._parts.copy(), slots(page)
        parts[1::2] = [filling[name] for name in parts[1::2]]
        page.place.site.write(page.place.address + "index.html", "".join(parts))
        page.place.site.add(page, bulk=bulk)
