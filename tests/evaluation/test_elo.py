from datetime import date

import pytest

from ratingpages.formats.model import Game, Kind, Player
from tests.evaluation.cases import event, rated

# From 1500 each at K 20: a win gives 1510, and a loss after it costs 20 / (1 + 10^(−20/400)).
WIN_THEN_LOSS = 1510 - 10.575011


@pytest.mark.parametrize(
    ("win", "loss"),
    [
        ({"date": date(2026, 1, 1), "round": 2}, {"date": date(2026, 1, 2), "round": 1}),
        ({"event": "A", "round": 2}, {"event": "B", "round": 1}),
        ({"round": 1}, {"round": 2}),
        ({}, {"round": 1}),
    ],
)
def test_games_are_rated_in_order_of_play(win, loss):
    games = [Game(0, 1, 0, 1, **loss), Game(0, 1, 1, 0, **win), Game(0, 1, 1, 0, Kind.FORFEIT)]
    a, b = rated(event([Player("A"), Player("B")], games), "elo")["players"]
    assert (a["rating"], a["games"], a["score"], a["marks"]) == (1500, 2, 1, ["start_assumed"])
    assert a["new_rating"] == pytest.approx(WIN_THEN_LOSS)
    assert b["change"] == pytest.approx(1500 - WIN_THEN_LOSS)


def test_ratings_come_from_the_file_but_its_k_is_fides():
    tournament = event([Player("A", 1900, k=40), Player("B")], [(0, 1, 0)])
    a, b = rated(tournament, "elo", "Name,K\nB,33", k=11)["players"]
    assert (a["change"], b["change"]) == pytest.approx((-10, 30))  # the expectation is 10/11
