"""What a player enters with under plain Elo."""

from ratingpages.people.facts import PlayerFacts
from ratingpages.rules.period import Entrant

RATINGS = ("start", "rating", "fide_rating")


def entrant(facts: PlayerFacts, k: float | None = None, *, from_files: bool = True) -> Entrant:
    """A K in a result file is FIDE's, so it is not used."""
    rating = facts.first(*RATINGS, beyond_file=True).value
    if rating is None and from_files:
        rating = facts.first("file_rating").value
    games, own_k = facts.first("games").value, facts.first("k", beyond_file=True).value
    return Entrant(rating or None, games or 0, k=own_k or k)
