"""A rating list under FIDE's standard rules, whatever the time control of its games."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, ClassVar

from ratingpages.lists.system import ListSystem, lacking
from ratingpages.people.facts import PlayerFacts
from ratingpages.rules.fide.k_factor import K_LIMITS
from ratingpages.rules.fide.period import FideRules, pooled
from ratingpages.rules.period import Entrant
from ratingpages.systems.fide import start
from ratingpages.text.messages import Message, msg
from ratingpages.text.settings import number
from ratingpages.text.typed import RATINGS

OLDEST_RULES = date(2025, 10, 1)
"""Earlier events follow this edition too. It is fixed, so no amendment rewrites a list's past."""


class FideList(ListSystem):
    name = "fide"
    readers: ClassVar = {
        "k": number(range(1, K_LIMITS.most + 1)),
        "floor": number(range(RATINGS.stop)),
    }
    k_limits = K_LIMITS
    ratings = (*start.RATINGS, "listed_elo")
    age_limits = (FideRules().edition(None).k.junior_age,)
    rules: FideRules

    def __init__(self, settings: Mapping[str, Any]) -> None:
        super().__init__(settings)
        self.rules = FideRules(oldest=OLDEST_RULES, floor=settings.get("floor"))
        self.needs_ages = "k" not in settings

    def entrant(self, facts: PlayerFacts, day: date) -> Entrant:
        return start.entrant(facts, self.ratings, day, self.settings.get("k"))

    def next_k(self, state: Entrant, day: date) -> float | None:
        return None if state.rating is None else self.rules.k_of(state, day)[0]

    def lacks(self, state: Entrant, day: date) -> Message:
        first = pooled(state.stored, self.rules.edition(day))
        too_low = msg("fide.list.too_low", floor=first.edition.floor)
        return lacking(len(first.opponents), first.rule.least_games, first.score) or too_low

    def method(self, starts: Sequence[Entrant]) -> list[Message]:
        edition = self.rules.edition(None)
        first = pooled((), edition).rule
        k = self.settings.get("k")
        return [
            msg("fide.list.own", oldest=OLDEST_RULES),
            msg("fide.list.month"),
            msg("fide.list.fixed_k", k=k, limit=edition.k.month_limit)
            if k
            else msg("fide.list.k", **edition.k._asdict()),
            msg("fide.list.start", games=first.least_games, months=first.months),
            msg("fide.list.floor", floor=edition.floor)
            if edition.floor
            else msg("fide.list.no_floor"),
        ]


LIST_SYSTEM = FideList
