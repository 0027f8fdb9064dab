from datetime import date

import pytest

from ratingpages import InputError
from ratingpages.lists.shown.addresses import event_path, event_paths, former_event_paths
from tests.lists.folders import errors, games, many, people, rated, warnings

WIN, LOSS, OPEN = (f"2026-01-10,Open,1,Ann,Bob,{result}" for result in ("1-0", "0-1", "*"))


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("first", "second", "count", "is_copy"),
    [
        ([WIN], [WIN], 1, True),
        ([WIN, WIN], [WIN], 2, True),
        ([WIN, LOSS], [LOSS], 2, True),
        ([WIN], [OPEN], 1, False),
        ([WIN, WIN], ["2026-01-10,Open,1,Cy,Di,1-0"], 2, False),
        ([WIN], ["2026-01-10,Open,1,Bob,Ann,0-1"], 2, False),
        ([WIN], ["2026-01-10,Open,2,Ann,Bob,1-0"], 2, False),
        ([WIN], ["2026-01-11,Open,1,Ann,Bob,1-0"], 2, False),
        ([WIN], ["2026-01-10,Cup,1,Ann,Bob,1-0"], 2, False),
    ],
)
def test_the_same_game_in_two_files_counts_once(tmp_path, first, second, count, is_copy, order):
    files = dict(zip(["a.csv", "b.csv"][::order], [games(*first), games(*second)], strict=True))
    assert people(tmp_path, files)["Ann"].games == count
    assert any(found[0] == "duplicate" for found in warnings(tmp_path, files)) == is_copy


def test_a_copy_under_another_spelling_or_without_colours(tmp_path):
    plain = "date,event,round,player1,player2,result\n2026-01-10,OPEN,1,Bob,Annie,0-1\n"
    found = people(tmp_path, {"a.csv": plain, "b.csv": games(WIN)}, "", "name,aliases\nAnn,Annie\n")
    assert (found["Ann"].games, found["Ann"].rating) == (1, 1510)


def test_two_results_for_one_game_are_an_error(tmp_path):
    files = {"a.csv": games(WIN), "b.csv": games(LOSS)}
    assert errors(tmp_path, files) == [("contradiction", "b.csv", 2)]


def test_a_file_that_looks_like_a_copy_on_another_day_is_a_warning(tmp_path):
    files = {"a.csv": games(*many(4)), "b.csv": games(*many(4, day="2026-01-12"))}
    assert warnings(tmp_path, files, "", "name\nAnn") == [("near_copy", "b.csv")]


@pytest.mark.parametrize(("result", "count"), [("1/2-1/2", 4), ("1-0", 8)])
def test_a_copy_under_another_name_counts_once_and_its_address_leads_on(tmp_path, result, count):
    copy = games(*many(4, event="Open (1)")).replace("4,1/2-1/2", f"4,{result}")
    found = rated(tmp_path, {"a.csv": games(*many(4)), "b.csv": copy})
    assert found.rated_games == count
    paths = event_paths(found.events)
    assert event_path("Open (1)", date(2026, 1, 10)) in {
        *paths.values(),
        *former_event_paths(paths),
    }


def test_equal_games_at_other_times_are_no_copies(tmp_path):
    files = {f"{hour}.csv": games(f"2026-01-10 {hour}:00,Open,,Ann,Bob,1-0") for hour in (18, 19)}
    assert rated(tmp_path, files).rated_games == 2


NAMES = ["Ann", "Bob", "Cyril", "Di", "Eve", "Flo"]
ROUNDS = [
    [(0, 5), (1, 4), (2, 3)],
    [(5, 3), (4, 2), (0, 1)],
    [(1, 5), (2, 0), (3, 4)],
    [(5, 4), (0, 3), (1, 2)],
    [(2, 5), (3, 1), (4, 0)],
]


def score(player, other, turn=0):
    """The same game seen from either side. Another `turn` changes every result."""
    first = (0, 0.5, 1)[(player + other + turn) % 3]
    return first if player < other else 1 - first


def grid(turn=0):
    rows = [
        [
            at + 1,
            name,
            *("*" if at == other else f"{score(at, other, turn):g}" for other in range(6)),
        ]
        for at, name in enumerate(NAMES)
    ]
    return "No.,Name,1,2,3,4,5,6\n" + "\n".join(",".join(map(str, row)) for row in rows)


def round_files(step, event="Cup", turn=0):
    """The rounds are `step` days apart."""
    return {
        f"2026-03-{1 + number * step:02} {event} round {number + 1}.csv": "White,Black,Result\n"
        + "".join(
            f"{NAMES[w]},{NAMES[b]},{score(w, b, turn):g}-{score(b, w, turn):g}\n" for w, b in pairs
        )
        for number, pairs in enumerate(ROUNDS)
    }


def played(rated):
    return [(g.day, g.round, g.white.name, g.black.name, g.white_score) for g in rated.games]


@pytest.mark.parametrize(("step", "day"), [(0, "03-01"), (0, "03-02"), (7, "03-01"), (7, "04-20")])
def test_round_files_and_the_final_grid_count_once(tmp_path, step, day):
    files = round_files(step) | {f"2026-{day} Cup.csv": grid()}
    both = rated(tmp_path / "both", files)
    assert both.rated_games == 15
    assert sorted(played(both)) == sorted(played(rated(tmp_path / "rounds", round_files(step))))
    assert [kind for kind, *_ in warnings(tmp_path / "both", files)] == ["duplicate"] * 5


def test_a_slip_in_a_round_file_is_an_error_that_names_both_places(tmp_path):
    files = round_files(7) | {"2026-03-01 Cup.csv": grid()}
    name = "2026-03-08 Cup round 2.csv"
    files[name] = files[name].replace("Ann,Bob,0.5-0.5", "Ann,Bob,1-0")
    with pytest.raises(InputError, match=f"{name}, row 4: .*2026-03-01 Cup.csv, row 2"):
        rated(tmp_path, files)


def test_two_evenings_of_a_series_are_not_copies(tmp_path):
    files = round_files(0, turn=1) | {"2026-03-08 Cup.csv": grid(), "2026-03-15 Cup.csv": grid(2)}
    assert (rated(tmp_path, files).rated_games, warnings(tmp_path, files)) == (45, [])


@pytest.mark.parametrize("day", ["03-02", "04-20"])
def test_a_grid_under_another_name_is_a_warning(tmp_path, day):
    files = round_files(7) | {f"2026-{day} Final table.csv": grid()}
    assert rated(tmp_path, files).rated_games == 30
    assert {kind for kind, *_ in warnings(tmp_path, files)} == {"near_copy"}
