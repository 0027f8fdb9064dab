"""The systems: how each rates, what it shows, and what can be edited under it."""

from collections.abc import Callable
from typing import NamedTuple

from ratingpages.evaluation import dwz, elo, fide
from ratingpages.evaluation.model import Case, Entry, Rated
from ratingpages.formats.model import Tournament
from ratingpages.text.language import Language, score_text


class Column(NamedTuple):
    name: str
    """An attribute of Entry, and a field of the JSON."""
    digits: int = 0
    field: str | None = None
    """The edit that sets it."""
    minor: bool = False
    """A phone leaves it out until the player is opened."""

    def value(self, entry: Entry) -> float | None:
        value: float | None = getattr(entry, self.name)
        return value

    def label(self, t: Language) -> str:
        return t(f"tournament.column.{self.field or self.name}")

    def text(self, entry: Entry, t: Language) -> str:
        if self.name == "score":
            score, games = entry.pending or (entry.score, entry.games)
            shown = f"{score_text(score)}/{games}"
            return f"({shown})" if entry.pending else shown if games else "–"
        value = self.value(entry)
        if value is None:
            return "–"
        if self.name == "new_rating" and entry.new_index:
            return f"{value}-{entry.new_index}"
        return t.number(value, self.digits, signed=self.name == "change")


class System(NamedTuple):
    rate: Callable[[Case], Rated]
    columns: tuple[Column, ...]
    fields: tuple[str, ...]
    """What can be edited for each player."""
    options: tuple[str, ...]
    calculators: str
    """The section of a site that holds its calculators."""


_RATING, _K = Column("rating", field="rating"), Column("k", field="k", minor=True)
_SCORE, _PERFORMANCE = Column("score", 1), Column("performance", minor=True)
_RESULT = Column("change", 1), Column("new_rating")

SYSTEMS = {
    "fide": System(
        fide.rate,
        (_RATING, _K, _SCORE, Column("expected", 2, minor=True), _PERFORMANCE, *_RESULT),
        ("rating", "k"),
        ("date", "time_control", "k"),
        "fide",
    ),
    "dwz": System(
        dwz.rate,
        (
            Column("rating", field="dwz"),
            Column("index", field="index", minor=True),
            Column("age", field="age", minor=True),
            _SCORE._replace(minor=True),
            Column("expected", 3, minor=True),
            _PERFORMANCE,
            Column("k", 1, minor=True),
            *_RESULT,
        ),
        ("dwz", "index", "age", "stored"),
        ("date", "ratings"),
        "dwz",
    ),
    "elo": System(
        elo.rate,
        (_RATING, _K, _SCORE, Column("expected", 3, minor=True), *_RESULT),
        ("rating", "k"),
        ("k",),
        "xiangqi",
    ),
}


def likely_system(tournament: Tournament) -> str:
    """What a page shows until its visitor chooses: the system that most players are rated in."""
    with_dwz = sum(bool(player.dwz) for player in tournament.players)
    rated = sum(bool(p.rating) and p.rating_system != "dwz" for p in tournament.players)
    return "dwz" if with_dwz > rated else "fide" if rated else "elo"
