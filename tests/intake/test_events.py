"""Which games are one event, from when they count, and in which order."""

from datetime import date

import pytest

from ratingpages.lists.reading import read_lists
from ratingpages.lists.shown.addresses import event_path, event_paths, former_event_paths
from tests.intake.doors import both
from tests.lists.folders import errors, games, rated, warnings

LONG = """012 Summer Cup
042 2026/06/02
052 2026/07/28
001    1 m    Ann                               1800                             2.0    1     2 w 1     2 b 1
001    2 m    Bo                                1700                             0.0    2     1 b 0     1 w 0
"""  # noqa: E501


def sittings(*rows):
    """Each is a day of March, a round and the two players."""
    return games(*(f"2026-03-{day:02},Cup,{round_},{a},{b},1-0" for day, round_, (a, b) in rows))


@pytest.mark.parametrize(
    ("rows", "sizes"),
    [
        ([(1, "", "AB"), (4, "", "BA"), (8, "", "AB")], [2, 1]),
        ([(1, 1, "AB"), (1, 2, "BA"), (8, 1, "AB"), (8, 2, "BA")], [2, 2]),
        ([(1, 1, "AB"), (1, 2, "BA"), (8, 1, "CD")], [2, 1]),
        ([(1, 1, "AB"), (15, 2, "BA"), (29, 3, "AB")], [3]),
        ([(1, 1, "AB"), (8, 2, "AC"), (15, 1, "CD"), (22, 3, "AD")], [4]),
        ([(1, 1, "AB"), (8, 2, "BA"), (15, 1, "AB"), (22, 2, "BA")], [2, 2]),
    ],
    ids=["no rounds", "again", "others", "championship", "postponed", "two seasons"],
)
def test_one_event_or_several(tmp_path, rows, sizes):
    assert [len(event.games) for event in both(tmp_path, sittings(*rows)).events] == sizes
    assert len(rated(tmp_path, sittings(*rows), 'one_event = "CUP"').events) == 1


def test_a_name_to_keep_together_that_no_event_has_is_a_warning(tmp_path):
    found = warnings(tmp_path, sittings((1, 1, "AB")), 'one_event = ["Cupp"]')
    assert found == [("no_such_event", "list.toml")]


EVENINGS = {
    f"2026-{day} Evening.csv": "white,black,result\nA,B,0-1" for day in ("08-07", "08-14", "12-18")
}


def test_december_takes_nothing_out_of_septembers_edition(tmp_path):
    table, own = "name,dwz,index\nA,1887,44\nB,1700,20", 'system = "dwz"\neditions = "monthly"'
    september = rated(tmp_path, EVENINGS, own, table, as_of="2026-12-20").editions[0]
    # P is 0.746 and then 0.697, at K 28.
    assert (september.day, september.rows[0].rating) == (date(2026, 9, 1), 1847)


def test_the_addresses_of_the_joined_event_lead_to_its_first_part(tmp_path):
    events = rated(tmp_path, EVENINGS, as_of="2026-12-20").events
    paths = event_paths(events)
    assert len(set(paths.values())) == 3
    assert paths[events[0]] == event_path("Evening", date(2026, 8, 1))
    assert former_event_paths(paths) == {event_path("Evening", date(2026, 12, 1)): events[0]}


@pytest.mark.parametrize("system", ["elo", "fide", "dwz"])
def test_no_edition_holds_a_game_that_may_be_later(tmp_path, system):
    club = rated(
        tmp_path,
        {"a.trf": LONG},
        f'system = "{system}"\neditions = "monthly"',
        "name,start\nAnn,1800\nBo,1700",
        as_of="2026-08-02",
    )
    counts = {edition.day: edition.rows[0].games for edition in club.editions}
    assert (counts.get(date(2026, 7, 1), 0), counts[date(2026, 8, 1)]) == (0, 2)


def test_todays_list_counts_an_event_that_still_lasts(tmp_path):
    club = rated(tmp_path, {"a.trf": LONG}, 'editions = "monthly"', as_of="2026-07-10")
    assert (club.rated_games, [own for edition in club.editions for own in edition.rows]) == (2, [])
    rated(tmp_path, {}, as_of="2026-12-01")
    assert read_lists(tmp_path, on=date(2026, 7, 10)).lists[0].rated_games == 0


@pytest.mark.parametrize(
    "times",
    [
        ("21:00", "20:00", "9:00"),
        ("9:00 PM", "12:30 PM", "12:10 AM"),
        ("下午9:00", "下午1:00", "上午11:00"),
    ],
)
def test_games_go_by_their_time(tmp_path, times):
    rows = ("Ann,Cy,0-1", "Ann,Bo,1-0", "Bo,Ann,0-1")
    text = games(*(f"2026-03-14 {time},Cup,,{row}" for time, row in zip(times, rows, strict=True)))
    # 1510, then 1519.42 against 1490, then a loss with E 0.528.
    assert {p.name: round(p.rating, 2) for p in both(tmp_path, text).people}["Ann"] == 1508.87


def test_an_arena_is_written_newest_first_and_may_pass_midnight(tmp_path):
    def game(day, time, rating):
        tags = {
            "Event": "Arena",
            "Date": "2026.03.14",
            "White": "Ann",
            "Black": "Bo",
            "Result": "1-0",
            "UTCDate": day,
            "UTCTime": time,
            "WhiteElo": rating,
        }
        return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + "\n1-0\n\n"

    text = game("2026.03.15", "00:10:00", 1700) + game("2026.03.14", "23:50:00", 1600)
    files = {"arena.pgn": text, "other.csv": games("2026-03-14,Evening,1,Cy,Di,1-0")}
    assert both(tmp_path, files, "start_from_files = true").people[0].start.rating == 1600


def test_the_files_of_a_folder_settle_each_others_dates(tmp_path):
    files = {
        "a.csv": games("03/04/2026,Cup,1,A,B,1-0"),
        "05-04-2026 Open.csv": "white,black,result\nA,B,1-0",
    }
    assert len(errors(tmp_path, files | {"other/b.csv": games("13/04/2026,Cup,2,A,C,1-0")})) == 2
    club = both(tmp_path, {"b.csv": games("14/04/2026,Cup,3,A,D,0-1")})
    assert [game.day.day for game in club.games] == [3, 5, 13, 14]
    assert len(errors(tmp_path, {"c.csv": games("04/15/2026,Cup,4,A,E,1-0")})) == 2
