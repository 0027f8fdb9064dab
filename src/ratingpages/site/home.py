"""The home page. A site with lists opens on them, and any other on its calculators."""

from collections.abc import Mapping
from functools import partial

from ratingpages.render.html import Html, join, tag
from ratingpages.site.context import Place
from ratingpages.site.list_pages.list_page import paragraphs
from ratingpages.site.list_pages.overview import overview
from ratingpages.site.list_pages.view import published_lists
from ratingpages.site.sections import SECTIONS, offered, opens_on_lists
from ratingpages.site.settings import Settings
from ratingpages.site.system_pages import SAMPLE_K, SAMPLE_OPPONENT, SAMPLE_OWN, system_pages
from ratingpages.tools import registry
from ratingpages.tools.link import address


def _heading(place: Place, section: str) -> Html:
    t = place.t
    names = tag("div", tag("h2", t(f"home.{section}.title")), tag("p", t(f"home.{section}.about")))
    return tag("header", tag("span", class_=f"badge {section}", aria_hidden="true"), names)


def _start(place: Place, section: str) -> Html:
    href = place.link(next(iter(SECTIONS[section])))
    return tag("a", place.t(f"home.{section}.start"), href=href, class_="button primary")


def _sample(place: Place, tool: str, fields: Mapping[str, object]) -> Html:
    t = place.t
    figures = {figure.name: figure.text for figure in registry.run(tool, fields, t).figures}
    return tag(
        "a",
        t("home.sample", own=SAMPLE_OWN, opponent=SAMPLE_OPPONENT, k=figures.get("k", SAMPLE_K)),
        tag("strong", figures["change"]),
        href=place.link(address(tool, **fields) + "&example"),
        class_="sample",
    )


def _system(place: Place, system: str) -> Html:
    t, sample = place.t, system_pages()[system].sample
    _, *others = SECTIONS[system].items()
    links = (tag("a", t(f"nav.{label}"), href=place.link(path)) for path, label in others)
    return tag(
        "section",
        _heading(place, system),
        _start(place, system),
        tag("div", links, class_="links"),
        sample and _sample(place, *sample),
        class_="card",
    )


def _for_organisers(place: Place, section: str) -> Html:
    lists = place.site.once(published_lists) if section == "lists" else []
    links = [
        tag("a", published.rated.title(place.t.code), href=place.link(published.path))
        for published in lists
    ]
    return tag(
        "section",
        _heading(place, section),
        tag("div", links, class_="links") if links else None,
        _start(place, section),
        class_="card",
    )


def _promise(place: Place, name: str, path: str | None = None) -> Html:
    title = place.t(f"home.{name}.title")
    heading = tag("h2", tag("a", title, href=place.link(path)) if path else title)
    return tag("div", heading, tag("p", place.t(f"home.{name}.about")))


def _cards(place: Place, *sections: str) -> Html:
    """Those of the site's systems, and of these further sections."""
    settings = place.site.settings
    more = (name for name in sections if offered(settings, name))
    return join(
        tag("div", (_system(place, name) for name in settings.systems), class_="directory"),
        tag("div", (_for_organisers(place, name) for name in more), class_="directory"),
    )


def _directory(place: Place) -> Html:
    place.need("home.css")
    place.wide = True
    promises = [
        _promise(place, "checked", "checks/"),
        _promise(place, "private"),
        _promise(place, "offline"),
    ]
    cards = _cards(place, "tournament", "lists")
    return join(cards, tag("div", promises, class_="directory promises"))


def _own_home(place: Place) -> Html:
    """Under the site's own name and description."""
    t, settings = place.t, place.site.settings
    has_lists, description = offered(settings, "lists"), settings.description.get(t.code)
    place.title = t("home.lists.title") if settings.name == Settings.name else settings.name
    place.description = description or t("home.lists.about")
    top = join(tag("h1", place.title), paragraphs(place.description))
    if not has_lists:
        none = tag("p", t("home.lists.none"), class_="notice")
        return join(top, _directory(place) if settings.systems else none)
    place.need("home.css")
    place.wide = True
    questions = tag("a", t("lists.page.questions"), href=place.link("lists/#questions"))
    tools = tag("h2", t("federation.home.tools")), _cards(place, "tournament")
    return join(top, overview(place), tag("p", questions), tools if settings.systems else None)


def macros(place: Place) -> dict[str, object]:
    settings = place.site.settings
    is_own = opens_on_lists(settings) or settings.description.texts or not settings.systems
    return {
        "directory": partial(_directory, place),
        "own_home": partial(_own_home, place),
        "opens_on_systems": not is_own,
    }
