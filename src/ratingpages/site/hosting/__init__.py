"""What makes the pages a site: the owner's own pages, search, sitemap, licences and offline use."""

from ratingpages.site.context import Place, Site
from ratingpages.site.frame import Frame
from ratingpages.site.hosting import (
    licences,
    limits,
    manifest,
    offline,
    own_pages,
    search,
    signposts,
    sitemap,
    withdrawn,
)
from ratingpages.text.language import Language


def prepare(site: Site) -> None:
    own_pages.prepare(site)


def macros(place: Place) -> dict[str, object]:
    return {"licences": lambda: licences.licences(place.t)}


def write(site: Site, t: Language, frame: Frame) -> None:
    own_pages.write(site, t, frame)
    search.write(site, t, frame)
    signposts.write(site, t, frame)
    manifest.write(site, t)
    withdrawn.write(site, t, frame)


def finish(site: Site) -> None:
    own_pages.finish(site)
    sitemap.write(site)
    offline.write(site)
    withdrawn.finish(site)
    limits.report(site)
