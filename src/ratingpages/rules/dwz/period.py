"""A tournament as a period: who enters with what, and what each player keeps (WO 3.4 to 3.6).

https://www.schachbund.de/
"""

from collections.abc import Mapping, Sequence
from datetime import date

from ratingpages.rules.dwz import change, curve, tournament
from ratingpages.rules.dwz.editions import ADULT_FROM, EDITIONS, Edition, edition_on
from ratingpages.rules.dwz.tournament import Established, Newcomer, PlayedGame, Unrated, Waiting
from ratingpages.rules.games import Kind, StoredGames, age_in
from ratingpages.rules.period import (
    Entrant,
    Key,
    Outcome,
    PeriodEvent,
    RatedPeriod,
    Remark,
    Share,
    Unit,
    blank_shares,
)


def tournament_edition(last_day: date | None) -> Edition:
    """A whole tournament is never rated by the old formula, however old it is."""
    return edition_on(last_day) or EDITIONS[0]


def assumed_index(edition: Edition) -> int:
    """The index of a DWZ that comes without one. From here on, K0 no longer changes."""
    return len(edition.k0_adult)


def valid_stored(stored: Sequence[StoredGames], last_day: date | None) -> tuple[StoredGames, ...]:
    """Those that still count in a tournament which ends on that day, or today."""
    day, edition = last_day or date.today(), tournament_edition(last_day)
    return tuple(s for s in stored if not s.day or tournament.still_stored(s.day, day, edition))


class DwzRules:
    unit = Unit.EVENT

    def rate_period(
        self, entrants: Mapping[Key, Entrant], events: Sequence[PeriodEvent]
    ) -> RatedPeriod:
        (event,) = events
        rated = _RatedTournament(entrants, event)
        return RatedPeriod(rated.after, rated.outcomes.__getitem__, rated.shares, rated.unsettled)


class _RatedTournament:
    def __init__(self, entrants: Mapping[Key, Entrant], event: PeriodEvent) -> None:
        self._day, self._edition = event.last_day, tournament_edition(event.last_day)
        self._blanks = blank_shares(event.games)
        self.after: dict[Key, Entrant] = {}
        self.outcomes = {key: self._enter(entrant) for key, entrant in entrants.items()}
        keys = list(entrants)
        position = {key: at for at, key in enumerate(keys)}
        games = (
            PlayedGame(position[g.white], position[g.black], g.white_score or 0, g.black_score or 0)
            for g in event.games
            if g.kind is Kind.PLAYED
        )
        players = [self._player(outcome.before) for outcome in self.outcomes.values()]
        results = tournament.rate_tournament(players, games, self._edition)
        self._results = dict(zip(keys, results, strict=True))
        self.unsettled = [
            key
            for key, result in self._results.items()
            if isinstance(result, Waiting) and result.unsettled
        ]
        for key, result in self._results.items():
            self.after[key], self.outcomes[key] = self._leave(self.outcomes[key], result)

    def _enter(self, entrant: Entrant) -> Outcome:
        if entrant.rating is None:
            stored = valid_stored(entrant.stored, self._day)
            return Outcome(entrant._replace(stored=stored, own={}))
        index, remarks = entrant.own.get("index"), []
        if not index and entrant.borrowed:
            index = self._edition.fide_start_index
        elif not index:
            index = assumed_index(self._edition)
            remarks.append(Remark("index_assumed"))
        if not entrant.birth_year:
            remarks.append(Remark("adult_assumed"))
        return Outcome(entrant._replace(stored=(), own={"index": index}), remarks=remarks)

    def _player(self, entrant: Entrant) -> change.Player | Unrated:
        if entrant.rating is None:
            return Unrated([game for stored in entrant.stored for game in stored.games])
        age = age_in(self._day, entrant.birth_year) if entrant.birth_year else ADULT_FROM
        return change.Player(int(entrant.rating), entrant.own["index"], age)

    def _leave(
        self, outcome: Outcome, result: Established | Newcomer | Waiting
    ) -> tuple[Entrant, Outcome]:
        before = outcome.before
        if isinstance(result, Waiting):
            if games := tuple(result.stored):
                before = before._replace(stored=(*before.stored, StoredGames(self._day, games)))
                outcome = outcome._replace(pending=(sum(score for _, score in games), len(games)))
            why = "unsettled" if result.unsettled else "waiting"
            return before, outcome._replace(remarks=[Remark(why)])
        outcome = outcome._replace(
            games=result.games, score=result.score, performance=result.performance
        )
        if isinstance(result, Newcomer):
            state = {"index": self._edition.first_index}
            after = before._replace(rating=result.first_rating, own=state, stored=())
            return after, outcome._replace(remarks=[Remark(f"first_dwz_{result.stage}")])
        if not change.has_dwz(before.borrowed, result.games):
            return before, outcome
        new, remarks = result.change, list(outcome.remarks)
        if result.special:
            remarks.append(Remark("special", result.special))
        if new.floored:
            remarks.append(Remark("floored"))
        after = before._replace(rating=new.new_rating, own={"index": new.new_index}, borrowed=False)
        return after, outcome._replace(
            k=float(new.factor.k), expected=result.expected, change=new.change, remarks=remarks
        )

    def shares(self, key: Key) -> list[Share]:
        result, rating = self._results[key], self.outcomes[key].before.rating
        opponents, shares = iter(result.opponents), []
        for blank in self._blanks.get(key, ()):
            share = blank._replace(rating=rating)
            if share.game.kind is Kind.PLAYED:
                share = self._played(key, share, next(opponents))
            shares.append(share)
        return shares

    def _played(self, key: Key, share: Share, opponent: int | None) -> Share:
        """`opponent` is the rating at which the opponent counts for this player, if at all."""
        result, k = self._results[key], self.outcomes[key].k
        if opponent is None:
            why = "not_stored" if isinstance(result, Waiting) else "unrated"
            return share._replace(remark=Remark(why))
        share = share._replace(counts=True, opponent_rating=opponent)
        listed = self.outcomes[share.opponent].before.rating
        if listed is None:
            why = "joint" if isinstance(result, Newcomer) else "first_dwz"
            share = share._replace(remark=Remark(why))
        elif opponent != listed:
            share = share._replace(remark=Remark("special"))
        if share.rating is None or not k:
            return share
        p = curve.probability(share.rating - opponent)
        return share._replace(expected=p, change=change.game_share(k, share.score or 0, p))
