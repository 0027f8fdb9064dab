"""What a list says about itself: its method, and why a player is not on it."""

from math import isfinite

from ratingpages.lists.model import Person, RatingList, Status
from ratingpages.lists.settings import ListSettings
from ratingpages.lists.standing import YEARS_AFTER_DEATH
from ratingpages.rules import elo
from ratingpages.text.language import Language
from ratingpages.text.messages import Message, msg


def reason(person: Person, settings: ListSettings) -> Message:
    key = f"lists.reason.{person.status.value}"
    if person.status is Status.FEW_GAMES:
        return msg(key, games=person.games, count=settings.min_games)
    return msg(key, day=person.entry.died if person.status is Status.DIED else person.last_played)


def _tier(tier: elo.Tier) -> Message:
    conditions = [
        msg(f"lists.method.{name}", count=limit)
        for name, limit in zip(tier._fields[1:], tier[1:], strict=True)
        if isfinite(limit)
    ]
    if len(conditions) > 1:
        conditions = [msg("lists.method.both", first=conditions[:-1], second=conditions[-1])]
    return msg(f"lists.method.{'tier' if conditions else 'last_tier'}", k=tier.k, who=conditions)


def method(rated: RatingList) -> list[Message]:
    """One sentence for each thing that the settings decide."""
    settings = rated.settings
    own_starts = any(person.start != settings.start for person in rated.people)
    lines = [
        msg("lists.method.formula", scale=elo.SCALE),
        msg(f"lists.method.{'own_start' if own_starts else 'start'}", rating=settings.start),
        msg("lists.method.tiers", tiers=[_tier(tier) for tier in settings.k])
        if len(settings.k) > 1
        else msg("lists.method.k", k=settings.k[0].k),
        msg(f"lists.method.by_{settings.update}"),
        msg("lists.method.recent"),
        msg(f"lists.method.{'without_rapid' if settings.skip_rapid else 'not_rated'}"),
    ]
    if settings.min_games:
        lines.append(msg("lists.method.min_games", count=settings.min_games))
    if settings.inactive_years:
        lines.append(msg("lists.method.inactive", count=settings.inactive_years))
    lines.append(msg("lists.method.died", count=YEARS_AFTER_DEATH))
    if settings.region:
        lines.append(msg("lists.method.region", region=settings.region))
    return lines


def summary(rated: RatingList, t: Language) -> str:
    listed = sum(person.table is not None for person in rated.people)
    return " · ".join(
        [
            t("lists.page.as_of", day=rated.settings.as_of),
            t("lists.count.listed", count=listed),
            t("lists.count.events", count=len(rated.events)),
            t("lists.count.games", count=rated.rated_games),
        ]
    )
