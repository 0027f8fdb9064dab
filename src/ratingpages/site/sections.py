"""The site's map: its sections, and the pages of each in the order of the menu."""

from ratingpages.site.context import Site
from ratingpages.site.settings import SYSTEMS, Settings
from ratingpages.text.language import Language

# Each page's label is `nav.NAME` in the catalogue. A section's link leads to its first page.
SECTIONS: dict[str, dict[str, str]] = {
    "fide": {
        "fide/change/": "change",
        "fide/expected/": "expected",
        "fide/first-rating/": "first",
        "fide/performance/": "performance",
        "fide/k-factor/": "k",
        "fide/table/": "table",
        "fide/": "explained",
    },
    "dwz": {
        "dwz/calculator/": "calculator",
        "dwz/uplift/": "uplift",
        "dwz/table/": "table",
        "dwz/": "explained",
    },
    "xiangqi": {
        "xiangqi/calculator/": "calculator",
        "xiangqi/table/": "table",
        "xiangqi/": "explained",
    },
    "tournament": {"tournament/": "tournament"},
    "lists": {"lists/": "lists"},
}

FOOTER = {"compare/": "compare", "checks/": "checks", "licences/": "licences"}
SEARCH = "search/"


def section_of(path: str) -> str:
    return path.partition("/")[0]


def in_manual(path: str) -> bool:
    return section_of(path) == "manual"


def offered(settings: Settings, path: str) -> bool:
    """Whether this site has the page at `path`."""
    section = section_of(path)
    if section == "lists":
        return any((settings.folder / "lists").glob("[!.]*/"))
    if section == "manual":
        return settings.has_manual
    return section in settings.systems or section not in SYSTEMS


def source_wanted(settings: Settings, source: str, lang: str) -> bool:
    """Whether a file of docs/ is built for `lang`. `x.de.md` is German, and `x.md` English."""
    name, _, code = source.rpartition(".")[0].partition(".")
    return (code or "en") == lang and offered(settings, name)


def section_menu(site: Site, t: Language, section: str) -> dict[str, str]:
    """The labels of a section's pages, by path."""
    if section == "manual":
        return site.manual
    return {path: t(f"nav.{label}") for path, label in SECTIONS.get(section, {}).items()}


def main_menu(site: Site, t: Language) -> dict[str, str]:
    """The sections on offer, by the path of their first page. The owner orders the systems."""
    names = dict.fromkeys((*site.settings.systems, *SECTIONS))
    return {next(iter(SECTIONS[n])): t(f"nav.{n}") for n in names if offered(site.settings, n)}


def footer_links(site: Site, t: Language) -> dict[str, str]:
    ours = {path: t(f"nav.{label}") for path, label in FOOTER.items()}
    return site.own_pages.get(t.code, {}) | ours
