"""The FIDE calculators. PD and dp values in the comments are those of tables 8.1.2 and 8.1.1."""

import json
from datetime import date, timedelta
from importlib.resources import files

import pytest

from ratingpages import InputError, calculate

PUBLISHED = json.loads(
    (files("ratingpages.systems.fide.pages") / "published.json").read_text("utf-8")
)


def against(opponent, wins=0, draws=0, losses=0, to_play=0):
    results = [1] * wins + [0.5] * draws + [0] * losses + [None] * to_play
    return [{"opponent": opponent, "result": result} for result in results]


def change(**fields):
    return calculate("fide-change", **{"rating": 1800, "k": 20} | fields)


@pytest.mark.parametrize("period", PUBLISHED["periods"])
def test_published_months(period):
    result = calculate(
        "fide-change",
        **{name: period.get(name) for name in ("rating", "k", "events", "time_control")},
    )
    assert (result["change"], result["k"]) == (float(period["change"]), period["k_applied"])
    if "new_rating" in period and "new_rating_differs" not in period:
        assert result["new_rating"] == period["new_rating"]


@pytest.mark.parametrize(
    ("fields", "expected", "opponent_expected"),
    [
        ({"rating": 1800, "opponent": 1900}, 0.36, 0.64),
        ({"rating": 2650, "opponent": 2100}, 0.97, 0.08),
        ({"rating": 2650, "opponent": 2100, "date": "30.09.2025"}, 0.92, 0.08),
        ({"rating": 2700, "opponent": 2200, "time_control": "Blitz"}, 0.92, 0.08),
        ({"rating": 2700, "opponent": 2100, "time_control": "blitz"}, None, None),
        ({"standard_rating": 1800, "opponent": 1900, "time_control": "rapid"}, 0.36, 0.64),
    ],
)
def test_expected(fields, expected, opponent_expected):
    result = calculate("fide-expected", **fields)
    assert (result["expected"], result["opponent_expected"]) == (expected, opponent_expected)
    assert ("reason" in result) == (expected is None)


def test_the_standard_rating_stands_in_for_rapid_and_blitz_only():
    with pytest.raises(InputError, match="rating"):
        calculate("fide-expected", standard_rating=1800, opponent=1900)


def test_games_that_do_not_count_stay_with_their_reason():
    result = change(rating=2700, k=10, time_control="blitz", games="2200:1,2100:1,2600:+,-:1,2700")
    assert [game["reason"] for game in result["games"]] == [
        None,
        "gap",
        "forfeit",
        "unrated",
        "open",
    ]
    assert result["games"][0]["rule"] == "cap_applied"
    assert result["change"] == 0.8


def test_below_the_floor_there_is_no_rating_but_a_reason():
    assert change(rating=1410, games="1410:0")["new_rating"] == 1400
    result = change(rating=1409, games="1409:0")
    assert (result["new_rating"], result["change"], result["reason"]) == (None, -10, "below_floor")


def test_a_month_is_rounded_once():
    # Each draw at PD 0.48 and K 20 is +0.4, which alone would round to nothing.
    result = change(games="1815:0.5", events="2026-01-03@1790/1805:0.5")
    assert (result["change"], result["new_rating"]) == (0.8, 1801)


def test_with_no_rating_the_latest_event_gives_it():
    result = change(rating=None, events="2026-01-20@1850/1850:1;2026-01-03@1790/1790:1")
    assert result["new_rating"] == 1870


@pytest.mark.parametrize("fields", [{"date": "2018-12-31"}, {"events": "2018-12-31/1800:1"}])
def test_a_date_before_2019_is_refused_with_the_reason(fields):
    with pytest.raises(InputError, match=rf"^{next(iter(fields))}.*1 January 2019.*rounded"):
        change(**fields)


def test_the_edition_is_named():
    assert change(date="2023-05-01")["edition"] == "2022-01-01"


@pytest.mark.parametrize(
    ("facts", "k"),
    [
        ({"birth_year": 2008}, 40),
        ({"birth_year": 2007, "games_played": 30}, 20),
        ({"games_played": 29}, 40),
        ({"games_played": 0}, 40),
        ({"peak": 2400}, 10),
        ({"birth_year": 2010, "games_played": 200, "peak": 2300}, 20),
    ],
)
def test_k_from_the_facts(facts, k):
    fields = {"rating": 1800, "date": "2026-12-31", **facts}
    assert calculate("fide-k", **fields)["k"] == change(k=None, **fields)["k"] == k
    assert change(k=15, **fields)["k"] == 15


@pytest.mark.parametrize(
    ("facts", "asked"),
    [({}, "k"), ({"games_played": 30}, "birth_year"), ({"birth_year": 1980}, "games_played")],
)
def test_k_is_never_assumed(facts, asked):
    with pytest.raises(InputError, match=f"^{asked}:"):
        change(k=None, **facts)


def test_looking_ahead():
    result = change(games="1800:1,1900,1700", target=1815)
    assert [result["games"][1][key] for key in ("win", "draw", "loss")] == [12.8, 2.8, -7.2]
    # 0.50 + 0.36 + 0.64 = 1.5 points are expected, and half a point is worth 10.
    assert [tuple(row.values()) for row in result["outlook"]] == [
        (1, 1790),
        (1.5, 1800),
        (2, 1810),
        (2.5, 1820),
        (3, 1830),
    ]
    assert (result["new_rating"], result["needed"]) == (1810, 2.5)
    assert change(games="1800:1,1900,1700", target=1831)["needed"] is None


def test_looking_ahead_counts_the_games_to_come_in_the_700_limit():
    result = change(k=40, games=against(1800, draws=17, to_play=3))
    assert (result["k"], result["games"][-1]["win"]) == (40, 17.5)  # 700 / 20 = 35


def test_first_rating():
    case = PUBLISHED["first_rating"]
    assert calculate("fide-first", games=case["games"], date=case["date"])["new_rating"] == 1922
    assert calculate("fide-first", games=against(2000, wins=3, losses=2))["new_rating"] == 1993


@pytest.mark.parametrize(
    ("fields", "reason", "missing"),
    [
        ({"games": [*against(1800, wins=3), *against(None, wins=2)]}, "too_few_games", 2),
        ({"games": against(1800, losses=5)}, "too_few_games", 5),
        ({"games": against(1400, draws=1, losses=4)}, "below_floor", 0),
        ({"games": "1800:1", "events": "2025-01-01/1800:0,1800:0"}, "too_few_games", 4),
    ],
)
def test_what_a_first_rating_still_needs(fields, reason, missing):
    result = calculate("fide-first", **fields)
    assert (result["new_rating"], result["reason"], result["missing_games"]) == (
        None,
        reason,
        missing,
    )


def test_pooling_past_a_rating_that_was_already_earned_gets_a_warning():
    earlier = [{"date": "2026-01-10", "games": against(2000, wins=3, losses=2)}]

    def notes(day):
        return calculate("fide-first", games="1800:1", events=earlier, date=day)["notes"]

    assert notes("2026-01-24") == []
    assert "alone give a rating of 1993" in notes("2026-03-01")[0]


def test_a_second_event_with_no_points_counts_and_is_called_unconfirmed():
    result = calculate("fide-first", events="2025-01-01/1800:0", games=against(1800, losses=5))
    assert result["new_rating"] == 1491  # 1/7 is 0.14, dp −309
    assert "unconfirmed" in result["notes"][-1]


def test_first_rating_before_march_2024_is_refused():
    with pytest.raises(InputError, match="1 March 2024"):
        calculate("fide-first", games=against(2000, wins=5), date="2024-02-29")


def test_first_rating_outlook():
    result = calculate("fide-first", games=against(1800, losses=4, to_play=1))
    # 1.5/7 is 0.21, dp −230; 2/7 is 0.29, dp −158.
    assert [row["new_rating"] for row in result["outlook"]] == [None, 1570, 1642]


def test_performance_and_norms():
    result = calculate("fide-performance", games=against(2400, wins=6, losses=3))
    assert result["performance"] == 2525
    norms = {title: (norm["reached"], norm["needed"]) for title, norm in result["norms"].items()}
    # 7/9 gives +220, 5.5/9 +80, 4.5/9 nothing, and 3.5/9 is the least above 35%.
    assert norms == {"GM": (False, 7), "IM": (True, 5.5), "WGM": (True, 4.5), "WIM": (True, 3.5)}


@pytest.mark.parametrize(
    ("games", "status"),
    [
        (against(2400, wins=7), "too_few_games"),
        (against(2379, wins=9), "average_too_low"),
        (against(2400, wins=6, losses=2, to_play=1), "possible"),
        (against(2400, wins=7, losses=1, to_play=1), "secured"),
        (against(2400, wins=5, losses=3, to_play=1), "score_too_low"),
        ([], "no_games"),
    ],
)
def test_why_a_norm_is_not_reached(games, status):
    norm = calculate("fide-performance", games=games)["norms"]["GM"]
    assert (norm["reached"], norm["status"]) == (False, status)


def test_an_unrated_opponent_counts_as_1400_and_is_lifted_for_a_norm():
    result = calculate("fide-performance", games=[*against(2409, draws=8), *against(None, wins=1)])
    assert (result["average"], result["norms"]["GM"]["average"]) == (2297, 2386)


def says(result, text):
    return any(text in note for note in result["notes"])


@pytest.mark.parametrize(
    "events",
    ["@k40/1800:1", "2026-03-07@1800K40/1800:1", [{"k": 40, "games": "1800:1"}]],
)
def test_each_event_counts_at_its_own_k(events):
    result = calculate("fide-change", rating=1800, k=20, games="1800:0", events=events)
    assert (result["change"], result["new_rating"]) == (10, 1810)
    assert [(event["k"], event["change"]) for event in result["events"]] == [(20, -10), (40, 20)]


def test_no_k_is_asked_for_if_every_event_has_its_own():
    result = calculate("fide-change", rating=1800, events="@k40/1800:1")
    assert (result["k"], result["change"]) == (40, 20)


def test_the_limit_of_700_applies_to_each_k_and_the_result_says_so():
    wins = ",".join(["1800:1"] * 10)
    result = calculate("fide-change", rating=1800, k=20, games=wins, events=f"@k40/{wins}")
    assert result["change"] == 20 * 5 + 35 * 5
    assert says(result, "two values of K is unconfirmed")


def test_the_outlook_counts_open_games_at_their_own_k_or_is_left_out():
    fields = {"rating": 1800, "k": 20, "events": "@k40/1800", "target": 1830}
    result = calculate("fide-change", **fields, games="1800:1")
    assert [row["new_rating"] for row in result["outlook"]] == [1790, 1810, 1830]
    result = calculate("fide-change", **fields, games="1800")
    assert result["needed"] is None
    assert says(result, "no outlook")


@pytest.mark.parametrize(("second", "warned"), [("2026-03-31", False), ("2026-04-01", True)])
def test_events_of_different_months_get_a_warning(second, warned):
    events = f"2026-03-01/1800:1;{second}/1800:1"
    result = calculate("fide-change", rating=1800, k=20, events=events)
    assert says(result, "different months") is warned


@pytest.mark.parametrize(
    ("day", "opponent", "expected"),
    [("2021-12-31", 1900, 0.98), ("2021-12-31", 1700, 0.99), ("2022-01-01", 1700, 0.92)],
)
def test_the_old_cap_of_735_in_rapid_is_marked_unconfirmed(day, opponent, expected):
    fields = {"rating": 2500, "opponent": opponent, "time_control": "rapid", "date": day}
    result = calculate("fide-expected", **fields)
    assert result["expected"] == expected
    assert says(result, "unconfirmed")


@pytest.mark.parametrize(("time", "warned"), [("60", True), ("60 + 30", False), ("", False)])
def test_a_short_game_gets_a_warning_and_still_counts(time, warned):
    result = calculate("fide-change", rating=1700, k=20, games="1800:1", playing_time=time)
    assert result["change"] == 12.8
    assert says(result, "FIDE asks for 90") is warned


def test_a_standard_rating_that_stands_in_comes_with_its_caveat():
    result = calculate("fide-expected", standard_rating=1800, opponent=1800, time_control="rapid")
    assert says(result, "lost it")


def test_each_title_has_its_own_performance_and_names_the_games_left_out():
    games = ",".join(["1500:1", "1600:1"] + ["2450:1"] * 4 + ["2450:0.5"] * 5)
    norms = calculate("fide-performance", games=games, round_robin=True)["norms"]
    # Without the first win the second opponent is lifted to 2200: Ra 2425, 7½ of 10, dp 193.
    assert (norms["GM"]["performance"], norms["GM"]["left_out"]) == (2618, [1])


def test_a_given_k_wins_over_the_facts_and_the_result_says_so():
    result = calculate("fide-change", rating=1500, k=20, birth_year=2020, games="1500:1")
    assert result["k"] == 20
    assert says(result, "The K of 20 that you entered")


@pytest.mark.parametrize(("days", "warns"), [(0, False), (100, True)])
def test_an_undated_event_is_todays_for_the_warning_on_months(days, warns):
    events = f"{date.today() - timedelta(days)}/1800:1"
    notes = calculate("fide-change", rating=1800, k=20, games="1800:1", events=events)["notes"]
    assert ("different months" in " ".join(notes)) == warns
