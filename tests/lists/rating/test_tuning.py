import json
import random
from datetime import date, timedelta

import pytest

from ratingpages.cli import main
from tests.lists.folders import games, many, write
from tests.site.owner import contents


def tuned(site, capsys):
    assert main(["tune", str(site), "--json"]) == 0
    return json.loads(capsys.readouterr().out)["club"]


def club(spread):
    """Games whose results follow the ratings that the file gives."""
    rng = random.Random(1)
    strengths = [1500 + rng.randint(-spread, spread) for _ in range(200)]
    rows = ["date,event,white,white rating,black,black rating,result"]
    for n in range(900):
        (a, own), (b, other) = rng.sample(list(enumerate(strengths)), 2)
        result = "1-0" if rng.random() < 1 / (1 + 10 ** ((other - own) / 400)) else "0-1"
        rows.append(
            f"{date(2026, 1, 1) + timedelta(n // 10)},Club,P{a},{own},P{b},{other},{result}"
        )
    return "\n".join(rows)


@pytest.mark.slow
def test_a_clubs_log_losses_from_a_separate_implementation(tmp_path, samples, capsys):
    text = (samples / "club_blitz_series.csv").read_text("utf-8").replace("No Opponent", "bye")
    result = tuned(write(tmp_path, text), capsys)
    losses = {
        (own["start_from_files"], own["provisional"], own["k"]): round(trial["overall"], 4)
        for trial in result["trials"]
        if (own := trial["settings"])["start"] == 1500 and own["k"] in (20, 40)
    }
    assert (
        losses.items()
        >= {
            (False, 0, 20): 0.5706,
            (False, 0, 40): 0.5556,
            (True, 0, 20): 0.5295,
            (True, 0, 40): 0.5222,
            (False, 10, 20): 0.5208,
            (False, 10, 40): 0.5245,
        }.items()
    )
    assert result["chosen_on"] + result["judged_on"] == 9850


def test_the_lines_can_be_pasted_and_nothing_is_changed(tmp_path, capsys):
    before = contents(write(tmp_path, club(600)))
    result = tuned(tmp_path, capsys)
    assert (result["matters"], result["lines"][0]) == (True, "start_from_files = true")
    assert main(["tune", str(tmp_path)]) == 0
    assert capsys.readouterr().out.strip().endswith("\n".join(result["lines"]))
    assert contents(tmp_path) == before
    again = tuned(write(tmp_path, {}, "\n".join(result["lines"])), capsys)
    assert (again["present"]["later"], again["matters"]) == (result["trials"][0]["later"], False)


def test_among_equals_the_difference_is_too_small(tmp_path, capsys):
    assert main(["tune", str(write(tmp_path, club(0), "k = 11"))]) == 0
    assert "Keep what you have" in capsys.readouterr().out


def test_a_list_that_cannot_be_tuned_says_why(tmp_path, capsys):
    assert "Too few games" in tuned(write(tmp_path, games(*many(5))), capsys)["skipped"]
    assert (
        "nothing to tune" in tuned(write(tmp_path, club(99), 'system = "dwz"'), capsys)["skipped"]
    )
