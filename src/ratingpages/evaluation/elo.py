"""A tournament under plain Elo, with a rating list's defaults: game by game, in order of play."""

from datetime import date
from math import fsum

from ratingpages.evaluation.marks import Mark
from ratingpages.evaluation.model import (
    Case,
    Detail,
    Entry,
    Line,
    Rated,
    Side,
    note,
    sides_of,
    uncounted,
)
from ratingpages.formats.model import Game, Kind, Tournament
from ratingpages.formats.order import play_order
from ratingpages.rules import elo
from ratingpages.rules.rounding import round_scaled
from ratingpages.text.messages import msg
from ratingpages.tools.link import address


def _in_order(tournament: Tournament) -> list[Game]:
    first_days: dict[str, date] = {}
    for game in tournament.games:
        if game.date:
            first_days[game.event] = min(game.date, first_days.get(game.event, game.date))

    def key(game: Game) -> tuple[date, str, int]:
        day = game.date or first_days.get(game.event) or tournament.first_day or date.min
        return play_order(day, game.event or tournament.name, game.round)

    return sorted(tournament.games, key=key)


def _entry(case: Case, at: int) -> Entry:
    player, known = case.tournament.players[at], case.known[at]
    rating = known.first("rating", "fide_rating").value
    if rating is None:
        rating = player.rating
    # A K in a tournament's file is FIDE's.
    k = known.first("k", beyond_file=True).value or case.options.k or elo.DEFAULT_K
    return Entry(rating or elo.DEFAULT_START, k=k, marks=[] if rating else [Mark("start_assumed")])


def rate(case: Case) -> Rated:
    tournament = case.tournament
    entries = [_entry(case, at) for at in range(len(case.known))]
    games = _in_order(tournament)
    ratings = [float(entry.rating or 0) for entry in entries]
    factors = [entry.k or 0 for entry in entries]
    # For each player's games: both ratings before it, the expectation and the change.
    steps: list[list[tuple[float, float, float, float]]] = [[] for _ in entries]

    def update(at: int, own: float, opponent: float, result: float) -> None:
        expected = elo.expected(own, opponent)
        change = elo.change(factors[at], result, expected)
        ratings[at] = own + change
        entries[at].score += result
        steps[at].append((own, opponent, expected, change))

    for done, game in enumerate(games):
        if not done % 2000:
            case.progress(done / len(games))
        if game.kind is Kind.PLAYED and game.black is not None:
            white, black = ratings[game.white], ratings[game.black]
            update(game.white, white, black, game.white_score or 0)
            update(game.black, black, white, game.black_score or 0)
    for entry, rating, taken in zip(entries, ratings, steps, strict=True):
        entry.games, entry.expected = len(taken), fsum(step[2] for step in taken)
        entry.change, entry.new_rating = rating - (entry.rating or 0), rating
    sides = sides_of(games, len(entries))

    def line(at: int, side: Side, step: tuple[float, float, float, float]) -> Line:
        own, opponent, expected, change = step
        before = {"rating": own, "opponent": opponent}
        rounded = {name: round_scaled(value, 2) / 100 for name, value in before.items()}
        k, other_k = factors[at], factors[side.opponent or 0]
        fields = {"result": side.result, "k": k, "opponent_k": None if other_k == k else other_k}
        return Line(
            side,
            opponent,
            side.result,
            expected,
            change,
            link=address("xiangqi", **rounded, **fields),
        )

    def detail(at: int) -> Detail:
        taken = iter(steps[at])
        return Detail([line(at, s, next(taken)) if s.played else uncounted(s) for s in sides[at]])

    notes = [] if case.options.k else [note("elo_k", k=elo.DEFAULT_K)]
    if tournament.date_problems:
        notes.append(note("elo_order", warning=True))
    return Rated(entries, detail, msg("tournament.rules.elo"), notes)
