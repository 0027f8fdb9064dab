import re
from pathlib import Path

from tests.formats.reading import read


def test_the_examples_in_the_manual_are_read_without_a_warning():
    manual = (Path(__file__).parents[2] / "docs/manual/formats.md").read_text(encoding="utf-8")
    tournaments = [read(table) for table in re.findall(r"```csv\n(.*?)```", manual, re.DOTALL)]
    assert [(each.format, each.games_played, each.warnings) for each in tournaments] == [
        ("games", 2, []),
        ("pairings", 2, []),
        ("swiss", 2, []),
        ("round_robin", 2, []),
    ]
