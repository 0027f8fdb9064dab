"""A section under the rules of US Chess, with a mark for everything that had to be assumed."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import ClassVar

from ratingpages.evaluation.evaluator import Evaluator, Notice, calculator_link
from ratingpages.evaluation.model import CHANGE, NEW_RATING, RATING, SCORE, Column, PlayerResult
from ratingpages.evaluation.options import Option
from ratingpages.formats.model import Player, Tournament
from ratingpages.rules.games import Game, Kind
from ratingpages.rules.period import Entrant, Outcome, PeriodEvent, Remark, Share
from ratingpages.rules.rounding import round_whole
from ratingpages.rules.uschess import editions, floors, formulas, starting
from ratingpages.rules.uschess.editions import RatingType
from ratingpages.rules.uschess.period import UsChessRules, floors_of
from ratingpages.systems.uschess import start
from ratingpages.text.dates import parse_date
from ratingpages.text.messages import Message, msg
from ratingpages.text.typed import one_of

_FROM_FILE, _AUTOMATIC = "tournament.form.from_file", "tournament.form.automatic"
_PUBLISHED = Column("published")


def _choice(name: str, choices: Sequence[str], unset: str, about: str) -> Option:
    labels = {choice: f"form.choice.{choice}" for choice in choices}
    return Option(name, one_of(tuple(choices)), f"uschess.option.{name}", unset, about, labels)


def _named_type(player: Player) -> RatingType | None:
    """As the player's lines in the federation's crosstable show it."""
    named = [own.rating_type for own in start.all_written(player.facts)]
    is_dual = RatingType.REGULAR in named and RatingType.QUICK in named
    return RatingType.DUAL if is_dual else next(iter(named), None)


def _rating_type(tournament: Tournament) -> RatingType | None:
    """As the federation's crosstable names it, or else as the clocks make it.

    One page may have sections that are dual-rated and others that are not. That matters only to
    the strongest players, so theirs decides.
    """
    named = {_named_type(player) for player in tournament.players} - {None}
    if named == {RatingType.REGULAR, RatingType.DUAL}:
        strong = (p for p in tournament.players if (p.rating or 0) > formulas.DUAL_ABOVE)
        named = set(map(_named_type, strong))
    minutes = {game.minutes for game in tournament.games if game.kind is Kind.PLAYED}
    found = named or {editions.rating_type_of(own) if own else None for own in minutes}
    return found.pop() if len(found) == 1 else None


def _has_several_controls(tournament: Tournament) -> bool:
    named = {_named_type(player) for player in tournament.players} - {None}
    as_rated = {RatingType.REGULAR if own is RatingType.DUAL else own for own in named}
    return len(as_rated or {game.control for game in tournament.games} - {None}) > 1


class UsChessEvaluator(Evaluator):
    columns: tuple[Column, ...] = (
        RATING,
        Column("earlier_games", field="earlier_games", minor=True),
        SCORE._replace(minor=True),
        Column("expected", 3, minor=True),
        Column("k", 2, minor=True),
        Column("unrounded", 2, minor=True),
        CHANGE,
        NEW_RATING,
    )
    exported = (Column("effective_games", 3), Column("bonus", 2), Column("new_floor"))
    fields = ("rating", "earlier_games", "floor", "history", "age")
    keyboards: ClassVar = {"rating": "decimal", "history": "text"}
    options = (
        Option("date", parse_date, "uschess.option.date", _FROM_FILE, "the first day"),
        _choice("ratings", start.FILE_RATINGS, _AUTOMATIC, "what the file's ratings are"),
        _choice("rating_type", tuple(RatingType), _FROM_FILE, "which rating to work out"),
        _choice("newcomers", start.NEWCOMERS, _AUTOMATIC, "what a newcomer of unknown age is"),
    )
    assumptions: ClassVar = {
        "taken_as_uschess": "rating",
        "start_from_ratings": "new_rating",
        "start_from_age": "new_rating",
        "start_without_age": "new_rating",
        "established_assumed": "earlier_games",
        "history_assumed": "earlier_games",
        "floor_unknown": "new_rating",
    }
    rules: UsChessRules
    sport = "chess"

    @staticmethod
    def file_rating(player: Player) -> float | None:
        return next((own.rating for own in start.all_written(player.facts)), None)

    def rating_in_file(self, player: Player) -> float | None:
        if written := start.written_as(player.facts, self.rules.rating_type):
            return written.rating
        if self._has_own_column:
            return None
        return None if self.given.get("ratings") == "fide" else player.facts.get("rating")

    @staticmethod
    def is_named_in(tournament: Tournament) -> bool:
        return "uschess" in tournament.account.fields

    def prepare(self) -> None:
        tournament = self.tournament
        first_day = self.given.get("date") or tournament.first_day or tournament.last_day
        last_day = self.age_day = self.given.get("date") or tournament.last_day or first_day
        rating_type = self.given.get("rating_type") or _rating_type(tournament)
        self.rules = start.rules_for(rating_type, self.given.get("newcomers"))
        self._has_own_column = self.is_named_in(tournament)
        self.event = PeriodEvent(tournament.games, first_day, last_day)
        named = msg(f"form.choice.{self.rules.rating_type}")
        threshold = editions.bonus_threshold(first_day)
        self.caption = msg("tournament.rules.uschess", rating_type=named, threshold=threshold)
        self.figures = {
            "special_until": formulas.SPECIAL_UNTIL,
            "established": floors.ESTABLISHED_FROM,
            "per_year": starting.PER_YEAR,
            "adult": starting.ADULT,
            "child": starting.CHILD,
        }
        self._starts = [
            start.start(facts, last_day, self.rules.rating_type, self.given.get("ratings"))
            for facts in self.facts
        ]
        written = (start.written_as(p.facts, self.rules.rating_type) for p in tournament.players)
        self._published = [own.after if own else None for own in written]
        if any(self._published):
            self.columns = (*self.columns, _PUBLISHED)
        self._explain(first_day, knows_type=bool(rating_type))

    def _explain(self, day: date | None, *, knows_type: bool) -> None:
        ratings = [own.entrant.rating for own in self._starts if own.entrant.rating]
        if not day:
            self.note("no_date", warning=True, year=date.today().year)
        elif day < editions.FRACTIONS_FROM:
            self.note("uschess_old", warning=True, start=editions.FRACTIONS_FROM)
        if not knows_type and max(ratings, default=0) > formulas.DUAL_ABOVE:
            self.note("uschess_dual", warning=True, rating=formulas.DUAL_ABOVE)
        if _has_several_controls(self.tournament):
            self.note("uschess_mixed", warning=True)
        if len(self.tournament.players) == 2:
            self.note("uschess_match", warning=True)
        if ratings and not any(rating % 1 for rating in ratings):
            self.note("uschess_whole")
        self.note("uschess_passes")
        self.note("uschess_known", known=editions.KNOWN_UNTIL, unseen=editions.TEXT_UNSEEN)

    def entrant(self, at: int) -> Entrant:
        return self._starts[at].entrant

    def _player(self, at: int) -> formulas.Player:
        return self.rules.player(self.entrant(at), self.event.last_day)

    def _assumed(self, at: int, outcome: Outcome) -> Iterator[Remark]:
        (state, is_unnamed, knows_games), player = self._starts[at], self._player(at)
        if state.rating is None:
            source = "from_age" if state.birth_year else "without_age"
            source = "from_ratings" if "start" in state.own else source
            yield Remark(f"start_{source}", round_whole(player.rating))
            return
        if is_unnamed:
            yield Remark("taken_as_uschess")
        # The fewest games of an established rating may already give it its full weight.
        has_full_weight = player.effective_games <= floors.ESTABLISHED_FROM
        if player.games is None and not (knows_games and has_full_weight):
            yield Remark("established_assumed")
        if state.is_provisional and player.games and not self.facts[at].first("history").value:
            yield Remark("history_assumed")
        after = state.rating + (outcome.change or 0)
        if floors.may_have_a_floor(player, after) and not self.facts[at].first("floor").value:
            yield Remark("floor_unknown")

    def marks(self, at: int, outcome: Outcome) -> list[Remark]:
        return [*self._assumed(at, outcome), *outcome.remarks] if outcome.games else []

    def details(self, at: int, outcome: Outcome, after: Entrant) -> Mapping[str, object]:
        bonus = next((own.value for own in outcome.remarks if own.code == "bonus"), None)
        return {
            "earlier_games": outcome.before.games if outcome.before.rating else None,
            "effective_games": self._player(at).effective_games if outcome.games else None,
            "bonus": bonus,
            "unrounded": after.rating,
            "published": self._published[at],
        }

    def review(self, results: Sequence[PlayerResult]) -> list[Notice]:
        gaps = [
            abs(round_whole(result.new_rating) - round_whole(published))
            for result, published in zip(results, self._published, strict=True)
            if result.games and result.new_rating and published
        ]
        far = sum(gap > 1 for gap in gaps)
        counts = {"total": len(gaps), "same": gaps.count(0), "near": gaps.count(1), "far": far}
        return (
            [Notice(msg("tournament.note.uschess_published", **counts), bool(far))] if gaps else []
        )

    def player_link(
        self, at: int, outcome: Outcome, shares: Sequence[Share]
    ) -> str | Message | None:
        """With the opponents' results of the first pass, the calculator gives the same rating."""
        player, counted = self._player(at), [share for share in shares if share.counts]
        ratings = [round(share.opponent_rating or 0, 2) for share in counted]
        games = [Game._make((r, s.score, False)) for r, s in zip(ratings, counted, strict=True)]
        most_met = max(Counter(share.opponent for share in counted).values(), default=0)
        floor, rating_type = floors_of(outcome.before).highest, self.rules.rating_type
        return calculator_link(
            "uschess",
            games,
            rating=round(player.rating, 2),
            games_played=player.games,
            floor=floor if floor > formulas.LOWEST else None,
            history=outcome.before.own.get("history"),
            most_met=most_met if len(set(ratings)) < len(ratings) else None,
            rating_type=None if rating_type is RatingType.REGULAR else rating_type,
            date=self.event.first_day,
        )


EVALUATOR = UsChessEvaluator
