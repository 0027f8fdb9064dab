"""Worked out separately: at a gap of 20, E is 0.528751; at 10, 0.514387; at 40, 0.557312."""

import shutil
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratingpages.lists.rating.history import career, history
from ratingpages.lists.reading import read_lists
from tests.lists.folders import brief, games, many, people, rated, ratings, write

TWO_WINS = games("2026-01-10,Open,1,Ann,Bob,1-0", "2026-01-10,Open,2,Bob,Ann,0-1")


def test_each_game_moves_the_ratings_at_once(tmp_path):
    assert ratings(tmp_path, TWO_WINS) == pytest.approx({"Ann": 1519.42498, "Bob": 1480.57502})


def test_by_event_every_game_uses_the_ratings_before_it(tmp_path):
    assert ratings(tmp_path, TWO_WINS, 'update = "event"') == {"Ann": 1520, "Bob": 1480}


def test_by_event_a_long_event_is_rated_when_it_ends(tmp_path):
    rows = games(
        "2026-01-01,League,1,Ann,Bob,1/2-1/2",
        "2026-02-01,Cup,1,Ann,Cy,1-0",
        "2026-03-01,League,2,Cy,Bob,1/2-1/2",
    )
    found = ratings(tmp_path, rows, 'update = "event"')
    assert found == pytest.approx({"Ann": 1509.71226, "Bob": 1500, "Cy": 1490.28774})


def test_start_and_k(tmp_path):
    one = games("2026-01-10,Open,1,Ann,Bob,1-0")
    assert ratings(tmp_path, one, "start = 2000\nk = 32") == {"Ann": 2016, "Bob": 1984}


def test_an_own_start_rating(tmp_path):
    one = games("2026-01-10,Open,1,Ann,Bob,1/2-1/2")
    found = ratings(tmp_path, one, players="name,start\nAnn,1540\nCy,1700\n")
    assert found == pytest.approx({"Ann": 1538.85376, "Bob": 1501.14624, "Cy": 1700})


@pytest.mark.parametrize(
    ("tiers", "ann", "bob"),
    [
        ("{games_below = 1, k = 40}, {k = 10}", 1524.42688, 1475.57312),
        ("{games_below = 2, k = 40}, {k = 10}", 1537.70752, 1462.29248),
        ("{rating_from = 1510, k = 10}, {k = 20}", 1514.71249, 1480.57502),
        ("{rating_from = 1511, k = 10}, {k = 20}", 1519.42498, 1480.57502),
        ("{rating_below = 1490, k = 10}, {k = 20}", 1519.42498, 1480.57502),
        ("{rating_below = 1491, k = 10}, {k = 20}", 1519.42498, 1485.28751),
    ],
)
def test_tiers_of_k(tmp_path, tiers, ann, bob):
    assert ratings(tmp_path, TWO_WINS, f"k = [{tiers}]") == pytest.approx({"Ann": ann, "Bob": bob})


def test_only_played_games_are_rated(tmp_path):
    rows = games(
        "2026-01-10,Open,1,Ann,bye,1-0",
        "2026-01-10,Open,2,Ann,Bob,+:-",
        "2026-01-10,Open,3,Ann,Cy,*",
    )
    found = people(tmp_path, rows)
    assert {name: (p.rating, p.games) for name, p in found.items()} == dict.fromkeys(
        ["Ann", "Bob"], (1500, 0)
    )


def test_rapid_games_can_be_left_out(tmp_path):
    rows = "date,event,red,black,result,备注\n"
    rows += "2026-01-10,Open,Ann,Bob,1-0,\n2026-01-10,Open,Bob,Ann,1-0,快棋\n"
    assert people(tmp_path, rows)["Ann"].games == 2
    assert ratings(tmp_path, rows, "skip_rapid = true") == {"Ann": 1510, "Bob": 1490}


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("2026-01-10,Z,9", "2026-01-11,A,1"),
        ("2026-01-10,Z,9", "2026-01-10,a,1"),
        ("2026-01-10,Open,2", "2026-01-10,Open,10"),
        ("2026-01-10,Open,", "2026-01-10,Open,1"),
    ],
)
def test_order_of_play(tmp_path, first, second):
    rows = games(f"{second},Bob,Ann,1-0", f"{first},Ann,Bob,1-0", *many(2, "Cy"))
    assert ratings(tmp_path, rows)["Ann"] == pytest.approx(1499.42498)


def test_a_late_event_takes_its_place(tmp_path):
    assert ratings(tmp_path, {"a.csv": games("2026-02-01,Cup,1,Bob,Cy,1-0")})["Cy"] == 1490
    late = {"z.csv": games("2025-02-01,Old,1,Ann,Bob,1-0")}
    assert ratings(tmp_path, late)["Cy"] == pytest.approx(1489.71226)


def test_a_game_on_the_lists_date_counts_and_a_later_one_does_not(tmp_path):
    rows = games("2026-06-01,Open,1,Ann,Bob,1-0", "2026-06-02,Open,2,Ann,Cy,1-0")
    assert ratings(tmp_path, rows) == {"Ann": 1510, "Bob": 1490}


def test_the_date_is_today_unless_set(tmp_path):
    days = [date.today() + timedelta(offset) for offset in (-1, 2)]
    rows = games(*(f"{day},Open,1,Ann,Bob,1-0" for day in days))
    assert people(tmp_path, rows, as_of=None)["Ann"].games == 1


@pytest.mark.parametrize(
    ("update", "steps"), [("game", [1500, 1519.42498]), ("event", [1500, 1520])]
)
def test_career(tmp_path, update, steps):
    found = rated(tmp_path, TWO_WINS, f'update = "{update}"')
    assert [
        step.rating for step in career(found.people[0], history(found.people[0]), date.max)
    ] == pytest.approx(steps)


def test_recent_change_is_that_of_the_last_event(tmp_path):
    rows = games(*many(3), "2026-02-01,Cup,1,Ann,Bob,1-0", "2026-02-02,Cup,2,Bob,Ann,0-1")
    ann = people(tmp_path, rows + "2026-03-01,Bye only,1,Ann,bye,1-0\n")["Ann"]
    assert (ann.last_change, ann.last_played) == (pytest.approx(19.42498), date(2026, 2, 2))


GAMES = st.lists(
    st.tuples(st.permutations("ABCDE"), st.sampled_from([0, 0.5, 1]), st.integers(0, 3)),
    min_size=1,
    max_size=25,
)


@settings(max_examples=30)
@given(GAMES)
def test_any_split_into_files_gives_the_plain_recurrence(tmp_path_factory, played):
    expected, files = {}, {}
    for number, ((white, black, *_), score, file) in enumerate(played):
        own, other = expected.get(white, 1500), expected.get(black, 1500)
        gain = 20 * (score - 10 ** (own / 400) / (10 ** (own / 400) + 10 ** (other / 400)))
        expected |= {white: own + gain, black: other - gain}
        result = {0: "0-1", 0.5: "1/2-1/2", 1: "1-0"}[score]
        row = f"{date(2026, 1, 1) + timedelta(number)},Open,,{white}x,{black}x,{result}"
        files.setdefault(f"{file}.csv", []).insert(0, row)
    site = tmp_path_factory.mktemp("split")
    found = ratings(site, {name: games(*rows) for name, rows in files.items()})
    assert found == pytest.approx({f"{name}x": rating for name, rating in expected.items()})


@pytest.mark.parametrize(
    ("file", "players", "count", "with_18"),
    [("xiangqi_five_events.csv", 164, 863, 23), ("xiangqi_masters.csv", 2065, 15119, 230)],
)
def test_real_games(tmp_path, samples, file, players, count, with_18):
    write(tmp_path, {".gitkeep": ""}, "inactive_years = 0", as_of="2013-04-18")
    shutil.copyfile(samples / file, tmp_path / "lists" / "club" / "results" / file)
    (found,), _, warnings, *_ = read_lists(tmp_path)
    assert (len(found.people), found.rated_games) == (players, count)
    assert {kind for kind, *_ in brief(warnings)} <= {
        "one_score",
        "twice",
        "missing_rounds",
        "more_gaps",
    }
    assert sum(person.table == "main" for person in found.people) == with_18
    if players == 164:
        top = [(person.name, round(person.rating, 2)) for person in found.people if person.table]
        assert top[:3] == [("赵鑫鑫", 1587.57), ("洪智", 1572.14), ("黄海林", 1559.04)]
