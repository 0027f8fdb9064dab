"""A tournament under the DWZ: who enters with which rating."""

from collections.abc import Sequence
from datetime import date
from typing import ClassVar

from ratingpages.evaluation.evaluator import Evaluator, Notice, calculator_link
from ratingpages.evaluation.model import CHANGE, NEW_RATING, PERFORMANCE, SCORE, Column
from ratingpages.evaluation.options import Option
from ratingpages.formats.model import RAPID_OR_FASTER, Player, Tournament
from ratingpages.rules.dwz import curve
from ratingpages.rules.dwz.change import FIDE_ENTRY_FROM
from ratingpages.rules.dwz.editions import ADULT_FROM
from ratingpages.rules.dwz.period import DwzRules, assumed_index, tournament_edition
from ratingpages.rules.games import Game, age_in, counted
from ratingpages.rules.period import Entrant, Outcome, PeriodEvent, Remark, Share
from ratingpages.systems.dwz import start
from ratingpages.systems.dwz.stored import format_stored
from ratingpages.text.dates import parse_date
from ratingpages.text.messages import Message, msg
from ratingpages.text.typed import one_of

_RATING_KINDS = {kind: f"tournament.form.ratings_{kind}" for kind in ("dwz", "fide")}
_FROM_FILE, _AUTOMATIC = "tournament.form.from_file", "tournament.form.automatic"


class DwzEvaluator(Evaluator):
    columns = (
        Column("rating", field="dwz"),
        Column("index", field="index", minor=True),
        Column("age", field="age", minor=True),
        SCORE._replace(minor=True),
        Column("expected", 3, minor=True),
        PERFORMANCE,
        Column("k", 1, minor=True),
        CHANGE,
        NEW_RATING._replace(suffix="new_index"),
    )
    exported = (Column("new_index"),)
    fields = ("dwz", "index", "age", "stored")
    keyboards: ClassVar = {"stored": "text"}
    options = (
        Option("date", parse_date, "tournament.form.last_day", _FROM_FILE, "the last day"),
        Option(
            "ratings",
            one_of(tuple(_RATING_KINDS)),
            "tournament.form.ratings",
            _AUTOMATIC,
            "what the file's ratings are",
            _RATING_KINDS,
        ),
    )
    assumptions: ClassVar = {
        "taken_as_dwz": "rating",
        "fide_stand_in": "rating",
        "index_assumed": "index",
        "adult_assumed": "age",
    }
    rules = DwzRules()
    sport = "chess"

    @staticmethod
    def file_rating(player: Player) -> float | None:
        return next(filter(None, map(player.facts.get, start.IN_FILE)), None)

    @classmethod
    def rated_players(cls, tournament: Tournament) -> int:
        """Only German programs write TWZ, while a national rating may be any country's."""
        fields = tournament.account.fields
        if "twz" in fields:
            return sum(
                bool(cls.file_rating(player) or player.rating) for player in tournament.players
            )
        return 0 if "national_rating" in fields else super().rated_players(tournament)

    def prepare(self) -> None:
        tournament = self.tournament
        day = self.age_day = self.given.get("date") or tournament.last_day or tournament.first_day
        edition = self._edition = tournament_edition(day)
        self.event = PeriodEvent(tournament.games, last_day=day)
        self.caption = msg("tournament.rules.dwz", start=edition.start)
        self.figures = edition._asdict() | {
            "assumed_index": assumed_index(edition),
            "assumed_age": ADULT_FROM,
        }
        self._starts = [
            start.entrant(facts, day, self.given.get("ratings")) for facts in self.facts
        ]
        ratings = [state.rating for state, _ in self._starts if state.rating]
        if not day:
            self.note("no_date", warning=True, year=date.today().year)
        elif day < edition.start:
            self.note("before_dwz", warning=True, day=day, start=edition.start)
        if not ratings:
            self.note("no_ratings", warning=True)
        elif min(ratings) < edition.floor:
            self.notices.append(Notice(msg("dwz.under_floor", floor=edition.floor), warning=True))
        if ratings and max(ratings) >= FIDE_ENTRY_FROM:
            self.notices.append(Notice(msg("dwz.top_player", rating=FIDE_ENTRY_FROM)))
        if tournament.time_control in RAPID_OR_FASTER or any(g.rapid for g in tournament.games):
            self.note("fast_games", warning=True)

    def entrant(self, at: int) -> Entrant:
        return self._starts[at][0]

    def stored_text(self, state: Entrant) -> str:
        return format_stored(state.stored)

    def marks(self, at: int, outcome: Outcome) -> list[Remark]:
        _, mark = self._starts[at]
        marks = [Remark(mark)] if mark else []
        if len(outcome.before.stored) < len(self.facts[at].first("stored").value or ()):
            marks.append(Remark("stored_dropped"))
        return [*marks, *outcome.remarks]

    def unrated_as(self, shares: Sequence[Share]) -> str:
        """A game that is only stored changes no rating yet."""
        return "unrated"

    def player_link(
        self, at: int, outcome: Outcome, shares: Sequence[Share]
    ) -> str | Message | None:
        """No date goes into it, since for an older one the calculator would use the old formula."""
        before = outcome.before
        games = [Game(int(s.opponent_rating or 0), s.score) for s in shares if s.counts]
        if before.rating:
            fields = {"rating": before.rating, **before.own}
            if before.borrowed and before.own["index"] == self._edition.fide_start_index:
                fields = {"fide_rating": before.rating}
            age = age_in(self.age_day, before.birth_year) if before.birth_year else ADULT_FROM
            return calculator_link("dwz", games, **fields, age=age)
        stored = [Game(*game) for earlier in before.stored for game in earlier.games]
        if curve.performance(*counted([*stored, *games]), self._edition) != outcome.performance:
            return msg("tournament.detail.joint")
        return calculator_link("dwz", games, stored=stored)


EVALUATOR = DwzEvaluator
