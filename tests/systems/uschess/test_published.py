"""The sections that US Chess published, from a result file and a players table."""

from statistics import quantiles

import pytest

from ratingpages import calculate, rate
from ratingpages.site.published import load
from ratingpages.systems.uschess.calculators.report import USUAL_ERROR
from ratingpages.systems.uschess.pages import published
from tests.systems.uschess.sections import games_csv, rated

SECTIONS = load(published.__file__)
EXACT = [section for section in SECTIONS if "first_day" in section]
MARCH_2025, UNDATED = SECTIONS[len(EXACT) : -1], SECTIONS[-1:]
WHEN_B_WAS_12 = "2024-06-01"


def inputs(section, number, rating, games, *, with_inferred):
    inferred = section["inferred"].get(str(number), {}) if with_inferred else {}
    rating, games = inferred.get("start", rating), inferred.get("start_games", games)
    return {"rating": rating, "games": games} | {k: inferred.get(k) for k in ("floor", "history")}


def tally(folder, sections, *, with_inferred=False, day=None):
    """The ratings, those within 0.02, those exact as shown, and those within 1 as shown."""
    gaps = []
    for section in sections:
        games = [
            (f"No {first}", f"No {second}", score) for first, second, score in section["games"]
        ]
        players = {
            f"No {row[0]}": inputs(section, *row[:3], with_inferred=with_inferred)
            for row in section["players"]
        }
        options = {"date": day or section["first_day"], "rating_type": section["rating_type"]}
        results = rated(folder, games_csv(games), players, **options)["players"]
        for number, _, _, exact, shown in section["players"]:
            ours = results[f"No {number}"]["new_rating"]
            gaps.append((abs(ours - (exact or 0)), abs(int(ours + 0.5) - shown)))
    near, same = sum(gap <= 0.02 for gap, _ in gaps), sum(gap == 0 for _, gap in gaps)
    return len(gaps), near, same, sum(gap <= 1 for _, gap in gaps)


def test_with_published_inputs_only(tmp_path):
    total, near, same, within_1 = tally(tmp_path, EXACT)
    assert total == 209
    assert (total - near, total - same, total - within_1) == (59, 45, 32)


def test_sections_without_a_newcomer(tmp_path):
    sections = [own for own in EXACT if all(row[1] for row in own["players"])]
    # Two players are held by floors, and 336.498 was published as 336.50 and shown as 337.
    assert tally(tmp_path, sections) == (47, 45, 44, 45)


def test_with_the_inferred_inputs(tmp_path):
    assert tally(tmp_path, EXACT, with_inferred=True) == (209, 209, 208, 209)


def test_the_threshold_before_2025_does_not_fit(tmp_path):
    _, near, _, _ = tally(tmp_path, EXACT, with_inferred=True, day=WHEN_B_WAS_12)
    assert near < 209 / 2


def test_sections_with_whole_numbers(tmp_path):
    assert tally(tmp_path, MARCH_2025, day=WHEN_B_WAS_12) == (36, 0, 26, 35)
    assert tally(tmp_path, UNDATED, day=WHEN_B_WAS_12) == (64, 0, 51, 62)


def crosstable(section):
    """The published figures in the federation's layout, with numbers for names."""
    rounds = []
    for first, second, score in section["games"]:
        free = next((busy for busy in rounds if not {first, second} & busy.keys()), None)
        if free is None:
            rounds.append(free := {})
        free[first] = f"{'LDW'[int(2 * score)]}{second:4}"
        free[second] = f"{'WDL'[int(2 * score)]}{first:4}"
    numbers = range(1, len(rounds) + 1)
    rows = [["Pair", "Player Name", "Total", *("Round" for _ in numbers)]]
    rows.append(["Num", "USCF ID / Rtg (Pre->Post)", "Pts", *numbers])
    for number, before, games, _, after in section["players"]:
        cells = [busy.get(number, "U") for busy in rounds]
        points = sum({"W": 1, "D": 0.5}.get(cell[0], 0) for cell in cells)
        start = f"{before}P{games}" if games and games < 26 else before
        rows.append([number, f"NO {number}", points, *cells])
        rows.append(["MI", f"9{number:07} / R: {start} ->{after}", "", *("" for _ in numbers)])
    return "\n".join("|".join(map(str, [*row, ""])) for row in rows)


def test_the_federations_own_file(samples):
    check_the_undated_section(samples / "programs" / "us_chess.txt")


def test_the_same_figures_in_the_federations_layout(tmp_path):
    (tmp_path / "section.txt").write_text(crosstable(UNDATED[0]))
    check_the_undated_section(tmp_path / "section.txt")


def check_the_undated_section(file):
    result = rate(file, "uschess", date=WHEN_B_WAS_12)
    assert [own["published"] for own in result["players"]] == [r[4] for r in UNDATED[0]["players"]]
    assert "Ours are the same: 51; 1 off: 11; further off: 2." in " ".join(result["notes"])
    far = [own for own in result["players"] if abs(own["new_rating"] - own["published"]) > 1.5]
    assert ["floor_unknown" in own["marks"] for own in far] == [True, True]


def test_the_page_of_checks_counts_the_inferred_apart():
    groups = published.cases()
    assert len(groups["hundredths"]) + len(groups["inferred_hundredths"]) == 209
    assert all(case.agrees for name in groups if "hundredths" in name for case in groups[name])
    independent = {case.name for case in groups["hundredths"]}
    with_an_input = {f"{own['name']} #{number}" for own in EXACT for number in own["inferred"]}
    assert independent.isdisjoint(with_an_input)


def estimates(section, column):
    """How far the calculator is off, with the opponents at the ratings of one column."""
    ratings = {row[0]: row[column] or row[3] for row in section["players"]}
    sides = [*section["games"], *((b, a, 1 - score) for a, b, score in section["games"])]
    for number, rating, games, exact, _ in section["players"]:
        own = inputs(section, number, rating, games, with_inferred=True)
        played = [{"opponent": ratings[b], "result": score} for a, b, score in sides if a == number]
        count = own.pop("games") if own["rating"] else 0
        fields = own | {"rating": own["rating"] or 1300, "games_played": count, "games": played}
        yield abs(calculate("uschess", **fields)["unrounded"] - exact)


@pytest.mark.parametrize(("column", "suffix"), [(1, ""), (3, "_with_new")])
def test_the_error_that_the_calculator_admits_is_the_measured_one(column, suffix):
    tenths = quantiles([gap for own in EXACT for gap in estimates(own, column)], n=10)
    assert 0 <= USUAL_ERROR[f"half{suffix}"] - tenths[4] < 1
    assert 0 <= USUAL_ERROR[f"most{suffix}"] - tenths[8] < 1
