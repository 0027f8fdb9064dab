"""What a player enters with under FIDE's rules."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from ratingpages.people.facts import Facts, PlayerFacts
from ratingpages.rules.clock import TimeControl
from ratingpages.rules.period import Entrant
from ratingpages.rules.rounding import round_whole

RATINGS = ("start", "fide_rating", "rating")
LISTED = "fide_list"
"""The fact that a row of FIDE's list has, whose value is `Listed`."""


class Listed(NamedTuple):
    ratings: Mapping[TimeControl | None, tuple[int, int]]
    """Each rating with its K, and 0 for none. Under None if the list names no time control."""
    month: date | None


def for_control(facts: Facts, control: TimeControl) -> Facts:
    """A row of FIDE's list with the rating and K of this time control, or with neither.

    In rapid and blitz, a player who has only a standard rating counts at that.
    """
    if LISTED not in facts:
        return facts
    ratings = facts[LISTED].ratings
    others = {name: value for name, value in facts.items() if name != "fide_rating"}
    if not (own := ratings.get(control) or ratings.get(None)):
        return others
    rating, k = own if own[0] else (ratings.get(TimeControl.STANDARD, own)[0], 0)
    return others | {"fide_rating": rating} | ({"k": k} if k else {})


def entrant(
    facts: PlayerFacts, ratings: Sequence[str], day: date | None, k: float | None
) -> Entrant:
    """`k` is for a player who has none in a players file."""
    rating = round_whole(facts.first(*ratings).value or 0)
    own_k = facts.first("k", beyond_file=True).value
    return Entrant(rating or None, facts.first("games").value, facts.birth_year(day), own_k or k)
