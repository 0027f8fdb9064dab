from ratingpages.rules.games import Kind
from ratingpages.rules.period import Outcome, RatedPeriod, Unit, blank_shares

START = 100


def change(score):
    return 20 * score - 10


class LadderRules:
    unit = Unit.EVENT

    def rate_period(self, entrants, events):
        def rated(key, share):
            share = share._replace(rating=entrants[key].rating)
            played = share.game.kind is Kind.PLAYED
            return share._replace(counts=True, change=change(share.score)) if played else share

        blanks = blank_shares(events[0].games)
        shares = {key: [rated(key, share) for share in blanks.get(key, ())] for key in entrants}
        changes = {key: sum(share.change or 0 for share in own) for key, own in shares.items()}
        after = {key: e._replace(rating=e.rating + changes[key]) for key, e in entrants.items()}
        return RatedPeriod(
            after, lambda key: Outcome(entrants[key], change=changes[key]), shares.get
        )
