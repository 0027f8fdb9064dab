"""Two spellings of one player within a tournament: finding them, and merging them."""

import pytest

from ratingpages.formats.corrections import corrections
from tests.formats.reading import errors, games, read


def table(*rows):
    return "\n".join(["Round;White;Black;Result", *rows])


@pytest.mark.parametrize(
    ("rows", "pairs"),
    [
        (["1;Alder, Ann;B;1-0", "2;Alder Ánn;C;1-0"], [("Alder, Ann", "Alder Ánn")]),
        (["1;王一峰;B;1-0", "2;王一锋;C;1-0"], [("王一峰", "王一锋")]),
        (["1;王伟;B;1-0", "2;王强;C;1-0"], []),
        (["1;Alder, Ann;B;1-0", "1;Alder Ánn;C;1-0"], []),
        (["1;Alder, Ann;B;1-0", "2;Alder Ánn;C;1-0", ";Alder Ánn;Alder, Ann;1-0"], []),
    ],
)
def test_alike_names_that_nothing_tells_apart(rows, pairs):
    assert read(table(*rows)).account.similar_names == pairs


def test_a_chain_of_merges_makes_one_player():
    text = table("1;A;B;1-0", "2;C;A2;0-1", "3;A3;C;1-0")
    merged = read(text, corrections=corrections(merge={"a": "A2", "A3": "A"}))
    assert [player.name for player in merged.players] == ["A2", "B", "C"]
    assert games(merged) == ["1 A2 1:0 B", "2 C 0:1 A2", "3 A2 1:0 C"]
    assert len(read(text).players) == 5


def test_two_who_played_each_other_cannot_be_merged():
    given = corrections(merge={"B": "A"})
    assert errors(table("1;A;B;1-0"), corrections=given) == [(2, "game.self")]
