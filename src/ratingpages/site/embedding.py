"""Bare pages, which show one widget inside another site's iframe."""

from collections.abc import Callable

from ratingpages.render.html import Html, join, tag
from ratingpages.site.context import Page, Place, Site
from ratingpages.site.frame import Frame
from ratingpages.text.language import Language

Widget = Callable[[Place], Html]


def _pending(site: Site) -> list[tuple[str, str, Widget]]:
    return []


def embeddable(place: Place, title: str, widget: Widget) -> Html:
    """The widget for this page. It is made a second time for the page's bare copy."""
    place.site.once(_pending).append((place.path, title, widget))
    return widget(place)


def write(site: Site, t: Language, frame: Frame) -> None:
    pending = site.once(_pending)
    for path, title, widget in pending:
        place = Place(site, t, path, bare=True)
        frame.write(Page(place, title, title, join(tag("h1", title), widget(place))))
    pending.clear()
