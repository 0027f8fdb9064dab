"""A file that is cut off anywhere gets one message, or is read with a warning."""

import pytest

from ratingpages.text.messages import InputError
from tests.formats import writers
from tests.formats.programs import writers as programs
from tests.formats.reading import errors, keys, read, read_files
from tests.formats.writers import Event, Played

PAIRS = [
    [(0, 4), (5, 1), (2, 6), (7, 3)],
    [(1, 0), (3, 2), (4, 5), (6, 7)],
    [(0, 7), (1, 6), (2, 5), (3, 4)],
]
EVENT = Event(
    [f"Player, {letter}" for letter in "ABCDEFGH"],
    [2000] * 8,
    3,
    [Played(number, *pair, 1, False) for number, pairs in enumerate(PAIRS, 1) for pair in pairs],
    [],
)
SWISS = writers.text(writers.swiss_table(EVENT), ";")


@pytest.mark.parametrize(
    "text",
    [
        writers.trf(EVENT),
        SWISS,
        SWISS.replace("Name", "Nimi"),
        programs.chess_results_crosstable(EVENT),
    ],
)
def test_a_file_that_goes_by_player(text):
    for end in range(text.index("Player, D"), text.index("Player, H") + 8):
        try:
            read(text[:end])
        except InputError as error:
            (problem,) = keys(error.problems)
            assert problem[1].startswith("cut."), text[:end]
        else:
            pytest.fail(text[:end])


def test_a_report_that_announces_its_players():
    lines = writers.trf(EVENT).splitlines()
    with pytest.raises(InputError, match="it announces 8 players, and ends early after 7"):
        read("\n".join(["012 Open", "062 8", *lines[2:-1]]))


def test_a_grid_and_a_pgn():
    assert errors("Name,1,2,3,4\nA,*,1,1,0\nB,0,*,1,1") == [(3, "cut.table")]
    assert errors('[White "A"]\n[Black "B"]\n\n1. e4 1-0\n\n[White "C"]\n[Black "D"]') == [
        (6, "cut.game")
    ]


def test_a_row_that_is_missing_in_the_middle_is_not_called_a_cut():
    rows = SWISS.splitlines()
    assert {key for _, key in errors("\n".join(rows[:3] + rows[4:]))} == {"side.no_such_opponent"}


def test_a_missing_round():
    files = [
        (f"round {number}.csv", f"White,Black,Result\nA,{other},1-0")
        for number, other in ((1, "B"), (3, "C"))
    ]
    (warning,) = read_files(files).warnings
    assert InputError(warning).describe("en").startswith("round 3.csv, row 2: Round 2 is missing")
    assert not read_files([*files, ("round 2.csv", "White,Black,Result\nA,D,1-0")]).warnings
