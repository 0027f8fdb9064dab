"""The pages for a visitor who is lost: at a wrong address, or with no connection."""

from dataclasses import dataclass
from urllib.parse import quote, urlsplit

from ratingpages.render.html import Html, join, tag
from ratingpages.site.context import Page, Place, Site
from ratingpages.site.frame import Frame
from ratingpages.site.sections import SEARCH, main_menu, section_menu, section_of
from ratingpages.text.language import Language
from ratingpages.text.own_languages import for_pages

OFFLINE = "offline/"


def directory(place: Place, without: tuple[str, ...] = ()) -> Html:
    """Every section with its pages."""
    site, t, groups = place.site, place.t, []
    for first, name in main_menu(site, t).items():
        if section_of(first) not in without:
            links = (
                tag("li", tag("a", label, href=place.link(quote(path))))
                for path, label in section_menu(site, t, section_of(first)).items()
            )
            groups.append(tag("div", tag("h2", name), tag("ul", links)))
    return tag("div", groups, class_="all-pages")


@dataclass
class _Anywhere(Place):
    """A page that stands in for others, so its address does not say where its links start."""

    start: str = ""

    def root(self, path: str = "") -> str:
        return self.start + path


def _in_short(place: Place) -> Html:
    t = place.t
    home = tag("a", t("hosting.missing.home"), href=place.link(""))
    search = tag("a", t("hosting.search.title"), href=place.link(SEARCH))
    return tag("p", t("hosting.missing.text"), " ", home, " · ", search, lang=t("language.tag"))


def _missing(site: Site, t: Language, start: str) -> Page:
    """There is one for the whole site, so it speaks every language."""
    place, title = _Anywhere(site, t, "", noindex=True, start=start), t("hosting.missing.title")
    codes = dict.fromkeys((t.code, *site.settings.languages))
    notes = (_in_short(_Anywhere(site, for_pages(code), "", start=start)) for code in codes)
    return Page(place, title, t("hosting.missing.text"), join(tag("h1", title), notes))


def _not_found(site: Site, t: Language) -> Page:
    """A host shows the 404 page at any depth, so its links start from the domain."""
    page = _missing(site, t, urlsplit(site.settings.url or "/").path)
    return page._replace(body=join(page.body, directory(page.place)))


def gone_page(site: Site, t: Language, depth: int) -> Page:
    """For an address, so many folders deep, at which the site once had a page."""
    return _missing(site, t, "../" * depth)


def write(site: Site, t: Language, frame: Frame) -> None:
    place = Place(site, t, OFFLINE, noindex=True)
    title, text = t("hosting.offline.title"), t("hosting.offline.text")
    # The tournament page is kept with its readers only for those who have used it.
    body = join(tag("h1", title), tag("p", text), directory(place, ("lists", "tournament")))
    frame.write(Page(place, title, text, body))
    if t.code == site.settings.default_language:
        site.write("404.html", frame.render(_not_found(site, t)))
