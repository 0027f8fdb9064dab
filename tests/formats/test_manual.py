import re
from pathlib import Path

from ratingpages import rate
from ratingpages.formats.readers import TEXT_READERS
from tests.formats.reading import read

MANUAL = Path(__file__).parents[2] / "docs/manual"


def blocks(page, kind):
    return re.findall(rf"```{kind}\n(.*?)```", (MANUAL / page).read_text("utf-8"), re.DOTALL)


def test_the_examples_in_the_manual_are_read_without_a_warning():
    tournaments = [read(table) for table in blocks("formats.md", "csv")]
    assert [(each.format, each.games_played, each.warnings) for each in tournaments] == [
        ("games", 2, []),
        ("pairings", 2, []),
        ("swiss", 2, []),
        ("round_robin", 2, []),
    ]


def test_the_recipe_for_a_new_format(tmp_path):
    (file := tmp_path / "duels.txt").write_text("DUELS\nAnn > Bo\nCy\n")
    before = TEXT_READERS[:]
    try:
        exec(blocks("extending.md", "python")[0], {})
        result = rate(file, "elo")
    finally:
        TEXT_READERS[:] = before
    assert [player["new_rating"] for player in result["players"]] == [1510, 1490]
    assert len(result["skipped"]) == 1
