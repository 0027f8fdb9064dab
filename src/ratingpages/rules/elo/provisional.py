"""A newcomer's provisional rating. The rule is ours: a mean finds a level faster than any K."""

from ratingpages.rules.period import Entrant

MARGIN = 400
"""A win counts as the opponent's rating plus this much, and a loss as that much less."""
_SUM = "provisional_sum"
"""Of the start and the games so far. The rating does not tell it once a floor has applied."""


def after_game(newcomer: Entrant, opponent: float, score: float, games_in_all: int) -> Entrant:
    """The mean of the start and of one figure for each game so far, before any floor."""
    total = newcomer.own.get(_SUM, newcomer.rating) + opponent + MARGIN * (2 * score - 1)
    games_left = newcomer.provisional - 1
    return newcomer._replace(
        rating=total / (games_in_all - games_left + 1),
        games=(newcomer.games or 0) + 1,
        own={_SUM: total} if games_left else {},
        provisional=games_left,
    )
