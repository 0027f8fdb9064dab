"""A tournament under FIDE's rules, as one event in one rating month."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import ClassVar

from ratingpages.evaluation.evaluator import (
    Evaluator,
    Notice,
    calculator_link,
    quoted_names,
    reason_label,
)
from ratingpages.evaluation.model import (
    CHANGE,
    NEW_RATING,
    PERFORMANCE,
    RATING,
    SCORE,
    Column,
    K,
)
from ratingpages.evaluation.options import Option, k_option
from ratingpages.formats.model import Player, Tournament
from ratingpages.people.facts import Origin
from ratingpages.rules.clock import TimeControl
from ratingpages.rules.fide import first_rating
from ratingpages.rules.fide.editions import EARLIEST, edition_on
from ratingpages.rules.fide.k_factor import K_LIMITS
from ratingpages.rules.fide.period import FideRules
from ratingpages.rules.games import Game, Kind
from ratingpages.rules.period import Entrant, Outcome, Pairing, PeriodEvent, Remark, Share
from ratingpages.systems.fide import start, time_controls
from ratingpages.text.dates import parse_date
from ratingpages.text.messages import Message, msg
from ratingpages.text.typed import one_of

_TOP_TITLES = ("GM", "IM")
_LONG_EVENT_DAYS = 31
_FROM_FILE = "tournament.form.from_file"


class FideEvaluator(Evaluator):
    columns = (RATING, K, SCORE, Column("expected", 2, minor=True), PERFORMANCE, CHANGE, NEW_RATING)
    fields = ("rating", "k")
    options = (
        Option("date", parse_date, "tournament.form.first_day", _FROM_FILE, "the first day"),
        Option(
            "time_control",
            one_of(tuple(TimeControl)),
            "tournament.form.time_control",
            _FROM_FILE,
            "the time control",
            {control.value: f"tournament.time_control.{control}" for control in TimeControl},
        ),
        k_option(K_LIMITS),
    )
    k_limits = K_LIMITS
    assumptions: ClassVar = {
        "k_estimated": "k",
        "k_title": "k",
        "rating_varies": "rating",
        "first_rating": "new_rating",
    }
    rules: FideRules
    sport = "chess"

    @staticmethod
    def file_rating(player: Player) -> float | None:
        return player.facts.get("fide_rating") or player.facts.get("rating")

    @classmethod
    def rated_players(cls, tournament: Tournament) -> int:
        if "twz" in tournament.account.fields:
            return sum("fide_rating" in player.facts for player in tournament.players)
        return super().rated_players(tournament)

    def prepare(self) -> None:
        tournament = self.tournament
        day = self.age_day = self.given.get("date") or tournament.first_day
        control = self.given.get("time_control") or time_controls.main_control(tournament)
        self.rules = FideRules(TimeControl(control or TimeControl.STANDARD))
        self._edition, self._rules_day = self.rules.edition(day), self.rules.rules_day(day)
        self._take_from_list(day)
        self._entrants = self._find_entrants()
        self._ratings = [int(entrant.rating or 0) or None for entrant in self._entrants]
        self._standard = self.rules.time_control is TimeControl.STANDARD
        others = time_controls.other_controls(tournament, self.rules.time_control)
        games = [
            game._replace(kind=Kind.NOT_RATED) if at in others else game
            for at, game in enumerate(tournament.games)
        ]
        self._left_out = {id(games[at]): own for at, own in others.items()}
        self.event = PeriodEvent(games, day)
        named = msg(f"tournament.time_control.{self.rules.time_control}")
        self.caption = msg("tournament.rules.fide", start=self._edition.start, time_control=named)
        first = self._edition.first_rating or edition_on(None).first_rating
        self.figures = self._edition.k._asdict() | {
            "first_games": first and first.least_games,
            "first_from": first_rating.EARLIEST,
            "floor": self._edition.floor,
        }
        self._explain(day, assumed=not control)
        self._explain_controls(named)
        warnings = time_controls.time_warnings(games, self._ratings, self.rules.time_control)
        self.notices += [Notice(message, warning=True) for message in warnings]

    def _take_from_list(self, day: date | None) -> None:
        """FIDE's own list has a rating for each time control, and is right for only one month."""
        control = self.rules.time_control
        lists = [
            own[start.LISTED] for f in self.facts for _, own in f.layers if start.LISTED in own
        ]
        if not lists:
            return
        self.facts = [
            facts._replace(
                layers=[(by, start.for_control(own, control)) for by, own in facts.layers]
            )
            for facts in self.facts
        ]
        named = msg(f"tournament.time_control.{control}")
        used = [own for own in lists if own.ratings.keys() & {control, None}]
        if not used:
            self.note("list_control", warning=True, time_control=named)
        if any(None in own.ratings for own in used):
            self.note("list_unnamed", warning=True, time_control=named)
        for month in dict.fromkeys(own.month for own in used):
            if not month:
                self.note("list_undated")
            elif day and month != day.replace(day=1):
                self.note("list_month", warning=True, month=month, day=day)

    def _find_entrants(self) -> list[Entrant]:
        """A DWZ list's Elo, and failing that the DWZ, serve only where the file has no ratings."""
        in_files, names = self.facts[0].in_files, [*start.RATINGS]
        if in_files.isdisjoint(names):
            names.append("listed_elo")
            found = [facts.first(*names) for facts in self.facts]
            if any(fact.name == "listed_elo" for fact in found):
                self.note("listed_elo", warning=True)
            elif "dwz" in in_files and all(fact.origin is not Origin.PLAYERS for fact in found):
                self.note("dwz_as_fide", warning=True)
                names.append("dwz")
        entrants = [
            start.entrant(facts, names, self.age_day, self.given.get("k") or facts.first("k").value)
            for facts in self.facts
        ]
        if not any(entrant.rating for entrant in entrants):
            self.note("no_ratings", warning=True)
        return entrants

    def _explain(self, day: date | None, *, assumed: bool) -> None:
        if not day:
            self.note("no_date", warning=True, year=date.today().year)
        elif not self._rules_day:
            self.note("before_fide", warning=True, day=day, earliest=EARLIEST)
        if low := [p.name for at, p in enumerate(self.tournament.players) if self._is_low(at)]:
            names = quoted_names(low)
            self.note("under_floor", warning=True, floor=self._edition.floor, names=names)
        if assumed:
            self.note("standard_assumed")
        if not self._standard:
            self.note("fast_ratings")
            if self._edition.cap_once:
                self.note("cap_once")
            elif self._edition.cap_unconfirmed:
                self.notices.append(Notice(msg("fide.cap_unconfirmed", cap=self._edition.cap)))
        first, last = self.tournament.first_day, self.tournament.last_day
        if first and last and (last - first).days > _LONG_EVENT_DAYS:
            self.note("long", warning=True, first=first, last=last)

    def _explain_controls(self, named: Message) -> None:
        in_file = self.tournament.time_control
        if counts := Counter(self._left_out.values()):
            games = [
                msg("tournament.marked", label=reason_label(own), count=count)
                for own, count in counts.items()
            ]
            self.note("other_controls", warning=True, time_control=named, games=games)
        elif in_file and in_file != self.rules.time_control:
            given = msg(f"tournament.time_control.{in_file}")
            self.note("overruled", warning=True, time_control=named, given=given)

    def _is_low(self, at: int) -> bool:
        rating = self._ratings[at]
        return rating is not None and rating < self._edition.floor

    def entrant(self, at: int) -> Entrant:
        return self._entrants[at]

    def marks(self, at: int, outcome: Outcome) -> list[Remark]:
        marks = list(outcome.remarks)
        if self.tournament.players[at].title in _TOP_TITLES and outcome.before.rating:
            k, estimated = self.rules.k_of(outcome.before, self.age_day)
            if estimated and k != self._edition.k.top_k:
                marks.insert(1, Remark("k_title"))
        if self._is_low(at):
            marks.append(Remark("under_floor"))
        if self.facts[at].first("rating_varies").value:
            marks.append(Remark("rating_varies"))
        return marks

    def left_out_as(self, game: Pairing) -> str:
        return self._left_out.get(id(game)) or super().left_out_as(game)

    def player_link(self, at: int, outcome: Outcome, shares: Sequence[Share]) -> str | None:
        played = (share for share in shares if share.game.kind is Kind.PLAYED)
        games = [Game(self._ratings[share.opponent], share.score) for share in played]
        if rating := outcome.before.rating:
            k, _ = self.rules.k_of(outcome.before, self.age_day)
            fields = {"rating": rating, "k": k, "time_control": self.rules.time_control}
            return calculator_link("fide-change", games, **fields, date=self._rules_day)
        if self._edition.first_rating:
            return calculator_link("fide-first", games, date=self._rules_day)
        return None


EVALUATOR = FideEvaluator
