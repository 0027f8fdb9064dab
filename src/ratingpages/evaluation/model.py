"""A player's result in a tournament, and the columns that show it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ratingpages.formats.model import Player
from ratingpages.rules.period import Remark
from ratingpages.text.language import Language, score_text


@dataclass(slots=True)
class PlayerResult:
    """What the player does not have, or the system lacks, is None. See `rules.period.Outcome`."""

    rating: float | None
    age: int | None = None
    k: float | None = None
    games: int = 0
    score: float = 0
    expected: float | None = None
    performance: int | None = None
    change: float | None = None
    new_rating: float | None = None
    pending: tuple[float, int] | None = None
    stored: str = ""
    """All stored games after this tournament."""
    own: Mapping[str, Any] = field(default_factory=dict)
    """`Entrant.own` before the tournament, as new_NAME after it, and `Evaluator.details`."""
    marks: list[Remark] = field(default_factory=list)


def start_numbers(players: Sequence[Player]) -> list[int]:
    """The file's, if it gives each player a different one. Otherwise the players are counted."""
    given = [player.number for player in players if player.number]
    return given if len(set(given)) == len(players) else list(range(1, len(players) + 1))


class Column(NamedTuple):
    name: str
    """An attribute of PlayerResult or a key of its `own`, and a field of the JSON."""
    digits: int = 0
    field: str | None = None
    """The edit that sets it."""
    minor: bool = False
    """A phone leaves it out until the player is opened."""
    suffix: str | None = None
    """One of the system's own values that stands behind this one, as in 1887-44."""

    def value(self, result: PlayerResult) -> Any:
        """A number, a text or None."""
        return getattr(result, self.name, result.own.get(self.name))

    def digits_for(self, value: float) -> int:
        """A value that was typed, such as a K of 12.5, is shown as it is used."""
        return len(f"{value:g}".partition(".")[2]) if self.field else self.digits

    def label(self, t: Language) -> str:
        return t(f"tournament.column.{self.field or self.name}")

    def text(self, result: PlayerResult, t: Language) -> str:
        if self.name == "score":
            score, games = result.pending or (result.score, result.games)
            shown = f"{score_text(score)}/{games}"
            return f"({shown})" if result.pending else shown if games else "–"
        value = self.value(result)
        if value is None or isinstance(value, str):
            return value or "–"
        if self.suffix and result.own.get(self.suffix):
            return f"{value}-{result.own[self.suffix]}"
        return t.number(value, self.digits_for(value), signed=self.name == "change")


RATING, K = Column("rating", field="rating"), Column("k", field="k", minor=True)
SCORE, PERFORMANCE = Column("score", 1), Column("performance", minor=True)
CHANGE, NEW_RATING = Column("change", 1), Column("new_rating")
