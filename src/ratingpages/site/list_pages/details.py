"""The pages of players, clubs and events, which wait until every language has its frame.

A player's past is then worked out once for all languages, and the cores share out the work once.
"""

from collections.abc import Iterator

from ratingpages.lists.model import ListEvent, ListPlayer
from ratingpages.site.bulk import Framed, write_bulk
from ratingpages.site.context import Site
from ratingpages.site.frame import Frame
from ratingpages.site.list_pages.club_page import club_page
from ratingpages.site.list_pages.clubs import Club, clubs
from ratingpages.site.list_pages.event_page import event_page
from ratingpages.site.list_pages.moved import moved_pages
from ratingpages.site.list_pages.player_page import player_pages
from ratingpages.site.list_pages.view import Published, View


def _waiting(site: Site) -> dict[Published, dict[View, Frame]]:
    return {}


def order_details(view: View, frame: Frame) -> None:
    view.site.once(_waiting).setdefault(view.published, {})[view] = frame


def write_details(site: Site) -> None:
    for published, frames in site.once(_waiting).items():
        _write(site, published, frames)


def _write(site: Site, published: Published, frames: dict[View, Frame]) -> None:
    def pages(subject: ListPlayer | ListEvent | Club) -> Iterator[Framed]:
        if isinstance(subject, ListPlayer):
            return zip(frames.values(), player_pages(published, subject, frames), strict=True)
        if isinstance(subject, Club):
            return ((frame, club_page(view, subject)) for view, frame in frames.items())
        return ((frame, event_page(view, subject)) for view, frame in frames.items())

    subjects: list[ListPlayer | ListEvent | Club] = [*published.players, *published.events]
    subjects += [club for club in site.once(clubs) if published in club.names]
    write_bulk(site, pages, subjects)
    for view, frame in frames.items():
        for page in moved_pages(view):
            frame.write(page, bulk=True)
