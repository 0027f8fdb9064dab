"""The first pages of long tables stay light, and the further ones have everyone else once."""

import gzip
import re

import pytest

from ratingpages.site.context import Site
from ratingpages.site.frame import Frame
from ratingpages.site.list_pages import editions
from ratingpages.site.list_pages.editions import edition_pages
from ratingpages.site.list_pages.list_page import further_pages, list_page
from ratingpages.site.list_pages.paging import PagedTable
from ratingpages.site.list_pages.view import View, published_lists
from ratingpages.site.settings import read_settings
from ratingpages.text.language import language
from tests.lists.crowds import members, write_crowd
from tests.lists.folders import games

FRAME = Frame(lambda slots: "".join(slots.values()))
FOR_THEME_AND_LOGO = 1500


def view_of(folder, code="en"):
    site = Site(read_settings(folder), folder / "site")
    return View(site, language(code), site.once(published_lists)[0])


def weight(page):
    html = FRAME.render(page)
    assets = set(re.findall(r"assets/[\w.-]+\.(?:css|js)\b", html))
    files = [html.encode(), *((page.place.site.out / name).read_bytes() for name in assets)]
    return FOR_THEME_AND_LOGO + sum(len(gzip.compress(file)) for file in files)


def linked(pages, kind):
    rows = (row for page in pages for row in re.findall(r"<table.*?</table>", page.body))
    return [name for row in rows for name in re.findall(rf'{kind}/[\w-]+/">([^<]+)', row)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("count", "clubs", "events"),
    [(200, 10, 100), (630, 60, 100), (5000, 1500, 500)],
)
def test_first_pages_are_light_and_all_pages_have_everyone_once(tmp_path, count, clubs, events):
    people = members(count, clubs)
    view = view_of(write_crowd(tmp_path, people, events))
    ranking = [list_page(view), *further_pages(view)]
    edition = list(edition_pages(view, len(view.rated.editions) - 1))
    assert max(weight(ranking[0]), weight(edition[0])) <= 60_000
    assert sorted(linked(ranking, "players")) == sorted(person.name for person in people)
    listed = [person.name for person in people if person.table != "unlisted"]
    assert sorted(linked(edition, "players")) == sorted(listed)
    assert sorted(int(title.split()[1]) for title in linked(ranking, "events")) == [*range(events)]
    assert not any(page.place.listed for page in [*ranking[1:], *edition[1:]])


@pytest.mark.parametrize(
    ("size", "spans"),
    [
        (0, []),
        (100, [(0, 100)]),
        (101, [(0, 100), (100, 101)]),
        (2000, [(0, 100), (100, 2000)]),
        (4001, [(0, 100), (100, 2000), (2000, 4000), (4000, 4001)]),
    ],
)
def test_where_a_table_is_cut(size, spans):
    assert PagedTable(["<tr>"] * size, 100, "", "main", "more/main").spans == spans


@pytest.mark.slow
def test_a_new_game_leaves_the_pages_of_an_earlier_edition_as_they_are(tmp_path):
    people = members(700, 20)
    write_crowd(tmp_path, people, 3)

    def pages(number):
        return [FRAME.render(page) for page in edition_pages(view_of(tmp_path), number)]

    may, june = pages(1), pages(2)
    game = f"2026-05-30,Late,1,{people[-1].name},{people[-2].name},1-0"
    (tmp_path / "lists/club/results/late.csv").write_text(games(game), "utf-8")
    assert len(may) == 2
    assert pages(1) == may
    assert pages(2)[0] != june[0], "Its stamp tells of a change on the further page."


def test_an_old_edition_has_everyone_and_links_its_first_page(tmp_path, monkeypatch):
    monkeypatch.setattr(editions, "_FULLY_LINKED", 1)
    people = members(700, 20)
    first, *further = edition_pages(view_of(write_crowd(tmp_path, people, 3)), 1)
    plain = [name for page in further for name in re.findall("<th>([^<]+)<td>", page.body)]
    assert (linked(further, "players"), len(plain) > 0) == ([], True)
    listed = [person.name for person in people if person.table != "unlisted"]
    assert sorted([*linked([first], "players"), *plain]) == sorted(listed)
