"""A tournament under plain Elo, with a rating list's defaults: game by game, in order of play."""

from collections.abc import Sequence
from typing import ClassVar

from ratingpages.evaluation.evaluator import Evaluator
from ratingpages.evaluation.model import CHANGE, NEW_RATING, RATING, SCORE, Column, K, PlayerResult
from ratingpages.evaluation.options import k_option
from ratingpages.rules.elo import formula
from ratingpages.rules.elo.period import EloRules
from ratingpages.rules.period import Entrant, PeriodEvent, Share
from ratingpages.rules.rounding import round_scaled
from ratingpages.systems.elo import start
from ratingpages.text.messages import msg
from ratingpages.tools.link import address


class EloEvaluator(Evaluator):
    columns = (RATING, K, SCORE, Column("expected", 3, minor=True), CHANGE, NEW_RATING)
    fields = ("rating", "k")
    options = (k_option(formula.K_LIMITS),)
    k_limits = formula.K_LIMITS
    assumptions: ClassVar = {"start_assumed": "rating"}
    rules = EloRules()
    caption = msg("tournament.rules.elo")

    def prepare(self) -> None:
        self.event = PeriodEvent(self.tournament.games)
        self.figures = {"start": formula.DEFAULT_START}
        if "k" not in self.given:
            self.note("elo_k", k=formula.DEFAULT_K)
        if self.tournament.date_problems:
            self.note("elo_order", warning=True)

    def entrant(self, at: int) -> Entrant:
        return start.entrant(self.facts[at], self.given.get("k"))

    def game_link(self, share: Share, results: Sequence[PlayerResult]) -> str | None:
        own, other = (round_scaled(r or 0, 2) / 100 for r in (share.rating, share.opponent_rating))
        k = results[share.game.white if share.white else share.game.black].k
        other_k = results[share.opponent].k
        fields = {"result": share.score, "k": k, "opponent_k": None if other_k == k else other_k}
        return address("xiangqi", rating=own, opponent=other, **fields)


EVALUATOR = EloEvaluator
