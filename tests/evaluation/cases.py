"""Tournaments for the tests of the evaluation."""

import random
from datetime import date
from importlib.resources import files

from ratingpages.evaluation.evaluate import evaluate
from ratingpages.evaluation.export import as_json
from ratingpages.evaluation.matched import with_picks
from ratingpages.formats.model import Format, Game, Player, Tournament
from ratingpages.intake.tournament import join
from ratingpages.people.players_file import read_players
from ratingpages.text.language import language
from tests.rules.figures import published

WORKED = published("dwz")["worked_example"]
EXAMPLE = files("ratingpages") / "site" / "tournament" / "example.csv"
DAY = date(2026, 9, 12)


def event(players, games, day=DAY, **details):
    """A game is a Game, or White's and Black's position and White's result."""
    games = [g if isinstance(g, Game) else Game(*g, 1 - g[2]) for g in games]
    return Tournament(Format.GAMES, players, games, first_day=day, last_day=day, **details)


def named(name, rating=None, column="rating", **details):
    """`column` is the one that gave the rating."""
    facts = {key: details.pop(key) for key in ("dwz", "index", "k") if key in details}
    return Player(name, rating, facts | ({column: rating} if rating else {}), **details)


def evaluated(tournament, system, *players_files, edits=None, picks=None, **options):
    tables = [read_players(text, f"players{n}.csv") for n, text in enumerate(players_files)]
    options = {name: value for name, value in options.items() if value is not None}
    return evaluate(join([tournament], tables), system, options, picks, edits)


def matched(players, text, picks=None):
    """The players are rows of one crosstable."""
    for seat, own in enumerate(players):
        own.seat = seat
    tournament = Tournament(
        Format.SWISS, [*players, Player("Nobody Else")], [Game(0, len(players), 1, 0)]
    )
    return with_picks(
        joined := join([tournament], [read_players(text, "players.csv")]),
        joined.tables[0],
        picks or {},
    )


def rated(*arguments, **options):
    return as_json(evaluated(*arguments, **options), language("en"))


def worked_example():
    """The WO's example as a list of games and a players file."""
    results = {1: "1-0", 0.5: "½-½", 0: "0-1"}
    games = ["Date;White;Black;Result"]
    games += [f"2026-09-12;Player {a};Player {b};{results[r]}" for a, b, r in WORKED["games"]]
    players = ["Name;DWZ;Index;Age;Stored games"]
    players += ["Player {player};{dwz_old};{index_old};{age};".format(**p) for p in WORKED["rated"]]
    for newcomer in WORKED["unrated"]:
        stored = ", ".join(f"{rating}:{result}" for rating, result in newcomer["stored_games"])
        players.append(f"Player {newcomer['player']};;;;{stored}")
    return "\n".join(games), "\n".join(players)


def large_crosstable(players, rounds, seed=1):
    """Random pairings. Every fifth player is unrated."""
    rng = random.Random(seed)
    cells = [[] for _ in range(players)]
    order = list(range(players))
    for _ in range(rounds):
        rng.shuffle(order)
        for white, black in zip(order[::2], order[1::2], strict=True):
            halves = rng.choice([0, 1, 2])
            cells[white].append(f"{black + 1}w{'0½1'[halves]}")
            cells[black].append(f"{white + 1}b{'1½0'[halves]}")
    rows = [["No.", "Name", "Rtg", *(f"{n}.Rd" for n in range(1, rounds + 1))]]
    for number, own in enumerate(cells, 1):
        rating = rng.randint(1400, 2600) if number % 5 else ""
        rows.append([str(number), f"Player {number:04}", str(rating), *own])
    return "\n".join(map(",".join, rows))
