"""Tables and rows that are pasted from other pages."""

import pytest

from ratingpages import InputError, calculate
from ratingpages.tools.game_lists import read_games
from ratingpages.tools.link import spell_games

CARD = [
    "Rd.|Bo.|SNo||Name|Rtg|FED|Pts.|Res.|K|rtg+/-",
    "1|14|130||Lee, Bo|0|CHN|3|s 0||",
    "2|9|1101|FM|Muster, Max|1900|GER|1|w ½|20|2,80",
    "3|40|-1||bye|0||0|- 1||",
    "4|41|-2||not paired|0||0|- 0||",
    "5|3|7||Bye, Pia|2000|POL|1|- 1K||",
    "6|3|8||Probe, Pia|2010|POL|1|w 0K||",
    "7|2|5||Test, Tom|1850|FRA|0|w||",
]
GAMES = "-:0,1900:0.5,-:+,-:-,2000:+,2010:-,1850"


def read(text):
    return spell_games(read_games(text))


def counted(tool, **fields):
    return [(game["opponent"], game["result"]) for game in calculate(tool, **fields)["games"]]


@pytest.mark.parametrize("separator", ["\t", ";", "|"])
@pytest.mark.parametrize(
    "header",
    [
        CARD[0],
        "Rd.|Br.|Snr||Name|Elo|Land|Pkt.|Erg.|K|Elo+/-",
        "Runda|Stół|Nr||Nazwisko Imię|Ranking|Fed|Pkt.|Wynik|K|+/-",
        "轮次|台次|编号||姓名|等级分|协会|积分|结果|K|+/-",
    ],
)
def test_a_card_is_read_by_its_header(header, separator):
    assert read("\r\n".join([header, *CARD[1:]]).replace("|", separator)) == GAMES


def test_text_around_a_card_is_left_out_and_named_but_games_are_not():
    card = "\n".join(CARD).replace("|", "\t")
    text = f"1700:1,1710\nOpen 2026\nRating\t1800\n{card}\nLast update 10:11\n1720:0"
    assert read(text) == f"1700:1,1710,{GAMES},1720:0"
    notes = calculate("fide-performance", games=text)["notes"]
    assert "“Open 2026”, “Rating 1800”, “Last update 10:11”" in notes[1]


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("3\t14\t130\tLee Bo\t0\tCHN\t3\ts 0", "-:0"),
        ("3 14 130 Lee Bo 0 CHN 3 s 0", "-:0"),
        (
            "3\t14\t1130\tLee Bo\t0\tCHN\t3\t\n1\n4\t2\t9\tAlt\t1900\tGER\t2\t\n½\n20\t2,80",
            "-:1,1900:0.5",
        ),
        ("Smith 1900\nbye\nJones 1850 1", "1900,-:+,1850:1"),
        ("3 spielfrei\n轮空\npauza ½\n1900 1", "-:+,-:+,-:H,1900:1"),
        ("1900 Smith 0\n900 Jones 1", "1900:0,900:1"),
        ("１７００胜\n张三1650和\n1600½", "1700:1,1650:0.5,1600:0.5"),
        ("1700胜:", "1700:1"),
        ("2 900 s =", "900:0.5"),
        (":+", "-:+"),
    ],
)
def test_rows_with_no_header(text, games):
    assert read(text) == games


@pytest.mark.parametrize(
    "text",
    [
        "3\t14\t130\tLee Bo\t\tCHN\t3\ts 0",
        "3 130 Lee Bo 0",
        "1900 Smith 0 w 1",
        "Smith 1900\nJones\nLee 1800 1",
        "Name\tRtg\tRes.\nLee\t19OO\t1",
        "Name\tRtg\tRes.\nLee\t1900\t1-0",
    ],
)
def test_an_unclear_row_is_refused(text):
    with pytest.raises(InputError):
        read(text)


def test_each_system_takes_its_own_rating_column():
    table = "Name\tDWZ\tElo\tErgebnis\nAlt\t1700\t1810\t1\nBunt\t\t1900\t0\nNeu\t1500\t\t1"
    assert counted("dwz", games=table) == [(1700, 1), (1900, 0), (1500, 1)]
    assert counted("fide-first", games=table) == [(1810, 1), (1900, 0), (None, 1)]


@pytest.mark.parametrize(
    ("text", "results", "remark"),
    [
        ("1700 1\n1600 1\n1500 0", [1, 1, 0], "Each 1 was read as a win"),
        ("1700 2\n1600 1\n1500 0", [1, 0.5, 0], "2 for a win"),
        ("1700:1\n王 1600 2\n李 1500 1", [1, 1, 0.5], "2 for a win"),
        ("1700 1\n1600 ½", [1, 0.5], None),
        ("1700:1,1600:1", [1, 1], None),
    ],
)
def test_xiangqi_says_how_it_read_the_points(text, results, remark):
    result = calculate("xiangqi", rating=1600, k=20, games=text)
    assert [game["result"] for game in result["games"]] == results
    assert remark in result["notes"][0] if remark else "read" not in result["notes"][0]


@pytest.mark.parametrize("text", ["1587.57:1", "1587,57:1", "1587,57 胜", "王\t1587.57\t2"])
def test_a_xiangqi_opponent_may_have_decimals(text):
    assert counted("xiangqi", rating=1600, games=text) == [(1587.57, 1)]


@pytest.mark.parametrize(
    ("forfeit", "change"),
    [(True, 0), ("true", 0), (1, 0), (False, 10), ("false", 10), ("0", 10), (None, 10), ("", 10)],
)
def test_a_forfeit_is_what_its_word_says(forfeit, change):
    games = [{"opponent": 1800, "result": 1, "forfeit": forfeit}]
    assert calculate("fide-change", rating=1800, k=20, games=games)["change"] == change


def test_any_other_word_for_a_forfeit_is_refused():
    with pytest.raises(InputError, match=r"forfeit.*maybe"):
        calculate("fide-first", games=[{"opponent": 1800, "result": 1, "forfeit": "maybe"}])


@pytest.mark.parametrize(
    ("line", "game"),
    [
        ("bye ½", "-:H"),
        ("half-point bye", "-:H"),
        ("Requested bye", "-:H"),
        ("bye 1", "-:+"),
        ("bye 0", "-:-"),
        ("-:h", "-:H"),
    ],
)
def test_only_a_full_point_bye_stands_in_for_a_game(line, game):
    assert read(line) == game
    games = "2450 1\n" * 4 + "2450 ½\n" * 4 + line
    assert calculate("fide-performance", games=games)["norms"]["GM"]["reached"] == (game == "-:+")


@pytest.mark.parametrize(
    ("text", "results"),
    [
        ("张三 1600 1\n轮空 2\n李四 1500 1", [0.5, 1, 0.5]),
        ("张三1600 1\n轮空2", [0.5, 1]),
        ("张三 1600 2\n轮空 1", [1, 0.5]),
        ("张三 1600 1\n轮空 1", [1, 1]),
    ],
)
def test_a_byes_points_show_the_scoring_too(text, results):
    games = calculate("xiangqi", rating=1550, games=text)["games"]
    assert [game["result"] for game in games] == results
