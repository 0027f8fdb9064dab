"""Real files of each program, with the counts that came with them."""

from collections import Counter

import pytest

from tests.formats.reading import keys, read


def sample(samples, file):
    return read((samples / "programs" / file).read_bytes())


@pytest.mark.parametrize(
    ("file", "players", "played", "forfeits", "byes"),
    [
        ("chess_results_crosstable.html", 108, 367, 0, 3),
        ("chess_results_pairings.html", 99, 44, 2, 7),
        ("chess_results_team_boards.html", 96, 46, 2, 0),
        ("vega_crosstable.html", 35, 82, 2, 3),
        ("vega_crosstable_by_rank.html", 16, 30, 6, 4),
        ("vega_pairings.html", 43, 18, 1, 5),
        ("vega_pairings_boxes.html", 25, 9, 1, 5),
        ("swisschess_progress.html", 9, 20, 0, 5),
        ("swisschess_grid.html", 7, 18, 3, 0),
        ("swisschess_pairings.html", 9, 4, 0, 1),
        ("swisschess.swi", 12, 41, 1, 0),
        ("swisschess_individual.swt", 24, 108, 0, 0),
        ("swisschess_team.swt", 83, 279, 1, 0),
    ],
)
def test_counts(samples, file, players, played, forfeits, byes):
    """A row that says "not paired" counts among the byes."""
    tournament = sample(samples, file)
    assert len(tournament.players) == players
    kinds = Counter(game.kind for game in tournament.games)
    assert kinds == Counter(played=played, forfeit=forfeits, bye=byes)
    assert keys(tournament.warnings + tournament.date_problems) == []


@pytest.mark.parametrize(
    ("file", "name", "rating", "dwz", "points"),
    [
        ("chess_results_crosstable.html", "Rübenruh Kuno", 2597, None, 5),
        ("chess_results_pairings.html", "WACHSFUSS, Zoë", 2482, None, 0.5),
        ("chess_results_team_boards.html", "Schilftupf, Ada", 1710, None, 1),
        ("vega_crosstable.html", "Wachsspann,Veit", 2184, None, 4),
        ("vega_crosstable_by_rank.html", "Wachswink,Ida", 1409, None, 5),
        ("vega_pairings_boxes.html", "Farnwink,Pia", 1511, None, 0.5),
        ("swisschess_progress.html", "Molchstieg,Zoë", 2081, 1937, 5),
        ("swisschess_grid.html", "Gräserklee,Pia", 2113, None, 6),
        ("swisschess_pairings.html", "Sören Möwenkiese", None, None, 0.5),
        ("swisschess.swi", "Ulmenwink, Sören", 1958, 1958, 5),
        ("swisschess_individual.swt", "Föhnruh,Ada", 2019, 2077, 7.5),
        ("swisschess_team.swt", "Dünenstieg,Zoë", 2364, 2291, 5.5),
    ],
)
def test_one_player(samples, file, name, rating, dwz, points):
    tournament = sample(samples, file)
    index = [player.name for player in tournament.players].index(name)
    assert (tournament.players[index].rating, tournament.players[index].facts.get("dwz")) == (
        rating,
        dwz,
    )
    scores = [game.white_score for game in tournament.games if game.white == index]
    scores += [game.black_score for game in tournament.games if game.black == index]
    assert sum(scores) == points


def test_the_player_on_the_right_of_a_team_board_has_white(samples):
    tournament = sample(samples, "chess_results_team_boards.html")
    assert tournament.players[tournament.games[1].white].name == "Schilftupf, Ada"
