"""What a player enters with under the DWZ."""

from datetime import date

from ratingpages.people.facts import Origin, PlayerFacts
from ratingpages.rules.period import Entrant
from ratingpages.rules.rounding import round_whole

RATINGS = ("start", "dwz", "rating")
IN_FILE = ("dwz", "national_rating")


def _rating(facts: PlayerFacts, file_ratings: str | None) -> tuple[float | None, str | None]:
    """R0, and the mark for a rating that was not given as a DWZ."""
    given = facts.first(*RATINGS, beyond_file=True)
    if given.value or given.origin is Origin.EDIT:
        return given.value, "taken_as_dwz" if given.name == "rating" else None
    dwz = facts.first(*IN_FILE)
    if dwz.value:
        return dwz.value, None
    other = facts.first("fide_rating", "rating")
    if other.value is None:
        other = facts.first("listed_elo")
    if not other.value:
        return None, None
    if file_ratings and other.origin is Origin.FILE:
        is_dwz = file_ratings == "dwz"
    else:
        is_dwz = other.name == "rating" and dwz.value is None and facts.in_files.isdisjoint(IN_FILE)
    return other.value, "taken_as_dwz" if is_dwz else "fide_stand_in"


def entrant(
    facts: PlayerFacts, day: date | None, file_ratings: str | None = None
) -> tuple[Entrant, str | None]:
    """With the mark for its rating. `day` is the tournament's last.

    `file_ratings` is "dwz" or "fide" if the user has said what the result files' ratings are.
    """
    (rating, mark), index = _rating(facts, file_ratings), facts.first("index").value
    # Games that were stored on the tournament's last day are its own, fed back by mistake.
    stored = facts.first("stored").value or ()
    state = Entrant(
        round_whole(rating) if rating else None,
        birth_year=facts.birth_year(day),
        stored=tuple(games for games in stored if not (day and games.day and games.day >= day)),
        borrowed=mark == "fide_stand_in",
        own={"index": index} if rating and index else {},
    )
    return state, mark
