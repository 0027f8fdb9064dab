"""Where files are found, and where an event gets its name and date."""

import pytest

from ratingpages.formats.file_names import read_file_name
from ratingpages.lists.reading import examine_lists, read_lists
from tests.lists.folders import brief, errors, games, many, people, rated, warnings, write

BARE = "white,black,result\nAnn,Bob,1-0\n"


def events(*arguments, **options):
    return [(e.name, str(e.first_day), len(e.games)) for e in rated(*arguments, **options).events]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("2026-03-14 Spring Open.csv", ("Spring Open", "2026-03-14", None)),
        ("Spring_Open_2026_03_14_round_3.xlsx", ("Spring Open", "2026-03-14", 3)),
        ("20260314-open-r12.csv", ("open", "20260314", 12)),
        (
            "Stadtmeisterschaft 2026, 3. Runde (14.03.2026).csv",
            ("Stadtmeisterschaft 2026", "14.03.2026", 3),
        ),
        ("2026年3月14日迎春杯第三轮对阵表.xls", ("迎春杯", "2026年3月14日", 3)),
        ("2026/2026-03-14 Open/round1.csv", ("Open", "2026-03-14", 1)),
        ("Winter 2.csv", ("Winter 2", "", None)),
        ("2026-03-14.csv", ("", "2026-03-14", None)),
    ],
)
def test_file_names(name, expected):
    assert read_file_name(name) == expected


def test_one_file_a_round(tmp_path):
    files = {f"2026-03-14 Open round {n}.csv": BARE for n in (10, 2)}
    (event,) = rated(tmp_path, files).events
    assert (event.name, [game.round for game in event.games]) == ("Open", [2, 10])


def test_the_settings_come_before_the_files_name(tmp_path):
    settings = '[files."2026-03-14 *"]\nevent = "Cup"\ndate = 2026-02-01'
    assert events(tmp_path, {"2026-03-14 Open.csv": BARE}, settings) == [("Cup", "2026-02-01", 1)]


def test_the_file_itself_comes_before_its_name(tmp_path):
    assert events(tmp_path, {"2026-03-14 Cup.csv": games(*many(1))}) == [("Open", "2026-01-10", 1)]


def test_an_undated_game_gets_its_own_events_first_day(tmp_path):
    rows = games("2020-01-01,Old,1,Ann,Bob,1-0", *many(2), ",Open,3,Ann,Bob,1-0")
    assert events(tmp_path, rows) == [("Old", "2020-01-01", 1), ("Open", "2026-01-10", 3)]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"open.csv": BARE}, ("no_date", "open.csv")),
        ({"2026-03-14.csv": BARE}, ("no_event", "2026-03-14.csv")),
        ({"03-04-2026 Open.csv": BARE}, ("date_order", "03-04-2026 Open.csv")),
        (games("03/04/2026,Open,1,Ann,Bob,1-0"), ("date_order", "games.csv", 2)),
        (games(*many(1), "2026-13-45,Open,2,Ann,Bob,1-0"), ("unreadable", "games.csv", 3)),
        (games(*many(2), ",Cup,1,Ann,Bob,1-0"), ("no_date_in_row", "games.csv", 4)),
    ],
)
def test_a_date_is_never_guessed(tmp_path, files, expected):
    assert errors(tmp_path, files) == [expected]


@pytest.mark.parametrize(("order", "day"), [("dmy", "2026-04-03"), ("mdy", "2026-03-04")])
def test_the_setting_settles_a_date(tmp_path, order, day):
    rows = games("03/04/2026,Open,1,Ann,Bob,1-0")
    assert events(tmp_path, rows, f'date_order = "{order}"') == [("Open", day, 1)]


@pytest.mark.parametrize(("day", "count"), [("2025-06-30", 1), ("2025-07-01", 2)])
def test_more_than_180_days_start_a_new_event(tmp_path, day, count):
    assert len(events(tmp_path, games(*many(1, day="2025-01-01"), many(2, day=day)[1]))) == count


def test_stray_files_do_no_harm(tmp_path):
    stray = [".DS_Store", "~$games.xlsx", ".gitkeep", "Thumbs.db", "__MACOSX/x.csv", "README.md"]
    assert warnings(tmp_path, dict.fromkeys(stray, b"\0\1") | {"a.csv": games(*many(1))}) == []


def test_a_list_without_any_file(tmp_path):
    (tmp_path / "lists" / "club").mkdir(parents=True)
    assert read_lists(tmp_path).lists[0].people == []


@pytest.mark.parametrize(
    ("name", "is_error"), [("players.xlsx", True), ("players.csv.txt", True), ("open.csv", False)]
)
def test_a_file_in_the_wrong_place_is_reported(tmp_path, name, is_error):
    write(tmp_path, games(*many(1)))
    (tmp_path / "lists" / "club" / name).write_text("name,town\nAnn,Ulm\n")
    _, found, doubts, *_ = examine_lists(tmp_path)
    assert brief(found + doubts) == [("misnamed" if is_error else "unused", name)]
    assert bool(found) == is_error


def test_a_lists_folder_must_make_an_address(tmp_path):
    assert errors(tmp_path, {}, name="浙江 省") == [("id", "浙江 省")]


def test_an_event_serves_two_lists_with_its_settings(tmp_path):
    settings = '[files."x.csv"]\nevent = "Cup"\ndate = 2026-02-01'
    write(tmp_path, {"x.csv": BARE, "y.csv": games(*many(1))}, settings, name="province")
    include = 'k = 40\ninclude = ["../province/results/x.csv", "../province/*/x*"]'
    assert events(tmp_path, {}, include) == [("Cup", "2026-02-01", 1)]
    assert people(tmp_path, {}, include)["Ann"].rating == 1520


def test_the_lists_encoding_leaves_unicode_files_alone(tmp_path):
    old, new = (games(*many(1, "Łucja Żółć", event=event)) for event in ("Old", "New"))
    files = {"old.csv": old.encode("cp1250"), "new.csv": new}
    assert warnings(tmp_path, files) == [("encoding", "old.csv")]
    assert people(tmp_path, files, 'encoding = "cp1250"')["Łucja Żółć"].games == 2


def test_lists_that_share_a_file_read_it_once_unless_their_settings_differ(tmp_path):
    write(tmp_path, games("2026-01-10,Cup,1,Ann,Bo,1-0"))
    write(tmp_path, {}, 'include = ["../club/results"]', name="same")
    renamed = 'include = ["../club/results"]\n[files."*"]\nevent = "Open"'
    write(tmp_path, {}, renamed, name="other")
    lists = {rated.id: rated for rated in read_lists(tmp_path).lists}
    club, same, other = (lists[name].files[0] for name in ("club", "same", "other"))
    assert club.tournament is same.tournament is not other.tournament
    assert [file.players[0].event for file in (club, same, other)] == ["Cup", "Cup", "Open"]
    assert [file.as_read.found for file in (club, same, other)] == [1, 1, 1]
