"""The manual's examples of a rule change, pasted into a copy of the package."""

import json
import re
import subprocess
import sys
from pathlib import Path

from tests.site.owner import copy_checkout

MANUAL = Path(__file__).parents[2] / "docs" / "manual" / "rules.md"


def test_the_manuals_amendments_apply_from_their_day(tmp_path):
    environment = copy_checkout(tmp_path)
    blocks = re.findall(r'```diff title="([^"]+)"\n(.*?)```', MANUAL.read_text("utf-8"), re.DOTALL)
    assert len(blocks) == 2
    for name, diff in blocks:
        old, new = (re.sub(r"(?m)^.", "", re.sub(rf"(?m)^\{sign}.*\n", "", diff)) for sign in "+-")
        path = tmp_path / "src/ratingpages/rules" / name
        assert path.read_text("utf-8").count(old) == 1
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")

    def calc(fields):
        command = [sys.executable, "-m", "ratingpages", "calc", "--json", *fields.split()]
        return json.loads(subprocess.check_output(command, env=environment))

    # A gap of 520 gives 0.97 in table 8.1.2, and 0.92 under the cap.
    for day, expected, k in (("2027-12-31", 0.92, 80), ("2028-01-01", 0.97, 70)):
        assert calc(f"fide-expected rating=2620 opponent=2100 date={day}")["expected"] == expected
        assert calc(f"dwz rating=1100-1 age=10 games=1100:1 date={day}")["k"] == k
