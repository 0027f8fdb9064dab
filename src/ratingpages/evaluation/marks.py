"""What is said beside a player: each assumption, and each rule that explains a figure."""

from typing import NamedTuple

from ratingpages.rules import elo
from ratingpages.rules.dwz import editions as dwz
from ratingpages.rules.dwz.tournament import SPECIAL_ABOVE, STORED_YEARS
from ratingpages.rules.fide.editions import edition_on
from ratingpages.rules.fide.first_rating import EARLIEST
from ratingpages.text.messages import Message, msg

ASSUMED_INDEX = len(dwz.EDITIONS[-1].k0_adult)
"""From this index on, K0 no longer changes."""
ASSUMED_AGE = dwz.JUNIOR_UNTIL + 1

ASSUMPTIONS = {
    "k_estimated": "k",
    "k_title": "k",
    "rating_varies": "rating",
    "taken_as_dwz": "rating",
    "fide_stand_in": "rating",
    "start_assumed": "rating",
    "index_assumed": "index",
    "adult_assumed": "age",
    "first_rating": "new_rating",
}
"""The marks that are assumptions, and the figure that each concerns."""

_FIDE, _DWZ = edition_on(None), dwz.EDITIONS[-1]
_FIGURES = {
    "top_rating": _FIDE.k.top_rating,
    "top_k": _FIDE.k.top_k,
    "new_games": _FIDE.k.new_games,
    "month_limit": _FIDE.k.month_limit,
    "first_games": _FIDE.first_rating and _FIDE.first_rating.least_games,
    "first_from": EARLIEST,
    "assumed_index": ASSUMED_INDEX,
    "assumed_age": ASSUMED_AGE,
    "fide_index": _DWZ.fide_start_index,
    "dwz_games": _DWZ.least_games,
    "dwz_floor": _DWZ.floor,
    "special_above": SPECIAL_ABOVE,
    "stored_years": STORED_YEARS,
    "start": elo.DEFAULT_START,
}


class Mark(NamedTuple):
    code: str
    """Public: it stands in the JSON."""
    value: object = None
    """Shown after the label."""

    @property
    def label(self) -> Message:
        label = msg(f"tournament.mark.{self.code}.label")
        if self.value is None:
            return label
        return msg("input.placed", place=label, message=self.value)

    @property
    def meaning(self) -> Message:
        return msg(f"tournament.mark.{self.code}.meaning", **_FIGURES)
