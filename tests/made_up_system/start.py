"""What a player enters with, in a tournament and on a list alike."""

from ratingpages.systems.ladder.rules import FIRST_BELT, START

from ratingpages.rules.period import Entrant


def entrant(facts):
    return Entrant(
        facts.first("start", "rating").value or START,
        games=facts.first("games").value or 0,
        own={"belt": facts.first("belt").value or FIRST_BELT},
    )
