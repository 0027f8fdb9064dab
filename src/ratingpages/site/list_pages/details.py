"""The pages of players, clubs, events and editions. They wait until every language has its frame.

Most are then made once for all languages, and the cores share out the work once.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from typing import TypeVar

from ratingpages.site.blanks import all_at_once, in_each_language
from ratingpages.site.bulk import Framed, Job, write_bulk
from ratingpages.site.context import Page, Site
from ratingpages.site.frame import Frame
from ratingpages.site.list_pages.club_page import club_page
from ratingpages.site.list_pages.clubs import clubs
from ratingpages.site.list_pages.downloads import write_edition_downloads
from ratingpages.site.list_pages.editions import edition_pages
from ratingpages.site.list_pages.event_page import event_page
from ratingpages.site.list_pages.moved import moved_pages
from ratingpages.site.list_pages.player_page import player_page
from ratingpages.site.list_pages.view import Published, View, published_lists
from ratingpages.text.language import Language

T = TypeVar("T")


def _frames(site: Site) -> dict[Language, Frame]:
    return {}


def order_details(site: Site, t: Language, frame: Frame) -> None:
    site.once(_frames)[t] = frame


class _Details:
    """Those of one list. Each process makes its own views, as they hold what it has worked out."""

    def __init__(self, site: Site, published: Published) -> None:
        self.site, self.published, self.frames = site, published, site.once(_frames)

    @cached_property
    def views(self) -> list[View]:
        return [View(self.site, t, self.published) for t in self.frames]

    @cached_property
    def view_for_all(self) -> View:
        languages = [t for t in self.frames if t.code in self.site.detail_languages]
        return View(self.site, all_at_once(languages), self.published)

    def _framed(self, pages: Iterable[Page]) -> Iterator[Framed]:
        return ((self.frames[own.place.t], own) for page in pages for own in in_each_language(page))

    def page(self, make: Callable[[View, T], Page], subject: T) -> Iterator[Framed]:
        return self._framed([make(self.view_for_all, subject)])

    def edition(self, number: int) -> Iterator[Framed]:
        for view in self.views:
            yield from self._framed(edition_pages(view, number))
            if view.t.code == self.site.settings.default_language:
                write_edition_downloads(view, self.published.rated.editions[number])

    def moved(self) -> Iterator[Framed]:
        return self._framed(moved_pages(self.view_for_all))

    def jobs(self) -> list[Job]:
        published = self.published
        own_clubs = (club for club in self.site.once(clubs) if published in club.names)
        return [
            *(partial(self.edition, number) for number in range(len(published.rated.editions))),
            *(partial(self.page, player_page, person) for person in published.players),
            *(partial(self.page, event_page, event) for event in published.events),
            *(partial(self.page, club_page, club) for club in own_clubs),
            self.moved,
        ]


def write_details(site: Site) -> None:
    lists = site.once(published_lists)
    write_bulk(site, [job for published in lists for job in _Details(site, published).jobs()])
