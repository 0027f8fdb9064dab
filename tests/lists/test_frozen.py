"""What a released version wrote or published must keep working. Never change these values."""

import re
import tomllib
from dataclasses import fields
from datetime import date
from pathlib import Path

from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.reading import read_lists
from ratingpages.lists.shown.addresses import event_path, player_path
from ratingpages.lists.shown.export import list_json
from ratingpages.lists.system import list_systems
from ratingpages.people.table import COLUMNS
from ratingpages.site.settings import read_settings

FROZEN = Path(__file__).parent / "frozen"
MANUAL = Path(__file__).parents[2] / "docs" / "manual" / "lists.md"


def table(rated):
    players = list_json(rated, "en", with_hidden=True)["players"]
    keys = ("name", "label", "games", "table", "reason", "k", "last_played")
    return [(round(player["rating"], 2), *map(player.get, keys)) for player in players]


def test_version_1():
    # Worked out separately: E is 0.640065 at a gap of 100.
    (province, women), _, warnings, *_ = read_lists(FROZEN / "v1")
    assert table(province) == [
        (1694.40, "Ann", None, 1, "main", None, 20, "2026-03-04"),
        (1620, "Eve", None, 1, None, "inactive", 20, "2020-04-03"),
        (1620, "Wang Wei", "junior", 1, "main", None, 20, "2026-02-01"),
        (1605.60, "Wang Wei", None, 1, "main", None, 20, "2026-03-04"),
        (1600, "Bob", None, 1, "outside", None, 20, "2024-09-07"),
        (1600, "Dora", None, 1, None, "died", 20, "2024-09-07"),
        (1580, "Flo", None, 1, None, "inactive", 20, "2020-04-03"),
        (1580, "Łucja", None, 1, None, "hidden", 20, "2026-02-01"),
    ]
    events = [(event.name, event.games[0].round) for event in province.events]
    assert events == [("Old", None), ("League", 1), ("Cup", 2), ("Open", None)]
    # Worked out separately: E is 0.759747 at a gap of 200, and 0.742991 at one of 184.415.
    assert table(women) == [
        (1669.92, "Ann", None, 2, "main", None, 30, "2026-03-04"),
        (1530.08, "Wang Wei", None, 2, "main", None, 30, "2026-03-04"),
    ]
    assert (province.title("zh"), province.title("de")) == ("省榜", "Province")
    assert warnings == []  # The alias Anna is only in a game of the women's list.


def test_the_columns_that_a_list_shares_with_a_tournament():
    (club,), _, warnings, *_ = read_lists(FROZEN / "shared-table")
    rows = [(1710, "Rook, Rita"), (1690, "Pawn, Paul")]
    assert ([row[:2] for row in table(club)], warnings) == (rows, [])


def test_lists_over_one_set_of_members():
    site = FROZEN / "federation"
    standard, rapid = read_lists(site, from_site=read_settings(site).for_lists).lists
    # Ann has K 40 by her age, and E is 0.849020 at a gap of 300. Bo's mean of 1450 is raised.
    assert [row[:4] for row in table(standard)] == [
        (1806.04, "Ann", None, 31),
        (1500, "Bo", None, 1),
    ]
    # E is 0.853423 at a gap of 306.04.
    assert [row[:2] for row in table(rapid)] == [(1798.97, "Ann"), (1507.07, "Bo")]


def test_systems_and_starts():
    # PD is 0.36 and E is 0.359935 at a gap of 100.
    blitz, plain = read_lists(FROZEN / "systems").lists
    assert [row[:2] for row in table(blitz)] == [(1281, "Bo"), (1219, "Ann")]
    assert [row[:2] for row in table(plain)] == [(1287.2, "Bo"), (1212.8, "Ann")]


def test_us_chess():
    # Bo's K is 800 / 15.1109 and his E 0.177724, so Ann has 400 more than 1290.59. Cy starts from
    # 1270 and Ed from 750, and each stays there by a win against a far weaker player.
    (club,) = read_lists(FROZEN / "uschess").lists
    rows = [(1690.59, "Ann"), (1300, "Bo"), (1270, "Cy"), (750, "Ed"), (100, "Di")]
    assert [row[:2] for row in table(club)] == rows


def test_an_editions_file():
    (edition,) = read_lists(FROZEN / "editions").lists[0].editions
    rows = [(row.name, row.rank, row.rating, row.recomputed) for row in edition.rows]
    assert rows == [("Bo", 1, 1510.25, 1490), ("Ann", None, 1490, 1510)]


def test_an_editions_file_with_its_changes_and_its_count():
    (edition,) = read_lists(FROZEN / "editions-with-count").lists[0].editions
    assert ([row.change for row in edition.rows], edition.since) == ([7, -7], date(2026, 3, 1))


def test_a_repository():
    (club,) = read_lists(FROZEN / "repository").lists
    address = "https://github.com/club/ratings/upload/master/web/lists"
    assert club.settings.repository.upload_page("lists") == address


def test_categories():
    (club,) = read_lists(FROZEN / "categories").lists
    players = list_json(club, "en", with_hidden=False)["players"]
    assert [list(player["categories"]) for player in players] == [
        ["S50"],
        ["U12", "women", "U12-women", "U1600"],
    ]


def test_corrections():
    (club,), _, warnings, *_ = read_lists(FROZEN / "corrections")
    rows = [(1510, "Ann"), (1500, "Cy"), (1500, "Di"), (1490, "Bo")]
    assert ([row[:2] for row in table(club)], warnings) == (rows, [])


def test_a_series_that_is_kept_together_and_member_numbers():
    (club,) = read_lists(FROZEN / "series").lists
    assert (len(club.events), club.people[0].games, club.people[0].start.rating) == (1, 2, 1600)


def test_addresses():
    # printf 'müller, jörg' | sha256sum
    assert player_path("MÜLLER,Jörg") == "players/fb6e955bdfcb/"
    assert player_path("王伟", "杭州") == "players/f8b16223d191/"
    assert event_path("Open", date(2026, 3, 14)) == "events/2026-03-2348f9987442/"


def test_every_setting_and_column_is_frozen_and_in_the_manual():
    frozen = set()
    for path in FROZEN.glob("*/lists/*/list.toml"):
        frozen |= tomllib.loads(path.read_text(encoding="utf-8")).keys()
    for path in FROZEN.glob("*/lists/*/players.csv"):
        frozen |= set(path.read_text(encoding="utf-8").partition("\n")[0].split(","))
    documented = set(re.findall(r"`(\w+)`", MANUAL.read_text(encoding="utf-8")))
    known = {field.name for field in fields(ListSettings)} - {"today"} | COLUMNS.keys()
    known |= {name for system in list_systems().values() for name in system.readers}
    assert (known - frozen, known - documented) == (set(), set())
