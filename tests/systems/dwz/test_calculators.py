import json
from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingpages import InputError, calculate

PUBLISHED = json.loads(
    (files("ratingpages.systems.dwz.pages") / "published.json").read_text("utf-8")
)


def dwz(**fields):
    return calculate("dwz", **fields)


def test_the_portal_evaluation():
    case = PUBLISHED["portal"]
    result = dwz(age=40, **{name: case[name] for name in ("rating", "index", "games", "date")})
    for name in ("new_rating", "new_index", "k", "performance"):
        assert result[name] == case[name]
    assert round(result["expected"], 3) == case["expected"]


@pytest.mark.parametrize(("age", "k"), [(15, 52), (2011, 52), (2006, 52), (2005, 36), (2000, 32)])
def test_age_or_year_of_birth(age, k):
    assert dwz(rating=1400, index=11, age=age, games="1600:1", date="2026-12-31")["k"] == k


@pytest.mark.parametrize(
    ("fields", "asked"),
    [
        ({"rating": 1800, "index": 11}, "age"),
        ({"rating": 1800, "age": 30}, "index"),
        ({"rating": "1800-0", "age": 30}, "rating"),
        ({"rating": 1800, "index": 0, "age": 30}, "index"),
        ({"index": 11, "age": 30}, "rating"),
        ({"fide_rating": 1800}, "age"),
        ({"rating": 1800, "index": 11, "age": 2150}, "age"),
        ({"fide_rating": 1800, "age": 30, "date": "2026-06-07"}, "date"),
    ],
)
def test_nothing_is_assumed(fields, asked):
    with pytest.raises(InputError, match=f"^{asked}:"):
        dwz(games="1800:1", **fields)


def test_with_no_counted_game_nothing_changes():
    result = dwz(rating=1800, index=11, age=30, games="1900:+,-:1")
    assert (result["new_rating"], result["new_index"], result["performance"]) == (1800, 11, None)


def test_a_start_from_a_fide_rating():
    result = dwz(fide_rating=1800, age=30, games="1800:1")
    assert (result["k"], result["new_rating"], result["new_index"]) == (38, 1819, 7)
    assert dwz(fide_rating=1800, age=30)["new_rating"] is None


def test_a_first_dwz_counts_stored_games():
    short = dwz(games="1500:1,1500:0,1500:0.5")
    assert (short["new_rating"], short["reason"], short["missing_games"]) == (
        None,
        "too_few_games",
        2,
    )
    result = dwz(games="1500:1,1500:0,1500:0.5", stored="1500:0.5,1500:0.5")
    assert (result["performance"], result["new_rating"], result["new_index"]) == (1500, 1540, 1)
    assert dwz(games=",".join(["1500:0"] * 5))["reason"] == "no_points"


def test_the_date_chooses_the_formula():
    fields = {"rating": 2000, "index": 20, "age": 40, "games": "2000:1"}
    old = dwz(**fields, date="2026-06-07")  # 800 · 0.5 / (30 + 1) = 12.9
    assert (old["e"], old["change"], old["edition"]) == (30, pytest.approx(400 / 31), None)
    assert dwz(**fields, date="2026-06-08")["change"] == 12.5


def test_looking_ahead_uses_the_k_of_each_outcome():
    result = dwz(rating=1300, index=11, age=40, games="1300", target=1301)
    assert [result["games"][0][key] for key in ("win", "draw", "loss")] == [16, 0, -12.25]
    assert [row["new_rating"] for row in result["outlook"]] == [1288, 1300, 1316]
    assert result["needed"] == 1


@pytest.mark.parametrize("case", PUBLISHED["uplift"])
def test_uplift(case):
    result = calculate("dwz-uplift", rating=case["dwz_old"], index=case.get("index_old"))
    assert (result["new_rating"], result["new_index"]) == (case["dwz_new"], case.get("index_new"))


def test_the_uplift_below_700_is_not_invented():
    result = calculate("dwz-uplift", rating="699-3")
    assert (result["new_rating"], result["new_index"], result["reason"]) == (None, None, "unknown")


PLAYERS = st.sampled_from(
    [
        ("dwz", {"rating": 1450, "index": 4, "age": 14}),
        ("dwz", {"rating": 1250, "index": 40, "age": 60, "date": "2025-05-01"}),
        ("dwz", {}),
        ("fide-change", {"rating": 2300, "k": 20, "date": "2023-01-01"}),
        ("fide-change", {"rating": 1420, "k": 40}),
        ("fide-first", {}),
        ("xiangqi", {"rating": 1612.34}),
    ]
)
GAMES = st.lists(
    st.fixed_dictionaries(
        {"opponent": st.integers(1100, 2400), "result": st.sampled_from([1, 0.5, 0])}
    ),
    min_size=1,
    max_size=8,
)


@given(PLAYERS, GAMES, GAMES)
def test_in_every_system_the_outlook_is_what_the_results_then_give(player, played, to_come):
    tool, fields = player
    still_open = [game | {"result": None} for game in to_come]
    outlook = calculate(tool, **fields, games=played + still_open)["outlook"]
    final = calculate(tool, **fields, games=played + to_come)["new_rating"]
    assert {
        "score": sum(game["result"] for game in played + to_come),
        "new_rating": final,
    } in outlook


@pytest.mark.parametrize(
    ("own", "opponent", "noted"), [(2399, 2399, False), (2400, 2000, True), (2000, 2400, True)]
)
def test_a_dwz_from_2400_comes_with_its_caveat(own, opponent, noted):
    result = calculate("dwz", rating=own, index=30, age=30, games=f"{opponent}:1")
    assert any("From a DWZ of 2400" in note for note in result["notes"]) is noted
