from ratingpages.lists.shown.crosstable import crosstables
from tests.lists.folders import games, rated

# The organiser's tie-break puts Cy before Bob. The opponents' points would not.
TABLE = """Open
Rk.,Name,1.Rd,2.Rd,Pts.
1,Ann,3w1,2b1,2
2,Cy,4w1,1w0,1
3,Bob,1b0,4b1,1
4,Di,2b0,3w0,0
"""
ROUNDS = [
    f"2026-01-10,Open,{game}"
    for game in ("1,Ann,Bob,1-0", "1,Cy,Di,1-0", "2,Cy,Ann,0-1", "2,Di,Bob,0-1")
]


def standings(*arguments, **options):
    found = rated(*arguments, **options)
    table = crosstables(found)[found.events[0]]
    return table.official, [(p.name, line.place, line.points) for p, line in table.players.items()]


def test_places_come_from_the_file(tmp_path):
    expected = True, [("Ann", 1, 2), ("Cy", 2, 1), ("Bob", 3, 1), ("Di", 4, 0)]
    assert standings(tmp_path, {"2026-01-10.csv": TABLE}) == expected
    assert standings(tmp_path, {"1.csv": games(*ROUNDS[:2])}) == expected


def test_else_they_are_reference_places(tmp_path):
    expected = False, [("Ann", 1, 2), ("Bob", 2, 1), ("Cy", 2, 1), ("Di", 4, 0)]
    assert standings(tmp_path, games(*ROUNDS)) == expected


def test_a_table_from_before_the_last_round_is_out_of_date(tmp_path):
    last = games("2026-01-10,Open,3,Bob,Cy,1-0", "2026-01-10,Open,3,Di,Ann,1-0")
    official, lines = standings(tmp_path, {"2026-01-10.csv": TABLE, "3.csv": last})
    assert (official, [points for _, _, points in lines]) == (False, [2, 2, 1, 1])


def test_the_opponents_points_break_a_tie_and_xiangqi_scores_two_for_a_win(tmp_path):
    rows = games(*ROUNDS[:3], "2026-01-10,Open,2,Bob,bye,1-0", "2026-01-10,Open,2,Di,bye,1-0")
    _, lines = standings(tmp_path, rows, 'game = "xiangqi"')
    assert lines == [("Ann", 1, 4), ("Cy", 2, 2), ("Bob", 3, 2), ("Di", 4, 2)]
