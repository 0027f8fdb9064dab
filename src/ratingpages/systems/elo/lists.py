"""A rating list under plain Elo."""

from collections.abc import Mapping, Sequence
from datetime import date
from itertools import product
from math import inf, isfinite
from typing import Any, ClassVar

from ratingpages.lists.rating.periods import LONG_EVENT_DAYS
from ratingpages.lists.system import ListSystem
from ratingpages.people.facts import PlayerFacts
from ratingpages.rules.elo import formula, provisional
from ratingpages.rules.elo.formula import Tier
from ratingpages.rules.elo.period import EloRules
from ratingpages.rules.period import Entrant, Unit
from ratingpages.systems.elo.start import RATINGS as STARTS
from ratingpages.systems.elo.start import entrant
from ratingpages.text.messages import InputError, Message, msg
from ratingpages.text.settings import flag, number, read_table
from ratingpages.text.typed import RATINGS, one_of

_read_k = number(range(1, formula.K_LIMITS.most + 1), whole=formula.K_LIMITS.whole)
_TIER = {
    "k": _read_k,
    "games_below": number(range(1, 10_001)),
    "rating_from": number(RATINGS),
    "rating_below": number(RATINGS),
    "age_below": number(range(2, 100)),
}


def _tier(value: object) -> Tier:
    if not isinstance(value, dict) or "k" not in value:
        raise InputError(msg("lists.setting.tier"))
    tier = Tier(**read_table(value, _TIER))
    if tier.rating_from >= tier.rating_below:
        raise InputError(msg("lists.setting.empty_tier"))
    return tier


def _tiers(value: object) -> tuple[Tier, ...]:
    if isinstance(value, dict):
        value = [value]
    if not isinstance(value, list):
        return (Tier(_read_k(value)),)
    numbered = {str(place): tier for place, tier in enumerate(value, 1)}
    tiers = tuple(read_table(numbered, dict.fromkeys(numbered, _tier)).values())
    if [at for at, tier in enumerate(tiers) if tier == Tier(tier.k)] != [len(tiers) - 1]:
        raise InputError(msg("lists.setting.last_tier"))
    return tiers


def _tier_text(tier: Tier) -> Message:
    conditions = [
        msg(f"lists.method.{name}", count=limit)
        for name, limit in zip(tier._fields[1:], tier[1:], strict=True)
        if isfinite(limit)
    ]
    if len(conditions) > 1:
        conditions = [msg("lists.method.both", first=conditions[:-1], second=conditions[-1])]
    return msg(f"lists.method.{'tier' if conditions else 'last_tier'}", k=tier.k, who=conditions)


_STARTS_TO_TRY = (1000, 1200, 1500, 1800)
_PROVISIONAL_TO_TRY = (0, 10)
_K_TO_TRY = (
    *(10, 20, 30, 40, 60),
    [{"games_below": 30, "k": 40}, {"k": 20}],
    [{"games_below": 10, "k": 80}, {"games_below": 30, "k": 40}, {"k": 20}],
    [{"games_below": 10, "k": 100}, {"games_below": 30, "k": 60}, {"k": 30}],
)


class EloList(ListSystem):
    name = "elo"
    readers: ClassVar = {
        "start": number(RATINGS, whole=False),
        "start_from_files": flag,
        "k": _tiers,
        "update": one_of(tuple(Unit)),
        "provisional": number(range(101)),
        "floor": number(range(RATINGS.stop)),
    }
    k_limits = formula.K_LIMITS
    ratings = STARTS
    min_games = 18
    rules: EloRules

    def __init__(self, settings: Mapping[str, Any]) -> None:
        super().__init__(settings)
        usual = EloRules()
        self.rules = EloRules(
            settings.get("k", usual.tiers),
            settings.get("start", usual.start),
            Unit(settings.get("update", usual.unit)),
            float(settings.get("floor", formula.DEFAULT_FLOOR)) or -inf,
            settings.get("provisional", usual.provisional),
        )
        self.waits_for_the_end = self.rules.unit is Unit.MONTH
        self.provisional_games = self.rules.provisional
        ages = {tier.age_below for tier in self.rules.tiers} - {inf}
        self.age_limits = tuple(sorted(int(age) - 1 for age in ages))
        self.needs_ages = bool(ages)

    def entrant(self, facts: PlayerFacts, day: date) -> Entrant:
        state = entrant(facts, from_files=bool(self.settings.get("start_from_files")))
        return Entrant(
            rating=float(max(state.rating or self.rules.start, self.rules.floor)),
            games=state.games,
            k=state.k,
            birth_year=facts.birth_year(day) if self.needs_ages else None,
            provisional=0 if state.rating else self.rules.provisional,
        )

    def next_k(self, state: Entrant, day: date) -> float | None:
        return None if state.is_provisional else self.rules.k_of(state, day)

    def alternatives(self, players: Sequence[PlayerFacts]) -> list[dict[str, Any]]:
        """Starts count only by the gaps that they make, so those with equal gaps are tried once."""
        starts: dict[tuple[object, ...], dict[str, Any]] = {}
        to_try = _PROVISIONAL_TO_TRY, (False, True), (self.rules.start, *_STARTS_TO_TRY)
        for games, from_files, start in product(*to_try):
            settings = {"start_from_files": from_files, "start": start, "provisional": games}
            system = EloList(settings)
            states = [system.entrant(facts, date.min) for facts in players]
            first = states[0].rating or 0
            gaps = tuple(((state.rating or 0) - first, state.provisional) for state in states)
            starts.setdefault(gaps, settings)
        return [settings | {"k": k} for settings in starts.values() for k in _K_TO_TRY]

    def method(self, starts: Sequence[Entrant]) -> list[Message]:
        tiers, start, unit, floor, first_games = self.rules
        start = max(start, floor)
        whence = "own_start" if any(state.rating != start for state in starts) else "start"
        if self.settings.get("start_from_files"):
            whence = "file_start"
        lines = [
            msg("lists.method.formula", scale=formula.SCALE),
            msg(f"lists.method.{whence}", rating=start),
        ]
        if first_games:
            figures = {"count": first_games, "start": start, "margin": provisional.MARGIN}
            lines.append(msg("federation.method.provisional", **figures))
        if len(tiers) > 1:
            lines.append(msg("lists.method.tiers", tiers=[_tier_text(tier) for tier in tiers]))
        else:
            lines.append(msg("lists.method.k", k=tiers[0].k))
        if self.needs_ages:
            lines.append(msg("federation.method.age"))
        if unit is Unit.MONTH:
            lines.append(msg("federation.method.by_month", days=LONG_EVENT_DAYS))
        else:
            lines.append(msg(f"lists.method.by_{unit}"))
        if isfinite(floor):
            lines.append(msg("federation.method.floor", floor=floor))
        return lines


LIST_SYSTEM = EloList
