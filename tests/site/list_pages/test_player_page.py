"""The figures of a player's page, on lists of random games."""

import random
import re
from datetime import date, timedelta

import pytest

from ratingpages.lists.rating.history import history, timeline
from ratingpages.lists.reading import read_lists
from ratingpages.lists.shown.addresses import player_path
from ratingpages.rules.rounding import round_whole
from ratingpages.site.context import Site
from ratingpages.site.list_pages.player_page import player_page
from ratingpages.site.list_pages.view import Published, View
from ratingpages.site.settings import Settings
from ratingpages.text.language import language
from tests.lists.folders import games, many, write
from tests.lists.generating import swiss
from tests.site import owner

SETTINGS = {
    "game": "",
    "event": 'update = "event"',
    "month": 'update = "month"\nprovisional = 4',
    "provisional": "provisional = 4",
    "fide": 'system = "fide"',
    "dwz": 'system = "dwz"',
}
SEEDS = range(3)


def random_games(rng, names):
    """Some events share a day, and some overlap. A short season gets an axis of games."""
    days = [date(2025, 1, 6) + timedelta(rng.randrange(rng.choice((30, 500)))) for _ in range(3)]
    results = {1: "1-0", 0.5: "1/2-1/2", 0: "0-1"}
    for number in range(6):
        day, pause = rng.choice(days), rng.choice((0, 1))
        field = dict.fromkeys(rng.sample(names, 7), 1500)
        for round_, white, black, score in swiss(field, 3, rng):
            played = day + timedelta(round_ * pause)
            yield f"{played},Open {number},{round_},{white},{black or 'bye'},{results[score]}"


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    site = tmp_path_factory.mktemp("random")
    names = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"]
    table = "name,start\n" + "".join(f"{name},1800\n" for name in [*names[:8], "Idle", "Resting"])
    for seed in SEEDS:
        rows = games(*random_games(random.Random(seed), names))
        for name, settings in SETTINGS.items():
            write(site, rows, f"min_games = 0\n{settings}", table, name=f"{name}-{seed}")
    out = owner.build(owner.fill(site, {"ratingpages.toml": 'languages = ["en"]\nsystems = []'}))
    return [
        (rated, person, (out / rated.folder / player_path(person.name) / "index.html").read_text())
        for rated in read_lists(site).lists
        for person in rated.people
    ]


def charts(pages):
    for _, person, page in pages:
        if found := re.search('data-points="([^"]*)"', page):
            yield person, page, [line.split("|") for line in found[1].splitlines()]


def test_the_ring_and_the_peak_are_the_highest_rating_ever_held(pages):
    midway = 0
    for person, page, answers in charts(pages):
        held = [position.rating for position in timeline(person, history(person))]
        corners = re.search('class="line s1" d="M([^"]*)"', page)[1].split("L")
        ring = " ".join(re.search('cx="([^"]*)" cy="([^"]*)"', page).groups())
        ringed = dict(zip(corners, answers, strict=True))[ring]
        stated = re.search(r"<dt>Peak<dd>(\d+)", page)[1]
        assert int(ringed[0].rstrip("?")) == int(stated) == round_whole(max(filter(None, held)))
        assert float(ring.split()[1]) == min(float(corner.split()[1]) for corner in corners)
        midway += "during the event" in ringed[-1]
    assert midway > 5


def test_each_point_names_the_row_that_has_its_rating(pages):
    checked = 0
    for _, page, answers in charts(pages):
        bodies = page.partition('class="data career"')[2].split("<tbody")[1:]
        for rating, body, *note in answers:
            if not note:
                assert f"<td>{rating.rstrip('?')}<" in bodies[int(body)] + "<"
                checked += 1
    assert checked > 300


def test_the_percentile_counts_those_with_a_lower_rating(pages):
    for rated, person, page in pages:
        listed = [other.rating for other in rated.people if other.table]
        if person.table:
            lower = sum(rating < person.rating for rating in listed)
            share = lower * 100 // len(listed)
            assert f"<dd>{share} <span class=aside>ahead of {lower} of {len(listed)} " in page
        else:
            assert "Percentile" not in page


@pytest.mark.parametrize(("once", "rows"), [(39, 40), (40, 2)])
def test_in_a_long_career_those_met_once_share_a_row(tmp_path, once, rows):
    twice = ["2026-02-01,Match,1,Ann,Bo,1-0", "2026-02-01,Match,2,Bo,Ann,1-0"]
    published = Published(read_lists(write(tmp_path, games(*many(once), *twice))).lists[0])
    ann = next(person for person in published.players if person.name == "Ann")
    view = View(Site(Settings(tmp_path), tmp_path), language("en"), published)
    table = player_page(view, ann).body.partition("class=opponents")[2]
    _, _, *body, total = (re.sub("<[^>]*>", "|", row) for row in table.split("<tr>"))
    assert (len(body), body[0]) == (rows, "||Bo||2|1||1|1")
    assert total.startswith(f"|Total|{once + 2}|1|{once}|1|")
    assert body[-1].startswith("||Opponents met once||40||40||20") == (rows == 2)
