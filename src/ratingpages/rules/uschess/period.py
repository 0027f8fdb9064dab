"""A section as a period: the passes of section 1 [T, F], and what each player keeps."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from ratingpages.rules.elo.formula import change, expected
from ratingpages.rules.games import Kind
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
from ratingpages.rules.uschess import formulas, starting
from ratingpages.rules.uschess.editions import RatingType, bonus_threshold
from ratingpages.rules.uschess.floors import ESTABLISHED_FROM, Floors
from ratingpages.rules.uschess.formulas import LOWEST, History, Player, Result, Section


def rated_entrant(player: Player, floors: Floors, birth_year: int | None = None) -> Entrant:
    """`own` leaves out what is as it is for most players."""
    own = {
        "floor": floors.personal,
        "absolute_floor": floors.absolute if floors.absolute > LOWEST else 0,
        "history": "" if player.history is History.MIXED else player.history.value,
    }
    kept = {name: value for name, value in own.items() if value}
    left = _games_to_establish(player.games)
    return Entrant(player.rating, player.games, birth_year, own=kept, provisional=left)


def unrated_entrant(start: Player | None, floors: Floors, birth_year: int | None) -> Entrant:
    """`start` is that from other ratings. One from the age is never stored, as `own` is public."""
    state = rated_entrant(start or Player(LOWEST, 0), floors, birth_year)
    own = {**state.own, "start": start.rating} if start else state.own
    return state._replace(rating=None, own=own)


def _games_to_establish(games: int | None) -> int:
    return 0 if games is None else max(0, ESTABLISHED_FROM - games)


def floors_of(state: Entrant) -> Floors:
    return Floors(state.own.get("absolute_floor", LOWEST), state.own.get("floor", 0))


class UsChessRules(NamedTuple):
    rating_type: RatingType = RatingType.REGULAR
    newcomers_are_adults: bool = True
    """For those whose age is not known."""

    @property
    def unit(self) -> Unit:
        return Unit.EVENT

    def player(self, state: Entrant, last_day: date | None) -> Player:
        """Steps 1 and 2: the rating from which the formulas start, and the games behind it."""
        if rating := state.rating or state.own.get("start"):
            return Player(rating, state.games, History(state.own.get("history", History.MIXED)))
        age = starting.age_on(last_day, state.birth_year) if state.birth_year else None
        return starting.newcomer((), age, is_adult=self.newcomers_are_adults)

    def section(self, first_day: date | None) -> Section:
        return Section(bonus_threshold(first_day), self.rating_type)

    def rate_period(
        self, entrants: Mapping[Key, Entrant], events: Sequence[PeriodEvent]
    ) -> RatedPeriod:
        (event,) = events
        rated = _RatedSection(self, entrants, event)
        return RatedPeriod(rated.after, rated.outcomes.__getitem__, rated.shares)


class _Card(NamedTuple):
    """A player's games. Byes and games without a move do not count."""

    opponents: list[Key]
    score: float
    most_met: int


def _cards(event: PeriodEvent) -> dict[Key, _Card]:
    opponents: dict[Key, list[Key]] = {}
    scores: dict[Key, float] = {}
    for game in event.games:
        if game.kind is Kind.PLAYED:
            white, black = game.white, game.black
            sides = (white, black, game.white_score), (black, white, game.black_score)
            for player, opponent, score in sides:
                opponents.setdefault(player, []).append(opponent)
                scores[player] = scores.get(player, 0) + (score or 0)
    return {
        key: _Card(met, scores[key], max(Counter(met).values())) for key, met in opponents.items()
    }


def _history_after(player: Player, games: int, score: float) -> History:
    """The games that another rating stands for count as mixed, which is our reading."""
    now = History.WON if score == games else History.MIXED if score else History.LOST
    return now if player.games == 0 or player.history is now else History.MIXED


class _RatedSection:
    def __init__(
        self, rules: UsChessRules, entrants: Mapping[Key, Entrant], event: PeriodEvent
    ) -> None:
        self._event, self._cards = event, _cards(event)
        self._blanks: dict[Key, list[Share]] = {}
        self._section = rules.section(event.first_day or event.last_day)
        last_day = event.last_day or event.first_day
        self._players = {key: rules.player(entrants[key], last_day) for key in self._cards}
        first_pass = self._rate_all(self._with_first_estimates())
        self._counts_at = {key: max(own.rating, LOWEST) for key, own in first_pass.items()}
        self.after = dict(entrants)
        self.outcomes = {key: Outcome(state) for key, state in entrants.items()}
        for key, result in self._rate_all(self._counts_at).items():
            self.after[key], self.outcomes[key] = self._leave(key, entrants[key], result)

    def _with_first_estimates(self) -> dict[Key, float]:
        """Step 3: for the opponents, a player with no games counts at a first estimate."""
        before = {key: player.rating for key, player in self._players.items()}
        ratings = dict(before)
        for key, player in self._players.items():
            if player.games == 0:
                opponents, score, _ = self._cards[key]
                met = [before[opponent] for opponent in opponents]
                ratings[key] = max(formulas.special(player._replace(games=1), met, score), LOWEST)
        return ratings

    def _rate_all(self, ratings: Mapping[Key, float]) -> dict[Key, Result]:
        """Steps 4 and 5: everyone from their own earlier rating, against opponents at these."""
        results = {}
        for key, (opponents, score, most_met) in self._cards.items():
            met = [ratings[opponent] for opponent in opponents]
            results[key] = formulas.rate(self._players[key], met, score, most_met, self._section)
        return results

    def _leave(self, key: Key, before: Entrant, result: Result) -> tuple[Entrant, Outcome]:
        player, (opponents, score, _) = self._players[key], self._cards[key]
        games = len(opponents)
        floors = floors_of(before).for_section(player, games, score, self._section.rating_type)
        new = Player(
            float(max(result.rating, floors.highest)),
            None if player.games is None else player.games + games,
            _history_after(player, games, score),
        )
        remarks = [Remark("special_formula")] if player.takes_special_formula else []
        if result.bonus:
            remarks.append(Remark("bonus", round(result.bonus, 2)))
        if result.rating < floors.highest:
            remarks.append(Remark("held_at_floor", floors.highest))
        moved = None if before.rating is None else new.rating - before.rating
        outcome = Outcome(before, games, score, result.expected, moved, result.k, remarks=remarks)
        return rated_entrant(new, floors.with_peak(new), before.birth_year), outcome

    def shares(self, key: Key) -> list[Share]:
        self._blanks = self._blanks or blank_shares(self._event.games)
        return [self._share(self.outcomes[key], blank) for blank in self._blanks.get(key, ())]

    def _share(self, outcome: Outcome, blank: Share) -> Share:
        """The opponent's rating is the result of the first pass, which the second goes by."""
        rating = outcome.before.rating
        if blank.game.kind is not Kind.PLAYED:
            return blank._replace(rating=rating)
        opponent = self._counts_at[blank.opponent]
        share = blank._replace(counts=True, rating=rating, opponent_rating=opponent)
        if rating is None or outcome.k is None:
            return share
        points = expected(rating, opponent)
        return share._replace(expected=points, change=change(outcome.k, share.score or 0, points))
