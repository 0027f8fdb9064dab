"""FIDE's published months, run through the core."""

from datetime import date
from fractions import Fraction
from typing import Any

from ratingpages.rules.clock import TimeControl
from ratingpages.rules.fide.change import Event, Month, rate_month
from ratingpages.rules.fide.first_rating import UnratedEvent, first_rating
from ratingpages.rules.games import Game
from ratingpages.rules.rounding import round_whole
from ratingpages.site.published import Published, PublishedFigure, credited, load
from ratingpages.text.messages import msg


def _games(event: Any) -> list[Game]:
    return [Game(game["opponent"], game["result"]) for game in event["games"]]


def _month(period: Any, rating: int) -> Month:
    events = [
        Event(e["rating"], _games(e), date.fromisoformat(e["date"])) for e in period["events"]
    ]
    return rate_month(rating, period["k"], events, TimeControl(period["time_control"]))


def _next_list(period: Any) -> PublishedFigure:
    before, at_event = period["rating"], period["events"][-1]["rating"]
    month = _month(period, before)
    if _month(period, at_event).new_rating == period["new_rating"]:
        remark = msg("content.check.event_rating", before=before, at_event=at_event)
    else:
        remark = msg("content.check.unexplained", before=before, change=month.change)
    return PublishedFigure(period["list"], period["new_rating"], month.new_rating, remark)


def next_lists() -> list[PublishedFigure]:
    return [_next_list(period) for period in load(__file__)["periods"] if "new_rating" in period]


def cases() -> dict[str, list[PublishedFigure]]:
    data = load(__file__)
    games, ks, changes = [], [], []
    for period in data["periods"]:
        month, name = _month(period, period["events"][-1]["rating"]), period["list"]
        for printed, event in zip(period["events"], month.events, strict=True):
            for row, game in zip(printed["games"], event.games, strict=True):
                delta = Fraction(game.delta, 100)
                games.append(PublishedFigure(name, Fraction(row["delta"]), delta))
        ks.append(PublishedFigure(name, period["k_applied"], month.k))
        changes.append(PublishedFigure(name, Fraction(period["change"]), month.change))
    first, halves = data["first_rating"], data["negative_halves"]
    ours = first_rating([UnratedEvent(_games(first), date.fromisoformat(first["date"]))])
    return {
        "games": games,
        "k": ks,
        "changes": changes,
        "halves": [PublishedFigure(c, whole, round_whole(Fraction(c))) for c, whole in halves],
        "first": [PublishedFigure(first["date"], first["new_rating"], ours.new_rating)],
        "lists": next_lists(),
    }


def published() -> Published:
    return Published(cases(), credited(load(__file__)))
