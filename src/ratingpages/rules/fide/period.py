"""A rating month for all players (B.02 7 and 8).

https://handbook.fide.com/chapter/B022024
"""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from ratingpages.rules.clock import TimeControl
from ratingpages.rules.fide.change import Event, Month, rate_month
from ratingpages.rules.fide.editions import EARLIEST, Edition, edition_on
from ratingpages.rules.fide.first_rating import FirstRating, UnratedEvent, first_rating
from ratingpages.rules.fide.k_factor import KReason, k_factor
from ratingpages.rules.fide.performance import performance
from ratingpages.rules.games import Game, Kind, Skip, StoredGames, age_in, counted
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


class _Entry(NamedTuple):
    """A player in one event."""

    day: date | None
    entrant: Entrant
    """On the event's first day."""
    shares: list[Share]

    def games(self) -> list[Game]:
        """One for each share. To the rules, all that was not played is like a forfeit."""
        played = Kind.PLAYED
        return [
            Game(_whole(share.opponent_rating), share.score, share.game.kind is not played)
            for share in self.shares
        ]


def _whole(rating: float | None) -> int | None:
    return None if rating is None else int(rating)


def pooled(stored: Sequence[StoredGames], edition: Edition) -> FirstRating:
    events = [UnratedEvent([Game(*game) for game in games], day) for day, games in stored]
    return first_rating(events, edition)


class FideRules(NamedTuple):
    time_control: TimeControl = TimeControl.STANDARD
    oldest: date | None = None
    """If it is set, earlier events follow the edition of this day."""
    floor: int | None = None
    """In place of the edition's, for a club whose players are weaker than FIDE rates."""
    unit: Unit = Unit.MONTH

    def rules_day(self, first_day: date | None) -> date | None:
        """The day whose edition rates an event. None is the newest, for days we do not cover."""
        if first_day and self.oldest:
            return max(first_day, self.oldest)
        return first_day if first_day and first_day >= EARLIEST else None

    def edition(self, first_day: date | None) -> Edition:
        return self._floored(edition_on(self.rules_day(first_day), self.time_control))

    def _floored(self, edition: Edition) -> Edition:
        return edition if self.floor is None else edition._replace(floor=self.floor)

    def k_of(self, entrant: Entrant, day: date | None) -> tuple[int, bool]:
        """K, and whether it is an estimate. Failing the facts, an experienced adult is assumed."""
        if entrant.k:
            return int(entrant.k), False
        edition = self.edition(day)
        age = age_in(day, entrant.birth_year) if entrant.birth_year else edition.k.junior_age + 1
        games = edition.k.new_games if entrant.games is None else entrant.games
        peak = entrant.own.get("peak", 0)
        k, reason = k_factor(edition, int(max(peak, entrant.rating or 0)), age, games)
        return k, reason is not KReason.FLAT and not (peak and entrant.birth_year)

    def rate_period(
        self, entrants: Mapping[Key, Entrant], events: Sequence[PeriodEvent]
    ) -> RatedPeriod:
        entries: dict[Key, list[_Entry]] = {key: [] for key in entrants}
        for event in events:
            own = blank_shares(event.games)
            players = entrants if len(events) == 1 else own
            at_start = {key: event.at_start.get(key, entrants[key]) for key in players}
            ratings = {key: entrant.rating for key, entrant in at_start.items()}
            for key, entrant in at_start.items():
                shares = [
                    Share(game, white, other, score, False, entrant.rating, ratings.get(other))
                    for game, white, other, score, *_ in own.get(key, ())
                ]
                entries[key].append(_Entry(event.first_day, entrant, shares))
        results = {
            key: (self._unrated if entrant.rating is None else self._rated)(entrant, entries[key])
            for key, entrant in entrants.items()
        }
        return RatedPeriod(
            {key: after for key, (after, _) in results.items()},
            lambda key: results[key][1],
            lambda key: self._shares(entrants[key], entries[key]),
        )

    def _month(self, entrant: Entrant, entries: list[_Entry]) -> Month:
        """A player who was still unrated when an event began counts at the rating earned since."""
        events = []
        for entry in entries:
            then = entrant if entry.entrant.rating is None else entry.entrant
            k, _ = self.k_of(then, entry.day)
            events.append(Event(int(then.rating or 0), entry.games(), self.rules_day(entry.day), k))
        month = rate_month(int(entrant.rating or 0), k, events, self.time_control)
        return month._replace(edition=self._floored(month.edition))

    def _rated(self, entrant: Entrant, entries: list[_Entry]) -> tuple[Entrant, Outcome]:
        month = self._month(entrant, entries)
        remarks = []
        if self.k_of(entrant, entries[-1].day)[1]:
            remarks.append(Remark("k_estimated"))
        if any(rated.k != rated.event.k for rated in month.events):
            remarks.append(Remark("k_limited"))
        if month.new_rating is None:
            remarks.append(Remark("below_floor", month.edition.floor))
        after = entrant._replace(
            rating=month.new_rating,
            games=None if entrant.games is None else entrant.games + month.games,
            own={"peak": max(entrant.own.get("peak", 0), month.rating)},
        )
        achieved = performance(*counted(g for rated in month.events for g in rated.event.games))
        return after, Outcome(
            entrant,
            games=month.games,
            score=month.score,
            expected=month.expected / 100,
            change=float(month.change),
            k=month.k,
            performance=achieved.rating if achieved else None,
            remarks=remarks,
        )

    def _unrated(self, entrant: Entrant, entries: list[_Entry]) -> tuple[Entrant, Outcome]:
        new = [
            StoredGames(entry.day, tuple((g.opponent or 0, g.result or 0) for g in rated))
            for entry in entries
            if (rated := [game for game in entry.games() if not game.skip])
        ]
        opponents, score = counted(Game(*game) for event in new for game in event.games)
        achieved = performance(opponents, score)
        outcome = Outcome(entrant, performance=achieved.rating if achieved else None)
        edition, stored = self.edition(entries[-1].day), (*entrant.stored, *new)
        remark = Remark("first_not_covered")
        if edition.first_rating:
            first = pooled(stored, edition)
            if first.new_rating is not None:
                games = len(first.opponents)
                after = entrant._replace(rating=first.new_rating, games=games, stored=())
                remarks = [Remark("first_rating")]
                return after, outcome._replace(games=len(opponents), score=score, remarks=remarks)
            enough = first.score and not first.missing_games
            remark = Remark("below_floor", edition.floor) if enough else Remark("first_missing")
        pending = (score, len(opponents)) if opponents else None
        return entrant._replace(stored=stored), outcome._replace(pending=pending, remarks=[remark])

    def _shares(self, entrant: Entrant, entries: list[_Entry]) -> list[Share]:
        if entrant.rating is None:
            return [
                _with_skip(share, game.skip)
                for entry in entries
                for share, game in zip(entry.shares, entry.games(), strict=True)
            ]
        shares = []
        for entry, rated in zip(entries, self._month(entrant, entries).events, strict=True):
            for blank, game in zip(entry.shares, rated.games, strict=True):
                pairing, white, opponent, score, _, _, other, *_ = blank
                rating = rated.event.rating
                if game.skip:
                    shares.append(_with_skip(blank._replace(rating=rating), game.skip))
                    continue
                cap = Remark(game.cap.value, rated.edition.cap) if game.cap else None
                figures = rating, other, game.pd / 100, rated.k * game.delta / 100
                shares.append(Share(pairing, white, opponent, score, True, *figures, remark=cap))
        return shares


def _with_skip(share: Share, skip: Skip | None) -> Share:
    remark = Remark(skip.value) if skip and share.game.kind is Kind.PLAYED else None
    return share._replace(counts=not skip, remark=remark)
