"""What a player's page shows of the past. The list's date is 1 June 2026 unless a test sets it."""

from datetime import date

import pytest

from ratingpages.lists.rating.history import career, history, peak, recent_change
from tests.lists.folders import games, people

DAY = date(2026, 6, 1)
STARTS = "name,start\nAnn,1800\nBob,1800\n"


def test_a_career_has_a_step_for_each_event_and_one_for_a_peak_in_between(tmp_path):
    rows = games(
        "2026-01-10,Open,1,Ann,Bob,1-0",
        "2026-01-11,Open,2,Ann,Cy,0-1",
        "2026-03-01,Cup,1,Ann,Di,1/2-1/2",
    )
    ann = people(tmp_path, rows)["Ann"]
    steps = career(ann, history(ann), DAY)
    assert [(str(step.day), round(step.rating), step.games) for step in steps] == [
        ("2026-01-10", 1500, 0),
        ("2026-01-10", 1510, 1),
        ("2026-01-11", 1500, 2),
        ("2026-03-01", 1500, 3),
    ]
    assert [step for step in steps if step.is_midway] == [peak(steps)] == [steps[1]]


def test_a_pending_month_is_no_step_and_makes_no_old_change_recent(tmp_path):
    rows = games("2024-01-10,Open,1,Ann,Bob,1-0", "2026-06-01,Cup,1,Ann,Bob,1-0")
    ann = people(tmp_path, rows, 'system = "fide"', STARTS)["Ann"]
    assert [step.rating for step in career(ann, history(ann), DAY)] == [1800, 1810]
    assert recent_change(ann, DAY) is None


@pytest.mark.parametrize(("played", "change"), [("2025-11-30", 10), ("2025-11-29", None)])
def test_a_change_is_recent_for_half_a_year(tmp_path, played, change):
    ann = people(tmp_path, games(f"{played},Open,1,Ann,Bob,1-0"))["Ann"]
    assert recent_change(ann, DAY) == change
