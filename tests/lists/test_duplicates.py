import pytest

from tests.lists.folders import errors, games, many, people, warnings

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


@pytest.mark.parametrize("other", [{"event": "Open (1)"}, {"day": "2026-01-12"}])
def test_a_file_that_looks_like_a_copy_is_a_warning(tmp_path, other):
    files = {"a.csv": games(*many(4)), "b.csv": games(*many(4, **other))}
    assert warnings(tmp_path, files) == [("near_copy", "b.csv")]
