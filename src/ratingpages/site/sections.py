"""The site's map: its sections, and the pages of each in the order of the menu."""

from collections.abc import Mapping
from typing import NamedTuple

from ratingpages.registry import by_section
from ratingpages.site.context import Site
from ratingpages.site.settings import SYSTEMS, Settings
from ratingpages.text.language import Language

# Each page's label is `nav.NAME` in the catalogue. A section's link leads to its first page.
SECTIONS: dict[str, Mapping[str, str]] = {
    **{section: system.menu for section, system in by_section().items()},
    "tournament": {"tournament/": "tournament"},
    "lists": {"lists/": "lists"},
}

FOOTER = {"compare/": "compare", "checks/": "checks", "licences/": "licences"}
_ON_SYSTEMS = ("tournament", "compare", "checks")
"""A site that has only lists goes without these."""
SEARCH = "search/"
GUIDE = "start/"
"""Every site has it for its keeper, but only the project's own links to it."""


def section_of(path: str) -> str:
    return path.partition("/")[0]


def table_page(section: str) -> str | None:
    """The path of a system's reference tables, if it has such a page."""
    return path if (path := f"{section}/table/") in SECTIONS[section] else None


def in_manual(path: str) -> bool:
    return section_of(path) == "manual"


def offered(settings: Settings, path: str) -> bool:
    """Whether this site has the page at `path`."""
    section = section_of(path)
    if section == "lists":
        return any((settings.folder / "lists").glob("[!.]*/"))
    if section == "manual":
        return settings.has_manual
    if section in _ON_SYSTEMS:
        return bool(settings.systems)
    return section in settings.systems or section not in SYSTEMS


def source_wanted(settings: Settings, source: str, lang: str) -> bool:
    """Whether a file of docs/ is built for `lang`. `x.de.md` is German, and `x.md` English."""
    name, _, code = source.rpartition(".")[0].partition(".")
    return (code or "en") == lang and offered(settings, name)


def opens_on_lists(settings: Settings) -> bool:
    """The lists of the project's own site are only examples, until someone gives it a name."""
    is_ours = settings.has_manual and settings.name == Settings.name and bool(settings.systems)
    return offered(settings, "lists") and not is_ours


def section_menu(site: Site, t: Language, section: str) -> dict[str, str]:
    """The labels of a section's pages, by path."""
    if section == "manual":
        return {path: title for pages in site.manual.values() for path, title in pages.items()}
    return {path: t(f"nav.{label}") for path, label in SECTIONS.get(section, {}).items()}


class Submenu(NamedTuple):
    name: str
    labels: dict[str, str]
    """By path."""
    current: str


def submenus(site: Site, t: Language, path: str) -> list[Submenu]:
    """The rows of links below the main menu. The manual has its parts, then one part's pages."""
    menus = []
    if (section := section_of(path)) in SECTIONS:
        menus.append(Submenu(t(f"nav.{section}"), section_menu(site, t, section), path))
    for part, pages in site.manual.items():
        if path in pages:
            parts = {next(iter(titles)): name for name, titles in site.manual.items()}
            menus.append(Submenu(t("nav.manual"), parts, next(iter(pages))))
            menus.append(Submenu(part, pages, path))
    return [menu for menu in menus if len(menu.labels) > 1]


def main_menu(site: Site, t: Language) -> dict[str, str]:
    """The sections on offer, by the path of their first page. The owner orders the systems."""
    first = ["lists"] if opens_on_lists(site.settings) else []
    names = dict.fromkeys((*first, *site.settings.systems, *SECTIONS))
    return {next(iter(SECTIONS[n])): t(f"nav.{n}") for n in names if offered(site.settings, n)}


def footer_links(site: Site, t: Language) -> dict[str, str]:
    ours = {
        path: t(f"nav.{label}") for path, label in FOOTER.items() if offered(site.settings, path)
    }
    if len(site.settings.systems) < 2:  # The page stays, for those who have linked to it.
        ours.pop("compare/", None)
    if site.settings.has_manual:
        ours[GUIDE] = t("start.link")
    return site.own_pages.get(t.code, {}) | ours
