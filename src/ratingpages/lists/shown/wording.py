"""What a list says about itself: its method, and why a player is not on it."""

from collections.abc import Sequence

from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.model import ListPlayer, RatingList, Status
from ratingpages.lists.rating.standing import YEARS_AFTER_DEATH
from ratingpages.text.language import Language
from ratingpages.text.messages import Message, msg


def reason(person: ListPlayer, settings: ListSettings) -> Message:
    if person.status is Status.UNRATED:
        return settings.system.lacks(person.state, settings.as_of)
    key = f"lists.reason.{person.status.value}"
    if person.status is Status.FEW_GAMES:
        return msg(key, games=person.games, count=settings.min_games)
    return msg(key, day=person.entry.died if person.status is Status.DIED else person.last_played)


def method(rated: RatingList, lang: str = "") -> list[Message]:
    """One sentence for each thing that the settings decide."""
    settings = rated.settings
    lines = settings.system.method([person.start for person in rated.people])
    if rated.start_list:
        lines.append(msg("federation.method.start_from", list=rated.start_list.title(lang)))
    if not rated.editions:
        lines.append(msg("lists.method.recent"))
    if settings.time_control:
        lines.append(msg(f"federation.only.{settings.time_control}"))
    lines.append(msg("lists.method.not_rated"))
    if settings.since:
        lines.append(msg("lists.method.since", day=settings.since))
    if settings.min_games:
        lines.append(msg("lists.method.min_games", count=settings.min_games))
    if settings.inactive_years:
        lines.append(msg("lists.method.inactive", count=settings.inactive_years))
    lines.append(msg("lists.method.died", count=YEARS_AFTER_DEATH))
    if settings.region:
        lines.append(msg("lists.method.region", region=settings.region))
    return lines


def counts(lists: Sequence[RatingList]) -> list[Message]:
    totals = {
        "listed": sum(bool(person.table) for rated in lists for person in rated.people),
        "events": sum(len(rated.events) for rated in lists),
        "games": sum(rated.rated_games for rated in lists),
    }
    if left_out := sum(rated.left_out for rated in lists):
        totals["left_out"] = left_out
    return [msg(f"lists.count.{name}", count=count) for name, count in totals.items()]


def summary(rated: RatingList, t: Language) -> str:
    day = msg("lists.page.as_of", day=rated.settings.as_of)
    return " · ".join(map(t.say, [day, *counts([rated])]))
