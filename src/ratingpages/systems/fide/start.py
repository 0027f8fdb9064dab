"""What a player enters with under FIDE's rules."""

from collections.abc import Sequence
from datetime import date

from ratingpages.people.facts import PlayerFacts
from ratingpages.rules.period import Entrant
from ratingpages.rules.rounding import round_whole

RATINGS = ("start", "fide_rating", "rating")


def entrant(
    facts: PlayerFacts, ratings: Sequence[str], day: date | None, k: float | None
) -> Entrant:
    """`k` is for a player who has none in a players file."""
    rating = round_whole(facts.first(*ratings).value or 0)
    own_k = facts.first("k", beyond_file=True).value
    return Entrant(rating or None, facts.first("games").value, facts.birth_year(day), own_k or k)
