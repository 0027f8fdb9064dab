"""Which of the ratings that are known of a player the DWZ starts from."""

from ratingpages.evaluation.player_facts import Origin, PlayerFacts


def starting_rating(
    facts: PlayerFacts, file_has_dwz: bool, file_ratings: str | None = None
) -> tuple[int | None, str | None]:
    """R0, and the mark for a rating that was not given as a DWZ.

    `file_ratings` is "dwz" or "fide" if the user has said what the tournament file's ratings are.
    """
    dwz = facts.first("dwz")
    if dwz.value or dwz.origin is Origin.EDIT:
        return dwz.value or None, None
    other = facts.first("fide_rating", "rating")
    if other.value is None:
        other = facts.first("listed_elo")
    if not other.value:
        return None, None
    if file_ratings and other.origin is Origin.FILE:
        is_dwz = file_ratings == "dwz"
    else:
        is_dwz = other.name == "rating" and dwz.value is None and not file_has_dwz
    return other.value, "taken_as_dwz" if is_dwz else "fide_stand_in"
