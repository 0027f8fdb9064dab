"""The ladder's regulation."""

from ratingpages.rules.games import Kind
from ratingpages.rules.period import Outcome, RatedPeriod, Remark, Unit, blank_shares

START = 100
STAKES = {"yellow": 10, "green": 6, "brown": 4}
"""By belt, what a win brings and a loss costs."""
FIRST_BELT, SECOND_BELT, _ = STAKES
PROMOTION_GAMES = 10
"""After so many games in all, the first belt gives way to the second."""
BONUS = 2.5
"""It goes to whoever plays several games in an event and wins them all."""


def game_change(belt, score):
    return STAKES[belt] * (2 * score - 1)


def outcome(entrant, scores):
    if not scores:
        return Outcome(entrant)
    change = sum(game_change(entrant.own["belt"], score) for score in scores)
    if len(scores) > 1 and min(scores) == 1:
        remarks = [Remark("clean_sweep")]
        return Outcome(entrant, len(scores), sum(scores), change=change + BONUS, remarks=remarks)
    return Outcome(entrant, len(scores), sum(scores), change=change)


def state_after(outcome):
    before = outcome.before
    games, belt = before.games + outcome.games, before.own["belt"]
    if belt == FIRST_BELT and games >= PROMOTION_GAMES:
        belt = SECOND_BELT
    rating = before.rating + (outcome.change or 0)
    return before._replace(rating=rating, games=games, own={"belt": belt})


class LadderRules:
    unit = Unit.EVENT

    def rate_period(self, entrants, events):
        def rated(entrant, share):
            share = share._replace(rating=entrant.rating)
            if share.game.kind is not Kind.PLAYED:
                return share
            return share._replace(
                counts=True,
                opponent_rating=entrants[share.opponent].rating,
                change=game_change(entrant.own["belt"], share.score),
            )

        blanks, shares, outcomes = blank_shares(events[0].games), {}, {}
        for key, entrant in entrants.items():
            shares[key] = [rated(entrant, share) for share in blanks.get(key, ())]
            outcomes[key] = outcome(entrant, [share.score for share in shares[key] if share.counts])
        after = {key: state_after(outcomes[key]) for key in entrants}
        return RatedPeriod(after, outcomes.get, shares.get)
