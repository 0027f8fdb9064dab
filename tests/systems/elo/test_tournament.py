from datetime import date

import pytest

from ratingpages import InputError, rate
from ratingpages.formats.model import Game
from ratingpages.rules.games import Kind
from tests.evaluation.cases import event, named, rated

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
    a, b = rated(event([named("A"), named("B")], games), "elo")["players"]
    assert (a["rating"], a["games"], a["score"], a["marks"]) == (1500, 2, 1, ["start_assumed"])
    assert a["new_rating"] == pytest.approx(WIN_THEN_LOSS)
    assert b["change"] == pytest.approx(1500 - WIN_THEN_LOSS)


def test_ratings_come_from_the_file_but_its_k_is_fides():
    tournament = event([named("A", 1900, k=40), named("B")], [(0, 1, 0)])
    a, b = rated(tournament, "elo", "Name,K\nB,33", k=11)["players"]
    assert (a["change"], b["change"]) == pytest.approx((-10, 30))  # the expectation is 10/11


def test_k_may_have_decimals_under_plain_elo_only(tmp_path):
    games, players = tmp_path / "games.csv", tmp_path / "players.csv"
    games.write_text("White,White Elo,Black,Black Elo,Result\nA,1500,B,1500,1-0")
    players.write_text("Name,K\nB,7.5")
    a, b = rate(games, "elo", k=12.5, players=players)["players"]
    assert (a["k"], a["new_rating"], b["k"], b["new_rating"]) == (12.5, 1506.25, 7.5, 1496.25)
    for given in ({"k": 12.5}, {"players": players}):
        with pytest.raises(InputError):
            rate(games, "fide", **given)
