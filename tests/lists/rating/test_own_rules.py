"""A federation's own Elo: provisional ratings, a floor, K by age and monthly updates."""

from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingpages.lists.shown.export import list_json
from ratingpages.lists.shown.wording import method
from ratingpages.text.language import language
from tests.lists.folders import errors, games, people, rated, ratings, warnings

RIVALS = "name,start\nBob,1600\nCy,1300\nDi,1900\n"
THREE = games(
    "2026-01-10,Open,1,Ann,Bob,1-0", "2026-01-10,Open,2,Cy,Ann,1/2", "2026-01-10,Open,3,Ann,Di,0-1"
)


def expected(own, other):
    return 1 / (1 + 10 ** ((other - own) / 400))


def test_the_figures_of_a_separate_implementation(tmp_path, samples):
    text = (samples / "club_blitz_series.csv").read_text("utf-8")
    settings = 'byes = ["No Opponent"]\nprovisional = 10'
    found = ratings(tmp_path, text, settings, as_of=date(2024, 1, 1))
    shown = [round(found[f"Gracz {number}"], 2) for number in ("141", "120", "090")]
    assert shown == [1771.30, 2232.08, 1419.30]


def test_a_provisional_rating_is_a_mean_and_opponents_move_by_k(tmp_path):
    found = people(tmp_path, THREE, "provisional = 10", RIVALS)
    assert found["Ann"].rating == (1500 + 2000 + 1300 + 1500) / 4
    assert found["Cy"].rating == pytest.approx(1300 + 20 * (0.5 - expected(1300, 1750)))
    assert [name for name, person in found.items() if person.is_provisional] == ["Ann"]


@pytest.mark.parametrize("update", ["game", "event", "month"])
def test_k_applies_from_the_rating_that_the_first_games_gave(tmp_path, update):
    ann = people(tmp_path, THREE, f'provisional = 2\nupdate = "{update}"', RIVALS)["Ann"]
    assert ann.rating == pytest.approx(1600 - 20 * expected(1600, 1900))
    assert (ann.is_provisional, ann.games) == (False, 3)


def test_a_provisional_player_has_no_k_in_json(tmp_path):
    players = list_json(rated(tmp_path, THREE, "provisional = 4", RIVALS), "en", with_hidden=True)
    found = {own["name"]: (own["provisional"], own["k"]) for own in players["players"]}
    assert (found["Ann"], found["Bob"]) == ((True, None), (False, 20))


def test_a_start_from_the_files_is_not_provisional(tmp_path):
    text = "date,event,white,white rating,black,result\n2026-01-10,Open,Ann,1700,Bob,1-0\n"
    found = people(tmp_path, text, "provisional = 5\nstart_from_files = true")
    assert (found["Ann"].is_provisional, found["Bob"].rating) == (False, (1500 + 1300) / 2)


@pytest.mark.parametrize("update", ["game", "event", "month"])
def test_no_rating_falls_below_the_floor(tmp_path, update):
    rows, table = games("2026-01-10,Open,1,Ann,Bob,0-1"), "name,start\nAnn,104\nBob,104\n"
    settings = f'update = "{update}"\n'
    assert ratings(tmp_path, rows, settings, table) == {"Ann": 100, "Bob": 114}
    assert ratings(tmp_path, rows, settings + "floor = 0", table)["Ann"] == 94
    assert ratings(tmp_path, rows, settings + "floor = 200", table) == {"Ann": 200, "Bob": 210}


def test_the_floor_does_not_raise_the_mean_behind_it(tmp_path):
    rows = games("2026-01-10,Open,1,Ann,Cy,0-1", "2026-01-10,Open,2,Ann,Di,1-0")
    found = ratings(tmp_path, rows, "provisional = 5\nfloor = 1300", RIVALS)
    assert found["Ann"] == pytest.approx((1500 + 900 + 2300) / 3)


@pytest.mark.parametrize("update", ["game", "event", "month"])
def test_k_goes_by_the_age_in_the_games_year(tmp_path, update):
    rows = games("2025-12-30,Cup,1,Ann,Bob,1-0", "2026-01-20,Open,1,Cy,Di,1-0")
    table = "name,birth_year\nAnn,2008\nBob,2007\nCy,2008\nDi,\n"
    settings = f'update = "{update}"\nk = [{{ age_below = 18, k = 40 }}, {{ k = 20 }}]'
    found = ratings(tmp_path, rows, settings, table)
    assert found == {"Ann": 1520, "Bob": 1490, "Cy": 1510, "Di": 1490}
    assert warnings(tmp_path, rows, settings, table) == [("unknown_ages", "club")]


def test_a_month_counts_from_the_ratings_on_each_events_first_day(tmp_path):
    rows = games(
        "2026-01-10,Cup,1,Ann,Bob,1-0",
        "2026-01-31,Open,1,Ann,Cy,1-0",
        "2026-02-01,Open,2,Ann,Di,1-0",
        "2026-02-10,Rapid,1,Ann,Ed,0-1",
    )
    pending = people(tmp_path, rows, 'update = "month"', as_of=date(2026, 2, 28))["Ann"]
    assert (pending.rating, pending.games) == (1510, 1)
    found = ratings(tmp_path, rows, 'update = "month"', as_of=date(2026, 3, 1))
    assert found["Ann"] == pytest.approx(1510 + 10 + 10 - 20 * expected(1510, 1500))


@given(
    st.lists(st.tuples(st.permutations(range(4)), st.sampled_from([0, 0.5, 1])), max_size=25),
    st.integers(0, 6),
    st.sampled_from([100, 1450]),
)
def test_a_list_agrees_with_the_rules_written_out(tmp_path_factory, played, first_games, floor):
    now, figures, rows = [1500.0] * 4, [[1500] for _ in range(4)], []
    for number, ((white, black, *_), score) in enumerate(played):
        day = date(2025, 12, 20) + timedelta(number)
        rows.append(f"{day},Club,{number + 1},P{white},P{black},{score}-{1 - score}")
        before = now.copy()
        for own, other, points in ((white, black, score), (black, white, 1 - score)):
            figures[own].append(before[other] + 800 * points - 400)
            k = 40 if own == 0 and day.year - 2012 < 14 else 20
            if len(figures[own]) - 1 <= first_games:
                now[own] = sum(figures[own]) / len(figures[own])
            else:
                now[own] += k * (points - expected(before[own], before[other]))
            now[own] = max(now[own], floor)
    settings = f"provisional = {first_games}\nfloor = {floor}\n"
    settings += "k = [{ age_below = 14, k = 40 }, { k = 20 }]"
    files = games(*rows) if rows else {}
    found = people(tmp_path_factory.mktemp("site"), files, settings, "name,birth_year\nP0,2012\n")
    for name, person in found.items():
        assert person.rating == pytest.approx(now[int(name[1])])
        assert next(person.periods[0].rated.by_game.latest_states(person))[1] == person.state


def test_the_method_states_what_is_set(tmp_path):
    settings = 'provisional = 7\nfloor = 800\nupdate = "month"\n'
    settings += "k = [{ age_below = 18, k = 40 }, { k = 20 }]"
    text = " ".join(map(language("en").say, method(rated(tmp_path, THREE, settings))))
    for words in ("first 7 games", "lower than 800", "40 with an age below 18", "each month"):
        assert words in text


@pytest.mark.parametrize(
    ("setting", "error"),
    [
        ("provisional = -1", ("whole", "list.toml", "provisional")),
        ("provisional = true", ("whole", "list.toml", "provisional")),
        ('floor = "100"', ("whole", "list.toml", "floor")),
        ("k = [{ age_below = 0, k = 40 }, { k = 20 }]", ("whole", "list.toml", "k.1.age_below")),
        ('system = "dwz"\nprovisional = 5', ("other_system", "list.toml", "provisional")),
    ],
)
def test_a_wrong_rule_is_named(tmp_path, setting, error):
    assert errors(tmp_path, {}, setting) == [error]
