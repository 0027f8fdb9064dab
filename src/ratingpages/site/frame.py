"""What surrounds a page's content: head, menus and footer."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

from ratingpages.render.html import Html, escape, tag
from ratingpages.site.blanks import fill
from ratingpages.site.brand import pictures
from ratingpages.site.context import Page, Place
from ratingpages.site.head import head
from ratingpages.site.sections import SEARCH, footer_links, main_menu, section_of, submenus
from ratingpages.text.language import language

THEME = Path(__file__).parent / "theme"
SLOTS = ("head", "header", "content", "footer")
_SHORT_NAME = 16
_UNUSED = re.compile(
    r'<input class="md-toggle"[^>]*>|<label class="md-overlay"[^>]*></label>'
    r'|<div data-md-component="\w+"></div>|<div class="md-dialog".*?</div></div>'
    r'| data-md-component="\w+"'
)
"""Only Material's scripts and menus need these, and a national list would have 30,000 copies."""


def _link(place: Place, path: str, label: str, current: str | None = None) -> Html:
    return tag("a", label, href=place.link(quote(path)), aria_current=current)


def _languages(page: Page, path: str) -> Html:
    place, site = page.place, page.place.site
    paths = dict.fromkeys(site.settings.languages, path if page.translated else "")
    paths |= {code: quote(stand_in) for code, stand_in in place.stand_ins.items()}
    links = (
        tag(
            "a",
            language(code)("language.name"),
            href=place.root(site.prefix(code) + paths[code]),
            lang=language(code)("language.tag"),
            aria_current="true" if code == place.t.code else None,
        )
        for code in site.settings.languages
    )
    summary = tag("summary", place.t("language.name"))
    menu = tag("nav", links, aria_label=place.t("nav.language"))
    return tag("details", summary, menu, class_="languages")


def _header(page: Page, path: str) -> Html:
    place, t, site = page.place, page.place.t, page.place.site
    here = section_of(place.path)
    sections = (
        _link(place, first, label, "true" if section_of(first) == here else None)
        for first, label in main_menu(site, t).items()
    )
    logo = tag("img", src=place.root(site.once(pictures).logo), alt="")
    name = site.settings.name
    brand = tag("span", name, class_="long" if len(name) > _SHORT_NAME else None)
    bar = tag(
        "div",
        tag("a", logo, brand, href=place.link(""), class_="brand"),
        tag("nav", sections, class_="sections", aria_label=t("nav.sections")),
        tag("a", tag("span", t("hosting.search.title")), href=place.link(SEARCH), class_="search"),
        _languages(page, path) if len(site.settings.languages) > 1 else None,
        class_="bar",
    )
    parts = [tag("a", t("nav.skip"), href="#content", class_="skip"), bar]
    for menu in submenus(site, t, place.path):
        current = {menu.current: "true", place.path: "page"}
        links = (_link(place, to, label, current.get(to)) for to, label in menu.labels.items())
        parts.append(tag("nav", links, class_="siblings", aria_label=menu.name))
    return tag("header", parts, class_="site-header")


def _footer(place: Place) -> Html:
    site, t = place.site, place.t
    links = [_link(place, path, label) for path, label in footer_links(site, t).items()]
    if site.settings.has_manual:
        links.append(tag("a", t("nav.manual"), href=place.root(site.prefix("en") + "manual/")))
    menu = tag("nav", links, aria_label=t("nav.about"))
    return tag("footer", menu, tag("p", t("nav.unofficial")), class_="site-footer", id="page-end")


def _slots(page: Page, path: str) -> dict[str, Html]:
    place = page.place
    style = " ".join(["page md-typeset", *["wide"] * place.wide, *["bare"] * place.bare])
    return {
        "head": head(page, path),
        "header": Html() if place.bare else _header(page, path),
        "content": tag("div", page.body, id="content", class_=style, tabindex=-1),
        "footer": Html() if place.bare else _footer(place),
    }


def slots(page: Page) -> dict[str, Html]:
    """What goes into the blocks of the theme's main.html."""
    return _slots(page, quote(page.place.path))


def _gap(name: str) -> Html:
    return Html(f"\0{name}\0")


class Frame:
    """The theme, rendered once for a language and filled for each page that has no Markdown."""

    def __init__(self, render_theme: Callable[[Mapping[str, str]], str]) -> None:
        html = render_theme({name: _gap(name) for name in SLOTS})
        self._parts = _UNUSED.sub("", re.sub(r"\s*\n\s*", "", html)).split("\0")
        self._shared: dict[object, list[str]] = {}

    def render(self, page: Page) -> str:
        return fill(self._parts, slots(page))

    def _render_bulk(self, page: Page) -> str:
        """Pages of one section and depth differ only in their path, title and content."""
        place = page.place
        looks = (place.bare, place.wide, place.noindex, page.translated, *place.assets)
        kind = section_of(place.path), place.path.count("/"), place.is_detail
        key = (kind, looks, *place.stand_ins.values())
        if key not in self._shared:
            model = replace(place, head=[_gap("extra")])
            blank = Page(model, _gap("title"), _gap("about"), _gap("body"), page.translated)
            self._shared[key] = fill(self._parts, _slots(blank, _gap("path"))).split("\0")
        filling = {
            "path": quote(place.path),
            "title": escape(page.title),
            "about": escape(page.description),
            "extra": "".join(place.head),
            "body": page.body,
        }
        return fill(self._shared[key], filling)

    def write(self, page: Page, *, bulk: bool = False) -> None:
        """`bulk` pages, such as a list's players, are too many to keep for search and offline."""
        html = self._render_bulk(page) if bulk else self.render(page)
        page.place.site.write(page.place.address + "index.html", html)
        page.place.site.add(page, bulk=bulk)
