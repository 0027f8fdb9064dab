"""What a list says about itself: its method, and why a player is not on it."""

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


def method(rated: RatingList) -> list[Message]:
    """One sentence for each thing that the settings decide."""
    settings = rated.settings
    lines = [
        *settings.system.method([person.start for person in rated.people]),
        *([] if rated.editions else [msg("lists.method.recent")]),
        msg(f"lists.method.{'without_rapid' if settings.skip_rapid else 'not_rated'}"),
    ]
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


def summary(rated: RatingList, t: Language) -> str:
    listed = sum(person.table is not None for person in rated.people)
    return " · ".join(
        [
            t("lists.page.as_of", day=rated.settings.as_of),
            t("lists.count.listed", count=listed),
            t("lists.count.events", count=len(rated.events)),
            t("lists.count.games", count=rated.rated_games),
            *([t("lists.count.left_out", count=rated.left_out)] if rated.left_out else []),
        ]
    )
