"""Sections as result files and players tables."""

from hypothesis import strategies as st

from ratingpages import rate

RESULTS = {1: "1-0", 0.5: "½-½", 0: "0-1"}

DUAL = """\
 Pair | Player Name                     |Total|Round|Round|
 Num  | USCF ID / Rtg (Pre->Post)       | Pts |  1  |  2  |
-----------------------------------------------------------
    1 | ANN ALDER                       |2.0  |W   2|W   3|
   NC | 90000001 / R: 2300   ->2301     |     |W    |B    |
      |            Q: 1857P21->1875P23  |     |     |     |
-----------------------------------------------------------
    2 | BO BIRCH                        |1.0  |L   1|B    |
   NC | 90000002 / R: 1392   ->1391     |     |B    |     |
      |            Q: Unrated->1380P11  |     |     |     |
-----------------------------------------------------------
    3 | CY CEDAR                        |0.5  |H    |L   1|
   VA | 90000003 / R:  980P6 -> 980P7   |     |     |W    |
      |            Q:  950P6 -> 950P7   |     |     |     |
-----------------------------------------------------------
"""
"""Made up, in the layout of the federation's crosstable."""
SECOND = DUAL.replace("ANN ALDER", "DI DOGWOOD").replace("BO BIRCH", "ED ELM")
SECOND = SECOND.replace("CY CEDAR", "FLO FIR").replace("9000000", "9000001")
REGULAR = "".join(line for line in DUAL.splitlines(keepends=True) if "Q:" not in line)


def games_csv(games, day="2026-09-12", event="Open"):
    rows = (f"{day},{event},{white},{black},{RESULTS[score]}\n" for white, black, score in games)
    return "date,event,white,black,result\n" + "".join(rows)


def table_csv(players):
    """`players` has each one's cells, by name."""
    columns = sorted({column for cells in players.values() for column in cells} | {"rating"})
    rows = (
        [name, *("" if cells.get(column) is None else str(cells[column]) for column in columns)]
        for name, cells in players.items()
    )
    return "\n".join(map(",".join, [["name", *columns], *rows]))


def rated(folder, results, players=None, **options):
    """What `rate` gives, with the players by name."""
    (folder / "results.txt").write_text(results, encoding="utf-8")
    if players:
        (folder / "players.csv").write_text(table_csv(players), encoding="utf-8")
        options["players"] = folder / "players.csv"
    result = rate(folder / "results.txt", "uschess", **options)
    return result | {"players": {player["name"]: player for player in result["players"]}}


NAMES = ["Alder", "Birch", "Cedar", "Dogwood", "Elm", "Fir", "Gum"]
_RATED = st.fixed_dictionaries(
    {
        "rating": st.integers(10_000, 250_000).map(lambda hundredths: hundredths / 100),
        "games": st.none() | st.integers(0, 30),
        "floor": st.sampled_from([None, None, 120, 1200]),
        "history": st.sampled_from([None, None, None, "won", "lost"]),
    }
)
_UNRATED = st.fixed_dictionaries(
    {"birth_year": st.none() | st.integers(1990, 2019), "elo": st.sampled_from([None, 1600, 2100])}
)
players = st.fixed_dictionaries(dict.fromkeys(NAMES, _RATED | _UNRATED))
_GAME = st.tuples(st.permutations(NAMES), st.sampled_from([*RESULTS]))
games = st.lists(
    _GAME.map(lambda game: (*game[0][:2], game[1])),
    min_size=1,
    max_size=16,
    unique_by=lambda game: game[:2],
)
