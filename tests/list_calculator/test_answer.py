"""What the calculator says. The figures are worked out by hand."""

import pytest

from ratingpages.list_calculator.link import calculator_link
from tests.list_calculator.asking import ask, endings, errors, new_rating, words
from tests.lists.folders import games, people, write
from tests.sending.asking import state_of

PLAYERS = """name,start,birth_year,hidden
Ann,1800,1980,
Bo,1900,2012,
Cy,1700,2008,
Kim,1850,1931,yes
"""
DAY = "2026-06-01"


def state(site, settings="", files=None, players=PLAYERS, **options):
    return state_of(write(site, files or {}, settings, players, **options))


def test_an_open_game_has_three_endings(tmp_path):
    # E is 0.359935 at a gap of 100, so K 20 gives +12.8, +2.8 and −7.2.
    result = ask(state(tmp_path), "Ann", "Bo", day=DAY)
    assert words(result["player"]) == "Rating on the list: 1800"
    assert words(result["games"][1]) == (
        "Win 1813 +12.8 Draw 1803 +2.8 Loss 1793 −7.2 1800 against 1900 · expected score 36% · K 20"
    )
    assert words(result["total"]).startswith("The change counts from 1 June 2026")


def test_each_game_starts_from_the_rating_and_k_after_the_one_before(tmp_path):
    # 40 × 0.640065 is 25.6. Then E is 0.673272 at a gap of 125.6, and 10 × 0.673272 is 6.7.
    tiers = state(tmp_path, "k = [{ games_below = 1, k = 40 }, { k = 10 }]")
    result = ask(tiers, "Ann", ("Bo", "1"), ("Cy", "0"), day=DAY)
    assert [words(html) for html in result["games"].values()] == [
        "1800 against 1900 · expected score 36% · K 40 · +25.6",
        "1826 against 1700 · expected score 67% · K 10 · −6.7",
    ]
    assert words(result["total"]).startswith("New rating 1819 +18.9 Before 1800 Score 1/2")


def test_a_month_includes_what_is_pending(tmp_path):
    # The draw with Kim brought 20 × 0.07 = 1.4. FIDE's table expects 0.36 against Bo.
    pending = games("2026-05-02,Cup,1,Kim,Ann,½-½")
    month = state(tmp_path, 'system = "fide"', pending, as_of="2026-05-25")
    result = ask(month, "Ann", "Bo", day="2026-05-26")
    assert words(result["player"]).endswith("1800 · with the games that are pending: 1801")
    assert endings(result) == ["1814", "1804", "1794"]
    assert "takes effect on 1 June 2026" in result["total"]
    assert "who are not shown" not in result["total"]
    assert "1801 against 1900" in ask(month, "Ann", "Bo", day="2026-06-02")["games"][1]


def test_a_game_that_does_not_count_says_why(tmp_path):
    old = games("2026-03-02,Cup,1,Dan,Ann,0-1")
    result = ask(state(tmp_path, 'system = "fide"', old), "Ann", ("Dan", "1"), day=DAY)
    assert (words(result["games"][1]), new_rating(result)) == ("unrated opponent", "1800")
    result = ask(state(tmp_path, 'system = "fide"', old), "Dan", ("Ann", "1"), day=DAY)
    assert (words(result["games"][1]), new_rating(result)) == ("against 1800", "–")


def test_games_can_continue_an_event_of_the_list(tmp_path):
    # Both games of an event are rated from 1800: 20 × (0.640065 + 0.359935) is 20.
    first = games("2026-05-25,Open,1,Ann,Bo,1-0")
    by_event = state(tmp_path, 'update = "event"', first)
    result = ask(by_event, "Ann", ("Cy", "1"), day=DAY, event="Open")
    assert (result["events"], new_rating(result)) == (["Open"], "1820")
    assert "1800 against 1700" in result["games"][1]
    assert "1813 against 1700" in ask(by_event, "Ann", ("Cy", "1"), day=DAY)["games"][1]
    assert ask(by_event, "Cy", day=DAY)["events"] == []


def test_games_that_the_list_has_already_are_pointed_out(tmp_path):
    known = state(tmp_path, "", games(f"{DAY},Open,1,Ann,Bo,1-0", f"{DAY},Open,2,Cy,Ann,1-0"))
    assert "between you two on that day" in ask(known, "Ann", ("Bo", "1"), day=DAY)["games"][1]
    twice = ask(known, "Ann", ("Bo", "1"), ("Cy", "0"), day=DAY)
    assert (errors(twice), "total" in twice) == ([("games", None)], False)


@pytest.mark.parametrize(
    ("player", "rows", "day", "expected", "has_figures"),
    [
        ("", ["Bo"], DAY, [], False),
        ("Kim", ["Bo"], DAY, [("player", None)], False),
        ("ann ", ["BO", "Kim"], DAY, [("games", 2)], True),
        ("Ann", ["Bo", ("Kim", "1")], DAY, [("games", 2)], False),
        ("Ann", ["", ("", "1")], DAY, [("games", 2)], False),
        ("Ann", ["Ann"], DAY, [("games", 1)], False),
        ("Ann", ["Bo"] * 31, DAY, [("games", None)], False),
        ("Ann", ["Bo"], "2026-05-09", [("day", None)], False),
        ("Ann", ["Bo"], "soon", [("day", None)], False),
        ("Ann", ["Bo"], "9999-12-31", [("day", None)], False),
    ],
)
def test_bad_input_is_named(tmp_path, player, rows, day, expected, has_figures):
    result = ask(state(tmp_path, "since = 2026-05-10"), player, *rows, day=day)
    assert (errors(result), "total" in result) == (expected, has_figures)


def test_the_year_of_birth_is_asked_for_only_where_it_decides(tmp_path):
    # Cy is 18 in 2026 and Bo 14, which is one class. In 2027 Cy has K 20, and Bo still 40.
    fide = state(tmp_path, 'system = "fide"')
    assert "K 40" in ask(fide, "Cy", "Ann", day="2026-12-31")["games"][1]
    assert "K 20" in ask(fide, "Ann", "Cy", day="2027-01-02")["games"][1]
    for born in ("", "1980", "young"):
        result = ask(fide, "Cy", "Ann", day="2027-01-02", born=born)
        assert (errors(result), result["asks_birth_year"]) == ([("born", None)], True)
        assert "games" not in result
    assert "K 20" in ask(fide, "Cy", "Ann", day="2027-01-02", born="2008")["games"][1]
    assert "K 40" in ask(fide, "Bo", "Ann", day="2027-01-02", born="2012")["games"][1]


def test_another_players_age_is_doubted_only_where_it_decides(tmp_path):
    """Cy's K in the first game sets the rating that Ann meets in the second."""
    by_age = state(tmp_path, "k = [{ age_below = 19, k = 40 }, { k = 20 }]")
    doubt, twice = "age classes for 2026 only", [("Cy", "1"), ("Cy", "1")]
    assert doubt in ask(by_age, "Ann", *twice, day="2027-01-02")["total"]
    assert doubt not in ask(by_age, "Ann", *twice, day="2026-12-31")["total"]
    assert doubt not in ask(by_age, "Ann", ("Cy", "1"), day="2027-01-02")["total"]


def test_narrow_age_classes_each_have_their_k(tmp_path):
    tiers = ", ".join(f"{{ age_below = {age}, k = {age} }}" for age in (9, 10, 12, 99))
    players = "name,start,birth_year\n" + "".join(
        f"P{age},1500,{2026 - age}\n" for age in range(8, 13)
    )
    narrow = state(tmp_path, f"k = [{tiers}, {{ k = 5 }}]", players=players)
    lines = [ask(narrow, f"P{age}", ("P12", "0.5"), day=DAY)["games"][1] for age in range(8, 12)]
    assert [words(line).split(" · ")[2] for line in lines] == ["K 9", "K 10", "K 12", "K 12"]


def test_a_provisional_rating_is_a_mean_until_k_takes_over(tmp_path):
    # Dan's first game gave (1500 + 2200) / 2, and a loss to Bo gives (1500 + 2200 + 1500) / 3.
    # Then E is 0.547824 at a gap of 33.3, and 20 × 0.452176 is 9.0.
    first = state(tmp_path, "provisional = 2", games("2026-05-02,Cup,1,Dan,Ann,1-0"))
    result = ask(first, "Dan", ("Bo", "0"), ("Cy", "1"), day=DAY)
    assert words(result["player"]) == "Rating on the list: 1850 · provisional for one more game"
    assert [words(html) for html in result["games"].values()] == [
        "1850 against 1900 · provisional · −116.7",
        "1733 against 1700 · expected score 55% · K 20 · +9.0",
    ]


def test_a_game_with_a_hidden_player_that_is_rated_again_is_pointed_out(tmp_path):
    cup = state(tmp_path, "", games("2026-05-20,Cup,1,Kim,Ann,1-0"))
    assert "who are not shown" in ask(cup, "Ann", "Bo", day="2026-05-19")["total"]
    assert "who are not shown" not in ask(cup, "Ann", "Bo", day=DAY)["total"]


def test_a_link_names_the_player_with_the_label(tmp_path):
    (person,) = people(tmp_path, {}, "", "name,label,start\nJo & Ø,#2,1500\n").values()
    assert calculator_link(person) == "calculator/#player=Jo+%26+%C3%98+%28%232%29"
    assert calculator_link() == "calculator/"
