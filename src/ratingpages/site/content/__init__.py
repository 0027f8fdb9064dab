"""Reference tables, and the figures and charts of the explanations."""

from functools import partial

from ratingpages.site.content import checks, compare
from ratingpages.site.content.downloads import write_downloads
from ratingpages.site.content.examples import page_link
from ratingpages.site.content.reference_html import reference_tables
from ratingpages.site.context import Place, Site
from ratingpages.site.frame import Frame
from ratingpages.site.system_pages import system_pages
from ratingpages.text.language import Language


def macros(place: Place) -> dict[str, object]:
    """A page starts with `{% set f = SECTION() %}`, and takes every number from `f`."""
    systems = system_pages().items()
    return {
        "a": partial(page_link, place),
        "reference_tables": partial(reference_tables, place),
        **{name: partial(pages.facts, place) for name, pages in systems if pages.facts},
        "compare": partial(compare.facts, place),
        "checks": partial(checks.facts, place),
    }


def write(site: Site, t: Language, frame: Frame) -> None:
    write_downloads(site, t)
