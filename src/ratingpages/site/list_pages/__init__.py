"""The pages of the rating lists."""

from functools import partial

from ratingpages.formats.garbage import collector_paused
from ratingpages.lists.shown.wording import summary
from ratingpages.render.html import Html, tag
from ratingpages.rules.period import Unit
from ratingpages.site.context import Place, Site
from ratingpages.site.frame import Frame
from ratingpages.site.list_pages.details import order_details, write_details
from ratingpages.site.list_pages.downloads import write_downloads
from ratingpages.site.list_pages.feed import write_feed
from ratingpages.site.list_pages.list_page import further_pages, list_page
from ratingpages.site.list_pages.name_search import write_index
from ratingpages.site.list_pages.view import View, published_lists
from ratingpages.text.language import Language

__all__ = ["finish", "macros", "prepare", "write"]


def prepare(site: Site) -> None:
    site.once(published_lists)


def _cards(place: Place) -> Html:
    """A card for each list, with its date and size."""
    place.need("lists.css")
    items = [
        tag(
            "li",
            tag("a", published.rated.title(place.t.code), href=place.link(published.path)),
            tag("p", summary(published.rated, place.t)),
            tag("p", place.t("lists.page.made_up")) if published.rated.settings.made_up else None,
            class_="card",
        )
        for published in place.site.once(published_lists)
    ]
    return tag("ul", items, class_="list-cards") if items else Html()


def macros(place: Place) -> dict[str, object]:
    """`lists_have` leaves out the questions that none of the site's lists can raise."""
    settings = [published.rated.settings for published in place.site.once(published_lists)]
    have = {
        "pending": any(own.system.rules.unit is not Unit.GAME for own in settings),
        "categories": any(own.categories for own in settings),
        "regions": any(own.region for own in settings),
    }
    return {"rating_lists": partial(_cards, place), "lists_have": have}


def write(site: Site, t: Language, frame: Frame) -> None:
    with collector_paused():
        for published in site.once(published_lists):
            view = View(site, t, published)
            frame.write(list_page(view))
            for page in further_pages(view):
                frame.write(page, bulk=True)
            write_downloads(view)
            write_feed(view)
    order_details(site, t, frame)


def finish(site: Site) -> None:
    with collector_paused():
        write_details(site)
    write_index(site)
