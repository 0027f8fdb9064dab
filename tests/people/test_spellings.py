import pytest

from ratingpages.formats.reader import read_tournament
from ratingpages.people.pinyin import search_words
from ratingpages.people.spellings import alike_players, join_spellings
from ratingpages.text.messages import InputError


def read(*rows):
    return read_tournament("\n".join(["Round;White;Black;Result", *rows]), "games.csv")


@pytest.mark.parametrize(
    ("rows", "pairs"),
    [
        (["1;Alder, Ann;B;1-0", "2;Alder Ann;C;1-0"], [(0, 2)]),
        (["1;王一峰;B;1-0", "2;王一锋;C;1-0"], [(0, 2)]),
        (["1;王伟;B;1-0", "2;王强;C;1-0"], []),
        (["1;Alder, Ann;B;1-0", "1;Alder Ann;C;1-0"], []),
        (["1;Alder, Ann;B;1-0", "2;Alder Ann;C;1-0", ";Alder Ann;Alder, Ann;1-0"], []),
    ],
)
def test_alike_names_that_nothing_tells_apart(rows, pairs):
    assert [found[:2] for found in alike_players(read(*rows))] == pairs


def test_joining_leaves_the_original_as_it_was():
    original = read("1;A;B;1-0", "2;C;A2;0-1", "3;A3;C;1-0")
    joined = join_spellings(original, [("A2", "a"), ("A", "A3")])
    assert [player.name for player in joined.players] == ["B", "C", "A2"]
    assert [game[:2] for game in joined.games] == [(2, 0), (1, 2), (2, 1)]
    assert len(original.players) == 5


@pytest.mark.parametrize(("pair", "said"), [("AB", "played each other"), ("AZ", "no player “Z”")])
def test_what_cannot_be_joined(pair, said):
    with pytest.raises(InputError, match=said):
        join_spellings(read("1;A;B;1-0"), [pair])


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("秦劲松", {"qinjingsong", "qinjinsong", "qjs"}),
        ("曾乐", {"zengyue", "zengle"}),
        ("Wang Yi-Feng", {"wang", "yi", "feng", "yifeng"}),
        ("O'Brien, J.", {"obrien", "brien", "j"}),
    ],
)
def test_search_words(name, words):
    assert words <= set(search_words(name))


def test_obscure_readings_are_no_search_words():
    assert search_words("王陈") == ("王陈", "wangchen", "wc")
