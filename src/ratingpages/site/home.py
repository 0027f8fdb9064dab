"""The home page: every calculator, table and list, one tap away."""

from collections.abc import Mapping

from ratingpages.render.html import Html, join, tag
from ratingpages.site import list_pages
from ratingpages.site.context import Place
from ratingpages.site.list_pages.view import published_lists
from ratingpages.site.sections import SEARCH, SECTIONS, offered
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


def macros(place: Place) -> dict[str, object]:
    def directory() -> Html:
        place.need("home.css")
        place.wide = True
        settings = place.site.settings
        more = (name for name in ("tournament", "lists") if offered(settings, name))
        promises = [
            _promise(place, "checked", "checks/"),
            _promise(place, "private"),
            _promise(place, "offline"),
        ]
        return join(
            tag("div", (_system(place, name) for name in settings.systems), class_="directory"),
            tag("div", (_for_organisers(place, name) for name in more), class_="directory"),
            tag("div", promises, class_="directory promises"),
        )

    def lists_only() -> Html:
        t = place.t
        place.title, place.description = t("home.lists.title"), t("home.lists.about")
        top = join(tag("h1", place.title), tag("p", place.description))
        if not offered(place.site.settings, "lists"):
            return join(top, tag("p", t("home.lists.none"), class_="notice"))
        links = {SEARCH: t("lists.filter.label"), "lists/#questions": t("lists.page.questions")}
        buttons = (tag("a", links[path], href=place.link(path), class_="button") for path in links)
        return join(top, list_pages.cards(place), tag("div", buttons, class_="actions"))

    return {
        "directory": directory,
        "lists_only": lists_only,
        "has_systems": bool(place.site.settings.systems),
    }
