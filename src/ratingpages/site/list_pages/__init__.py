"""The pages of the rating lists."""

from ratingpages.formats.memory import collector_paused
from ratingpages.lists.wording import summary
from ratingpages.render.html import Html, tag
from ratingpages.site.context import Place, Site
from ratingpages.site.frame import Frame
from ratingpages.site.list_pages.calculator import picker
from ratingpages.site.list_pages.downloads import write_downloads
from ratingpages.site.list_pages.event_page import event_page
from ratingpages.site.list_pages.list_page import list_page
from ratingpages.site.list_pages.moved import moved_pages
from ratingpages.site.list_pages.player_page import player_page
from ratingpages.site.list_pages.view import View, published_lists
from ratingpages.text.language import Language

__all__ = ["macros", "overview", "picker", "prepare", "write"]


def prepare(site: Site) -> None:
    site.once(published_lists)


def overview(place: Place) -> list[tuple[str, str]]:
    """Each list's title and path."""
    return [(own.rated.title(place.t.code), own.path) for own in place.site.once(published_lists)]


def macros(place: Place) -> dict[str, object]:
    def rating_lists() -> Html:
        place.need("lists.css")
        cards = [
            tag(
                "li",
                tag("a", own.rated.title(place.t.code), href=place.link(own.path)),
                tag("p", summary(own.rated, place.t)),
                tag("p", place.t("lists.page.made_up")) if own.rated.settings.made_up else None,
                class_="card",
            )
            for own in place.site.once(published_lists)
        ]
        return tag("ul", cards, class_="list-cards") if cards else Html()

    return {"rating_lists": rating_lists}


def write(site: Site, t: Language, frame: Frame) -> None:
    with collector_paused():
        for published in site.once(published_lists):
            view = View(site, t, published)
            frame.write(list_page(view))
            write_downloads(view)
            for person in published.players:
                frame.write(player_page(view, person), bulk=True)
            for event in published.rated.events:
                frame.write(event_page(view, event), bulk=True)
            for page in moved_pages(view):
                frame.write(page, bulk=True)
