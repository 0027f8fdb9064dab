"""What people type and paste gives the clean result, or an error at its field."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingpages import InputError, calculate
from ratingpages.rules.games import Game
from ratingpages.text.catalogue import language_codes
from ratingpages.tools.game_lists import read_events, read_games
from ratingpages.tools.link import address, spell_games
from ratingpages.tools.registry import all_tools

THREE = [Game(1900, 1), Game(1850, 0.5), Game(2000, 0)]


def places(tool, **fields):
    with pytest.raises(InputError) as caught:
        calculate(tool, **fields)
    return [(problem.field, problem.event, problem.row) for problem in caught.value.problems]


@pytest.mark.parametrize(
    "text",
    [
        "1900:1,1850:0.5,2000:0",
        "1900:1,1850:0,5,2000:0",
        "1900:1,0,1850:0,50,2000:0,0",
        " 1900 : 1 , 1850 : ½ , 2000 : 0 ,",
        "1900:1;1850:=;2000:0",
        "1900:1 1850:1/2 2000:0",
        "１９００：１，１８５０：０。５、２０００：０",
        "1 900:1,1\u00a0850:.5,2000:0",
        "1900:Win,1850:REMIS,2000:porażka",
        "1900 胜\n1850 和\n2000 负",
        "1900 1\r\n\r\n1850 0,5\r\n2000 0\r\n",
        "1900\t1\r1850\t½\r2000\t0",
        "1900;1\n1850;0,5\n;\n2000;0",
        "1900,1\n1850,0,5\n2000,0",
        '1900,1\n1850,"0,5"\n2000,0',
        "1900 1 1850 ½ 2000 0",
        "1900 1, 1850 0.5, 2000 0",
        "1. 1900 1\n2. 1850 =\n3. 2000 0",
        "Open 2026\nGegner\tElo\tErgebnis\nMuster, Max\t1900\t1\nProbe\t1850\t½\n王 2000 0",
        "1\t7\t112\tFM\tMuster Max\t1900\tGER\t4,5\tw 1\n2\t3\t9\t\tProbe\t1850\tPOL\t3\ts ½\n"
        "3\t1\t2\t\tTest\t2000\tFRA\t6\tw 0",
        "Games:\n1900:1\n1850:0.5\n2000:0",
    ],
)
def test_a_list_of_games_in_any_usual_spelling(text):
    assert read_games(text) == THREE


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("1900:+,1850:-", [Game(1900, 1, forfeit=True), Game(1850, 0, forfeit=True)]),
        ("-:1,unrated:0", [Game(None, 1), Game(None, 0)]),
        ("1900,1850:?,2000:", [Game(1900, None), Game(1850, None), Game(2000, None)]),
        ("1900 1850", [Game(1900, None), Game(1850, None)]),
        ("1 Muster 1900\n2 Probe 1850 GER", [Game(1900, None), Game(1850, None)]),
        ("", []),
    ],
)
def test_games_that_do_not_count_yet(text, games):
    assert read_games(text) == games


@pytest.mark.parametrize(
    "text",
    [
        "1900:2",
        "1900:1,5",
        "1900:1-0",  # whose point it is depends on the colour
        "1900 0-1",
        "1,900:1",
        "1.900:1",
        "1_900:1",
        "1 1900",
        "1 900 1",
        "19OO:1",
        "0:1",
        "3501:1",
        "-1900:1",
        "1900.5:1",
        "½ 1900",
        "1900 - 1",
        "1900 4 1",
        "1900 gewonnen",
        "Muster 1900 1850 1",
        "Muster 1900 GER 1 w",
        "Muster ½\n1900 1",
        "abc",
        ":1",
        "١٩٠٠:1",
    ],
)
def test_what_is_unclear_is_refused_at_its_row(text):
    assert places("fide-change", rating=1800, k=20, games=text)[0] == ("games", None, 1)


@pytest.mark.parametrize(
    "game",
    [
        {"opponent": 1900, "reslt": 1},
        {"result": 1},
        {"opponent": True, "result": 1},
        {"opponent": 1900, "result": True},
        {"opponent": 1900, "result": float("nan")},
        {"opponent": [1900], "result": 1},
        [1900, 1],
        None,
    ],
)
def test_a_malformed_json_game_is_refused(game):
    games = [{"opponent": 1900, "result": 1}, game]
    assert places("fide-change", rating=1800, k=20, games=games) == [("games", None, 2)]


def test_empty_rows_are_ignored_but_keep_their_numbers():
    rows = [{"opponent": " ", "result": ""}, {"opponent": "1900", "result": "1"}]
    assert read_games(rows) == [Game(1900, 1)]
    assert places("fide-performance", games=[*rows, {"opponent": "x"}]) == [("games", None, 3)]


@pytest.mark.parametrize("rating", ["1887-44", "1887 - 44", "１８８７－４４", "1887–44"])
def test_a_dwz_may_carry_its_index(rating):
    result = calculate("dwz", rating=rating, age=30, games=f"{rating}:½\nMuster {rating} =")
    assert (result["new_rating"], result["new_index"], result["score"]) == (1887, 45, 1)


def test_the_index_written_with_the_dwz_wins_and_the_result_says_so():
    result = calculate("dwz", rating="1887-44", index=3, age=30, games="1887:1")
    assert result["new_index"] == 45
    assert "not the 3" in result["notes"][0]


def test_every_bad_field_is_reported_at_once():
    found = places(
        "fide-change",
        rating="x",
        k=0,
        time_control="bullet",
        date="01/02/2025",
        events="2025-01-01/1900:1;2025-02-30/1900:1;2025-03-01/1900:1,1900:7",
    )
    assert found == [
        ("rating", None, None),
        ("k", None, None),
        ("time_control", None, None),
        ("events", 2, None),
        ("events", 3, 2),
        ("date", None, None),
    ]


def test_a_misspelt_field_is_named():
    with pytest.raises(InputError, match="no field “timecontrol”"):
        calculate("fide-expected", rating=2700, opponent=2200, timecontrol="blitz")


def test_a_decimal_rating_is_never_a_thousands_separator():
    assert calculate("xiangqi", rating="1587,57", opponent=1587.57)["expected"] == 0.5
    assert places("xiangqi", rating="1,800", opponent="1.800") == [
        ("rating", None, None),
        ("opponent", None, None),
    ]


def test_the_limit_of_500_games_holds_over_all_fields():
    def games(count):
        return ",".join(["1800:1"] * count)

    fields = {"rating": 1800, "k": 20}
    assert calculate("fide-change", **fields, games=games(500))["score"] == 500
    for more in ({"games": games(501)}, {"games": games(1), "events": f"/{games(500)}"}):
        with pytest.raises(InputError, match="500 games"):
            calculate("fide-change", **fields, **more)
    with pytest.raises(InputError, match="100000 characters"):
        calculate("fide-change", **fields, games="1" * 100_001)


DAYS = st.dates(date(1950, 1, 1), date(2099, 12, 31))
GAMES = st.lists(
    st.builds(
        Game, st.none() | st.integers(1, 3500), st.sampled_from([1, 0.5, 0, None]), st.just(False)
    )
    | st.builds(Game, st.none() | st.integers(1, 3500), st.sampled_from([1, 0]), st.just(True)),
    max_size=12,
)


@given(GAMES)
def test_games_survive_a_link(games):
    assert read_games(spell_games(games)) == games


@given(st.lists(st.tuples(st.none() | DAYS, st.none() | st.integers(1, 3500), GAMES)))
def test_events_survive_a_link(events):
    objects = [{"date": day, "rating": rating, "games": games} for day, rating, games in events]
    text = address("fide-change", events=objects).partition("=")[2]
    assert [event[:3] for event in read_events(text)] == [event for event in events if event[2]]


NOISE = st.text("0123456789 ,.:;-+=½/@?\n\tab²१", max_size=24) | st.text(max_size=8)
ANYTHING = NOISE | st.none() | st.booleans() | st.floats() | st.integers() | st.lists(NOISE)


@pytest.mark.parametrize("name", all_tools())
@given(data=st.data(), lang=st.sampled_from(language_codes()))
def test_any_input_gives_a_result_or_a_message(name, data, lang):
    tool = all_tools()[name]
    names = st.sampled_from([field.name for field in tool.fields])
    fields = dict(tool.example) | data.draw(st.dictionaries(names, ANYTHING, max_size=2))
    try:
        outcome = calculate(name, lang=lang, **fields)
    except InputError as error:
        outcome = error.describe(lang)
    assert outcome
