"""A page that is made once for several languages."""

from dataclasses import replace

import pytest

from ratingpages.site.blanks import all_at_once, in_each_language
from ratingpages.site.context import Site
from ratingpages.site.list_pages.club_page import club_page
from ratingpages.site.list_pages.clubs import clubs
from ratingpages.site.list_pages.event_page import event_page
from ratingpages.site.list_pages.player_page import player_page
from ratingpages.site.list_pages.view import View, published_lists
from ratingpages.site.settings import read_settings
from ratingpages.text.own_languages import for_pages, using
from tests.site.federation import write_every_system

CODES = ("de", "en", "cs", "pl", "zh")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = write_every_system(tmp_path_factory.mktemp("blanks"))
    site = Site(replace(read_settings(folder), languages=CODES), folder / "site")
    with using(site.settings.own_languages):
        yield site


def shown(page):
    return (
        page.place.address,
        *page.place.assets,
        page.title,
        page.description,
        *page.body.split("<"),
    )


@pytest.mark.parametrize("make", [player_page, event_page, club_page])
def test_it_is_the_page_that_each_language_gives_by_itself(site, make):
    languages, compared = list(map(for_pages, CODES)), 0
    for published in site.once(published_lists):
        subjects = {
            player_page: published.players,
            event_page: published.events,
            club_page: [club for club in site.once(clubs) if published in club.names],
        }
        for_all = View(site, all_at_once(languages), published)
        views = [View(site, t, published) for t in languages]
        for subject in subjects[make]:
            for view, page in zip(views, in_each_language(make(for_all, subject)), strict=True):
                at_once, by_itself = shown(page), shown(make(view, subject))
                assert at_once == by_itself
            compared += 1
    assert compared >= 20
