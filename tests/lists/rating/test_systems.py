"""Lists under FIDE's rules and the DWZ, and where their players start."""

from datetime import date, timedelta

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from ratingpages import InputError, rate
from ratingpages.lists.shown.export import list_json
from ratingpages.lists.shown.wording import method, reason
from ratingpages.text.catalogue import language_codes
from ratingpages.text.language import language
from tests.lists.folders import errors, games, people, rated, ratings, warnings

FIDE, DWZ = 'system = "fide"\n', 'system = "dwz"\n'
TABLE = "name,start,birth_year\nAnn,1800,1980\nBo,1900,1980\n"
WITH_RATINGS = "date,event,white,white rating,black,black rating,result\n"
EN = language("en")


def players(found):
    return {p["name"]: p for p in list_json(found, "en", with_hidden=True)["players"]}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("own", "year", "expected"),
    [
        ("start_from_files = true", 2023, {141: 1393.84, 120: 2088.95}),
        ("start_from_files = true", 2024, {141: 1544.37, 120: 2058.94, 90: 1127.56}),
        (FIDE + "floor = 0", 2023, {141: 1369, 120: 2194}),
        (FIDE + "floor = 0", 2024, {141: 1556, 120: 2183, 90: 1092}),
        (DWZ, 2023, {141: 1621, 120: 2199}),
        (DWZ, 2024, {141: 1710, 120: 2210, 90: 1318}),
    ],
)
def test_a_clubs_figures_from_a_separate_implementation(tmp_path, samples, own, year, expected):
    text = (samples / "club_blitz_series.csv").read_text("utf-8").replace("No Opponent", "bye")
    found = ratings(tmp_path, text, own, as_of=date(year, 1, 1))
    assert {n: round(found[f"Gracz {n:03}"], 2) for n in expected} == expected


def test_a_month_is_rounded_once_and_is_pending_until_the_next(tmp_path):
    # PD is 0.36, so each draw is +2.8 at K 20. Three give 8.4, where three roundings would give 9.
    text = games(*(f"2026-03-{day},Evening {day},1,Ann,Bo,1/2-1/2" for day in (10, 17, 24)))
    ann = players(rated(tmp_path, text, FIDE, TABLE, as_of="2026-03-31"))["Ann"]
    assert (ann["rating"], ann["games"], ann["last_played"]) == (1800, 0, "2026-03-24")
    assert ann["pending"] == {"day": "2026-04-01", "rating": 1808}
    ann = players(rated(tmp_path, text, FIDE, TABLE, as_of="2026-04-01"))["Ann"]
    assert (ann["rating"], ann["games"], ann["pending"], ann["table"]) == (1808, 3, None, "main")


OVER_THE_TURN = ("2026-03-10,Blitz,1,Ann,Bo,1-0", "2026-03-30,Open,1,Ann,Bo,1-0")


@pytest.mark.parametrize(
    ("last", "as_of", "rating"),
    [
        # March gives +12.8. The Open counts in April, but from March's ratings: +25.6.
        ("2026-04-02", "2026-04-01", 1813),
        ("2026-04-02", "2026-05-01", 1839),
        # A long one is split: 1826 for March, then a win at a gap of 48 (PD 0.43) is +11.4.
        ("2026-04-29", "2026-05-01", 1837),
    ],
)
def test_an_event_over_the_turn_of_a_month(tmp_path, last, as_of, rating):
    text = games(*OVER_THE_TURN, f"{last},Open,2,Ann,Bo,1-0")
    assert ratings(tmp_path, text, FIDE, TABLE, as_of=as_of)["Ann"] == rating


@pytest.mark.parametrize(("own", "as_of"), [(FIDE, "2026-05-01"), (DWZ, "2026-04-02")])
def test_the_last_day_may_stand_in_the_files_title_alone(tmp_path, own, as_of):
    line = "001    {}      {:33} {}                             {}    {}     {} {} {}"
    rows = [
        line.format(1, "Ann", 1800, 1.0, 1, 2, "w", 1),
        line.format(2, "Bo", 1900, 0.0, 2, 1, "b", 0),
    ]
    files = {"a.trf": "\n".join(["012 Open", "042 2026/03/30", "052 2026/04/02", *rows])}
    before = date.fromisoformat(as_of) - timedelta(1)
    assert ratings(tmp_path, files, own, TABLE, as_of=before)["Ann"] == 1800
    assert ratings(tmp_path, files, own, TABLE, as_of=as_of)["Ann"] > 1800


def test_a_first_fide_rating_pools_months_and_the_page_says_what_is_lacking(tmp_path):
    # Three of five against 2000 give 1993.
    results = ("1-0", "1-0", "0-1", "1-0", "0-1")
    text = games(*(f"2022-0{n}-10,Cup {n},1,New,Old {n},{r}" for n, r in enumerate(results, 1)))
    table = "name,start\n" + "".join(f"Old {n},2000\n" for n in range(1, 6))
    found = rated(tmp_path, text, FIDE, table, as_of="2022-05-01")
    new = players(found)["New"]
    assert (new["rating"], new["reason"], new["k"], found.people[-1].name) == (
        None,
        "unrated",
        None,
        "New",
    )
    assert "4 of 5 games" in EN.say(reason(found.people[-1], found.settings))
    new = players(rated(tmp_path, text, FIDE, table, as_of="2022-06-01"))["New"]
    assert (new["rating"], new["k"], new["games"]) == (1993, 40, 5)


@pytest.mark.parametrize(("own", "rating"), [("", None), ("floor = 1000", 1395), ("k = 10", 1400)])
def test_the_floor_and_k_may_be_set(tmp_path, own, rating):
    table = "name,start\nAnn,1405\nBo,1405\n"
    assert (
        ratings(tmp_path, games("2026-03-10,Cup,1,Ann,Bo,0-1"), FIDE + own, table)["Ann"] == rating
    )


def test_the_dwz_carries_the_index_and_stored_games(tmp_path):
    table = "name,start,index,birth_year\nKid,1400,11,2011\nOld,1600,,\nRock,2000,,\n"
    rows = ["2026-03-10,Cup,1,Kid,Old,1-0"]
    rows += [f"2026-03-1{n},Match {n},1,New,Rock,1/2-1/2" for n in range(5)]
    found = players(rated(tmp_path, games(*rows), DWZ, table))
    assert (found["Kid"]["rating"], found["Kid"]["index"]) == (1440, 12)
    assert (found["New"]["rating"], found["New"]["index"], found["New"]["games"]) == (2000, 1, 5)


def test_a_fide_rating_stands_in_for_a_dwz_with_index_6(tmp_path):
    text = "date,white,white elo,black,black elo,result\n2026-03-10,Ann,2100,Bo,2100,1-0"
    ann = people(tmp_path, text, DWZ)["Ann"]
    assert (ann.rating, ann.state.own["index"]) == (2118, 7)  # K0 is 35, and 2117.5 is rounded up.


def test_only_the_rating_of_the_first_event_is_a_start(tmp_path):
    text = WITH_RATINGS + "2026-04-01,B,Ann,2222,Cy,1700,1/2-1/2\n2026-03-01,A,Ann,2387,Cy,,1-0\n"
    found = people(tmp_path, text, "start_from_files = true")
    assert (found["Ann"].start.rating, found["Cy"].start.rating) == (2387, 1500)
    assert people(tmp_path, text)["Ann"].start.rating == 1500
    assert people(tmp_path, text, FIDE, "name,rating\nAnn,2000")["Ann"].start.rating == 2000


def test_a_player_is_carried_over_with_games_and_the_last_date(tmp_path):
    table = "name,start,games,last_played\nAnn,1500,40,2026-01-05\n"
    table += "Idle,1700,99,2025-05-05\nGone,1700,99,2020-05-05"
    own = "since = 2026-02-01\nk = [{ games_below = 30, k = 40 }, { k = 10 }]"
    text = games("2026-01-05,Old,1,Ann,Bo,0-1", "2026-03-01,New,1,Ann,Bo,1-0")
    found = players(rated(tmp_path, text, own, table))
    assert {name: (p["rating"], p["games"], p["reason"]) for name, p in found.items()} == {
        "Ann": (1505, 41, None),
        "Bo": (1480, 1, "few_games"),
        "Idle": (1700, 99, None),
        "Gone": (1700, 99, "inactive"),
    }


def test_what_a_system_cannot_do_without_is_reported(tmp_path):
    text = games("2026-03-10,Cup,1,Ann,Bo,1-0")
    assert errors(tmp_path, text, DWZ) == [("nobody_rated", "club")]
    assert ("other_system", "list.toml", "floor") in errors(tmp_path, text, DWZ + "\nfloor = 0")
    assert errors(tmp_path, text, FIDE + "k = 12.5", TABLE) == [("whole", "list.toml", "k")]
    assert warnings(tmp_path, text, FIDE, "name,start\nAnn,1800") == [("unknown_ages", "club")]


def test_newcomers_who_dropped_points_only_to_each_other_stop_nothing(tmp_path):
    rows = ["2026-03-10,Cup,,X,Ann,1-0", "2026-03-10,Cup,,Y,Ann,1-0"] * 5
    endless = games(*rows, "2026-03-10,Cup,,X,Y,1/2-1/2")
    table = "name,start\nAnn,1800"
    assert ("unsettled", "games.csv") in warnings(tmp_path, endless, DWZ, table)
    found = people(tmp_path, endless, DWZ, table)
    assert [found[name].rating for name in ("Ann", "X", "Y")] == [1800, None, None]
    assert found["X"].state.stored[0].games == ((1800, 1),) * 5

    folder = tmp_path / "lists/club"
    result = rate(folder / "results/games.csv", "dwz", players=folder / "players.csv")
    stored = {player["name"]: player["stored"] for player in result["players"]}
    assert stored["X"] == stored["Y"] == "2026-03-10/" + ",".join(["1800:1"] * 5)
    assert "An estimated DWZ for one of them settles it" in " ".join(result["notes"])


@pytest.mark.parametrize("lang", language_codes())
@pytest.mark.parametrize(("own", "federation"), [(FIDE, "FIDE|国际棋联"), (DWZ, "DSB|联合会")])
def test_the_method_says_whose_list_it_is_not(tmp_path, lang, own, federation):
    lines = method(rated(tmp_path, games("2026-03-10,Cup,1,Ann,Bo,1-0"), own, TABLE))
    first, *others = map(language(lang).say, lines)
    assert any(name in first for name in federation.split("|"))
    assert "None" not in "".join(others)


PAIRS = st.permutations("ABCDEF").map(lambda names: names[:2])
EVENTS = st.lists(
    st.tuples(PAIRS, st.sampled_from(["1-0", "0-1", "1/2-1/2"])), min_size=1, max_size=18
)


@pytest.mark.parametrize("system", ["fide", "dwz"])
@settings(max_examples=25)
@given(
    starts=st.lists(st.integers(1600, 2200), min_size=6, max_size=6),
    unrated=st.integers(0, 2),
    events=st.lists(EVENTS, min_size=1, max_size=3),
)
def test_a_list_agrees_with_rate_on_each_event(tmp_path_factory, system, starts, unrated, events):
    """Each result of `rate` is the next call's players file, as an officer would do it."""
    site = tmp_path_factory.mktemp("agree")
    # FIDE pools a newcomer's events, which `rate` cannot, so there only one event has newcomers.
    if system == "dwz" or len(events) == 1:
        starts[:unrated] = [""] * unrated
    known = {name: (start, "", "") for name, start in zip("ABCDEF", starts, strict=True)}
    table = "name,rating,birth_year\n" + "".join(
        f"{name},{known[name][0]},1990\n" for name in known
    )
    files = {}
    for month, event in enumerate(events, 7):
        rows = [
            f"2026-0{month}-15,Cup {month},{n},{a},{b},{r}"
            for n, ((a, b), r) in enumerate(event, 1)
        ]
        (site / "event.csv").write_text(files.setdefault(f"{month}.csv", games(*rows)))
        lines = [
            f"{name};1990;{';'.join(map(str, own))}".replace("None", "")
            for name, own in known.items()
        ]
        head = f"name;birth_year;{'dwz' if system == 'dwz' else 'elo'};index;stored games"
        (site / "known.csv").write_text("\n".join([head, *lines]))
        try:
            result = rate(site / "event.csv", system, players=site / "known.csv")
        except InputError:
            assume(False)
        assume(any(player["rating"] for player in result["players"]))
        for p in result["players"]:
            known[p["name"]] = (
                p["new_rating"],
                p.get("new_index"),
                p.get("stored") and f'"{p["stored"]}"',
            )
        found = players(rated(site, files, f'system = "{system}"', table, as_of="2026-12-01"))
        for p in result["players"]:
            assert (found[p["name"]]["rating"], found[p["name"]]["index"]) == known[p["name"]][:2]
